"""The grader of documents in a required format, with expected content, a schema and rules."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import formats, phrases
from zxdesk.kinds.text.documents.blocks import NAMES, read_block
from zxdesk.kinds.text.documents.checks import field_checks, field_failure, unread, whole_check
from zxdesk.kinds.text.documents.choosing import Document
from zxdesk.kinds.text.documents.comparison import fields_earned
from zxdesk.kinds.text.documents.json_reply import read_json
from zxdesk.kinds.text.documents.rules import Rule
from zxdesk.kinds.text.documents.schemas import first_violation, load_schema
from zxdesk.kinds.text.documents.values import Value, parse_gold
from zxdesk.kinds.text.documents.writing import write
from zxdesk.kinds.text.documents.yaml_data import parse_yaml
from zxdesk.kinds.text.graders.grader import Assessment, bounded
from zxdesk.kinds.text.graders.json import FieldGrader, spoiled
from zxdesk.kinds.text.reading.reader import Source

_TEXTUAL = ("csv", "xml", "markdown_table")
_LISTED_NAME = deferred(r"([^.\[\]]+)\[")


class StructuredGrader(FieldGrader):
    type: Literal["structured"]
    format: Literal["json", "yaml", "csv", "xml", "toml", "markdown_table"]
    answer: str | None = None
    json_schema: str | None = None
    rules: tuple[Rule, ...] = ()
    columns: tuple[str, ...] = ()
    """A table's header, in order."""
    delimiter: str = Field(default=",", pattern=r"^[,;|\t]$")
    numbers: tuple[str, ...] = ()
    """Columns, elements and attributes that are numbers, besides those that are numbers in `answer`."""
    lists: tuple[str, ...] = ()
    """XML elements that are lists even when alone, besides those that `answer` or a rule treats as one."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.answer is None and self.json_schema is None and not self.rules:
            raise ValueError(str(phrases.NOTHING_CHECKED()))
        if self.json_schema is not None:
            load_schema(self.json_schema)
        self._check_unordered(self._gold)
        if self.answer is not None:
            # With extra fields allowed, the answer may be only a part of what the other checks need.
            fewer = {"json_schema": None, "rules": (), "columns": ()} if self.allow_extra else {}
            if failure := self.model_copy(update=fewer)._own_failure():
                raise ValueError(str(phrases.GOLD_FAILS(reason=failure)))
        return self

    @property
    def expected(self) -> str:
        if self.answer is not None:
            return write(self._gold, self.format, self.delimiter)
        rules = (f"{rule.rule}({rule.path})" for rule in self.rules)
        return "; ".join([NAMES[self.format], *rules, *filter(None, [self.json_schema])])

    def observe(self, source: Source) -> JsonObject | None:
        if self.json_schema is None or (document := self._read(source)).failure:
            return None
        return {
            "checked": self._identity(document),
            "violation": first_violation(self.json_schema, document.value),
        }

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        document = self._read(source)
        if document.failure:
            return unread(source, document, self.expected, document.failure)
        fields = [] if self.answer is None else self._comparison.fields(self._gold, document.value)
        others = list(self._requirements(document, observation))
        wrong_content = field_failure(fields)
        failure = wrong_content or next((reason for _check, reason in others if reason), None)
        whole = whole_check(source, document, self.expected, passed=not failure)
        # Shape and consistency can be had with every value wrong, so they count only on right content.
        earned = fields_earned(fields) if self.checkpoints and not document.copied else 0
        earned += sum(check.passed for check, _reason in others) if earned and not wrong_content else 0
        return Assessment(
            (whole, *field_checks(fields), *(check for check, _reason in others)),
            failure or phrases.ALL_MET(format=NAMES[self.format]),
            share_earned=earned / (len(fields) + len(others)),
        )

    def right_reply(self) -> str | None:
        if self.answer is None or self._own_failure():
            return None
        return self._reply(self._gold)

    def wrong_reply(self) -> str:
        return "" if self.answer is None else self._reply(spoiled(self._gold))

    @property
    def _gold(self) -> Value:
        return None if self.answer is None else parse_gold(self.answer, "answer")

    def _reply(self, value: Value) -> str:
        return f"```\n{write(value, self.format, self.delimiter)}\n```"

    def _own_failure(self) -> Message | None:
        source = Source(self._reply(self._gold))
        try:
            assessment = self.assess(source, self.observe(source))
        except EnvironmentFault as fault:
            return fault.message
        return None if assessment.correct else assessment.reason

    def _identity(self, document: Document) -> str:
        """What a stored validation depends on."""
        return fingerprint([self.json_schema, ascii(document.value)])

    def _requirements(
        self, document: Document, observation: JsonObject | None
    ) -> Iterator[tuple[Check, Message | None]]:
        value = document.value
        if self.columns:
            first = value[0] if isinstance(value, list) and value else None
            expected, got = ", ".join(self.columns), ", ".join(first if isinstance(first, dict) else ())
            check = Check(name=phrases.COLUMNS(), passed=expected == got, expected=expected, got=bounded(got))
            yield check, None if check.passed else phrases.WRONG_COLUMNS(expected=expected, got=excerpt(got))
        if self.json_schema is not None:
            if not observation or observation.get("checked") != self._identity(document):
                raise EnvironmentFault(phrases.NOT_OBSERVED())
            violation = observation["violation"]
            check = Check(name=phrases.SCHEMA(), passed=not violation, got=violation)
            yield check, phrases.BREAKS_SCHEMA(detail=violation) if violation else None
        for rule in self.rules:
            yield rule.check(value, textual=self.format in _TEXTUAL)

    def _read(self, source: Source) -> Document:
        if self.format == "json":
            return read_json(source)
        numbers = {*self.numbers, *_names_of(self._gold, Decimal)}
        paths = " .".join(f"{rule.each}.{rule.path}.{getattr(rule, 'other', '')}" for rule in self.rules)
        lists = {*self.lists, *_names_of(self._gold, list), *_LISTED_NAME.findall(paths)}

        def parse(text: str) -> Value:
            match self.format:
                case "yaml":
                    return parse_yaml(text)
                case "toml":
                    return formats.parse_toml(text)
                case "xml":
                    return formats.with_numbers(formats.parse_xml(text, lists), numbers)
                case "csv":
                    return formats.with_numbers(formats.parse_csv(text, self.delimiter), numbers)
                case _:
                    return formats.with_numbers(formats.parse_markdown_table(text), numbers)

        return read_block(source, self.format, parse)


def _names_of(value: Value, wanted: type, name: str = "") -> Iterator[str]:
    if isinstance(value, wanted):
        yield name
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _names_of(item, wanted, key)
    elif isinstance(value, list):
        for item in value:
            yield from _names_of(item, wanted, name)
