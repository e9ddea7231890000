"""Where a build reads and writes, and what it calls things."""

import runpy
import sys
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGING.parent
WORK = CHECKOUT / "build"
DIST = CHECKOUT / "dist"
APP = DIST / "ZxDesk"
MAC_APP = DIST / "ZxDesk.app"
CONTENTS = "zxdesk-files"
"""Not PyInstaller's usual name, so that the uninstaller can never take another app's folder for ours."""
VERSION: str = runpy.run_path(str(CHECKOUT / "zxdesk" / "__init__.py"))["__version__"]


def built(folder: Path, program: str) -> Path:
    if not (folder / program).is_file():
        sys.exit(f"There is no {folder / program}. Run the step `app` first, on the system that it is for.")
    return folder
