"""Regrading after the questions or the graders have changed."""

import shlex
import threading
from contextlib import closing

import pytest

from tests.support.commands import zxdesk
from tests.support.judges import is_example, is_for_judge
from tests.support.packs import question, write_family
from tests.support.questions import write_sums
from tests.support.rig import model_on, sql
from tests.support.scripted_server import adds_up
from tests.support.small_world import write_world
from tests.support.tampering import at, contents, tamper
from zxdesk.core.attempt import Trial
from zxdesk.core.errors import EnvironmentFault
from zxdesk.kinds.registry import KINDS
from zxdesk.kinds.text.kind import TextKind
from zxdesk.kinds.world import kind as world_kind
from zxdesk.kinds.world.kind import WorldKind
from zxdesk.workbench.regrade.regrading import Terms
from zxdesk.workbench.workbench import Workbench

KEY_41 = {"grader": {"type": "math", "answer": "41"}}


def regrade(run, *options):
    ran = zxdesk("regrade", run, *options, "--json")
    assert ran.status == 0, ran.err
    return ran.json


def moves(document):
    return {each["id"]: (each["before"]["score"], each["after"]["score"]) for each in document["changes"]}


def assert_audits_clean():
    ran = zxdesk("audit", "--all", "--json")
    assert [each["differences"] for each in ran.json if each["differences"]] == []


def test_with_nothing_changed_nothing_is_written(home, mixed):
    before = contents(home)
    assert regrade(mixed.run, "--yes")["changed"] is False
    assert contents(home) == before


def test_a_new_answer_key_is_shown_first_and_the_old_verdict_stays(home, mixed, edited, model):
    pack, before = (
        edited(wrong=KEY_41, retried=KEY_41, spoiled=KEY_41, right={"difficulty": "hard"}),
        contents(home),
    )
    preview = regrade(mixed.run, "--questions", pack)
    assert (moves(preview), preview["applied"]) == ({"wrong": (0, 100), "retried": (100, 0)}, False)
    assert contents(home) == before

    assert regrade(mixed.run, "--questions", pack, "--yes")["applied"]
    shown = zxdesk("show", mixed.run, "--id", "wrong", "--json").json
    (earlier,) = shown["results"][0]["evidence"][0]["earlier_verdicts"]
    assert (shown["score"], shown["regraded"], earlier["verdict"]["score"]) == (
        preview["after"]["score"],
        1,
        0,
    )
    assert "-- Earlier verdicts --" in zxdesk("show", mixed.run, "--id", "wrong").out
    assert zxdesk("show", mixed.reused, "--json").json["score"] == preview["before"]["score"]
    judge = ("--judge-url", model.url, "--judge-model", "model-b")
    fresh = zxdesk("run", "--questions", pack, *model_on(model), *judge, "--json").json
    assert fresh["comparability_key"] == shown["comparability_key"] != preview["before"]["comparability_key"]
    assert regrade(mixed.run)["changed"] is False
    assert_audits_clean()


def test_a_changed_prompt_or_earlier_part_means_asking_again(mixed, edited):
    pack = edited(wrong=KEY_41 | {"prompt": "What is 40 + 1?"}, part1={"name": "other"}, right=None)
    found = regrade(mixed.run, "--questions", pack, "--yes")
    assert (found["ask_again"], found["withdrawn"]) == (["wrong", "part1", "part2"], ["right"])
    assert found["changed"] is False
    assert "must be asked again" in zxdesk("regrade", mixed.run, "--questions", pack).out


def test_the_command_that_it_names_asks_only_those_again(tmp_path, model):
    pack = write_family(tmp_path / "pack", "f", [question("wrong"), question("reworded")])
    run = zxdesk("run", "--questions", pack, *model_on(model), "--json").json["run"]
    write_family(pack.parent, "f", [question("wrong", **KEY_41), question("reworded", prompt="6 × 7?")])
    command = zxdesk("regrade", run, "--yes").out.rpartition("zxdesk ")[2].split()
    del model.chats[:]
    assert zxdesk(*command, "--json").json["score"] == 100
    assert {each.prompt for each in model.chats if "(" in each.prompt or "×" in each.prompt} == {"6 × 7?"}
    assert_audits_clean()


