"""Web projects on the command line, with a tester that needs no browser."""

import json

import pytest

from tests.support.commands import zxdesk
from tests.support.exported import csv_rows
from tests.support.questions import write_sums
from tests.support.rig import model_on
from tests.support.scripted_server import adds_up
from tests.support.web_runs import use_word_tester, worker, write_project
from zxdesk.core.messages import Phrase

BROKEN = Phrase("test.project_broken", "Its dependencies don't install.", "Mend package.json.")


@pytest.fixture
def tester(monkeypatch):
    return use_word_tester(monkeypatch)


@pytest.fixture
def words(tmp_path, tester, server):
    server.script = worker()
    return write_project(tmp_path / "checkout" / "projects" / "words", 4)


def shares(figures):
    return [figures[name] for name in ("pass_at_1", "pass_at_2", "error_at_1")]


def test_every_face_gives_the_same_figures(server, words, tmp_path):
    server.script = worker((2, 1), (4, 1), (4, 2))
    ran = zxdesk("project", "run", words, *model_on(server), "--json")
    assert (ran.status, ran.json["scoring_complete"], ran.json["score"]) == (0, True, None)
    assert shares(ran.json["web"]) == shares(ran.json["web"]["projects"]["words"]) == [25, 75, 50]
    assert [(each["score"], each["tries"]) for each in ran.json["results"]][1:] == [
        (100, 2),
        (100, 1),
        (0, 2),
    ]
    assert "Pass@2 75%" in zxdesk("runs").out
    texts = {"show": zxdesk("show", "last").out}
    for ending in ("html", "md", "json", "csv"):
        assert zxdesk("export", "last", "--output", tmp_path / f"out.{ending}").status == 0
        texts[ending] = (tmp_path / f"out.{ending}").read_text("utf-8")
    assert shares(json.loads(texts.pop("json"))["web"]) == [25, 75, 50]
    del texts["csv"]
    last = csv_rows(tmp_path / "out.csv")[-1]
    assert (list(map(float, shares(last))), last["project_pass_at_2"], last["tries"]) == (
        [25, 75, 50],
        "75.0",
        "2",
    )
    for text in texts.values():
        assert "gets through 3 of 4 tasks: Pass@2 75%" in text
        assert all(each in text for each in ("Pass@1", "25%", "Error@1", "50%"))
    assert "data:image/png;base64,iVBOR" in texts["html"]
    assert "word 4 is &lt;b&gt;missing" in texts["html"]
    evidence = zxdesk("show", "last", "--id", "words/task-4").out
    assert all(each in evidence for each in ("Write done-4.", "+// nearly", "word 4 is <b>missing</b>"))


def test_projects_beside_questions_stay_out_of_the_total(server, words, tmp_path):
    fails = worker((1, 1), (1, 2))
    server.script = lambda wire: (fails if "## Task" in wire.request.prompt else adds_up)(wire)
    sums = write_sums(tmp_path / "sums.jsonl", 2, ("a",))
    ran = zxdesk("run", "--questions", sums, words, *model_on(server), "--json")
    assert (ran.json["score"], list(ran.json["dimensions"])) == (100, ["a"])
    assert shares(ran.json["web"]) == [0, 0, 25]


def test_runs_are_compared_and_ranked_on_their_stretches(server, words):
    write_project(words.with_name("more"), 2, init=True)
    scripts = {"model-a": worker((3, 1), (3, 2)), "model-b": worker((1, 1))}
    server.script = lambda wire: scripts[wire.request.body["model"]](wire)
    batch = zxdesk("project", "run", words.parents[1], *model_on(server), "--model", "model-b", "--json").json
    compared = zxdesk("compare", *(each["run"] for each in batch), "--json").json
    assert [each["score"] for each in compared["runs"]] == [each["web"]["pass_at_2"] for each in batch]
    # Two projects are too few to tell.
    assert (compared["difference"], compared["decided"]) == (33.33, False)
    assert [each["question"] for each in compared["pairs"][0]["better"]] == ["words/task-3", "words/task-4"]
    (board,) = zxdesk("leaderboard", "--json").json["groups"]
    assert [(each["model"], each["score"]) for each in board["entries"]] == [
        ("model-b", 100),
        ("model-a", 66.67),
    ]


def test_a_bundle_carries_the_project_and_audits_clean(server, words, tmp_path, monkeypatch):
    server.script = worker((2, 1), (3, 1), (3, 2))
    run = zxdesk("project", "run", words, *model_on(server), "--json").json
    bundle = tmp_path / "run.zxdesk"
    assert zxdesk("export", "last", "--format", "bundle", "--output", bundle).status == 0
    monkeypatch.setenv("ZXDESK_HOME", str(tmp_path / "elsewhere"))
    assert (zxdesk("import", bundle).status, zxdesk("audit", "last").status) == (0, 0)
    assert zxdesk("regrade", "last").status == 0
    assert zxdesk("show", "last", "--json").json["web"] == run["web"]
    # A stranger's code becomes a starting state only when it is asked for.
    assert "will not be scored" in zxdesk("project", "run", words, *model_on(server), "--tasks", "2").err


