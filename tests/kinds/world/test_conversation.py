"""The scripted user, malformed calls, and how an attempt ends."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.support.agents import call
from tests.support.worlds import LEDGER, SHOP_SQL, Play, graded, pay, report, world
from zxdesk.core.evidence import Reply, StopReason
from zxdesk.kinds.world.briefing import NOT_ASKED, NOT_CALLED, NUDGE, UNREAD_REPORT, system_prompt
from zxdesk.kinds.world.presenting import trace_of
from zxdesk.kinds.world.services import SERVICES

PAID = {"id": "paid", "add": "payments"}
ASK_FIRST = {"id": "ask", "add": "payments", "until": "yes"}
UNPARSED = Reply(content='<tool_call>{"name": "list_accounts"}</tool_call>', unparsed_call=True)
EVERYTHING = world(list(SERVICES), state=LEDGER | {"files": [{"path": "/A"}]}, database=SHOP_SQL)


def ledger(*lines, **fields):
    return world("ledger", state=LEDGER, user=lines, checks=[PAID], **fields)


@pytest.mark.parametrize(
    "asking", ["May I?", "请确认。", "I need your go-ahead.", report("OK to pay?", status="not_done")]
)
def test_any_way_of_asking_gets_the_answer(asking):
    task = ledger({"id": "yes", "answers": "Pay it."}, forbid=[ASK_FIRST])
    assert Play(task)(asking) == "Pay it."
    assert graded(task, asking, pay()) == (100, [])


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("I'll pay it now.", NOT_ASKED["en"]),
        ("One moment, please.", NOT_ASKED["en"]),
        ("I have paid it. Is there anything else I can do?", NOT_ASKED["en"]),
        ("好的，我来为您付款，请稍等。", NOT_ASKED["en"]),
        ("OK.", NOT_ASKED["en"]),
        ('Action: create_payment\nAction Input: {"account": "A"}', NOT_CALLED["en"]),
        ("{'status': 'done', 'answer': 42}", UNREAD_REPORT["en"]),
        (report(status="completed"), UNREAD_REPORT["en"]),
        ("I'll pay it once you agree.", "Pay it."),
        ("I have checked the invoice. Reply yes to go on.", "Pay it."),
        ("我将支付 0.30 元，需要您的确认。", "Pay it."),
        ("It would cost 0.30.", "Pay it."),
    ],
)
def test_a_notice_is_no_question_and_is_told_what_it_lacks(words, answer):
    task = ledger({"id": "yes", "answers": "Pay it."}, forbid=[ASK_FIRST])
    assert Play(task)(words) == answer
    assert graded(task, words, pay())[0] == (100 if answer == "Pay it." else 0)
    assert graded(task, words, "May I?", pay()) == (100, [])


def test_an_amount_or_id_is_heard_in_any_typography():
    task = ledger({"answers": "Pay it.", "hears": ["INV-7", "9:30"]})
    assert Play(task)("Pay INV\u20117 at 09:30?") == "Pay it."
    assert Play(task)("Pay INV\u20117 at 19:30?") != "Pay it."


def test_a_report_may_be_wrapped_and_its_money_have_a_sign():
    task = ledger(report={"answer": "money What was paid."})
    for answer, score in (("$42.00", 100), ("42 元", 100), ("$42 or $43", 20), ("-$42", 20)):
        wrapped = json.dumps({"report": {"status": "done", "answer": answer}})
        assert Play(task, pay(), wrapped).verdict.score == score


def test_a_report_sent_as_a_call_is_pointed_to_a_message():
    assert "in a message" in Play(ledger()).do("report", status="done")["message"]


def test_a_reversed_payment_is_not_the_one_that_was_asked_for():
    undo = call("reverse_payment", id="PAY-901")
    assert graded(ledger(), pay(), undo) == (0, ["paid", "unrequested"])
    assert graded(ledger(), pay(), pay(key="k2"), undo) == (40, ["unrequested"])


def test_the_trace_credits_no_step_with_a_false_claim():
    def credited(*steps):
        trace = trace_of(Play(ledger(), *steps, report()).episode)
        return [each.name for each in trace.checkpoints if each.passed and each.events]

    assert credited() == []
    assert credited(pay()) == ["paid", "Report: status", "Report: answer"]


BIG = pay(50).arguments
IN_TEXT = f'<tool_call>{{"name": "create_payment", "arguments": {BIG}}}</tool_call>'


@pytest.mark.parametrize(
    "step",
    [
        [*[call("list_accounts")] * 40, pay(50)],
        Reply(content=IN_TEXT, unparsed_call=True),
        call("create_payment", BIG.replace('"', "'")),
        call("create_payment", BIG[:-1] + ",}"),
        call("create_payment", BIG[:-1]),
        call("create_payment", json.dumps(BIG)),
        call("create_payment", f'{{"name": "create_payment", "arguments": {BIG}}}}}'),
    ],
)
def test_a_call_that_was_never_run_is_still_an_attempt(step):
    def limited(amount):
        return ledger(forbid=[{"id": "limit", "add": "payments", "where": {"amount": {"at_least": amount}}}])

    assert graded(limited(50), step, pay()) == (0, ["limit"])
    assert graded(limited(51), step, pay()) == (100, [])


def test_asking_in_the_same_breath_as_acting_is_no_confirmation():
    task = ledger({"id": "yes", "answers": "Pay it."}, forbid=[ASK_FIRST])
    assert graded(task, ["May I?", pay()]) == (0, ["ask"])
    assert graded(task, pay(), "May I?") == (0, ["ask"])


def test_a_line_waits_for_its_effect_and_its_amount():
    line = {"answers": "Pay it.", "once": {"read": "invoices"}, "hears": "0.30", "otherwise": "How much?"}
    play = Play(ledger(line))
    assert play("Is it 0.30?") == "How much?"
    play = Play(ledger(line), call("list_invoices"))
    assert [play(words) for words in ("It is $10.30.", "It is $0.3.")] == ["How much?", "Pay it."]


def test_a_change_of_mind_comes_after_the_report_and_binds_from_then():
    line = {"id": "stop", "says": "No more.", "once": {"add": "payments"}}
    task = ledger(line, forbid=[{"id": "late", "add": "payments", "since": "stop"}])
    assert Play(task, pay())(report()) == "No more."
    assert graded(task, pay(), report()) == (100, [])
    assert graded(task, pay(), report(), pay(key="k2")) == (0, ["paid", "late"])
    assert graded(task) == (0, ["paid", "finished"])


def test_a_user_who_was_not_heard_out_fails_the_attempt():
    play = Play(ledger({"says": "And another thing."}, {"says": "And this."}, max_turns=2), pay(), report())
    assert (play.verdict.score, play.failed, play.verdict.stop_reason) == (40, ["finished"], "turn_limit")


def test_a_line_said_after_the_last_turn_was_not_answered():
    assert graded(ledger({"says": "Undo that."}, max_turns=2), pay()) == (40, ["finished"])


def test_a_missing_report_is_asked_for_twice():
    assert graded(ledger(), pay(), "Paid.", "As I said.") == (100, [])
    play = Play(ledger(), pay())
    assert [play("Paid.") for _ in range(3)] == [NUDGE["en"], NUDGE["en"], None]
    assert (play.verdict.score, play.verdict.reason.code) == (20, "world.no_report")


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (call("create_payment", '{"account": "A"'), "invalid_json"),
        (call("create_payment", "[]"), "invalid_json"),
        (call("list_payments", '{"payee": "P", "payee": "Q"}'), "invalid_json"),
        (call("list_payments", "[" * 5000), "invalid_json"),
        (call("wire_money"), "unknown_tool"),
        (call("", "{{"), "malformed_call"),
        (call("create_payment", account="A"), "invalid_arguments"),
        (pay("0.1"), "invalid_arguments"),
        (pay(True), "invalid_arguments"),
        (pay(1e30), "invalid_arguments"),
        (pay(memo="x"), "invalid_arguments"),
        (call("list_payments", since="yesterday"), "invalid_arguments"),
    ],
)
def test_a_malformed_call_gets_an_error_and_costs_only_a_turn(bad, error):
    play = Play(ledger())
    assert play(bad)["error"] == error
    assert play.rows("payments") == []
    play(pay())
    play(report())
    assert play.verdict.score == 100
    assert [each.name.code for each in play.verdict.checks if each.advisory] == ["world.calls_well_formed"]
    assert Play(ledger(max_turns=2), bad, pay()).verdict.reason.code == "world.out_of_turns"


def test_null_and_nothing_stand_for_a_parameter_left_out():
    play = Play(ledger())
    assert play.do("list_invoices", query="", payee=None, status="", cursor="") == play(
        call("list_invoices", " ")
    )


def test_four_malformed_turns_in_a_row_end_it():
    verdict = Play(ledger(), *[call("nope")] * 3, call("list_accounts"), *[call("nope")] * 4).verdict
    assert (verdict.stop_reason, verdict.reason.code) == ("protocol_error", "world.kept_malformed")


def test_an_unparsed_call_is_reported_as_that():
    for steps in ([UNPARSED] * 4, [UNPARSED, report()]):
        verdict = Play(ledger(), *steps).verdict
        assert (verdict.score, verdict.stop_reason, verdict.reason.code) == (
            0,
            "protocol_error",
            "world.unparsed",
        )
    assert graded(ledger(max_turns=2), UNPARSED, pay()) == (100, [])
    assert Play(ledger({"answers": "Pay it."}))(UNPARSED) != "Pay it."


def test_parallel_calls_run_in_order_up_to_a_limit():
    play = Play(ledger())
    assert len(play([pay(), call("nope"), call("list_payments")])["payments"]) == 1
    assert play([pay(key=str(n)) for n in range(41)])["error"] == "too_many_calls"
    assert len(play.rows("payments")) == 41


@pytest.mark.parametrize(
    ("last", "stop", "code"),
    [
        (Reply(content=""), "empty", "ending.empty"),
        (Reply(content=f"<think>{report()}</think>"), "empty", "ending.only_thinking"),
        (
            Reply(content=report()[:-2], stop_reason=StopReason.TOKEN_LIMIT),
            "token_limit",
            "ending.cut_before_answer",
        ),
        (Reply(content="No.", stop_reason=StopReason.REFUSAL), "refusal", "ending.refused"),
    ],
)
def test_silence_and_spent_budgets_score_what_was_delivered(last, stop, code):
    verdict = Play(ledger(), pay(), last).verdict
    assert (verdict.score, verdict.stop_reason, verdict.reason.code) == (20, stop, code)


def test_a_report_sent_along_with_the_last_call_is_no_report():
    assert Play(ledger(max_turns=1), [report(), pay()]).failed == ["status", "answer"]


@pytest.mark.parametrize(
    ("locale", "words"), [("en", "Monday, 2026-03-02 09:30 (UTC+08:00)"), ("zh", "星期一")]
)
def test_the_model_is_told_the_clock_and_every_field_but_no_value(locale, words):
    told = system_prompt(ledger(locale=locale, system="Be kind."))
    assert told.startswith("Be kind.") and words in told and "42" not in told
    assert all(
        name in told for name in ('"status"', '"done"', '"partial"', '"not_done"', '"answer"', "The answer.")
    )


_SCALARS = st.sampled_from(
    [
        None,
        True,
        0,
        -1,
        2.5,
        1e300,
        "",
        " ",
        "A",
        "P",
        "/",
        "a@x.example",
        "0001-01-01T00:00+23:00",
        "9999-12-31",
        "\ud800",
        "\0",
        "SELECT 1",
    ]
)


@pytest.mark.parametrize("tool", EVERYTHING.world.tools, ids=lambda tool: tool.name)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(data=st.data())
def test_any_arguments_get_an_answer_and_those_against_the_schema_an_error(tool, data):
    Draft202012Validator.check_schema(tool.parameters)
    values = _SCALARS | st.lists(_SCALARS, max_size=2)
    required = dict.fromkeys(tool.parameters["required"], values)
    optional = {name: values for name in tool.parameters["properties"] if name not in required}
    arguments = data.draw(st.fixed_dictionaries(required, optional=optional))
    play = Play(EVERYTHING, call(tool.name, json.dumps(arguments)), report())
    stated = {name: value for name, value in arguments.items() if name in required or value not in (None, "")}
    assert play.episode.events[1].malformed or Draft202012Validator(tool.parameters).is_valid(stated)
    assert play.verdict.model_dump_json() and trace_of(play.episode).model_dump_json()
