@echo off
rem Runs bootstrap.py under the Python launcher, or failing that the Python on the PATH.
setlocal
set "python="
python -c "" >nul 2>nul && set "python=python"
py -3 -c "" >nul 2>nul && set "python=py -3"
if not defined python (
    echo Sparrow needs Python 3.11 or newer, and this computer has no Python 3. 1>&2
    echo Install it from https://www.python.org/downloads/ and try again. 1>&2
    exit /b 1
)
%python% "%~dp0bootstrap.py" %*
exit /b %errorlevel%
