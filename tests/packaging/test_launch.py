"""launch.py as a process, in a checkout whose .venv is ready and holds a pretend app."""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from tests.support import ROOT

PRETEND_APP = """
import json, os, sys, time
seen = {"arguments": sys.argv[1:], "folder": os.getcwd(), "pid": os.getpid()}
print(json.dumps({**seen, "qt": os.environ.get("QT_QPA_PLATFORM"), "input": sys.stdin.read()}), flush=True)
time.sleep(60 if "wait" in sys.argv else 0)
sys.exit(7)
"""
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")

posix_only = pytest.mark.skipif(os.name == "nt", reason="the pretend app is a shell script")


@pytest.fixture
def folder(environment, monkeypatch):
    """The checkout's packaging folder."""
    folder = environment.checkout / "packaging"
    shutil.copytree(ROOT / "packaging", folder, dirs_exist_ok=True)
    venv.create(environment.folder, symlinks=True)
    (environment.site_packages() / "pytest.py").write_text(PRETEND_APP, "utf-8")
    app = environment.program("zxdesk")
    app.write_text(f'#!/bin/sh\nexec "{environment.python}" -I -m pytest "$@"\n', "utf-8")
    app.chmod(0o755)
    environment.record(environment.outdated(for_tests=True))
    # An empty PATH hides ldd and the package managers, so no test can change the system.
    monkeypatch.setenv("PATH", str(folder / "nothing"))
    for name in (*DISPLAY_VARIABLES, "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    return folder


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", input="piped", check=False, **options
    )


@posix_only
def test_arguments_folder_input_and_status_pass_through_in_silence(folder, tmp_path):
    arguments = ["run", "--system", "两个 words", "", "test"]
    launch = run(sys.executable, folder / "launch.py", *arguments, cwd=tmp_path)
    seen = json.loads(launch.stdout)
    assert (seen["arguments"], seen["folder"], seen["input"]) == (arguments, str(tmp_path.resolve()), "piped")
    assert (launch.returncode, launch.stderr, seen["qt"]) == (7, "", None)


@posix_only
def test_the_app_takes_over_the_process_and_its_signals(folder):
    command = [sys.executable, folder / "launch.py", "wait"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as launch:
        seen = json.loads(launch.stdout.readline())
        launch.terminate()
    assert (seen["pid"], launch.returncode) == (launch.pid, -signal.SIGTERM)


@posix_only
def test_test_runs_pytest_offscreen_in_the_checkout(folder, tmp_path):
    seen = json.loads(run(sys.executable, folder / "launch.py", "test", "-k", "one", cwd=tmp_path).stdout)
    assert (seen["arguments"], seen["folder"], seen["qt"]) == (["-k", "one"], str(folder.parent), "offscreen")


@posix_only
def test_a_venv_that_cannot_be_made_gives_a_message(folder, environment):
    shutil.rmtree(environment.folder)
    environment.folder.write_text("a file in the way", "utf-8")
    launch = run(sys.executable, folder / "launch.py", "runs")
    assert (launch.returncode, launch.stdout) == (1, "")
    assert f"delete {environment.folder}" in launch.stderr
    assert "Traceback" not in launch.stderr


@posix_only
def test_the_double_click_file_passes_over_an_old_python(folder, tmp_path, monkeypatch):
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "dirname").symlink_to(shutil.which("dirname", path=os.defpath))
    (programs / "python3.14").symlink_to(shutil.which("false", path=os.defpath))
    (programs / "python3").symlink_to(os.path.realpath(sys.executable))
    monkeypatch.setenv("PATH", str(programs))
    launch = run(folder / "ZxDesk.command", "two words")
    assert (launch.returncode, json.loads(launch.stdout)["arguments"]) == (7, ["two words"])


def test_an_old_python_is_told_where_to_get_a_newer_one():
    entry = ROOT / "packaging" / "launch.py"
    tree = ast.parse(entry.read_text("ascii"), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))

    as_old = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path(sys.argv[1], None, '__main__')"
    launch = run(sys.executable, "-c", as_old, entry)
    assert (launch.returncode, launch.stdout) == (1, "")
    assert "3.11 or newer, and this is Python 3.9" in launch.stderr
    assert "python.org" in launch.stderr
