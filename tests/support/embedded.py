"""The embedded sandbox for tests, set up once in the shared test cache.

Import a fixture into a test file or a conftest.py. `embedded` is the sandbox itself. With
`embedded_in_cache`, the app's own sandbox finds its parts in the test's cache folder, and downloads nothing.
"""

import functools
import os
import shutil
import threading

import pytest

from tests.support.model_cache import FOLDER
from tests.support.needs import need
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.paths import cache_folder
from zxdesk.sandbox.embedded.parts import Parts
from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox

HOME = FOLDER / "embedded"


@functools.cache
def _trouble():
    try:
        EmbeddedSandbox(HOME).set_up(lambda share, line: None, threading.Event())
    except EnvironmentFault as fault:
        if fault.message.code not in ("embedded.no_deno", "embedded.fetch_failed"):
            raise
        return str(fault)
    return None


def ready_sandbox():
    need(_trouble() is None, _trouble())
    return EmbeddedSandbox(HOME)


@pytest.fixture(scope="session")
def embedded():
    return ready_sandbox()


@pytest.fixture
def embedded_in_cache(home):
    """The files are linked where that is possible, so a test must replace one rather than write to it."""
    ready_sandbox()
    target = Parts(cache_folder() / "embedded").folder
    shutil.copytree(Parts(HOME).folder, target, copy_function=_link_or_copy)
    return target


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
