import sys

from scripts.site.command import main

main(sys.argv[1:])
