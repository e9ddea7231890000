"""From a source and a selection to a frozen paper."""

from collections.abc import Callable, Collection, Sequence

from zxdesk.catalog import phrases
from zxdesk.catalog.order import stratified_groups
from zxdesk.catalog.presets import choose_presets
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Phrase
from zxdesk.core.paper import Instance, Paper, freeze_paper
from zxdesk.core.settings import Selection


def select(source: Source, selection: Selection) -> Paper:
    """The chosen questions, whole and in the source's order. A part of a chain brings the parts before it."""
    pool = in_preset(source, selection)
    difficulties = [difficulty.lower() for difficulty in selection.difficulties]
    questions = (
        _matching(pool, selection.dimensions, phrases.DIMENSION, lambda each: [each.dimension])
        & _matching(pool, difficulties, phrases.DIFFICULTY, lambda each: [each.difficulty or ""])
        & _matching(pool, selection.ids, phrases.ID, lambda each: [each.id, each.question])
    )
    if not questions:
        raise BadInput(phrases.NOTHING_SELECTED())
    chosen = _sample(_with_earlier_parts(pool, questions), selection.limit, selection.seed)
    return without(freeze_paper(chosen, source.dimension_weights), selection.left_out)


def in_preset(source: Source, selection: Selection) -> Sequence[Instance]:
    """What the selection's filters choose from."""
    if selection.files or selection.preset == "full":
        return source.instances
    members = set((source.presets or choose_presets(source.instances))[selection.preset])
    return [instance for instance in source.instances if instance.question in members]


def without(paper: Paper, questions: Collection[str]) -> Paper:
    """A part of a chain takes the parts after it along."""
    if not questions:
        return paper
    dropped, broken_chains = set(questions), set()
    for instance in paper.instances:
        if instance.chain is not None and (instance.question in dropped or instance.chain in broken_chains):
            dropped.add(instance.question)
            broken_chains.add(instance.chain)
    rest = [instance for instance in paper.instances if instance.question not in dropped]
    if not rest:
        raise BadInput(phrases.NOTHING_SELECTED())
    return freeze_paper(rest, paper.dimension_weights)


def _matching(
    pool: Sequence[Instance], wanted: Collection[str], field: Phrase, values: Callable[[Instance], list[str]]
) -> set[str]:
    if not wanted:
        return {instance.question for instance in pool}
    known = dict.fromkeys(value for instance in pool for value in values(instance) if value)
    for value in wanted:
        if value not in known:
            shown = ", ".join(list(known)[:12]) + (", …" if len(known) > 12 else "")
            raise BadInput(phrases.NO_SUCH_VALUE(field=field(), value=value, known=shown or "—"))
    asked = set(wanted)
    return {instance.question for instance in pool if not asked.isdisjoint(values(instance))}


def _with_earlier_parts(pool: Sequence[Instance], questions: set[str]) -> list[Instance]:
    needed, open_chains = set(questions), set()
    for instance in reversed(pool):
        if instance.chain is not None and (instance.question in needed or instance.chain in open_chains):
            needed.add(instance.question)
            open_chains.add(instance.chain)
    return [instance for instance in pool if instance.question in needed]


def _sample(pool: Sequence[Instance], questions: int | None, seed: int) -> Sequence[Instance]:
    """The first questions to go out. A chain that is cut keeps its start."""
    if questions is None:
        return pool
    order = dict.fromkeys(
        pool[position].question for group in stratified_groups(pool, seed) for position in group
    )
    kept = set(list(order)[:questions])
    return [instance for instance in pool if instance.question in kept]
