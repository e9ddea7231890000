"""Batches that stop when decided, over a real socket."""

import json
from dataclasses import replace
from itertools import groupby

import pytest

from tests.support.judges import RIGHT, fair, is_for_judge, write_rubrics
from tests.support.relay_kind import RelayKind, relays, write_relays
from tests.support.rig import Held, Rig, number_in, shorten_waits, sql, until
from tests.support.scripted_server import ScriptedServer, adds_up
from zxdesk.catalog.order import family_order
from zxdesk.core.attempt import Trial
from zxdesk.core.decision import Ruling
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.core.targets import ServerTarget
from zxdesk.engine import phrases
from zxdesk.kinds.registry import KINDS
from zxdesk.reports.findings import conclusion_of_batch

QUESTIONS = 50
"""Their looks are at 20, 30 and all 50."""


@pytest.fixture
def rig(home, server, monkeypatch):
    shorten_waits(monkeypatch)
    with Rig(home, server) as made:
        yield made


def is_b(request):
    return request.body["model"] == "model-b"


def batch_of(rig, questions=QUESTIONS, margin=5, servers=None, **settings):
    targets = [
        ServerTarget(model=name, urls=(server.url,))
        for name, server in zip(("model-a", "model-b"), servers or (rig.server, rig.server), strict=True)
    ]
    return rig.batch(questions, targets, stop_margin=margin, **settings)


@pytest.fixture
def order(rig):
    """The sums' numbers as they go out. Model B fails enough of them to be found worse at the second look."""
    numbers = [position + 1 for [position] in family_order(batch_of(rig).paper, 1)]

    def script(wire):
        fails = is_b(wire.request) and number_in(wire.request) in numbers[16:30]
        wire.reply("The answer is 7.") if fails else adds_up(wire)

    rig.server.script = script
    return numbers


def ended(rig, runners):
    return [rig.ended(runner) for runner in runners]


def spoil(rig, is_spoiled, spoiled):
    """Returns the function that mends the server."""
    sound = rig.server.script
    rig.server.script = lambda wire: spoiled(wire) if is_spoiled(wire.request) else sound(wire)
    return lambda: setattr(rig.server, "script", sound)


def refuses(wire):
    wire.json({"error": {"message": "That request is no good."}}, 400)


def assert_decided_at_30(views):
    assert [(view.run.status, view.run.stopped_early) for view in views] == [(RunStatus.DECIDED, True)] * 2
    (decision,) = {view.run.plan.decision for view in views}
    (lead,) = decision.leads
    assert (decision.leader, decision.questions, lead.ruling) == ("model-a", 30, Ruling.WORSE)
    assert lead.difference == pytest.approx(100 * 14 / 30)


def test_models_on_one_server_take_turns_in_blocks_until_one_is_better(rig, order):
    views = ended(rig, rig.control.start(batch_of(rig, concurrency=2)))
    assert_decided_at_30(views)
    chats = rig.server.chats
    assert sorted(map(number_in, chats[:40])) == sorted(order[:20] * 2)
    assert sorted(map(number_in, chats[40:])) == sorted(order[20:30] * 2)
    assert [len(list(groupby(block, is_b))) for block in (chats[:40], chats[40:])] == [2, 2]
    assert rig.server.most_at_once <= 2

    assert_decided_at_30([rig.resume(view) for view in views])
    assert len(chats) == 60
    assert conclusion_of_batch(views)[0] == "model-a is better than model-b."
    for number in order[16:30]:
        rig.bench.review.decide(views[1].run.id, Trial(number - 1), 100, "It is right after all.")
    assert "better" not in conclusion_of_batch([rig.history.view(view.run.id) for view in views])[0]

    (carried,) = ended(rig, rig.control.carry_on([views[0].run.id]))
    assert carried.summary.scoring_complete and len(chats) == 80
    assert (carried.run.stopped_early, carried.run.stopping_critical) == (False, 0)
    assert rig.history.run(views[1].run.id).stopped_early


@pytest.mark.parametrize(("margin", "status", "asked"), [(15, "decided", 30), (1, "finished", 50)])
def test_equal_models_end_within_the_margin_or_else_undecided(rig, margin, status, asked):
    for view in ended(rig, rig.control.start(batch_of(rig, margin=margin))):
        decision = view.run.plan.decision
        assert (view.run.status, view.summary.graded, decision.questions) == (status, asked, asked)
        assert decision.leads[0].ruling is (Ruling.WITHIN_MARGIN if asked < 50 else Ruling.UNDECIDED)


def test_a_fast_model_waits_for_a_slow_one_and_a_pause_changes_nothing(rig, order):
    held = Held(rig.server.script)
    with ScriptedServer(held) as slow:
        runners = rig.control.start(batch_of(rig, servers=(rig.server, slow)))
        until(lambda: runners[0].summary().graded == 20 and slow.chats)
        for runner in runners:
            runner.pause()
        assert rig.ended(runners[0]).run.status is RunStatus.PAUSED
        assert len(rig.server.chats) == 20
        resumed = rig.control.resume_all([runners[0].run.id])
        assert resumed[1] is runners[1]
        held.release()
        assert_decided_at_30(ended(rig, resumed))


