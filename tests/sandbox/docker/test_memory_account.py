"""The supervisor reads either version of cgroups, and an engine under test has only one."""

import runpy
import sys

import pytest

from zxdesk.core.paths import resource

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it opens /proc")


def version_1(kills, peak):
    return {
        "memory/memory.oom_control": f"oom_kill_disable 0\nunder_oom 0\noom_kill {kills}\n",
        "memory/memory.max_usage_in_bytes": f"{peak}\n",
        "memory/memory.limit_in_bytes": "1000\n",
    }


def version_2(kills, at_limit):
    return {"memory.events": f"low 0\nhigh 0\nmax 9\noom {at_limit}\noom_kill {kills}\noom_group_kill 0\n"}


@pytest.mark.parametrize(
    ("files", "by_the_code"),
    [
        (version_1(2, 1000), True),
        (version_1(2, 300), False),
        (version_2(2, 1), True),
        (version_2(2, 0), False),
    ],
)
def test_a_kill_is_the_codes_doing_only_at_its_own_limit(files, by_the_code):
    memory = runpy.run_path(str(resource("runtimes", "supervisor", "guards.py")))["Memory"]()
    memory.kills.__globals__["_read"] = lambda name: files.get(name, "")
    assert (memory.kills(), memory.reached_limit()) == (2, by_the_code)
