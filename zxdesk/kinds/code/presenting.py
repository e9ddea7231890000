"""The evidence of a code question."""

from collections.abc import Iterator

from zxdesk.core.blocks import Block, CodeBlock, DiffBlock, Section, TableBlock, Version
from zxdesk.core.i18n import _
from zxdesk.kinds.code.comparison import passes
from zxdesk.kinds.code.explaining import expected_of, failure_of, got_of
from zxdesk.kinds.code.handed_in import HandedIn
from zxdesk.kinds.code.observation import Observation, Result
from zxdesk.kinds.code.running import reference_of
from zxdesk.kinds.code.task import MODULE, CodeTask, HiddenTest


def sections_of(task: CodeTask, answer: HandedIn | None, seen: Observation | None) -> Iterator[Section]:
    reference = reference_of(task)
    if answer and (answer.files or answer.deleted):
        original = {MODULE: task.asserts.stub} if task.asserts else task.files
        against = [Version(label=_("Original"), files=original)]
        if reference:
            against.append(Version(label=_("Reference"), files=reference.laid_on(task)))
        diff = DiffBlock(files=answer.laid_on(task), against=tuple(against))
        yield Section(key="changes", title=_("Changes"), blocks=(diff,))
    if seen:
        yield Section(key="tests", title=_("Tests"), blocks=tuple(_results(task, seen)))
    yield Section(key="reference", title=_("Reference"), blocks=tuple(_hidden(task, reference)))


def _results(task: CodeTask, seen: Observation) -> Iterator[Block]:
    execution = seen.execution
    held = {result.name for result in seen.original if passes(task, result)}
    yield TableBlock(
        label=_("Results"), rows=tuple((each.name, _outcome(task, each, held)) for each in execution.results)
    )
    if execution.output:
        yield CodeBlock(label=_("Output"), text=execution.output)
    yield TableBlock(rows=((_("Sandbox"), execution.sandbox), (_("Image"), execution.image)))


def _outcome(task: CodeTask, result: Result, held: set[str]) -> str:
    if passes(task, result):
        return "✓ " + (_("Passed, as it did before the change") if result.name in held else _("Passed"))
    if result.how in ("returned", "asserted") and got_of(result):
        words = _("Expected {expected}, got {got}")
        return "✕ " + words.format(expected=expected_of(task, result), got=got_of(result))
    return f"✕ {failure_of(task, result).text}"


def _hidden(task: CodeTask, reference: HandedIn | None) -> Iterator[Block]:
    if task.no_bug:
        yield TableBlock(rows=((_("Expected answer"), "VERDICT: NO_BUG"),))
    for path, text in reference.files.items() if reference else ():
        yield CodeBlock(label=path, text=text, language=task.language)
    if task.asserts:
        yield CodeBlock(label=_("Hidden tests"), text=task.asserts.source, language=task.language)
        return
    if task.prelude:
        yield CodeBlock(label=_("Before every test"), text=task.prelude, language=task.language)
    yield CodeBlock(label=_("Hidden tests"), text="\n\n".join(_written(task, test) for test in task.tests))


def _written(task: CodeTask, test: HiddenTest) -> str:
    expected = expected_of(task, Result(name=test.name, how="no_result"))
    return "\n".join(
        filter(None, (f"── {test.name}", test.setup.strip(), test.call.strip(), f"→ {expected}"))
    )
