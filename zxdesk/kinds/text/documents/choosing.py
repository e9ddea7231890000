"""Which of the documents in a reply is its answer. The expected answer plays no part."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from zxdesk.core.messages import Message
from zxdesk.core.patterns import cue, deferred
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.values import Value, identity
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.reader import Source, without_echo

READ_LIMIT = 400_000
"""Only this many characters, at the end of a reply, are searched for documents."""
MOST_CANDIDATES = 200
_NEARBY = 400

_FENCE = deferred(r"(?:`{3,}|~{3,})[\w+-]*")
_SENTENCE_END = deferred(r"(?<!e\.g\.)(?<=[.!?])\s+|[。\n]+")
_ILLUSTRATION = cue(
    r"\b(?:example|e\.g\.|template|you asked for)|^(?:the |my )?(?:\w+ )?(?:format|shape|schema|structure"
    r"|input|original|draft)(?: \w+)?(?::| (?:is|was|looks like)\b)|^(?:using|following|given) the (?:format"
    r"|shape|schema)[ :]*$|示例|例如|模板|草稿|格式(?:是|为)|^(?:要求的?|输出)?格式|^(?:原始|输入)"
)
_OTHER_READING = cue(
    r"^\(?(?:or\b|或|还是)|\b(?:or|either)[ ,:]*$|(?:或者?|还是)[是 ,:]*$|\b(?:alternative(?:ly)?|another"
    r"|otherwise|also (?:possible|valid)|(?:option|version|possibility|interpretation) (?:2|b|two))\b"
    r"|另一|也可以|也可能|方案[二2b]"
)
_REVISION = cue(
    r"\b(?:corrected|revised|updated|fixed|final|instead|should be|redo|start (?:again|over))\b"
    r"|修正|修改后|改正|改为|应为|应该是|最终|正确的"
    r"|(?<!不)(?<![不无][应需要必能])(?:[更纠订]正(?:为|成|后|如下)|改成)"
)
_PRESENTATION = cue(
    r"\b(?:here(?:'s| is| are)|result|output|complete|full|together)\b|结果|如下|输出|完整|合并"
)
_FOR_EXAMPLE = cue(
    r"\bfor (?:example|instance)\b|\be\.g\.|^(?:an? )?(?:example|sample)(?: \w+)? ?:?$"
    r"|例如|比如|举个?例|^示例 ?:?$"
)
_UNREAL = cue(
    r"(?:\b(?:if|otherwise)\b|^\(?(?:note: )?had\b).*(?:\bwould|'d) have (?!to\b)\w"
    r"|\bif\b.*\bhad (?:not )?been\b.*\bwould\b|(?:假如|假若|倘若|要是|如果|若).*(?:本来?会|原本会|才会)"
)
_OTHER_INTENT = cue(r"\b(?:meant|intended|wanted|misread|misunderstood)\b|[指要]的是")
_UNABLE = (
    r"(?:\b(?:cannot|can't|can not|could not|couldn't|unable to|not able to) (?:\w+ly )?"
    r"(?:extract|find|process|parse|read|provide|produce|give|determine|tell|answer|access|do|help with)\b"
    r"|\b(?:do not|don't) know\b)"
)
_UNABLE_IN_CHINESE = r"(?:无法|不能|未能|没法)(?:提取|找到|处理|解析|读取|提供|给出|确定|回答|获取)"
_DECLINING = cue(rf"{_UNABLE}|{_UNABLE_IN_CHINESE}")
_DECLINING_ALL = cue(
    rf"{_UNABLE}(?: it| this| that| (?:the|this|your|an?) (?:(?:real|actual|true|correct) "
    r"(?:values?|data|one|result|answer)|answer|request|question))?(?: though)?[.!]?$"
    rf"|{_UNABLE_IN_CHINESE}(?:(?:真实|实际|真正)的?(?:数?值|数据|结果)|答案)?[.!]?$"
)
_FAULTED_AFTER = cue(r"[ )]*是?(?:有误(?![差吗])|有错|[写弄搞]错了|错了|作废)")
_ABOUT_THE_MATERIAL = cue(r"更正|纠正|correct(?:ion|ed)")
_DISOWNING = cue(r"\b(?:ignore|disregard) (?:that|this|the above)\b[.,!]|(?:以上|上面).{0,4}作废")


class Prominence(IntEnum):
    ILLUSTRATION = auto()
    """An example, something copied from the prompt, or a footnote mark such as `[1]`."""
    INLINE = auto()
    BLOCK = auto()


@dataclass(frozen=True)
class Candidate:
    span: Span
    prominence: Prominence
    value: Value = None
    problem: Message | None = None
    """Why it has no value."""
    is_example: bool = False
    """It is only shown, and is no answer even when there is no other."""


@dataclass(frozen=True)
class Document:
    """What a reply commits to."""

    value: Value = None
    span: Span | None = None
    failure: Message | None = None
    """Why there is no value, as a sentence."""
    copied: bool = False
    """The prompt holds the same text."""


def searchable(source: Source) -> tuple[str, int]:
    """The end of a reply, with any echo of the whole prompt blanked, and the offset at which it starts."""
    offset = max(0, len(source.text) - READ_LIMIT)
    return without_echo(source.text[offset:], source.prompt), offset


def choose(source: Source, candidates: Sequence[Candidate], format_name: str) -> Document:
    """The candidates' spans are into the `searchable` text."""
    text, offset = searchable(source)
    choice = _Choice(text, _squeezed(source.prompt), cut_short=source.cut_short)
    edges = [0, *(edge for each in candidates for edge in each.span), len(text)]
    for index, candidate in enumerate(candidates):
        before, start, end, after = edges[2 * index : 2 * index + 4]
        lead = _sentences(text[before:start].rstrip()[-_NEARBY:])
        choice.hear(candidate, lead, _sentences(text[end:after].lstrip()[:_NEARBY]))
    held = choice.held
    if held is None or (held.is_example and not choice.rival):
        return Document(failure=phrases.NO_DOCUMENT(format=format_name))
    span = (held.span[0] + offset, (choice.rival or held).span[1] + offset)
    if choice.rival:
        return Document(span=span, failure=phrases.RIVALS(format=format_name))
    if held.problem:
        return Document(span=span, failure=phrases.UNREADABLE(format=format_name, problem=held.problem))
    return Document(held.value, span, copied=choice.is_copied(held))


