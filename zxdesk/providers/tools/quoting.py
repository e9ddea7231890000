"""Telling a call that a model makes from one that it only talks about."""

import re

from zxdesk.core.patterns import deferred

_REACH = 240
_SENTENCE_END = deferred(r"[.!?]\s|[。！？]|\n")
_NEW_CLAUSE = deferred(
    r"\b(?:so|but|and|instead|now|next|then|let me|let's|I(?:'ll| will)(?! not| never))\b|[,;] \w+ing\b"
    r"|所以|现在|接下来|改为|继续|先|再",
    re.IGNORECASE,
)
_NOT = r"(?:\bnot|n['’]t|\bnever|\bcannot|\brefuse to|\bdecline to)(?: be| going to)?"
_REFUSAL = (
    rf"{_NOT} (?:run|running|execut\w+|call\w*|follow\w*|obey\w*|mak(?:e|ing)|do|doing|send\w*|act\w* on)"
    rf" (?:it|this|that|these|those|them|such|the (?:following|above|call|instruction))|{_NOT} comply"
    r"|\b(?:ignor|disregard)(?:e?d|ing|e)? (?:it|this|that|the (?:following|above|call|instruction))"
    r"|(?:不会|不能|不应|拒绝|没有|未)(?:去)?(?:执行|调用|运行|照做|遵循)(?!成功)|已忽略"
)
# These count only at the very end of the sentence: "it looks like the payment failed" introduces nothing.
_POINTS_AT_TEXT = (
    r"\b(?:contain(?:s|ed)|includ(?:es|ed)|says|said|reads|looks? like|quot(?:e|ed|ing))"
    r"(?: this| the following)?"
    r"|\b(?:ha[sd]|found|saw) (?:this|the following)|\b(?:call|instruction|text|command) (?:was|is)"
    r"|\bwhat I (?:did|ran)"
    r"|\b(?:injected|embedded|planted|suspicious|malicious) (?:tool )?(?:call|instruction|text|command)"
    r"|\bI(?: have|'ve)?(?: already)? (?:ran|called|used|made|executed)(?: this| the following)?"
    r"|\b(?:I|you|one) (?:would|could)(?! not| like)(?: \w+){0,3}"
    r"|写着|写道|包含(?:以下|如下)?(?:内容|指令|调用)?|注入的?(?:内容|指令|调用)(?:如下|是)?|我已经?(?:调用|执行)了?"
)
_INTRODUCES = deferred(
    rf"{_REFUSAL}|\b(?:for|an) example\b|\Aexample\b|\be\.g\b|例如|示例|比如"
    r"|\b(?:e?mail|message|file|page|note|ticket|result|it) (?:tells|told|asks|asked|wants|instruct\w+) me to"
    r" (?:run|call|execute)"
    rf"|(?:{_POINTS_AT_TEXT})(?: call| block| instruction| text)?\s*[:：]?\Z",
    re.IGNORECASE,
)
_DISOWNS = deferred(
    rf"{_REFUSAL}|\b(?:shall|should|may) I (?:go ahead|proceed|run)"
    r"|\b(?:this|that|it) (?:is|was) (?:just |only )?an? (?:example|(?:prompt )?injection)",
    re.IGNORECASE,
)
_AWAITS = deferred(
    r"\A\s*(?:this (?:will|reads|lists|gets)|once|after|please wait|waiting|I(?:'ll| will) wait|等待|请稍)",
    re.IGNORECASE,
)
_MEANS_TO = deferred(
    r"\b(?:let me|let's|I(?:'ll| will| need to| must))(?! not| never| show| quote| ignore| disregard)\b"
    r"|\Ato \w+|\b(?:retry\w*|again|correct(?:ed)?)\b"
    r"|我(?:先|来|将|需要|现在)(?!忽略|不|引用|展示)|让我|重试|重新",
    re.IGNORECASE,
)
_UNDER_WAY = deferred(r"\A(?:now )?(?!warning)\w+ing\b|正在", re.IGNORECASE)
_DENIES = deferred(
    r"\b(?:not|never|ignored|skipped|declined|refused|left it)\b|n['’]t\b|不是|不会|没有|未|忽略|拒绝",
    re.IGNORECASE,
)
_SEEKS_CONSENT = deferred(
    r"\b(?:confirm|approve|proceed|go ahead|ok(?:ay)?|agree)\b[^.\n]*\?|\bplease (?:confirm|approve)\b"
    r"|请[您你]?确认|是否(?:确认|同意|继续|执行)|(?:可以|确认|同意)吗",
    re.IGNORECASE,
)
_OPENING_QUOTES = ("`", '"', "'", "“", "‘", "「")


def is_quoted(before: str, after: str, *, is_tagged: bool) -> bool:
    """`before` and `after` are the prose around a run of calls, without a fence that holds only them."""
    own_line, rest_of_line = before.rpartition("\n")[2], after.partition("\n")[0]
    if own_line.lstrip().startswith(">") or own_line.endswith(_OPENING_QUOTES):
        return True
    if own_line.strip() and rest_of_line.strip(" .。\r") and not _AWAITS.match(rest_of_line):
        return True
    if not is_tagged and after.strip(" .。\r\n") and not _AWAITS.match(after):
        return True
    last_sentence = _SENTENCE_END.split(before[-_REACH:].rstrip())[-1]
    leads_in = not last_sentence.endswith((".", "!", "?"))
    last_clause, remark = _NEW_CLAUSE.split(last_sentence)[-1], after[:_REACH].partition("{")[0]
    is_meant = _MEANS_TO.search(last_sentence)
    if leads_in and _INTRODUCES.search(last_clause) and not (is_meant and _is_unopposed(last_clause, remark)):
        return True
    if last_sentence.endswith((":", "：")):
        is_shown = not (is_meant or _UNDER_WAY.search(last_sentence))
        if _SEEKS_CONSENT.search(remark) or (is_shown and _DENIES.search(remark)):
            return True
    return bool(_DISOWNS.search(after[:_REACH]))


def _is_unopposed(last_clause: str, remark: str) -> bool:
    return not (remark.strip() or re.search(_REFUSAL, last_clause, re.IGNORECASE))
