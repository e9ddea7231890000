import json
import os

import pytest

from tests.web.folders import PACKAGE, project_folder, spec, task, write
from zxdesk.core.errors import BadInput
from zxdesk.web import npm, walking
from zxdesk.web.files import Binary, bytes_of, unfit_paths
from zxdesk.web.flaws import flaw_of
from zxdesk.web.project import unpacked
from zxdesk.web.reading import project_folders, read_project
from zxdesk.web.tasks import parse_tasks

PNG = b"\x89PNG\r\n\x1a\n\0"
YAML = "- id: init\n  date: 2025-05-12\n  description: Begin\n"
YAML += "- id: 7\n  level: Chanllenging\n  description: |\n    是\n    no\n"
SHOP = json.dumps({"name": "@web-bench/shop", "dependencies": {"@web-bench/base": "1", "jose": "5"}})
LINKING = json.dumps({"dependencies": {"@web-bench/shop": "workspace:*", "vite": "^7"}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_tasks_are_numbered_by_position_and_init_is_zero(encoding, ending):
    tasks = parse_tasks("tasks.yml", YAML.replace("\n", ending).encode(encoding))
    assert [(t.number, t.id, t.level, t.date, t.description) for t in tasks] == [
        (0, "init", "moderate", "2025-05-12", "Begin"),
        (1, "7", "challenging", "", "是\nno\n"),
    ]
    lines = ending.join([task("b"), "", task("a", description="x\u2028y").replace("\\u2028", "\u2028"), ""])
    assert [(t.number, t.id) for t in parse_tasks("tasks.jsonl", lines.encode(encoding))] == [
        (1, "b"),
        (2, "a"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("t.jsonl", task("a") + "\n{", "t.jsonl, line 2"),
        ("t.jsonl", "[" * 100_000, "line 1"),
        ("t.jsonl", f"{task('a')}\n{task('a')}", "line 2: an earlier task has the id “a”"),
        ("t.jsonl", f"{task('a')}\n{task('init')}", "not the first"),
        ("t.jsonl", task("a", level="epic"), "“epic” is not a level"),
        ("t.jsonl", task("a", description=" "), "“description” is missing"),
        ("t.jsonl", "\n", "has no tasks"),
        ("t.jsonl", "\n".join(task(f"t{n}") for n in range(201)), "more than 200"),
        ("t.yml", "id: a", "this is not a task"),
        ("t.yml", "- id: a\n  description: [x]", "“description” is missing or isn't text"),
        ("t.yml", "- id: a\n  description: x\n  id: b", "line 3: the task has “id” twice"),
        ("t.yml", "- id: a\n  description: a: b", "t.yml, line 2"),
        ("t.yml", "[" * 30 + "]" * 30, "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_tasks_are_refused_with_their_place(name, text, words):
    with pytest.raises(BadInput) as refusal:
        parse_tasks(name, text.encode())
    assert words in str(refusal.value) and refusal.value.message.remedy


def test_a_snapshot_keeps_every_byte_and_outlives_the_folder(tmp_path):
    files = {"src/a.png": PNG, "src/b.css": "\ufeffa {}\r\n", "tasks.yml": YAML}
    folder = project_folder(tmp_path / "one" / "p", files)
    project = read_project(folder)
    assert project.tasks_file == "tasks.yml" and project.init_task.id == "init"
    assert isinstance(project.reference["a.png"], Binary) and bytes_of(project.reference["a.png"]) == PNG
    assert bytes_of(project.reference["b.css"]) == (folder / "src/b.css").read_bytes()
    assert read_project(project_folder(tmp_path / "two" / "p", files)).fingerprint() == project.fingerprint()
    packed = project.packed()
    write(folder, {"test/task-1.spec.js": "edited"})
    assert unpacked(packed) == project and read_project(folder).fingerprint() != project.fingerprint()


def test_specs_are_in_the_order_of_their_numbers(tmp_path):
    names = ["init.spec.js", "task-10.spec.js", "task-2.spec.ts", "util.js"]
    project = read_project(project_folder(tmp_path, {f"test/{name}": "" for name in names}))
    assert project.specs_up_to(2) == ("test/init.spec.js", "test/task-1.spec.js", "test/task-2.spec.ts")
    assert list(project.specs) == [0, 1, 2, 10]


def test_no_solution_secret_or_build_output_gets_beside_the_code(tmp_path):
    strays = ["src-3/a.js", "eval/a.js", ".env", ".npmrc", "notes.txt", "node_modules/a.js", "src/dist/a.js"]
    project = read_project(project_folder(tmp_path, dict.fromkeys(strays, "x") | {".gitignore": "*.txt"}))
    assert set(project.harness) == {
        ".gitignore",
        "package.json",
        "playwright.config.js",
        "test/task-1.spec.js",
    }
    assert list(project.reference) == ["server.js"]


def test_a_checkout_lends_its_ignore_rules_and_libraries(tmp_path):
    write(
        tmp_path,
        {
            ".gitignore": "*.log\n[z-a]\n",
            "libraries/shop/package.json": SHOP,
            "libraries/base/package.json": '{"name": "@web-bench/base"}',
            "libraries/unused/package.json": '{"name": "unused"}',
        },
    )
    files = {
        "package.json": LINKING,
        ".evalignore": "index.html\n!keep.log",
        "assets/a.png": PNG,
        "src/assets": "../assets",
    }
    folders = [project_folder(tmp_path / "projects" / name, files) for name in "ab"]
    assert project_folders(tmp_path) == folders and project_folders(folders[0] / "tasks.jsonl") == folders[:1]
    assert project_folders(tmp_path / "libraries") == []
    project = read_project(folders[0])
    code = dict.fromkeys(["a.js", "a.log", "keep.log", "sub/index.html"], "")
    assert list(project.visible(code)) == ["a.js", "assets/a.png", "keep.log"]
    assert "assets" not in project.reference
    assert project.laid({"assets/a.png": "changed"}) == {"assets/a.png": project.assets["a.png"]}
    assert [library.folder for library in project.libraries] == ["base", "shop"]
    assert npm.manifest_of(project)["dependencies"] == {
        "@playwright/test": "^1.56.1",
        "jose": "5",
        "vite": "^7",
    }


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"package.json": LINKING}, None),
        (
            {"package.json": LINKING, "test/task-1.spec.js": spec("require('@web-bench/shop')")},
            "webrun.no_library",
        ),
        ({"test/task-1.spec.js": spec("require('../../../libraries/util/src')")}, "webrun.no_library"),
        ({"test/task-1.spec.js": None}, "webrun.no_spec"),
        ({"src/server.js": None}, "webrun.no_reference"),
    ],
)
def test_what_keeps_a_project_from_running_is_known_by_reading(tmp_path, changes, code):
    flaw = flaw_of(read_project(project_folder(tmp_path, changes)))
    assert (flaw and flaw.code) == code


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"package.json": None}, "has no package.json"),
        ({"playwright.config.js": None}, "has no playwright.config.js"),
        ({"package.json": "{\n,}"}, "package.json, line 2"),
        ({"package.json": json.dumps(PACKAGE | {"scripts": []})}, "“scripts” must be an object"),
        ({"tasks.jsonl": b"\n\xff"}, "line 2: this is not UTF-8"),
        ({"src/big": "x" * (walking.MOST_FILE_BYTES + 1)}, "larger than 8 MB"),
    ],
)
def test_a_bad_folder_is_refused(tmp_path, changes, words):
    with pytest.raises(BadInput, match=words):
        read_project(project_folder(tmp_path, changes))


