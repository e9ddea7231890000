"""Finding the calls in a model's text, in the markup that was asked for or in its own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from zxdesk.core.evidence import Tool
from zxdesk.core.patterns import deferred
from zxdesk.providers.tools.arguments import as_object
from zxdesk.providers.tools.bodies import (
    Written,
    calls_in_body,
    calls_in_value,
    json_at,
    malformed,
    named_call,
)
from zxdesk.providers.tools.quoting import is_quoted

MOST_MARKS = 1000
"""Places that look like a call, past which a reply is not searched."""
_PROSE_IN_REACH = 1000

_TAG = r"(?:tool[_ -]?calls?|function_calls?|tool_use)"
_RESULT_TAG = r"(?:tool|function)[_ ](?:response|result|output)s?"
_MARK = deferred(
    rf"(?P<result><{_RESULT_TAG}\b[^<>]{{0,200}}>)"
    rf"""|(?P<tag><\|?{_TAG}\|?(?: name=["']?(?P<labelled>[\w.-]+)["']?)?>|\[TOOL_CALLS\]|<\|python_tag\|>"""
    rf"|```{_TAG}\s)"
    r"""|<(?:function=|(?:function|invoke) name=)["']?(?P<function>[\w.-]{1,64})["']?>"""
    r"|(?P<foreign><｜tool▁calls?▁begin｜>|<\|tool_call(?:s_section)?_(?:begin|start)\|>|\bto=functions\.)"
    r"""|(?P<bare>^[ \t]*(?=(?:\[\s{0,40})?\{\s{0,40}["']))""",
    re.IGNORECASE | re.MULTILINE,
)
_CLOSING = deferred(rf"</{_TAG}>|<\|?/?{_TAG}\|>|\[/TOOL_CALLS\]", re.IGNORECASE)
_NEXT_TAG = deferred(rf"<{_TAG}>|<{_RESULT_TAG}\b|\[TOOL_CALLS\]", re.IGNORECASE)
_FUNCTION_END = deferred(r"</(?:function|invoke)>")
_RESULT_END = deferred(rf"</{_RESULT_TAG}>", re.IGNORECASE)
_MADE_UP = deferred(rf"<{_RESULT_TAG}\b|^\W{{0,4}}(?:observation|tool (?:result|response))\b", re.I | re.M)
_SPACE = deferred(r"\s*(?:```\w*\s+)?")
_TRAILING = deferred(rf"(?:\s*(?:{_CLOSING.pattern}))*", re.IGNORECASE)
_BETWEEN = deferred(rf"(?:[\s,;:.，；：-]|```\w*|</?{_TAG}>|and|then|also|\d[.)]|然后|以及)*+", re.IGNORECASE)
_OPEN_FENCE = deferred(rf"(?:\s|```\w*|<{_TAG}>){{1,80}}\Z", re.IGNORECASE)
_BROKEN_CALL = deferred(
    r"""[\[\s]*\{\s*["'](?:name|tool)["']\s*:\s*["']([\w.-]+)["']\s*,\s*["'](?:arg|param)"""
)


@dataclass(frozen=True)
class Found:
    said: str
    """The text before the calls; all of it where there are none."""
    calls: tuple[Written, ...] = ()
    last_is_open: bool = False
    """The text ended inside the last call."""
    ignored: str = ""
    """What followed the calls. It was written without their results."""


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    calls: list[Written]
    is_tagged: bool = True
    is_open: bool = False


def find_calls(text: str, tools: Sequence[Tool]) -> Found:
    """The first run of calls that isn't a quotation."""
    runs = list(_runs(text, {tool.name: tool for tool in tools}))
    for run in runs:
        before, after = text[: run[0].start], text[run[-1].end :]
        is_fenced = before.count("```") % 2 == 1
        if opening := _OPEN_FENCE.search(before, max(0, len(before) - 80)):
            before = before[: opening.start()] + ("\n" if "\n" in opening[0] else " ")
        if is_fenced and after.lstrip().startswith("```"):
            after = "\n" + after.lstrip()[3:]
        prose_after = _MADE_UP.split(after[:_PROSE_IN_REACH], maxsplit=1)[0]
        inside_a_listing = before.count("```") % 2 == 1
        is_tagged = run[0].is_tagged and not is_fenced
        if not (inside_a_listing or is_quoted(before, prose_after, is_tagged=is_tagged)):
            calls = tuple(call for span in run for call in span.calls)
            return Found(before.strip(), calls, run[-1].is_open, after.strip())
    return Found(text)


def _runs(text: str, tools: Mapping[str, Tool]) -> Iterator[list[_Span]]:
    """Calls with nothing but punctuation between them."""
    run: list[_Span] = []
    position = 0
    for _ in range(MOST_MARKS):
        if (mark := _MARK.search(text, position)) is None:
            break
        span = _span_at(text, mark, tools)
        position = max(span.end, mark.start() + 1)
        if not span.calls:
            continue
        if run and not _BETWEEN.fullmatch(text, run[-1].end, span.start):
            yield run
            run = []
        run.append(span)
    if run:
        yield run


def _span_at(text: str, mark: re.Match[str], tools: Mapping[str, Tool]) -> _Span:
    start, inside = mark.span()
    if mark["result"]:
        closing = _RESULT_END.search(text, inside)
        return _Span(start, closing.end() if closing else inside, [])
    if text[start - 1 : start] == "`" == text[inside : inside + 1]:
        return _Span(start, inside, [])
    if mark["foreign"]:
        return _Span(start, len(text), [Written("", text[start:])], is_open=True)
    if mark["function"]:
        closing = _FUNCTION_END.search(text, inside)
        call = named_call(mark["function"], text[inside : closing.start() if closing else None], tools)
        return _Span(
            start, _past_closings(text, closing.end()) if closing else len(text), [call], True, not closing
        )
    return _tagged(text, mark, tools) if mark["tag"] else _bare(text, inside, tools)


def _tagged(text: str, mark: re.Match[str], tools: Mapping[str, Tool]) -> _Span:
    start, inside = mark.span()
    first = space.end() if (space := _SPACE.match(text, inside)) else inside
    if (inner := _MARK.match(text, first)) and (inner["tag"] or inner["function"]):
        return _Span(start, first, [])
    # A string in the arguments can hold any tag, so the end is looked for after the JSON.
    value = json_at(text, first) if text.startswith(("{", "["), first) else None
    search_from = value[1] if value else inside
    following = _NEXT_TAG.search(text, search_from)
    limit = following.start() if following else len(text)
    closing = (re.compile("```") if mark[0].startswith("`") else _CLOSING).search(text, search_from, limit)
    if closing:
        body, end = text[inside : closing.start()], _past_closings(text, closing.end())
    else:
        body, end = text[inside : (search_from if value else limit)], search_from if value else limit
    name = mark["labelled"]
    calls = [named_call(name, body, tools)] if name else calls_in_body(body, tools)
    is_word = text[:start].rpartition("\n")[2].strip() and body.strip()[:1].isalpha() and not closing
    if is_word and as_object(calls[0].arguments) is None:
        return _Span(start, inside, [])  # The tag was named in a sentence.
    return _Span(start, end, calls, is_open=not (closing or value or following))


def _bare(text: str, start: int, tools: Mapping[str, Tool]) -> _Span:
    if value := json_at(text, start):
        calls = calls_in_value(value[0], tools, text[start : value[1]], bare=True)
        return _Span(start, _past_closings(text, value[1]), calls, is_tagged=False)
    broken = _BROKEN_CALL.match(text, start)
    if not (broken and broken[1] in tools):
        return _Span(start, start + 1, [])
    body = re.split(r"\n\n|```", text[start:], maxsplit=1)[0]
    end = start + len(body)
    return _Span(start, end, [malformed(body.strip(), tools)], is_tagged=False, is_open=end == len(text))


def _past_closings(text: str, position: int) -> int:
    closings = _TRAILING.match(text, position)
    return closings.end() if closings else position
