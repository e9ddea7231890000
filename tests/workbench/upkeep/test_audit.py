"""Audits of untouched runs, and of runs that someone has been at."""

import random
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.support import ROOT
from tests.support.commands import zxdesk
from tests.support.rig import sql
from tests.support.small_world import write_world
from tests.support.stored_runs import MODELS, paper_of, store_batch
from tests.support.tampering import at, contents, tamper
from zxdesk.core.errors import Stopped
from zxdesk.kinds.registry import KINDS
from zxdesk.kinds.text.kind import TextKind
from zxdesk.workbench.audit.auditing import audit_runs

RESUM_STEPS = "UPDATE step SET sha256 = checksum(type, body)"
RESUM_VERDICTS = "UPDATE verdict SET sha256 = checksum(effort, body)"
REWORD = f"UPDATE step SET body = replace(body, 'The answer', 'My answer') WHERE {at('right')}"
CORRECT = f"UPDATE step SET body = replace(body, 'is 41', 'is 42') WHERE {at('wrong')}"
RAISE = f"UPDATE verdict SET body = json_set(body, '$.score', 100) WHERE {at('wrong')}"
STALE = "UPDATE run SET summary = json_set(summary, '$.total.score', 99)"


def found(home, run):
    (audit,) = audit_runs(home, [run])
    return {(each.id, each.place, each.message.code.removeprefix("audit.")) for each in audit.differences}


def test_rulings_decisions_retries_chains_and_reused_answers_audit_clean(home, mixed):
    before = contents(home)
    ran = zxdesk("audit", "--all", "--json")
    assert (ran.status, contents(home)) == (0, before)
    for audit in ran.json:
        shown = zxdesk("show", audit["run"], "--json").json
        assert (audit["differences"], audit["notes"], audit["score"]) == ([], [], shown["score"])
        assert (audit["verdicts_recomputed"], shown["retried"], shown["review"]["decided"]) == (11, 4, 1)
    assert "can't see a forgery" in zxdesk("audit", "last").out


def test_other_kinds_audit_clean_in_another_language(home, tmp_path, monkeypatch):
    store_batch(home, MODELS[:1], paper_of(questions=3))
    for name in ("reference", "wrong"):
        zxdesk("run", "--baseline", name, "--questions", write_world(tmp_path / name))
    monkeypatch.setenv("ZXDESK_LANG", "zh_CN")
    audits = zxdesk("audit", "--all", "--json").json
    assert [(each["differences"], each["notes"]) for each in audits] == [([], [])] * 3
    assert all(each["verdicts_recomputed"] for each in audits)