def test_a_ruling_on_other_criteria_lapses_and_a_person_s_decision_stands(home, mixed, edited, model):
    other = {"criteria": [{"text": "Says that the money went back to the card"}]}
    found = regrade(mixed.run, "--questions", edited(judged=other, decided=other), "--yes")
    assert moves(found) == {"judged": (100, None)}
    assert "lapsed with a regrade" in zxdesk("show", mixed.run, "--id", "judged").out
    for decision in (["--pass", "--reason", "yes"], ["--undo"]):
        undone = zxdesk("review", mixed.run, "--id", "judged", *decision, "--json")
    assert undone.results["judged"]["outcome"] == "needs_review"
    assert_audits_clean()
    judged = zxdesk("judge", mixed.run, "--judge-url", model.url, "--judge-model", "model-b", "--json")
    assert [judged.results[name]["score"] for name in ("judged", "decided")] == [100, 70]
    assert all(is_for_judge(each) for each in model.chats) and not all(map(is_example, model.chats))
    assert_audits_clean()


def test_a_run_does_not_go_on_under_another_grader_until_it_is_regraded(home, tmp_path, model, monkeypatch):
    pack = write_family(tmp_path / "pack", "f", [question("right"), question("spoiled")])
    old = zxdesk("run", "--questions", pack, *model_on(model), "--json").json
    monkeypatch.setattr(TextKind, "version", version := KINDS["text"].version + 1)
    model.script = lambda wire: wire.reply("42")
    for command in (["resume"], ["retry", "--id", "right"]):
        assert zxdesk(*command, "last", "--json").json["error"]["code"] == "regrade.grader_changed"
    assert regrade("last", "--yes")["after"]["grader_versions"] == {"text": version}
    resumed = zxdesk("resume", "last", "--json").json
    assert resumed["scoring_complete"] and resumed["comparability_key"] != old["comparability_key"]
    assert zxdesk("audit", "last", "--json").json["notes"] == []
    assert_audits_clean()


def test_a_grader_that_changed_under_the_same_version_is_caught_and_caught_up_with(mixed, monkeypatch):
    grade = TextKind.grade
    monkeypatch.setattr(TextKind, "grade", lambda *given: grade(*given).but(score=50))
    assert zxdesk("audit", mixed.reused).status == 1
    for run in (mixed.run, mixed.reused):
        assert moves(regrade(run, "--yes")) == {"right": (100, 50), "wrong": (0, 50), "retried": (100, 50)}
    assert_audits_clean()


def test_an_answer_that_today_s_world_would_not_have_led_to_is_asked_again(tmp_path, monkeypatch):
    zxdesk("run", "--baseline", "reference", "--questions", write_world(tmp_path / "world"))
    zxdesk("retry", "last", "--id", "note")
    observation = world_kind._observation
    monkeypatch.setattr(WorldKind, "version", 2)
    monkeypatch.setattr(
        world_kind,
        "_observation",
        lambda *given: (seen := observation(*given)) | {"user": seen["user"] and "Hm?"},
    )
    assert moves(regrade("last", "--yes")) == {"note": (100, None)}
    assert_audits_clean()
    assert zxdesk("resume", "last", "--json").json["score"] == 100
    assert_audits_clean()


def test_replies_are_executed_again_only_for_new_tests(home, tmp_path, model, docker_host, monkeypatch):
    def write(factor, *inputs):
        fields = {"kind": "code", "language": "python", "grader": None, "prompt": "Make it double."}
        files, edits = (
            {"twice.py": "def twice(n):\n    return n\n"},
            [{"old": "return n", "new": f"return n * {factor}"}],
        )
        cases = [{"name": f"of {n}", "call": f"twice({n})", "expect": factor * n} for n in inputs]
        return write_family(
            tmp_path / "pack", "f", [question("q", **fields, files=files, tests=cases, reference=edits)]
        )

    model.script = lambda wire: wire.reply("```python\ndef twice(n):\n    return n * n\n```")
    pack = write(3, 0, 2)
    ran = zxdesk("run", "--questions", pack, *model_on(model), "--sandbox", "docker", "--json")
    assert ran.json["score"] == 0
    asked = len(model.chats)
    with monkeypatch.context() as patch:
        patch.setenv("DOCKER_HOST", f"unix://{tmp_path / 'no-docker.sock'}")
        write(2, 0, 2)
        offline = regrade("last", "--yes")
        assert (moves(offline), offline["executed_again"]) == ({"q": (0, 100)}, 0)
        write(2, 0, 2, 3)
        before, refused = contents(home), zxdesk("regrade", "last", "--yes", "--json")
        assert (refused.json["error"]["code"], contents(home)) == ("regrade.cannot_execute", before)
    executed = regrade("last", "--yes")
    assert (executed["executed_again"], len(model.chats)) == (1, asked) and executed["after"]["score"] < 60
    (evidence,) = zxdesk("show", "last", "--id", "q", "--json").results["q"]["evidence"]
    assert [each["verdict"]["score"] for each in evidence["earlier_verdicts"]] == [0, 100]
    assert_audits_clean()


