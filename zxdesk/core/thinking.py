"""Telling a model's thinking from its final reply."""

import re
from collections.abc import Iterator

from zxdesk.core.patterns import deferred

_NAMES = "think|thinking|thought|reasoning|seed:think"
_OPENING = (
    rf"<(?:{_NAMES})>|◁think▷|\[THINK\]|<\|(?:begin_of_thought|START_THINKING)\|>|<\|channel>thought"
    r"|<\|channel\|>(?:analysis|commentary)(?:[^<]{0,80}<\|message\|>)?"
)
_CLOSING = (
    rf"</(?:{_NAMES})>|◁/think▷|\[/THINK\]|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>"
    r"|<\|channel\|>final(?:[^<]{0,20}<\|constrain\|>[^<]{0,20})?(?:<\|message\|>)?"
    r"|assistantfinal"  # What is left of gpt-oss's channels when a server drops special tokens.
)
# A tag in backticks is being talked about, not used.
_TAG = deferred(rf"(?=[<◁\[a])(?!(?<=`)[^`\s]{{1,24}}`)(?:(?P<opening>{_OPENING})|{_CLOSING})", re.IGNORECASE)
# These also name fields in answers that are XML, so they mark thinking only when they lead the reply.
_ORDINARY_WORD = deferred(r"</?(?:thought|reasoning)>", re.IGNORECASE)
_BARE_ANALYSIS = deferred(r"\Aanalysis(?=[A-Z][a-z ])")
_END_OF_TURN = deferred(
    r"<\|(?:im_end|eot_id|eom_id|endoftext|end_of_text|end|return|user|END_OF_TURN_TOKEN)\|>"
    r"|<end_of_turn>|<turn\|>|<｜end▁of▁sentence｜>"
)
_FRAMING = deferred(
    r"<\|(?:start|im_start)\|>(?:assistant)?"
    r"|<\|(?:message|assistant|(?:begin|end)_of_(?:solution|box)|(?:START|END)_RESPONSE)\|>"
)
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
# JSON is told by its tokens and not parsed, so this takes one pass, and holds for a document still arriving.
_JSON = deferred(
    rf"[{{\[](?:[\s\d.eE+\-{{}}\[\]:,]++|true|false|null|{_STRING}(?=\s*+[,:\]}}]))*"
    rf"|(?<![^\n>\]▷]) *+{_STRING}(?=\s*+(?:```|~~~|<[|/｜]|<end_|\Z))"
)
_STRETCH = 50_000
_LONGEST_MARK = 200
_UNFINISHED_TAGS = ("<thinking>", "</thinking>", "<think>", "</think>", "◁think▷", "[THINK]", "<|channel|>")


def split_thinking(content: str, reasoning: str = "", *, cut_short: bool = False) -> tuple[str, str]:
    """Return (thinking, final reply). `content` may be the part of a stream that has arrived so far."""
    if bare := _BARE_ANALYSIS.match(content):
        content = "<think>" + content[bare.end() :]
    # Every mark above holds one of these, and most replies hold none.
    if "<" in content or "[" in content or "◁" in content or "tfinal" in content.casefold():
        thoughts, final = _split_at_tags(content)
        final = _first_turn(final)
    else:
        thoughts, final = [], content.strip()
    reasoning = reasoning.strip()
    if reasoning and not thoughts:
        final = _without_copy(final, reasoning, cut_short)
    inline = "\n\n".join(filter(None, (_END_OF_TURN.sub("", _FRAMING.sub("", t)).strip() for t in thoughts)))
    if not inline or _squeezed(inline) in _squeezed(reasoning):
        return reasoning, final
    if _squeezed(reasoning) in _squeezed(inline):
        return inline, final
    return f"{reasoning}\n\n{inline}", final


def _split_at_tags(content: str) -> tuple[list[str], str]:
    thoughts: list[str] = []
    said: list[str] = []
    position, inside = 0, False
    first_character, end_of_text = len(content) - len(content.lstrip()), len(content.rstrip())
    for tag in _outside_json(_TAG, content):
        if not inside and tag.start() > first_character and _ORDINARY_WORD.fullmatch(tag[0]):
            continue
        piece = content[position : tag.start()]
        if inside:
            thoughts.append(piece)
        elif tag["opening"]:
            said.append(piece)
        elif thoughts and tag.end() == end_of_text:
            said.append(piece)  # A stray repeat of the closing tag, after the answer.
        else:  # The chat template supplied the opening tag, so all before this was thinking.
            thoughts += [*said, piece]
            said.clear()
        position, inside = tag.end(), bool(tag["opening"])
    (thoughts if inside else said).append(content[position:])
    return thoughts, "".join(said)


def _outside_json(marks: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A tag inside a JSON string is data."""
    documents = _JSON.finditer(text) if '"' in text else iter(())
    start = end = 0
    for mark in _found(marks, text):
        while end < mark.end() and (document := next(documents, None)):
            start, end = document.span()
        if not start < mark.start() < mark.end() < end:
            yield mark


def _found(marks: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """As `finditer`, but a stretch at a time: one search of megabytes would hold up every other thread."""
    position = 0
    while position < len(text):
        limit = position + _STRETCH
        for mark in marks.finditer(text, position, limit + _LONGEST_MARK):
            if mark.start() >= limit:
                break
            position = mark.end()
            yield mark
        position = max(position, limit)


def _pieces(marks: re.Pattern[str], text: str) -> Iterator[str]:
    position = 0
    for mark in _outside_json(marks, text):
        yield text[position : mark.start()]
        position = mark.end()
    yield text[position:]


def _first_turn(text: str) -> str:
    """Text after a leaked end-of-turn token is a conversation that the model made up."""
    turns = (turn.strip() for turn in _pieces(_END_OF_TURN, "".join(_pieces(_FRAMING, text))))
    final = next(filter(None, turns), "")
    if "<s>" not in final:
        final = final.removesuffix("</s>").rstrip()
    half_a_tag = len(final) > 2 and any(tag.startswith(final) for tag in _UNFINISHED_TAGS)
    return "" if half_a_tag else final


def _without_copy(final: str, reasoning: str, cut_short: bool) -> str:
    """Some servers copy thinking into the content, untagged, when the budget ends inside it.

    A finished reply that equals its reasoning is kept: it is all that the model has to say.
    """
    if cut_short:
        said, thought = _squeezed(final), _squeezed(reasoning)
        if thought.startswith(said) or said.startswith(thought):
            return ""
    rest = final.removeprefix(reasoning)
    return rest.strip() if rest.startswith("\n") else final


def _squeezed(text: str) -> str:
    return "".join(text.split())
