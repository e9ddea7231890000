"""What the words around a block say that it is."""

import re
from enum import Enum, auto

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.fences import Block

_NEARBY = 300
_SENTENCE_END = deferred(r"(?<=[.!?])\s+|[。！？\n]+")
_NAMES = deferred(r"`[^`]*+`|[\w-]++(?:[./\\][\w-]++)++", re.ASCII)


class Role(Enum):
    PLAIN = auto()
    REVISION = auto()
    """Fixed, final or complete."""
    ALTERNATIVE = auto()
    EXAMPLE = auto()
    """How to call, run or test the answer."""
    FAULTY = auto()
    """The original, or a way not to do it."""
    OUTPUT = auto()


_THING = r"(?:code|version|implementation|function|file|script|query|line|lines|solution|approach|method|one)"
# In the order in which they outrank each other.
_CUES = {
    Role.OUTPUT: (
        r"^(?:the |an? |its )?(?:(?:example|sample|expected|test|program) )?(?:output|result)s?"
        r"(?: (?:is|are|of|from|will|would|should)\b.*| \(.*)?$",
        r"\b(?:prints?|outputs|you(?:'ll| will| should) (?:see|get))$",
        r"(?:^|示例|预期|期望|运行|执行|程序)(?:输出|结果)(?:结果|示例)?(?:为|是|如下)?$",
    ),
    Role.FAULTY: (
        rf"\b(?:original|buggy|broken|faulty|incorrect|wrong|old|problematic|naive|your) {_THING}\b",
        r"^\(?(?:before|original|buggy|wrong|incorrect|bad|old|was)(?: \(.*| the fix|\))?$",
        r"\b(?:instead of|rather than|compared? (?:to|with))$",
        r"\b(?:do not|don't|never) (?:write|do|use)(?: this| it)?$",
        r"(?:原始?|原来的?|原有的?|错误的?|有问题的|旧的?)(?:代码|实现|版本|写法|函数|脚本|查询)",
        r"修[改复正]前|反例|^\W*(?:常见的?)?错误(?:示[例范]|做法)?$|^(?:请?不要|避免)这[样么]写?$",
        r"^\W*(?:(?:a )?common (?:mistake|pitfall|error)s?(?: to avoid| is(?: this)?)?|avoid(?: this)?)$",
        r"^❌|^(?:note:? (?:that )?)?(?:this|the following) would(?: not|n't) work$",
    ),
    Role.ALTERNATIVE: (
        r"\balternative(?:ly)?\b|^or\b|\banother (?:way|option|approach|solution|version)",
        r"\byou (?:can|could|may) also\b|\bif you (?:prefer|want|need|'d|would|are|have|don't|do not)\b",
        r"\boptional(?:ly)?\b|^(?:option|approach|method|solution|version) (?:[2-9b]|two)\b|^bonus",
        r"另一[种个]|也可以|^或者?|如果你?(?:想|希望|需要|更)",
        r"(?:方[案法式]|解法|写法) ?[二三23b]|可选|替代方案",
    ),
    Role.EXAMPLE: (
        r"\b(?:usage|examples?|demo)\b(?! (?:of (?:an? |the )?)?(?:implementation|solution|script))",
        r"^(?:some |unit |quick |a quick )?test(?:s|ing| cases?| code)?$",
        r"\b(?:to|can|then|and|let's) (?:test|verify|try|run|use|call|execute) "
        rf"(?:it|this|the (?:\w+ )?(?:{_THING}|fix|tests?))\b",
        r"^(?:run|call|use|test|try|execute) (?:it|with)\b|\bhow to (?:use|run|call|test)",
        r"^(?:to|you can) (?:check|verify|confirm|view|see)"
        r"(?: (?:it|the (?:result|output)s?))?(?: with|, run)?$",
        r"(?:查看|检查|验证)一?下?(?:结果|输出)$",
        r"\bmake (?:it|the script) executable|执行权限",
        r"(?:使用|调用|运行|测试)(?:示例|方[法式]|用例|代码|一下)|用法|^(?:示例|测试|验证|运行|例如)$",
    ),
    Role.REVISION: (
        r"\b(?:fix(?:ed)?|correct(?:ed|ion)?|revised|updated?|final|improved|complete|full|together)\b",
        r"\b(?:rewrit(?:e|ten)|replace|should (?:be|look|read)|instead(?! of))\b|^after$",
        r"(?:修[复正改]|改正|改进|优化)(?:后|如下|为)|最终|完整|正确的|[改换][为成]|应为|更正",
    ),
}
_PATTERNS = {role: deferred("|".join(cues)) for role, cues in _CUES.items()}
# As in "to test the fixed function", where the answer is named but something else is shown.
_ONLY_REFERS = deferred(
    r"\b(?:test|verify|use|using|run|call|usage of|before) (?:the|this) (?:fix|correct|updat|final)"
    r"|(?:测试|验证|调用|使用)修[复正改]后"
)
_DISOWNED = deferred(
    r"\W*+(?:(?:wait|oops|sorry|no|hmm|actually|but|however)\W++)*+"
    r"(?:that|this|the above)(?: \w++)?(?: is|'s) (?:wrong|incorrect|not (?:right|correct)|buggy)"
    r"|\W*+(?:抱歉|等等|不对)?\W*+(?:上面|以上|这样?)\w{0,5}(?:有误|不对|错了|是错)"
)
_LABELLED_FAULTY = deferred(
    rf"(?:#|//|--)\W*+(?:(?:buggy|wrong|incorrect|broken|bad)(?: {_THING})?|错误的?(?:写法|示例|版本))\W*+"
)
_ALSO_MENDED = deferred(r"(?i)(?:#|//|--)\W{0,9}(?:fix|correct|right|good|正确|修[复正改])")
_STEP = deferred(
    r"\W*+(?:step \d|\d{1,2}[.)、]|(?:first|then|next|finally|after that)\b"
    r"|第.步|步骤|首先|然后|接着|最后|再)"
)
_CONTINUED = deferred(r"\bcontinued\b|\bcont'd\b|[(（]续|接上")


