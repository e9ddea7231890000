"""Sets up .venv on first use, then runs ZxDesk.

python packaging/launch.py [ARGS]              run `zxdesk ARGS`
python packaging/launch.py test [PYTEST ARGS]  run the tests
"""

# Any Python, even 2.7, must get as far as the message below, so this file uses no newer syntax.
# ruff: noqa: PTH120, UP031, UP036
import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit(
            "ZxDesk needs Python 3.11 or newer, and this is Python %d.%d.\n"
            "Get a newer one from https://www.python.org/downloads/ and run this again with it."
            % sys.version_info[:2]
        )

    # Python leaves a script's folder off the path under PYTHONSAFEPATH.
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    from launcher.main import main

    sys.exit(main(sys.argv[1:]))
