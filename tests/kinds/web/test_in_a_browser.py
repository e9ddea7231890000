"""A whole run of the tutorial, with nothing stood in for but the model."""

import base64

from tests.support.commands import zxdesk
from tests.support.rig import model_on
from zxdesk.core.paths import bank_folder
from zxdesk.kinds.web.prompts import listing
from zxdesk.web.reading import read_project


def test_a_model_slips_once_and_then_finishes_the_tutorial(docker_host, server):
    tutorial = read_project(bank_folder() / "web" / "tutorial")
    # An id that occurs twice fails its test at once, with no time-out to sit through.
    slip = {
        "index.html": tutorial.reference["index.html"].replace(
            '<button id="add"', '<b id="add"></b><button id="add"'
        )
    }
    replies = iter([listing(slip), listing(tutorial.reference)])
    server.script = lambda wire: wire.reply(next(replies, "The code does that already."))

    ran = zxdesk("project", "run", "tutorial", *model_on(server), "--sandbox", "docker", "--json")
    assert ran.status == 0, ran.err + ran.out
    assert [ran.json["web"][name] for name in ("pass_at_1", "pass_at_2", "error_at_1")] == [0, 100, 33.33]
    assert "strict mode violation" in server.chats[1].prompt.partition("## Errors")[2]

    (task,) = zxdesk("show", "last", "--id", "tutorial/task-1", "--json").json["results"]
    failed, passed = (turn["observation"] for turn in task["evidence"][0]["turns"])
    statuses = [[test["status"] for test in each["result"]["tests"]] for each in (failed, passed)]
    assert statuses == [["passed", "failed"], ["passed", "passed"]]
    answer, reference = (base64.b64decode(failed["shots"][0][side]) for side in ("answer", "reference"))
    assert answer[:4] == reference[:4] == b"\x89PNG"
    assert answer != reference
    assert passed["shots"][0]["is_as_reference"]