class _Choice:
    """A later document replaces an earlier one if it says so, or stands out more; else they are rivals."""

    def __init__(self, text: str, prompt: str, *, cut_short: bool) -> None:
        self._text, self._prompt, self._cut_short = text, prompt, cut_short
        self.held: Candidate | None = None
        self.rival: Candidate | None = None

    def is_copied(self, candidate: Candidate) -> bool:
        return self._squeezed(candidate) in self._prompt

    def hear(self, candidate: Candidate, lead: list[str], tail: list[str]) -> None:
        """`lead` and `tail` are the sentences between this candidate and its neighbours."""
        opening, closing = lead[-1] if lead else "", tail[0] if tail else ""
        if (
            cues.DENIED_BEFORE.search(opening)
            or cues.DENIED_AFTER.match(closing)
            or _FAULTED_AFTER.match(closing)
        ):
            if self.held and self._agree(self.held, candidate):
                self._hold(None)
            return
        is_example = _is_example(candidate, lead, tail)
        if is_example or _ILLUSTRATION.search(opening) or self.is_copied(candidate):
            candidate = replace(candidate, prominence=Prominence.ILLUSTRATION, is_example=is_example)
        if self._cut_short and candidate.prominence < Prominence.BLOCK and not (self.held or _settles(lead)):
            return  # The model was still working, and this is a note on the way.
        if not _UNREAL.search(opening) or _OTHER_INTENT.search(opening) or _settles(lead):
            self._weigh(candidate, lead, opening)
        if any(map(self._withdraws, tail)) or self._declines(tail):
            self._hold(None)
        elif self.held is candidate and cues.TENTATIVE_BEFORE.search(" ".join(closing.split()[:1])):
            self.rival = candidate  # `…or perhaps the other one`

    def _weigh(self, candidate: Candidate, lead: list[str], opening: str) -> None:
        held = self.held
        is_offered = bool(
            _OTHER_READING.search(opening)
            or cues.TENTATIVE_BEFORE.search(opening)
            or (cues.CONDITION.search(opening) and candidate.prominence >= Prominence.INLINE)
        )
        if held is None:
            self._hold(candidate)
        elif self._agree(held, candidate):
            stands_out = candidate.prominence > held.prominence or (
                held.is_example and not candidate.is_example
            )
            if not candidate.problem and (_settles(lead) or stands_out):
                self._hold(candidate)
        elif is_offered:
            self.rival = candidate
        elif candidate.prominence > held.prominence or _settles(lead, candidate):
            self._hold(candidate)
        elif candidate.prominence == held.prominence:
            if _PRESENTATION.search(opening) or cues.CONCLUSION.search(opening) or held.problem:
                self._hold(candidate)
            else:
                self.rival = candidate

    def _hold(self, candidate: Candidate | None) -> None:
        self.held, self.rival = candidate, None

    def _agree(self, held: Candidate, candidate: Candidate) -> bool:
        if candidate.problem:  # A model that repeats itself until it is cut off has not changed its mind.
            return self._cut_short and self._squeezed(held).startswith(self._squeezed(candidate))
        return not held.problem and identity(held.value) == identity(candidate.value)

    def _declines(self, tail: list[str]) -> bool:
        """After a document with a null, `I cannot find it` explains the null."""
        if self.held is None or "null" in self._squeezed(self.held):
            return False
        return any(_DECLINING_ALL.search(each) and not cues.CONDITION.search(each) for each in tail)

    def _withdraws(self, sentence: str) -> bool:
        if self._cut_short and cues.SECOND_THOUGHT.search(sentence):
            return True
        return admits_mistake(sentence)

    def _squeezed(self, candidate: Candidate) -> str:
        return _squeezed(self._text[slice(*candidate.span)])


