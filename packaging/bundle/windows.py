"""Windows: the programs' version information, and the installer. NSIS runs on any system."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from bundle.places import APP, CONTENTS, DIST, PACKAGING, VERSION, WORK, built

_FOUR_NUMBERS = (*map(int, VERSION.split(".")), 0)
_ENGLISH, _UNICODE = 0x409, 1200


def version_information(program: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "FileDescription": "ZxDesk",
        "FileVersion": VERSION,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "ZxDesk",
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*each) for each in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(_FOUR_NUMBERS, _FOUR_NUMBERS),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def installer() -> Path:
    folder = built(APP, "zxdesk.exe")
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if makensis is None:
        sys.exit("The installer needs NSIS 3. Install it, and put makensis on the PATH.")
    target = DIST / f"ZxDesk-{VERSION}-windows-x64-setup.exe"
    defined = {
        "APP": folder,
        "CONTENTS": CONTENTS,
        "ICON": WORK / "zxdesk.ico",
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "TARGET": target,
        "VERSION": VERSION,
    }
    options = [
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{name}={value}" for name, value in defined.items()),
    ]
    subprocess.run([makensis, *options, PACKAGING / "windows" / "installer.nsi"], check=True)
    return target
