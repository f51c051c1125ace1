#!/bin/sh
# Runs bootstrap.py under the first Python on the PATH that is new enough.
for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "${0%/*}/bootstrap.py" "$@"
    fi
done

found=$(python3 --version 2>/dev/null) || found="no Python 3"
echo "Sparrow needs Python 3.11 or newer, and this computer has $found." >&2
echo "Install it from https://www.python.org/downloads/ and try again." >&2
exit 1
