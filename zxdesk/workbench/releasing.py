"""Releasing a pack, and what the bank's presets cost."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from zxdesk.catalog.manifest import MANIFEST, Manifest
from zxdesk.catalog.released import release
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.settings import Preset, Selection, Settings
from zxdesk.engine.needs import needs_of
from zxdesk.engine.preflight import ASSUMED_REPLY_TOKENS, ASSUMED_TOKENS_PER_S
from zxdesk.kinds.registry import need_of
from zxdesk.workbench import phrases
from zxdesk.workbench.writing import write_whole


@dataclass(frozen=True)
class Demand:
    """An estimate, for a model that doesn't think aloud and is asked one question at a time."""

    questions: int
    instances: int
    needing_docker: int
    requests: int
    prompt_tokens: int
    reply_tokens: int
    minutes: int


def demand_of(paper: Paper) -> Demand:
    needs = needs_of(paper, Settings())
    in_docker = {each.question for each in paper.instances if (need := need_of(each)) and not need.portable}
    reply_tokens = needs.requests * ASSUMED_REPLY_TOKENS
    return Demand(
        questions=len({each.question for each in paper.instances}),
        instances=len(paper.instances),
        needing_docker=len(in_docker),
        requests=needs.requests,
        prompt_tokens=needs.prompt_tokens,
        reply_tokens=reply_tokens,
        minutes=math.ceil(reply_tokens / ASSUMED_TOKENS_PER_S / 60),
    )


def demands_of_presets(bank: Source) -> dict[Preset, Demand]:
    return {name: demand_of(select(bank, Selection(preset=name))) for name in get_args(Preset)}


def release_pack(folder: Path) -> Manifest:
    if not folder.is_dir():
        raise BadInput(phrases.NOT_A_FOLDER(path=folder))
    manifest = release(folder)
    write_whole(folder / MANIFEST, [manifest.model_dump_json(indent=1), "\n"])
    return manifest
