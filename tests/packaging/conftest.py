import sys

import pytest

from tests.support import ROOT

# The launcher is not installed; launch.py puts its folder on the path in the same way.
sys.path.append(str(ROOT / "packaging"))

from launcher.environment import APP_LOCK, PROJECT, TEST_LOCK, Environment


@pytest.fixture
def environment(tmp_path):
    """The .venv, not yet made, of a pretend checkout at an awkward path."""
    checkout = tmp_path.resolve() / "我的 projects" / "zx desk"
    (checkout / "packaging").mkdir(parents=True)
    for name in (APP_LOCK, TEST_LOCK, PROJECT):
        (checkout / name).write_text("# first\n", "utf-8")
    return Environment(checkout)
