"""The schema of a code question."""

import json
import re
from collections import Counter
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from zxdesk.core.patterns import deferred
from zxdesk.core.record import Record
from zxdesk.core.written import TypedData
from zxdesk.kinds.code import asserts, phrases
from zxdesk.kinds.code.instructions import COMPLETE, how_to_reply
from zxdesk.kinds.code.languages import DIALECTS, Language
from zxdesk.sandbox.job import Need

_PATH = deferred(r"(?:\w[\w.-]*/)*\w[\w.-]*", re.ASCII)
RESERVED_PREFIX = "zx"
"""The harnesses' own files start with it."""
LONGEST_TEST_S = 60
MODULE = "solution.py"
"""The file that an answer to assert statements becomes."""


def is_usable_path(path: str) -> bool:
    reserved = any(part.lower().startswith(RESERVED_PREFIX) for part in path.split("/"))
    return len(path) <= 200 and bool(_PATH.fullmatch(path)) and not reserved


def _usable_path(path: str) -> str:
    if not is_usable_path(path):
        raise ValueError(str(phrases.BAD_PATH(path=path, prefix=RESERVED_PREFIX)))
    return path


def _pattern(text: str) -> str:
    import regex

    try:
        regex.compile(text)
    except regex.error as error:
        raise ValueError(str(phrases.BAD_PATTERN(pattern=text, why=error))) from None
    return text


FilePath: TypeAlias = Annotated[str, AfterValidator(_usable_path)]
Files: TypeAlias = dict[FilePath, str]
Demand: TypeAlias = Literal["api", "signals", "completeness", "scope"]


class HiddenTest(Record):
    name: str = Field(min_length=1, max_length=200)
    setup: str = ""
    """Statements that run before `call`."""
    call: str = ""
    """An expression. Only `setup` and this enter the sandbox."""
    expect: TypedData = None
    raises: str | None = Field(default=None, min_length=1)
    tolerance: float = Field(default=0, ge=0)
    """Absolute, for every number in the value."""
    any_order: bool = False
    """For the items of the outermost list."""
    weight: float = Field(default=1, gt=0, le=100)

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        both = self.raises is not None and self.expect is not None
        if both or (self.raises is None and "expect" not in self.model_fields_set):
            raise ValueError(str(phrases.EXPECT_OR_RAISES(name=self.name)))
        return self


class Asserts(Record):
    """Tests that are a Python program. They run in a sandbox of their own, apart from the answer."""

    source: str
    names: tuple[str, ...] = Field(min_length=1)
    """What they take from the answer."""
    stub: str = ""
    """Code that the prompt shows and the answer completes."""

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        asserts.checked(self.source)
        return self


class Edit(Record):
    path: FilePath | None = None
    """May be left out where `old` stands in one file only."""
    old: str = Field(min_length=1)
    new: str


Answer: TypeAlias = str | Files | tuple[Edit, ...]
"""A whole reply; or the files that it changes; or edits to the question's files."""


class Signal(Record):
    """Something to look for in the source."""

    name: str = Field(min_length=1)
    pattern: Annotated[str, AfterValidator(_pattern)] = Field(min_length=1)
    present: bool = True
    path: FilePath | None = None


