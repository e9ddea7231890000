"""Creates a checkout's .venv, or brings it up to date."""

import os
import shutil
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from launcher import system_packages
from launcher.console import SetupFailed, run_aloud, say
from launcher.environment import PROJECT, Environment
from launcher.file_lock import exclusive

LOCK_NAME = "zxdesk-setup.lock"
# Isolated, or pip would count whatever is on PYTHONPATH as installed.
PYTHON_OPTIONS = ("-I", "-X", "utf8")
PIP_INSTALL = ("install", "--no-user", "--no-input", "--disable-pip-version-check")


def bring_up_to_date(environment: Environment, *, for_tests: bool) -> None:
    environment.folder.mkdir(exist_ok=True)
    with exclusive(environment.folder / LOCK_NAME):
        # Asked again, because another launch may have done the work while this one waited.
        outdated = environment.outdated(for_tests=for_tests)
        if not outdated:
            return
        say(f"Setting up ZxDesk in {environment.folder}. This can take a few minutes.")
        installed = environment.installed()
        environment.forget()
        if installed is None:
            installed = {}
            _create(environment)
        try:
            _install(environment, list(outdated))
        except SetupFailed:
            # pip downloads everything before it changes anything, so what worked offline still does.
            environment.record(installed)
            raise
        environment.record(installed | outdated)


def _create(environment: Environment) -> None:
    for entry in environment.folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry.name != LOCK_NAME:
            entry.unlink()
    try:
        venv.create(environment.folder, symlinks=sys.platform != "win32")
    except ValueError as error:
        raise SetupFailed(f"{error}\nMove ZxDesk to a folder with another name.") from error
    _add_pip(environment)


def _add_pip(environment: Environment) -> None:
    """Debian and its relatives ship Python without ensurepip, and sometimes with a system pip instead."""
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    ensurepip = [str(environment.python), *PYTHON_OPTIONS, "-m", "ensurepip"]
    system_pip = [sys.executable, "-m", "pip", "--python", str(environment.python), *PIP_INSTALL, "pip"]
    if find_spec("ensurepip") and run_aloud(ensurepip):
        return
    if find_spec("pip") and run_aloud(system_pip):
        return
    if system_packages.find_manager() is not system_packages.APT:
        raise SetupFailed(
            "This Python could not put pip into a virtual environment.\n"
            "Install pip for it, or get another from https://www.python.org/downloads/."
        )
    if not (system_packages.APT.install_if_root([package]) and run_aloud(ensurepip)):
        raise SetupFailed(
            "This Python lacks its venv package. Install it, then run this again:\n\n"
            f"    {system_packages.APT.command_for_user([package])}"
        )


def _install(environment: Environment, names: list[str]) -> None:
    locks = [f"--requirement={environment.checkout / name}" for name in names if name != PROJECT]
    if locks and not _pip_install(environment, *locks):
        raise SetupFailed(
            "The libraries that ZxDesk needs could not be installed; pip's reason is above.\n"
            "Set-up needs the network and about 1 GB of disk. Check both, then run this again.\n"
            "Behind a proxy set HTTPS_PROXY, and for a mirror set PIP_INDEX_URL."
        )
    if PROJECT in names:
        # The build backend is among the locked requirements, so this step needs no network.
        if not _pip_install(environment, "--no-build-isolation", f"--editable={environment.checkout}"):
            raise SetupFailed(
                "ZxDesk could not be installed from its folder; pip's reason is above.\n"
                f"Delete {environment.folder}, then run this again."
            )
        make_checkout_path_relative(environment)
    # pip has compiled the libraries. Under PYTHONDONTWRITEBYTECODE nothing else would compile these.
    sources = (environment.checkout / "zxdesk", Path(__file__).parent)
    run_aloud([environment.python, *PYTHON_OPTIONS, "-m", "compileall", "-q", *sources])


def _pip_install(environment: Environment, *arguments: str) -> bool:
    # The locks are complete, so there is nothing for pip to resolve.
    return run_aloud(
        [environment.python, *PYTHON_OPTIONS, "-m", "pip", *PIP_INSTALL, "--no-deps", *arguments]
    )


def make_checkout_path_relative(environment: Environment) -> None:
    """Keep the checkout's name out of the .pth file of the editable install.

    It is written in UTF-8, but Python 3.11 reads it in the locale's encoding. With Chinese in the
    path, Python would then miss the project on Windows, and fail to start at all under LC_ALL=C.
    """
    site_packages = environment.site_packages()
    relative = os.path.relpath(environment.checkout, site_packages)
    for path_file in site_packages.glob("*zxdesk*.pth"):
        path_file.write_text(relative + "\n", "ascii")