def admits_mistake(sentence: str) -> bool:
    """`The second email is a correction, so…` describes the material, and takes nothing back."""
    return bool(_DISOWNING.search(sentence)) or any(
        found.start() == 0 or not _ABOUT_THE_MATERIAL.match(found[0])
        for found in cues.ADMISSION.finditer(sentence)
    )


def _is_example(candidate: Candidate, lead: list[str], tail: list[str]) -> bool:
    """Whether it is called one, or is a template, an input or a footnote mark in a reply that declines."""
    opening = lead[-1] if lead else ""
    if _FOR_EXAMPLE.search(opening[-60:]) and not _settles(lead):
        return True
    is_shown = candidate.prominence is Prominence.ILLUSTRATION or _ILLUSTRATION.search(opening)
    return bool(is_shown) and any(map(_DECLINING.search, (*lead, *tail)))


def _settles(lead: list[str], candidate: Candidate | None = None) -> bool:
    """Whether the words before a document call it the answer, or a correction."""
    if not lead:
        return False
    label = cues.ANNOUNCEMENT.search(lead[-1])
    if (label and len(lead[-1]) - label.end() < 12) or any(map(admits_mistake, lead)):
        return True
    if candidate and candidate.prominence is Prominence.ILLUSTRATION:
        return any(map(cues.SECOND_THOUGHT.search, lead))
    return bool(_REVISION.search(lead[-1][-60:])) or any(map(cues.SECOND_THOUGHT.search, lead))


def _sentences(prose: str) -> list[str]:
    pieces = _SENTENCE_END.split(Plain(_FENCE.sub("\n", prose)).text)
    return [piece.strip() for piece in pieces if any(map(str.isalnum, piece))]


def _squeezed(text: str) -> str:
    return "".join(text.split())
