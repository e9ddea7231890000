"""Concurrency, pause, resume, cancel, retry and batches."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.rig import Held, Rig, number_in, until
from tests.support.scripted_server import ScriptedServer, adds_up
from zxdesk.catalog.order import stratified_groups
from zxdesk.core.attempt import Trial
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.core.targets import ServerTarget
from zxdesk.engine.events import Progress, Settled, StatusChanged, TextArrived, Waiting


@pytest.fixture
def rig(home, server):
    with Rig(home, server) as rig:
        yield rig


def too_long(wire):
    wire.json({"error": {"message": "prompt is too long"}}, 400)


@pytest.mark.parametrize(
    ("concurrency", "slots", "expected"), [(1, None, 1), (4, None, 4), (64, None, 64), (8, 3, 3), (2, 16, 2)]
)
def test_concurrency_is_reached_and_never_passed(rig, server, concurrency, slots, expected):
    if slots:
        server.pages["/props"] = {"total_slots": slots}
    together, lock, waiting, most = threading.Barrier(expected, timeout=60), threading.Lock(), set(), []

    def in_rounds(wire):
        with lock:
            waiting.add(wire)
            most.append(len(waiting))
        together.wait()
        wire.hang(0.05)
        waiting.remove(wire)
        adds_up(wire)

    server.script = in_rounds
    assert rig.run(3 * expected, concurrency=concurrency).summary.total.score == 100
    assert max(most) == expected


def test_questions_go_out_in_the_seeded_order_with_their_repeats_together(rig, server):
    view = rig.run(10, concurrency=1, repeats=2)
    order = [position + 1 for (position,) in stratified_groups(view.paper.instances, 1)]
    assert [number_in(request) for request in server.chats] == [n for n in order for _ in range(2)]
    assert [request.body["seed"] for request in server.chats] == [1, 2] * 10


def test_events_tell_the_whole_story(rig):
    view = rig.run(1)
    assert [event.status for event in rig.seen(StatusChanged)] == ["waiting", "running", "finished"]
    assert "".join(event.content for event in rig.seen(TextArrived)) == "The answer is 101."
    assert rig.seen(Settled)[-1].shown.score == 100
    assert rig.seen(Progress)[-1].summary == view.summary
    assert isinstance(rig.events[-1], StatusChanged)


def test_a_pause_lets_the_replies_in_flight_finish(rig, server):
    server.script = held = Held()
    runner = rig.start(12)
    until(lambda: len(server.chats) == 4)
    runner.pause()
    assert rig.seen(StatusChanged)[-1].pausing
    assert not runner.wait(0.1)
    held.release()
    view = rig.ended(runner)
    assert (view.run.status, view.summary.graded, len(server.chats)) == (RunStatus.PAUSED, 4, 4)
    assert rig.resume(view).run.status is RunStatus.FINISHED
    assert rig.asked() == list(range(1, 13))


def test_resume_while_pausing_goes_on_in_the_same_sitting_with_the_errors_too(rig, server):
    held = Held()
    server.script = lambda wire: too_long(wire) if len(server.chats) == 1 else held(wire)
    runner = rig.start(5, concurrency=1)
    until(lambda: len(server.chats) == 2 and rig.seen(Settled))
    runner.pause()
    assert rig.control.resume(runner.run.id) is runner
    assert not rig.seen(StatusChanged)[-1].pausing
    held.release()
    assert rig.ended(runner).summary.scoring_complete


def test_resumes_at_the_same_moment_make_one_sitting(rig, server):
    server.script = held = Held()
    runner = rig.start(8)
    runner.cancel()
    with ThreadPoolExecutor(6) as pool:
        runners = set(pool.map(rig.control.resume, [runner.run.id] * 6))
    held.release()
    assert len(runners) == 1
    assert rig.ended(runners.pop()).summary.scoring_complete


def test_a_pause_does_not_wait_for_a_retry_after(rig, server):
    server.script = lambda wire: wire.json({"error": "slow down"}, 429, {"Retry-After": 500})
    runner = rig.start(2)
    until(lambda: len(rig.seen(Waiting)) == 2)
    runner.pause()
    assert rig.ended(runner).summary.marks[Mark.PENDING] == 2
    assert [event.seconds for event in rig.seen(Waiting)] == [500, 500]


@pytest.mark.parametrize("where", ["before headers", "mid-stream", "probe"])
def test_cancel_returns_while_the_server_still_hangs(rig, server, where):
    hanging, came_back = [], []

    def hang(wire):
        if where == "mid-stream":
            wire.delta(content="The answer is 101")
        hanging.append(wire)
        wire.hang(600)
        came_back.append(wire)

    server.script, listing = hang, server.pages["/v1/models"]
    if where == "probe":
        server.pages["/v1/models"] = hang
    runner = rig.start(1)
    until(lambda: hanging and (where != "mid-stream" or rig.seen(TextArrived)))
    runner.cancel()
    view = rig.ended(runner)
    assert not came_back
    assert (view.run.status, view.run.pause_reason) == (RunStatus.CANCELLED, None)
    assert view.summary.marks[Mark.PENDING] == 1
    server.script, server.pages["/v1/models"] = adds_up, listing
    assert rig.resume(view).summary.total.score == 100


def test_closing_leaves_a_run_paused(home, server):
    server.script = lambda wire: wire.hang()
    with Rig(home, server) as rig:
        rig.start(3)
        until(lambda: server.chats)
    assert zxdesk("show", "last", "--json").json["status"] == "paused"


def test_retry_asks_only_the_errors_or_only_the_chosen(rig, server):
    server.script = lambda wire: (too_long if number_in(wire.request) > 4 else adds_up)(wire)
    run = rig.run(6).run
    server.script = adds_up
    server.chats.clear()
    view = rig.ended(rig.control.retry(run.id))
    assert (rig.asked(), view.summary.total.score, view.summary.retried) == ([5, 6], 100, 0)
    server.script = lambda wire: wire.reply("The answer is 7.")
    view = rig.ended(rig.control.retry(run.id, [Trial(0)]))
    assert (rig.asked(), view.summary.retried) == ([1, 5, 6], 1)
    assert view.ledger.counted(Trial(0)).score == 0


@pytest.mark.parametrize("first_script", [too_long, adds_up])
def test_a_retry_during_the_run_goes_next(rig, server, first_script):
    held = Held()
    server.script = lambda wire: first_script(wire) if len(server.chats) == 1 else held(wire)
    runner = rig.start(6, concurrency=1)
    until(lambda: len(server.chats) == 2 and rig.seen(Settled))
    trials = None if first_script is too_long else [rig.seen(Settled)[0].trial]
    assert rig.control.retry(runner.run.id, trials) is runner
    held.release()
    assert rig.ended(runner).summary.scoring_complete
    assert (server.chats[2].prompt, len(server.chats)) == (server.chats[0].prompt, 7)


def test_eight_models_on_one_local_server_take_turns(tmp_path):
    names = [f"m{number}" for number in range(8)]
    with ScriptedServer(models=[*names, "ninth"]) as server:
        command = ("run", "--url", server.url, "--questions", write_sums(tmp_path / "q.jsonl", 5), "--json")
        ran = zxdesk(*command, "--model", *names)
        refused = zxdesk(*command, "--model", *names, "ninth")
    assert [(run["model"], run["score"]) for run in ran.json] == [(name, 100) for name in names]
    assert len({run["comparability_key"] for run in ran.json}) == 1
    assert [request.body["model"] for request in server.chats] == [name for name in names for _ in range(5)]
    assert (refused.status, refused.json["error"]["code"]) == (2, "batch.too_many_models")


def test_models_on_other_servers_do_not_wait_and_one_that_stops_frees_its_turn(rig, server):
    server.script = lambda wire: wire.hang() if wire.request.body["model"] == "model-a" else adds_up(wire)
    with ScriptedServer() as other:
        places = [("model-a", server), ("model-b", server), ("model-a", other)]
        targets = [ServerTarget(model=name, urls=(place.url,)) for name, place in places]
        stuck, queued, free = rig.control.start(rig.batch(3, targets))
        assert rig.ended(free).summary.total.score == 100
    assert rig.history.run(queued.run.id).status is RunStatus.WAITING
    assert len({runner.run.plan.label for runner in (stuck, queued, free)}) == 3
    stuck.cancel()
    assert rig.ended(queued).summary.total.score == 100


def test_retrying_one_question_of_a_stopped_run_leaves_the_rest_unasked(rig, server):
    server.script = lambda wire: adds_up(wire) if len(server.chats) != 2 else wire.hang()
    runner = rig.start(6, concurrency=1)
    until(lambda: len(server.chats) == 2)
    runner.cancel()
    stopped = rig.ended(runner)
    (answered,) = filter(stopped.ledger.counted, stopped.ledger.trials())
    view = rig.ended(rig.control.retry(stopped.run.id, [answered]))
    assert [chat.prompt for chat in server.chats[2:]] == [server.chats[0].prompt]
    assert (view.run.status, view.summary.graded) == (RunStatus.PAUSED, 1)


def test_retrying_one_question_does_not_take_a_pause_back(rig, server):
    held = Held()
    server.script = lambda wire: held(wire) if len(server.chats) == 2 else adds_up(wire)
    runner = rig.start(6, concurrency=1)
    until(lambda: len(server.chats) == 2 and runner.summary().graded == 1)
    runner.pause()
    (answered,) = filter(runner.ledger.counted, runner.ledger.trials())
    threading.Timer(0.2, held.release).start()
    view = rig.ended(rig.control.retry(runner.run.id, [answered]))
    assert (view.run.status, view.summary.graded, len(server.chats)) == (RunStatus.PAUSED, 2, 3)


def test_the_question_that_met_a_fault_goes_last_on_resume(rig, server):
    server.script = lambda wire: wire.json({"error": {"message": "no credit"}}, 402)
    paused = rig.ended(rig.start(4, concurrency=1))
    server.script = adds_up
    assert rig.resume(paused).summary.scoring_complete
    assert server.chats[-1].prompt == server.chats[0].prompt
