"""Finding the options that a reply names, by letter or by their text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import TypeAlias

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.cues import HAN, cue
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser
from zxdesk.kinds.text.reading.plain import Plain

Letters: TypeAlias = frozenset[str]

_PROMPT_LIMIT = 20_000
_OPTION_MARK = re.compile(rf"(?<![^\s{HAN}:?,;。)])(?:\(([A-Za-z])\)|([A-Z])[.):、])")
_LETTERS = re.compile(
    r"(?<![A-Za-z0-9°'_\\^-])(?<![A-Za-z]\.)[(\[]?([A-Z]{1,8}|[a-z])(?![A-Za-z0-9'+#^_]|-\w|\.[a-z]\.| ?=)[)\]]?"
)
_ORDINARY_WORD = re.compile(
    r"[Aa] (?!(?:is|are|was|and|or|because|since|as|but|seems|would|could|might|only|which|fits|matches|has)\b)[a-z\d]"
    r"|I (?!(?:is|and|or)\b)[a-z]"
)
_LISTING = cue(r"(?:[ ,、&+]|\band\b|\boption\b|和|与|及|选?项)*")
_NAMED_BEFORE = cue(r"(?:\b(?:options?|choices?|letter)|选项) ?$")
_CHOSEN_BEFORE = cue(
    r"(?:\b(?:is|be|are|it's|choose|pick|select|with|to|leaves|leaving|matches|so|therefore|thus|hence),?(?: option| choice)?"
    r"|[是为选]|选择|对应|[:→⇒])(?:选项)?[ \"']*$"
)
_ENDS_CLAUSE = cue(r"(?:选?项)?[ \"']*(?:$|[.,;:!?()-]|because|since|or\b|或)")
_APPROVED_AFTER = cue(
    r" ?(?:(?:is|are|seems|must be) (?:both |all |clearly |indeed |also )?(?:the )?(?:only )?(?:correct|right|true|best|most)\b"
    r"|(?:选?项)?(?:的?说法|表述)?[都均也]?是?(?:正确|对的|最?符合题意))"
    r"|.{0,200}?(?:[-—:,(→] ?(?:this is )?(?:correct|true|正确)|[✓✔✅])\W{0,3}$"
)
_REJECTED = cue(r"(?:\b(?:incorrect|wrong|false|not correct)\b|错误|不正确|[✗✘❌])\W{0,3}$")
_DESCRIPTION = re.compile(r"(?:(?<=[)\]])|[.:、]| -) ?(?=\S)")
_BEFORE_TEXT = re.compile(r"[.:、, -]{0,3}[(\"]?")


def options_in(prompt: str) -> dict[str, str]:
    """The last list in a prompt that runs A, B, C…; empty if there is none."""
    text = Plain(prompt[-_PROMPT_LIMIT:]).text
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
    def __init__(self, options: Mapping[str, str]) -> None:
        self._texts = {
            letter: " ".join(Plain(text).text.split()).rstrip(" .。,;") for letter, text in options.items()
        }
        longest_first = sorted(filter(None, self._texts.values()), key=len, reverse=True)
        spellings = "|".join(re.escape(text) for text in longest_first if not re.fullmatch("[A-Za-z]", text))
        self._text = cue(rf"(?<![\w./-])(?:{spellings or '(?!)'})(?![\w/%]|[.,]\d)")

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Letters]]:
        found: list[Mention[Letters]] = []
        for mention in self._singles(text, announced):
            if (
                found
                and _LISTING.fullmatch(text, found[-1].end, mention.start)
                and not mention.precedes(cues.DENIED_AFTER, text)
            ):
                found[-1] = replace(found[-1], end=mention.end, value=found[-1].value | mention.value)
            else:
                found.append(mention)
        return [meant for mention in found if (meant := self._meant(text, mention, found, announced))]

    def join(self, first: Letters, second: Letters) -> Letters | None:
        return first | second

    def _singles(self, text: str, announced: bool) -> list[Mention[Letters]]:
        texts = {found.start(): found for found in self._text.finditer(text)}
        letters = {
            found.start(): found for found in _LETTERS.finditer(text) if self._is_option(found, announced)
        }
        mentions: list[Mention[Letters]] = []
        for start in sorted(texts.keys() | letters.keys()):
            if mentions and start < mentions[-1].end:
                continue
            if start in texts and (start not in letters or texts[start].end() > letters[start].end()):
                mentions.append(Mention(*texts[start].span(), self._letters_of(texts[start][0]), faint=True))
                continue
            value, end = frozenset(letters[start][1].upper()), letters[start].end()
            gap = _BEFORE_TEXT.match(text, end)
            if gap and (described := texts.get(gap.end())) and _is_whole(text, described):
                # A letter with the text of another option names both, and so is never right.
                named = self._letters_of(described[0])
                value, end = value if value <= named else value | named, described.end()
            mentions.append(Mention(start, end, value))
        return mentions

    def _letters_of(self, text: str) -> Letters:
        exactly = [letter for letter, option in self._texts.items() if option == text]
        return frozenset(
            exactly or (k for k, option in self._texts.items() if option.lower() == text.lower())
        )

    def _is_option(self, found: re.Match[str], announced: bool) -> bool:
        letters, text = found[1], found.string
        place = Mention(*found.span(), None)
        is_all_there_is = not text[: found.start()].strip(" :") and place.precedes(_ENDS_CLAUSE, text)
        if len(letters) > 1:
            return list(letters) == sorted(set(letters)) and set(letters) <= set(self._texts or "ABCDEFGH")
        if letters.upper() not in (self._texts or "ABCDEFGHIJ") and not (announced and is_all_there_is):
            return False
        if place.follows(_NAMED_BEFORE, text) or found[0] != letters:
            return True
        if _ORDINARY_WORD.match(text, found.start()):
            return False
        return letters.isupper() or is_all_there_is or (announced and len(text) < 20)

    def _meant(
        self, text: str, mention: Mention[Letters], found: list[Mention[Letters]], announced: bool
    ) -> Mention[Letters] | None:
        """Most options in a reply are only being discussed. Keep those that it puts forward or rules out."""
        lead_in = cues.LEAD_IN.match(text)
        leads = lead_in is not None and mention.start <= lead_in.end()
        ends_clause = mention.precedes(_ENDS_CLAUSE, text)
        if mention.precedes(cues.DENIED_AFTER, text) or mention.follows(cues.DENIED_BEFORE, text):
            return mention
        if leads and not announced and _REJECTED.search(text[-40:]):
            return None
        if _APPROVED_AFTER.match(text, mention.end, mention.end + 220) and (
            leads or mention is found[-1] or not ends_clause
        ):
            return replace(mention, faint=False, partial=True)
        if announced:
            by_article = mention.faint and text[: mention.start].strip(" :").lower() in ("the", "a", "an")
            offered = mention.follows(cues.TENTATIVE_BEFORE, text) or mention.follows(_OR_BEFORE, text)
            kept = (
                not mention.faint
                or offered
                or ((leads or by_article or mention.follows(_CHOSEN_BEFORE, text)) and ends_clause)
            )
            return mention if kept else None
        if leads and not mention.faint and _DESCRIPTION.match(text, mention.end):
            is_list = sum(not other.faint for other in found) > 1 and len(_OPTION_MARK.findall(text)) > 1
            return mention if is_list else replace(mention, end=len(text))
        offered = mention.follows(cues.TENTATIVE_BEFORE, text) or mention.follows(_OR_BEFORE, text)
        if ends_clause and (leads or offered or mention.follows(_CHOSEN_BEFORE, text)):
            return mention
        return (
            mention
            if mention.precedes(cues.TENTATIVE_AFTER, text) or mention.precedes(cues.NAMED_ANSWER_AFTER, text)
            else None
        )


_OR_BEFORE = cue(r"(?:\bor|或者?|还是|/)(?: option)? ?$")


def _is_whole(text: str, option_text: re.Match[str]) -> bool:
    return bool(
        _ENDS_CLAUSE.match(text, option_text.end())
        or _APPROVED_AFTER.match(text, option_text.end())
        or cues.DENIED_AFTER.match(text, option_text.end())
        or text.startswith(" and ", option_text.end())
    )