# Each is the statements, and then all that is to be named, apart from the figures that follow from it.
EDITS = {
    "a reply": ([REWORD], {("right", "reply", "altered")}),
    "a reply's wording and checksum": ([REWORD, RESUM_STEPS], {("right", "reply", "rewritten")}),
    "a reply's answer and checksum": (
        [CORRECT, RESUM_STEPS],
        {("wrong", "reply", "rewritten"), ("wrong", "verdict", "other_verdict")},
    ),
    "a verdict": ([RAISE], {("wrong", "verdict", "altered"), ("wrong", "verdict", "other_verdict")}),
    "a verdict, its checksum and the summary": (
        [RAISE, RESUM_VERDICTS, STALE],
        {("wrong", "verdict", "rewritten"), ("wrong", "verdict", "other_verdict")},
    ),
    "a failure passed off as a fault": (
        [
            "UPDATE verdict SET body = json_set(body, '$.score', null, '$.outcome', 'environment_error') "
            f"WHERE {at('wrong')}",
            RESUM_VERDICTS,
        ],
        {("wrong", "verdict", "rewritten"), ("wrong", "verdict", "other_verdict")},
    ),
    "a verdict passed off as an older grader's": (
        [RAISE, RESUM_VERDICTS, f"UPDATE verdict SET grader_version = 0 WHERE {at('wrong')}"],
        {("wrong", "verdict", "rewritten"), ("wrong", "verdict", "mixed_versions")},
    ),
    "tokens": (
        [f"UPDATE verdict SET effort = json_set(effort, '$[0][1]', 1) WHERE {at('right')}", RESUM_VERDICTS],
        {("right", "verdict", "rewritten"), ("right", "verdict", "other_effort")},
    ),
    "a decision": (
        [
            "UPDATE review SET body = json_set(body, '$.score', 100) WHERE type = 'decision'",
            "UPDATE review SET sha256 = checksum(type, body)",
        ],
        {("decided", "decision", "rewritten"), ("decided", "verdict", "other_verdict")},
    ),
    "deleted rulings": (
        [f"DELETE FROM review WHERE {at('judged')}"],
        {
            ("judged", "judgement", "deleted"),
            ("judged", "verdict", "other_verdict"),
        },
    ),
    "a deleted verdict": ([f"DELETE FROM verdict WHERE {at('wrong')}"], {("wrong", "verdict", "deleted")}),
    "a deleted reply": (
        [f"DELETE FROM step WHERE {at('right')}"],
        {
            ("right", "reply", "deleted"),
            ("right", "verdict", "other_effort"),
            ("right", "verdict", "ungradable"),
        },
    ),
    "a deleted retry": (
        [
            f"DELETE FROM {table} WHERE {at('retried')} AND number = 2"
            for table in ("step", "verdict", "attempt")
        ],
        {("retried", place, "deleted") for place in ("attempt", "reply", "verdict")},
    ),
    "a deleted retry and its lines of the journal": (
        [
            f"DELETE FROM {table} WHERE {at('retried')} AND number = 2"
            for table in ("step", "verdict", "attempt", "journal")
        ],
        {(None, "journal", "broken_seal")},
    ),
    "an added verdict": (
        [
            "INSERT INTO verdict SELECT null, run, position, repeat, number, grader_version, effort, "
            f"sha256, body FROM verdict WHERE {at('right')}"
        ],
        {("right", "verdict", "added")},
    ),
    "a spliced chain": (
        [f"UPDATE attempt SET follows = 2 WHERE {at('part2')} AND number = 1"],
        {("part2", "attempt", "changed")},
    ),
    "bytes for a reply": (
        [f"UPDATE step SET body = CAST(x'ff00fe' AS TEXT) WHERE {at('right')}"],
        {("right", "reply", "altered"), ("right", "reply", "unparsable")},
    ),
    "an answer key": (
        ["UPDATE instance SET body = replace(body, '42', '41') WHERE body ->> 'id' = 'wrong'"],
        {
            ("wrong", "question", "task_altered"),
            ("wrong", "verdict", "other_verdict"),
            (None, "paper", "altered"),
        },
    ),
    "the model's name": (
        ["UPDATE run SET plan = json_set(plan, '$.label', 'best')"],
        {(None, "run", "changed")},
    ),
}


@pytest.mark.parametrize("edit", EDITS)
def test_what_was_changed_is_named_and_nothing_else(home, mixed, edit):
    statements, expected = EDITS[edit]
    tamper(home, *statements)
    differences = found(home, mixed.run)
    if edit == "an answer key":
        # The digits may be in its fingerprints too.
        differences.discard((None, "paper", "paper_altered"))
    assert {each for each in differences if each[1] != "summary"} == expected


def test_no_garbled_cell_or_missing_table_goes_unnamed(home, mixed):
    zxdesk("delete", mixed.reused, "--yes")
    chance, original = random.Random(3), (home / "zxdesk.db").read_bytes()
    edits = [f"DROP TABLE {table}" for table in ("journal", "step", "instance")]
    edits += ["DELETE FROM paper", "DELETE FROM instance WHERE position = 7"]
    for table in ("paper", "instance", "run", "attempt", "step", "verdict", "review", "journal"):
        for _cid, name, *_rest in sql(home, f"PRAGMA table_info({table})"):
            if name not in ("id", "sequence", "batch", "name"):
                value = chance.choice(["'[1]'", "x'80'", "-7", "'{\"a\": 1}'"])
                edits.append(f"UPDATE OR IGNORE {table} SET {name} = {value}")
    for edit in edits:
        (home / "zxdesk.db").write_bytes(original)
        tamper(home, edit)
        (audit,) = audit_runs(home, None)
        assert audit.as_json["differences"] and all(each.where for each in audit.differences), edit


def test_the_command_lists_question_and_place_and_writes_nothing(home, mixed):
    tamper(home, CORRECT, RESUM_STEPS)
    before = contents(home)
    ran = zxdesk("audit", mixed.run, "--repair")
    assert (ran.status, contents(home)) == (1, before)
    assert "wrong · Verdict: Stored: score 0. The evidence gives: score 100." in ran.out
    assert "removed the database's guards" in ran.out and "was not repaired" in ran.out


