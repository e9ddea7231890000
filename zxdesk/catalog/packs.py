"""Packs: folders of YAML files, one family a file. The released bank is one."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field, ValidationError

from zxdesk.catalog import phrases
from zxdesk.catalog.files.yaml_text import load_yaml
from zxdesk.catalog.generators import find_generator
from zxdesk.catalog.generators.draw import Difficulty, Draw, Locale
from zxdesk.catalog.includes import FILES_SUFFIX, Includes, files_folder, files_within
from zxdesk.catalog.manifest import MANIFEST
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Heading, Instance
from zxdesk.core.record import JsonObject, Record
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.kinds.registry import KINDS, freeze_instance
from zxdesk.scoring.weights import question_weight

YAML_SUFFIXES = (".yaml", ".yml")


class _Variant(Record):
    """Its other fields replace the question's."""

    model_config = ConfigDict(extra="allow")
    id: str = Field(min_length=1)


class _Question(Record):
    """Its other fields are the task, which its kind checks."""

    model_config = ConfigDict(extra="allow")
    id: str = Field(min_length=1)
    title: str = Field(min_length=1)
    kind: str
    difficulty: Difficulty
    locale: Locale
    generate: str | None = None
    chain: str | None = Field(default=None, min_length=1)
    instances: tuple[_Variant, ...] = ()


class _Family(Record):
    family: str = Field(min_length=1)
    dimension: str = Field(min_length=1)
    questions: tuple[_Question, ...] = Field(min_length=1)


def is_pack(path: Path) -> bool:
    if _is_folder(path):
        return True
    if path.suffix.lower() not in YAML_SUFFIXES:
        return False
    try:
        document = load_yaml(path)
    except BadInput:
        return False
    return isinstance(document, dict) and "family" in document


def read_pack(path: Path, seed: int = RELEASED_SEED) -> Source:
    """A folder of family files, or one such file."""
    files = family_files(path)
    if not files:
        raise BadInput(phrases.EMPTY_PACK(path=path))
    instances: list[Instance] = []
    homes: dict[tuple[str, str], Path] = {}
    for file in files:
        family = _family(file)
        own = _instances_of(file, family, seed)
        names = [("family", family.family), *(("id", question.id) for question in family.questions)]
        names += [("id", instance.id) for instance in own if instance.id != instance.question]
        for name in names:
            if name in homes:
                raise BadInput(phrases.DUPLICATE(name=name[1], first=homes[name], second=file))
            homes[name] = file
        instances += own
    return source_of(path, instances, {})


def read_family(file: Path, seed: int) -> list[Instance]:
    return _instances_of(file, _family(file), seed)


def source_of(path: Path, instances: Sequence[Instance], presets: dict[str, tuple[str, ...]]) -> Source:
    weights = {instance.dimension: 1.0 for instance in instances}
    return Source(path.resolve().stem, tuple(instances), weights, presets=presets, is_pack=True)


def _is_folder(path: Path) -> bool:
    """A path that can't be looked at is left to the file reader, which says why."""
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises)


def family_files(folder: Path) -> list[Path]:
    if not _is_folder(folder):
        return [folder]
    found = (file for file in folder.rglob("*") if file.suffix.lower() in YAML_SUFFIXES and file.is_file())
    visible = [file for file in found if not any(map(_is_set_aside, file.relative_to(folder).parts))]
    # A web project keeps YAML of its own, such as tasks.yml, which is no family.
    projects = {config.parent for config in folder.rglob("playwright.config.*")}
    visible = [file for file in visible if projects.isdisjoint(file.parents)]
    # Sorted as text, so that every system gives the same paper.
    return sorted(visible, key=Path.as_posix)


def pack_files(path: Path) -> Iterator[Path]:
    """The families' files, and all that they can include."""
    if os.path.isfile(path / MANIFEST):  # noqa: PTH113 (Path.is_file raises)
        yield path / MANIFEST
    for file in family_files(path):
        yield file
        if _is_folder(folder := files_folder(file)) and not folder.is_symlink():
            yield from (each for each in files_within(folder) if each.is_file() and not each.is_symlink())


