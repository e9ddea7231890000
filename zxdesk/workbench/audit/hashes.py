"""Whether the paper and the rows are those that were stored."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import reduce
from itertools import zip_longest

from zxdesk.core.hashing import fingerprint, fingerprint_of_texts
from zxdesk.core.paper import Instance
from zxdesk.store.journal import HEAD, chained, head_line
from zxdesk.store.stored import Key, Line, Row
from zxdesk.workbench.audit import phrases
from zxdesk.workbench.audit.findings import Difference, place_of
from zxdesk.workbench.audit.records import Records


def hash_differences(records: Records) -> Iterator[Difference]:
    stored = records.stored
    for table, detail in stored.unreadable:
        yield Difference("database", phrases.TABLE_UNREADABLE(table=table, detail=detail))
    yield from _of_paper(records)
    yield from (records.at_row(row, phrases.ALTERED()) for row in stored.rows if not row.matches_checksum)
    if stored.journal is not None and "journal" not in dict(stored.unreadable):
        yield from _against_journal(records, stored.journal)


def _of_paper(records: Records) -> Iterator[Difference]:
    stored, paper = records.stored.paper, records.paper
    for instance in records.instances.values():
        if not _matches_fingerprint(instance):
            yield Difference("question", phrases.TASK_ALTERED(), instance.id)
    if stored.sha256 and not stored.matches_checksum:
        yield Difference("paper", phrases.ALTERED())
    if paper:
        # With the fields that a heading had when the paper was frozen.
        headings = (each.model_dump_json(exclude={"task"}, exclude_unset=True) for each in paper.instances)
        if fingerprint_of_texts(headings, json.loads(stored.weights)) != paper.hash:
            yield Difference("paper", phrases.PAPER_ALTERED())


def _matches_fingerprint(instance: Instance) -> bool:
    try:
        return fingerprint([instance.kind, json.loads(instance.task)]) == instance.verifier
    except (ValueError, RecursionError):
        return False


def _against_journal(records: Records, journal: Sequence[Line]) -> Iterator[Difference]:
    stored = records.stored
    if reduce(chained, journal, "") != stored.head.get("seal"):
        yield Difference("journal", phrases.BROKEN_SEAL())
    if [line for line in journal if line.part == HEAD][-1:] != [head_line(stored.head)]:
        yield Difference("run", phrases.CHANGED())
    groups: dict[tuple[Key, str], tuple[list[Line], list[Row]]] = defaultdict(lambda: ([], []))
    for line in journal:
        groups[line.key, line.part.partition(":")[0]][0].append(line)
    for row in stored.rows:
        groups[row.key, row.table][1].append(row)
    passed_over = {HEAD, *dict(stored.unreadable)}
    for (_key, table), (lines, rows) in groups.items():
        if table not in passed_over:
            yield from _of_one_table(records, lines, rows)


def _of_one_table(records: Records, lines: Sequence[Line], rows: Sequence[Row]) -> Iterator[Difference]:
    noted, found = [line.digest for line in lines], [row.digest for row in rows]
    if noted == found:
        return
    for tag, start, end, first, last in SequenceMatcher(None, noted, found, autojunk=False).get_opcodes():
        for at, row in zip_longest(range(start, end), rows[first:last]) if tag != "equal" else ():
            if row is None:
                alike = [index for index, line in enumerate(lines) if line.part == lines[at].part]
                ordinal = alike.index(at) + 1 if len(alike) > 1 else None
                yield records.at(lines[at].key, place_of(lines[at].part), phrases.DELETED(), ordinal)
            elif at is None:
                yield records.at_row(row, phrases.ADDED())
            elif row.matches_checksum:
                yield records.at_row(
                    row, (phrases.CHANGED if row.table == "attempt" else phrases.REWRITTEN)()
                )
