"""What all runs of one process share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from zxdesk.engine.events import Listener
from zxdesk.engine.lanes import Lanes
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.store.store import Store


@dataclass(frozen=True)
class EngineContext:
    store: Store
    emit: Listener
    find_llama_server: Callable[[], Path]
    lanes: Lanes = field(default_factory=Lanes)
    sandboxes: Sandboxes = field(default_factory=Sandboxes)
