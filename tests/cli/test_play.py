"""bank play, from a pipe and from a terminal."""

import io
import json
import re
import subprocess
import sys

import pytest

from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.small_world import REPORT, write_world
from zxdesk.kinds.registry import open_instance
from zxdesk.workbench.questions import read_sources

ARGUMENTS = {"to": ["ada@pottery.example"], "subject": "Kiln", "body": "It is ready."}
SEND = '/send_mail to=ada@pottery.example subject=Kiln body="It is ready."'
ASK = "What is her address?\n."


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def play(tmp_path, monkeypatch):
    world = ("note", "--questions", write_world(tmp_path / "pack"))

    def run(*lines, question=world, options=("--json",), stream=io.StringIO):
        monkeypatch.setattr(sys, "stdin", stream("\n".join(lines)))
        return zxdesk("bank", "play", *question, *options)

    return run


def calls_in(ran):
    return [call["arguments"] for message in ran.json["messages"] for call in message.get("tool_calls", ())]


@pytest.mark.parametrize(
    "call",
    [
        SEND,
        f"/send_mail {json.dumps(ARGUMENTS)}",
        json.dumps({"name": "send_mail", "arguments": ARGUMENTS}),
        f"<tool_call>\n{json.dumps({'name': 'send_mail', 'arguments': ARGUMENTS})}\n</tool_call>\n.",
    ],
)
def test_a_piped_conversation_ends_with_the_verdict(play, call):
    ran = play(ASK, call, "Sent.", "", REPORT)
    assert (ran.status, ran.json["score"], ran.json["turns"]) == (0, 100, 3)
    assert list(map(json.loads, calls_in(ran))) == [ARGUMENTS]
    assert "Use ada@pottery.example." in ran.err
    assert [each["passed"] for each in ran.json["checks"] if "Ada is told" in each["name"]] == [True]


def test_a_claim_scores_nothing_and_the_evidence_comes_only_when_asked_for(play):
    plain, full = (play(REPORT, options=options) for options in ((), ("--evidence",)))
    assert (plain.status, play(REPORT).json["score"]) == (0, 0)
    assert re.search("✕ .*Ada is told", plain.out)
    assert "/send_mail(to: [string, …], subject: string" in plain.out
    assert "It is ready." in full.out
    assert "It is ready." not in plain.out


def test_input_that_ends_early_gives_the_conversation_and_no_verdict(play):
    ran = play(ASK)
    assert (ran.status, ran.json["finished"], ran.json["score"], ran.json["evidence"]) == (1, False, None, [])
    assert ran.json["messages"][-1] == {"role": "user", "content": "Use ada@pottery.example."}
    assert [tool["name"] for tool in ran.json["tools"]] == ["send_mail"]


def test_malformed_json_goes_to_the_question_and_costs_a_turn(play):
    ran = play('/send_mail {"to": ')
    assert ran.json["turns"] == 1
    assert "error" in ran.json["messages"][-1]["content"]


def test_a_turn_that_is_taken_back_leaves_no_trace(play):
    assert play(ASK, SEND, SEND, "/undo", REPORT).json["score"] == 100
    assert play(ASK, SEND, SEND, REPORT).json["score"] < 60


@pytest.mark.parametrize("line", ["/send_male", "/send_mail to", '/send_mail body="open', "/send_mail to=[1"])
def test_a_scripts_mistake_names_its_line(play, line):
    ran = play(ASK, line, REPORT)
    assert ran.status == 2
    assert ran.json["error"]["message"].startswith("Line 3 of the input")


def test_a_person_gets_a_form_and_can_mend_mistakes(play):
    form = ("/send_mail", "[1", "ada@pottery.example", "Kiln", "It is ready.", "")
    ran = play(ASK, "/send_male", *form, REPORT, ".", stream=Terminal)
    assert (ran.json["score"], list(map(json.loads, calls_in(ran)))) == (100, [ARGUMENTS])
    assert "There is no tool called “send_male”" in ran.err
    assert "subject (string): " in ran.err


def test_without_tools_every_line_is_part_of_the_answer(play, tmp_path):
    question = ("q1", "--questions", write_sums(tmp_path / "sums.jsonl", 1))
    ran = play("/tmp is no help.", "/quit", "The answer is 101.", question=question)
    assert (ran.json["score"], ran.json["messages"][-1]["content"].count("\n")) == (100, 2)


def test_a_later_part_of_a_chain_sees_the_earlier_ones(play):
    first, *_, last = (each for each in read_sources([]).instances if each.family == "seedling-tanks")
    kind, task = open_instance(last)
    ran = play(kind.examples(task).right[0][0], question=(last.id,))
    assert ran.json["score"] == 100
    assert open_instance(first)[1].prompt.strip() in "".join(each["content"] for each in ran.json["messages"])


@pytest.mark.parametrize("line", ["/read_mail M-51", "/read_mail id=M-51"])
def test_a_tool_with_one_parameter_needs_no_name_for_it(play, line):
    assert calls_in(play(line, question=("glazier-invoice-timeout",))) == ['{"id": "M-51"}']


def test_an_unknown_question_is_refused(play):
    assert play(question=("nothing",)).json["error"]["code"] == "library.no_such_question"


def test_a_real_pipe(tmp_path):
    pack = write_world(tmp_path / "world")
    with spawn_zxdesk(
        "bank", "play", "note", "--questions", pack, "--json", stdin=subprocess.PIPE
    ) as process:
        out, _ = process.communicate("\r\n".join(["What is her address?", SEND, REPORT]))
    assert json.loads(out)["score"] == 100
