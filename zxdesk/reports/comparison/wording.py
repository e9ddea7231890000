"""A comparison in sentences that claim no more than its intervals allow."""

from collections.abc import Iterable

from zxdesk.core.i18n import N_, _, ngettext, sentences
from zxdesk.reports import labels
from zxdesk.reports.comparison.changes import Shift
from zxdesk.reports.comparison.model import Comparison, Entry, Pair
from zxdesk.reports.stopping import decision_headline
from zxdesk.scoring.paired import Difference

_SHIFTS = {Shift.WORSE: N_("Got worse"), Shift.BETTER: N_("Got better"), Shift.BOTH_FAIL: N_("Both fail")}


def title(comparison: Comparison) -> str:
    if len(comparison.entries) > 2:
        count = len(comparison.entries)
        return _("{count} runs, measured from {base}").format(count=count, base=comparison.base.name)
    return _("{other} against {base}").format(other=comparison.pairs[0].other.name, base=comparison.base.name)


def pair_title(pair: Pair) -> str:
    return _("{other} against {base}").format(other=pair.other.short_name, base=pair.base.short_name)


def headline(comparison: Comparison) -> str:
    if (decision := comparison.decision) and decision.is_reached:
        return decision_headline(decision)
    if len(comparison.entries) == 2:
        said = pair_headline(comparison.pairs[0])
    elif len(comparison.ranked) < 2:
        return _("The scores side by side.")
    else:
        said = _lead(comparison)
    return _("So far: {conclusion}").format(conclusion=said) if comparison.is_provisional else said


def explanation(comparison: Comparison) -> str:
    looks = (
        _("The intervals allow for every look that could have stopped a run.")
        if comparison.least_critical
        else ""
    )
    if len(comparison.entries) == 2:
        return sentences(pair_explanation(comparison.pairs[0]), looks)
    corrected = _("The intervals are widened so that those of all {count} pairs hold together (95%).")
    return sentences(_against_base(comparison), corrected.format(count=comparison.comparisons), looks)


def pair_headline(pair: Pair) -> str:
    total, ratio = pair.total, pair.speed_ratio
    values = {"other": pair.other.short_name, "base": pair.base.short_name}
    values["points"] = points(abs(total.difference))
    if not total.decided:
        said = _("{other} and {base} are too close to call.")
        if _is_wide(total):
            said = _("These questions can't tell {other} from {base}.")
    elif total.difference > 0:
        said = _("{other} scores {points} points higher than {base}.")
    else:
        said = _("{other} scores {points} points lower than {base}.")
    if ratio is None:
        return said.format(**values)
    if not total.decided:
        faster = pair.other if ratio > 1 else pair.base
        speed = _("{model} runs {ratio:.1f}× faster.")
        return sentences(
            said.format(**values), speed.format(model=faster.short_name, ratio=max(ratio, 1 / ratio))
        )
    said = {
        (True, True): _("{other} scores {points} points higher than {base} and runs {ratio:.1f}× faster."),
        (True, False): _("{other} scores {points} points higher than {base} but runs {ratio:.1f}× slower."),
        (False, True): _("{other} scores {points} points lower than {base} but runs {ratio:.1f}× faster."),
        (False, False): _("{other} scores {points} points lower than {base} and runs {ratio:.1f}× slower."),
    }[total.difference > 0, ratio > 1]
    return said.format(**values, ratio=max(ratio, 1 / ratio))


def pair_explanation(pair: Pair) -> str:
    low, high = map(signed, pair.total.interval)
    if pair.total.decided:
        said = _("The difference lies between {low} and {high} (95%).")
    else:
        said = _(
            "{other} differs by {difference} points here, and the true difference lies between "
            "{low} and {high} (95%), so either may be the better one."
        )
    values = {"other": pair.other.short_name, "difference": signed(pair.total.difference)}
    return sentences(said.format(low=low, high=high, **values), *_by_dimension(pair))


def verdict(difference: Difference) -> str:
    if not difference.decided:
        return _("not decided")
    return _("higher") if difference.difference > 0 else _("lower")


