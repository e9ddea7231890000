"""The one file that a reply submits."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property

from zxdesk.kinds.submission.assembly import completed, corrected
from zxdesk.kinds.submission.elisions import elisions
from zxdesk.kinds.submission.fences import Block, fenced, lines_of, margin_of, unwrapped
from zxdesk.kinds.submission.languages import family, language_of
from zxdesk.kinds.submission.layout import as_body, dedented, trimmed
from zxdesk.kinds.submission.likeness import flat, same_code
from zxdesk.kinds.submission.roles import Role, is_continuation, is_step, role_of
from zxdesk.kinds.submission.unfenced import looks_like_code, unfenced
from zxdesk.kinds.submission.units import Unit, names_at_any_depth, units_of

MOST_BLOCKS = 100
"""Of more, which only a model in a loop writes, those in the middle are passed over."""
_ANSWERS = (Role.PLAIN, Role.REVISION)
_RUNS_A_SCRIPT = re.compile(
    r"(?:sudo +)?(?:chmod +\S+ +\S+\.sh\b|chmod \+x|(?:(?:ba)?sh +|\./)[\w./-]+\.sh\b|\./\w|(?:nano|vim?) "
    r"|(?:apt|apt-get|brew|yum|pip3?) +install)"
)
_SAVES_A_SCRIPT = re.compile(
    r"\Acat\b(?=.*>\s*\S+\.sh\b).*<<\s*['\"](\w+)['\"].*\n(#!(?s:.*?))\n\1$", re.MULTILINE
)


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


class _Piece:
    def __init__(self, block: Block, language: str) -> None:
        self.block, self._language = block, language
        self.text = dedented(block.text, language)
        self.role = role_of(block)
        self.flat = flat(self.text)
        if language == "bash" and all(map(_RUNS_A_SCRIPT.match, _commands(self.text))):
            self.role = Role.EXAMPLE

    @cached_property
    def units(self) -> list[Unit]:
        return units_of(self.text, self._language)

    @cached_property
    def top_names(self) -> set[str]:
        return {each.name for each in self.units if each.name}

    @cached_property
    def functions(self) -> set[str]:
        return names_at_any_depth(self.text, self._language)

    def defines(self, names: Collection[str]) -> int:
        return sum(name in self.top_names or name in self.functions for name in names)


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
    pieces = _pieces(lines_of(reply), language, wanted)
    if not pieces:
        return None
    answers = _answers(pieces, wanted, original or stub, cut_short=cut_short)
    base = _base(answers, wanted, known, language)
    if stub and not base.defines(wanted):
        body = next((each for each in reversed(answers) if re.search(r"\breturn\b", each.text)), base)
        text = as_body(body.block.text, stub)
        return SubmittedFile(text, body_only=True, unfinished=not body.block.closed, elisions=elisions(text))
    text = trimmed(_assembled(base, answers, pieces, wanted, language))
    unchanged = bool(original) and same_code(text, original)
    return SubmittedFile(text, False, unchanged, not base.block.closed, elisions(text, original))


def _commands(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip() and not line.lstrip().startswith("# ")]


def _pieces(lines: list[str], language: str, names: set[str]) -> list[_Piece]:
    """The likeliest source of code that defines a name, or failing that the likeliest that has any code."""
    blocks = _bounded(unwrapped(fenced(lines)))

    def of(chosen: list[Block]) -> list[_Piece]:
        made = (_Piece(_unpacked(block, language), language) for block in _bounded(_joined(chosen)))
        return [each for each in made if each.flat and each.role is not Role.OUTPUT]

    def outside() -> list[_Piece]:
        words = [*(block.lead for block in blocks), blocks[-1].trail] if blocks else lines
        return of(unfenced("\n```\n".join(words).split("\n") if blocks else lines, language))

    labelled = [each for each in blocks if family(each.language) == family(language)]
    bare = [each for each in blocks if not each.language and looks_like_code(each.text)]
    own = of([each for each in blocks if each in labelled or (each in bare and (names or not labelled))])
    if any(each.defines(names) if names else each.role is not Role.EXAMPLE for each in own):
        return own
    mislabelled = of([each for each in blocks if each.language not in ("diff", "markdown")])
    loose = outside()
    for source in (mislabelled, loose):
        if found := [each for each in source if each.defines(names) or each.text.startswith("#!")]:
            return source if source is loose else found
    if not own and not names:
        own = [each for each in mislabelled if each.block.language in ("", "text")]
    return own or loose


def _bounded(blocks: list[Block]) -> list[Block]:
    half = MOST_BLOCKS // 2
    return blocks if len(blocks) <= MOST_BLOCKS else [*blocks[:half], *blocks[-half:]]


def _joined(blocks: list[Block]) -> list[Block]:
    """A block that says that it goes on from the one before is part of it."""
    joined: list[Block] = []
    for block in _bounded(blocks):
        if joined and is_continuation(block):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text}\n{block.text}", closed=block.closed)
        else:
            joined.append(block)
    return joined


def _unpacked(block: Block, language: str) -> Block:
    saved = _SAVES_A_SCRIPT.match(block.text) if language == "bash" and block.text.find("\n") < 200 else None
    if saved and all(map(_RUNS_A_SCRIPT.match, _commands(block.text[saved.end() :]))):
        return replace(block, text=saved[2])
    return block


def _answers(pieces: list[_Piece], names: set[str], original: str, *, cut_short: bool) -> list[_Piece]:
    """Each test sets blocks aside, unless that would leave nothing that could be the answer."""
    shown = flat(original)

    def quotes(piece: _Piece) -> bool:
        # The fix may be one of indentation alone, or the removal of a last line.
        if piece.flat == shown or piece.role is Role.REVISION:
            return same_code(piece.text, original)
        return piece.flat in shown

    def excerpt(piece: _Piece) -> bool:
        whole = (each for each in pieces if each.role in _ANSWERS and len(each.flat) > len(piece.flat))
        return piece.role is not Role.REVISION and any(piece.flat in each.flat for each in whole)

    tests: list[Callable[[_Piece], bool]] = [
        lambda piece: piece.role is Role.FAULTY,
        lambda piece: cut_short and not piece.block.closed,
        lambda piece: piece.role is Role.EXAMPLE,
        quotes,
        lambda piece: piece.role is Role.ALTERNATIVE,
        lambda piece: bool(elisions(piece.text, original)),
        excerpt,
    ]
    left = pieces
    needs_names = any(each.defines(names) for each in pieces)
    for sets_aside in tests:
        rest = [each for each in left if not sets_aside(each)]
        if any(each.defines(names) or not needs_names for each in rest):
            left = rest
    return left


def _base(answers: list[_Piece], names: set[str], known: set[str], language: str) -> _Piece:
    """The last of the most complete."""
    longest = max(len(each.flat) for each in answers)

    def completeness(piece: _Piece) -> tuple[int, ...]:
        if names:
            return piece.defines(names), len(piece.top_names & (names | known)), margin_of(piece.text) == 0
        substantial = piece.role is Role.REVISION or len(piece.flat) * 3 > longest
        defines = language not in ("bash", "sql") and bool(piece.functions - {"main"})
        return piece.text.startswith("#!"), defines, substantial

    return max(reversed(answers), key=completeness)


def _assembled(
    base: _Piece, answers: list[_Piece], pieces: list[_Piece], names: set[str], language: str
) -> str:
    if language in ("bash", "sql") and len(answers) > 1:
        starts = sum(each.text.startswith("#!") for each in answers[1:])
        in_steps = all(is_step(each.block) and each.role is Role.PLAIN for each in answers[1:])
        if language == "bash" and in_steps and not starts:
            return "\n".join(each.text for each in answers)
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
