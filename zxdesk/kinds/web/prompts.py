"""The request for one try. It stands alone: no earlier prompt or reply is repeated."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from zxdesk.core.evidence import Ask, ChatMessage, Turn, WorkOrder
from zxdesk.kinds.web.state import code_after
from zxdesk.kinds.web.task import PlacedTask
from zxdesk.kinds.web.tries import tries_in

LONGEST_ERROR = 12_000
"""In characters. One broken page fails every test, mostly in the same words."""
FRAME_TOKENS = 250
"""Our own words in a request."""

_INTRODUCTION = (
    "You are building a web project, one task at a time. After each task, hidden tests open it in a "
    "browser. They check this task and all the earlier ones."
)
_HOW_TO_REPLY = (
    "Give every file that you change or add, whole: a line with ### and its path, then one code block. "
    "Paths start at the folder that holds the project's files. Files that you leave out stay as they are. "
    "Do not give diffs, or leave parts out."
)
_AGAIN = "The files above hold your last try at this task, which failed. Mend them. This is what went wrong:"
_MOST_PATHS_NAMED = 20


def ask_for(task: PlacedTask, turns: Sequence[Turn]) -> Ask:
    visible = task.project.visible(code_after(task, turns))
    files = {path: each for path, each in visible.items() if isinstance(each, str)}
    binary = [path for path in visible if path not in files]
    order = WorkOrder(
        type="init" if task.is_init else "normal",
        task=_wording(task),
        files=files,
        error=error_of(turns[-1]) if turns else None,
    )
    parts = [_INTRODUCTION, "## Files", listing(files) or "There are no files yet."]
    if binary:
        parts.append(f"These files are there too, and are not text: {', '.join(binary)}")
    parts += ["## Task", order.task]
    if order.error:
        parts += ["## Errors", _AGAIN, _fenced(order.error, "text")]
    prompt = "\n\n".join([*parts, "## Your reply", _HOW_TO_REPLY])
    return Ask(messages=(ChatMessage(role="user", content=prompt),), order=order)


def listing(files: Mapping[str, str]) -> str:
    blocks = (f"### {path}\n{_fenced(text, PurePosixPath(path).suffix[1:])}" for path, text in files.items())
    return "\n\n".join(blocks)


def error_of(turn: Turn) -> str:
    """What the next try is told of this one."""
    (seen,) = tries_in([turn])
    delivery, notes = seen.delivery, []
    if turn.reply.cut_short:
        notes.append("The reply was cut off before its end.")
    if delivery.refused:
        notes.append(f"These paths are not allowed, and were not written: {_named(delivery.refused)}")
    if delivery.unusable:
        notes.append(f"These files were not given whole, and were not written: {_named(delivery.unusable)}")
    if not delivery.files:
        notes.append("The reply changed no file.")
    text = "\n\n".join(filter(None, (*notes, seen.result.error_text if seen.result else "")))
    return text if len(text) <= LONGEST_ERROR else f"{text[:LONGEST_ERROR]}\n[The rest is left out.]"


def _wording(task: PlacedTask) -> str:
    names = [path for path in sorted(task.project.start) if not task.project.is_ignored(path)]
    if task.is_init and names:
        return f"{task.description.strip()}\n\nThe project's files are named: {', '.join(names)}"
    return task.description.strip()


def _named(paths: Sequence[str]) -> str:
    return ", ".join(path[:200] for path in paths[:_MOST_PATHS_NAMED])


def _fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", text))])
    body = text.removesuffix("\n")
    return f"{fence}{language if language.isalnum() else ''}\n{body}\n{fence}"
