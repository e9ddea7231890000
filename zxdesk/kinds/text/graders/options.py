"""Finding the options that a reply names, by letter or by their text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import TypeAlias

from zxdesk.core.patterns import HAN, cue, deferred
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser
from zxdesk.kinds.text.reading.plain import Plain, plain_prompt

Letters: TypeAlias = frozenset[str]

_OPTION_MARK = deferred(rf"(?<![^\s{HAN}:?,;。)])(?:\(([A-Za-z])\)|([A-Z])[.):、])")
_LETTERS = deferred(
    r"(?<![A-Za-z0-9°'_\\^-])(?<![A-Za-z]\.)[(\[]?([A-Z]{1,8}|[a-z])"
    r"(?![A-Za-z0-9'+#^_]|-\w|\.[a-z]\.| ?=)[)\]]?"
)
_ORDINARY_WORD = deferred(
    r"[Aa] (?!(?:is|are|was|and|or|because|since|as|but|seems|would|could|might|only|which|fits|matches"
    r"|has)\b)[a-z\d]|I (?!(?:is|and|or)\b)[a-z]"
)
_LISTING = cue(r"(?:[ ,、&+\"']|\band\b|\boption\b|和|与|及|选?项)*")
_MORE_LETTERS = deferred(r"(?: ?[、和] ?[A-Z]){1,8}")
_NAMED_BEFORE = cue(r"(?:\b(?:options?|choices?|letter)|选项) ?$")
_OR_BEFORE = cue(r"(?:\bor|或者?|还是|/)(?: option)? ?$")
_ARTICLE_BEFORE = cue(r"^[ :]*(?:the|an?) $")
_CHOSEN_BEFORE = cue(
    r"(?:\b(?:is|be|are|it's|choose|pick|select|(?:go|left) with|(?:corresponds|corresponding|points) to"
    r"|leaves|leaving|matches|so|therefore|thus|hence|say|guess|think|believe|prefer|conclude"
    r"|(?:go|opt|vote) for|going with|settle on|lean(?:ing)? towards?),?(?: option| choice)?"
    r"|[是为选]|选择|对应|[:→⇒])(?:选项)?[ \"']*$"
)
_CLAUSE_END_AFTER = cue(r"(?:选?项)?[ \"']*(?:$|[\n。.,;:!?()—-]|(?:because|since|as|or|and)\b|或)")
_APPROVED_AFTER = cue(
    r" ?(?:(?:is|are|seems|must be) (?:both |all |clearly |indeed )?(?:the )?(?:only )?"
    r"(?:correct|right|true|best|most|accurate|better(?! than)|one(?=[,.;]|$))\b"
    r"|(?:satisfies|meets) (?:both|all)\b"
    r"|(?:holds?|appl(?:y|ies)|works?|fits?)(?: best| better)?(?=[,.;]|$| because)"
    r"|(?:选?项)?(?:的?说法|表述)?[都均也才]?是?"
    r"(?:正确|对的|(?<=才)对|最?符合题意|当选|成立|[最更](?:佳|恰当|合适|准确)))"
)
_APPROVED_BEFORE = cue(r"(?<!不)(?:正确|符合题意)的(?:说法|选项)?[是为有][ :]*(?:选项)?$")
_VERDICT_AFTER = cue(
    r"[ .:、—-]{0,4}(?:(?P<right>correct|true|正确|[✓✔✅])|incorrect|wrong|false|错误|不正确|[✗✘❌])"
    r" ?(?:[-—,.:;(]|$)"
)
_MARKED_RIGHT = cue(r"(?:[-—:,(→] ?(?:this is )?(?:correct|true|正确)|[✓✔✅])\W{0,3}$")
_MARKED_WRONG = cue(r"(?:\b(?:incorrect|wrong|false|not correct)\b|错误|不正确|[✗✘❌])\W{0,3}$")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "一", "二", "三", "四", "五")
_ORDINAL = cue(r"\b(?:the )?(first|second|third|fourth|fifth) (?:option|choice)\b|第([一二三四五])个?选项")
_DESCRIPTION_AFTER = deferred(r"(?:(?<=[)\]])|[.:、]| -) ?(?=\w)")
_BEFORE_TEXT = deferred(r"[.:、 —-]{0,3}[(\"]?")
_DISFAVOURED_AFTER = cue(
    r" ?(?:(?:is|are|seems|looks) (?:the |an? )?(?:le(?:ast|ss) (?:likely|plausible|suitable|accurate)"
    r"|unlikely|worst|weakest|implausible|distractor|trap)\b|(?:选?项)?是?(?:最不|不太|干扰项))"
)
_ASKS_FOR_WORST = cue(r"\b(?:least|less|unlikely|worst|weakest|implausible)\b|最不|不太")
_COMPARED_BEFORE = cue(r"(?:\bbetween|\bamong|^(?:out )?of)(?: options?)? $")


def options_in(prompt: str) -> dict[str, str]:
    """The last list in a prompt that runs A, B, C…; empty if there is none."""
    text = plain_prompt(prompt)
    best: list[re.Match[str]] = []
    run: list[re.Match[str]] = []
    for mark in _OPTION_MARK.finditer(text):
        index = ascii_uppercase.index((mark[1] or mark[2]).upper())
        if index in (0, len(run)):
            run = [*run[:index], mark]
            best = run if len(run) >= len(best) else best
    if len(best) < 2:
        return {}
    ends = [*(mark.start() for mark in best[1:]), len(text)]
    bodies = (text[mark.end() : end].strip().partition("\n")[0] for mark, end in zip(best, ends, strict=True))
    return dict(zip(ascii_uppercase, bodies, strict=False))


class OptionParser(ValueParser[Letters]):
    def __init__(self, options: Mapping[str, str], prompt: str = "") -> None:
        self._asks_for_worst = bool(_ASKS_FOR_WORST.search(plain_prompt(prompt)))
        self._texts = {
            key: " ".join(Plain(text).text.split()).rstrip(" .。,;") for key, text in options.items()
        }
        longest_first = sorted(filter(None, self._texts.values()), key=len, reverse=True)
        spellings = "|".join(re.escape(text) for text in longest_first if not re.fullmatch("[A-Za-z]", text))
        self._text = cue(rf"(?<![\w./-])(?:{spellings or '(?!)'})(?![\w/%]|[.,]\d)")

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Letters]]:
        found: list[Mention[Letters]] = []
        for mention in self._singles(text, announced):
            if found and _are_listed(text, found[-1], mention, announced=announced):
                found[-1] = replace(found[-1], end=mention.end, value=found[-1].value | mention.value)
            else:
                found.append(mention)
        if not self._asks_for_worst:
            found = [mention for mention in found if not mention.precedes(_DISFAVOURED_AFTER, text)]
        lead_in = cues.LEAD_IN.match(text)
        leader = found[0] if found and lead_in and found[0].start <= lead_in.end() else None
        if leader and not announced and (verdict := self._verdict_on(text, leader)):
            return [replace(leader, faint=False, partial=True)] if verdict["right"] else []
        if leader and (line := _option_line(text, leader, found, announced)) is not None:
            return line
        meant = (_as_meant(text, m, announced=announced, leads=m is leader) for m in found)
        return [mention for mention in meant if mention]

    def holds_together(self, text: str, space: int) -> bool:
        described = text[space - 2 : space - 1] in self._texts and self._text.match(text, space + 1)
        return bool(described and _is_whole(text, described))

    def join(self, first: Letters, second: Letters) -> Letters | None:
        return first | second

    def _verdict_on(self, text: str, leader: Mention[Letters]) -> re.Match[str] | None:
        """The `Incorrect` of `A) Incorrect: too slow`, unless such words are the options themselves."""
        verdict = _VERDICT_AFTER.match(text, leader.end)
        return verdict if verdict and not self._text.search(verdict[0]) else None

    def _singles(self, text: str, announced: bool) -> list[Mention[Letters]]:
        texts = {found.start(): found for found in self._text.finditer(text)}
        letters = {
            found.start(): found for found in _LETTERS.finditer(text) if self._is_option(found, announced)
        }
        ordinals = {found.start(): found for found in _ORDINAL.finditer(text) if self._texts}
        mentions: list[Mention[Letters]] = []
        for start in sorted(texts.keys() | letters.keys() | ordinals.keys()):
            if mentions and start < mentions[-1].end:
                continue
            if start not in texts and (ordinal := ordinals.get(start)):
                place = _ORDINALS.index((ordinal[1] or ordinal[2]).lower()) % 5
                mentions.append(Mention(*ordinal.span(), frozenset(ascii_uppercase[place])))
                continue
            if start in texts and (start not in letters or texts[start].end() > letters[start].end()):
                in_passing = len(texts[start][0]) + 2 < len(text)
                mentions.append(Mention(*texts[start].span(), self._named(texts[start][0]), faint=in_passing))
                continue
            value, end = frozenset(letters[start][1].upper()), letters[start].end()
            gap = _BEFORE_TEXT.match(text, end)
            if gap and (described := texts.get(gap.end())) and _is_whole(text, described):
                # A letter with the text of another option names both, and so is never right.
                named = self._named(described[0])
                value, end = value if value <= named else value | named, described.end()
            mentions.append(Mention(start, end, value))
        return mentions

    def _named(self, text: str) -> Letters:
        exactly = [letter for letter, option in self._texts.items() if option == text]
        return frozenset(
            exactly or (k for k, option in self._texts.items() if option.lower() == text.lower())
        )

    def _is_option(self, found: re.Match[str], announced: bool) -> bool:
        letters, text = found[1], found.string
        place = Mention(*found.span(), None)
        if len(letters) > 1:
            return list(letters) == sorted(set(letters)) and set(letters) <= set(self._texts or "ABCDEFGH")
        leads = found.start() < 4 and not text[: found.start()].strip(' :"')
        stands_alone = leads and place.precedes(_CLAUSE_END_AFTER, text)
        if letters.upper() not in (self._texts or "ABCDEFGHIJ") and not (
            announced and (stands_alone or _is_list(text))
        ):
            return False
        if place.follows(_NAMED_BEFORE, text) or found[0] != letters:
            return True
        if _ORDINARY_WORD.match(text, found.start()):
            return False
        return letters.isupper() or stands_alone or (announced and len(text) < 20)


def _option_line(
    text: str, leader: Mention[Letters], found: list[Mention[Letters]], announced: bool
) -> list[Mention[Letters]] | None:
    """`B) its text, and a comment`: letters in the comment are no choices. None for any other statement."""
    ending = text[leader.end :][-40:]  # The `False` of `B) False` may be the option's own text.
    if not announced and _MARKED_WRONG.search(ending) and not _is_denied(text, leader):
        return []
    others = [m for m in found[1:] if not m.faint]
    if _MARKED_RIGHT.search(ending) and not others:
        return [replace(leader, faint=False, partial=True)]
    if leader.faint or not leader.precedes(_DESCRIPTION_AFTER, text):
        return None
    if any(_OPTION_MARK.match(text, m.start) for m in others) or (
        found[1:] and cues.ALTERNATIVE.search(text)
    ):
        return found
    is_judged = any(
        leader.precedes(p, text) for p in (cues.DENIED_AFTER, _APPROVED_AFTER, cues.NAMED_ANSWER_AFTER)
    )
    return None if is_judged or text.endswith("?") else [replace(leader, end=len(text), faint=True)]


def _as_meant(
    text: str, mention: Mention[Letters], *, announced: bool, leads: bool
) -> Mention[Letters] | None:
    """Most options in a reply are only being discussed. Keep those that it puts forward or rules out."""
    if _is_denied(text, mention) or mention.precedes(cues.TENTATIVE_AFTER, text):
        return mention
    is_approved = mention.precedes(_APPROVED_AFTER, text) or mention.follows(_APPROVED_BEFORE, text)
    if is_approved or mention.precedes(cues.NAMED_ANSWER_AFTER, text):
        return replace(mention, faint=False, partial=True)
    if announced and (not mention.faint or mention.follows(_OR_BEFORE, text)):
        return mention
    signs = (_CHOSEN_BEFORE, _OR_BEFORE, _ARTICLE_BEFORE, cues.TENTATIVE_BEFORE)
    put_forward = leads or any(mention.follows(sign, text) for sign in signs)
    return mention if put_forward and mention.precedes(_CLAUSE_END_AFTER, text) else None


def _are_listed(text: str, first: Mention[Letters], second: Mention[Letters], *, announced: bool) -> bool:
    between = text[first.end : second.start]
    if between.strip() == ";":  # In anything but a bare list, it opens a new clause.
        return _is_list(text)
    if between.strip() == "," and first.follows(_COMPARED_BEFORE, text):  # `Between B and C, B fits.`
        return "and" not in text[first.start : first.end]
    if announced and "," in between:  # `Answer: C, B is wrong`. With no label, `C, B are wrong` is a list.
        more = _MORE_LETTERS.match(text, second.end)
        if _is_denied(text, replace(second, end=more.end()) if more else second):
            return False
    return bool(_LISTING.fullmatch(between))


def _is_list(text: str) -> bool:
    return len(text) < 100 and bool(re.fullmatch(r"(?:\W*\b[A-Z]\b)+\W*", text))


def _is_denied(text: str, mention: Mention[Letters]) -> bool:
    return mention.precedes(cues.DENIED_AFTER, text) or mention.follows(cues.DENIED_BEFORE, text)


def _is_whole(text: str, option_text: re.Match[str]) -> bool:
    endings = (_CLAUSE_END_AFTER, _APPROVED_AFTER, cues.DENIED_AFTER, cues.NAMED_ANSWER_AFTER)
    return any(ending.match(text, option_text.end()) for ending in endings)
