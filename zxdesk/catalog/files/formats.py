"""From a path to a table. Content decides the format where it can, because names are often wrong."""

from pathlib import Path

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import Layout
from zxdesk.catalog.files.content import read_bytes
from zxdesk.catalog.files.decoding import decode
from zxdesk.catalog.files.delimited import delimited_table
from zxdesk.catalog.files.parquet import parquet_table
from zxdesk.catalog.files.records import json_table, yaml_table
from zxdesk.catalog.files.table import Table
from zxdesk.catalog.files.workbook import workbook_table
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed

_TEXT_READERS = {
    ".jsonl": json_table,
    ".ndjson": json_table,
    ".json": json_table,
    ".yaml": yaml_table,
    ".yml": yaml_table,
    ".csv": delimited_table,
    ".tsv": delimited_table,
}
QUESTION_FILE_SUFFIXES = (*_TEXT_READERS, ".xlsx", ".parquet", ".gz")
"""Lower case, each comparable with `Path.suffix`."""

_JSON_START = deferred(r'\s*+(?:\[\s*+)?\{\s*+"')
_OPENING_FENCE = deferred(r"(\s*+)```\w*[ \t]*(?=[\r\n])")
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"


def read_table(path: Path, layout: Layout) -> Table:
    file, data = str(path), read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        table = workbook_table(file, data, layout)
    elif data.startswith(b"PAR1"):
        table = parquet_table(file, data)
    elif data.startswith(_OLD_OFFICE_MARK):
        raise BadInput(phrases.OLD_WORKBOOK(place=file))
    else:
        text, notes = decode(file, data)
        text = _without_fence(text)
        named = _TEXT_READERS.get(Path(path.name.lower().removesuffix(".gz")).suffix, delimited_table)
        reader = json_table if named is delimited_table and _JSON_START.match(text) else named
        table = reader(file, text, layout)
        table.notes[:0] = notes
    if not table.rows:
        raise BadInput(phrases.EMPTY(place=file))
    return table


def _without_fence(text: str) -> str:
    """Text pasted from a chat keeps its Markdown fence. The lines keep their numbers."""
    opening = _OPENING_FENCE.match(text)
    if opening and text.rstrip().endswith("\n```"):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def bare_name(path: Path) -> str:
    """The name without the format's extensions. Other dots stay: maths.v1 and maths.v2 are two sets."""
    name = Path(path.name)
    while name.suffix.lower() in (*QUESTION_FILE_SUFFIXES, ".txt"):
        name = Path(name.stem)
    return well_formed(name.name)
