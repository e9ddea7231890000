"""The one file that a reply submits."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.assembly import completed, corrected
from zxdesk.kinds.submission.elisions import elisions
from zxdesk.kinds.submission.fences import lines_of, margin_of
from zxdesk.kinds.submission.languages import language_of
from zxdesk.kinds.submission.layout import as_body, trimmed
from zxdesk.kinds.submission.likeness import flat, same_code
from zxdesk.kinds.submission.pieces import Piece, pieces_of
from zxdesk.kinds.submission.roles import Role, is_step
from zxdesk.kinds.submission.units import Unit, units_of

_ANSWERS = (Role.PLAIN, Role.REVISION)
_ONLY_A_SIGNATURE = deferred(r"def [^\n]{1,300}:\s++(?:\.\.\.|pass)\s*+")


@dataclass(frozen=True)
class SubmittedFile:
    text: str
    """With line feeds, and ending in one."""
    body_only: bool = False
    """It is the indented body of the stub's last function, to be put after the stub."""
    unchanged: bool = False
    """It is the original again, apart from remarks and blank lines."""
    unfinished: bool = False
    """Its fence was never closed. Unless the reply was cut short, the model only forgot that."""
    elisions: tuple[str, ...] = ()
    """Lines such as "# rest unchanged"."""


def read_file(
    reply: str,
    language: str,
    *,
    names: Collection[str] = (),
    original: str = "",
    stub: str = "",
    cut_short: bool = False,
) -> SubmittedFile | None:
    """None if the final reply holds no code.

    `names` are what the file must define, and `original` is the file as the prompt showed it. `stub` is the
    start of a Python function that the prompt asked to complete, and lets a bare body count.
    """
    language = language_of(language)
    original = "\n".join(lines_of(original))
    known = {each.name for each in units_of(original or stub, language) if each.name} - {"main"}
    wanted = set(names) or known
    pieces = pieces_of(lines_of(reply), language, wanted)
    if not pieces:
        return None
    answers = _answers(pieces, wanted, original or stub, cut_short=cut_short)
    base = _base(answers, wanted, known, language, original)
    if stub and not base.defines(wanted):
        body = next((each for each in reversed(answers) if re.search(r"\breturn\b", each.text)), base)
        text = as_body(body.block.text, stub)
        return SubmittedFile(text, body_only=True, unfinished=not body.block.closed, elisions=elisions(text))
    text = trimmed(_assembled(base, answers, pieces, wanted, language))
    unchanged = bool(original) and same_code(text, original)
    return SubmittedFile(text, False, unchanged, not base.block.closed, elisions(text, original))


def _answers(pieces: list[Piece], names: set[str], original: str, *, cut_short: bool) -> list[Piece]:
    """Each test sets blocks aside, unless that would leave nothing that could be the answer."""
    shown = flat(original)

    def quotes(piece: Piece) -> bool:
        # The fix may be one of indentation alone, or the removal of a last line.
        if piece.flat == shown or piece.role is Role.REVISION:
            return same_code(piece.text, original)
        return piece.flat in shown

    def excerpt(piece: Piece) -> bool:
        whole = (each for each in pieces if each.role in _ANSWERS and len(each.flat) > len(piece.flat))
        return piece.role is not Role.REVISION and any(piece.flat in each.flat for each in whole)

    tests: list[Callable[[Piece], bool]] = [
        lambda piece: piece.role in (Role.OUTPUT, Role.FAULTY),
        lambda piece: cut_short and not piece.block.closed,
        lambda piece: piece.role is Role.EXAMPLE,
        quotes,
        lambda piece: piece.role is Role.ALTERNATIVE,
        lambda piece: bool(elisions(piece.text, original)),
        lambda piece: piece.flat.endswith((":", "{")),
        lambda piece: bool(_ONLY_A_SIGNATURE.fullmatch(piece.text)),
        excerpt,
    ]
    left = pieces
    needs_names = any(each.defines(names) for each in pieces)
    for sets_aside in tests:
        rest = [each for each in left if not sets_aside(each)]
        if any(each.defines(names) or not needs_names for each in rest):
            left = rest
    return left


def _base(answers: list[Piece], names: set[str], known: set[str], language: str, original: str) -> Piece:
    """The last of the most complete."""
    longest = max(len(each.flat) for each in answers)

    def completeness(piece: Piece) -> tuple[int, ...]:
        if names:
            return piece.defines(names), len(piece.top_names & (names | known)), margin_of(piece.text) == 0
        revised = piece.role is Role.REVISION
        if language == "sql":
            fits = _verb(piece.flat) == _verb(flat(original) or "select")
        elif language == "bash":
            fits = piece.text.startswith("#!") or (revised and len(piece.flat) * 2 > longest)
        else:
            fits = bool(piece.functions - {"main"})
        return fits, revised or len(piece.flat) * 3 > longest

    return max(reversed(answers), key=completeness)


def _verb(statement: str) -> str:
    return statement.partition(" ")[0].lower().replace("with", "select")


def _assembled(base: Piece, answers: list[Piece], pieces: list[Piece], names: set[str], language: str) -> str:
    if language == "bash" and len(answers) > 1:
        starts = sum(each.text.startswith("#!") for each in answers[1:])
        in_steps = all(is_step(each.block) and each.role is Role.PLAIN for each in answers)
        if in_steps and not starts:
            return "\n".join(each.text for each in answers)
    if not names and language != "bash":
        names = {unit.name for each in answers for unit in each.units if unit.name and not unit.variable}
    units = base.units
    for later in answers[answers.index(base) + 1 :]:
        units = corrected(units, later.units, variables_too=later.role is Role.REVISION)
    at = pieces.index(base)
    # The answer's own blocks come last, so that their definitions are the ones taken.
    earlier = sorted(
        (each for each in pieces[:at] if each.role is not Role.EXAMPLE), key=answers.__contains__
    )
    before = [unit for each in earlier for unit in each.units]
    after = [
        unit
        for each in answers[answers.index(base) + 1 :]
        for unit in each.units
        if not unit.variable or unit.name.isupper() or not any(map(_is_statement, each.units))
    ]
    return "\n".join(each.text for each in completed(units, before, after, names, language))


def _is_statement(unit: Unit) -> bool:
    return not (unit.name or unit.header)
