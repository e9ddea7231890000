"""Real virtual environments, with pip and apt replaced by a recorder."""

import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from launcher import file_lock, installation, system_packages
from launcher.console import SetupFailed
from launcher.environment import APP_LOCK, PROJECT, TEST_LOCK, Environment
from launcher.installation import bring_up_to_date


class Steps:
    """Stands in for the commands of set-up, and lists them by a short name."""

    def __init__(self):
        self.names = []
        self.outcome = lambda name: True

    def __call__(self, command):
        words = [str(word) for word in command]
        if "apt-get" in words:
            name = f"apt {words[-1]}"
        elif "--python" in words:
            name = "system pip"
        elif words[-1].startswith("--editable="):
            name = "project"
            Environment(Path(words[-1].partition("=")[2])).program("zxdesk").touch()
        elif locks := [Path(word).name for word in words if word.startswith("--requirement=")]:
            name = " + ".join(locks)
        else:
            name = words[words.index("-m") + 1]
        self.names.append(name)
        return self.outcome(name)

    def taken_by(self, environment, *, for_tests=False):
        self.names.clear()
        bring_up_to_date(environment, for_tests=for_tests)
        return self.names


FULL_SET_UP = ["ensurepip", "requirements.txt", "project", "compileall"]


@pytest.fixture
def steps(monkeypatch):
    steps = Steps()
    monkeypatch.setattr(installation, "run_aloud", steps)
    monkeypatch.setattr(system_packages, "run_aloud", steps)
    monkeypatch.setattr(installation, "find_spec", lambda name: True)
    return steps


def test_the_first_launch_sets_up_and_the_second_does_nothing(environment, steps, capsys):
    assert steps.taken_by(environment) == FULL_SET_UP
    assert environment.outdated(for_tests=False) == {}
    assert steps.taken_by(environment) == []
    assert capsys.readouterr().out == ""


def test_test_requirements_are_added_only_for_tests(environment, steps):
    steps.taken_by(environment)
    assert steps.taken_by(environment, for_tests=True) == ["requirements-test.txt", "compileall"]
    (environment.checkout / TEST_LOCK).write_text("# second\n", "utf-8")
    assert steps.taken_by(environment) == []


@pytest.mark.parametrize(("changed", "step"), [(APP_LOCK, "requirements.txt"), (PROJECT, "project")])
def test_a_changed_file_is_installed_again_in_place(environment, steps, changed, step):
    steps.taken_by(environment)
    (environment.checkout / changed).write_text("# second\n", "utf-8")
    assert steps.taken_by(environment) == [step, "compileall"]


def test_a_moved_environment_is_rebuilt(environment, steps):
    steps.taken_by(environment)
    leftover = environment.site_packages() / "leftover.py"
    leftover.touch()
    moved = Environment(environment.checkout.rename(environment.checkout.with_name("elsewhere")))
    assert steps.taken_by(moved) == FULL_SET_UP
    assert not (moved.site_packages() / leftover.name).exists()


@pytest.mark.skipif(os.name == "nt", reason="there the environment's Python is no link")
def test_an_environment_whose_python_was_uninstalled_is_rebuilt(environment, steps):
    steps.taken_by(environment)
    environment.python.unlink()
    environment.python.symlink_to(environment.checkout / "gone")
    assert steps.taken_by(environment) == FULL_SET_UP


def test_an_interrupted_install_is_not_trusted(environment, steps):
    def interrupt(name):
        raise KeyboardInterrupt

    steps.taken_by(environment)
    steps.outcome = interrupt
    with pytest.raises(KeyboardInterrupt):
        steps.taken_by(environment, for_tests=True)
    steps.outcome = lambda name: True
    assert steps.taken_by(environment) == FULL_SET_UP


def test_a_failed_download_names_the_remedy_and_leaves_the_app_usable(environment, steps):
    steps.taken_by(environment)
    steps.outcome = lambda name: False
    with pytest.raises(SetupFailed, match="needs the network"):
        steps.taken_by(environment, for_tests=True)
    assert environment.outdated(for_tests=False) == {}
    assert list(environment.outdated(for_tests=True)) == [TEST_LOCK]


def test_a_second_launch_waits_and_repeats_nothing(environment, steps, monkeypatch):
    second_is_waiting = threading.Event()
    monkeypatch.setattr(file_lock, "say", lambda message: second_is_waiting.set())
    steps.outcome = lambda name: second_is_waiting.wait(30)
    with ThreadPoolExecutor() as pool:
        launches = [pool.submit(bring_up_to_date, environment, for_tests=False) for _ in range(2)]
        for launch in launches:
            launch.result()
    assert steps.names == FULL_SET_UP


def debian(monkeypatch, *, modules, root):
    monkeypatch.setattr(installation, "find_spec", lambda name: name in modules)
    monkeypatch.setattr(system_packages, "find_manager", lambda: system_packages.APT)
    monkeypatch.setattr(system_packages, "is_root", lambda: root)


def test_without_ensurepip_the_system_pip_serves(environment, steps, monkeypatch):
    debian(monkeypatch, modules={"pip"}, root=False)
    assert steps.taken_by(environment) == ["system pip", *FULL_SET_UP[1:]]


def test_without_any_pip_root_installs_the_venv_package(environment, steps, monkeypatch):
    debian(monkeypatch, modules=set(), root=True)
    update, install, *rest = steps.taken_by(environment)
    assert (update, rest) == ("apt update", FULL_SET_UP)
    assert install.endswith("-venv")


def test_without_any_pip_a_user_is_given_the_command(environment, steps, monkeypatch):
    debian(monkeypatch, modules=set(), root=False)
    with pytest.raises(SetupFailed, match=r"sudo apt-get install python3\.\d+-venv"):
        steps.taken_by(environment)
    assert steps.names == []


def test_a_chinese_checkout_is_importable_in_an_ascii_locale(environment, steps):
    steps.taken_by(environment)
    (environment.checkout / "in_checkout.py").write_text("print('found')", "utf-8")
    (environment.site_packages() / "_editable_impl_zxdesk.pth").write_text(str(environment.checkout), "utf-8")
    installation.make_checkout_path_relative(environment)
    command = [environment.python, "-I", "-c", "import in_checkout"]
    assert subprocess.check_output(command, env={**os.environ, "LC_ALL": "C"}).strip() == b"found"
