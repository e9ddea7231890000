"""The bundled web projects, as far as reading them shows. `zxdesk project check` does the rest in a browser."""

import functools
import re

import pytest

from zxdesk.core.paths import bank_folder
from zxdesk.web.reading import dependencies_of, project_folders, read_project
from zxdesk.workbench.studio.file_rules import file_remarks, line_count

FOLDER = bank_folder() / "web"
LONG = ("planner", "split-bill")
LEVELS = ("easy", "moderate", "challenging")
each_long_project = pytest.mark.parametrize("name", LONG)


@functools.cache
def bundled(name):
    return read_project(FOLDER / name)


def test_there_are_three():
    assert {folder.name for folder in project_folders(FOLDER)} == {"tutorial", *LONG}


@pytest.mark.parametrize(("name", "tasks"), [("tutorial", 3), *((name, 20) for name in LONG)])
def test_each_task_has_a_spec_and_the_files_break_no_rule(name, tasks):
    project = bundled(name)
    assert [task.id for task in project.tasks] == [f"task-{number}" for number in range(1, tasks + 1)]
    assert sorted(project.specs) == list(range(tasks + 1))
    assert [remark for remark in file_remarks(project, FOLDER / name) if remark.is_problem] == []


@each_long_project
def test_the_reference_has_the_advised_size_and_the_tasks_get_harder(name):
    assert 1000 <= line_count(bundled(name)) <= 3000
    levels = [task.level for task in bundled(name).tasks]
    assert levels == sorted(levels, key=LEVELS.index)
    assert set(levels) == set(LEVELS)


@each_long_project
def test_every_error_that_a_spec_expects_has_been_described(name):
    project, expected = bundled(name), set()
    for task in project.tasks:
        spec = project.harness[project.specs[task.number]]
        expected |= set(re.findall(r"(?:expectError\(page|-error'), '([^']+)'", spec))
        told = "\n".join(each.description for each in project.tasks[: task.number])
        assert [text for text in expected if text not in told] == [], task.id
    assert len(expected) >= 5


@each_long_project
def test_no_test_sleeps_and_the_standing_rules_reach_the_model(name):
    project = bundled(name)
    tests = "\n".join(text for path, text in project.harness.items() if path.startswith("test/"))
    assert "setFixedTime" in tests
    assert not re.search(r"waitForTimeout|setTimeout", tests)
    assert project.visible(project.start)["readme.md"] == project.reference["readme.md"]


def test_one_project_is_in_english_and_one_in_chinese():
    def in_chinese(name):
        return {bool(re.search(r"[\u4e00-\u9fff]", task.description)) for task in bundled(name).tasks}

    assert (in_chinese("planner"), in_chinese("split-bill")) == ({False}, {True})


def test_dependencies_are_few_and_pinned():
    tutorial = dependencies_of(bundled("tutorial").package)
    assert dependencies_of(bundled("planner").package) == tutorial
    more = dict(dependencies_of(bundled("split-bill").package).items() - tutorial.items())
    assert sorted(more) == ["react", "react-dom", "vite"]
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in more.values())
    assert not list(FOLDER.glob("*/*lock*"))
