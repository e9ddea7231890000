"""The whole files that a reply submits, each marked by its path."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission import paths
from zxdesk.kinds.submission.elisions import elisions
from zxdesk.kinds.submission.fences import fenced, lines_of
from zxdesk.kinds.submission.languages import family, language_of_path
from zxdesk.kinds.submission.layout import trimmed
from zxdesk.kinds.submission.likeness import flat, same_code, share_of_lines
from zxdesk.kinds.submission.marking import Marked, is_diff, marked_blocks
from zxdesk.kinds.submission.roles import Role, is_continuation, role_of

MOST_BLOCKS = 500
_DELETION = deferred(r"(?i)[\s#*>-]*+(?:delete(?:d| file)?|删除(?:文件)?)\**+\s*+[:：]\**+(.++)")
_ALIKE = 0.5
_ASIDES = (Role.EXAMPLE, Role.FAULTY, Role.OUTPUT)


@dataclass
class SubmittedFiles:
    files: dict[str, str] = field(default_factory=dict)
    """Text by plain relative path. It is safe to lay them on the project."""
    deleted: list[str] = field(default_factory=list)
    """Known files that a line "DELETE: path" names."""
    refused: list[str] = field(default_factory=list)
    """Paths, as written, that lead out of the project or make a file and a folder of one name."""
    elisions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Lines such as "# rest unchanged", by the path of a file in `files`."""
    unfinished: list[str] = field(default_factory=list)
    """Paths whose last block the reply's cut fell in. Such a block is left out."""
    patches: list[str] = field(default_factory=list)
    """Paths for which a diff was given and no whole file. It is not applied."""


def read_files(
    reply: str, known: Mapping[str, str] | None = None, *, cut_short: bool = False
) -> SubmittedFiles:
    """`known` is the project as the prompt showed it, by path."""
    known = {path: "\n".join(lines_of(text)) for path, text in (known or {}).items()}
    lines, result = lines_of(reply), SubmittedFiles()
    for marked in islice(marked_blocks(lines, known), MOST_BLOCKS):
        _take(marked, known, result, cut_short=cut_short)
    for path in _clashing(result.files, known):
        del result.files[path]
        result.refused.append(path)
    result.deleted = [path for path in _deletions(lines, known) if path not in result.files]
    result.refused = list(dict.fromkeys(result.refused))
    result.patches = [path for path in dict.fromkeys(result.patches) if path not in result.files]
    left_out = {path: elisions(text, known.get(path, "")) for path, text in result.files.items()}
    result.elisions = {path: found for path, found in left_out.items() if found}
    return result


def _take(marked: Marked, known: Mapping[str, str], result: SubmittedFiles, *, cut_short: bool) -> None:
    block, role = marked.block, role_of(marked.block)
    if role in _ASIDES and not (marked.path and (marked.firm or _recognised(marked, known))):
        return
    written = marked.path or _recognised(marked, known)
    if written is None:
        return
    path, text = paths.contained(written), trimmed(block.text)
    if path is None:
        result.refused.append(written)
        return
    path = _resolved(path, text, known)
    if is_diff(block):
        result.patches.append(path)
    elif cut_short and not block.closed:
        result.unfinished.append(path)
    elif path in result.files and is_continuation(block):
        result.files[path] += text
    elif not _only_quotes(text, known.get(path, ""), marked, role) and (
        path not in result.files or _replaces(text, result.files[path], known.get(path, ""), marked, role)
    ):
        result.files[path] = text


def _only_quotes(text: str, original: str, marked: Marked, role: Role) -> bool:
    if role is Role.FAULTY and original:
        return same_code(text, original) or len(text) * 2 < len(original)
    excerpt = len(text) * 2 < len(original) and flat(text) in flat(original)
    return excerpt and not marked.firm


def _replaces(text: str, earlier: str, original: str, marked: Marked, role: Role) -> bool:
    """A later version counts, but not a quote, a side remark or a fragment."""
    if same_code(earlier, original):
        return True
    if role in (*_ASIDES, Role.ALTERNATIVE):
        return False
    if elisions(text, original) and not elisions(earlier, original):
        return False
    if role is Role.REVISION and marked.firm:
        return True
    if original and same_code(text, original):
        return False
    short = len(text) * 2 < len(earlier)
    return not (short and (not marked.firm or flat(text) in flat(earlier) or flat(text) in flat(original)))


def _recognised(marked: Marked, known: Mapping[str, str]) -> str | None:
    """A block with no path is the one known file of which it is plainly a new version."""
    block = marked.block
    alike = [
        path
        for path, text in known.items()
        if (not block.language or family(language_of_path(path)) == family(block.language))
        and len(block.text) < 4 * len(text)
        and share_of_lines(text, block.text) > _ALIKE
    ]
    return alike[0] if len(alike) == 1 else None


def _resolved(path: str, text: str, known: Mapping[str, str]) -> str:
    """Models drop a known file's folders, add the project's own, or change the case of its name."""
    if path in known:
        return path
    same = [each for each in known if each.casefold() == path.casefold()]
    near = [each for each in known if each.endswith(f"/{path}") or path.endswith(f"/{each}")]
    # With more folders than before, it may be a file that a refactoring moves into the project's own folder.
    tops = {each.partition("/")[0] for each in known}
    near = [
        each
        for each in near
        if (len(each) > len(path) and share_of_lines(text, known[each]) > 0)
        or (path.partition("/")[0] not in tops and "/" in each and share_of_lines(text, known[each]) > _ALIKE)
    ]
    return next((found[0] for found in (same, near) if len(found) == 1), path)


def _clashing(files: Mapping[str, str], known: Mapping[str, str]) -> list[str]:
    def folders_of(path: str) -> set[str]:
        return {path[:at] for at, character in enumerate(path) if character == "/"}

    every = {*files, *known}
    folders = set().union(*map(folders_of, every))
    return [path for path in files if path not in known and (path in folders or folders_of(path) & every)]


def _deletions(lines: list[str], known: Mapping[str, str]) -> list[str]:
    blocks = fenced(lines)
    words = "\n".join([*(each.lead for each in blocks), blocks[-1].trail]).split("\n") if blocks else lines
    named = (paths.alone_on(found[1], known) for line in words if (found := _DELETION.fullmatch(line[:400])))
    return list(
        dict.fromkeys(path for each in named if (path := paths.contained(each or "")) and path in known)
    )
