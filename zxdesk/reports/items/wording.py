"""The item analysis in words, and as JSON."""

from zxdesk.core.i18n import N_, _, ngettext, sentences
from zxdesk.core.record import JsonObject
from zxdesk.reports import labels
from zxdesk.reports.items.analysis import Analysis, Flag, Item
from zxdesk.reports.items.inversion import FEWEST_MODELS

_TITLES = {
    Flag.NONE_PASS: N_("No model passes"),
    Flag.ALL_PASS: N_("All pass"),
    Flag.INVERTED: N_("Better models fail more"),
}
_MEANINGS = {
    Flag.NONE_PASS: N_(
        "Either these are hard, or their expected answer is wrong. Read a few replies to see."
    ),
    Flag.ALL_PASS: N_("These cost tokens and don't tell your models apart."),
    Flag.INVERTED: N_(
        "The models that fail these do clearly better on the other questions, so look for a misleading "
        "prompt or a wrong expected answer. Up to 1 in 20 questions that ability doesn't bear on may land "
        "here by chance."
    ),
}


def title(flag: Flag) -> str:
    return _(_TITLES[flag])


def meaning(analysis: Analysis, flag: Flag) -> str:
    if flag is Flag.INVERTED and not analysis.testable:
        too_few = _(
            "It takes at least {count} different models on the same questions to tell. Run more of them."
        )
        return too_few.format(count=FEWEST_MODELS)
    return _(_MEANINGS[flag]) if analysis.flagged[flag] else _("No question is like this.")


def headline(analysis: Analysis) -> str:
    if not analysis.questions:
        return _("No question has been answered by two different models yet.")
    counts = {flag.value: len(items) for flag, items in analysis.flagged.items()}
    said = _("Of {count:,} questions, no model passes {none_pass:,}, and every model passes {all_pass:,}.")
    inverted = ngettext(
        "{inverted:,} is failed more often by the better models.",
        "{inverted:,} are failed more often by the better models.",
        counts[Flag.INVERTED],
    )
    return sentences(said, inverted if counts[Flag.INVERTED] else "").format(
        count=analysis.questions, **counts
    )


def explanation(analysis: Analysis) -> str:
    if not analysis.questions:
        basis = _("Put the same questions to two or more models.")
    else:
        basis = _("From {runs:,} runs of {models:,} models.").format(
            runs=analysis.runs, models=analysis.models
        )
    damaged = ngettext(
        "Run {runs} is damaged, and left out.",
        "Runs {runs} are damaged, and left out.",
        len(analysis.damaged),
    )
    return sentences(
        basis,
        _("Built-in answers are left out, and several runs of one model count as one model."),
        damaged.format(runs=", ".join(analysis.damaged)) if analysis.damaged else "",
    )


def passing_text(item: Item) -> str:
    return _("{part:,} of {whole:,}").format(part=item.passing, whole=len(item.answers))


def inversion_text(item: Item) -> str:
    if item.inversion is None:
        return ""
    said = _("Elsewhere, the models that fail it average {failers}, and those that pass it {passers}.")
    return said.format(
        failers=labels.score(item.inversion.failers), passers=labels.score(item.inversion.passers)
    )


def analysis_json(analysis: Analysis) -> JsonObject:
    return {
        "conclusion": headline(analysis),
        "models": analysis.models,
        "runs": analysis.runs,
        "questions": analysis.questions,
        "testable": analysis.testable,
        "damaged": analysis.damaged,
        **{flag: [_item_json(item) for item in items] for flag, items in analysis.flagged.items()},
    }


def _item_json(item: Item) -> JsonObject:
    inversion = item.inversion and {name: round(value, 4) for name, value in item.inversion._asdict().items()}
    return {
        "question": item.heading.question,
        "title": item.heading.title,
        "dimension": item.heading.dimension,
        "models": len(item.answers),
        "passing": item.passing,
        "inversion": inversion,
        "scores": {each.run.id: round(each.score, 2) for each in item.runs},
    }
