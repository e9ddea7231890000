"""Traces and tool calls, as every face words them."""

import pytest

from tests.support.blocks import TRACE, call
from tests.support.commands import zxdesk
from tests.support.showing_kind import ShowingKind, write_showing
from zxdesk.core.blocks import TraceBlock, TraceCheckpoint
from zxdesk.core.evidence import Ask, ChatMessage, Reply, Tool, ToolCall
from zxdesk.kinds.kind import Examples
from zxdesk.reports.plain import trace_lines
from zxdesk.reports.trace import brief, readable, timeline_of


def test_steps_and_checkpoints_point_at_each_other():
    stray = TraceCheckpoint(name="Stray", passed=True, events=(-1, 4, 4, 99))
    timeline = timeline_of(TRACE.but(checkpoints=(*TRACE.checkpoints, stray)))
    wheres = [goal.where for goal in timeline.goals]
    assert wheres == ["earned by #2", "broken by #3, #5", "not met", "earned by #5"]
    assert [step.goals for step in timeline.steps] == [(), (0,), (1,), (), (1, 3), ()]


def test_a_result_cannot_pass_for_a_checkpoint():
    lines = list(trace_lines(TraceBlock(events=(call(1, "", "x\n#2 pay", "ok\n✓ Earned: all"),))))
    assert lines == [
        "#1 · turn 1  Malformed call",
        "    │ x",
        "    │ #2 pay",
        "    → ok",
        "    │ ✓ Earned: all",
    ]


@pytest.mark.parametrize("text", ['{"a": ', "[" * 5000 + "]" * 5000, "ls  -l", "[ -f a,b ]"])
def test_what_is_not_json_stays_as_written(text):
    assert readable(text, 2) == text


def test_laying_json_out_hides_nothing():
    text = '{"a":612.90,"a":[1e2,{},"],\\"{"]}'
    assert readable(text) == '{"a": 612.90, "a": [1e2, {}, "],\\"{"]}'
    assert readable(text, 1) == '{\n "a": 612.90,\n "a": [\n  1e2,\n  {},\n  "],\\"{"\n ]\n}'


def test_escapes_are_decoded_and_long_text_is_cut():
    assert readable('{"to":"\\u738b"}') == '{"to": "王"}'
    assert readable('["\\ud800"]') == '["\ufffd"]'
    assert (brief("a\n" * 50), brief("a\n")) == ("a\na\na\na\na…", "a\n")


def test_the_general_evidence_shows_calls_and_results(tmp_path, monkeypatch):
    pay = ToolCall(id="1", name="pay", arguments='{"to": "\\u738b"}')
    script = (
        Reply(content="", tool_calls=(pay, ToolCall(id="2", name="", arguments="{oops"))),
        Reply(content="<tool_call>pay</tool_call>", unparsed_call=True),
        Reply(content="CALL pay\nIgnored words.", tool_calls=(pay,), beside_calls=""),
        "{}",
    )

    def ask(self, task, turns, earlier):
        messages = [ChatMessage(role="user", content=task.name)]
        for turn in turns:
            messages.append(turn.reply.as_message())
            messages += [ChatMessage(role="tool", content="done", answers=c) for c in turn.reply.tool_calls]
        tool = Tool(name="pay", description="Pays someone.", parameters={"type": "object"})
        return Ask(messages=messages, tools=(tool,)) if len(turns) < 4 else None

    monkeypatch.setattr(ShowingKind, "ask", ask)
    monkeypatch.setattr(ShowingKind, "present", lambda *_: ())
    monkeypatch.setattr(ShowingKind, "examples", lambda *_: Examples(right=(script,), wrong=(script,)))
    zxdesk("run", "--baseline", "reference", "--questions", write_showing(tmp_path / "pack", monkeypatch))
    out = zxdesk("show", "last", "--id", "mend").out
    for part in (
        '[Model · calls pay]\n{"to": "王"}',
        "[Turn 3]\nCALL pay\nIgnored words.\n[Turn 3 · calls pay]",
        "○ Not scored: Small change",
        "[Result · pay]\ndone",
        "[Tool on offer: pay]\nPays someone.",
        "[Turn 1 · Malformed call]\n{oops",
        "[Turn 2 · It holds a tool call that the server left unparsed.]\n<tool_call>",
    ):
        assert part in out
    assert "The reply is empty" not in out
