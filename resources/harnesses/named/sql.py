"""Runs one test in a new database: prelude, setup, the answer, and then the call. Reports the last rows."""

import sqlite3
import sys
from pathlib import Path

from zx_process import Process


def statements(script):
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement.removesuffix(";")


def last_rows(database, script):
    rows = None
    for statement in statements(script):
        cursor = database.execute(statement)
        if cursor.description:
            rows = [[each.hex() if isinstance(each, bytes) else each for each in row] for row in cursor]
    return rows


def main():
    process, number = Process(), int(sys.argv[1])
    given, database = process.given, sqlite3.connect(":memory:", isolation_level=None)
    test, in_call = given["tests"][number], False
    try:
        database.executescript(f"PRAGMA foreign_keys = ON;\n{given['prelude']}\n;{test['setup']}")
        in_call = not test["call"]
        rows = last_rows(database, Path(given["entry"]).read_text("utf-8"))
        in_call = True
        result = {"value": last_rows(database, test["call"]) if test["call"] else rows}
    except sqlite3.Error as error:
        kinds = [kind.__name__ for kind in type(error).__mro__] if in_call else []
        result = {"raised": kinds, "message": f"{type(error).__name__}: {error}"}
    process.report({"test": number, **result})


main()
