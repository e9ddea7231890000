"""The tools of a real SQLite database. Each table is also a collection, `db.NAME`."""

from dataclasses import replace
from decimal import Decimal

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import CURSOR, Service, page
from zxdesk.kinds.world.services.sqlite import CATALOGUE, TABLE_PREFIX, Outcome, execute
from zxdesk.kinds.world.state import Change, Draft, Sight, State, changes_between, collection, require

ANY_TABLE = TABLE_PREFIX + "*"
_ROWS_ON_A_PAGE = 50

DATABASE = Service("database", (collection(CATALOGUE, {"name": "text", "type": "text", "sql": "text"}),))

DATABASE.finder("describe_database", "List the SQLite database's tables, with their SQL.", CATALOGUE, {})


@DATABASE.tool("Run a read-only SQLite query.", {"sql": "text", "cursor": CURSOR}, reads=(ANY_TABLE,))
def query_database(draft: Draft, arguments: Row) -> Row:
    before = draft.state
    outcome = _attempt(draft, arguments["sql"])
    is_unchanged = not (draft.misses or any(changes_between(before, draft.state)))
    require(is_unchanged, "read_only", "This tool only reads. Nothing was changed.")
    return _rows(draft, outcome, arguments["cursor"])


@DATABASE.tool(
    "Run SQLite statements that change the database. They are committed together, or not at all.",
    {"sql": "text"},
    reads=(ANY_TABLE,),
    writes=tuple(f"{verb} {name}" for verb in ("add", "change", "remove") for name in (ANY_TABLE, CATALOGUE)),
)
def execute_sql(draft: Draft, arguments: Row) -> Row:
    outcome = _attempt(draft, arguments["sql"])
    rows = _rows(draft, outcome, None) if outcome.columns else {}
    if rows.pop("next_cursor", None):
        rows["note"] = "Use query_database to page through rows."
    return {"rows_changed": Decimal(outcome.rows_changed)} | rows


def _attempt(draft: Draft, sql: str) -> Outcome:
    before = draft.state
    outcome = meant = execute(before.image, sql, draft.now)
    if "FOREIGN KEY" in outcome.error:
        meant = execute(before.image, sql, draft.now, foreign_keys=False)
    # SQLite names a table as the query spelled it when no column is read, as in `count(*)`.
    spelled = {name.lower() for name in outcome.read}
    outcome = replace(outcome, read={name for name in before.rows if name.lower() in spelled})
    draft.sights += [Sight(name) for name in sorted(outcome.read)]
    draft.state = with_tables(before, meant)
    reached = {change.collection for change in changes_between(before, draft.state)}
    missed = [(verb, name) for verb, name in outcome.aims.values() if name not in {*reached, CATALOGUE}]
    draft.misses += [Change(name, "", None, None, verb) for verb, name in missed]
    require(not outcome.error, "sql_error", outcome.error)
    return outcome


def with_tables(state: State, outcome: Outcome) -> State:
    if not outcome.tables:
        return state
    others = {name: rows for name, rows in state.rows.items() if not name.startswith(TABLE_PREFIX)}
    return State(others | outcome.tables, outcome.image)


def _rows(draft: Draft, outcome: Outcome, cursor: str | None) -> Row:
    rows, paging = page(draft, tuple(outcome.read), outcome.rows, cursor, _ROWS_ON_A_PAGE)
    return {"columns": list(outcome.columns), "rows": rows} | paging
