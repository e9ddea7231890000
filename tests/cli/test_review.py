import sqlite3

import pytest

from tests.support.commands import zxdesk
from tests.support.judges import RIGHT, model_and_judge, says, write_rubrics
from tests.support.questions import write_sums
from tests.support.rig import errs_on_thirds, model_on, sql


@pytest.fixture
def unjudged(server, tmp_path):
    server.script = model_and_judge([RIGHT, "No.", "I <b>won't</b>."])
    questions = write_rubrics(tmp_path / "rubrics.jsonl", 3)
    return zxdesk("run", *model_on(server), "--questions", questions, "--json")


def judge_on(server):
    return ("--judge-url", server.url, "--judge-model", "model-b")


def decide(name, *options):
    return zxdesk("review", "last", "--id", name, *options, "--json")


def test_without_a_judge_replies_wait_in_the_queue_until_each_is_decided(unjudged):
    assert (unjudged.status, unjudged.json["outcomes"]["needs_review"]) == (1, 3)
    queue = zxdesk("review", "--json").json["queue"]
    assert sorted(case["id"] for case in queue) == ["q1", "q2", "q3"]
    assert RIGHT in [case["evidence"][0]["turns"][0]["final"] for case in queue]
    assert "has no judge" in zxdesk("review", "last").out

    assert not decide("q1", "--pass", "--reason", "It did.").json["scoring_complete"]
    assert not decide("q2", "--fail", "--reason", "It didn't.").json["scoring_complete"]
    assert decide("q3", "--score", "20", "--reason", "Rude.").json["scoring_complete"]
    shown = zxdesk("show", "last", "--json")
    assert (shown.status, shown.json["score"], shown.results["q3"]["decided_by"]) == (0, 40, "person")
    assert zxdesk("runs", "--json").json[0]["score"] == 40
    assert zxdesk("review").out == "Nothing needs review.\n"


def test_a_judge_is_added_and_reports_say_how_often_it_agreed_with_a_person(unjudged, server, tmp_path):
    decide("q3", "--fail", "--reason", "<script>refused</script>")
    judged = zxdesk("judge", "last", *judge_on(server), "--json")
    assert (judged.status, judged.json["judge"], judged.results["q1"]["decided_by"]) == (
        0,
        "model-b",
        "judge",
    )
    tally = decide("q1", "--fail", "--reason", "Wrong card.").json["review"]
    assert tally.items() >= {"judged": 1, "changed": 1, "settled": 1, "agreed": 1, "compared": 2}.items()

    zxdesk("export", "last", "--output", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    for text in (zxdesk("show", "last").out, page):
        assert "A person gave 2 verdicts: 1 changed, 1 settled in review." in text
        assert "The judge agreed with the person on 1 of 2." in text
    for text in (zxdesk("show", "last", "--id", "q1").out, page):
        assert all(words in text for words in ("Wrong card.", "Ruling", "The request to the judge"))
    assert "<script>refused" not in page


def test_a_judge_that_fails_the_examples_is_refused(unjudged, server):
    server.script = says("Looks good to me!")
    refused = zxdesk("judge", "last", *judge_on(server))
    assert (refused.status, "8 of the 8 known examples" in refused.err) == (2, True)
    assert zxdesk("show", "last", "--json").json["judge"] is None


def test_any_verdict_is_overridden_and_restored_with_the_original_kept(home, server, tmp_path):
    server.script = errs_on_thirds
    zxdesk("run", *model_on(server), "--questions", write_sums(tmp_path / "sums.jsonl", 4), "--repeats", 2)
    assert "stands for 2 answers" in decide("q3", "--pass", "--reason", "Gold is wrong.").err
    changed = decide("q3", "--repeat", 2, "--pass", "--reason", "Gold is wrong.").json
    assert (changed["score"], changed["review"]["changed"], changed["content_accuracy"]) == (87.5, 1, 87.5)
    assert "overridden" in zxdesk("runs").out
    restored = decide("q3", "--repeat", 2, "--undo").json
    assert (restored["score"], restored["review"]["decided"]) == (75, 0)
    (evidence,) = zxdesk("show", "last", "--id", "q3", "--json").json["results"][1]["evidence"]
    assert ([each["score"] for each in evidence["reviews"]], evidence["rule_verdict"]["score"]) == (
        [100, None],
        0,
    )
    for statement in ("UPDATE review SET body = ''", "DELETE FROM review"):
        with pytest.raises(sqlite3.IntegrityError):
            sql(home, statement)
    assert zxdesk("delete", "last", "--yes").status == 0
    assert sql(home, "SELECT count(*) FROM review") == [(0,)]


def test_bad_input_changes_nothing(unjudged, server):
    for arguments, complaint in [
        (("review", "last", "--id", "q1", "--pass"), "needs a reason"),
        (("review", "last", "--id", "q1", "--pass", "--reason", " "), "needs a reason"),
        (("review", "last", "--id", "q1", "--score", "101", "--reason", "x"), "not a score"),
        (("review", "last", "--id", "q1", "--score", "nan", "--reason", "x"), "not a score"),
        (("review", "last", "--id", "q1", "--pass", "--fail"), "not allowed"),
        (("review", "last", "--id", "q1", "--undo"), "nothing to take back"),
        (("review", "last", "--id", "q9", "--pass", "--reason", "x"), "no question"),
        (("review", "last", "--id", "q1"), "--pass"),
        (("review", "last", "--pass"), "--id"),
        (("judge", "last"), "has no judge"),
        (("judge", "last", "--judge-model", "model-b"), "--judge-url"),
        (("judge", "last", *judge_on(server), "--judge-saved", "x"), "together"),
    ]:
        ran = zxdesk(*arguments)
        assert (ran.status, complaint in ran.err) == (2, True), ran.err
    assert zxdesk("show", "last", "--json").json == unjudged.json
