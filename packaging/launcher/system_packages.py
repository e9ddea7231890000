"""Linux package managers, and their names for the libraries and fonts that Qt needs."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from typing import NamedTuple

from launcher.console import run_aloud, say

LATIN_FONT = "a text font"
CHINESE_FONT = "a Chinese font"

# Every library that Qt's wheels take from a system which has only Python: (apt, pacman).
LIBRARY_PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


class Manager(NamedTuple):
    install: tuple[str, ...]
    unattended: tuple[str, ...]
    fonts: dict[str, str]
    libraries: dict[str, str] | None = None
    """None where the manager finds a package by the library that it provides."""
    refresh: tuple[str, ...] = ()

    def packages_for(self, missing: Sequence[str]) -> list[str]:
        """The packages that supply these libraries and fonts, as far as they are known."""
        packages = set()
        for name in missing:
            if name in self.fonts:
                packages |= {self.fonts[name], "fontconfig"}
            elif self.libraries is None:
                packages.add(f"{name}()(64bit)")
            elif name in self.libraries:
                packages.add(self.libraries[name])
        return sorted(packages)

    def command_for_user(self, packages: Sequence[str]) -> str:
        sudo = () if is_root() else ("sudo",)
        steps = filter(None, [self.refresh, (*self.install, *packages)])
        return " && ".join(shlex.join([*sudo, *step]) for step in steps)

    def install_if_root(self, packages: Sequence[str]) -> bool:
        if not (packages and is_root()):
            return False
        say(f"Installing system packages: {' '.join(packages)}")
        if self.refresh:
            run_aloud(self.refresh)  # One broken source fails this, and the install may work all the same.
        return run_aloud(
            ["env", "DEBIAN_FRONTEND=noninteractive", *self.install, *self.unattended, *packages]
        )


APT = Manager(
    install=("apt-get", "install"),
    unattended=("--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"),
    fonts={LATIN_FONT: "fonts-dejavu-core", CHINESE_FONT: "fonts-noto-cjk"},
    libraries={library: apt for library, (apt, _) in LIBRARY_PACKAGES.items()},
    refresh=("apt-get", "update"),
)
DNF = Manager(
    install=("dnf", "install"),
    unattended=("--assumeyes",),
    fonts={LATIN_FONT: "dejavu-sans-fonts", CHINESE_FONT: "google-noto-sans-cjk-fonts"},
)
# No refresh: on Arch, one without a full upgrade can break the system.
PACMAN = Manager(
    install=("pacman", "-S", "--needed"),
    unattended=("--noconfirm",),
    fonts={LATIN_FONT: "ttf-dejavu", CHINESE_FONT: "noto-fonts-cjk"},
    libraries={library: pacman for library, (_, pacman) in LIBRARY_PACKAGES.items()},
)
ZYPPER = Manager(
    install=("zypper", "install"),
    unattended=("--no-confirm",),
    fonts={LATIN_FONT: "dejavu-fonts", CHINESE_FONT: "noto-sans-sc-fonts"},
)


def find_manager() -> Manager | None:
    return next((manager for manager in (APT, DNF, PACMAN, ZYPPER) if shutil.which(manager.install[0])), None)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0
