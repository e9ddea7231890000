"""Which of the values in one statement is the one that it asserts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeAlias

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser, ValueT

Mentions: TypeAlias = list[Mention[ValueT]]

_EQUALS_BEFORE = deferred(r"[=≈][ ¥€£]*$")
_BRACKETED = deferred(r"\([^()]*\)")
_SUM_ALONE = deferred(r"(?:[-+*×÷/\d., ()]|x(?= [\d.]))+=")
_LISTED_AFTER = deferred(r" ?(?:[,.]|and\b|$)")


@dataclass(frozen=True)
class Selection(Generic[ValueT]):
    text: str
    parser: ValueParser[ValueT]
    is_bold: Callable[[int], bool]
    is_money: Callable[[int], bool]

    def rivals(self, mentions: Mentions[ValueT]) -> Mentions[ValueT]:
        """Two different values that are offered as alternatives, if there are any."""
        for first, second in pairwise(mentions):
            if not cues.ALTERNATIVE.search(self.text, first.end, second.start) or self.agree([first, second]):
                continue
            restates = cues.RESTATEMENT.fullmatch(self.text, first.end, second.start)
            if not (restates and self.parser.converts(first.value, second.value)):
                return [first, second]
        return []

    def asserted(self, mentions: Mentions[ValueT], *, led: bool) -> Mentions[ValueT]:
        """Narrow the values down by ever weaker signs. If different ones remain, there is no telling.

        `led` says that the first value follows a label directly.
        """
        leader = mentions[0] if led else None
        steps: list[Callable[[Mentions[ValueT]], Mentions[ValueT]]] = [
            self._outside_brackets,
            lambda found: self._leader(found) if found[0] is leader else found,
            self._main_clause,
            self._results,
            lambda found: self._keep(found, lambda m: not m.faint),
            lambda found: [m for m in found if self.is_bold(m.start)],
            lambda found: [m for m in found if self._is_total(m)],
            lambda found: self._keep(found, lambda m: not m.given),
            lambda found: self._keep(found, self._is_asked_for),
            lambda found: self._keep(found, lambda m: not self._is_circumstance(m)),
            lambda found: self._keep(found, lambda m: m.follows(cues.PREDICATE_BEFORE, self.text)),
        ]
        for narrow in steps:
            if self.agree(mentions):
                break
            mentions = narrow(mentions) or mentions
        return mentions

    def contradiction(self, mention: Mention[ValueT], found: Mentions[ValueT]) -> Mentions[ValueT]:
        """`It is 80 because 320 × 0.8 = 256`: a sum, given as the reason, that has no 80 in it."""
        because = cues.BECAUSE.search(self.text, mention.end)
        if not (because and self.is_result(found[-1]) and _SUM_ALONE.match(self.text, because.end())):
            return []
        digits = re.findall(r"\d+", self.text[mention.start : mention.end])
        is_used = set(digits) <= set(re.findall(r"\d+", self.text[because.end() :]))
        return [] if is_used or self.agree([mention, found[-1]]) else [mention, found[-1]]

    def agree(self, mentions: Mentions[ValueT]) -> bool:
        return all(self.parser.same(mentions[0].value, other.value) for other in mentions[1:])

    def is_result(self, mention: Mention[ValueT]) -> bool:
        return self.parser.reads_working and mention.follows(_EQUALS_BEFORE, self.text)

    def _outside_brackets(self, mentions: Mentions[ValueT]) -> Mentions[ValueT]:
        masked = _BRACKETED.sub(lambda aside: "\0" * len(aside[0]), self.text)
        return [m for m in mentions if masked[m.start] != "\0" or self.text[m.start] == "("]

    def _leader(self, mentions: Mentions[ValueT]) -> Mentions[ValueT]:
        """A value right after a label is the answer, unless it opens a sum, a list or a sentence."""
        first, second = mentions[:2]
        between = self.text[first.end : second.start]
        if self._side_by_side(first, second):
            return mentions
        ends_clause = cues.CLAUSE_END.search(between) or cues.REASON.search(between) or ":" in between
        return [first] if ends_clause and not self._is_circumstance(first) else mentions

    def _main_clause(self, mentions: Mentions[ValueT]) -> Mentions[ValueT]:
        """What follows the last `so`, and precedes a `because`."""
        steps = [step.start() for step in cues.CONSEQUENCE.finditer(self.text, 0, mentions[-1].start + 1)]
        mentions = [m for m in mentions if not steps or m.start >= steps[-1]]
        # A calculation after `which` or `since` carries the working on.
        pattern = cues.BECAUSE if mentions and self._is_calculated(mentions) else cues.REASON
        reason = mentions and pattern.search(self.text, mentions[0].end)
        return [m for m in mentions if not reason or m.start < reason.start()]

    def _is_calculated(self, mentions: Mentions[ValueT]) -> bool:
        """The first value is stated, and a later one is the result of a sum."""
        sums = (
            self.is_result(m) and "," not in self.text[a.end : m.start] for a, m in pairwise(mentions[1:])
        )
        return any(sums) and not self.is_result(mentions[0])

    def _results(self, mentions: Mentions[ValueT]) -> Mentions[ValueT]:
        """The result of the last calculation, and what a later clause adds. `x = 1, y = 2` stays two."""
        results = [index for index, mention in enumerate(mentions) if self.is_result(mention)]
        if not results:
            return mentions
        last = results[-1]
        if last - 1 in results and cues.CLAUSE_END.search(
            self.text, mentions[last - 1].end, mentions[last].start
        ):
            return mentions[last - 1 :]
        result, *later = mentions[last:]
        if later and self._side_by_side(result, later[0]):
            return mentions[last:]
        clause_end = cues.CLAUSE_END.search(self.text, result.end)
        added = [m for m in later if clause_end and m.start > clause_end.start()]
        return [result, *(m for m in added if not (m.faint or m.given or self._is_circumstance(m)))]

    def _is_asked_for(self, mention: Mention[ValueT]) -> bool:
        return self.is_money(mention.start) if self.parser.wants_money else mention.asked

    def _is_total(self, mention: Mention[ValueT]) -> bool:
        named = mention.follows(cues.TOTAL_BEFORE, self.text) or mention.precedes(cues.TOTAL_AFTER, self.text)
        return named and not mention.given

    def _is_circumstance(self, mention: Mention[ValueT]) -> bool:
        before = mention.follows(cues.CIRCUMSTANCE_BEFORE, self.text)
        return before or mention.precedes(cues.CIRCUMSTANCE_AFTER, self.text)

    def _keep(self, mentions: Mentions[ValueT], sign: Callable[[Mention[ValueT]], bool]) -> Mentions[ValueT]:
        """A weak sign may not pick one value out of `10, 12 and 14` or `from 10 to 12`."""
        groups = [[mentions[0]]]
        for before, mention in pairwise(mentions):
            if self._side_by_side(before, mention):
                groups[-1].append(mention)
            else:
                groups.append([mention])
        return [mention for group in groups if any(map(sign, group)) for mention in group]

    def _side_by_side(self, first: Mention[ValueT], second: Mention[ValueT]) -> bool:
        """The comma of `After 3 days, 12 remain` ends a phrase, and does not make a list."""
        between = self.text[first.end : second.start]
        is_list_item = second.precedes(_LISTED_AFTER, self.text)
        if between.rstrip().endswith(",") and self._is_circumstance(first) and not is_list_item:
            return False
        return bool(cues.COORDINATION.fullmatch(between)) and not cues.YIELDS_TO.search(between)
