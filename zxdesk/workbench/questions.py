"""Reading and choosing questions. None of this needs the data folder."""

import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from zxdesk.catalog.files.formats import QUESTION_FILE_SUFFIXES
from zxdesk.catalog.files.preview import preview_question_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.packs import is_pack, read_pack
from zxdesk.catalog.resemblance import texts_in
from zxdesk.catalog.select import in_preset, select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import read_sources
from zxdesk.core.blocks import Block, CodeBlock, TextBlock
from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Ask, Exchange, Reply, Turn
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.core.settings import Selection
from zxdesk.core.verdict import Verdict
from zxdesk.kinds.registry import need_of, open_instance, prompt_of
from zxdesk.sandbox.choice import Sandboxes

__all__ = [
    "QUESTION_FILE_SUFFIXES",
    "ImportPreview",
    "Source",
    "expected_of",
    "first_look",
    "in_preset",
    "instance_json",
    "preview_blocks",
    "preview_import",
    "read_sources",
    "search",
    "select",
    "try_answer",
]


@dataclass(frozen=True)
class ImportPreview:
    columns: tuple[str, ...]
    mapping: dict[str, str]
    """The column of each field."""
    source: Source | None = None
    problem: Message | None = None


def preview_import(path: Path, columns: Mapping[str, str]) -> ImportPreview:
    """A file whose questions can't be read still shows its columns, for the user to choose from."""
    found = ImportPreview((), {})
    try:
        if is_pack(path):
            return replace(found, source=read_pack(path))
        table = preview_question_file(path, columns)
        found = ImportPreview(table.columns, table.mapping)
        return replace(found, source=read_question_file(path, columns))
    except BadInput as error:
        return replace(found, problem=error.message)


def first_look(bank: Source) -> Selection:
    """The part of `quick` that needs no sandbox, and so no download."""
    quick = select(bank, Selection(preset="quick")).instances
    run_in_one = {each.dimension for each in quick if need_of(each)}
    others = dict.fromkeys(each.dimension for each in quick if each.dimension not in run_in_one)
    return Selection(preset="quick", dimensions=tuple(others))


def expected_of(instance: Instance) -> str:
    """The right answer in brief: the first thing that the kind shows beyond the prompt."""
    texts = (block.text for block in _answer_blocks(instance) if isinstance(block, TextBlock | CodeBlock))
    return next(texts, "")


def search(instances: Sequence[Instance], text: str) -> Sequence[Instance]:
    """Those in whose id, labels, prompt or answer each word occurs."""
    words = text.casefold().split()

    def fits(instance: Instance) -> bool:
        labels = (instance.id, instance.title, instance.dimension, instance.difficulty or "")
        searched = " ".join((*labels, *texts_in(json.loads(instance.task)))).casefold()
        return all(word in searched for word in words)

    return list(filter(fits, instances)) if words else instances


def try_answer(instance: Instance, text: str) -> Verdict:
    """The verdict that this reply would get in a run. Nothing is stored."""
    kind, task = open_instance(instance)
    turn = Turn(exchange=Exchange(ask=kind.ask(task, (), ()) or Ask(messages=()), reply=Reply(content=text)))
    with closing(Sandboxes()) as sandboxes:
        return kind.grade(task, [turn.but(observation=kind.observe(task, [turn], sandboxes.executor()))])


def preview_blocks(instance: Instance) -> list[Block]:
    """What the model will see, and then what the kind shows of the right answer."""
    system, prompt = _system_of(instance), prompt_of(instance)
    if system is None:
        return [TextBlock(text=prompt), *_answer_blocks(instance)]
    asked = (TextBlock(label=_("System"), text=system), TextBlock(label=_("User"), text=prompt))
    return [*asked, *_answer_blocks(instance)]


def _answer_blocks(instance: Instance) -> list[Block]:
    kind, task = open_instance(instance)
    return [block for section in kind.present(task, ()) for block in section.blocks]


def _system_of(instance: Instance) -> str | None:
    kind, task = open_instance(instance)
    ask = kind.ask(task, (), ())
    return next((each.content for each in (ask.messages if ask else ()) if each.role == "system"), None)


def instance_json(instance: Instance) -> JsonObject:
    listed = {"id", "question", "family", "dimension", "kind", "difficulty", "locale", "title", "weight"}
    return instance.model_dump(include=listed) | {
        "prompt": prompt_of(instance),
        "system": _system_of(instance),
    }
