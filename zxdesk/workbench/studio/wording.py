"""The words that the window, the command line and the calibration document share."""

from pathlib import PurePosixPath

from zxdesk.core.blocks import Block, CodeBlock
from zxdesk.core.i18n import _, ngettext
from zxdesk.reports import labels
from zxdesk.web.project import Level, Project
from zxdesk.web.results import SpecResult, SpecTest
from zxdesk.workbench.studio.file_rules import line_count
from zxdesk.workbench.studio.report import CheckReport, Remark
from zxdesk.workbench.studio.testing import source_of


def level_names() -> dict[Level, str]:
    return {"easy": _("easy"), "moderate": _("moderate"), "challenging": _("challenging")}


def task_count(count: int) -> str:
    return ngettext("{count:,} task", "{count:,} tasks", count).format(count=count)


def project_facts(project: Project, place: str) -> str:
    lines = line_count(project)
    size = ngettext("{lines:,} line in src/", "{lines:,} lines in src/", lines).format(lines=lines)
    return labels.joined(task_count(len(project.scored_tasks)), size, place)


def spec_name(spec: str) -> str:
    return PurePosixPath(spec).name.partition(".spec")[0]


def test_sign(test: SpecTest) -> str:
    return {"passed": "✓", "not_run": "·", "skipped": "–"}.get(test.status, "✕")


def tests_headline(result: SpecResult) -> str:
    if not any(test.status != "not_run" for test in result.tests):
        return _("No test ran.")
    passed = sum(test.status == "passed" for test in result.tests)
    text = _("Tests passed: {passed:,} of {total:,}, in {time}.")
    return text.format(passed=passed, total=len(result.tests), time=labels.duration(result.seconds))


def test_blocks(project: Project, test: SpecTest) -> list[Block]:
    source = source_of(project, test.spec, test.line)
    code = CodeBlock(label=f"{test.spec}:{test.line}", text=source, language="javascript")
    return [CodeBlock(text=test.error), code] if test.error else [code]


def remark_sign(remark: Remark) -> str:
    return "✕" if remark.is_problem else "!"


def check_headline(report: CheckReport) -> str:
    count = len(report.problems)
    if count:
        return ngettext("{count:,} problem to mend.", "{count:,} problems to mend.", count).format(
            count=count
        )
    return _("The project passes every check. Tests: {tests:,}.").format(tests=report.tests)
