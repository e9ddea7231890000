"""Which file each block of a reply is meant to be."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission import paths
from zxdesk.kinds.submission.fences import Block, fenced, unwrapped
from zxdesk.kinds.submission.languages import family, is_language, language_of_path
from zxdesk.kinds.submission.likeness import share_of_lines
from zxdesk.kinds.submission.literals import Literals
from zxdesk.kinds.submission.unfenced import unfenced

_LINES_ABOVE = 12
_DIFF_TARGET = deferred(r"(?m)^\+\+\+ (?:b/)?(\S++)")
_FILE_END = deferred(r"(?i)\s*+(?:</file>|[=-]{3,} ?end\b.*)\s*+")


@dataclass(frozen=True)
class Marked:
    block: Block
    path: str | None
    """As it was written."""
    firm: bool = True
    """The path is a label of the block, and not just a word in a sentence above it."""
    from_inside: bool = False
    """The block's first line gave the path, so a later line like it may start another file."""


def marked_blocks(lines: list[str], known: Mapping[str, str]) -> Iterator[Marked]:
    blocks = unwrapped(fenced(lines))
    for block in blocks:
        yield from _from_words(block.lead, known)
        yield from _split(_mark(block, known), known)
    yield from _from_words(blocks[-1].trail if blocks else "\n".join(lines), known, fenceless=not blocks)


def is_diff(block: Block) -> bool:
    return block.language == "diff" or block.text.startswith(
        ("diff --git ", "--- a/", "@@ -", "<<<<<<< SEARCH")
    )


def _mark(block: Block, known: Mapping[str, str]) -> Marked:
    first, _break, rest = block.text.lstrip("\n").partition("\n")
    inside = paths.in_comment(first, known) or paths.alone_on(first, known)
    above = [line for line in block.lead.split("\n")[-_LINES_ABOVE:] if line.strip()]
    outside = paths.in_info(block.info, known) or (paths.alone_on(above[-1], known) if above else None)
    if is_diff(block):
        target = _DIFF_TARGET.search(block.text)
        return Marked(block, target[1] if target else outside)
    # In Markdown, "# a.py" is a title.
    if inside and (not _fits(block, inside) or (block.language == "markdown" and first.startswith("#"))):
        inside = None
    if inside and (not outside or _name(inside) == _name(outside)):
        path = max(inside, outside or "", key=len)
        had_it = known.get(paths.contained(path) or "", "").startswith(first)
        return Marked(block if had_it else replace(block, text=rest), path, from_inside=True)
    if outside and (_fits(block, outside) or outside in block.info):
        return Marked(block, outside)
    return _from_sentences(block, above, known)


def _text_of(written: str, known: Mapping[str, str]) -> str:
    path = paths.contained(written) or ""
    return known.get(path) or next((text for each, text in known.items() if each.endswith(f"/{path}")), "")


def _name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def _fits(block: Block, path: str) -> bool:
    """A shell command under the heading `main.py` is not that file."""
    language = language_of_path(path)
    if block.language == "output":
        return language == "output"
    if language in ("html", "text", "toml") and block.language != "bash":
        return True
    return (
        block.language in ("", "text")
        or not (language and is_language(block.language))
        or family(language) == family(block.language)
        or ({language, block.language} == {"json", "javascript"})
    )


def _from_sentences(block: Block, above: list[str], known: Mapping[str, str]) -> Marked:
    """A heading that is a path rules its section. Failing that, the nearest line that names one."""
    for line in reversed(above):
        if (
            (path := paths.alone_on(line, known))
            and _fits(block, path)
            and not line.lstrip().startswith("- ")
        ):
            return Marked(block, path)
        if line.startswith("#"):
            break
    for line in reversed(above):
        named = [each for each in paths.mentioned(line, known) if _fits(block, each)]
        if block.language == "bash":
            named = [each for each in named if language_of_path(each) == "bash"]
        if named:
            likest = max(named, key=lambda each: share_of_lines(block.text, _text_of(each, known)))
            return Marked(block, likest, firm=line.startswith(("#", "**")))
        if line.startswith("#"):
            break
    return Marked(block, None)


def _split(marked: Marked, known: Mapping[str, str]) -> Iterator[Marked]:
    """One block may hold several files, each under a comment that names it."""
    if not marked.from_inside or marked.block.language == "markdown":
        yield marked
        return
    literals, kept = Literals(marked.block.language), list[str]()
    for line in marked.block.text.split("\n"):
        path = None if literals.awaited or line[:1].isspace() else paths.in_comment(line, known)
        if not path and line.startswith(("===", "--- ")):
            path = paths.alone_on(line, known)
        set_apart = paths.is_labelled(line) or (bool(kept) and not kept[-1].strip())
        if path and set_apart and _name(path) != _name(marked.path or "") and _is_new(line, marked, known):
            yield replace(marked, block=replace(marked.block, text="\n".join(kept), closed=True))
            marked, kept = Marked(replace(marked.block, lead=""), path, from_inside=True), []
        else:
            kept.append(line)
            literals.feed(line)
    yield replace(marked, block=replace(marked.block, text="\n".join(kept)))


def _is_new(line: str, marked: Marked, known: Mapping[str, str]) -> bool:
    return line not in known.get(marked.path or "", "")


def _from_words(words: str, known: Mapping[str, str], *, fenceless: bool = False) -> Iterator[Marked]:
    """Files between tags, or, in a reply with no fence at all, under any line that is a path."""
    path: str | None = None
    kept: list[str] = []
    for line in words.split("\n"):
        starts = None
        if line.lstrip().startswith("<file") or (fenceless and not line[:1].isspace()):
            starts = paths.alone_on(line, known) or paths.in_comment(line, known)
        if _FILE_END.fullmatch(line) and path:
            if any(map(str.strip, kept)):
                yield Marked(Block("\n".join(kept)), path)
            path = None
        elif starts:
            if path and fenceless:
                yield from _loose(path, kept)
            path, kept = starts, []
        else:
            kept.append(line)
    if path and fenceless:
        yield from _loose(path, kept)


def _loose(path: str, lines: list[str]) -> Iterator[Marked]:
    language = language_of_path(path)
    if language not in ("markdown", "text", "html", "yaml", ""):
        lines = [block.text for block in unfenced(lines, language)]
    if any(map(str.strip, lines)):
        yield Marked(Block("\n".join(lines)), path)
