"""Instances, and the frozen paper that a run puts to a model."""

from collections.abc import Iterable, Mapping

from zxdesk.core.hashing import fingerprint_of_texts
from zxdesk.core.record import Numerous, Record, seldom


class Stage(Record):
    """A task's place in a web project, whose name is the task's dimension."""

    number: int
    """0 for the `init` task."""
    of: int
    """The project's last number, whether or not the paper goes that far."""
    is_scored: bool
    tries: int
    """How many the model gets."""


class Heading(Record):
    """What an instance is called and how it counts, whatever its kind."""

    id: str
    question: str
    family: str
    dimension: str
    title: str
    locale: str
    difficulty: str | None = None
    weight: float = 1.0
    chain: str | None = None
    """Instances of one chain are asked in the paper's order, and each sees the earlier ones' evidence."""
    seed: int | None = None
    """What it was generated from. None if it was written."""
    stage: Stage | None = seldom()

    @property
    def in_total(self) -> bool:
        """Web projects have figures of their own."""
        return self.stage is None


class Instance(Heading, Numerous):
    kind: str
    task: str
    """JSON that only the kind reads."""
    interaction: str
    """Fingerprint of all that the model sees or touches."""
    verifier: str
    """Fingerprint of all that decides the verdict."""


class Paper(Record):
    hash: str
    instances: tuple[Instance, ...]
    dimension_weights: dict[str, float]


def freeze_paper(instances: Iterable[Instance], dimension_weights: Mapping[str, float]) -> Paper:
    """Equal instances and weights give an equal hash, so that runs of one paper can be recognised."""
    frozen = tuple(instances)
    present = {instance.dimension for instance in frozen}
    weights = {name: weight for name, weight in dimension_weights.items() if name in present}
    content = (instance.model_dump_json(exclude={"task"}) for instance in frozen)
    return Paper(hash=fingerprint_of_texts(content, weights), instances=frozen, dimension_weights=weights)
