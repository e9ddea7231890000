"""Which of the values in one statement is the one that it asserts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic

from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser, ValueT

_EQUALS_BEFORE = re.compile(r"[=≈][ ¥€£]*$")
_EQUALS = re.compile("[=≈]")
_BRACKETED = re.compile(r"\([^()]*\)")
_OPERATOR_AFTER = re.compile(r"[^,;=]{0,20}? ?[-+*×÷/x] ?[(\d]")
_RESTATING = cues.cue(r"[^,;(]{0,16}[ ,(]*(?:or|或者?|即)[ ¥€£]*")


@dataclass(frozen=True)
class Selection(Generic[ValueT]):
    text: str
    parser: ValueParser[ValueT]
    is_bold: Callable[[int], bool]

    def rivals(self, mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
        """Two different values that are offered as alternatives, if there are any."""
        for first, second in pairwise(mentions):
            offered = cues.ALTERNATIVE.search(self.text, first.end, second.start)
            if offered and not self.agree([first, second]) and not self._converts(first, second):
                return [first, second]
        return []

    def asserted(self, mentions: list[Mention[ValueT]], *, led: bool) -> list[Mention[ValueT]]:
        """Narrow the values down by ever weaker signs. If different ones remain, there is no telling.

        `led` says that the first value follows a label directly.
        """
        leader = mentions[0] if led else None
        steps: list[Callable[[list[Mention[ValueT]]], list[Mention[ValueT]]]] = [
            self._outside_brackets,
            lambda found: self._with_neighbours(found) if found[0] is leader else found,
            self._main_clause,
            self._results,
            lambda found: [m for m in found if not m.faint],
            lambda found: [m for m in found if self.is_bold(m.start)],
            lambda found: [m for m in found if self._is_total(m)],
            self._unless_listed(lambda m: not m.given),
            self._unless_listed(lambda m: m.asked),
            self._unless_listed(lambda m: not self._is_circumstance(m)),
            self._unless_listed(lambda m: m.follows(cues.PREDICATE_BEFORE, self.text)),
        ]
        for narrow in steps:
            if self.agree(mentions):
                break
            mentions = narrow(mentions) or mentions
        return mentions

    def agree(self, mentions: list[Mention[ValueT]]) -> bool:
        return all(self.parser.same(mentions[0].value, other.value) for other in mentions[1:])

    def is_result(self, mention: Mention[ValueT]) -> bool:
        return self.parser.reads_working and mention.follows(_EQUALS_BEFORE, self.text)

    def _converts(self, first: Mention[ValueT], second: Mention[ValueT]) -> bool:
        """`120 minutes, or 2 hours` says one thing twice."""
        units_differ = bool(first.unit and second.unit) and first.unit != second.unit
        return units_differ and bool(_RESTATING.fullmatch(self.text, first.end, second.start))

    def _outside_brackets(self, mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
        masked = _BRACKETED.sub(lambda aside: "\0" * len(aside[0]), self.text)
        outside = [m for m in mentions if masked[m.start : m.end].strip("\0")]
        # `(A), (C)` and `(12) because of 3` have the answer itself in brackets.
        return [m for m in mentions if self.text[m.start] == "("] if not outside else outside

    def _with_neighbours(self, mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
        """A value right after a label is the answer, unless it opens a sum, a list or a sentence."""
        first, second = mentions[:2]
        between = self.text[first.end : second.start]
        if cues.COORDINATION.fullmatch(between) and not second.precedes(_OPERATOR_AFTER, self.text):
            return mentions
        ends_clause = cues.CLAUSE_END.search(between) or cues.REASON.search(between) or ":" in between
        return [first] if ends_clause and not self._is_circumstance(first) else mentions

    def _main_clause(self, mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
        """What follows the last `so`, and precedes a `because`."""
        steps = [m.end() for m in cues.CONSEQUENCE.finditer(self.text, 0, mentions[-1].start + 2)]
        mentions = [m for m in mentions if not steps or m.start >= steps[-1]] or mentions[-1:]
        reason = cues.REASON.search(self.text, mentions[0].end)
        return [m for m in mentions if not reason or m.start < reason.start()]

    def _results(self, mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
        """The result of the last calculation, and what is said after it. `x = 1, y = 2` stays two values."""
        results = [index for index, mention in enumerate(mentions) if self.is_result(mention)]
        if not results:
            return mentions
        last = results[-1]
        if len(results) > 1 and results[-2] == last - 1:
            between = self.text[mentions[last - 1].end : mentions[last].start]
            if cues.CLAUSE_END.search(between, 0, _EQUALS.search(between + "=").start()):  # type: ignore[union-attr]
                return mentions[last - 1 :]
        result, *later = mentions[last:]
        return [result, *(m for m in later if not (m.faint or m.given or self._is_circumstance(m)))]

    def _is_total(self, mention: Mention[ValueT]) -> bool:
        named = mention.follows(cues.TOTAL_BEFORE, self.text) or mention.precedes(cues.TOTAL_AFTER, self.text)
        return named and not mention.given

    def _is_circumstance(self, mention: Mention[ValueT]) -> bool:
        before = mention.follows(cues.CIRCUMSTANCE_BEFORE, self.text)
        return before or mention.precedes(cues.CIRCUMSTANCE_AFTER, self.text)

    def _unless_listed(
        self, keep: Callable[[Mention[ValueT]], bool]
    ) -> Callable[[list[Mention[ValueT]]], list[Mention[ValueT]]]:
        """A weak sign may not pick one value out of `10, 12 and 14` or `from 10 to 12`."""

        def narrow(mentions: list[Mention[ValueT]]) -> list[Mention[ValueT]]:
            groups = [[mentions[0]]]
            for before, mention in pairwise(mentions):
                if self._side_by_side(before, mention):
                    groups[-1].append(mention)
                else:
                    groups.append([mention])
            return [
                m for group in groups if keep(group[0]) or all(map(keep, group[1:] or group)) for m in group
            ]

        return narrow

    def _side_by_side(self, first: Mention[ValueT], second: Mention[ValueT]) -> bool:
        between = self.text[first.end : second.start]
        joined = re.search(r"[,;、/&~和与及到至-]|\b(?:and|to)\b|^ *$", between)
        return bool(joined and cues.COORDINATION.fullmatch(between)) or bool(
            first.unit and second.unit and " " in between and cues.COORDINATION.fullmatch(between)
        )
