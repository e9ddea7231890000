"""Linux: an archive that runs from wherever it is unpacked."""

import platform
import tarfile
from pathlib import Path

from bundle.places import APP, CHECKOUT, DIST, PACKAGING, VERSION, built


def archive() -> Path:
    folder = built(APP, "zxdesk")
    target = DIST / f"ZxDesk-{VERSION}-linux-{platform.machine()}.tar.xz"
    extras = [*sorted((PACKAGING / "linux").iterdir()), CHECKOUT / "resources" / "icons" / "zxdesk.svg"]
    with tarfile.open(target, "w:xz", preset=3) as packed:
        packed.add(folder, folder.name, filter=_without_owner)
        for extra in extras:
            packed.add(extra, f"{folder.name}/{extra.name}", filter=_without_owner)
    return target


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
