"""Backing up a data folder, and putting it back."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.commands import zxdesk
from tests.support.rig import Held, Rig, number_in, sql, until
from tests.support.scripted_server import adds_up
from tests.support.tampering import ZIPPERS, contents, files_in, repack, rezip
from zxdesk.core.summary import Mark
from zxdesk.store.store import Store
from zxdesk.workbench.backup import prepare_restore, write_backup


@pytest.fixture
def backup(home, mixed, tmp_path):
    (home / "questions" / "套题").mkdir(parents=True)
    (home / "questions" / "套题" / "a.yaml").write_text("as it was")
    assert zxdesk("backup", "--output", tmp_path / "b.zxbackup", "--json").json["runs"] == 2
    return tmp_path / "b.zxbackup"


def test_a_restore_needs_confirming_and_keeps_what_it_replaces(home, mixed, backup):
    runs = zxdesk("runs", "--json").json
    zxdesk("delete", mixed.run, "--yes")
    (home / "questions" / "later.jsonl").write_text("later")
    later = contents(home)
    assert (zxdesk("restore", backup).status, contents(home)) == (2, later)
    kept = Path(zxdesk("restore", backup, "--yes", "--json").json["replaced"])
    assert contents(kept) == {name: data for name, data in later.items() if name != "space-in-reserve"}
    assert contents(home / "questions") == {"套题/a.yaml": b"as it was"}
    assert (zxdesk("runs", "--json").json, zxdesk("audit", "--all").status) == (runs, 0)


@pytest.mark.parametrize("by", ZIPPERS)
def test_a_backup_that_was_unzipped_and_zipped_again_keeps_its_names(home, mixed, tmp_path, by):
    (home / "questions").mkdir()
    # The second byte of 乗 in GBK is a backslash.
    (home / "questions" / "套题 乗 café.yaml").write_text("as it was")
    before = contents(home / "questions")
    (home / "questions" / ".DS_Store").write_text("Finder's")
    write_backup(home, tmp_path / "b")
    with closing(prepare_restore(tmp_path / "new", rezip(tmp_path / "b", by))) as ready:
        assert (ready.runs, contents(ready.staged / "questions")) == (2, before)


def test_a_backup_made_during_a_run_audits_clean_and_resumes(home, server, tmp_path, monkeypatch):
    held = Held()
    server.script = lambda wire: (held if number_in(wire.request) > 3 else adds_up)(wire)
    with Rig(home, server) as rig:
        runner = rig.start(6, concurrency=6)
        until(lambda: runner.summary().marks[Mark.PASS] == 3)
        assert zxdesk("backup", "--output", tmp_path / "b").status == zxdesk("audit", "last").status == 0
        assert zxdesk("restore", tmp_path / "b", "--yes", "--json").json["error"]["code"] == "store.in_use"
        held.release()
        assert rig.ended(runner).summary.scoring_complete
    monkeypatch.setenv("ZXDESK_HOME", str(tmp_path / "new"))
    assert zxdesk("restore", tmp_path / "b").status == zxdesk("audit", "last").status == 0
    assert (zxdesk("resume", "last", "--json").json["score"], len(server.chats)) == (100, 9)


def test_a_folder_is_in_use_only_while_its_user_lives(home, backup):
    with closing(Store(home)):
        assert zxdesk("restore", backup, "--yes").status == 1
    (home / "claims" / "open-by-one-that-died.lock").touch()
    (home / "zxdesk.db").write_bytes(b"damaged")
    assert zxdesk("restore", backup, "--yes").status == zxdesk("audit", "--all").status == 0


def database(files, start, data):
    old = files["zxdesk.db"]
    return files | {"zxdesk.db": old[:start] + data + old[start + len(data) :]}


SPOILED = {
    "cut short": ("is damaged", lambda path, files: path.write_bytes(path.read_bytes()[:-50])),
    "a changed file": ("checksum", lambda path, files: repack(path, files | {"questions/套题/a.yaml": b"?"})),
    "a path": (
        "leads out",
        lambda path, files: repack(path, files | {"questions/../../x": b""}, manifest={}),
    ),
    "a stowaway": (
        "not belong",
        lambda path, files: repack(path, files | {"zxdesk.db-wal": b""}, manifest={}),
    ),
    "a bundle": ("Import it", lambda path, files: repack(path, files, manifest={"format": "zxdesk-bundle"})),
    "torn pages": (
        "is damaged",
        lambda path, files: repack(path, database(files, 8192, bytes(9000)), manifest={}),
    ),
    "newer": ("newer ZxDesk", lambda path, files: repack(path, database(files, 63, b"\x63"), manifest={})),
    "a bare database with a changed reply": (
        "checksum",
        lambda path, files: path.write_bytes(files["zxdesk.db"].replace(b"is 41", b"is 42")),
    ),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_backup_changes_nothing(home, backup, how):
    words, spoil = SPOILED[how]
    spoil(backup, files_in(backup))
    before, ran = contents(home), zxdesk("restore", backup, "--yes", "--json")
    assert (ran.status, ran.json["error"]["code"], contents(home)) == (2, "backup.refused", before)
    assert words in ran.err


def test_a_restore_that_fails_halfway_puts_everything_back(home, backup, monkeypatch):
    def rename(source, target):
        if source.parent.name.startswith(".restoring") and source.name == "zxdesk.db":
            raise PermissionError(13, "Permission denied")
        return real(source, target)

    before, real = contents(home), Path.rename
    monkeypatch.setattr(Path, "rename", rename)
    assert (zxdesk("restore", backup, "--yes").status, contents(home)) == (1, before)


def test_the_copy_from_before_a_repair_can_be_restored_and_leaves_the_questions(home, backup):
    sql(home, "UPDATE run SET summary = json_set(summary, '$.retried', 0)")
    copy = zxdesk("audit", "last", "--repair", "--json").json["backup"]
    assert zxdesk("restore", copy, "--yes").status == 0
    assert zxdesk("audit", "last").status == 1 and (home / "questions").exists()


def test_a_damaged_database_does_not_overwrite_a_good_backup(home, backup):
    with closing(sqlite3.connect(home / "zxdesk.db")) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'step_by_attempt'")
    (home / "zxdesk.db").write_bytes(database(contents(home), (page - 1) * 4096, bytes(4096))["zxdesk.db"])
    good = backup.read_bytes()
    assert zxdesk("backup", "--output", backup, "--json").json["error"]["code"] == "store.damaged"
    assert backup.read_bytes() == good
    assert "database" in {each["place"] for each in zxdesk("audit", "last", "--json").json["differences"]}
