import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.commands import zxdesk
from tests.support.web_runs import write_project
from zxdesk.core.errors import BadInput
from zxdesk.core.paths import bank_folder
from zxdesk.workbench.studio.task_file import add_task, move_task, read_tasks, remove_task, save_task

YAML = """\
# The shop, in three steps.
- id: task-1
  date: 2025-05-12
  level: easy # for now
  description: |  # keep the list
    1) Add a cart.
    2) Show it.

# The hard one.
- id: task-2
  level: chalenging
  owner: {name: someone, weight: 1.50}
  description: Pay.  # too short?

- id: task-3
  description: >-
    Say
    thanks.
# The end.
"""
JSONL = (
    '{"id": "task-1", "weight": 1.50, "description": "\\u8d2d", "more": {"description": "inner"}}\r\n\r\n'
    '{"id":"task-2","level":"easy","description":"Pay."}\r\n'
)


@pytest.fixture
def shop(tmp_path):
    specs = {f"test/task-{n}.spec.js": f"// spec {n}" for n in (1, 2, 3)}
    return write_project(tmp_path / "shop", extra={"tasks.jsonl": None, "tasks.yml": YAML} | specs)


def edit(folder, number, **changes):
    save_task(folder, read_tasks(folder)[number - 1], changes)


def specs(folder):
    return {file.name: file.read_text() for file in (folder / "test").glob("task-*")}


@pytest.mark.parametrize(
    ("number", "changes", "old", "new"),
    [
        (1, {"level": "moderate"}, "easy # for now", "moderate # for now"),
        (1, {"description": "A cart: #cart."}, "1) Add a cart.\n    2) Show it.", "A cart: #cart."),
        (
            2,
            {"description": "Pay\nby card."},
            "Pay.  # too short?",
            "|-  # too short?\n    Pay\n    by card.",
        ),
        (2, {"description": "no"}, "Pay.", '"no"'),
        (2, {"description": "Use #pay: now"}, "Pay.", '"Use #pay: now"'),
        (3, {"description": "Wave."}, ">-\n    Say\n    thanks.", "|-\n    Wave."),
        (3, {"level": "easy"}, "- id: task-3", "- level: easy\n  id: task-3"),
    ],
)
def test_only_the_value_changes_in_yaml(shop, number, changes, old, new):
    edit(shop, number, **changes)
    assert (shop / "tasks.yml").read_text() == YAML.replace(old, new)


def test_only_the_value_changes_in_jsonl_and_no_blank_line_is_left(tmp_path):
    folder = write_project(tmp_path / "shop", extra={"tasks.jsonl": "\ufeff" + JSONL})
    edit(folder, 1, description='买 "it"\nnow\u2028', level="easy")
    assert (folder / "tasks.jsonl").read_bytes().decode() == (
        '{"id": "task-1", "weight": 1.50, "description": "买 \\"it\\"\\nnow", '
        '"more": {"description": "inner"},"level":"easy"}\r\n'
        '{"id":"task-2","level":"easy","description":"Pay."}'
    )


@pytest.mark.parametrize("name", ["tasks.yml", "tasks.jsonl"])
def test_any_description_reads_back(tmp_path, name):
    pieces = st.sampled_from(
        [*"a-#:|>'\"\\\n\t{}[]&*!%,?\x85\u2028\x00\x1b中😀", "  ", ": ", " #", "---", "null"]
    )

    @settings(max_examples=15, phases=[Phase.generate], derandomize=True, deadline=None, database=None)
    @given(st.lists(pieces, min_size=1, max_size=8).map("".join).filter(str.strip), st.sampled_from([1, 2]))
    def check(text, number):
        (folder / name).write_text(YAML if name == "tasks.yml" else JSONL, newline="")
        edit(folder, number, description=text)
        add_task(folder, "easy", text)
        tasks = read_tasks(folder)
        assert tasks[number - 1].description.rstrip() == tasks[-1].description == text.rstrip()

    folder = write_project(tmp_path / "shop")
    check()


