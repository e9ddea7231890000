"""The commands that make and manage runs."""

import json

import pytest

from tests.support.commands import zxdesk
from tests.support.public_data import public_file
from tests.support.questions import write_jsonl, write_sums
from tests.support.rig import errs_on_thirds, model_on, sql


@pytest.fixture
def sums(tmp_path):
    return write_sums(tmp_path / "sums.jsonl", 6, ("a", "b"))


@pytest.fixture
def run(server, sums):
    server.script = errs_on_thirds
    return lambda *options: zxdesk("run", *model_on(server), "--questions", sums, "--json", *options)


def test_run_show_resume_and_retry_print_the_documented_fields(run, server):
    ran = run()
    document, wrong = ran.json, ran.results["q3"]
    assert (ran.status, document["model"], document["scoring_complete"]) == (0, "model-a", True)
    assert document["interval"][0] < document["score"] == 66.67 < document["interval"][1]
    assert document["dimensions"]["a"]["score"] == 66.67
    expected = {
        "question": "q3",
        "dimension": "a",
        "outcome": "graded",
        "stop_reason": "complete",
        "score": 0,
    }
    assert wrong.items() >= (expected | {"content_correct": False}).items()
    assert "103" in wrong["reason"]
    for command in ("show", "resume", "retry"):
        again = zxdesk(command, document["run"], "--json")
        assert (again.status, again.json) == (0, document)
    assert len(server.chats) == 6


def test_unknown_usage_is_null(run, server):
    def without_usage(wire):
        wire.delta("stop", content="101")
        wire.send("data: [DONE]\n\n")

    server.script = without_usage
    assert run().json["tokens"]["spent"] == {"prompt": None, "completion": None, "replies_without_usage": 6}


def test_the_comparability_key_follows_the_paper_and_budgets_but_not_sampling(run):
    def key(*options):
        return run(*options).json["comparability_key"]

    others = [key("--limit", 3), key("--max-tokens", 99), key("--repeats", 2), key("--time-limit", 99)]
    assert key() == key("--temperature", 1, "--concurrency", 2, "--seed", 5) not in others
    assert len(set(others)) == 4


# Wrong answers may earn some of a question's checkpoints, but never enough to pass it.
@pytest.mark.parametrize(
    ("name", "least", "most"), [("reference", 100, 100), ("wrong", 0, 59), ("empty", 0, 0)]
)
def test_baselines_go_through_the_bank(name, least, most, docker_host):
    ran = zxdesk("run", "--baseline", name, "--preset", "quick", "--json")
    assert (ran.status, ran.json["baseline"]) == (0, True)
    assert [each["id"] for each in ran.json["results"] if not least <= each["score"] <= most] == []
    assert ({each["stop_reason"] for each in ran.json["results"]} == {"empty"}) == (name == "empty")


def test_a_missing_saved_answer_is_not_a_wrong_one_and_can_be_added(sums, tmp_path):
    rows = [{"id": "q1", "reply": "101"}, {"id": "q2", "reply": "7"}]
    answers = write_jsonl(tmp_path / "answers.jsonl", rows)
    ran = zxdesk("run", "--answers", answers, "--questions", sums, "--id", "q1", "q2", "q3", "--json")
    assert (ran.status, ran.json["score"], ran.results["q3"]["outcome"]) == (1, 50, "environment_error")
    write_jsonl(answers, [*rows, {"id": "q3", "reply": "103"}])
    assert zxdesk("retry", "last", "--json").json["outcomes"]["graded"] == 3


def test_gsm8k_as_published_is_graded_as_its_authors_did(tmp_path):
    questions, solutions = (
        public_file("gsm8k", "test.jsonl"),
        public_file("gsm8k", "example_model_solutions.jsonl"),
    )
    # The graders' own tests take all of them.
    rows = [json.loads(line) for line in solutions.read_text("utf-8").splitlines()[:200]]
    first = tmp_path / "test.jsonl"
    first.write_bytes(b"\n".join(questions.read_bytes().splitlines()[:200]))
    saved = [{"prompt": row["question"], "response": row["175b_verification"]["solution"]} for row in rows]
    ran = zxdesk("run", "--questions", first, "--answers", write_jsonl(tmp_path / "a.jsonl", saved), "--json")
    pairs = zip(ran.json["results"], rows, strict=True)
    agreed = [result["content_correct"] == row["175b_verification"]["is_correct"] for result, row in pairs]
    assert (ran.status, agreed) == (0, [True] * 200)


