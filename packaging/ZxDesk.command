#!/bin/sh
# Opens ZxDesk on a double click in Finder, or in a Linux file manager.

# Finder's PATH lacks the folders of Homebrew and of python.org's installer.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:/Library/Frameworks/Python.framework/Versions/Current/bin"

find_python() {
    # Plain python3 comes late: on a Mac it may be a stub that offers to install Xcode's tools.
    for name in python3.14 python3.13 python3.12 python3.11 python3 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
            echo "$name"
            return 0
        fi
    done
    return 1
}

if python=$(find_python); then
    "$python" "$(dirname -- "$0")/launch.py" "$@"
    status=$?
else
    echo "ZxDesk needs Python 3.11 or newer, and none was found." >&2
    echo "Get it from https://www.python.org/downloads/ and open ZxDesk again." >&2
    status=1
fi

# A double click passes no arguments, and its window would close over the message.
if [ "$status" -ne 0 ] && [ "$#" -eq 0 ] && [ -t 0 ]; then
    printf '\nPress Return to close this window. ' >&2
    read -r _
fi
exit "$status"