def _is_set_aside(name: str) -> bool:
    return name.startswith(".") or name.endswith(FILES_SUFFIX)


def _family(file: Path) -> _Family:
    try:
        return _Family.model_validate(Includes(file).filled(load_yaml(file)))
    except ValidationError as error:
        raise _refusal(file, (), error) from error


def _instances_of(file: Path, family: _Family, seed: int) -> list[Instance]:
    _require_even_chains(file, family)
    return [each for question in family.questions for each in _instances(file, family, question, seed)]


def _require_even_chains(file: Path, family: _Family) -> None:
    """Each instance follows the one of its name in the part before, so every part needs the same names."""
    first_kinds: dict[str, str] = {}
    first_names: dict[str, set[str]] = {}
    for question in family.questions:
        names = {variant.id for variant in question.instances}
        if question.chain and first_names.setdefault(question.chain, names) != names:
            raise BadInput(phrases.UNEVEN_CHAIN(path=file, place=question.id, chain=question.chain))
        if question.chain and first_kinds.setdefault(question.chain, question.kind) != question.kind:
            raise BadInput(phrases.MIXED_CHAIN(path=file, place=question.id, chain=question.chain))


def _instances(file: Path, family: _Family, question: _Question, seed: int) -> Iterator[Instance]:
    if question.kind not in KINDS or not KINDS[question.kind].is_written:
        kinds = ", ".join(name for name, kind in KINDS.items() if kind.is_written)
        raise BadInput(phrases.UNKNOWN_KIND(path=file, place=question.id, kind=question.kind, kinds=kinds))
    shared = question.model_extra or {}
    if "locale" in KINDS[question.kind].schema.model_fields:
        shared = shared | {"locale": question.locale}
    variants: list[tuple[str, JsonObject]] = [(f"/{v.id}", v.model_extra or {}) for v in question.instances]
    for suffix, own_fields in variants or [("", {})]:
        heading = Heading(
            id=question.id + suffix,
            question=question.id,
            family=family.family,
            dimension=family.dimension,
            title=question.title,
            locale=question.locale,
            difficulty=question.difficulty,
            weight=question_weight(question.difficulty),
            chain=question.chain and f"{family.family}/{question.chain}{suffix}",
            seed=seed if question.generate else None,
        )
        drawn = _generated(file, family, question, heading) if question.generate else {}
        try:
            yield freeze_instance(heading, question.kind, drawn | shared | own_fields)
        except ValidationError as error:
            raise _refusal(file, (heading.id,), error) from error


def _generated(file: Path, family: _Family, question: _Question, heading: Heading) -> JsonObject:
    generate = find_generator(question.generate or "")
    if generate is None:
        raise BadInput(phrases.UNKNOWN_GENERATOR(path=file, place=question.id, name=question.generate))
    parts = [each.id for each in family.questions if each.chain == question.chain]
    part = parts.index(question.id) if question.chain else 0
    draw = Draw(f"{heading.seed}/{heading.chain or heading.id}", question.locale, question.difficulty, part)
    try:
        return generate(draw)
    except (ValueError, LookupError) as error:
        # A pack may ask a generator for a part or a difficulty that it doesn't have.
        detail = f"{question.generate}, seed {heading.seed}: {error!r}"
        raise BadInput(phrases.BAD_FIELD(path=file, place=question.id, detail=detail)) from error


def _refusal(file: Path, within: tuple[Any, ...], error: ValidationError) -> BadInput:
    first = error.errors()[0]
    steps = (str(step + 1) if isinstance(step, int) else step for step in (*within, *first["loc"]))
    detail = first["msg"].removeprefix("Value error, ").rstrip(".")
    return BadInput(phrases.BAD_FIELD(path=file, place=" › ".join(steps) or "›", detail=detail))