class CodeTask(Record):
    prompt: str = Field(min_length=1)
    system: str | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    locale: Literal["en", "zh"] = "en"
    language: Language = Language.PYTHON
    form: Literal["repair", "long", "write"] = "repair"
    files: Files = Field(default_factory=dict, max_length=60)
    """Shown to the model, whole."""
    no_bug: bool = False
    entry: FilePath | None = None
    """The file in whose scope the tests run. By default the first one in the language."""
    prelude: str = ""
    """Imports and helpers for all tests."""
    fixtures: Files = Field(default_factory=dict, max_length=60)
    """Hidden files, laid on top of the answer's."""
    tests: tuple[HiddenTest, ...] = Field(default=(), max_length=60)
    asserts: Asserts | None = None
    instructions: str = Field(default="", validate_default=True)
    """Made on load and then frozen, so that a paper keeps its wording across releases."""
    test_seconds: float = Field(default=10, ge=0.5, le=LONGEST_TEST_S)
    api: tuple[str, ...] = ()
    signals: tuple[Signal, ...] = ()
    editable: tuple[FilePath, ...] = ()
    demands: tuple[Demand, ...] = ()
    """The separate checks that the prompt asks for, which therefore count."""
    reference: Answer | None = None
    also_right: tuple[Answer, ...] = ()
    wrong: tuple[Answer, ...] = ()

    @property
    def main_path(self) -> str:
        suffixes = DIALECTS[self.language].suffixes
        own = [path for suffix in suffixes for path in self.files if path.endswith(suffix)]
        return self.entry or (own[0] if own else MODULE)

    @property
    def need(self) -> Need:
        dialect = DIALECTS[self.language]
        return Need(dialect.runtime, portable=dialect.portable and self.form != "long")

    def changed_by(self, answer: Files | tuple[Edit, ...]) -> dict[str, str]:
        """The files that a known answer hands in."""
        if isinstance(answer, dict):
            return {path: text for path, text in answer.items() if text != self.files.get(path)} or answer
        changed: dict[str, str] = {}
        for edit in answer:
            now = self.files | changed
            holders = [path for path, text in now.items() if edit.old in text and edit.path in (None, path)]
            if (count := sum(now[path].count(edit.old) for path in holders)) != 1:
                raise ValueError(str(phrases.EDIT_NOT_UNIQUE(old=edit.old, count=count)))
            changed[holders[0]] = now[holders[0]].replace(edit.old, edit.new)
        return changed

    @field_validator("instructions")
    @classmethod
    def _says_how_to_reply(cls, given: str, info: ValidationInfo) -> str:
        fields = info.data
        if given or not {"language", "locale", "form", "asserts"} <= fields.keys():
            return given
        if fields["asserts"]:
            return COMPLETE if fields["asserts"].stub else ""
        return how_to_reply(fields["language"], fields["locale"], is_long=fields["form"] == "long")

    @model_validator(mode="after")
    def _has_the_parts_of_its_form(self) -> Self:
        if self.form == "write":
            unused = self.files or self.tests or self.no_bug or self.fixtures or self.prelude
            if unused or not self.asserts or self.language is not Language.PYTHON:
                raise ValueError(str(phrases.WRITE_FORM()))
            return self
        if self.asserts or not self.tests or (self.reference is None and not self.no_bug):
            raise ValueError(str(phrases.TESTS_AND_REFERENCE()))
        if self.form == "repair" and len(self.files) != 1:
            raise ValueError(str(phrases.ONE_FILE()))
        if self.form == "long" and (self.no_bug or not self.files):
            raise ValueError(str(phrases.LONG_FORM()))
        if self.main_path not in self.files | self.fixtures:
            suffixes = ", ".join(DIALECTS[self.language].suffixes)
            raise ValueError(str(phrases.NO_ENTRY(suffixes=suffixes)))
        return self

    @model_validator(mode="after")
    def _tests_can_tell(self) -> Self:
        for name, count in Counter(test.name for test in self.tests).items():
            if count > 1:
                raise ValueError(str(phrases.REPEATED_TEST(name=name)))
        for test in self.tests:
            if not test.call.strip() and self.language is not Language.SQL:
                raise ValueError(str(phrases.NO_CALL(name=test.name)))
        if len({json.dumps([test.expect, test.raises], sort_keys=True) for test in self.tests}) == 1:
            raise ValueError(str(phrases.ONE_EXPECTATION()))
        return self

    @model_validator(mode="after")
    def _refers_to_what_is_there(self) -> Self:
        for answer in (self.reference, *self.also_right, *self.wrong):
            if isinstance(answer, tuple):
                self.changed_by(answer)
        given = {"api": True, "signals": self.signals, "scope": self.editable, "completeness": True}
        for demand in self.demands:
            if not given[demand]:
                raise ValueError(str(phrases.EMPTY_DEMAND(demand=demand)))
        for path in self.fixtures.keys() & self.files.keys():
            if not self.editable or path in self.editable:
                raise ValueError(str(phrases.FIXTURE_HIDES_FILE(path=path)))
        return self
