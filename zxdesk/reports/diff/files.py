"""Which files differ, and in which lines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from zxdesk.core.blocks import DiffBlock, Version
from zxdesk.core.i18n import N_, _, ngettext
from zxdesk.reports.diff.matching import Budget, Stretch, in_whole_blocks, stretches

MOST_LINES = 200_000
_STEPS_FOR_ALL = 6_000_000
_STEPS_FOR_ONE = 3_000_000


class Status(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    REMOVED = "removed"
    SAME = "same"


_WORDS = {
    Status.ADDED: ("+", N_("added")),
    Status.CHANGED: ("~", N_("changed")),
    Status.REMOVED: ("−", N_("removed")),
    Status.SAME: ("=", N_("unchanged")),
}


@dataclass(frozen=True, eq=False)
class FileDiff:
    path: str
    status: Status
    old: Sequence[str]
    """Lines with their endings."""
    new: Sequence[str]
    stretches: Sequence[Stretch]
    is_rough: bool
    """Some lines that are called changed may be alike."""

    @cached_property
    def added(self) -> int:
        return sum(len(each.new) for each in self.stretches if each.changed)

    @cached_property
    def removed(self) -> int:
        return sum(len(each.old) for each in self.stretches if each.changed)

    @property
    def sign(self) -> str:
        return _WORDS[self.status][0]

    @property
    def status_word(self) -> str:
        return _(_WORDS[self.status][1])

    @property
    def counts(self) -> str:
        return counts_of(self.added, self.removed)

    @property
    def note(self) -> str:
        if self.is_rough:
            return _(
                "This file is too large to compare exactly, so some lines marked as changed may be alike."
            )
        return "" if self.old or self.new else _("The file is empty.")


def counts_of(added: int, removed: int) -> str:
    return " ".join(f"{sign}{count:,}" for sign, count in (("+", added), ("−", removed)) if count)


def summary_of(files: Sequence[FileDiff]) -> str:
    count = sum(file.status is not Status.SAME for file in files)
    if not count:
        return _("No differences")
    differ = ngettext("{count:,} file differs", "{count:,} files differ", count).format(count=count)
    return f"{differ}  {counts_of(sum(f.added for f in files), sum(f.removed for f in files))}".rstrip()


def versions_of(block: DiffBlock) -> tuple[Version, ...]:
    """Never empty: with nothing to compare them with, all files are new."""
    return block.against or (Version(label=_("No files"), files={}),)


def compare(old: Mapping[str, str], new: Mapping[str, str]) -> list[FileDiff]:
    """Every file of either version, in the order of a tree."""
    steps_left, found = _STEPS_FOR_ALL, []
    for path in sorted(old.keys() | new.keys(), key=lambda path: path.split("/")):
        granted = min(steps_left, _STEPS_FOR_ONE)
        budget = Budget(granted)
        found.append(_compare_file(path, old.get(path), new.get(path), budget))
        steps_left -= granted - budget.steps
    return found


def _compare_file(path: str, before: str | None, after: str | None, budget: Budget) -> FileDiff:
    old = lines_of(before or "")
    new = old if before == after else lines_of(after or "")
    if before is None or after is None:
        status = Status.ADDED if before is None else Status.REMOVED
    else:
        status = Status.SAME if before == after else Status.CHANGED
    found = stretches(old, new, budget)
    gaps = ((old[a.start : a.stop], new[b.start : b.stop]) for a, b, changed in found if changed)
    is_rough = status is Status.CHANGED and (
        max(len(old), len(new)) > MOST_LINES or any(not set(gone).isdisjoint(come) for gone, come in gaps)
    )
    return FileDiff(path, status, old, new, in_whole_blocks(found, old, new), is_rough)


def lines_of(text: str) -> list[str]:
    """Only a line feed ends a line, as for compilers and Git. What follows `MOST_LINES` counts as one."""
    *whole, rest = text.split("\n", MOST_LINES)
    return [line + "\n" for line in whole] + [rest] * bool(rest)
