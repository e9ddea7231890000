"""Reading and choosing questions. None of this needs the data folder."""

from zxdesk.catalog.files import QUESTION_FILE_SUFFIXES
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import read_sources
from zxdesk.core.blocks import Block, TextBlock
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.kinds.registry import open_instance, prompt_of

__all__ = ["QUESTION_FILE_SUFFIXES", "Source", "instance_json", "preview_blocks", "read_sources", "select"]


def preview_blocks(instance: Instance) -> list[Block]:
    """What the model will see, and then what the kind shows of the right answer."""
    kind, task = open_instance(instance)
    return [
        TextBlock(text=kind.prompt(task)),
        *(block for each in kind.present(task, ()) for block in each.blocks),
    ]


def instance_json(instance: Instance) -> JsonObject:
    listed = {"id", "question", "family", "dimension", "kind", "difficulty", "locale", "title", "weight"}
    return instance.model_dump(include=listed) | {"prompt": prompt_of(instance)}