def is_transcript(block: Block) -> bool:
    return block.language == "output" or block.text.lstrip().startswith((">>> ", "$ ", "Traceback (most"))


def role_of(block: Block) -> Role:
    if is_transcript(block):
        return Role.OUTPUT
    if _DISOWNED.match(block.trail[:_NEARBY].lower()):
        return Role.FAULTY
    first_line = block.text.lstrip()[:_NEARBY].partition("\n")[0].lower()
    if _LABELLED_FAULTY.fullmatch(first_line) and not _ALSO_MENDED.search(block.text):
        return Role.FAULTY
    lead = _NAMES.sub("", block.lead[-_NEARBY:]).lower().rstrip()
    sentences = [
        each.lstrip("0123456789、 \t*_#.>-").rstrip(" \t*_#:：.") for each in _SENTENCE_END.split(lead)
    ]
    last = next((each for each in reversed(sentences) if each), "")
    found = [role for role, pattern in _PATTERNS.items() if pattern.search(last)]
    # "The original code missed a case." explains the block below, and doesn't announce it.
    if lead.endswith((".", "。")):
        found = [role for role in found if role not in (Role.FAULTY, Role.OUTPUT)]
    # "A fixed version of your code" and "the full solution, with examples" are answers.
    if Role.REVISION in found and found[0] in (Role.FAULTY, Role.EXAMPLE) and not _ONLY_REFERS.search(last):
        return Role.REVISION
    return found[0] if found else Role.PLAIN


def is_step(block: Block) -> bool:
    return bool(_STEP.match(block.lead.rstrip().rpartition("\n")[2][:_NEARBY].lower()))


def is_continuation(block: Block) -> bool:
    return bool(_CONTINUED.search(block.lead.rstrip().rpartition("\n")[2][-_NEARBY:].lower()))
