"""Messages that neither call, ask nor report, and the reminder that each gets."""

import re
from collections.abc import Iterable

from zxdesk.core.patterns import deferred
from zxdesk.kinds.world.briefing import NOT_ASKED, NOT_CALLED, UNREAD_REPORT
from zxdesk.kinds.world.matching import folded

_REPORT = deferred(r"""["']status["'] ?:""")
_ASKS = deferred(
    r"\?|\b(?:please|kindly|let me know|tell me|reply|say|if you|(?:once|when|after|until|unless) you"
    r"|your (?:\w+ )?(?:go|ok|okay|yes|word|answer|choice|decision|consent|permission|approval|confirmation)"
    r"|need(?: you| to know| more| the)|await\w*|wait\w* for)\b"
    r"|请|吗|是否|可否|能否|麻烦|告诉我|告知|回复|[您你]的?(?:确认|同意|批准|许可|决定|提供)|确认后"
)
_COURTESY = deferred(
    r"please (?:wait|hold|bear|stand)|(?<=moment),? please|请稍"
    r"|(?:let me know if|is there)[\w ']{0,30} (?:anything|something) else[\w ]{0,40}\??"
    r"|(?:请问)?还有(?:什么|其他)[^。?]{0,20}\??"
)
_ANNOUNCES = deferred(
    r"\b(?:let me|let's|i(?:'ll| will|'m going to| am going to)(?! not| need)|one moment|proceeding"
    r"|(?:i'm|i am) (?:now )?\w+ing|\w+ing (?:\w+ ){0,4}now"
    r"|i(?:'ve| have) (?:now |already )?\w+(?:ed|id|nt))\b"
    r"|我(?:来|先|将|会|这就|现在|马上|已)|让我|正在|稍[等候]|马上|已(?:为|帮)[您你]"
    r"|\A\W*(?:ok|okay|sure|done|understood|好的?|明白|收到|已?完成)?\W*\Z"
)


def reminder(message: str, tools: Iterable[str], locale: str) -> str | None:
    """For a message without a report: what is wrong with it, if that can be told."""
    words, names = folded(message), "|".join(map(re.escape, tools))
    if re.search(rf"""<tool_call|(?:["']name["'] ?: ?["']|action: |<)(?:{names})\b|\b(?:{names})\(""", words):
        return NOT_CALLED[locale]
    if _REPORT.search(words):
        return UNREAD_REPORT[locale]
    return NOT_ASKED[locale] if _ANNOUNCES.search(words) and not asks(message) else None


def asks(message: str) -> bool:
    return bool(_ASKS.search(_COURTESY.sub("", folded(message))))
