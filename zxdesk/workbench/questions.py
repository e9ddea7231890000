"""Reading and choosing questions. None of this needs the data folder."""

from zxdesk.catalog.files import QUESTION_FILE_SUFFIXES
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import read_sources
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.kinds.registry import prompt_of

__all__ = ["QUESTION_FILE_SUFFIXES", "Source", "instance_json", "prompt_of", "read_sources", "select"]


def instance_json(instance: Instance) -> JsonObject:
    listed = {"id", "question", "family", "dimension", "kind", "difficulty", "locale", "title", "weight"}
    return instance.model_dump(include=listed) | {"prompt": prompt_of(instance)}
