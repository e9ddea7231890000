"""A wheel carries bank/ and resources/; an editable install uses the checkout's own."""

import json
import os
import site
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support import ROOT

FIND_FOLDERS = """
import json, site, sys
site.addsitedir(sys.argv[1])
sys.path += sys.argv[2:]
from zxdesk.core import paths
print(json.dumps([str(paths.bank_folder()), str(paths.resource())]))
"""


def install(hook, target):
    """Build with the backend's hook that pip would call, and unpack the result."""
    build = f"import sys, hatchling.build; print(hatchling.build.{hook}(sys.argv[1]))"
    name = subprocess.check_output([sys.executable, "-I", "-c", build, target], cwd=ROOT, encoding="utf-8")
    with zipfile.ZipFile(target / name.strip()) as wheel:
        wheel.extractall(target)


def shipped_folders(target):
    # -S keeps out the editable install that the tests themselves run from.
    command = [sys.executable, "-I", "-S", "-c", FIND_FOLDERS, target, *site.getsitepackages()]
    return [Path(folder) for folder in json.loads(subprocess.check_output(command))]


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {os.path.relpath(path, folder) for path in found if path.name != ".DS_Store"}


def test_a_wheel_carries_the_bank_and_the_resources(tmp_path):
    install("build_wheel", tmp_path)
    for shipped, source in zip(shipped_folders(tmp_path), [ROOT / "bank", ROOT / "resources"], strict=True):
        assert shipped.is_relative_to(tmp_path / "zxdesk")
        assert files_in(shipped) == files_in(source) != set()


def test_an_editable_install_copies_nothing_and_uses_the_live_folders(tmp_path):
    install("build_editable", tmp_path)
    assert not (tmp_path / "zxdesk").exists()
    assert shipped_folders(tmp_path) == [ROOT / "bank", ROOT / "resources"]
