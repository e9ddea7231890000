"""Builds the package for this system into dist/, in an environment with packaging/requirements-build.txt.

python packaging/build.py            the app's folder, then this system's package
python packaging/build.py STEP ...   only these steps
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from bundle import app, linux, macos, windows

STEPS: dict[str, Callable[[], Path]] = {
    "app": app.freeze,
    "installer": windows.installer,
    "dmg": macos.disk_image,
    "archive": linux.archive,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(STEPS))
    package = {"win32": "installer", "darwin": "dmg"}.get(sys.platform, "archive")
    steps = parser.parse_args().steps or ["app", package]
    if unknown := set(steps) - set(STEPS):
        parser.error(f"no such step: {min(unknown)}")
    for step in steps:
        made = STEPS[step]()
        print(made.name, f"{made.stat().st_size / 1e6:.0f} MB" if made.is_file() else "")


if __name__ == "__main__":
    main()
