"""Tests share a scope with the answer, which may add names to it or drop imports without knowing of them."""

import re
from collections.abc import Iterable, Mapping

from zxdesk.kinds.code.languages import DIALECTS, Language
from zxdesk.kinds.code.remarks import without_remarks
from zxdesk.kinds.code.task import CodeTask
from zxdesk.kinds.submission.units import units_of

_LITERAL = r'"(?:[^"\\\n]|\\.)*+"|`[^`]*+`' + r"|'(?:[^'\\\n]|\\.)'"
_STANDARD_IMPORTS = {
    Language.PYTHON: r"(?:import |from (?!__future__|\.)\S+ import )(?:\([^)]*\)|.*)",
    Language.RUST: r"use std::[^;]*;",
    Language.C: r"#include *<[^>]+>",
    Language.CPP: r"#include *<[^>]+>",
}


def original_imports(task: CodeTask) -> list[str]:
    source = without_remarks(task.files.get(task.main_path, ""), task.language)
    # An include under a condition may be for another system.
    source = re.sub(r"(?ms)^# *if.*?^# *endif", "", source)
    return re.findall(f"(?m)^{_STANDARD_IMPORTS[task.language]}", source)


def added_names(task: CodeTask, project: Mapping[str, str]) -> set[str]:
    def of(files: Mapping[str, str]) -> set[str]:
        suffixes = DIALECTS[task.language].suffixes
        return _names((text for path, text in files.items() if path.endswith(suffixes)), task.language)

    return of(project) - of(task.files) - of(task.fixtures)


def out_of_the_way(task: CodeTask, project: Mapping[str, str]) -> CodeTask:
    """With other names for the prelude's helpers, where the answer has added helpers of the same names."""
    clashes = _names([task.prelude], task.language) & added_names(task, project)
    if not clashes:
        return task
    tests = [
        each.but(setup=renamed(each.setup, clashes), call=renamed(each.call, clashes)) for each in task.tests
    ]
    return task.model_copy(update={"prelude": renamed(task.prelude, clashes), "tests": tuple(tests)})


def renamed(source: str, names: set[str]) -> str:
    words = rf"{_LITERAL}|(?:(?<!\.)\.|->|::)\w++|#include.*|\w++"
    return re.sub(words, lambda word: f"zx_own_{word[0]}" if word[0] in names else word[0], source)


def _names(sources: Iterable[str], language: str) -> set[str]:
    return {unit.name for source in sources for unit in units_of(source, language) if unit.name}
