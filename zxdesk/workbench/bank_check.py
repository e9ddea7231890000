"""Proving a pack through the real pipeline: right answers score 100, and everything else fails."""

import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from zxdesk.catalog.manifest import departures, read_manifest
from zxdesk.catalog.packs import read_pack
from zxdesk.catalog.released import parse_released
from zxdesk.catalog.resemblance import near_duplicates
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import is_released, projects_at, read_sources
from zxdesk.core.attempt import Attempt
from zxdesk.core.errors import BadInput, Stopped
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance, freeze_paper
from zxdesk.core.paths import bank_folder
from zxdesk.core.settings import SandboxChoice, Selection, Settings
from zxdesk.core.targets import BaselineTarget
from zxdesk.core.verdict import PASS_MARK
from zxdesk.kinds.registry import KINDS, open_instance
from zxdesk.reports.conclusion import reason_of
from zxdesk.workbench import phrases
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.workbench import Workbench

LARGEST_FAMILY = 4
_NAMES = ("id", "question", "family", "chain")


@dataclass(frozen=True)
class Problem:
    id: str
    message: Message


@dataclass(frozen=True)
class PackReport:
    answers_graded: int
    problems: list[Problem]


def check_pack(
    source: Source,
    sandbox: SandboxChoice = "auto",
    cancelled: threading.Event | None = None,
    on_progress: Callable[[int, int], object] = lambda graded, total: None,
) -> PackReport:
    cancelled = cancelled or threading.Event()
    problems, graded = list(_large_families(source)), 0
    problems += (
        Problem(second.question, phrases.NEAR_DUPLICATE(other=first.question, share=share))
        for first, second, share in near_duplicates(source.instances if source.is_pack else ())
    )
    for instance in source.instances:
        _heed(cancelled)
        kind, task = open_instance(instance)
        problems += (Problem(instance.id, flaw) for flaw in kind.flaws(task))
    with (
        tempfile.TemporaryDirectory(prefix="zxdesk-check-") as folder,
        closing(Workbench(Path(folder))) as bench,
    ):
        sandboxes = bench.runtimes.readiness(source.instances, sandbox, cancelled)
        problems += (Problem(source.name, cause) for cause in sandboxes.causes)
        settings, unrunnable = Settings(sandbox=sandbox), set(sandboxes.unrunnable)
        # Only a judge could tell a rubric question's right answers from its wrong ones.
        provable = [
            each
            for each in source.instances
            if each.question not in unrunnable and not KINDS[each.kind].needs_judge
        ]
        rounds = list(_baselines(provable)) if provable else []
        total = sum(len(instances) for _target, _answer, instances in rounds)
        for target, answer, instances in rounds:
            _heed(cancelled)
            paper = freeze_paper(instances, source.dimension_weights)
            (runner,) = bench.control.start(NewBatch([target], paper, source.name, Selection(), settings))
            while not runner.wait(0.1):
                _heed(cancelled)
                so_far = runner.ledger
                on_progress(graded + sum(so_far.counted(each) is not None for each in so_far.trials()), total)
            ledger = runner.ledger
            for trial in ledger.trials():
                graded += 1
                reason = runner.run.pause_reason or reason_of(ledger, trial)
                if message := _fault(target, answer, ledger.counted(trial), reason):
                    problems.append(Problem(instances[trial.position].id, message))
            on_progress(graded, total)
    return PackReport(graded, problems)


def _heed(cancelled: threading.Event) -> None:
    if cancelled.is_set():
        raise Stopped


def read_for_checking(files: Sequence[str]) -> tuple[Source, list[Problem]]:
    """A released pack with changed files is read as it is now, so that the changes can be proved too."""
    folder = Path(files[0]) if files else bank_folder()
    if projects_at(folder):
        raise BadInput(phrases.CHECK_AS_PROJECT(path=folder))
    if is_released(folder):
        manifest = read_manifest(folder)
        if changed := [Problem(name, message) for name, message in departures(folder, manifest)]:
            return read_pack(folder), changed
        # The cache would hide a generator that has changed since the release.
        parse_released(folder, manifest)
    return read_sources(files), []


def narrowed(source: Source, selection: Selection) -> Source:
    return replace(source, instances=select(source, selection).instances)


def drawn_again(source: Source, files: Sequence[str], seeds: Sequence[int]) -> Source:
    """The source's generated questions, once for each seed. Their ids say which."""
    wanted = {each.id for each in source.instances if each.seed is not None}
    if not wanted:
        raise BadInput(phrases.NOTHING_GENERATED(name=source.name))
    instances = [
        each.but(**{name: f"{old}@{seed}" for name in _NAMES if (old := getattr(each, name))})
        for seed in dict.fromkeys(seeds)
        for each in read_sources(files, seed).instances
        if each.id in wanted
    ]
    return replace(source, instances=tuple(instances), is_pack=False)


def _baselines(instances: Sequence[Instance]) -> Iterator[tuple[BaselineTarget, Message, list[Instance]]]:
    """Each built-in answer, with the instances that have it. Chains are always run whole."""
    examples = [kind.examples(task) for kind, task in map(open_instance, instances)]
    for target, phrase, counts in (
        (BaselineTarget(name="reference"), phrases.RIGHT_ANSWER, [len(each.right) or 1 for each in examples]),
        (BaselineTarget(name="wrong"), phrases.WRONG_ANSWER, [len(each.wrong) for each in examples]),
    ):
        for variant in range(max(counts)):
            having = [
                each for each, count in zip(instances, counts, strict=True) if count > variant or each.chain
            ]
            yield target.but(variant=variant), phrase(number=variant + 1), having
    yield BaselineTarget(name="empty"), phrases.EMPTY_REPLY(), list(instances)
    yield BaselineTarget(name="echo"), phrases.ECHO(), list(instances)
    yield BaselineTarget(name="claim"), phrases.CLAIM(), list(instances)


def _fault(
    target: BaselineTarget, answer: Message, attempt: Attempt | None, reason: Message | str
) -> Message | None:
    if attempt is None or attempt.score is None:
        return phrases.NOT_GRADED(answer=answer, reason=reason)
    if target.name != "reference":
        return (
            phrases.WRONG_ANSWER_PASSES(answer=answer, score=attempt.score)
            if attempt.score >= PASS_MARK
            else None
        )
    if attempt.score < 100:
        return phrases.RIGHT_ANSWER_FAILS(number=target.variant + 1, score=attempt.score, reason=reason)
    return None


def _large_families(source: Source) -> Iterator[Problem]:
    families = defaultdict(set)
    for instance in source.instances:
        families[instance.family].add(instance.question)
    for family, questions in families.items():
        if len(questions) > LARGEST_FAMILY:
            yield Problem(
                family, phrases.FAMILY_TOO_LARGE(family=family, count=len(questions), most=LARGEST_FAMILY)
            )
