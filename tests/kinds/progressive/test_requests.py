"""What a server really receives during an exam that is run from the command line."""

import re

import pytest

from tests.kinds.progressive.parts import item, part, record
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.packs import question, write_family
from tests.support.rig import model_on, shorten_waits, until

PARTS = (1, 2, 3, 4)


def fields_of(number):
    items = [item(f"a{number}", f"{number}001"), item(f"b{number}", f"{number}002", points=3)]
    return {"prompt": f"Part {number}.", "items": items, "max_tokens": 100 * number, "reference": "Gold."}


def number_of(request):
    return int(re.match(r"Part (\d)", request.prompt)[1])


def records(number, take=0):
    """The first is right. The second is wrong, and tells one take of a part from another."""
    return f"{record(f'a{number}', 1000 * number + 1)}\n{record(f'b{number}', f'take {take}')}"


def chatty(take=0):
    def script(wire):
        number = number_of(wire.request)
        wire.reply(
            f"<think>{record(f'b{number}', 'inline thought')}</think>Some prose. {record(f'a{number}', 5)}\n"
            f"```json\n[{record(f'b{number}', f'take {take}', note='smuggled')},\n"
            f'{{ "answer":{1000 * number + 1},"item":"a{number}" }}]\n```\n'
            f'{record("notes", "smuggled")} {record(f"a{number + 1}", "early")} {{"item": "a{number}"',
            reasoning=record(f"b{number}", "separate thought"),
        )

    return script


def except_for(number, script):
    return lambda wire: (script if number_of(wire.request) == number else chatty())(wire)


def conversation(*kept):
    """All that the part after these may see."""
    messages = []
    for number, answers in enumerate((*kept, None), 1):
        prompt = part(*fields_of(number)["items"], prompt=f"Part {number}.").message
        messages += [{"role": "user", "content": prompt}, {"role": "assistant", "content": answers}]
    return messages[:-1]


def conversations(*kept):
    return [conversation(*kept[:count]) for count in range(len(kept) + 1)]


def sent(server):
    return [request.body["messages"] for request in server.chats]


@pytest.fixture
def command(server, tmp_path):
    shared = {"kind": "progressive", "chain": "exam", "grader": None}
    pack = write_family(tmp_path, "exam", [question(f"p{n}", **shared, **fields_of(n)) for n in PARTS])
    server.script = chatty()
    return ("run", *model_on(server), "--questions", pack, "--json")


def test_later_parts_get_earlier_prompts_and_committed_items_alone(command, server):
    ran = zxdesk(*command)
    assert sent(server) == conversations(records(1), records(2), records(3))
    assert not re.search("[1-4]002|Gold|points|thought|prose|smuggled", str([r.body for r in server.chats]))
    assert [request.body["max_tokens"] for request in server.chats] == [100, 200, 300, 400]
    assert (ran.status, ran.json["score"]) == (0, 25)


@pytest.mark.parametrize("reply", ["", "I can't tell.", "<think>Still thinking"])
def test_roles_alternate_after_a_part_that_committed_nothing(command, server, reply):
    server.script = except_for(2, lambda wire: wire.reply(reply))
    ran = zxdesk(*command)
    assert sent(server) == conversations(records(1), "[]", records(3))
    assert [ran.results[f"p{n}"]["score"] for n in PARTS] == [25, 0, 25, 25]


def test_retrying_a_middle_part_redoes_the_later_ones(command, server):
    zxdesk(*command)
    server.script = chatty(take=1)
    ran = zxdesk("retry", "last", "--id", "p2", "--json")
    assert sent(server)[4:] == conversations(records(1), records(2, take=1), records(3, take=1))[1:]
    assert ran.json["scoring_complete"]


@pytest.mark.parametrize("ending", ["time_limit", "token_limit"])
def test_committed_items_outlive_a_budget(command, server, ending):
    def runs_out(wire):
        wire.delta(content=f"{record('a2', 2001)}\n{record('b2', 2002)[:-1]}")
        wire.hang() if ending == "time_limit" else wire.finish("length", completion_tokens=200)

    server.script = except_for(2, runs_out)
    result = zxdesk(*command, "--time-limit", 2).results["p2"]
    assert sent(server) == conversations(records(1), record("a2", 2001), records(3))
    assert (result["outcome"], result["stop_reason"], result["score"]) == ("graded", ending, 25)


def test_an_environment_error_holds_the_later_parts_and_leaves_no_trace(command, server, monkeypatch):
    def breaks(wire):
        wire.delta(content=records(2, take=9))
        wire.cut()

    shorten_waits(monkeypatch)
    server.script = except_for(2, breaks)
    ran = zxdesk(*command)
    outcomes = [ran.results[f"p{n}"]["outcome"] for n in PARTS]
    assert outcomes == ["graded", "environment_error", "pending", "pending"]
    assert all(messages == conversation(records(1)) for messages in sent(server)[1:])

    server.script, asked = chatty(take=1), len(server.chats)
    assert zxdesk("retry", "last", "--json").json["score"] == 25
    assert sent(server)[asked:] == conversations(records(1), records(2, take=1), records(3, take=1))[1:]


def test_a_killed_run_resumes_from_the_finished_parts(command, server):
    def stalls(wire):
        wire.delta(content=records(3, take=9))
        wire.hang()

    server.script = except_for(3, stalls)
    with spawn_zxdesk(*command) as process:
        try:
            until(lambda: len(server.chats) == 3)
        finally:
            process.kill()
    server.script = chatty(take=1)
    assert zxdesk("resume", "last", "--json").json["score"] == 25
    expected = conversations(records(1), records(2), records(3, take=1))
    assert sent(server) == expected[:3] + expected[2:]
