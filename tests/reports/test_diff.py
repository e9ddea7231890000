"""The diff model, without any face."""

import random
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.blocks import AFTER, ANSWER, BEFORE, ORIGINAL
from tests.support.needs import need
from zxdesk.reports.diff import files
from zxdesk.reports.diff.files import compare, summary_of
from zxdesk.reports.diff.matching import Budget, stretches
from zxdesk.reports.diff.pieces import Colouring, colouring_of
from zxdesk.reports.diff.rows import Fold, Row, rows_of
from zxdesk.reports.diff.sheet import MOST_ROWS, sheet_of
from zxdesk.reports.plain import patch_lines

LINES = [
    "a\n",
    "b\n",
    "b \n",
    "a\r\n",
    "\n",
    "}\n",
    "x = 1\n",
    "x\t= 2\n",
    "\r",
    "😀\u2028",
    "-- a",
    "w" * 1200 + "\n",
]
texts = st.lists(st.sampled_from(LINES), max_size=30).map("".join)


def one(old, new, path="f.txt"):
    (file,) = compare({path: old}, {path: new})
    return file


def drawn(old, new):
    """The unified lines, with what changed within them in brackets."""
    (column,) = sheet_of(one(old, new), Colouring(), (), side_by_side=False).columns
    lines = ("".join(f"[{p.shown}]" if p.changed else p.shown for p in line) for line in column.lines)
    return [line.replace("][", "") for line in lines]


@pytest.mark.parametrize("sign", "+-")
def test_an_added_or_removed_function_is_shown_whole(sign):
    first, second, third = "a() {\n  one;\n}\n\n", "b() {\n  two;\n}\n\n", "c() {\n  three;\n  four;\n}\n"
    versions = [f"x\n{first}{third}x\n", f"y\n{first}{second}{third}y\n"]
    patch = "".join(patch_lines(one(*(versions if sign == "+" else reversed(versions)))))
    assert "".join(sign + line for line in second.splitlines(keepends=True)) + " c() {" in patch


def test_files_are_marked_and_counted():
    found = compare(BEFORE | {"emptied": "a\n"}, AFTER | {"emptied": "", "empty": ""})
    assert [(file.path, file.status, file.counts) for file in found] == [
        ("README.md", "same", ""),
        ("app/bookings.py", "changed", "+3 −3"),
        ("app/legacy/old.js", "removed", "−1"),
        ("app/rooms.go", "added", "+4"),
        ("emptied", "changed", "−1"),
        ("empty", "added", ""),
        ("notes.txt", "changed", "+3 −3"),
    ]
    assert summary_of(found) == "6 files differ  +10 −8"
    assert summary_of(compare(AFTER, AFTER)) == "No differences"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(texts, texts)
def test_each_side_copies_as_exactly_its_file(old, new):
    sheet = sheet_of(one(old, new), Colouring(), (), side_by_side=True)
    assert [column.real_text((0, 0), (len(column.items), 0)) for column in sheet.columns] == [old, new]
    assert bool(sheet.changes) == (old != new)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("abc", max_size=40), st.text("abc", max_size=40), st.integers(0, 600))
def test_any_budget_gives_a_true_diff(old, new, steps):
    found = stretches(old, new, Budget(steps))
    assert [index for each in found for index in each.old] == list(range(len(old)))
    assert [index for each in found for index in each.new] == list(range(len(new)))
    assert all(old[a] == new[b] for each in found if not each.changed for a, b in zip(*each[:2], strict=True))


