"""Code tasks from the rows of users' files. Each function raises ValueError for a row that can't be used."""

import ast
import textwrap

from zxdesk.core.record import JsonObject
from zxdesk.core.text import locale_of
from zxdesk.kinds.code import asserts, phrases
from zxdesk.kinds.code.examples import fenced


def python_task(prompt: str, tests: str, reference: str | None = None) -> JsonObject:
    """Assert statements, run against the reply's code imported as a module. All or nothing."""
    tests = textwrap.dedent(tests.replace("\r\n", "\n"))
    reference = reference if reference and _holds_code(reference) else None
    return {
        "form": "write",
        "prompt": prompt,
        "locale": locale_of(prompt),
        "asserts": {"source": tests, "names": list(asserts.names_under_test(tests, reference))},
        "reference": fenced(reference, "python") if reference and asserts.parse(reference) else reference,
    }


def humaneval_task(
    prompt: str, entry_point: str, test: str, canonical_solution: str | None = None
) -> JsonObject:
    """The tests get the prompt's own helpers, so an answer can't pass by redefining one."""
    tree = asserts.parse(prompt) or asserts.parse(f"{prompt.rstrip()}\n    pass\n")
    if tree is None or entry_point not in asserts.defined_names(tree):
        raise ValueError(str(phrases.NO_ENTRY_POINT(name=entry_point)))
    helpers = [ast.unparse(node) for node in tree.body if getattr(node, "name", None) != entry_point]
    source = "\n".join([*helpers, test, f"check({entry_point})\n"])
    if "check" not in asserts.defined_names(asserts.checked(source)):
        raise ValueError(str(phrases.NO_CHECK_FUNCTION()))
    return {
        "form": "write",
        "prompt": prompt,
        "asserts": {"source": source, "names": [entry_point], "stub": prompt},
        "reference": fenced(prompt + canonical_solution, "python") if canonical_solution else None,
    }


def _holds_code(answer: str) -> bool:
    """An `answer` column may hold a remark or an example of output, which is no reference."""
    tree = asserts.parse(answer)
    return "```" in answer if tree is None else any(not isinstance(node, ast.Expr) for node in tree.body)
