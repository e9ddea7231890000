import pytest

from zxdesk.sandbox.job import Entry, Job, Need, Runtime, unfit_paths

NEED = Need(Runtime.PYTHON)
UNFIT = [
    "",
    "/etc/x",
    "../x",
    "a/../../x",
    "a/..",
    "./a",
    "a//b",
    "a/",
    "a\0",
    "字" * 86,
    "a/" * 2000 + "a",
    "\ud800",
]


@pytest.mark.parametrize("path", UNFIT, ids=range(len(UNFIT)))
def test_a_path_that_is_not_plainly_in_the_workspace_is_refused(path):
    with pytest.raises(ValueError, match="can't be laid"):
        Job(NEED, {path: Entry()}, ())
    with pytest.raises(ValueError, match="not a path in the workspace"):
        Job(NEED, {}, (), (path,))


@pytest.mark.parametrize("parent", [Entry(b"/etc", type="link"), Entry(b"text")])
def test_nothing_is_laid_through_a_link_or_a_file(parent):
    assert unfit_paths({"a/b/c/d": Entry(), "a/b": parent, "a/bc": Entry()}) == ["a/b/c/d"]


@pytest.mark.parametrize("target", [b"", b"a\0", b"a" * 4096], ids=["empty", "nul", "long"])
def test_a_link_that_linux_cannot_make_is_unfit(target):
    assert unfit_paths({"link": Entry(target, type="link")}) == ["link"]


def test_odd_names_that_linux_allows_are_fit():
    names = ["..a", "a..", "-rf", "a\nb", "a\\b", "C:", " ", "字" * 85, "\udcff", "folder/.git/x"]
    assert not unfit_paths({"folder": Entry(type="folder")} | dict.fromkeys(names, Entry()))