def test_a_cancel_in_the_middle_of_a_block_and_a_crash_at_the_decision_change_nothing(rig, order):
    mend = spoil(rig, lambda request: number_in(request) == order[25], lambda wire: wire.hang())
    runners = rig.control.start(batch_of(rig))
    until(lambda: order[25] in rig.asked())
    for runner in runners:
        runner.cancel()
    assert {view.run.status for view in ended(rig, runners)} <= {RunStatus.CANCELLED, RunStatus.PAUSED}
    mend()
    views = ended(rig, rig.control.resume_all([runners[1].run.id]))
    assert_decided_at_30(views)

    # One run had stored the decision when the app died, and the other had not.
    asked, plan = len(rig.server.chats), views[1].run.plan.but(decision=None)
    sql(rig.home, "UPDATE run SET status = 'waiting', summary = NULL")
    sql(rig.home, "UPDATE run SET plan = ? WHERE id = ?", plan.model_dump_json(), views[1].run.id)
    assert_decided_at_30([rig.resume(view) for view in views])
    assert len(rig.server.chats) == asked


def test_a_missing_score_holds_the_decision_until_it_is_there(rig, order):
    mend = spoil(rig, lambda request: is_b(request) and number_in(request) == order[3], refuses)
    views = ended(rig, rig.control.start(batch_of(rig)))
    for view in views:
        assert (view.run.status, view.run.plan.decision) == (RunStatus.PAUSED, None)
        assert view.run.pause_reason == phrases.DECISION_HELD(count=1)
    assert [view.summary.graded for view in views] == [30, 29]
    mend()
    assert_decided_at_30(ended(rig, rig.control.resume_all([views[0].run.id])))


def test_a_model_that_cannot_go_on_pauses_the_others_until_the_test_is_given_up(rig, order):
    mend = spoil(rig, is_b, lambda wire: wire.json({"error": {"message": "Invalid API key"}}, 401))
    first, second = ended(rig, rig.control.start(batch_of(rig)))
    assert (first.summary.graded, second.summary.graded) == (20, 0)
    assert first.run.pause_reason == phrases.OTHER_RUN_STOPPED(model="model-b")
    mend()
    views = ended(rig, rig.control.carry_on([first.run.id]))
    assert [(view.summary.scoring_complete, view.run.plan.decision) for view in views] == [(True, None)] * 2


def test_a_run_whose_rival_was_deleted_goes_to_the_end(rig, order):
    mend = spoil(rig, is_b, lambda wire: wire.json({"error": {"message": "Invalid API key"}}, 401))
    first, second = ended(rig, rig.control.start(batch_of(rig)))
    mend()
    rig.history.delete(second.run.id)
    view = rig.resume(first)
    assert (view.summary.scoring_complete, view.run.plan.decision) == (True, None)


def test_a_later_run_on_the_same_server_does_not_slip_in_between_blocks(rig, order):
    rig.server.script = held = Held(rig.server.script)
    runners = rig.control.start(batch_of(rig))
    later = rig.start(2, system="later")
    held.release()
    assert_decided_at_30(ended(rig, [*runners, later])[:2])
    assert ["later" in json.dumps(chat.body) for chat in rig.server.chats] == [False] * 60 + [True] * 2


def test_chains_stay_whole(rig, tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "relay", RelayKind())
    rig.server.script = relays
    pack = write_relays(tmp_path / "pack", [f"c{number}-" for number in range(32)])
    for view in ended(rig, rig.control.start(batch_of(rig, pack, margin=30))):
        answered = [bool(view.ledger.counted(Trial(position))) for position in range(64)]
        assert (view.run.status, sum(answered)) == (RunStatus.DECIDED, 44)
        assert answered[::2] == answered[1::2]


def test_the_judge_rules_on_each_block_and_an_answer_in_review_holds_the_decision(rig, tmp_path):
    batch = batch_of(rig, write_rubrics(tmp_path / "rubrics.jsonl", QUESTIONS), margin=15)
    (odd,) = family_order(batch.paper, 1)[25]

    def script(wire):
        if not is_for_judge(wire.request):
            wire.reply("Odd." if is_b(wire.request) and f"order {odd + 1}." in wire.request.prompt else RIGHT)
        elif "Odd." in wire.request.prompt:
            wire.reply("I can't say.")
        else:
            fair(wire)

    rig.server.script = script
    views = ended(rig, rig.control.start(replace(batch, judge=batch.targets[0])))
    assert [(view.summary.graded, view.summary.marks[Mark.REVIEW]) for view in views] == [(30, 0), (29, 1)]
    assert views[0].run.pause_reason == phrases.DECISION_HELD(count=1)
    rig.bench.review.decide(views[1].run.id, Trial(odd), 100, "It is fine.")
    for view in ended(rig, rig.control.resume_all([views[0].run.id])):
        assert (view.run.status, view.run.plan.decision.questions) == (RunStatus.DECIDED, 30)
