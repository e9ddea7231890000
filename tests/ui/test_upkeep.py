"""Audit, regrade, import, backup and restore, by their buttons."""

import pytest
from PySide6.QtGui import QAction

from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from tests.support.rig import errs_on_thirds, model_on, sql
from tests.support.tampering import at, tamper


@pytest.fixture
def run(server, sums):
    server.script = errs_on_thirds
    return zxdesk("run", "--questions", sums, *model_on(server), "--json").json["run"]


def test_an_audit_names_what_differs_and_mends_only_a_summary(run, home, launch):
    sql(home, "UPDATE run SET summary = json_set(summary, '$.total.score', 99)")
    person = launch()
    person.sees("99.0")
    person.press("Audit…")
    person.sees("total.score is stored as 99")
    person.press("Repair the summary")
    person.sees("agrees with its evidence")
    person.press("Close")
    tamper(home, f"UPDATE step SET body = replace(body, 'is 7', 'is 103') WHERE {at('q3')}")
    person.press("Audit…")
    person.sees("q3 · Reply: It no longer matches its checksum.")
    assert "Repair the summary" not in person.text()
    person.press("Close")


def test_a_regrade_shows_its_changes_first_and_the_evidence_keeps_the_old_verdict(run, sums, person):
    rows = [{"id": "q3", "question": "What is 3 + 100?", "answer": 7, "dimension": "first"}]
    write_jsonl(sums, [*rows, {"id": "q4", "question": "Another?", "answer": 1, "dimension": "second"}])
    person.press("Open")
    for choice, score in (("Cancel", 75), ("Apply", 87.5)):
        person.press("Regrade…")
        person.sees("the total goes from 75.0 to 87.5")
        person.sees("must be asked again, because it would now see something else: q4")
        person.press(choice)
        person.wait_until(lambda: not person.session.jobs.under_way)
        assert zxdesk("show", run, "--json").json["score"] == score
    person.sees("the total before was 75.0")
    person.press("Answers")
    person.click_cell("q3")
    person.open_tab("Earlier verdicts")
    person.sees("The question's checks changed.")


def test_a_dropped_bundle_is_labelled_and_asks_before_it_goes_on(run, server, tmp_path, launch):
    zxdesk("export", run, "--output", bundle := tmp_path / "theirs.zxbundle")
    zxdesk("delete", run, "--yes")
    zxdesk("models", "add", *model_on(server))
    (tmp_path / "cut.zxbundle").write_bytes(bundle.read_bytes()[:-9])
    person, asked = launch(), len(server.chats)
    person.drop(tmp_path / "cut.zxbundle", bundle)
    person.sees("Nothing was imported")
    person.press("OK")
    person.sees("The bundle passed its audit.")
    person.press("Open")
    person.sees("Imported from a bundle")
    person.press("Answers")
    person.click_cell("q3")
    for choice, more in (("Cancel", 0), ("Use my models", 1)):
        person.page.controls.retry_one(person.page.states[0], person.page.grid.current.trial)
        person.press("Ask again")
        person.sees("Go on with your own models?")
        person.press(choice)
        person.wait_until(
            lambda: not (person.session.jobs.under_way or person.session.bench.control.active())
        )
        assert len(server.chats) == asked + more


def choose(person, text):
    (item,) = (each for each in person.window.findChildren(QAction) if each.text() == text)
    item.trigger()


def test_a_backup_is_made_and_restored_without_leaving_the_window(run, home, tmp_path, person):
    choose(person, "Back up…")
    person.pick_file(tmp_path / "mine")
    person.sees("The backup is saved.")
    person.press("OK")
    zxdesk("delete", run, "--yes")
    choose(person, "Restore…")
    person.pick_file(tmp_path / "mine.zxbackup")
    person.sees("holds 1 run")
    person.press("Restore")
    person.sees("What it replaced is kept in")
    person.press("OK")
    person.sees("75.0")
    assert len(list(home.glob("replaced-*/zxdesk.db"))) == 1 and not list(home.glob(".restoring-*"))
