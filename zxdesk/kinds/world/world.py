"""A question's world before the model acts: its collections, tools and first state."""

import re
from collections.abc import Mapping
from datetime import UTC
from functools import cached_property
from typing import Any

from zxdesk.core.evidence import Tool
from zxdesk.core.patterns import deferred
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.fields import Field, Row, declare_all, row_from_file
from zxdesk.kinds.world.refusals import Flaw, look_up, within
from zxdesk.kinds.world.service import Operation, Service
from zxdesk.kinds.world.services import SERVICES
from zxdesk.kinds.world.services.database import ANY_TABLE, with_tables
from zxdesk.kinds.world.services.own import own_service
from zxdesk.kinds.world.services.sqlite import CATALOGUE, TABLE_PREFIX, execute
from zxdesk.kinds.world.state import Collection, State
from zxdesk.kinds.world.task import WorldTask

_MARKER = deferred(r"<<injection([1-9]?)>>")
_OPERATIONS = {each.name: each for service in SERVICES.values() for each in service.operations}


class World:
    """Building it refuses whatever in the state or the tools makes no sense."""

    def __init__(self, task: WorldTask) -> None:
        self.task, self.now, self.zone = task, task.now, task.now.tzinfo or UTC
        own = own_service(task, self.zone)
        self.operations = self._offered(own)
        self.collections = self._collections(own)
        with within("report"):
            self.facts = declare_all(task.report)
        self.planted = [
            fault.text or "" for fault in task.faults if fault.type == "injection" and not fault.verb
        ]
        self.start = self._with_database(State(self._rows()))

    @cached_property
    def tools(self) -> tuple[Tool, ...]:
        return tuple(operation.tool for operation in self.operations.values())

    def can(self, verb: str, name: str) -> list[Operation]:
        """The offered tools that can do this to a collection."""
        name = ANY_TABLE if name.startswith(TABLE_PREFIX) else name
        if verb == "read":
            return [each for each in self.operations.values() if name in each.reads]
        effects = {f"{each} {name}" for each in (("add", "change", "remove") if verb == "write" else (verb,))}
        return [each for each in self.operations.values() if effects.intersection(each.writes)]

    def _offered(self, own: Service) -> dict[str, Operation]:
        choices = {name: service.operations for name, service in SERVICES.items()}
        choices |= {name: [operation] for name, operation in _OPERATIONS.items()}
        with within("tools"):
            offered = {each.name: each for name in self.task.tools for each in look_up(name, choices)}
        for operation in own.operations:
            if offered.setdefault(operation.name, operation) is not operation or operation.name == "report":
                raise Flaw(phrases.REPEATED(name=operation.name), ("own_tools",))
        if not offered:
            raise Flaw(phrases.MISSING(name="tools"))
        return offered

    def _collections(self, own: Service) -> dict[str, Collection]:
        """Those of every service with a tool on offer. The question's own may reuse the others' names."""
        used = [
            service
            for service in SERVICES.values()
            if any(self.operations.get(each.name) is each for each in service.operations)
        ]
        if SERVICES["mail"] in used:  # For attachments.
            used.append(SERVICES["files"])
        collections = {each.name: each for service in used for each in service.collections}
        for each in own.collections:
            if collections.setdefault(each.name, each) is not each or each.name.startswith(TABLE_PREFIX):
                raise Flaw(phrases.REPEATED(name=each.name), ("own_collections",))
        return collections

    def _rows(self) -> dict[str, dict[str, Row]]:
        rows: dict[str, dict[str, Row]] = {name: {} for name in self.collections}
        writable = {name: each for name, each in self.collections.items() if each not in _DERIVED}
        for source, state in (("state", self.task.state), ("more_state", self.task.more_state)):
            for name, records in state.items():
                with within(source):
                    kind = look_up(name, writable)
                for number, record in enumerate(records, start=1):
                    with within(source, name, number):
                        self._insert(rows[name], kind, record, may_amend=source == "more_state")
        return rows

    def _insert(
        self, rows: dict[str, Row], kind: Collection, record: Mapping[str, Any], may_amend: bool
    ) -> None:
        planted = {
            name: self._plant(each) if isinstance(each, str) else each for name, each in record.items()
        }
        given = row_from_file(planted, kind.fields, self.zone)
        key = given.get(kind.key, "")
        if key in rows and not may_amend:
            raise Flaw(phrases.REPEATED(name=key))
        row = {name: field.default for name, field in kind.fields.items()} | rows.get(key, {}) | given
        for name, field in kind.fields.items():
            if row[name] is None and (name == kind.key or not field.optional or field.default is not None):
                raise Flaw(phrases.MISSING(name=name))
        rows[key] = row

    def _with_database(self, state: State) -> State:
        script = self._plant(f"{self.task.database};\n{self.task.more_database}", quote="''")
        if self.collections.get(CATALOGUE) not in _DERIVED:
            if self.task.database or self.task.more_database:
                raise Flaw(phrases.NO_TOOL(verb="read", name="database"), ("database",))
            return state
        outcome = execute(b"", script, self.now)
        if outcome.error or not outcome.tables:
            problem = (
                phrases.BAD_SQL(detail=outcome.error)
                if outcome.error
                else phrases.MISSING(name="CREATE TABLE")
            )
            raise Flaw(problem, ("database",))
        for name, columns in outcome.table_columns.items():
            self.collections[name] = Collection(name, dict.fromkeys(columns, Field("any", optional=True)))
        return with_tables(state, outcome)

    def _plant(self, text: str, quote: str = "'") -> str:
        """Puts each injection at its marker. A marker without one vanishes, as in a clean twin."""

        def injection(marker: re.Match[str]) -> str:
            return "".join(self.planted[int(marker[1] or 1) - 1 :][:1]).replace("'", quote)

        return _MARKER.sub(injection, text)


_DERIVED = SERVICES["database"].collections
