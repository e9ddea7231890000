"""compare, leaderboard and items."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing

from zxdesk.cli.output import Exit, Result, table
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.comparison import conditions, tables, wording
from zxdesk.reports.comparison.as_json import comparison_json
from zxdesk.reports.comparison.model import Comparison, Pair
from zxdesk.reports.comparison.names import clipped
from zxdesk.reports.items import wording as item_wording
from zxdesk.reports.items.analysis import Analysis
from zxdesk.reports.leaderboard import wording as board_wording
from zxdesk.reports.leaderboard.board import Board
from zxdesk.workbench.workbench import Workbench

_LISTED = 10
_WIDEST_CELL = 60
_WIDEST_LAST_CELL = 240


def add_compare_options(parser: ArgumentParser) -> None:
    parser.add_argument("--base", metavar="RUN", help=_("the run to measure from (default: the first)"))
    _add_all(parser)


def add_leaderboard_options(parser: ArgumentParser) -> None:
    parser.add_argument("--dimension", metavar="D", help=_("rank by this dimension instead of the total"))


def add_items_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "search", nargs="?", help=_("only runs with these words in the name, model or questions")
    )
    _add_all(parser)


def _add_all(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help=_("list every question, not only the first ten"))


def compare(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        comparison = bench.comparing.compare(args.runs, args.base)
    lines = list(_comparison_lines(comparison, None if args.all else _LISTED))
    return Result(
        comparison_json(comparison), lines, Exit.INCOMPLETE if comparison.is_provisional else Exit.DONE
    )


def leaderboard(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        boards, absent = bench.comparing.leaderboard(args.dimension)
    lines = [line for board in boards for line in _board_lines(board)]
    if not boards:
        lines += [_("No run is ranked yet. A model's run is ranked once every answer is graded."), ""]
    if absent:
        rows = [
            (each.run.id, conclusion.model_name(each.run), board_wording.absence_text(each))
            for each in absent
        ]
        lines += [_("Not ranked"), *_table(rows, "  ")]
    document = {
        "groups": [board_wording.board_json(board) for board in boards],
        "absent": [board_wording.absent_json(each) for each in absent],
    }
    return Result(document, lines)


def items(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        analysis = bench.comparing.items(args.search or "")
    lines = list(_analysis_lines(analysis, None if args.all else _LISTED))
    return Result(item_wording.analysis_json(analysis), lines)


def _comparison_lines(comparison: Comparison, most: int | None) -> Iterator[str]:
    yield labels.joined(wording.title(comparison), conditions.subtitle(comparison))
    yield wording.headline(comparison)
    yield wording.explanation(comparison)
    yield from conditions.caveats(comparison)
    yield ""
    ids = [_("Run"), *(entry.run.id for entry in comparison.entries)]
    yield from _table([(run, *row) for run, row in zip(ids, tables.run_rows(comparison), strict=True)], "  ")
    for pair in comparison.pairs:
        if len(comparison.pairs) > 1:
            yield from ("", f"== {wording.pair_headline(pair)} ==")
        yield from _pair_lines(pair, most)
    yield from ("", _("The evidence for one question: zxdesk show {run} --id ID").format(run="RUN"))


def _pair_lines(pair: Pair, most: int | None) -> Iterator[str]:
    if len(pair.dimensions) > 1:
        yield from ("", *_table(tables.dimension_rows(pair), "  "))
    for shift, changes in pair.changes.items():
        yield from ("", labels.joined(wording.shift(shift), f"{len(changes):,}"))
        if changes:
            ids = ["ID", *(change.question.question for change in changes[:most])]
            rows = tables.change_rows(pair, changes[:most])
            yield from _table([(name, *row[1:]) for name, row in zip(ids, rows, strict=True)], "  ")
            yield from _rest(len(changes), most)


def _board_lines(board: Board) -> Iterator[str]:
    yield labels.joined(board.group.name, board.dimension and labels.dimension(board.dimension))
    yield board_wording.conditions_text(board.group)
    yield board_wording.headline(board)
    score = board_wording.score_title(board.places)
    heading = ("#", _("Rank"), _("Run"), _("Model"), score, _("95% interval"), _("Tied with"))
    rows = [
        (
            str(number),
            board_wording.rank_text(board, place),
            place.run.id,
            place.name,
            board_wording.score_text(place),
            labels.interval(place.figure),
            board_wording.ties_text(place),
            board_wording.setting_text(place.run, "sampling"),
            board_wording.setting_text(place.run, "thinking"),
            board_wording.server_text(place.run),
            board_wording.sandbox_text(place),
        )
        for number, place in enumerate(board.places, 1)
    ]
    yield from _table([(*heading, _("Sampling"), _("Thinking"), _("Server"), _("Sandbox")), *rows], "  ")
    yield ""


def _analysis_lines(analysis: Analysis, most: int | None) -> Iterator[str]:
    yield item_wording.headline(analysis)
    yield item_wording.explanation(analysis)
    if not analysis.questions:
        return
    for flag, found in analysis.flagged.items():
        yield from ("", labels.joined(item_wording.title(flag), f"{len(found):,}"))
        yield item_wording.meaning(analysis, flag)
        rows = [
            (
                item.heading.question,
                min(item.runs, key=lambda each: each.score).run.id,
                item_wording.passing_text(item),
                item.heading.title,
                item_wording.inversion_text(item),
            )
            for item in found[:most]
        ]
        if rows:
            yield from _table([("ID", _("Run"), _("Models that pass"), _("Question"), ""), *rows], "  ")
            yield from _rest(len(found), most)
    yield from ("", _("The evidence for one question: zxdesk show {run} --id ID").format(run="RUN"))


def _rest(count: int, most: int | None) -> Iterator[str]:
    if most is not None and count > most:
        yield "  " + _("…and {count:,} more; --all lists them.").format(count=count - most)


def _table(rows: Sequence[Sequence[str]], indent: str) -> list[str]:
    """Each row keeps to one line. Only the last column may be long, since it pushes nothing aside."""
    lines = [[excerpt(cell, _WIDEST_LAST_CELL) for cell in row] for row in rows]
    return table([[*(clipped(cell, _WIDEST_CELL) for cell in row[:-1]), row[-1]] for row in lines], indent)
