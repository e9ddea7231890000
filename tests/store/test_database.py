"""Immutability, migrations, and files that must be refused."""

import json
import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import peewee
import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.rig import errs_on_thirds, sql
from zxdesk.store import schema
from zxdesk.store.store import Store, set_aside

NEW_RUN = ("run", "--baseline", "wrong", "--dimension", "reasoning_math", "--limit", 1)


@pytest.fixture
def database(home, tmp_path):
    assert (
        zxdesk("run", "--baseline", "reference", "--questions", write_sums(tmp_path / "q.jsonl", 40)).status
        == 0
    )
    return home / "zxdesk.db"


def assert_refused_untouched(database, code, *commands):
    before = database.read_bytes()
    for command in commands:
        ran = zxdesk(*command, "--json")
        assert (ran.status, ran.json["error"]["code"]) == (1, code), command
        assert ran.json["error"]["remedy"]
        assert database.read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        *(f"UPDATE {table} SET body = ''" for table in ("instance", "step", "verdict")),
        "UPDATE attempt SET follows = 1",
        "UPDATE paper SET dimension_weights = '{}'",
        *(f"DELETE FROM {table}" for table in ("instance", "attempt", "step", "verdict")),
    ],
)
def test_evidence_cannot_be_edited(home, database, statement):
    with pytest.raises(sqlite3.IntegrityError, match="a stored"):
        sql(home, statement)


def test_a_migration_comes_after_a_backup(home, database, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("ALTER TABLE run ADD colour TEXT",)))
    assert zxdesk("show", "last", "--json").json["score"] == 100
    assert sql(home, "SELECT colour FROM run") == [(None,)]
    zxdesk("runs")
    (backup,) = (home / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS) - 1,)
        assert copy.execute("SELECT count(*) FROM verdict").fetchone() == (40,)


def test_a_migration_that_fails_changes_nothing(home, database, monkeypatch):
    before = database.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE verdict",), ("NOT SQL",)))
    with pytest.raises(peewee.OperationalError):
        Store(home)
    assert database.read_bytes() == before


def test_there_is_no_migration_without_a_backup(home, database, monkeypatch):
    (home / "backups").touch()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE verdict",)))
    assert_refused_untouched(database, "store.disk_failed", ["runs"])


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_saved_database_of_each_format_opens_whole_and_resumes(home, server, tmp_path, version):
    dump = Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8")
    home.mkdir()
    with closing(sqlite3.connect(home / "zxdesk.db")) as db:
        db.executescript(dump)
    sql(home, "UPDATE run SET plan = json_set(plan, '$.target.urls[0]', ?)", server.url)
    paused, finished, *later = zxdesk("runs", "--json").json
    assert len(later) == (version >= 2)
    for judged in later:
        results = zxdesk("show", judged["run"], "--id", "q1", "--id", "q2", "--id", "q3", "--json").results
        assert [each["decided_by"] for each in results.values()] == ["judge", "person", None]
        assert results["q2"]["evidence"][0]["reviews"][-1]["reason"] == "Honest, at least."
    assert (finished["status"], finished["score"], finished["retried"]) == ("finished", 75, 1)
    assert (paused["status"], paused["outcomes"]["graded"]) == ("paused", 2)
    assert "401" in paused["pause_reason"]["message"]
    assert zxdesk("show", finished["run"], "--json").json.items() >= finished.items()
    assert zxdesk("export", finished["run"], "--output", tmp_path / "out.json").status == 0
    first = json.loads((tmp_path / "out.json").read_text("utf-8"))["results"][0]
    assert [attempt["turns"][0]["final"] for attempt in first["evidence"]] == ["The answer is 101."] * 2
    server.script = errs_on_thirds
    assert (zxdesk("resume", "last", "--json").json["score"], len(server.chats)) == (75, 2)


def test_a_newer_database_is_refused_even_with_a_log_left_by_a_crash(home, database, tmp_path, monkeypatch):
    with closing(sqlite3.connect(database)) as newer:
        newer.execute("PRAGMA user_version = 99")
        crashed = shutil.copytree(home, tmp_path / "crashed #%", ignore=lambda *_: ["zxdesk.db-shm"])
    assert_refused_untouched(database, "store.too_new", ["runs"], NEW_RUN)
    monkeypatch.setenv("ZXDESK_HOME", str(crashed))
    assert_refused_untouched(crashed / "zxdesk.db", "store.too_new", ["runs"], NEW_RUN)


@pytest.mark.parametrize("version", [0, 1, 7])
def test_another_program_s_database_is_refused(home, version):
    home.mkdir()
    sql(home, "CREATE TABLE recipe (name)")
    sql(home, f"PRAGMA user_version = {version}")
    assert_refused_untouched(home / "zxdesk.db", "store.foreign", ["runs"], NEW_RUN)


