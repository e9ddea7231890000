import pytest

from tests.support import judges
from tests.support.commands import zxdesk


@pytest.fixture
def run(server, tmp_path):
    questions = judges.write_rubrics(tmp_path / "refunds.jsonl", 2)
    who = ("--url", server.url, "--model", "model-a", "--judge-url", server.url, "--judge-model", "model-b")
    return lambda: zxdesk("run", *who, "--questions", questions, "--json")


def test_a_run_is_judged_as_it_goes_and_again_keeps_the_judge(server, run):
    server.script = judges.model_and_judge([judges.RIGHT, "We can't help."])
    for ran in (run(), zxdesk("run", "--again", "last", "--json")):
        assert (ran.status, [each["score"] for each in ran.json["results"]]) == (0, [100, 0])


def test_a_judge_that_fails_the_examples_stops_the_run_before_the_model_is_asked(server, run):
    server.script = judges.says(judges.rulings(None))
    assert (run().status, zxdesk("runs", "--json").json) == (2, [])
    assert {chat.body["model"] for chat in server.chats} == {"model-b"}
