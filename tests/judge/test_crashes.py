"""A process that dies while it judges, and another that is open beside it."""

from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.judges import RIGHT, fair, is_example, is_for_judge, model_and_judge, write_rubrics
from tests.support.rig import Held, model_on, until


def test_a_crash_while_judging_loses_no_reply_and_passes_none(server, tmp_path):
    held = Held(fair)
    server.script = model_and_judge([RIGHT, "No.", RIGHT], held)
    questions = write_rubrics(tmp_path / "rubrics.jsonl", 3)
    judge = ("--judge-url", server.url, "--judge-model", "model-b")
    decision = ("review", "last", "--id", "q3", "--score", 50, "--reason", "Terse.")
    with spawn_zxdesk("run", *model_on(server), *judge, "--questions", questions) as process:
        try:
            until(lambda: any(is_for_judge(each) and not is_example(each) for each in server.chats))
            assert "in another ZxDesk" in zxdesk(*decision).err
            assert "in another ZxDesk" in zxdesk("judge", "last").err
        finally:
            process.kill()
    shown = zxdesk("show", "last", "--json").json
    assert (shown["scoring_complete"], shown["review"]["awaiting_judge"]) == (False, 3)
    assert zxdesk(*decision).status == 0

    held.release()
    server.chats.clear()
    resumed = zxdesk("resume", "last", "--json")
    assert [resumed.results[name]["score"] for name in ("q1", "q2", "q3")] == [100, 0, 50]
    assert resumed.json["scoring_complete"]
    assert all(map(is_for_judge, server.chats))