def test_git_applies_the_patch(tmp_path):
    need(shutil.which("git"), "Git was not found")
    chance = random.Random(1)
    old, new = (
        {f"d/file {n}.txt": "".join(chance.choices(LINES, k=chance.randrange(1, 25))) for n in numbers}
        for numbers in (range(40), range(3, 43))
    )
    old, new = old | BEFORE, new | AFTER
    for path, text in old.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(text.encode())
    patch = "".join(line for file in compare(old, new) for line in patch_lines(file))
    command = ["git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"]
    subprocess.run(command, input=patch.encode(), cwd=tmp_path, check=True)
    left = filter(lambda path: path.is_file(), tmp_path.rglob("*"))
    assert {path.relative_to(tmp_path).as_posix(): path.read_bytes().decode() for path in left} == new


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("x = slots\n", "x = sorted(slots)\n", ["x = slots", "x = [sorted(]slots[)]"]),
        ("最多十个\n", "最多九个\n", ["最多[十]个", "最多[九]个"]),
        ("return 1\n", "something else entirely\n", ["return 1", "something else entirely"]),
        ("a\n", "a\r\n", ["a[ ‹LF›]", "a[ ‹CRLF›]"]),
        ("a\n", "a", ["a[ ‹LF›]", "a[ ‹no line break›]"]),
        ("a\n", "a  \n", ["a", "a[··]"]),
        ("\ta\n", "  a\n", ["[→   ]a", "[··]a"]),
        ("a b\n", "a\xa0b\n", ["a[·]b", "a[‹U+00A0›]b"]),
        ("ok\n", "\ufeffok\u202e\n", ["ok", "[‹U+FEFF›]ok[‹U+202E›]"]),
        ("ab cd\n", "ab cd\r\x1b\n", ["ab cd", "ab cd[‹CR›‹U+001B›]"]),
    ],
)
def test_what_changed_within_a_line_can_be_seen(old, new, lines):
    assert drawn(old, new) == lines


def test_a_change_far_along_a_long_line_is_the_part_that_is_shown():
    start, end = "ab " * 100_000, " cd" * 100_000
    old, new = drawn(f"{start}OLD{end}\n", f"{start}NEW{end}\n")
    assert "[OLD]" in old
    assert "[NEW]" in new
    assert (new[0], new[-1], len(new) < 1100) == ("…", "…", True)


def test_a_line_faces_what_became_of_it():
    file = one("total = price * count\n", "# With tax.\nrate = 2\ntotal = price * count * rate\n")
    assert list(rows_of(file)) == [Row(None, 0, True), Row(None, 1, True), Row(0, 2, True)]


def test_context_folds_and_unfolds():
    file = one(ORIGINAL, ANSWER)
    (fold,) = (row for row in rows_of(file) if isinstance(row, Fold))
    assert fold.label == "31 unchanged lines"
    assert [row.new for row in rows_of(file, {fold})] == list(range(47))


def test_a_string_keeps_its_colour_inside_a_fold_and_after_it():
    text = 'x = """\n' + "if in\n" * 20
    file = one(text + 'if a"""\n', text + 'if b"""\n', "f.py")
    (column,) = sheet_of(file, colouring_of(file), (), side_by_side=False).columns
    assert {piece.colour for line in column.lines[1:] for piece in line} == {"string"}


def test_a_large_file_with_scattered_changes_is_compared_exactly():
    old = [f"line {n}\n" if n % 5 else "\n" for n in range(40_000)]
    new = [f"changed {n}\n" if n % 100 in (4, 6) else line for n, line in enumerate(old)]
    file = one("".join(old), "".join(new))
    assert (file.added, file.removed, file.is_rough) == (800, 800, False)


@pytest.mark.parametrize("lines", [1900, 20_000])
def test_a_pathological_file_is_compared_roughly_and_says_so(lines):
    chance = random.Random(1)
    file = one(*("".join(chance.choices(["0\n", "1\n"], k=lines)) for _side in range(2)))
    assert "too large to compare exactly" in file.note


def test_many_hard_files_share_one_budget(monkeypatch):
    monkeypatch.setattr(files, "_STEPS_FOR_ALL", 20_000)
    old, new = ({f"f{n:02}": text for n in range(30)} for text in ("a\nb\nc\n" * 30, "b\na\nc\nc\n" * 20))
    found = compare(old, new)
    assert found[-1].added == 79 > found[0].added
    assert found[-1].is_rough


def test_only_the_start_of_a_huge_change_is_laid_out():
    sheet = sheet_of(one("", "\n" * 3_000_000), Colouring(), (), side_by_side=False)
    assert (len(sheet.columns[0].items), sheet.is_cut) == (MOST_ROWS, True)
