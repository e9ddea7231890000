"""The grader of numbers, formulas, lists, sets, intervals, named fields and witnesses."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Literal, Self

from pydantic import ConfigDict, model_validator

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.record import JsonObject, Record
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.graders.grader import Assessment, Grader, bounded
from zxdesk.kinds.text.maths.comparison import Comparison, named_values
from zxdesk.kinds.text.maths.gold import as_formula, is_too_large, parse_gold, parser_for, plain_number
from zxdesk.kinds.text.maths.grammar import has_huge_tower
from zxdesk.kinds.text.maths.numbers import parse_number
from zxdesk.kinds.text.maths.question import question_of
from zxdesk.kinds.text.maths.values import Fields, Number, Value, written
from zxdesk.kinds.text.maths.verifiers import phrases as witness_phrases
from zxdesk.kinds.text.maths.verifiers.any_verifier import AnyVerifier
from zxdesk.kinds.text.maths.verifiers.verifier import Verifier
from zxdesk.kinds.text.maths.verifiers.witness import WitnessParser, fault_of
from zxdesk.kinds.text.reading.reader import Source, read_answer


class Tolerance(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    absolute: str | None = None
    relative: str | None = None
    """A share of the expected value: `0.01` or `1%`."""

    @property
    def limits(self) -> tuple[Fraction, Fraction]:
        absolute, relative = (parse_number(text or "0") for text in (self.absolute, self.relative))
        return absolute.face if absolute else Fraction(0), relative.value if relative else Fraction(0)

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        absolute, relative = self.limits
        if (self.absolute is None) == (self.relative is None) or not (absolute > 0 or 0 < relative < 1):
            raise ValueError(str(phrases.UNREADABLE_TOLERANCE()))
        return self


class _TooCostly(Exception):
    """Ends a comparison at its first costly formula, so that a list of them costs no more than one."""


class MathGrader(Grader):
    type: Literal["math"]
    answer: str
    tolerance: Tolerance | None = None
    verifier: AnyVerifier | None = None
    """With one, any answer that it accepts is right, and `answer` is only an example."""

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if self.verifier:
            self._require_witness(self.verifier)
        elif not plain_number(self.answer):
            if is_too_large(self._gold):
                raise ValueError(str(phrases.BAD_FORMULA(answer=excerpt(self.answer))))
            # Words after a value are taken for its unit, but some would unsay it: `2 or not`.
            reading = read_answer(Source(self.right_reply()), parser_for(self._gold, question_of("")))
            if reading.value is None:
                raise ValueError(str(phrases.UNREADABLE_MATH(answer=excerpt(self.answer))))
        return self

    def _require_witness(self, verifier: Verifier) -> None:
        if self.tolerance:
            raise ValueError(str(witness_phrases.WITH_TOLERANCE()))
        witness = read_answer(Source(self.right_reply()), WitnessParser(question_of(""), verifier)).value
        if fault := witness_phrases.NOT_NUMBERS() if witness is None else fault_of(verifier, witness):
            raise ValueError(str(witness_phrases.REJECTED_GOLD(answer=excerpt(self.answer), fault=fault)))

    @property
    def expected(self) -> str:
        if self.tolerance is None:
            return self.answer
        absolute, relative = self.tolerance.absolute, self.tolerance.limits[1]
        return f"{self.answer} ± {absolute or f'{float(relative * 100):g}%'}"

    def observe(self, source: Source) -> JsonObject | None:
        if self.verifier:
            return None
        comparisons: list[JsonObject] = []

        def ask_worker(expected: str, given: str) -> str:
            from zxdesk.kinds.text.maths.worker import WORKER  # Plain numbers never pay for this import.

            result = WORKER.compare(expected, given, *map(str, self._limits)).value
            comparisons.append({"expected": expected, "given": given, "result": result})
            return result

        self._assess(source, ask_worker)
        return {"tolerance": list(map(str, self._limits)), "formulas": comparisons} if comparisons else None

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        if self.verifier:
            return self._verify(source, self.verifier)

        def look_up(expected: str, given: str) -> str:
            if observation and observation.get("tolerance") == list(map(str, self._limits)):
                for stored in observation["formulas"]:
                    if (stored["expected"], stored["given"]) == (expected, given):
                        return str(stored["result"])
            raise EnvironmentFault(phrases.NOT_COMPARED())

        return self._assess(source, look_up)

    def right_reply(self) -> str:
        return f"ANSWER: {as_formula(self.answer)}"

    def wrong_reply(self) -> str:
        gold = None if self.verifier else self._gold
        if not isinstance(gold, Number):
            return "ANSWER: none"
        # Far enough away for any tolerance, and for any reading of a percent sign or of 万.
        return f"ANSWER: {int(2 * (abs(gold.value) + abs(gold.face) + self._limits[0])) + 1}"

    @property
    def _gold(self) -> Value:
        gold = parse_gold(self.answer)
        if gold is None:
            raise ValueError(str(phrases.UNREADABLE_MATH(answer=excerpt(self.answer))))
        return gold

    @property
    def _limits(self) -> tuple[Fraction, Fraction]:
        return self.tolerance.limits if self.tolerance else (Fraction(0), Fraction(0))

    def _verify(self, source: Source, verifier: Verifier) -> Assessment:
        reading = read_answer(source, WitnessParser(question_of(source.prompt), verifier))
        if reading.value is None:
            failed = self._assessment(source, reading, right=False)
            silent = witness_phrases.NO_ANSWER(expected=excerpt(self.answer))
            return failed if reading.span else replace(failed, reason=silent)
        fault = fault_of(verifier, reading.value)
        assessment = self._assessment(source, reading, right=fault is None)
        got = excerpt(assessment.checks[0].got)
        reason = witness_phrases.INVALID(got=got, fault=fault) if fault else witness_phrases.VALID(got=got)
        return replace(assessment, reason=reason)

    def _assess(self, source: Source, compare: Callable[[str, str], str]) -> Assessment:
        results: dict[tuple[str, str], str] = {}

        def formulas_equal(expected: str, given: str) -> bool:
            if has_huge_tower(given):
                raise _TooCostly
            result = results[expected, given] = results.get((expected, given)) or compare(expected, given)
            if result == "bad_gold":
                raise EnvironmentFault(phrases.BAD_FORMULA(answer=excerpt(self.answer)))
            if result == "too_costly":
                raise _TooCostly
            return result == "equal"

        gold, question = self._gold, question_of(source.prompt)
        reading = read_answer(source, parser_for(gold, question))
        if reading.value is None:
            return self._assessment(source, reading, right=False)
        comparison = Comparison(question, formulas_equal, *self._limits)
        try:
            assessment = self._assessment(source, reading, right=comparison.equal(gold, reading.value))
            fields = _field_checks(gold, reading.value, comparison) if isinstance(gold, Fields) else ()
        except _TooCostly:
            failed = self._assessment(source, reading, right=False)
            return replace(failed, reason=phrases.TOO_COSTLY(**failed.reason.params))
        return replace(assessment, checks=assessment.checks + fields)


def _field_checks(gold: Fields, got: Value, comparison: Comparison) -> tuple[Check, ...]:
    given, passed = named_values(gold, got), comparison.fields(gold, got)
    return tuple(
        Check(
            name=phrases.FIELD(name=name),
            passed=passed[name],
            expected=bounded(written(value)),
            got=bounded(written(given[name])) if name in given else "",
        )
        for name, value in gold.items
    )
