"""The checks that are reported beside the tests: API kept, static signals, completeness and scope."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from zxdesk.core.errors import EnvironmentFault
from zxdesk.kinds.code import phrases
from zxdesk.kinds.code.handed_in import HandedIn, defined_in
from zxdesk.kinds.code.languages import DIALECTS
from zxdesk.kinds.code.observation import Finding
from zxdesk.kinds.code.remarks import without_remarks
from zxdesk.kinds.code.task import CodeTask, Signal
from zxdesk.kinds.submission.units import units_of

_PATTERN_SECONDS = 5
_ALWAYS_SMALL = 12
"""Lines added and removed."""


def findings_of(task: CodeTask, answer: HandedIn, reference: HandedIn | None) -> Iterator[Finding]:
    yield Finding(check="completeness", passed=not answer.gaps, got="\n".join(answer.gaps[:10]))
    if task.asserts:
        return
    before, after = _without_comments(task, task.files), _without_comments(task, answer.laid_on(task))
    if api := task.api or _public_names(task):
        lost = _lost(task, api, "\n".join(before.values()), "\n".join(after.values()))
        yield Finding(check="api", passed=not lost, got=", ".join(lost))
    for signal in task.signals:
        held = _holds(signal, before)
        yield Finding(check="signals", name=signal.name, passed=_holds(signal, after), held_at_start=held)
    if task.form == "long":
        outside = [*_outside(task, answer), *answer.refused]
        yield Finding(check="scope", passed=not outside, got=", ".join(outside[:20]))
    if reference:
        ours, theirs = _lines_changed(task, reference), _lines_changed(task, answer)
        yield Finding(check="size", passed=theirs <= max(_ALWAYS_SMALL, 3 * ours), got=f"{theirs} / {ours}")


def _without_comments(task: CodeTask, files: Mapping[str, str]) -> dict[str, str]:
    """A comment that names a thing neither keeps it nor uses it."""
    suffixes = DIALECTS[task.language].suffixes
    return {
        path: without_remarks(source, task.language) if path.endswith(suffixes) else source
        for path, source in files.items()
    }


def _public_names(task: CodeTask) -> tuple[str, ...]:
    units = units_of(task.files.get(task.main_path, ""), task.language)
    names = (unit.name for unit in units if unit.name and not unit.variable)
    return tuple(
        name for name in dict.fromkeys(names) if name.isidentifier() and name[0] != "_" and name != "main"
    )


def _lost(task: CodeTask, api: tuple[str, ...], before: str, after: str) -> list[str]:
    """What was defined must still be. Anything else, such as a field, must still be mentioned."""
    had, has = defined_in(before, task.language), defined_in(after, task.language)

    def is_kept(name: str) -> bool:
        word = re.escape(name)
        is_bound = name in has or re.search(rf"\b(?:as +{word}\b|{word} *[:=](?!=))", after)
        return bool(is_bound if name in had else re.search(rf"(?<!\w){word}(?!\w)", after))

    return [name for name in api if not is_kept(name)]


def _holds(signal: Signal, files: Mapping[str, str]) -> bool:
    import regex

    texts = [text for path, text in files.items() if signal.path in (None, path)]
    try:
        found = any(
            regex.search(signal.pattern, text, regex.MULTILINE, timeout=_PATTERN_SECONDS) for text in texts
        )
    except TimeoutError:
        raise EnvironmentFault(phrases.SLOW_SIGNAL(name=signal.name)) from None
    return found == signal.present


def _outside(task: CodeTask, answer: HandedIn) -> Iterator[str]:
    for path in (*answer.files, *answer.deleted) if task.editable else ():
        is_same = path in task.files and _lines(answer.files.get(path, "")) == _lines(task.files[path])
        if path not in task.editable and not is_same:
            yield path


def _lines_changed(task: CodeTask, answer: HandedIn) -> int:
    before = Counter(line for text in task.files.values() for line in _lines(text))
    after = Counter(line for text in answer.laid_on(task).values() for line in _lines(text))
    return (before - after).total() + (after - before).total()


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]
