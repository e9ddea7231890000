import pytest

from zxdesk.kinds.submission.many_files import read_files
from zxdesk.kinds.submission.paths import contained

OLD = "import os\n\n\ndef size(path):\n    found = os.stat(path)\n    return found.st_blocks\n"
NEW = OLD.replace("st_blocks", "st_size")
KNOWN = {"src/disk_use.py": OLD, "src/main.py": "from disk_use import size\n\nprint(size('.'))\n"}
PATH = "src/disk_use.py"


def fence(code, label="python"):
    return f"```{label}\n{code}```\n"


ABOVE = [
    "{}",
    "### {}",
    "## 1. `{}`",
    "**{}**",
    "**`{}`**:",
    "File: {}",
    "**File:** `{}`",
    "### FILE: {}",
    "=== {} ===",
    "文件：{}",
    "**文件 1：`{}`**",
    "修改后的{}如下：",
    "### {}（已修复）",
    "- `{}` (updated)",
    "[{}]",
    "Here is the updated `{}`:",
    "Now update {}.",
    "`src/main.py` is fine, but `{}` needs this:",
    "### {}\n\nIt is called by `src/main.py`, and returned blocks.",
    '<file path="{}">',
]


@pytest.mark.parametrize("above", ABOVE)
@pytest.mark.parametrize("path", [PATH, "./src/disk_use.py", "src\\disk_use.py", "disk_use.py"])
def test_a_path_above_the_block(above, path):
    assert read_files(f"{above.format(path)}\n{fence(NEW)}", KNOWN).files == {PATH: NEW}


@pytest.mark.parametrize("known", [KNOWN, {}])
@pytest.mark.parametrize(
    "reply",
    [
        *(fence(NEW, label.format(PATH)) for label in ("python:{}", "python {}", "{}", 'py title="{}"')),
        *(
            fence(f"{line.format(PATH)}\n{NEW}")
            for line in ("# {}", "# File: {}", "// {}", "# 文件：{}", "{}")
        ),
        f"### disk_use.py\n{fence(f'# {PATH}' + chr(10) + NEW)}",
        f"### src/disk\\_use.py\n{fence(NEW)}",
        f"### {PATH}\n{fence(NEW)}".replace("\n", "\r\n"),
        f"### {PATH}\n```python\n{NEW}",
        f'<file path="{PATH}">\n{NEW}</file>\nThat is all.',
        f"Here you are.\n\n=== {PATH} ===\n{NEW}\nThis returns bytes.",
        fence(f"### {PATH}\n{fence(NEW)}", "markdown"),
    ],
)
def test_other_marks(reply, known):
    assert read_files(reply, known).files == {PATH: NEW}


@pytest.mark.parametrize(
    "beside",
    [
        f"Run `{PATH}`:\n" + fence(f"python {PATH}\n", "bash"),
        "Output of `src/main.py`:\n" + fence("4096\n", ""),
        f"The original code of `{PATH}`:\n" + fence(OLD),
        f"### {PATH} (before)\n" + fence(OLD),
        f"The bug in `{PATH}` is here:\n" + fence("    return found.st_blocks\n"),
        f"In `{PATH}` I wrote:\n" + fence("    return found.st_size\n"),
        "`src/main.py` calls it:\n" + fence("print(size('.'))\n"),
        "Example usage in `src/main.py`:\n" + fence("size('x')\n"),
        "The layout:\n" + fence("src/\n  main.py\n", ""),
        fence(f"--- a/{PATH}\n+++ b/{PATH}\n@@ -1 +1 @@\n-a\n+b\n", "diff"),
    ],
)
def test_what_stands_beside_a_file_is_not_one(beside):
    answer = f"### {PATH}\n{fence(NEW)}"
    for reply in (answer + beside, beside + answer):
        found = read_files(reply, KNOWN)
        assert (found.files, found.patches) == ({PATH: NEW}, [])


