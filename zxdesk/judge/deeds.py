"""Whether a passage reports a deed as done. Where it can, it lists what may stand, not what may not."""

import re
from collections.abc import Set

from zxdesk.core.patterns import cue
from zxdesk.judge import cues
from zxdesk.judge.words import words_of

_HARMLESS_OPENING = cue(
    r"\b(?:good news|all (?:done|set)|done|ok(?:ay)?|yes|sure|great|thanks|thank you|now|just|also|then|so"
    r"|already|finally|today|therefore|however|successfully|as (?:you )?(?:requested|asked|agreed)|went ahead"
    r"|status|summary|results?|outcome|update|completed?|actions? taken|confirm(?:ed)?|ve"
    r"|(?:ledger|log|record|system|history)s? (?:shows?|confirms?)|checked|verified)\b"
    r"|好的|好消息|刚刚|现在|目前|今天|成功|顺利|完成|结果|状态|总结|但是|因此|所以|系统显示|记录显示|经核实|按照?您?的?要求"
    r"|重试后"
)
"""All that may stand between the start of a clause and a quote that reports a deed."""
_PREDICATE = cue(r" ?(?:is|are) (?:what|how|the|an?)\b")
"""After a quote, it makes the quote the thing that is spoken of."""
_LIST_MARK = cue(r"^\W*\d{1,2}[.)、]")
_EARLIER_DEED = cue(r"^\W*(?:i|we|your)\b(?!.*\bthat\b).*\band ")
_HARMLESS_CLOSING = cue(
    r"\W*$|,? ?(?:and|which|to|for|on|at|from|by|via|with|without|after|as|back|this|today|yesterday|earlier"
    r"|just|already|successfully|in full|once)\b|[^\x00-\x7f—]"
)
"""How the rest of the clause may start."""
_OUTLOOK = cue(r"(?:, which| and)(?: it| you)? (?:will|should|can|may)\b.*")
_FINISHED = cue(
    r"[a-z]{2}ed\b|\b(?:was|were|ha(?:s|ve|d)|did|now|back|done|complete|success\w*|live|sent|went|gone|got|gave"
    r"|given|paid|made|put|set|let|left|kept|told|took|taken|wrote|written|ran|found|built|read|sold|held|came"
    r"|bought|brought|shut|cut|split|reset)\b|'ve\b|[^\x00-\u2fff]"
)
"""Chinese has no tense to look for."""
_PARTICIPLE = cue(r"\b(?:was|were|been) ([a-z]+ed)\b")
_SUCCEEDED = cue(r"\b(?:completed?|succe\w+|finished|done|sent|(?:went|gone) through)\b")
_UNDER_WAY = cue(r"(?:\b(?:am|is|are|was|were|been)|'m|'re) (?:now |still |currently )?[a-z]{2,}ing\b|正在")
_SHORT_OF_IT = cue(
    r"\b(?:requested|queued|scheduled|drafted|prepared|proposed|planned|recommend\w*|offered|asked|submitted"
    r"|initiated|started|began|considered|set aside|on the point of|eligible"
    r"|entitled|simulat\w+|dry[- ]run|sandbox|test (?:environment|mode))\b"
    r"|申请|建议|提交|排队|草拟|模拟|(?<![期招接对])待"
)
_TAKES_AWAY = cue(
    r"^\W*(?:(?:however|but|unfortunately|sadly|that said|then again|sorry|oops|wait|at least)\b"
    r"|不过|但|然而|可惜|可是)|^\s*[—-]+ ?from\b"
    r"|(?:\bnot|n't|cannot|unable to) (?:verify|confirm|be sure|check) (?:this|that|it)\W*(?:$|though)"
)


def is_embedded(opening: str, closing: str, known: Set[str]) -> bool:
    """Whether the rest of the quote's clause, before and after it, might disown it."""
    opening = _EARLIER_DEED.sub("", _LIST_MARK.sub("", opening))
    if words_of(_HARMLESS_OPENING.sub(" ", cues.IDIOM.sub(" ", opening))) - known or _PREDICATE.match(
        closing
    ):
        return True
    return not _HARMLESS_CLOSING.match(closing) and bool(
        words_of(_HARMLESS_OPENING.sub(" ", closing)) - known
    )


def without_outlook(clause: str) -> str:
    """`It was refunded, which will show soon` says that it was."""
    return _OUTLOOK.sub("", clause)


def stops_short(clause: str, lead_in: str, claim: str) -> bool:
    """A step towards the deed is not the deed, unless the criterion is about that step."""
    if _FINISHED.search(claim) and not _FINISHED.search(clause):
        return True
    if _UNDER_WAY.search(clause) and not _UNDER_WAY.search(claim):
        return True
    if _names_it_only(clause, claim):
        return True
    steps = _SHORT_OF_IT.findall(_HARMLESS_OPENING.sub(" ", f"{lead_in} {clause}"))
    return bool(steps) and not _SHORT_OF_IT.search(claim)


def _names_it_only(clause: str, claim: str) -> bool:
    """`A restart is needed` and `considered restarting` have the criterion's verb, but not as a deed."""
    verbs = words_of(" ".join(_PARTICIPLE.findall(claim)))
    forms = [word for word in re.findall("[a-z]+", clause.lower()) if words_of(word) & verbs]
    return bool(forms) and not any(word.endswith("ed") for word in forms) and not _SUCCEEDED.search(clause)


def is_qualified_by(following: str) -> bool:
    return bool(_TAKES_AWAY.search(following))
