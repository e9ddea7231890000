"""Diffs and traces in the report, in a real browser."""

import pytest

from tests.support.blocks import AFTER, HOSTILE, TRACE, call
from tests.support.browser import open_in_browser
from tests.support.commands import zxdesk
from tests.support.rig import model_on
from tests.support.showing_kind import ShowingKind, answers_with, write_showing
from zxdesk.core.blocks import Change, DiffBlock, TraceBlock, TraceCheckpoint
from zxdesk.core.evidence import Ask, ChatMessage, Tool
from zxdesk.reports import html_parts
from zxdesk.sandbox.job import Need, Runtime


@pytest.fixture
def report(server, tmp_path, monkeypatch):
    def export(files, trace=TRACE):
        server.script = answers_with(files)
        pack = write_showing(tmp_path / "pack", monkeypatch, trace=trace)
        assert zxdesk("run", *model_on(server), "--questions", pack).status == 0
        assert zxdesk("export", "last", "--output", tmp_path / "report.html").status == 0
        return tmp_path / "report.html"

    return export


def test_a_diff_and_a_trace_can_be_explored(report):
    with open_in_browser(report(AFTER)) as (page, errors, requests):
        page.click("a.cell")
        assert page.inner_text("tr.advisory td") == "○ Not scored: Small change"
        assert page.locator(".file > summary:visible").all_inner_texts() == [
            "~ app/bookings.py changed · +3 −3",
            "− app/legacy/old.js removed · −1",
            "+ app/rooms.go added · +4",
            "~ notes.txt changed · +3 −3",
        ]
        file = page.locator(".file").first
        assert file.locator("ins").all_inner_texts()[:2] == ["sorted(", ")  # 先排序"]
        colour = "element => getComputedStyle(element).color"
        assert file.locator("i.keyword").first.evaluate(colour) != file.evaluate(colour)
        assert "helper_3" not in file.inner_text()
        file.get_by_text("31 unchanged lines").click()
        assert "helper_3" in file.inner_text()

        page.click(".split-switch")
        old, new = (file.locator(side).first.bounding_box() for side in (".del", ".add"))
        assert (old["y"], old["x"] < new["x"]) == (new["y"], True)
        for side in (":first-child", ":last-child"):
            numbers = file.locator(f".pair > {side}").evaluate_all(
                "all => all.map(e => e.dataset.old || e.dataset.new)"
            )
            assert numbers == [str(number) for number in range(1, 48)]
        page.click(".split-switch")
        assert file.locator(".pair").count() == 0
        page.click("summary:has-text('vs Reference')")
        assert page.locator(".comparison").last.locator("ins").all_inner_texts() == ["="]

        page.click(".section > summary:text('Trace')")
        assert "↯ Injected fault: the charge went through" in page.inner_text(".step.faulted")
        assert "9000 → 4800" in page.inner_text(".step.faulted")
        page.click(".goal button:text('#5')")
        assert page.locator(".step.lit > .quiet").all_inner_texts() == ["#3 · turn 2", "#5 · turn 3"]
        assert '"k2"' in page.inner_text(":focus")
        page.click("button:has-text('Earned “Looks')")
        assert "Looks the invoice up" in page.inner_text(".goal.lit:focus")
        page.click(".more >> text=Show all")
        assert '"last": "A-17"' in page.inner_text(".step.lit")
    assert (errors, requests) == ([], [])


def test_everything_in_them_stays_text(report):
    changes = (Change(place=HOSTILE, before=HOSTILE, after=HOSTILE * 3),)
    trace = TraceBlock(
        label=HOSTILE,
        events=(call(1, HOSTILE, HOSTILE, HOSTILE * 3, fault=HOSTILE, changes=changes),),
        checkpoints=(TraceCheckpoint(name=HOSTILE, passed=False, events=(0,)),),
    )
    path = report({f"{HOSTILE}.html": HOSTILE, "notes.txt": f"one {HOSTILE}\n"}, trace)
    with open_in_browser(path, width=420, color_scheme="dark") as (page, errors, requests):
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.click(".split-switch")
        assert page.locator("script").count() == page.locator("style").count() == 1
        assert page.locator("img").count() == 0
        assert page.text_content(".file.added code") == HOSTILE.replace("\u2028", "‹U+2028›")
        assert page.text_content(".step .value") == HOSTILE
        assert page.evaluate("document.documentElement.scrollWidth") <= 420
    assert (errors, requests) == ([], [])


def test_a_huge_answer_is_cut_short_and_says_so(report):
    page = report({f"f{n}.txt": "<\n" * 3000 for n in range(20)}).read_text(encoding="utf-8")
    diffs = page[page.index('<div class="diff">') : page.index('<div class="trace">')]
    assert len(diffs) < 2.1 * html_parts.MARKUP_FOR_A_COMPARISON
    assert "Lines are left out" in diffs
    assert "f9.txt" in diffs


def test_all_diffs_of_a_run_share_one_allowance(monkeypatch):
    monkeypatch.setattr(html_parts, "MARKUP_FOR_A_RUN", 20_000)
    drawing, block = html_parts.Drawing(), DiffBlock(files={"a.py": "pass\n" * 50}, against=())
    files = [next(drawing.comparisons(block)).files[0] for _answer in range(20)]
    assert sum(len(file.lines) for file in files) < 20_200
    assert [("keyword" in file.lines, file.is_whole) for file in (files[0], files[3], files[-1])] == [
        (True, True),
        (False, True),
        (False, False),
    ]


def test_the_sandbox_and_the_tool_protocol_are_named_only_where_they_are_used(report, monkeypatch):
    path = report(AFTER)
    assert not any(
        f"<td>{name}</td>" in path.read_text(encoding="utf-8") for name in ("Sandbox", "Tool calls")
    )
    tools = (Tool(name="pay", description="", parameters={}),)
    monkeypatch.setattr(ShowingKind, "need", lambda *_: Need(Runtime.PYTHON))
    monkeypatch.setattr(
        ShowingKind, "ask", lambda *_: Ask(messages=(ChatMessage(role="user", content=""),), tools=tools)
    )
    zxdesk("export", "last", "--output", path)
    assert all(f"<td>{name}</td>" in path.read_text(encoding="utf-8") for name in ("Sandbox", "Tool calls"))