def test_a_later_version_counts_and_a_cut_one_does_not():
    draft = f"### {PATH}\n{fence(OLD.replace('st_blocks', 'st_mode'))}"
    reply = f"{draft}Sorry.\n### {PATH}\n{fence(NEW)}"
    assert read_files(reply, KNOWN).files == {PATH: NEW}
    cut = read_files(f"{reply}### {PATH}\n```python\nimport os\n", KNOWN, cut_short=True)
    assert (cut.files, cut.unfinished) == ({PATH: NEW}, [PATH])


@pytest.mark.parametrize(
    "reply",
    [
        f"### {PATH}\nThe original code counted blocks.\n{fence(NEW)}",
        f"### {PATH}\nThe original code counted blocks:\n{fence(NEW)}",
        f"For example, `{PATH}` can be:\n{fence(NEW)}",
        f"### {PATH}\n{fence(NEW, 'django')}",
    ],
)
def test_a_whole_new_version_is_not_lost_to_the_words_above_it(reply):
    assert read_files(reply, KNOWN).files == {PATH: NEW}


def test_a_comment_that_names_a_file_does_not_cut_a_marked_one():
    code = "int a;\n\n/* util.c */\nint b(void);\n"
    assert read_files(f"### all.h\n{fence(code, 'c')}").files == {"all.h": code}


def test_several_files_in_one_block():
    reply = fence("// a.js\nlet a;\n\n// lib/b.js\nlet b;\n// see a.js\n", "js")
    assert read_files(reply).files == {"a.js": "let a;\n", "lib/b.js": "let b;\n// see a.js\n"}


def test_fences_inside_files():
    readme = "# Use\n\n```bash\nmake\n```\n\nOr:\n```\nmake all\n```\n\nDone.\n"
    reply = f"README.md\n{fence(readme, 'markdown')}\npkg/__init__.py\n{fence('')}"
    reply += "a.json\n" + fence("{}\n", "json")
    assert read_files(reply).files == {"README.md": readme, "pkg/__init__.py": "", "a.json": "{}\n"}


@pytest.mark.parametrize(
    "path",
    [
        "../a.py",
        "src/../../a.py",
        "..\\a.py",
        "/etc/a.py",
        "C:\\a.py",
        "c:/a.py",
        "~/a.py",
        "\\\\host\\a.py",
        ".git/a.py",
        "nul.py",
    ],
)
@pytest.mark.parametrize(
    "mark", ["### {}\n```python\n", "```python:{}\n", "```python\n# {}\n", "Save it as {}:\n```\n"]
)
def test_paths_that_lead_out_are_refused(path, mark):
    found = read_files(mark.format(path) + "x = 1\n```", {"a.py": "x = 1\n"})
    assert (found.files, found.refused, contained(path)) == ({}, [path], None)


def test_a_file_cannot_also_be_a_folder():
    found = read_files("src/main.py/a.py\n" + fence("x = 1\n"), KNOWN)
    assert (found.files, found.refused) == ({}, ["src/main.py/a.py"])


@pytest.mark.parametrize(
    ("line", "elided"),
    [
        *(
            (line, True)
            for line in (
                "# ... rest unchanged",
                "// ... existing code ...",
                "# ...",
                "...",
                "/* other methods remain the same */",
                "# 其余代码保持不变",
                "# rest of the file",
            )
        ),
        *(
            (line, False)
            for line in (
                "# the rest of the list is sorted",
                "# keep the order unchanged",
                "x = a[...]",
                "# other users are skipped",
                "# 金额不变时跳过",
            )
        ),
    ],
)
def test_elisions(line, elided):
    assert read_files(f"a.py\n{fence(NEW + line + chr(10))}").elisions == (
        {"a.py": (line,)} if elided else {}
    )


def test_the_rest_of_the_report():
    diff = fence(f"--- a/{PATH}\n+++ b/{PATH}\n@@ -1 +1 @@\n-a\n+b\n", "diff")
    found = read_files(diff + fence("y = 2\n") + "DELETE: `src/main.py`\nDELETE: other.py", KNOWN)
    assert (found.files, found.patches, found.deleted) == ({}, [PATH], ["src/main.py"])


def test_an_unmarked_new_version_of_a_known_file_is_placed():
    assert read_files(fence(NEW), KNOWN).files == {PATH: NEW}
