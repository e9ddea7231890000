"""A question's known answers, written out as replies."""

import re

from zxdesk.kinds.code.languages import DIALECTS
from zxdesk.kinds.code.task import Answer, CodeTask
from zxdesk.kinds.kind import Examples

_NO_BUG = "VERDICT: NO_BUG"
_FIXED = "VERDICT: FIXED"


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", code)), default=0))
    body = code.removesuffix("\n")
    return f"{fence}{language}\n{body}\n{fence}"


def listing(task: CodeTask, files: dict[str, str]) -> str:
    suffixes = DIALECTS[task.language].suffixes
    return "\n\n".join(
        f"### {path}\n{fenced(text, task.language if path.endswith(suffixes) else '')}"
        for path, text in files.items()
    )


def reference_reply(task: CodeTask) -> str | None:
    if task.reference is None:
        return _NO_BUG if task.no_bug else None
    return _reply(task, task.reference, _NO_BUG if task.no_bug else _FIXED)


def examples_of(task: CodeTask) -> Examples:
    verdict = _NO_BUG if task.no_bug else _FIXED
    right = [reference_reply(task), *(_reply(task, answer, verdict) for answer in task.also_right)]
    wrong = [*(_reply(task, answer, _FIXED) for answer in task.wrong), *_doing_nothing(task)]
    return Examples(right=tuple((r,) for r in right if r), wrong=tuple((w,) for w in wrong))


def _reply(task: CodeTask, answer: Answer, verdict: str) -> str:
    if isinstance(answer, str):
        return answer
    files = listing(task, task.changed_by(answer))
    return f"{files}\n\n{verdict}" if task.form == "repair" else files


def _doing_nothing(task: CodeTask) -> list[str]:
    """Wrong for every question, so that `bank check` proves that its tests see the bug."""
    if task.asserts:
        bodies = (f"def {name}(*args, **kwargs):\n    pass\n" for name in task.asserts.names)
        return [] if task.wrong else [fenced("\n".join(bodies), "python")]
    return [_reply(task, task.files, _FIXED)]
