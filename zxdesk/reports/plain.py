"""Diffs and traces as plain blocks, for wherever only text can be shown."""

import difflib
from collections.abc import Iterable, Iterator

from zxdesk.core.blocks import Block, CodeBlock, DiffBlock, TableBlock, TextBlock, TraceBlock


def plain_blocks(blocks: Iterable[Block]) -> Iterator[TextBlock | CodeBlock | TableBlock]:
    for block in blocks:
        if isinstance(block, DiffBlock):
            old = block.against[0].files if block.against else {}
            for path in sorted(old.keys() | block.files.keys()):
                sides = (files.get(path, "").splitlines() for files in (old, block.files))
                lines = list(difflib.unified_diff(next(sides), next(sides), lineterm=""))
                yield CodeBlock(label=path, text="\n".join(lines[2:]))
        elif isinstance(block, TraceBlock):
            for event in block.events:
                yield TextBlock(label=event.tool or event.actor, text=f"{event.text}\n{event.result}".strip())
        else:
            yield block
