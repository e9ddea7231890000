"""The app's folder: Python, the libraries, the bank and the embedded sandbox, frozen by PyInstaller."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bundle.places import APP, CHECKOUT, DIST, MAC_APP, PACKAGING, WORK


def freeze() -> Path:
    from bundle.icons import draw_icons

    draw_icons()
    for old in (APP, MAC_APP):
        shutil.rmtree(old, ignore_errors=True)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    command += ["--workpath", str(WORK), "--distpath", str(DIST), str(PACKAGING / "zxdesk.spec")]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": f"{CHECKOUT}{os.pathsep}{PACKAGING}"})
    return MAC_APP if sys.platform == "darwin" else APP