@pytest.mark.parametrize("edit", [STALE, "UPDATE run SET summary = '{'"])
def test_a_stale_summary_is_mended_after_a_backup(home, mixed, edit):
    sound = sql(home, "SELECT summary FROM run")
    sql(home, edit)
    stale = sql(home, "SELECT summary FROM run")
    assert {place for _id, place, _code in found(home, mixed.run)} == {"summary"}
    assert zxdesk("runs").status == 0
    first, _second = zxdesk("audit", "--all", "--repair", "--json").json
    with closing(sqlite3.connect(first["backup"])) as backup:
        assert backup.execute("SELECT summary FROM run").fetchall() == stale
    assert sql(home, "SELECT summary FROM run") == sound


def test_a_figure_taken_out_of_summaries_is_named_and_one_backup_serves_all_repairs(home, mixed):
    tamper(home, "UPDATE run SET summary = json_remove(summary, '$.oversight')")
    first, second = zxdesk("audit", "--all", "--repair", "--json").json
    assert "oversight.decided is stored as 0" in str(first["differences"])
    assert [str(each) for each in home.glob("backups/*")] == [first["backup"]] == [second["backup"]]
    assert zxdesk("audit", "--all").status == 0


def test_resuming_does_not_vouch_for_a_changed_plan(home, mixed, model):
    sql(home, "UPDATE run SET plan = json_set(plan, '$.target.urls[0]', ?)", model.url)
    zxdesk("resume", mixed.run)
    assert model.chats and found(home, mixed.run) == {(None, "run", "changed")}


def test_an_older_grader_s_verdicts_are_no_tampering_but_are_still_guarded(home, mixed, monkeypatch):
    monkeypatch.setattr(TextKind, "version", KINDS["text"].version + 1)
    ran = zxdesk("audit", mixed.run, "--json")
    assert (ran.status, [note["code"] for note in ran.json["notes"]]) == (0, ["audit.other_grader"])
    tamper(home, RAISE, RESUM_VERDICTS)
    assert ("wrong", "verdict", "rewritten") in found(home, mixed.run)


def load(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "zxdesk.db")) as db:
        db.execute("PRAGMA synchronous = off")
        db.executescript((ROOT / "tests" / "store" / f"format-{version}.sql").read_text("utf-8"))


def test_a_saved_journal_regrade_and_import_still_add_up(home):
    load(home, 3)
    assert {each.place for audit in audit_runs(home, None) for each in audit.differences} <= {"summary"}
    listed = zxdesk("runs", "--json").json
    assert [(each["regraded"], each["imported"]) for each in listed] == [(0, False), (1, False), (0, True)]
    assert "Earlier verdicts" in zxdesk("show", listed[1]["run"], "--id", "q1").out


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_format_is_audited_as_it_is_and_again_once_it_is_migrated(home, version):
    load(home, version)
    before, old = contents(home), list(audit_runs(home, None))
    assert contents(home) == before
    zxdesk("runs")
    for earlier, later in zip(old, audit_runs(home, None), strict=True):
        assert {each.place for each in (*earlier.differences, *later.differences)} <= {"summary"}
        codes = [{note.code for note in each.notes} for each in (earlier, later)]
        assert (codes[0] - codes[1], earlier.fingerprint) == ({"audit.no_journal"}, later.fingerprint)


def test_the_log_that_a_crash_left_is_read_and_not_folded_in(home, mixed, tmp_path):
    with closing(sqlite3.connect(home / "zxdesk.db")) as db:
        db.execute(STALE)
        db.commit()
        crashed = shutil.copytree(home, tmp_path / "crashed #%", ignore=lambda *_: ["zxdesk.db-shm"])
    before = contents(crashed)
    assert found(crashed, mixed.run) == {(None, "summary", "other_figure")}
    assert contents(crashed).items() >= before.items()


def test_an_audit_makes_no_data_folder(home):
    assert (zxdesk("audit", "last").status, home.exists()) == (2, False)


def test_an_audit_can_be_stopped_within_a_run(home, mixed):
    (cancelled := threading.Event()).set()
    with pytest.raises(Stopped):
        next(audit_runs(home, None, cancelled))
