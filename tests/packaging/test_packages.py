"""What can be checked of the packages without building one. The workflow builds each, and self-tests it."""

import os
import plistlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from bundle import contents, icons, linux, macos, notices
from PIL import Image

from tests.support import ROOT
from zxdesk import __version__
from zxdesk.core.frozen import restore_environment
from zxdesk.core.phrase_modules import PHRASE_MODULES
from zxdesk.ui.smoothness import LOADED_LATER

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux")


def test_what_is_imported_by_name_is_collected():
    generator = next((ROOT / "zxdesk/catalog/generators/reasoning_math").glob("[a-z]*.py")).stem
    by_name = {*PHRASE_MODULES, *LOADED_LATER, f"zxdesk.catalog.generators.reasoning_math.{generator}"}
    assert by_name - set(contents.own_modules()) == {"pyqtgraph"}


def test_no_file_of_ours_is_dropped_with_qts_unused_ones():
    names = [str(Path(folder, Path(file).name)) for file, folder in contents.own_data()]
    assert str(Path("zxdesk/_data/resources/translations/zh_CN.po")) in names
    assert all(map(contents.is_wanted, names))


@pytest.mark.parametrize(
    ("name", "is_wanted"),
    [
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/opengl32sw.dll", False),
        ("libxcb-cursor.so.0", True),
        ("libstdc++.so.6", False),
    ],
)
def test_which_of_qts_files_are_kept(name, is_wanted):
    assert contents.is_wanted(name) is is_wanted


def test_a_notice_holds_the_licences_text_or_names_it():
    assert "Redistribution and use" in notices.of_package("httpx").text
    assert "Licence: LGPL-3.0" in notices.of_package("pyside6-essentials").text


def test_a_package_of_unknown_licence_stops_the_build(monkeypatch):
    monkeypatch.setattr(notices, "_WITHOUT_A_FILE", {})
    with pytest.raises(SystemExit, match="shiboken6 holds no licence"):
        notices.of_package("shiboken6")


def test_the_icons_are_drawn(tmp_path, monkeypatch):
    monkeypatch.setattr(icons, "WORK", tmp_path)
    icons.draw_icons()
    with Image.open(tmp_path / "zxdesk.ico") as windows, Image.open(tmp_path / "zxdesk.icns") as mac:
        assert {(16, 16), (256, 256)} <= windows.info["sizes"]
        assert mac.convert("RGB").getpixel((512, 120)) == (0x3B, 0x5B, 0xDB)


def test_the_macs_property_lists():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    assert (info["CFBundleShortVersionString"], info["LSMinimumSystemVersion"]) == (__version__, "14.0")
    assert info["NSLocalNetworkUsageDescription"]
    assert plistlib.loads(macos.ENTITLEMENTS.read_bytes())["com.apple.security.cs.allow-jit"] is True


@linux_only
def test_the_archive_puts_itself_into_the_menu_from_an_awkward_folder(tmp_path, monkeypatch):
    app, user, place = tmp_path / "ZxDesk", tmp_path / "user", tmp_path / "my $apps 应用 100%"
    app.mkdir()
    shutil.copy(shutil.which("true"), app / "zxdesk")
    monkeypatch.setattr(linux, "APP", app)
    monkeypatch.setattr(linux, "DIST", tmp_path)
    with tarfile.open(linux.archive()) as packed:
        packed.extractall(place, filter="tar")
    script, environment = place / "ZxDesk/add-to-menu.sh", {"HOME": str(user), "PATH": os.defpath}
    subprocess.run([script], env=environment, check=True)
    entry = (user / ".local/share/applications/zxdesk.desktop").read_text("utf-8")
    assert f'Exec="{tmp_path}/my \\\\$apps 应用 100%%/ZxDesk/zxdesk"\n' in entry
    assert (user / ".local/bin/zxdesk").resolve() == place / "ZxDesk/zxdesk"
    subprocess.run([script, "--remove"], env=environment, check=True)
    assert [path for path in user.rglob("*") if not path.is_dir()] == []


@pytest.mark.parametrize("own", [{"LD_LIBRARY_PATH_ORIG": "/users"}, {}])
def test_a_frozen_app_keeps_its_libraries_to_itself(own):
    environment = {"LD_LIBRARY_PATH": "/bundle:/users", "QT_PLUGIN_PATH": "/bundle/plugins"} | own
    restore_environment(environment, "linux")
    assert environment.get("LD_LIBRARY_PATH") == own.get("LD_LIBRARY_PATH_ORIG")
    assert "QT_PLUGIN_PATH" not in environment


@linux_only
def test_an_app_from_finder_finds_homebrews_programs():
    environment = {"PATH": "/usr/bin:/usr/local/bin"}
    restore_environment(environment, "darwin")
    assert environment["PATH"] == f"/usr/bin:/usr/local/bin:/opt/homebrew/bin:{Path.home()}/.docker/bin"
