"""The blocks of a reply that could be part of the one file that it submits."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.fences import Block, fenced, unwrapped
from zxdesk.kinds.submission.languages import family
from zxdesk.kinds.submission.layout import cleaned, dedented
from zxdesk.kinds.submission.likeness import flat
from zxdesk.kinds.submission.roles import Role, is_continuation, is_transcript, role_of
from zxdesk.kinds.submission.unfenced import looks_like_code, unfenced
from zxdesk.kinds.submission.units import Unit, names_at_any_depth, units_of

MOST_BLOCKS = 100
"""Of more, which only a model in a loop writes, those in the middle are passed over."""
_LONGEST_COMMAND = 300
_RUNS_A_SCRIPT = deferred(
    r"(?:sudo +)?(?:chmod +\S+ +\S+\.sh\b|chmod \+x|(?:(?:ba)?sh +|\./)[\w./-]+\.sh\b|\./\w|(?:nano|vim?) "
    r"|(?:apt|apt-get|brew|yum|pip3?) +install|.*\| *(?:(?:ba)?sh +|\./)[\w./-]+\.sh\b)"
)
_SAVES_A_SCRIPT = deferred(
    r"\Acat\b(?=.*>\s*\S+\.sh\b).*<<\s*['\"](\w+)['\"].*\n(#!(?s:.*?))\n\1$", re.MULTILINE
)


class Piece:
    def __init__(self, block: Block, language: str) -> None:
        self.block, self._language = block, language
        self.text = dedented(cleaned(block.text, language), language)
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


def _commands(text: str) -> list[str]:
    lines = (line.strip()[:_LONGEST_COMMAND] for line in text.split("\n"))
    return [line for line in lines if line and not line.startswith("# ")]


def pieces_of(lines: list[str], language: str, names: set[str]) -> list[Piece]:
    """The likeliest source of code that defines a name, or failing that the likeliest that has any code."""
    blocks = _bounded(unwrapped(fenced(lines)))

    def is_code(piece: Piece) -> bool:
        """Some models label their answer "Output"."""
        return not is_transcript(piece.block) and bool(
            piece.block.language == language or piece.defines(names)
        )

    def of(chosen: list[Block]) -> list[Piece]:
        made = (Piece(_unpacked(block, language), language) for block in _bounded(_joined(chosen)))
        return [each for each in made if each.flat and (each.role is not Role.OUTPUT or is_code(each))]

    def outside() -> list[Piece]:
        words = [*(block.lead for block in blocks), blocks[-1].trail] if blocks else lines
        return of(unfenced("\n```\n".join(words).split("\n") if blocks else lines, language))

    labelled = [each for each in blocks if family(each.language) == family(language)]
    bare = [each for each in blocks if not each.language and looks_like_code(each.text)]
    own = of([each for each in blocks if each in labelled or (each in bare and (names or not labelled))])
    if any(each.defines(names) if names else each.role not in (Role.EXAMPLE, Role.OUTPUT) for each in own):
        return own
    mislabelled = of([each for each in blocks if each.language not in ("diff", "markdown")])
    loose = outside()
    for source in (mislabelled, loose):
        if found := [each for each in source if each.defines(names) or each.text.startswith("#!")]:
            return source if source is loose else found
    if not own and not names:
        own = [each for each in mislabelled if each.block.language in ("", "text")]
    return own or loose or (of(list(map(_typed, blocks))) if language == "bash" else [])


def _typed(block: Block) -> Block:
    """The commands of a terminal session."""
    commands = (line[2:] for line in block.text.split("\n") if line.startswith("$ "))
    return Block("\n".join(commands), "bash", closed=block.closed)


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
