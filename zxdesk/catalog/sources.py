"""Reading all the questions that a selection draws from."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from zxdesk.catalog import phrases
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.manifest import MANIFEST
from zxdesk.catalog.packs import family_files, is_pack, read_pack
from zxdesk.catalog.projects import FindState, no_state, read_projects
from zxdesk.catalog.released import read_released
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Instance
from zxdesk.core.paths import bank_folder
from zxdesk.core.settings import RELEASED_SEED, WebOptions
from zxdesk.core.text import well_formed
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS
from zxdesk.web.reading import project_folders


def read_sources(
    files: Sequence[str],
    seed: int = RELEASED_SEED,
    web: WebOptions | None = None,
    find_state: FindState = no_state,
) -> Source:
    """The user's files as one source, or the bank where there are none."""
    if not files:
        return read_bank(seed)
    paths = [Path(file) for file in dict.fromkeys(files)]
    sources = [_read(path, seed, web or WebOptions(), find_state) for path in paths]
    return sources[0] if len(sources) == 1 else _merge(paths, sources)


def read_bank(seed: int = RELEASED_SEED) -> Source:
    return replace(read_released(bank_folder(), seed), name="bank", dimension_weights=BANK_DIMENSION_WEIGHTS)


def is_released(path: Path) -> bool:
    return os.path.lexists(path / MANIFEST)


def projects_at(path: Path) -> list[Path]:
    """Empty where the path holds anything else, be it a pack that keeps a project among its files."""
    try:
        folders = [] if is_released(path) else project_folders(path)
    except BadInput:
        # The reader of question files says why a path can't be looked at.
        return []
    is_above_them = bool(folders) and folders[0].parent == path
    return [] if is_above_them and family_files(path) else folders


def _read(path: Path, seed: int, web: WebOptions, find_state: FindState) -> Source:
    if folders := projects_at(path):
        return read_projects(path, folders, web, find_state)
    if is_released(path):
        return read_released(path, seed)
    return read_pack(path, seed) if is_pack(path) else read_question_file(path)


def _merge(paths: Sequence[Path], sources: Sequence[Source]) -> Source:
    notes = [note for source in sources for note in source.notes]
    uses = Counter(name for source in sources for name in _names(source.instances))
    stems = [source.name for source in sources]
    instances: list[Instance] = []
    homes: dict[str, Path] = {}
    prefixed = None
    for number, (path, source) in enumerate(zip(paths, sources, strict=True), 1):
        own = source.instances
        # Row numbers are bound to collide, and mean nothing to the user. Chosen ids are left as they are.
        is_numbered = source.numbered or all(instance.id.isdecimal() for instance in own)
        if is_numbered and any(uses[name] > 1 for name in _names(source.instances)):
            prefix = source.name if stems.count(source.name) == 1 else f"{source.name}-{number}"
            own = tuple(_prefixed(instance, well_formed(prefix)) for instance in own)
            prefixed = prefixed or own[0].id
        for name in sorted(_names(own)):
            if homes.setdefault(name, path) != path:
                raise BadInput(phrases.DUPLICATE(name=name, first=homes[name], second=path))
        instances += own
    if prefixed:
        notes.append(phrases.IDS_PREFIXED(example=prefixed))
    weights = {name: weight for source in sources for name, weight in source.dimension_weights.items()}
    for each in instances:
        if not each.in_total and each.dimension in weights:
            other = next(
                p for p, s in zip(paths, sources, strict=True) if each.dimension in s.dimension_weights
            )
            raise BadInput(phrases.DUPLICATE(name=each.dimension, first=homes[each.id], second=other))
    return Source(", ".join(stems), tuple(instances), weights, tuple(notes))


def _names(instances: Sequence[Instance]) -> set[str]:
    return {name for each in instances for name in (each.id, each.question, each.family)}


def _prefixed(instance: Instance, prefix: str) -> Instance:
    names = {field: f"{prefix}/{getattr(instance, field)}" for field in ("id", "question", "family")}
    return instance.but(**names)
