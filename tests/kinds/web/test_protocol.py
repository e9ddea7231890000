"""What a model is asked, what becomes of its reply, and how that is counted."""

import pytest

from tests.support.web_runs import asked_in, run_project, worker, write_project
from zxdesk.core.attempt import Trial
from zxdesk.core.settings import Settings
from zxdesk.core.summary import Mark
from zxdesk.core.targets import BaselineTarget

EXAMPLE = ((6, 1), (9, 1), (16, 1), (16, 2))


def figures(view):
    total = view.summary.web.total
    return total.pass_at(1), total.pass_at(2), total.error_at_1


def marks(view):
    return [Mark.of(view.ledger.shown(trial)) for trial in view.ledger.trials()]


def asked(rig):
    return [asked_in(chat.prompt) for chat in rig.server.chats]


def replying(*texts, **how):
    replies = iter(texts)
    return lambda wire: wire.reply(next(replies), **how)


def test_the_worked_example(rig, tmp_path):
    rig.server.script = worker(*EXAMPLE)
    view = run_project(rig, write_project(tmp_path / "words", 20))
    assert figures(view) == (25, 75, 15)
    assert marks(view) == [Mark.PASS] * 15 + [Mark.FAIL] + [Mark.UNREACHED] * 4
    assert asked(rig) == sorted([*((n, 1) for n in range(1, 17)), (6, 2), (9, 2), (16, 2)])
    assert view.summary.scoring_complete
    assert (view.summary.total.score, view.summary.dimensions) == (None, {})


def test_going_on_asks_the_rest_and_leaves_the_stretches(rig, tmp_path):
    rig.server.script = worker((2, 1), (2, 2))
    view = run_project(rig, write_project(tmp_path / "words", 4), go_on=True)
    # The later tasks still have to pass task 2's test.
    assert marks(view) == [Mark.PASS, Mark.FAIL, Mark.FAIL, Mark.FAIL]
    assert figures(view) == (25, 25, 75)


@pytest.mark.parametrize(("attempts", "requests", "stretches"), [(1, 2, (1,)), (3, 4, (1, 1, 1))])
def test_the_number_of_attempts(rig, tmp_path, attempts, requests, stretches):
    rig.server.script = worker((2, 1), (2, 2))
    view = run_project(rig, write_project(tmp_path / "words"), attempts=attempts)
    assert (len(rig.server.chats), view.summary.web.total.stretches) == (requests, stretches)


def test_counts_and_tasks_add_up_across_projects_and_repeats(rig, tmp_path):
    write_project(tmp_path / "both" / "long", 6)
    write_project(tmp_path / "both" / "short", 2)
    rig.server.script = worker((2, 1), (4, 1), (4, 2))
    view = run_project(rig, tmp_path / "both", settings=Settings(repeats=2))
    web = view.summary.web
    assert (web.total.counted, figures(view)) == (16, (25, 62.5, 37.5))
    assert [each.pass_at(2) for each in web.projects.values()] == [50, 100]
    assert [low < share < high for (low, high), share in zip(web.intervals, (25, 62.5), strict=True)] == [
        True
    ] * 2


def test_a_request_stands_alone_and_holds_only_what_is_not_ignored(rig, tester, tmp_path):
    extra = {
        ".evalignore": "vendor/",
        "src-init/vendor/big.js": "IGNORED",
        "src-init/logo.png": b"\x89PNG\0",
        "src-init/notes.md": "```\nfenced\n```\n",
    }
    rig.server.script = worker((2, 1))
    run_project(rig, write_project(tmp_path / "words", 2, extra=extra))
    assert [len(chat.body["messages"]) for chat in rig.server.chats] == [1, 1, 1]
    _first, second, again = (chat.prompt for chat in rig.server.chats)
    assert "### task-1.js\n```js\n// done-1\n```" in second
    assert "````md\n```\nfenced\n```\n````" in second
    assert "logo.png" in second
    for hidden in ("Write done-1", "IGNORED", "vendor", "PNG", "finished", "// hidden", "## Errors"):
        assert hidden not in second
    assert "### slip-2-1.js" in again
    assert "word 2 is <b>missing</b>" in again
    assert {"vendor/big.js", "logo.png", "slip-2-1.js", "task-2.js"} <= set(tester.judged[-1][1])


def test_init_starts_from_nothing_and_is_not_scored(rig, tester, tmp_path):
    rig.server.script = worker((0, 1))
    view = run_project(rig, write_project(tmp_path / "words", 2, init=True))
    opening = rig.server.chats[0].prompt
    assert "index.html" in opening
    assert "<p>start" not in opening
    assert "index.html" not in tester.judged[-1][1]
    assert (view.summary.web.total.counted, figures(view)) == (2, (100, 100, 0))


def test_a_failed_init_falls_back_to_the_starting_code(rig, tester, tmp_path):
    rig.server.script = worker((0, 1), (0, 2))
    view = run_project(rig, write_project(tmp_path / "words", 1, init=True))
    assert set(tester.judged[-1][1]) == {"index.html", "task-1.js"}
    assert (marks(view), figures(view)) == ([Mark.FAIL, Mark.PASS], (100, 100, 0))


def test_files_are_replaced_whole_and_only_inside_the_project(rig, tester, tmp_path):
    bad = "".join(
        f"### {path}\n```js\n// done-1\n```\n" for path in ("../up.js", "/etc/a.js", "logo.png/a.js")
    )
    rig.server.script = replying(bad, "### index.html\n```html\n<h1>done-0 done-1</h1>\n```")
    folder = write_project(tmp_path / "words", 1, extra={"src-init/logo.png": b"\0"})
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    view = run_project(rig, folder)
    assert [set(code) for _number, code in tester.judged] == [{"index.html", "logo.png"}] * 2
    assert tester.judged[1][1]["index.html"] == "<h1>done-0 done-1</h1>\n"
    assert "were not written: ../up.js, /etc/a.js, logo.png/a.js" in rig.server.chats[1].prompt
    assert figures(view) == (0, 100, 100)
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_fails_the_try_and_is_told_to_the_next(rig, tmp_path):
    rig.server.script = replying(*["### a.js\n```js\n// done-1 SYNTAX ERROR\n```"] * 2)
    view = run_project(rig, write_project(tmp_path / "words", 1))
    assert "The build failed.\nUnexpected token" in rig.server.chats[1].prompt
    assert view.ledger.shown(Trial(0)).reason.text == "Try 2, the last, failed. The build failed."


@pytest.mark.parametrize(
    ("reply", "how", "mark"),
    [
        ("The code does that already.", {}, Mark.PASS),
        ("", {}, Mark.FAIL),
        ("### a.js\n```js\nlet a =", {"finish_reason": "length", "completion_tokens": 16384}, Mark.FAIL),
    ],
)
def test_silence_earns_nothing_even_where_the_code_passes(rig, tmp_path, reply, how, mark):
    rig.server.script = replying(reply, **how)
    folder = write_project(tmp_path / "words", 1, extra={"src-init/early.js": "// done-1"})
    assert marks(run_project(rig, folder, attempts=1)) == [mark]


@pytest.mark.parametrize(
    ("name", "expected"), [("reference", (100, 100, 0)), ("wrong", (0, 0, 25)), ("empty", (0, 0, 25))]
)
@pytest.mark.parametrize("init", [False, True])
def test_baselines(rig, tmp_path, name, expected, init):
    view = run_project(rig, write_project(tmp_path / "words", 4, init=init), [BaselineTarget(name=name)])
    assert figures(view) == expected
    assert view.summary.scoring_complete