def test_a_change_made_meanwhile_is_kept_or_reported(shop):
    file, opened = shop / "tasks.yml", read_tasks(shop)[1]
    file.write_text(YAML.replace("Add a cart", "Add a basket").replace("chalenging", "easy"))
    save_task(shop, opened, {"description": "Pay by card."})
    assert [(task.level, task.description[:15]) for task in read_tasks(shop)[:2]] == [
        ("easy", "1) Add a basket"),
        ("easy", "Pay by card."),
    ]
    with pytest.raises(BadInput, match="task-2 was changed in"):
        save_task(shop, opened, {"description": "Pay in cash."})
    assert read_tasks(shop)[1].description == "Pay by card."
    save_task(shop, opened, {"description": "Pay in cash."}, overwrite=True)
    assert read_tasks(shop)[1].description == "Pay in cash."


def test_an_edit_that_would_change_another_task_is_refused(shop):
    text = "- {id: a, description: &same Pay.}\n- {id: b, description: *same}\n"
    (shop / "tasks.yml").write_text(text)
    with pytest.raises(BadInput, match="left as it is"):
        edit(shop, 1, description="Wave.")
    assert (shop / "tasks.yml").read_text() == text
    edit(shop, 2, description="Wave, twice.")
    assert [task.description for task in read_tasks(shop)] == ["Pay.", "Wave, twice."]


def test_ids_specs_and_comments_follow_a_task_that_moves(shop):
    assert move_task(shop, "task-2", -1).id == "task-1"
    assert (
        (shop / "tasks.yml")
        .read_text()
        .startswith(
            "# The shop, in three steps.\n# The hard one.\n- id: task-1\n  level: chalenging\n  owner: {name"
        )
    )
    assert [specs(shop)[f"task-{n}.spec.js"] for n in (1, 2, 3)] == ["// spec 2", "// spec 1", "// spec 3"]
    remove_task(shop, "task-1")
    assert [(task.id, task.description[:6]) for task in read_tasks(shop)] == [
        ("task-1", "1) Add"),
        ("task-2", "Say th"),
    ]
    assert specs(shop) == {
        "task-1.spec.js": "// spec 1",
        "task-2.spec.js": "// spec 3",
        "task-1.spec.js.removed": "// spec 2",
    }


def test_a_comment_below_a_task_stays_in_its_place(shop):
    move_task(shop, "task-3", -1)
    remove_task(shop, "task-3")
    text = (shop / "tasks.yml").read_text()
    assert text.endswith("    thanks.\n\n# The end.\n") and "hard one" not in text


def test_a_task_follows_a_block_that_ended_the_file(shop):
    (shop / "tasks.yml").write_text("  - id: a\n    description: |\n      Pay.")
    add_task(shop, "easy", "Wave.")
    assert [task.description for task in read_tasks(shop)] == ["Pay.\n", "Wave."]


def test_a_spec_in_the_way_is_never_overwritten(shop):
    (shop / "test" / "task-4.spec.js").write_text("// written ahead")
    add_task(shop, "easy", "Leave.")
    assert specs(shop)["task-4.spec.js"] == "// written ahead"


def test_tasks_from_the_command_line(tmp_path):
    folder = write_project(tmp_path / "shop", 1, init=True)
    added = zxdesk("project", "tasks", folder, "--add", "--description", "Pay.", "--json").json["tasks"]
    assert [(task["number"], task["id"]) for task in added] == [(0, "init"), (1, "task-1"), (2, "task-2")]
    assert "expect(false" in specs(folder)["task-2.spec.js"]
    assert zxdesk("project", "tasks", folder, "--edit", "task-2", "--level", "challenging").status == 0
    assert json.loads((folder / "tasks.jsonl").read_text().split("\n")[-1])["level"] == "challenging"
    before = (folder / "tasks.jsonl").read_bytes()
    for refused in (
        ["--up", "task-1"],
        ["--down", "task-2"],
        ["--remove", "task-9"],
        ["--add"],
        ["--level", "easy"],
    ):
        assert zxdesk("project", "tasks", folder, *refused).status == 2
    assert (folder / "tasks.jsonl").read_bytes() == before
    assert "read-only" in zxdesk("project", "tasks", bank_folder() / "web/tutorial", "--remove", "task-3").err
