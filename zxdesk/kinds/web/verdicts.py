"""A task passes whole or not at all."""

from collections.abc import Iterator, Sequence

from zxdesk.core.evidence import Reply, Turn
from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds.endings import BUDGETS, why_no_answer
from zxdesk.kinds.web import phrases
from zxdesk.kinds.web.task import WebTask
from zxdesk.kinds.web.tries import Try, tries_in
from zxdesk.web.results import SpecResult

_LONGEST_GOT = 400


def verdict_of(task: WebTask, turns: Sequence[Turn]) -> Verdict:
    if not turns:
        return Verdict(outcome=Outcome.GRADED, score=0, reason=phrases.NOT_REACHED(), tries=0)
    if turns[-1].observation is None:
        return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=phrases.NOT_RUN())
    (last,), reply = tries_in(turns[-1:]), turns[-1].reply
    if last.passed:
        count = len(last.result.tests) if last.result else 0
        reason = phrases.PASSED(count=count, number=len(turns))
    else:
        phrase = phrases.INIT_FAILED if task.is_init else phrases.FAILED
        reason = phrase(number=len(turns), cause=cause_of(last, reply))
    return Verdict(
        outcome=Outcome.GRADED,
        score=100 if last.passed else 0,
        reason=reason,
        stop_reason=reply.ending,
        checks=tuple(_checks(last)),
        tries=len(turns),
    )


def cause_of(failed: Try, reply: Reply) -> Message:
    if failed.result is None:
        return why_no_answer(reply) or phrases.NO_FILES()
    cause = _failure_in(failed.result)
    if reply.cut_short:
        return phrases.AFTER_A_CUT(budget=BUDGETS[reply.stop_reason](), cause=cause)
    return cause if failed.delivery.files else phrases.UNCHANGED(cause=cause)


def _failure_in(result: SpecResult) -> Message:
    if result.failed_stage:
        return phrases.STAGES[result.failed_stage]()
    if not (failures := result.failures):
        return phrases.STAGES["specs"]()
    return phrases.TESTS_FAILED(count=len(failures), title=excerpt(failures[0].title))


def _checks(last: Try) -> Iterator[Check]:
    """The earlier tasks' tests are many, so those that pass share one line."""
    if refused := last.delivery.refused:
        yield Check(name=phrases.PATHS(), passed=False, got=excerpt(", ".join(refused), 200), advisory=True)
    if unusable := last.delivery.unusable:
        yield Check(name=phrases.WHOLE(), passed=False, got=excerpt(", ".join(unusable), 200), advisory=True)
    if (result := last.result) is None:
        return
    if result.failed_stage:
        yield Check(name=phrases.RUNS(), passed=False, got=excerpt(result.output, _LONGEST_GOT))
    own = [test for test in result.tests if test.spec == last.own_spec and test.status == "passed"]
    for test in (*result.failures, *own):
        name = phrases.TEST(spec=test.spec.removeprefix("test/").partition(".")[0], title=test.title)
        yield Check(name=name, passed=test.status == "passed", got=excerpt(test.error, _LONGEST_GOT))
    reached = (test for test in result.tests if test.spec != last.own_spec and test.status != "not_run")
    if earlier := [test.status == "passed" for test in reached]:
        yield Check(
            name=phrases.EARLIER_TESTS(),
            passed=all(earlier),
            expected=str(len(earlier)),
            got=str(sum(earlier)),
        )