def shift(value: Shift) -> str:
    return _(_SHIFTS[value])


def why_heading(pair: Pair, value: Shift) -> str:
    """The reason for a question that got better is the base's."""
    return (
        _("Why {model} lost points").format(model=pair.base.short_name) if value is Shift.BETTER else _("Why")
    )


def points(value: float) -> str:
    """With a second decimal where one would make something look like nothing."""
    return f"{value:.2f}" if 0.005 <= value < 0.05 else f"{value:.1f}"


def signed(value: float) -> str:
    size = points(abs(value))
    return size if float(size) == 0 else ("+" if value > 0 else "−") + size


def span(difference: Difference) -> str:
    low, high = map(signed, difference.interval)
    return _("{low} to {high}").format(low=low, high=high)


def listed(names: Iterable[str]) -> str:
    *rest, last = names
    return _("{first} and {last}").format(first=_(", ").join(rest), last=last) if rest else last


def _is_wide(difference: Difference) -> bool:
    """Runs that may well be ten points apart aren't close, only unmeasured."""
    return max(map(abs, difference.interval)) > 10


def _by_dimension(pair: Pair) -> list[str]:
    if len(pair.dimensions) < 2:
        return []
    decided = {name: each.difference for name, each in pair.dimensions.items() if each.decided}
    if not decided:
        return [
            _largest_part(pair) if pair.total.decided else _("No single dimension shows a clear difference.")
        ]
    said = []
    for wording, names in (
        (_("It is clearly lower in {dimensions}."), [name for name in decided if decided[name] < 0]),
        (_("It is clearly higher in {dimensions}."), [name for name in decided if decided[name] > 0]),
    ):
        if names:
            said.append(wording.format(dimensions=listed(map(labels.dimension, names))))
    if rest := len(pair.dimensions) - len(decided):
        undecided = ngettext(
            "{count} other dimension shows no clear difference.",
            "The other {count} dimensions show no clear difference.",
            rest,
        )
        said.append(undecided.format(count=rest))
    return said


def _largest_part(pair: Pair) -> str:
    """On a short paper no dimension may be decided, and the reader still wants to know where to look."""
    gaps = {name: each.difference for name, each in pair.dimensions.items()}
    largest = max(gaps, key=lambda name: pair.weights[name] * gaps[name] * pair.total.difference)
    return _(
        "On these questions {dimension} adds the most to it ({difference} there), "
        "but no single dimension is decided."
    ).format(dimension=labels.dimension(largest), difference=signed(gaps[largest]))


def leaders(comparison: Comparison) -> list[Entry]:
    """The model with the highest score, and those that it isn't clearly ahead of."""
    ranked = comparison.ranked
    return ranked[:1] + [each for each in ranked[1:] if not comparison.difference(each, ranked[0]).decided]


def _lead(comparison: Comparison) -> str:
    first, second, *_rest = comparison.ranked
    tied = leaders(comparison)
    if len(tied) == 1:
        return _("{model} scores highest, {points} points above {second}.").format(
            model=first.short_name,
            second=second.short_name,
            points=points(comparison.difference(second, first).difference),
        )
    if len(tied) == len(comparison.ranked):
        return _("No model is clearly ahead of the others.")
    return _("{model} has the highest score, but is not clearly ahead of {others}.").format(
        model=first.short_name, others=listed(each.short_name for each in tied[1:])
    )


def _against_base(comparison: Comparison) -> str:
    groups: dict[int, list[str]] = {1: [], -1: [], 0: []}
    for pair in comparison.pairs:
        direction = (1 if pair.total.difference > 0 else -1) if pair.total.decided else 0
        groups[direction].append(pair.other.short_name)
    wordings = {
        1: _("Clearly higher than {base}: {models}."),
        -1: _("Clearly lower than {base}: {models}."),
        0: _("No clear difference from {base}: {models}."),
    }
    base = comparison.base.short_name
    return sentences(
        *(wordings[key].format(base=base, models=listed(names)) for key, names in groups.items() if names)
    )