def test_a_new_inspection_looks_at_what_the_saved_commands_left(tmp_path, docker_host):
    def write(*commands):
        checks = [{"name": "same", "run": "cmp token copy"}, {"name": "more", "run": "test -e more"}]
        task = {"expect": {"inspect": checks[: len(commands)]}, "reference": {"commands": commands}}
        return write_family(tmp_path, "f", [question("q", kind="shell", grader=None, max_turns=5, **task)])

    # Run again, this would print something that the model never saw.
    first = "xxd -l8 -p /dev/urandom | tee token copy"
    zxdesk("run", "--baseline", "reference", "--questions", write(first))
    assert_audits_clean()
    write(first, "touch more")
    found = regrade("last", "--yes")
    assert (moves(found), found["executed_again"]) == ({"q": (100, 20)}, 1)
    assert_audits_clean()


def test_an_exam_s_later_part_follows_a_new_key_but_not_a_new_earlier_prompt(tmp_path):
    def write(prompt, answer):
        def part(name, prompt, answer):
            items = [{"name": "x", "question": "What is it?", "grader": {"type": "math", "answer": answer}}]
            return question(name, kind="progressive", grader=None, chain="exam", prompt=prompt, items=items)

        return write_family(tmp_path, "f", [part("one", prompt, "1"), part("two", "Go on.", answer)])

    zxdesk("run", "--baseline", "reference", "--questions", write("Begin.", "2"))
    assert_audits_clean()
    write("Start.", "3")
    assert (moves(found := regrade("last")), found["ask_again"]) == ({}, ["one", "two"])
    write("Begin.", "3")
    assert moves(regrade("last", "--yes")) == {"two": (100, 0)}
    assert_audits_clean()


def test_a_file_that_is_gone_is_no_silent_reason_to_change_nothing(mixed, tmp_path):
    ran = zxdesk("regrade", mixed.run, "--questions", tmp_path / "gone.jsonl")
    assert ran.status == 2 and "gone.jsonl" in ran.err and "--frozen" in ran.err
    assert regrade(mixed.run, "--frozen")["changed"] is False


def test_altered_evidence_gets_no_new_verdict(home, mixed):
    tamper(home, f"UPDATE step SET body = replace(body, 'is 41', 'is 42') WHERE {at('wrong')}")
    tamper(home, "UPDATE step SET sha256 = checksum(type, body)")
    assert zxdesk("regrade", mixed.run, "--yes", "--json").json["error"]["code"] == "audit.not_sound"


def test_a_preview_is_not_applied_to_a_run_that_has_moved_on(home, mixed, edited):
    with closing(Workbench(home)) as bench:
        terms = Terms((str(edited(wrong=KEY_41)),))
        proposal = bench.upkeep.propose_regrade(mixed.run, terms, lambda *_: None, threading.Event())
        bench.review.decide(mixed.run, Trial(1), 10, "Close.")
        with pytest.raises(EnvironmentFault, match="has changed since"):
            bench.upkeep.apply_regrade(proposal)
    assert not sql(home, "SELECT 1 FROM step WHERE type = 'regrading'")


def test_the_command_that_it_prints_asks_only_the_changed_question(server, tmp_path):
    server.script = adds_up
    zxdesk("run", "--questions", old := write_sums(tmp_path / "q.jsonl", 4), *model_on(server))
    (moved := tmp_path / "moved on").mkdir()
    (moved / "q.jsonl").write_text(old.read_text().replace("What is 2", "Now: What is 2"))
    old.unlink()
    server.chats.clear()
    command = zxdesk("regrade", "last", "--questions", moved / "q.jsonl").out.partition("run: zxdesk ")[2]
    assert (zxdesk(*shlex.split(command)).status, len(server.chats)) == (0, 1)