def test_a_run_is_unaffected_by_later_edits_of_its_file(run, sums):
    run()
    write_jsonl(sums, [{"id": "q1", "question": "What is 5 + 5?", "answer": "eleven"}])
    ran = zxdesk("retry", "last", "--id", "q1", "--json")
    assert (ran.json["score"], ran.results["q1"]["attempts"]) == (66.67, 2)


def test_a_retried_run_says_so_wherever_its_score_is(run):
    run()
    assert "asked again" in zxdesk("retry", "last", "--id", "q3").out
    assert "asked again" in zxdesk("show", "last").out
    assert "retried" in zxdesk("runs").out


def test_a_failed_retry_of_a_graded_answer_is_told(run, server):
    run()
    server.script = lambda wire: wire.json({"error": "prompt is too long"}, 400)
    ran = zxdesk("retry", "last", "--id", "q1", "--json")
    assert (ran.status, ran.results["q1"]["score"]) == (1, 100)
    assert "q1 could not be asked again" in ran.err


def test_again_repeats_a_run_with_the_changes_given(run, server):
    first = run("--limit", 3, "--seed", 4, "--system", "Be brief.").json
    second = zxdesk("run", "--again", "last", "--max-tokens", 50, "--json").json
    assert second["run"] != first["run"]
    assert (second["paper"], second["settings"]) == (first["paper"], first["settings"] | {"max_tokens": 50})
    assert server.chats[-1].body["messages"][0] == {"role": "system", "content": "Be brief."}


def test_runs_are_listed_searched_renamed_and_deleted(run, home):
    first, second = run("--name", "first try").json["run"], run().json["run"]
    assert [each["run"] for each in zxdesk("runs", "--json").json] == [second, first]
    assert zxdesk("rename", "last", " 第二\n次 ", "--json").json == {"run": second, "name": "第二 次"}
    assert [each["run"] for each in zxdesk("runs", "TRY first", "--json").json] == [first]
    assert zxdesk("delete", first).status == 2
    assert zxdesk("delete", first, "--yes", "--json").json == {"deleted": [first]}
    assert zxdesk("show", second, "--json").json["score"] == 66.67
    zxdesk("delete", "last", "--yes")
    tables = ("run", "paper", "instance", "attempt", "step", "verdict")
    assert [sql(home, f"SELECT * FROM {table}") for table in tables] == [[]] * 6


def test_export_as_json_holds_the_result_and_all_its_evidence(run, tmp_path):
    first, second, path = run().json, run().json, tmp_path / "out.json"
    assert zxdesk("export", first["run"], "--output", path).status == 0
    exported = json.loads(path.read_text("utf-8"))
    assert exported.items() >= {name: value for name, value in first.items() if name != "results"}.items()
    (turn,) = exported["results"][0]["evidence"][0]["turns"]
    assert (turn["final"], turn["request"]["body"]["model"]) == ("The answer is 101.", "model-a")
    zxdesk("export", first["run"], "last", "--format", "json", "--output", path)
    assert [each["run"] for each in json.loads(path.read_text("utf-8"))] == [first["run"], second["run"]]


def test_a_model_s_text_cannot_drive_the_terminal(run, server):
    server.script = lambda wire: wire.reply("\x1b[2Jwiped \ud800 101")
    run()
    shown = zxdesk("show", "last", "--id", "q1").out
    assert "wiped" in shown
    assert "\x1b" not in shown


def test_bank_list_prints_the_documented_fields():
    (listed,) = zxdesk("bank", "list", "--id", "studio-lease-october-payment", "--json").json["instances"]
    fields = ("id", "question", "family", "dimension", "kind", "difficulty", "locale", "prompt")
    assert all(listed[field] for field in fields)
