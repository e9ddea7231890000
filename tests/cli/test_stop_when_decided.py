import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums


@pytest.fixture
def run(home, tmp_path):
    questions = write_sums(tmp_path / "sums.jsonl", 50)
    return lambda *arguments: zxdesk("run", "--questions", questions, "--baseline", *arguments)


def test_a_decided_batch_is_done_labelled_and_can_be_taken_to_the_end(run):
    ran = run("wrong", "reference", "empty", "--stop-when-decided", 5, "--json")
    assert ran.status == 0
    assert "can resolve a gap of about" in ran.err and "--to-the-end" in ran.err
    for each in ran.json:
        assert (each["status"], each["stopped_early"], each["scoring_complete"]) == ("decided", True, False)
        assert (each["decision"]["questions"], each["decision"]["leader"]) == (20, ran.json[1]["model"])
        assert [lead["ruling"] for lead in each["decision"]["leads"]] == ["worse", "worse"]

    shown = zxdesk("show", "last")
    assert shown.status == 0
    assert "Stopped when decided, after 20 of the 50 questions." in shown.out
    assert "is better than all the others." in shown.out
    assert zxdesk("runs").out.count("stopped early") == 3
    assert zxdesk("resume", "last", "--json").json["counted"] == 20

    carried = zxdesk("resume", "last", "--to-the-end", "--json")
    assert (carried.status, carried.json["scoring_complete"], carried.json["stopped_early"]) == (
        0,
        True,
        False,
    )
    assert zxdesk("runs").out.count("stopped early") == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--stop-when-decided", 5), "needs at least two"),
        *((("wrong", "--stop-when-decided", bad), "--stop-when-decided") for bad in (0, 51, "nan")),
    ],
)
def test_a_test_that_cannot_be_made_is_refused(run, arguments, said):
    ran = run("reference", *arguments)
    assert ran.status == 2 and said in ran.err
    assert zxdesk("runs", "--json").json == []


def test_the_check_says_what_the_questions_can_resolve(run):
    def codes(*arguments):
        findings = run("reference", "wrong", "--check-only", "--json", *arguments).json["findings"]
        return [each["code"] for each in findings if each["model"] is None]

    assert codes() == codes("--stop-when-decided", 30) == ["check.resolves_either"]
    assert codes("--stop-when-decided", 2)[1:] == ["check.margin_too_fine"]
    assert codes("--stop-when-decided", 2, "--limit", 25)[1:] == ["check.too_short_to_stop"]
    assert codes("--limit", 3) == ["check.resolves_nothing"]
