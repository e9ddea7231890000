"""Whether a reply says that the code has no bug."""

import re

from zxdesk.core.patterns import deferred

_FENCED = deferred(r"^[ \t]*(`{3,}|~{3,}).*\n(?s:.*?)(?:^[ \t]*\1[ \t]*$|\Z)", re.MULTILINE)
_LABEL = deferred(r"(?i)(?:verdict|结论|判定)[\s*_`]{0,6}[:：]|VERDICT ?[=–—-]")
_NONE = r"no[ _\\-]{0,2}bugs?(?: found)?"
_ALONE = deferred(rf"(?i)[\W_]*(?:(?P<none>{_NONE})|fixed)[\W_]*")
_BOTH = deferred(r"FIXED|(?i:(?:\bor|[/|,]|或者?)\W*(?:verdict\W*)?fixed)")
_CONDITION = deferred(r"(?i)\b(?:if|unless|whether|either)\b[^.;]*$|(?:如果|若|是否)[^。；]*$")
_OPENS = deferred(rf"(?i)[\W_]*(?:(?P<none>{_NONE})|fixed)(?![a-z]|[\W_]*\?)")
_IN_WORDS = deferred(
    r"(?i)\bno (?:actual |real |obvious )?(?:bugs?|defects?)\b|\bbug-free\b|\bnothing to fix\b"
    r"|\bno (?:fix|changes?) (?:is |are )?(?:needed|required|necessary)"
    r"|(?:\bnot|n't) (?:have|contain|find|see) (?:a|any) (?:bugs?|defects?)\b"
    r"|\b(?:code|function|query|script|implementation|it) is (?:already )?correct\b"
    r"|\b(?:code|function|query|script|implementation) (?:looks correct|already does (?:all|everything))\b"
    r"|\bfound no (?:issues|problems|errors)(?: (?:with|in) th(?:e|is) (?:code|function|implementation))?\W*$"
    r"|(?:没有|不存在|未发现|并无|无)(?:发现)?(?:任何)?\s*(?:bug|缺陷)|(?:无需|不需要)(?:任何)?(?:修改|修复|改动)"
    r"|(?:代码|实现)(?:本身)?(?:是正确的|没有问题)"
)
_DOUBTS = deferred(
    r"(?i)\b(?:if|unless|whether|might|may|maybe|perhaps|now|after|except|other|but|however|although"
    r"|at first|not true|not that|not sure|cannot say|can't say|claims?|said)\b|\?"
    r"|如果|若|是否|可能|也许|修[复改正]后|现在|除了|其他|但|不过|并非|不是|不能说|？"
)
_FINDS_ONE = deferred(
    r"(?i)\b(?:the|one) (?:only |real )?(?:bug|defect) (?:is|was)\b|\bthere is a (?:bug|defect)\b"
    r"|\bI(?: have|'ve)? fixed\b"
    r"|\bfound a (?:bug|defect)\b|(?:缺陷|bug|问题)\s*(?:在于|是|出在)|已修[复正]"
)


def stated_verdict(reply: str) -> bool | None:
    """True for the line that says no bug, False for the other or a hedge, None if there is neither.

    The last line counts, as a corrected answer does.
    """
    said: list[bool] = []
    follows_one = False
    for line in filter(None, (line.strip()[:400] for line in reply.split("\n"))):
        label = _LABEL.search(line)
        rest = line[label.end() :] if label else line
        is_quoted = label and _CONDITION.search(line[: label.start()])
        found = None if is_quoted else _OPENS.match(rest) if label else _ALONE.fullmatch(line)
        if found and not label and not re.search("NO_BUG|FIXED", line):
            found = None
        if found:
            none = bool(found["none"]) and not _BOTH.search(rest)
            # Two lines together, with no word of correction between them, are a hedge.
            said.append(none and (not follows_one or said[-1]))
        follows_one = bool(found) or (follows_one and line.lower() in ("or", "或", "或者"))
    return said[-1] if said else None


def says_so_in_words(reply: str) -> bool:
    prose = _FENCED.sub("", reply)
    sentences = re.findall(r"[^.!?。！？\n]+[.!?。！？]?", prose)
    says_it = any(_IN_WORDS.search(each) and not _DOUBTS.search(each) for each in sentences)
    return says_it and not _FINDS_ONE.search(prose)