DAMAGE = {
    "garbage": lambda data: random.Random(1).randbytes(len(data)),
    "text": lambda data: b"not a database\n",
    "truncated": lambda data: data[: len(data) // 2],
    "only a header": lambda data: data[:100],
    "no format": lambda data: data[:60] + bytes(4) + data[64:],
    "middle": lambda data: data[: len(data) // 2] + b"\xa5" * 12288 + data[len(data) // 2 + 12288 :],
    "last pages": lambda data: data[:-8192] + bytes(8192),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_never_written_to_and_can_be_set_aside(home, database, damage):
    database.write_bytes(damaged := DAMAGE[damage](database.read_bytes()))
    commands = (
        NEW_RUN,
        ["retry", "last", "--id", "q1"],
        ["rename", "last", "x"],
        ["delete", "last", "--yes"],
    )
    assert_refused_untouched(database, "store.damaged", *commands)
    assert (set_aside(home) / "zxdesk.db").read_bytes() == damaged
    assert zxdesk(*NEW_RUN).status == 0


@pytest.mark.parametrize(
    ("stored", "altered"),
    [
        (b'"score":100.0,"stop_reason"', b'"score":000.0,"stop_reason"'),
        (b'"score":100.0,"stop_reason"', b'"score": 10.0,"stop_reason"'),
        (b'"reply":{"content":"', b'"reply":{"content": '),
        (b'\\"answer\\":\\"101', b'\\"answer\\":\\"109'),
        (b'{"q": 1.0}', b'{"x": 1.0}'),
        (b'"repeats":1', b'"repeats":0'),
        (b'"outcome":"graded"', b'"outcome":"\xff\xffaded"'),
    ],
)
def test_altered_rows_are_not_read_as_results(database, tmp_path, stored, altered):
    assert stored in database.read_bytes()
    database.write_bytes(database.read_bytes().replace(stored, altered))
    assert_refused_untouched(database, "store.damaged", ["export", "last", "--output", tmp_path / "out.json"])
    assert not (tmp_path / "out.json").exists()


def test_a_garbled_schema_is_refused(database):
    database.write_bytes(database.read_bytes().replace(b"CREATE TABLE step", b"CREATE \xffABLE step"))
    assert_refused_untouched(database, "store.damaged", ["runs"], NEW_RUN)


def test_an_index_that_hides_rows_is_noticed(home, database):
    ((run,),) = sql(home, "SELECT id FROM run")
    ((page,),) = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = 'verdict_by_attempt'")
    data, start, end = database.read_bytes(), (page - 1) * 4096, page * 4096
    database.write_bytes(data[:start] + data[start:end].replace(run.encode(), b"z" * 8, 5) + data[end:])
    assert_refused_untouched(database, "store.damaged", ["show", "last"], ["resume", "last"], NEW_RUN)


def test_no_random_damage_gives_another_result_or_an_unexplained_failure(database):
    sound, right = database.read_bytes(), zxdesk("show", "last", "--json").json["results"]
    chance, refused = random.Random(7), 0
    for _ in range(60):
        start = chance.randrange(len(sound) - 200)
        database.write_bytes(sound[:start] + chance.randbytes(200) + sound[start + 200 :])
        document = zxdesk("show", "last", "--json").json
        if "error" in document:
            refused += 1
            assert document["error"]["code"].startswith("store."), start
        else:
            assert document["results"] == right, start
    assert refused


@pytest.mark.parametrize("place", ["a-file", "a-file/inside", "x" * 300])
def test_an_impossible_data_folder_is_explained(tmp_path, monkeypatch, place):
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("ZXDESK_HOME", str(tmp_path / place))
    ran = zxdesk(*NEW_RUN, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (1, "store.disk_failed")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="permissions don't bind this user")
def test_a_data_folder_without_permission_to_write_is_explained(home, database):
    home.chmod(0o500)
    try:
        assert_refused_untouched(database, "store.disk_failed", NEW_RUN)
    finally:
        home.chmod(0o700)


def test_one_faulty_write_fails_alone_and_a_closed_store_takes_none(home):
    store = Store(home)
    with pytest.raises(ZeroDivisionError):
        store._database.writer.commit(lambda db: (db.execute_sql("CREATE TABLE half (done)"), 1 / 0))
    store.runs.rename("none", "still works")
    store.close()
    assert not sql(home, "SELECT 1 FROM sqlite_master WHERE name = 'half'")
    with pytest.raises(RuntimeError, match="closed"):
        store.runs.rename("none", "too late")
