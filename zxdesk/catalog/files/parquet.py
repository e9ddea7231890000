"""Parquet, through arro3: a small reader that needs neither pyarrow nor pandas."""

import datetime
import io
import math
import os
from array import array
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.cell_values import float_text, moment_text
from zxdesk.catalog.files.content import check_size
from zxdesk.catalog.files.limits import MAX_COLUMNS, MAX_VALUES
from zxdesk.catalog.files.table import Place, Row, Spoilt, Table, check_row_count
from zxdesk.core.errors import BadInput
from zxdesk.core.text import excerpt
from zxdesk.core.written import Boolean, Number

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_TIME_LIMIT_S = 60
# Small, because one stored string may be repeated on every row, and size is checked between batches.
_BATCH_ROWS = 32


def parquet_table(file: str, data: bytes) -> Table:
    """The reader is native code that a damaged file can abort, so it gets a process of its own."""
    import multiprocessing

    # Forking a process that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(file, theirs), name="zxdesk-parquet", daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            ours.send_bytes(data)
            result = ours.recv() if ours.poll(_TIME_LIMIT_S) else None
        except (EOFError, OSError):
            result = None
        finally:
            process.kill()
            process.join()
    if not isinstance(result, Table):
        raise BadInput(
            result or phrases.DAMAGED(place=file, format="Parquet", cause=phrases.READER_STOPPED())
        )
    return result


def _serve(file: str, connection: "Connection") -> None:
    # A Rust panic prints a backtrace, straight to the standard error that we share with the app.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    try:
        connection.send(_read(file, connection.recv_bytes()))
    except BadInput as error:
        connection.send(error.message)
    except Exception as error:  # noqa: BLE001 (arro3 raises plain Exception)
        connection.send(phrases.DAMAGED(place=file, format="Parquet", cause=excerpt(str(error))))


def _read(file: str, data: bytes) -> Table:
    from arro3.io import read_parquet

    reader = read_parquet(io.BytesIO(data), batch_size=_BATCH_ROWS)
    table = Table(file, list(reader.schema.names), [], marks_numbers=True)
    if len(table.columns) > MAX_COLUMNS:
        raise BadInput(phrases.TOO_MANY_COLUMNS(place=file, limit=MAX_COLUMNS))
    if repeated := [name for name in table.columns if table.columns.count(name) > 1]:
        raise BadInput(phrases.DUPLICATE_COLUMN(place=file, name=repeated[0]))
    size = 0
    for batch in reader:
        size += batch.nbytes
        check_size(file, size)
        for values in zip(*map(_values, batch.columns), strict=True):
            place = Place(file, phrases.ROW, len(table.rows) + 1)
            table.rows.append(Row(place, dict(zip(table.columns, map(_cell, values), strict=True))))
        check_row_count(file, table.rows)
        if len(table.rows) * len(table.columns) > MAX_VALUES:
            raise BadInput(phrases.TOO_MANY_VALUES(place=file, limit=MAX_VALUES))
    return table


def _values(column: Any) -> list[Any]:
    from arro3.core import DataType

    values: list[Any] = column.to_pylist()
    return [_as_typed(value) for value in values] if DataType.is_float32(column.type) else values


def _as_typed(single: float | None) -> float | None:
    """Widened from 32 bits, 0.1 comes out as 0.10000000149. Find the fewest digits that give those bits."""
    if single is None or not math.isfinite(single):
        return single
    shortened = (float(f"{single:.{digits}g}") for digits in range(1, 10))
    return next(each for each in shortened if array("f", [each])[0] == single)


def _cell(value: Any) -> object:
    match value:
        case None | str():
            return value
        case bool():
            return Boolean("true" if value else "false")
        case int() | Decimal():
            return Number(f"{Decimal(value):f}")
        case float():
            return float_text(value)
        case datetime.date() | datetime.time() | datetime.timedelta():
            return moment_text(value)
        case dict():
            return {str(key): _cell(item) for key, item in value.items()}
        case [tuple(), *_]:
            return _cell(dict(value))
        case list():
            return [_cell(item) for item in value]
    try:
        # Older writers store text as plain bytes.
        return value.decode("utf-8")
    except (AttributeError, UnicodeDecodeError):
        return Spoilt(phrases.CELL_NOT_TEXT, "…")