def test_a_range_says_where_it_starts(server, words):
    unsaved = zxdesk("project", "run", words, *model_on(server), "--tasks", "3-", "--json")
    assert "will not be scored" in unsaved.err
    assert (unsaved.json["web"]["scored"], unsaved.json["web"]["pass_at_2"]) == (False, None)
    start = zxdesk("project", "run", words, *model_on(server), "--tasks", "1-2", "--json").json
    rest = zxdesk("project", "run", words, *model_on(server), "--tasks", "3")
    assert f"task 2 left in run {start['run']}" in rest.err
    assert "1 of 1 tasks" in rest.out
    assert "Only tasks 3–3 were asked" in rest.out


def test_preflight_says_why_before_a_token_is_spent(server, tester, words):
    tester.obstacles["words"] = BROKEN()
    ran = zxdesk("project", "run", words, *model_on(server))
    assert (ran.status, server.chats) == (1, [])
    assert "words can't be run. Its dependencies don't install." in ran.err
    assert "Mend package.json." in ran.err
    write_project(words.with_name("more"), 1)
    rest = zxdesk("project", "run", words.parents[1], *model_on(server), "--skip-unrunnable", "--json")
    assert (rest.status, list(rest.json["web"]["projects"])) == (0, ["more"])


def test_a_models_code_needs_consent_to_leave_the_sandbox(server, tester, words):
    tester.has_docker = False
    refused = zxdesk("project", "run", words, *model_on(server))
    assert (refused.status, server.chats, tester.judged) == (1, [], [])
    assert "--allow-host" in refused.err
    assert zxdesk("project", "run", words, "--baseline", "reference").status == 0
    allowed = zxdesk("project", "run", words, *model_on(server), "--allow-host")
    assert (allowed.status, "outside a sandbox" in allowed.out) == (0, True)
    # Consent is not handed on: not to the same run again, nor to a baseline on top of that model's code.
    assert zxdesk("run", "--again", "last").status == 1
    assert zxdesk("project", "run", words, "--baseline", "wrong", "--tasks", "2-").status == 1


def test_a_run_that_lost_docker_goes_on_only_with_consent(server, tester, words):
    tester.before_judging = lambda number: setattr(tester, "has_docker", False)
    assert zxdesk("project", "run", words, *model_on(server)).status == 1
    refused = zxdesk("resume", "last")
    assert (refused.status, len(tester.judged), "--allow-host" in refused.err) == (1, 1, True)
    allowed = zxdesk("resume", "last", "--allow-host")
    assert (allowed.status, len(server.chats), "outside a sandbox" in allowed.out) == (0, 4, True)
    assert zxdesk("audit", "last").status == 0


def test_bundled_projects_go_by_name_and_are_not_in_the_bank(tester):
    listed = zxdesk("bank", "list", "--questions", "tutorial", "--json").json["instances"]
    assert [(each["id"], each["kind"]) for each in listed] == [
        (f"tutorial/task-{n}", "web") for n in (1, 2, 3)
    ]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--tasks", "x"), "not a range of tasks"),
        (("--tasks", "0-2"), "not a range of tasks"),
        (("--tasks", "3-2"), "comes after the last"),
        (("--tasks", "9-"), "has no task 9"),
        (("--attempts", "0"), "from 1 to 5"),
        (("--state", "src"), "starts after task 1"),
        (("--tasks", "2-", "--state", "nowhere"), "nowhere"),
        (("--agent", "not an address"), "is not a server address"),
        (("--preset", "quick"), "--preset"),
    ],
)
def test_bad_options_are_refused(words, options, said):
    ran = zxdesk("project", "run", words, "--baseline", "empty", *options)
    assert (ran.status, said in ran.err) == (2, True)


def test_what_is_no_project_is_refused(tmp_path):
    sums = write_sums(tmp_path / "sums.jsonl", 1, ("a",))
    assert "There is no web project at" in zxdesk("project", "run", sums, "--baseline", "empty").err
    assert "is for web projects" in zxdesk("run", "--questions", sums, "--baseline", "empty", "--go-on").err


def test_bank_check_sends_a_project_to_its_own_check(words):
    ran = zxdesk("bank", "check", words)
    assert (ran.status, "zxdesk project check" in ran.err) == (2, True)


def test_one_unreadable_project_does_not_hold_up_a_checkout(words):
    write_project(words.with_name("torn"), extra={"tasks.jsonl": "{"})
    write_project(words.with_name("sound"), extra={"package.json": '{"eval": {"stable": true}}'})
    ran = zxdesk("project", "run", words.parents[1], "--baseline", "empty", "--json")
    assert list(ran.json["web"]["projects"]) == ["sound", "words"]
    assert "doesn't call them stable: words." in ran.err
    assert "The project torn is left out." in ran.err
