import json
import re

import pytest

from tests.support.commands import zxdesk
from tests.support.packs import question, write_family
from tests.support.questions import write_sums
from tests.support.scripted_server import sum_asked_in
from zxdesk.catalog.packs import read_pack


def run(server, questions, *options):
    return zxdesk(
        "run", "--url", server.url, "--model", "model-a", "--questions", questions, "--json", *options
    )


def extend(*options):
    return zxdesk("run", "--extend", "last", "--json", *options)


@pytest.fixture
def sums(tmp_path):
    return write_sums(tmp_path / "sums.jsonl", 8)


def test_only_the_new_questions_are_asked_and_the_earlier_run_stays(server, sums):
    first = run(server, sums, "--limit", 3).json
    server.script = lambda wire: wire.reply("The answer is 0.")
    second = extend()
    assert (second.status, second.json["extends"], len(server.chats)) == (0, first["run"], 8)
    assert {name for name, each in second.results.items() if each["score"]} == {
        r["id"] for r in first["results"]
    }
    assert zxdesk("show", first["run"], "--json").json == first
    zxdesk("delete", first["run"], "--yes")
    shown = zxdesk("show", "last", "--id", first["results"][0]["id"]).out
    assert "The answer is 10" in shown
    assert f"3 instances come from run {first['run']}" in zxdesk("show", "last").out


def test_a_retried_answer_still_shows_as_retried(server, sums):
    name = run(server, sums, "--limit", 2).json["results"][0]["id"]
    zxdesk("retry", "last", "--id", name)
    assert extend().json["retried"] == 1


def test_an_environment_error_is_asked_again(server, sums):
    right = server.script
    server.script = lambda wire: wire.json({"error": {"message": "bad request"}}, 400)
    assert run(server, sums, "--limit", 1).json["outcomes"]["environment_error"] == 1
    server.script = right
    assert extend().json["score"] == 100


def test_a_changed_question_and_the_later_parts_of_its_chain_are_asked_again(server, tmp_path):
    def write(second):
        prompts = {"a": "What is 100 + 1?", "b": second, "c": "What is 100 + 3?"}
        parts = [question(name, prompt=prompt, chain="one") for name, prompt in prompts.items()]
        return write_family(tmp_path / "pack", "chain", parts)

    run(server, write("What is 100 + 2?"))
    write("What is 100 + 9?")
    extend()
    assert [sum_asked_in(chat.prompt) for chat in server.chats[3:]] == [109, 103]


@pytest.mark.parametrize("options", [("--temperature", 1), ("--repeats", 2), ("--again", "last")])
def test_other_settings_are_refused(server, sums, options):
    run(server, sums, "--limit", 1)
    assert (extend(*options).status, len(server.chats), len(zxdesk("runs", "--json").json)) == (2, 1, 1)


def test_a_fresh_paper_keeps_the_questions_that_a_limit_picked(server, tmp_path):
    for number in range(12):
        fields = question(f"q{number}", prompt=None, grader=None, generate="reasoning_math.capped_fares")
        write_family(tmp_path / "pack", f"f{number}", [fields])
    server.script = lambda wire: wire.reply("ANSWER: 1")
    first = run(server, tmp_path / "pack", "--limit", 4)
    second = extend("--seed", 7)
    assert set(second.results) == set(first.results)
    assert second.json["contamination"]["questions"] == 4
    zxdesk("export", "last", "--output", tmp_path / "report.html")
    assert re.search(r">Seed(<[^>]*>|\s)+7<", (tmp_path / "report.html").read_text("utf-8"))


@pytest.mark.parametrize(("known_seeds", "fresh", "suspect"), [((1,), 0, True), ((1, 7), 100, False)])
def test_a_fresh_paper_shows_up_a_model_that_knows_the_released_one(
    server, tmp_path, known_seeds, fresh, suspect
):
    for number in range(12):
        fields = question(f"q{number}", prompt=None, grader=None, generate="reasoning_math.capped_fares")
        write_family(tmp_path / "pack", f"f{number}", [fields])
    write_family(tmp_path / "pack", "written", [question("written")])
    tasks = [
        json.loads(each.task) for seed in known_seeds for each in read_pack(tmp_path / "pack", seed).instances
    ]
    known = {task["prompt"]: task["reference"] or "42" for task in tasks}
    server.script = lambda wire: wire.reply(known.get(wire.request.prompt, "ANSWER: 1"))
    first = run(server, tmp_path / "pack").json
    found = extend("--seed", 7).json["contamination"]
    assert (first["contamination"], len(server.chats)) == (None, 13 + 12)
    assert (found["released_run"], found["questions"], found["released"]) == (first["run"], 12, 100)
    assert (found["fresh"], found["suspect"]) == (fresh, suspect)
    assert found["interval"][0] <= found["drop"] <= found["interval"][1]
    zxdesk("export", "last", "--output", tmp_path / "report.html")
    assert ("may have trained" in (tmp_path / "report.html").read_text("utf-8")) is suspect
