"""The database's format, as numbered migrations. A released migration is never edited."""

from collections.abc import Callable

from peewee import SqliteDatabase

from zxdesk.store.journal import enter_all_runs

APPLICATION_ID = 0x5A78446B  # "ZxDk"


def _never_edited(table: str) -> str:
    return f"""CREATE TRIGGER {table}_is_never_edited BEFORE UPDATE ON {table}
        BEGIN SELECT RAISE(ABORT, 'a stored {table} is never edited'); END"""


def _kept_with_its_run(table: str) -> str:
    return f"""CREATE TRIGGER {table}_is_kept_with_its_run BEFORE DELETE ON {table}
        WHEN EXISTS (SELECT 1 FROM run WHERE id = OLD.run)
        BEGIN SELECT RAISE(ABORT, 'a stored {table} is deleted only with its run'); END"""


_OF_AN_ATTEMPT = """
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    number INTEGER NOT NULL"""
_ATTEMPT_KEY = "(run, position, repeat, number)"

MIGRATIONS: tuple[tuple[str | Callable[[SqliteDatabase], None], ...], ...] = (
    (
        "CREATE TABLE paper (hash TEXT PRIMARY KEY, dimension_weights TEXT NOT NULL, sha256 TEXT NOT NULL)",
        """CREATE TABLE instance (
            paper TEXT NOT NULL REFERENCES paper ON DELETE CASCADE,
            position INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (paper, position))""",
        """CREATE TABLE run (
            sequence INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            batch TEXT NOT NULL,
            name TEXT NOT NULL,
            paper TEXT NOT NULL REFERENCES paper,
            plan TEXT NOT NULL,
            created_at REAL NOT NULL,
            status TEXT NOT NULL,
            pause_reason TEXT,
            facts TEXT,
            summary TEXT)""",
        f"""CREATE TABLE attempt ({_OF_AN_ATTEMPT},
            follows INTEGER,
            carried_turns INTEGER NOT NULL,
            PRIMARY KEY {_ATTEMPT_KEY},
            FOREIGN KEY (run) REFERENCES run (id) ON DELETE CASCADE) WITHOUT ROWID""",
        f"""CREATE TABLE step (id INTEGER PRIMARY KEY, {_OF_AN_ATTEMPT},
            type TEXT NOT NULL,
            sha256 TEXT NOT NULL,
            body TEXT NOT NULL,
            FOREIGN KEY {_ATTEMPT_KEY} REFERENCES attempt ON DELETE CASCADE)""",
        f"CREATE INDEX step_by_attempt ON step {_ATTEMPT_KEY}",
        f"""CREATE TABLE verdict (id INTEGER PRIMARY KEY, {_OF_AN_ATTEMPT},
            grader_version INTEGER NOT NULL,
            effort TEXT NOT NULL,
            sha256 TEXT NOT NULL,
            body TEXT NOT NULL,
            FOREIGN KEY {_ATTEMPT_KEY} REFERENCES attempt ON DELETE CASCADE)""",
        f"CREATE INDEX verdict_by_attempt ON verdict {_ATTEMPT_KEY}",
        """CREATE TABLE saved_model (
            sequence INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL)""",
        *map(_never_edited, ("paper", "instance", "attempt", "step", "verdict")),
        *map(_kept_with_its_run, ("attempt", "step", "verdict")),
        """CREATE TRIGGER instance_is_kept_with_its_paper BEFORE DELETE ON instance
            WHEN EXISTS (SELECT 1 FROM paper WHERE hash = OLD.paper)
            BEGIN SELECT RAISE(ABORT, 'a stored instance is deleted only with its paper'); END""",
    ),
    (
        f"""CREATE TABLE review (id INTEGER PRIMARY KEY, {_OF_AN_ATTEMPT},
            type TEXT NOT NULL,
            sha256 TEXT NOT NULL,
            body TEXT NOT NULL,
            FOREIGN KEY {_ATTEMPT_KEY} REFERENCES attempt ON DELETE CASCADE)""",
        f"CREATE INDEX review_by_attempt ON review {_ATTEMPT_KEY}",
        _never_edited("review"),
        _kept_with_its_run("review"),
    ),
    (
        f"""CREATE TABLE journal (id INTEGER PRIMARY KEY, {_OF_AN_ATTEMPT},
            part TEXT NOT NULL,
            digest TEXT NOT NULL,
            FOREIGN KEY (run) REFERENCES run (id) ON DELETE CASCADE)""",
        "CREATE INDEX journal_by_run ON journal (run)",
        _never_edited("journal"),
        _kept_with_its_run("journal"),
        "ALTER TABLE run ADD seal TEXT NOT NULL DEFAULT ''",
        enter_all_runs,
        # Their intervals were computed otherwise. Lists work a missing summary out.
        "UPDATE run SET summary = NULL",
    ),
)
