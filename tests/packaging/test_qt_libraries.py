import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest
from launcher import qt_libraries, system_packages
from launcher.console import SetupFailed
from launcher.system_packages import APT, CHINESE_FONT, DNF, LIBRARY_PACKAGES, PACMAN, ZYPPER

from tests.support.needs import need

ON_EVERY_SYSTEM = re.compile(r"ld-linux|lib(c|dl|gcc_s|m|pthread|resolv|rt|stdc\+\+|z)\.so")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt's wheels are complete")


class System:
    """A pretend Debian that lacks one library and a Chinese font until they are installed."""

    def __init__(self, folder):
        self.library = folder / "libxcb-cursor.so.0"
        self.has_chinese_font = False
        self.root = False
        self.online = True
        self.probes = 0

    def output(self, program, *arguments):
        self.probes += 1
        if program == "fc-list":
            return "a font\n" if self.has_chinese_font or "zh" not in arguments[0] else ""
        place = f"{self.library} (0x00007f00)" if self.library.exists() else "not found"
        return f"libqxcb.so:\n\tlinux-vdso.so.1 (0x00007ffc)\n\t{self.library.name} => {place}\n"

    def run(self, command):
        if self.online and "libxcb-cursor0" in command:
            self.library.touch()
        self.has_chinese_font |= self.online and "fonts-noto-cjk" in command
        return self.online


@pytest.fixture
def system(environment, monkeypatch):
    libraries = environment.folder / "lib/python3.11/site-packages/PySide6/Qt/lib"
    libraries.mkdir(parents=True)
    (libraries / "libQt6Widgets.so.6").touch()
    system = System(environment.checkout)
    monkeypatch.setattr(shutil, "which", lambda name: name in {"apt-get", "fc-list", "ldd"})
    monkeypatch.setattr(qt_libraries, "_output", system.output)
    monkeypatch.setattr(system_packages, "run_aloud", system.run)
    monkeypatch.setattr(system_packages, "is_root", lambda: system.root)
    return system


def test_a_user_is_given_one_command_and_nothing_is_installed(environment, system):
    with pytest.raises(SetupFailed) as failure:
        qt_libraries.provide(environment, "xcb")
    assert str(failure.value).endswith("sudo apt-get install fontconfig fonts-noto-cjk libxcb-cursor0")
    assert not system.library.exists()


def test_root_gets_them_installed_and_later_launches_run_no_program(environment, system):
    system.root = True
    qt_libraries.provide(environment, "xcb")
    assert system.library.exists()
    assert system.has_chinese_font

    system.probes = 0
    qt_libraries.provide(environment, "xcb")
    assert system.probes == 0


def test_a_library_removed_later_is_noticed(environment, system):
    system.library.touch()
    qt_libraries.provide(environment, "xcb")
    system.library.unlink()
    with pytest.raises(SetupFailed, match="libxcb-cursor0"):
        qt_libraries.provide(environment, "xcb")


def test_root_without_a_network_is_given_the_command(environment, system):
    system.root, system.online = True, False
    with pytest.raises(SetupFailed, match=r"apt-get update && apt-get install .*libxcb-cursor0"):
        qt_libraries.provide(environment, "xcb")


def test_a_missing_font_is_mentioned_once_and_stops_nothing(environment, system, capsys):
    system.library.touch()
    qt_libraries.provide(environment, "xcb")
    qt_libraries.provide(environment, "xcb")
    output = capsys.readouterr()
    assert (output.out, output.err.count("fonts-noto-cjk")) == ("", 1)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        (APT, "sudo apt-get update && sudo apt-get install fontconfig fonts-noto-cjk libegl1"),
        (DNF, "sudo dnf install fontconfig google-noto-sans-cjk-fonts 'libEGL.so.1()(64bit)'"),
        (PACMAN, "sudo pacman -S --needed fontconfig libglvnd noto-fonts-cjk"),
        (ZYPPER, "sudo zypper install fontconfig 'libEGL.so.1()(64bit)' noto-sans-sc-fonts"),
    ],
)
def test_each_package_manager_has_its_command(system, manager, command):
    assert manager.command_for_user(manager.packages_for(["libEGL.so.1", CHINESE_FONT])) == command


@pytest.mark.parametrize(
    ("variables", "plugin"),
    [
        ({}, None),
        ({"DISPLAY": "", "QT_QPA_PLATFORM": ""}, None),
        ({"DISPLAY": ":0"}, "xcb"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "wayland"),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}, "offscreen"),
        ({"QT_QPA_PLATFORM": "wayland-egl;xcb"}, "wayland"),
    ],
)
def test_the_plugin_follows_the_display(variables, plugin):
    assert qt_libraries.platform_plugin(variables) == plugin


@pytest.mark.parametrize("plugin", ["offscreen", "xcb", "wayland"])
def test_every_library_that_the_locked_qt_links_to_has_a_package(plugin):
    need(shutil.which("objdump"), "objdump (binutils) is not installed")
    qt = Path(PySide6.__file__).parent / "Qt"
    from_system, visited = set(), set()
    pending = set(qt_libraries.qt_binaries(qt, plugin))
    assert qt / "plugins" / "platforms" / f"libq{plugin}.so" in pending
    while pending:
        visited |= pending
        headers = subprocess.check_output(["objdump", "--private-headers", *pending], encoding="utf-8")
        names = {line.split()[1] for line in headers.splitlines() if line.startswith("  NEEDED")}
        bundled = {name for name in names if (qt / "lib" / name).exists()}
        from_system |= {name for name in names - bundled if not ON_EVERY_SYSTEM.match(name)}
        pending = {qt / "lib" / name for name in bundled} - visited
    assert "libEGL.so.1" in from_system
    assert from_system - set(LIBRARY_PACKAGES) == set()
