"""What the judge and people did to a run's verdicts, in words and as evidence."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from zxdesk.core.attempt import Attempt
from zxdesk.core.blocks import Block, CodeBlock, Section, TableBlock, TextBlock
from zxdesk.core.evidence import Evidence, Reply
from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.review import Decision, Judgement
from zxdesk.core.summary import Mark, Summary
from zxdesk.core.verdict import Verdict
from zxdesk.reports import labels
from zxdesk.store.store import Store

if TYPE_CHECKING:
    from zxdesk.judge.verdicts import Examined

SECTION = "review"


def oversight_caveats(summary: Summary) -> Iterator[str]:
    tally = summary.oversight
    if count := tally.awaiting_judge:
        yield ngettext(
            "{count:,} answer waits for the judge.", "{count:,} answers wait for the judge.", count
        ).format(count=count)
    if count := summary.marks[Mark.REVIEW] - tally.awaiting_judge:
        yield review_caveat(count)
    if count := tally.judged:
        yield ngettext(
            "{count:,} verdict rests on the judge's ruling.",
            "{count:,} verdicts rest on the judge's rulings.",
            count,
        ).format(count=count)
    if tally.decided:
        decided = ngettext(
            "A person gave {decided:,} verdict: {changed:,} changed, {settled:,} settled in review.",
            "A person gave {decided:,} verdicts: {changed:,} changed, {settled:,} settled in review.",
            tally.decided,
        )
        agreed = (
            _("The judge agreed with the person on {agreed:,} of {compared:,}.") if tally.compared else ""
        )
        yield sentences(decided, agreed).format(**dict(tally))


def review_caveat(count: int) -> str:
    return ngettext(
        "{count:,} answer needs review, and doesn't count until it is decided.",
        "{count:,} answers need review, and don't count until they are decided.",
        count,
    ).format(count=count)


def decided_by(attempt: Attempt) -> str | None:
    if attempt.score is None:
        return None
    oversight = attempt.oversight
    if oversight and oversight.decided:
        return "person"
    return "judge" if oversight and oversight.judge_passed is not None else "rules"


def oversight_json(store: Store, run_id: str, attempt: Attempt) -> JsonObject:
    if attempt.oversight is None:
        return {}
    return {
        "rule_verdict": store.attempts.rule_verdict(run_id, attempt).model_dump(mode="json"),
        "reviews": [entry.model_dump(mode="json") for entry in store.reviews.of(run_id, attempt)],
    }


def review_section(store: Store, run_id: str, attempt: Attempt, evidence: Evidence) -> Section:
    """The verdict's history, newest first, and then all that went to the judge and came back."""
    rules, entries = store.attempts.rule_verdict(run_id, attempt), store.reviews.of(run_id, attempt)[::-1]
    blocks: list[Block] = []
    for entry in entries:
        if isinstance(entry, Decision):
            blocks.append(_decision(entry))
        else:
            blocks += _judgement(entry, rules, evidence.turns[-1].reply)
    rows = ((_("Score"), labels.points(rules.score)), (_("Why"), rules.reason.text))
    blocks += [TableBlock(label=_("The rules"), rows=rows)] if rules.score is not None or not entries else []
    blocks += [block for entry in entries if isinstance(entry, Judgement) for block in _exchange(entry)]
    return Section(key=SECTION, title=_("Review"), blocks=tuple(blocks))


def _decision(decision: Decision) -> Block:
    label = labels.joined(_("A person"), labels.moment(decision.at))
    if decision.score is None:
        return TextBlock(label=label, text=sentences(_("The decision was taken back."), decision.reason))
    return TableBlock(
        label=label, rows=((_("Score"), labels.points(decision.score)), (_("Why"), decision.reason))
    )


def _judgement(judgement: Judgement, rules: Verdict, reply: Reply) -> Iterator[Block]:
    from zxdesk.judge.verdicts import examine, open_statements

    label = labels.joined(_("Judge"), judgement.judge, labels.moment(judgement.at))
    if judgement.lapsed:
        yield TextBlock(
            label=label, text=_("This ruling was about other criteria, and lapsed with a regrade.")
        )
        return
    examined = examine(rules, reply, judgement.reply) if judgement.reply else judgement.failure
    if isinstance(examined, list):
        for index, each in enumerate(examined):
            yield TableBlock(label="" if index else label, rows=_ruling(each))
    elif isinstance(examined, Message):
        criteria = ((_("Criterion"), statement.meaning) for statement in open_statements(rules))
        yield TableBlock(label=label, rows=((_("No ruling"), str(examined)), *criteria))


def _ruling(examined: "Examined") -> tuple[tuple[str, str], ...]:
    ruling, doubt = examined.ruling, examined.verified.doubt
    rows = (
        (_("Criterion"), examined.statement.meaning),
        (_("Ruling"), labels.joined(_("met") if ruling.met else _("not met"), ruling.why)),
        (_("Quote"), ruling.quote),
        ("! " + _("Doesn't count"), doubt.text if doubt else ""),
    )
    return tuple(row for row in rows if row[1])


def _exchange(judgement: Judgement) -> Iterator[Block]:
    moment = labels.moment(judgement.at)
    if judgement.reply:
        text = "\n\n".join(filter(None, (judgement.reply.reasoning, judgement.reply.content)))
        yield CodeBlock(label=labels.joined(_("The judge's reply"), moment), text=text)
    if judgement.request:
        label = labels.joined(_("The request to the judge"), moment, f"POST {judgement.request.url}")
        yield CodeBlock(label=label, text=json.dumps(judgement.request.body, ensure_ascii=False, indent=2))
