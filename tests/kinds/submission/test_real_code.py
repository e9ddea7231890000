"""Code that was not written for these tests, and replies that make no sense."""

import gzip
import json
import random

import pytest

from tests.support import ROOT
from tests.support.public_data import public_file
from zxdesk.kinds.submission.many_files import read_files
from zxdesk.kinds.submission.one_file import read_file
from zxdesk.kinds.submission.paths import contained


def filled(text):
    return [line for line in text.split("\n") if line.strip()]


def test_this_package_reads_its_own_source_whole():
    sources = {path.name: path.read_text("utf-8") for path in (ROOT / "zxdesk/kinds/submission").glob("*.py")}
    reply = "".join(f"### {name}\n```python\n{text}```\n\n" for name, text in sources.items())
    assert read_files(reply).files == sources
    # It is only a docstring, which is no code when it stands in prose.
    del sources["__init__.py"]
    for text in sources.values():
        assert read_file(f"Here it is:\n{text}\nThat is all.", "python").text == text


def test_humaneval_solutions_as_bodies_and_as_functions():
    with gzip.open(public_file("humaneval", "HumanEval.jsonl.gz"), "rt", encoding="utf-8") as rows:
        problems = list(map(json.loads, rows))
    for problem in problems:
        stub, body = problem["prompt"], problem["canonical_solution"]
        for code in (body, stub + body):
            for reply in (code, code.strip(), f"Sure.\n```python\n{code}\n```\nDone."):
                found = read_file(reply, "python", names=[problem["entry_point"]], stub=stub)
                assert filled(found.text.rstrip()) == filled(code.rstrip()), problem["task_id"]
                assert found.body_only == (code is body)


PIECES = [
    *(
        "```",
        "```python",
        "````md",
        "~~~",
        "```js:../a.js",
        "`",
        '"""',
        "'",
        "<<EOF",
        "EOF",
        "/*",
        "\\",
        "> ",
        "    ",
    ),
    *("### a.py", "# b/c.py", "/etc/x.py", '<file path="d.py">', "</file>", "DELETE: a.py", "(continued)"),
    *(
        "def f():",
        "import os",
        "x = 1",
        "$ ls",
        "#!/bin/sh",
        "...",
        "Output:",
        "例如：",
        "\r",
        "\0",
        *"\n" * 12,
    ),
]


@pytest.mark.parametrize("language", ["python", "javascript", "go", "rust", "java", "cpp", "sql", "bash"])
def test_nonsense_raises_nothing_and_gives_only_safe_paths(language):
    chance = random.Random(language)
    for _ in range(400):
        reply, cut = "".join(chance.choices(PIECES, k=chance.randrange(40))), chance.random() < 0.3
        stub = chance.choice(["", "def f():\n    pass\n"])
        found = read_file(reply, language, names=chance.choice([(), ("f",)]), stub=stub, cut_short=cut)
        assert found is None or found.text.strip()
        assert all(
            contained(path) == path for path in read_files(reply, {"a.py": "x = 1\n"}, cut_short=cut).files
        )
