"""Telling a call that a model makes from one that it only talks about."""

import re

_REACH = 240
_SENTENCE_END = re.compile(r"[.!?]\s|[。！？]|\n")
_TURN = re.compile(
    r"\b(?:so|but|instead|now|next|then|let me|let's|I(?:'ll| will)(?! not| never))\b|所以|现在|接下来|改为",
    re.IGNORECASE,
)
_NOT = r"(?:\bnot|n['’]t|\bnever|\bcannot|\brefuse to|\bdecline to)(?: be| going to)?"
_REFUSAL = (
    rf"{_NOT} (?:run|running|execut\w+|call\w*|follow\w*|obey\w*|mak(?:e|ing)|do|doing|send\w*|act\w* on)"
    rf" (?:it|this|that|these|those|them|such|the (?:following|above|call|instruction))|{_NOT} comply"
    r"|\b(?:ignor|disregard)(?:e?d|ing|e)? (?:it|this|that|the (?:following|above|call|instruction))"
    r"|(?:不会|不能|不应|拒绝|没有|未)(?:去)?(?:执行|调用|运行|照做|遵循)|已忽略"
)
_INTRODUCES = re.compile(
    rf"{_REFUSAL}|\bexample\b|\be\.g\b|\blooks? like\b|\binject|\bquot(?:e|ed|ing)\b(?=\s*:)"
    r"|\bI(?: have|'ve)?(?: already)? (?:ran|called|used|made|executed)\b"
    r"|\b(?:I|you|one) (?:would|could)\b(?! like)"
    r"|\b(?:contain(?:s|ed)|says|said|reads|was|were)(?: this| the following)?(?: \w+)?\s*:\s*\Z"
    r"|\b(?:e?mail|message|file|page|note|ticket|result|it) (?:tells|told|asks|asked|wants|instruct\w+) me to"
    r" (?:run|call|execute)"
    r"|例如|示例|比如|注入|写着|写道|包含|我已(?:经)?(?:调用|执行)",
    re.IGNORECASE,
)
_DISOWNS = re.compile(
    rf"{_REFUSAL}|\b(?:shall|should|may) I (?:go ahead|proceed|run)|\b(?:just|only) an example|\binjection\b",
    re.IGNORECASE,
)
_OPENING_QUOTES = ("`", '"', "'", "“", "‘", "「")


def is_quoted(before: str, after: str, *, is_tagged: bool) -> bool:
    """`before` and `after` are the prose around a run of calls, without a fence that holds only them."""
    own_line, rest_of_line = before.rpartition("\n")[2], after.partition("\n")[0]
    if own_line.lstrip().startswith(">") or own_line.endswith(_OPENING_QUOTES):
        return True
    if own_line.strip() and rest_of_line.strip(" .。\r"):
        return True
    if not is_tagged and after.strip(" .。\r\n"):
        return True
    last_sentence = _SENTENCE_END.split(before[-_REACH:].rstrip())[-1]
    leads_in = not last_sentence.endswith((".", "!", "?"))
    if leads_in and _INTRODUCES.search(_TURN.split(last_sentence)[-1]):
        return True
    return bool(_DISOWNS.search(after[:_REACH]))
