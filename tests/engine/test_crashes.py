"""The real command, killed and shared."""

import json
import random
import signal
import sys
import time
from collections import Counter

import pytest

from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.rig import Held, Rig, errs_on_thirds, model_on, number_in, sql, until

QUESTIONS, CONCURRENCY = 24, 4


def stored_replies(home):
    """By the number in the question."""
    if not (home / "zxdesk.db").exists() or not sql(home, "SELECT 1 FROM sqlite_master WHERE name = 'step'"):
        return {}
    rows = sql(home, "SELECT position + 1, body FROM step WHERE type = 'exchange'")
    assert len(dict(rows)) == len(rows)
    return dict(rows)


def moments():
    """What to wait for, and then for how long: the making of the database, any request, and the last."""
    chance = random.Random(20)
    marks = [0] * 5 + [1] * 2 + [chance.randint(2, QUESTIONS - 1) for _ in range(9)] + [QUESTIONS] * 4
    return [(mark, round(chance.uniform(0, 0.15 if mark == 0 else 0.02), 3)) for mark in marks]


@pytest.mark.parametrize(("requests", "delay_s"), moments())
def test_a_kill_loses_no_stored_reply_and_asks_none_again(home, server, tmp_path, requests, delay_s):
    server.script = errs_on_thirds
    command = ("run", *model_on(server), "--questions", write_sums(tmp_path / "q.jsonl", QUESTIONS), "--json")
    with spawn_zxdesk(*command) as process:
        try:
            until(lambda: (home / "zxdesk.db").exists() and len(server.chats) >= requests)
            time.sleep(delay_s)
        finally:
            process.kill()
    # A request that was on its way must not be taken for one of the next sitting's.
    until(lambda: not server._connections)
    before, asked_before = stored_replies(home), len(server.chats)
    assert asked_before - len(before) <= CONCURRENCY

    was_made = zxdesk("runs", "--json").json
    ran = zxdesk("resume", "last", "--json") if was_made else zxdesk(*command)
    asked_after = Counter(map(number_in, server.chats[asked_before:]))
    assert asked_after == Counter(set(range(1, QUESTIONS + 1)) - set(before))
    assert stored_replies(home).items() >= before.items()

    scores = [
        json.loads(body)["score"] for (body,) in sql(home, "SELECT body FROM verdict ORDER BY position")
    ]
    assert scores == [100 * bool(n % 3) for n in range(1, QUESTIONS + 1)]
    assert (ran.status, ran.json["score"]) == (0, 66.67)
    assert zxdesk("show", "last", "--json").json == ran.json
    [listed] = zxdesk("runs", "--json").json
    assert listed["score"] == 66.67 and listed == {name: ran.json[name] for name in listed}


def test_processes_share_a_new_data_folder(home, server, tmp_path):
    questions = write_sums(tmp_path / "q.jsonl", 60)
    processes = [spawn_zxdesk("run", *model_on(server), "--questions", questions, "--json") for _ in range(3)]
    outputs = [process.communicate()[0] for process in processes]
    assert [json.loads(out).get("score") for out in outputs] == [100] * 3
    assert sql(home, "SELECT count(*) FROM verdict") == [(180,)]
    assert sql(home, "SELECT count(*) FROM paper") == [(1,)]


def test_a_run_has_one_owner_whose_claim_dies_with_it(home, server, tmp_path):
    server.script = held = Held()
    with spawn_zxdesk("run", *model_on(server), "--questions", write_sums(tmp_path / "q.jsonl", 4)) as owner:
        try:
            until(lambda: len(server.chats) == 4)
            assert zxdesk("show", "last", "--json").json["status"] == "running"
            for command in ("resume", "retry"):
                refused = zxdesk(command, "last", "--json")
                assert (refused.status, refused.json["error"]["code"]) == (1, "store.owned")
            assert zxdesk("delete", "last", "--yes", "--json").json["error"]["code"] == "run.still_running"
        finally:
            owner.kill()
    held.release()
    assert zxdesk("show", "last", "--json").json["status"] == "interrupted"
    with Rig(home, server) as rig:
        assert rig.resume(rig.history.view("last")).summary.total.score == 100


@pytest.mark.skipif(sys.platform == "win32", reason="these signals can't be sent on Windows")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_prints_the_result_so_far_and_leaves_the_run_to_resume(server, tmp_path, name):
    server.script = lambda wire: wire.hang() if len(server.chats) > 3 else errs_on_thirds(wire)
    questions = write_sums(tmp_path / "q.jsonl", 9)
    process = spawn_zxdesk("run", *model_on(server), "--questions", questions, "--concurrency", 1, "--json")
    try:
        until(lambda: len(server.chats) == 4)
        until(lambda: zxdesk("show", "last", "--json").json["outcomes"]["graded"] == 3)
        process.send_signal(getattr(signal, name))
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    document = json.loads(out)
    assert (process.returncode, document["status"], document["outcomes"]["graded"]) == (1, "cancelled", 3)
    assert f"zxdesk resume {document['run']}" in err
    server.script = errs_on_thirds
    assert zxdesk("resume", "last", "--json").json["score"] == 66.67
    assert len(server.chats) == 10