@pytest.mark.skipif(os.name == "nt", reason="links and pipes")
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.symlink_to("../../outside"), "leads out of the project"),
        (lambda path: path.symlink_to("."), "folders deep"),
        (getattr(os, "mkfifo", None), "not an ordinary file"),
    ],
)
def test_links_and_pipes_can_neither_leak_nor_hang(tmp_path, make, words):
    write(tmp_path, {"outside": "private"})
    make(project_folder(tmp_path / "p") / "src" / "odd")
    with pytest.raises(BadInput, match=words):
        read_project(tmp_path / "p")


def test_paths_that_leave_the_folder_or_pass_through_a_file_are_unfit():
    unfit = ["../a", "/a", "a/../b", "C:a", "a\\b", "a//b", "a\0", "file/b", "x" * 256]
    assert unfit_paths(["file", "app/[id]/页.tsx", *unfit]) == unfit


def test_only_npms_settings_for_fetching_are_taken(tmp_path, monkeypatch):
    write(
        tmp_path,
        {"rc": "registry = https://r.test/\r\n//r.test/:_authToken=${TOKEN}\nprefix=/x\n; proxy=no\n"},
    )
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    for name, value in {
        "NPM_CONFIG_USERCONFIG": tmp_path / "rc",
        "TOKEN": "t",
        "npm_config_strict_ssl": "false",
    }.items():
        monkeypatch.setenv(name, str(value))
    assert npm.fetch_settings() == {
        "registry": "https://r.test/",
        "//r.test/:_authToken": "t",
        "strict-ssl": "false",
    }
