"""macOS: the app's Info.plist, and a disk image that is signed and notarised where there are credentials."""

import os
import platform
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle.places import DIST, MAC_APP, PACKAGING, VERSION, built

ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
INFO = {
    "CFBundleDevelopmentRegion": "en",
    "CFBundleDisplayName": "ZxDesk",
    "CFBundleIdentifier": "app.zxdesk.ZxDesk",
    # Without these, macOS tells Qt that the user's language is English.
    "CFBundleLocalizations": ["en", "zh-Hans"],
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.developer-tools",
    "LSMinimumSystemVersion": "14.0",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "ZxDesk puts questions to the model servers that you name.",
}
_NOTARY_OPTIONS = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def signing_identity() -> str | None:
    """With one, PyInstaller signs every program and library for the hardened runtime."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def disk_image() -> Path:
    app = built(MAC_APP, "Contents/MacOS/zxdesk")
    target = DIST / f"ZxDesk-{VERSION}-macos-{platform.machine()}.dmg"
    _run("codesign", "--verify", "--deep", "--strict", app)
    with TemporaryDirectory() as folder:
        _run("ditto", app, Path(folder, app.name))
        Path(folder, "Applications").symlink_to("/Applications")
        _run(
            "hdiutil", "create", "-ov", "-volname", "ZxDesk", "-format", "ULMO", "-srcfolder", folder, target
        )
    if identity := signing_identity():
        _run("codesign", "--timestamp", "--sign", identity, target)
        if all(map(os.environ.get, _NOTARY_OPTIONS.values())):
            account = [
                word for option, name in _NOTARY_OPTIONS.items() for word in (option, os.environ[name])
            ]
            _run("xcrun", "notarytool", "submit", target, "--wait", *account)
            # It is this that fails where Apple has refused the image.
            _run("xcrun", "stapler", "staple", target)
    return target


def _run(*command: str | Path) -> None:
    # Not `check`, whose error would quote the password.
    if status := subprocess.run(command, check=False).returncode:
        raise SystemExit(f"{command[0]} {command[1]} failed with status {status}.")
