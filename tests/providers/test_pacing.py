"""Many streams are read in batches, and lose nothing by it."""

from contextlib import ExitStack

import pytest

from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from tests.support.scripted_server import sum_asked_in
from zxdesk.providers import pacing


def rests(streams, ages, timed=()):
    now = [1000.003]
    pacer = pacing.Pacer(lambda: now[0])
    with ExitStack() as stack:
        rest_s = [stack.enter_context(pacer.stream(has_time_limit=n in timed)) for n in range(streams)][-1]
        rest_s()
        for age in ages:
            now[0] = 1000.003 + age
            yield rest_s()


def test_a_few_streams_never_rest():
    assert set(rests(pacing.MOST_READ_AT_ONCE, (0.1, 3, 500))) == {0}


@pytest.mark.parametrize("timed", [0, 19])
def test_nothing_is_put_off_while_any_reply_has_a_time_limit(timed, monkeypatch):
    monkeypatch.setattr(pacing.WINDOW, "give_way", lambda most_s: pytest.fail("it waited for the window"))
    assert set(rests(20, (0.1, 3, 500), [timed])) == {0}


def test_a_window_that_is_always_busy_gets_a_third_of_the_time_at_most(monkeypatch):
    now, waits = [0.0], []

    def busy(most_s):
        waits.append(most_s)
        now[0] += most_s
        return True

    monkeypatch.setattr(pacing.WINDOW, "give_way", busy)
    monkeypatch.setattr(pacing, "MOST_READ_AT_ONCE", 0)
    with pacing.Pacer(lambda: now[0]).stream(has_time_limit=False) as rest_s:
        for _ in range(10_000):
            now[0] += 0.001
            rest_s()
    assert 0.3 < sum(waits) / now[0] < 0.34


@pytest.mark.parametrize("age", [0.7, 1.31, 2.6, 60, 4000])
def test_a_rest_adds_little_to_a_replys_time(age):
    early, late = rests(pacing.MOST_READ_AT_ONCE + 1, (0.5, age))
    assert early == 0 < late <= min(0.02 * age, 0.05)


def test_replies_that_are_read_in_batches_arrive_whole(tmp_path, server, monkeypatch):
    monkeypatch.setattr(pacing, "MOST_READ_AT_ONCE", 0)
    monkeypatch.setattr(pacing, "_SHARE_OF_ITS_AGE", 1000)
    thoughts = [f"step {n} " for n in range(40)]

    def script(wire):
        for thought in thoughts:
            wire.delta(reasoning_content=thought)
            wire.hang(0.004)
        wire.reply(str(sum_asked_in(wire.request.prompt)))

    server.script = script
    asking = (
        "--url",
        server.url,
        "--model",
        "model-a",
        "--questions",
        write_sums(tmp_path / "sums.jsonl", 4),
    )
    assert zxdesk("run", *asking, "--json").json["score"] == 100
    results = zxdesk("show", "last", "--id", "q1", "--id", "q4", "--json").json["results"]
    replies = [each["evidence"][0]["turns"][0]["reply"] for each in results]
    assert {reply["reasoning"] for reply in replies} == {"".join(thoughts)}
