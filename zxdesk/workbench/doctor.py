"""Looking this installation over. It spends no tokens, and asks only the servers that the user has saved."""

import logging
import platform
import re
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from zxdesk import __version__
from zxdesk.catalog.sources import read_bank
from zxdesk.core.errors import ZxDeskError
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.core.targets import GgufTarget, ServerTarget, Target
from zxdesk.engine.preflight import Finding, Level
from zxdesk.providers.gguf.model_file import open_model
from zxdesk.providers.gguf.program import find_program, gpus_of, version_of
from zxdesk.providers.gguf.sizing import free_ram
from zxdesk.providers.keys import key_for, keyring_name
from zxdesk.providers.server_model import ServerModel
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.store.database import SQLITE_VERSION
from zxdesk.store.store import Store
from zxdesk.workbench import phrases
from zxdesk.workbench.preferences import load_preferences
from zxdesk.workbench.runtimes import Runtimes

log = logging.getLogger(__name__)

_LOW_DISK_GB = 0.5


def examine(folder: Path, cancelled: threading.Event) -> list[Finding]:
    """Only what stops ZxDesk itself from working is a blocker."""
    findings, targets = _of_this_computer(folder)
    with ThreadPoolExecutor(8, thread_name_prefix="doctor") as pool:
        return findings + list(pool.map(partial(check_model, cancelled=cancelled), targets))


def diagnostics(folder: Path) -> list[str]:
    """For handing on: no models, no log, no home folder's name, and no credentials in an address."""
    texts = (finding.message.text for finding in _of_this_computer(folder)[0])
    home = re.escape(str(Path.home())) + r"(?![^/\\\s])"
    return [re.sub(home, "~", re.sub(r"://[^/\s]*@", "://", text)) for text in texts]


def _of_this_computer(folder: Path) -> tuple[list[Finding], list[Target]]:
    versions = phrases.VERSIONS(
        version=__version__,
        python=platform.python_version(),
        sqlite=SQLITE_VERSION,
        system=platform.platform(),
    )
    findings, targets = [Finding(Level.OK, versions)], []
    try:
        with closing(Store(folder)) as store:
            store.check_integrity()
            targets = [model.target for model in store.saved_models.all()]
        findings += _data_folder(folder)
    except ZxDeskError as error:
        findings.append(Finding(Level.BLOCKER, error.message))
    findings += [
        _tried(_bank, Level.BLOCKER),
        _keyring(),
        Finding(Level.OK, phrases.MEMORY(free=free_ram() / 1e9)),
        _tried(partial(_llama_cpp, folder), Level.WARNING),
        *_sandboxes(),
    ]
    return findings, targets


def _tried(look: Callable[[], Message], level_of_failure: Level) -> Finding:
    try:
        return Finding(Level.OK, look())
    except ZxDeskError as error:
        return Finding(level_of_failure, error.message)


def _data_folder(folder: Path) -> Iterator[Finding]:
    yield Finding(Level.OK, phrases.DATABASE_SOUND(path=folder))
    free = shutil.disk_usage(folder).free / 1e9
    if free < _LOW_DISK_GB:
        yield Finding(Level.WARNING, phrases.DISK_LOW(free=free))
    else:
        yield Finding(Level.OK, phrases.DISK_ROOM(free=free))


def _keyring() -> Finding:
    try:
        if name := keyring_name():
            return Finding(Level.OK, phrases.KEYRING(name=name))
    except Exception:
        # A backend that is named but can't be loaded raises whatever it likes.
        log.warning("the keyring could not be opened", exc_info=True)
    return Finding(Level.WARNING, phrases.NO_KEYRING())


def _bank() -> Message:
    return phrases.BANK_LOADS(questions=len({instance.question for instance in read_bank().instances}))


def _llama_cpp(folder: Path) -> Message:
    program = find_program(load_preferences(folder).llama_server)
    device = ", ".join(gpu.name for gpu in gpus_of(program)) or "CPU"
    return phrases.LLAMA_CPP(version=version_of(program), path=program, device=device)


def _sandboxes() -> tuple[Finding, Finding]:
    with closing(Sandboxes()) as sandboxes:
        survey = Runtimes(sandboxes).survey(())
    return survey.docker, survey.embedded


def check_model(target: Target, cancelled: threading.Event) -> Finding:
    try:
        if isinstance(target, GgufTarget):
            open_model(Path(target.path))
        elif isinstance(target, ServerTarget):
            settings = Settings()
            with closing(ServerModel(target, key_for(target), settings, settings.max_tokens)) as model:
                model.connect(cancelled)
    except ZxDeskError as error:
        cause = error.message
        return Finding(
            Level.WARNING, phrases.MODEL_NOT_READY(model=target.label, cause=cause, remedy=cause.remedy)
        )
    return Finding(Level.OK, phrases.MODEL_READY(model=target.label))
