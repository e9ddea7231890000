"""Extending a run whose verdicts a judge and a person gave."""

from tests.support.commands import zxdesk
from tests.support.judges import RIGHT, is_example, is_for_judge, model_and_judge, write_rubrics
from tests.support.rig import model_on
from tests.support.scripted_server import ScriptedServer


def judge_on(server):
    return "--judge-url", server.url, "--judge-model", "model-b"


def test_rulings_and_decisions_are_taken_over_and_the_runs_then_part(server, tmp_path):
    server.script = model_and_judge([RIGHT] * 4)
    questions = write_rubrics(tmp_path / "rubrics.jsonl", 4)
    first = zxdesk(
        "run", *model_on(server), *judge_on(server), "--questions", questions, "--limit", 2, "--json"
    )
    decided, judged = first.results
    zxdesk("review", "last", "--id", decided, "--fail", "--reason", "Curt.")

    with ScriptedServer(server.script) as moved:
        second = zxdesk("run", "--extend", "last", *judge_on(moved), "--json")
        assert sum(is_for_judge(each) and not is_example(each) for each in moved.chats) == 2
    assert [second.results[name]["decided_by"] for name in (decided, judged)] == ["person", "judge"]
    assert (second.json["score"], second.json["review"]["changed"]) == (75, 1)

    assert zxdesk("review", "last", "--id", decided, "--undo", "--json").json["score"] == 100
    assert zxdesk("show", first.json["run"], "--json").json["score"] == 50
