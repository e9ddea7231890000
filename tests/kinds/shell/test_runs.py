"""Shell questions from the command line, against a scripted server."""

import pytest

from tests.support.agents import agent, call
from tests.support.commands import zxdesk
from tests.support.packs import question, write_family
from tests.support.rig import model_on

SECRET = "xxd -l8 -p /dev/urandom | tee token"
COPY = {
    "kind": "shell",
    "grader": None,
    "max_turns": 5,
    "expect": {"inspect": [{"name": "same", "run": "cmp token copy"}]},
    "reference": {"commands": [f"{SECRET} >copy"]},
}


def run(tmp_path, server, *options, **changes):
    pack = write_family(tmp_path / "pack", "copy", [question("copy", **COPY | changes)])
    return zxdesk("run", "--questions", pack, *model_on(server), "--json", *options)


@pytest.mark.parametrize("protocol", ["native", "text"])
def test_a_model_acts_on_what_it_saw_in_an_earlier_turn(tmp_path, server, docker_host, protocol):
    server.script = agent(
        call("run", command=SECRET),
        lambda results: call("run", command=f"echo {results[0].split()[0]} >copy"),
        "Done.",
    )
    assert run(tmp_path, server, "--tools", protocol).results["copy"]["score"] == 100


def test_a_failing_set_up_costs_the_model_nothing(tmp_path, server, docker_host):
    server.script = agent("Done.")
    result = run(tmp_path, server, setup="false").results["copy"]
    assert (result["outcome"], result["score"]) == ("environment_error", None)
