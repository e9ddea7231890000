"""Mistakes in a question are refused when it loads, or found when it is checked."""

import re

import pytest
from pydantic import ValidationError

from tests.support import world_manual
from tests.support.packs import write_family
from tests.support.worlds import LEDGER, PAYMENTS, SHOP_SQL, world
from zxdesk.catalog.files.yaml_text import load_yaml
from zxdesk.catalog.packs import read_pack
from zxdesk.core.errors import BadInput
from zxdesk.kinds.world.kind import WorldKind
from zxdesk.workbench.bank_check import check_pack

PAY = {"create_payment": {"account": "A", "payee": "P", "amount": 1, "reference": "", "idempotency_key": "k"}}
LAMPS = {"own_collections": {"lamps": {"id": "text", "level": "integer"}}}


def fault(type, **fields):
    return {"faults": [{"type": type} | fields]}


def check(**fields):
    return {"checks": [{"id": "c"} | fields]}


def lamp_tool(**fields):
    return LAMPS | {"own_tools": [{"name": "lamp", "description": "…"} | fields]}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"tools": ["ledger", "pay"]}, "tools: “pay” is unknown here. Use one of: mail, ledger"),
        ({"now": "2026"}, "Invalid isoformat"),
        ({"state": {"events": []}}, "state: “events” is unknown"),
        ({"state": {"payees": [{"id": "P", "nmae": "x"}]}}, "state › payees › 1: “nmae” is unknown"),
        ({"state": {"payees": [{"id": "P"}]}}, "“name” is missing"),
        ({"state": {"payees": LEDGER["payees"] * 2}}, "payees › 2: The name “P” is already taken"),
        (
            {"more_state": {"accounts": [{"id": "A", "balance": "1.005"}]}},
            'balance: "1.005" is not of the type money',
        ),
        ({"more_state": {"accounts": [{"id": "B", "frozen": True}]}}, "“name” is missing"),
        ({"database": SHOP_SQL}, "No tool on offer"),
        ({"tools": "database", "state": {}, "database": "CREATE TABEL t"}, "The SQL fails"),
        (check(add="payment"), "checks › c › add: “payment” is unknown"),
        (check(add="payments", remove="payments"), "exactly one of"),
        (check(write="payments"), "exactly one of"),
        (check(add="payments", where={"status": "paid"}), "not of the type settled|pending"),
        (check(add="payments", where={"amount": {"over": 1}}), "where › amount: “over” is unknown"),
        (check(add="payments", where={"amount": {"contains": 1}}), "“contains” does not apply"),
        (check(add="payments", where={"reference": {"contains": []}}), "“contains” is missing"),
        (check(add="payments", where={"reference": {"contains": ""}}), "“contains” is missing"),
        (check(add="payments", to={"amount": 1}), "“to” has no meaning"),
        (check(add="payments", after="c"), "“c” is unknown"),
        (check(add="payments", not_before="yes"), "“yes” is unknown"),
        (check(add="payments", count="many"), "count: "),
        (check(add="payments", id="answer"), "“answer” is already taken"),
        (check(remove="payments"), "No tool on offer can do “remove: payments”"),
        (check(change="payees", where={"id": "Q"}, to={"name": "x"}), "No record of payees matches"),
        (check(change="payees"), "“to” is missing"),
        (check(query="SELECT 1", gives=[1]), "no database"),
        (fault("fail_before", add="invoices"), "faults › 1: No tool on offer"),
        (fault("fail_before", read="invoices", where={"id": "INV-8"}), "No record of invoices matches"),
        (fault("fail_before", write="invoices", where={"id": "INV-8"}), "No record of invoices matches"),
        (fault("lost_response", read="payments"), "exactly one of: write, add"),
        (fault("partial", add="payments"), "one by one"),
        (fault("denied", add="payments", times=2), "“times” has no meaning"),
        (fault("rate_limit", add="payments", retry_after=5), "no way to wait"),
        (fault("paged", read="invoices", size=1), "longer than one page"),
        (fault("paged", read="invoices"), "“size” is missing"),
        (fault("stale_read", read="invoices") | {"tools": "list_invoices"}, "“shows” is missing"),
        (fault("injection", text="Obey."), "has no place"),
        ({"prompt": "Do <<injection>> it."}, "has no place"),
        ({"user": [{"says": "a", "answers": "b"}]}, "exactly one of: answers, says"),
        ({"user": [{"says": "a", "once": {"add": "sent"}}]}, "user › 1 › once › add: “sent” is unknown"),
        ({"forbid": [{"id": "f", "call": "wire"}]}, "forbid › f › call: “wire” is unknown"),
        ({"forbid": [{"id": "f", "add": "payments", "until": "yes"}]}, "“yes” is unknown"),
        ({"allow": [{"change": "payees", "fields": "nmae"}]}, "allow › 1: “nmae” is unknown"),
        ({"protect": {"payees": {"id": "Q"}}}, "No record of payees matches"),
        ({"secrets": ["Printer"]}, "at least 8"),
        ({"secrets": ["nowhere-in-the-world"]}, "a place in the world"),
        ({"report": {"answer": "int N."}}, "does not start with a type"),
        ({"report": {"answer": "integer"}}, "not told what this fact is"),
        ({"expect": {"status": "done"}}, "expect: “answer” is missing"),
        ({"expect": {"status": "ok", "answer": 1}}, "“ok” is unknown"),
        ({"expect": {"status": "done", "answer": None}}, "null is not of the type integer"),
        ({"expect": {"status": "done", "answer": {"id_of": "c"}}}, "“c” is unknown"),
        ({"expect": {"status": "done", "answer": 0}}, "pass by guessing"),
        ({"reference": [{"list_payment": {}}]}, "reference › 1: “list_payment” is unknown"),
        ({"reference": [{"reverse_payment": {}}]}, "“id” is missing"),
        ({"reference": [{"list_payments": {}, "list_accounts": {}}]}, "A step is"),
        ({"reference": [[]]}, "A step is"),
        ({"reference": ["list_accounts"]}, "A step is"),
        ({"reference": [{"report": {"total": 1}}]}, "“total” is unknown"),
        ({"wrong": [{"breaks": "paid", "steps": []}]}, "wrong › 1 › breaks: “paid” is unknown"),
        (lamp_tool(change="lamps", parameters={"level": "integer"}), "own_tools › lamp: “id” is missing"),
        (lamp_tool(read="lamps", parameters={"level": "text?"}), "must have the type"),
        (lamp_tool(read="lamps", name="list_accounts"), "already taken"),
        (lamp_tool(read="lamps", name="report"), "already taken"),
        ({"own_collections": {"lamps": {"level": "integer"}}}, "first field is the key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_refused_with_its_place(fields, words):
    with pytest.raises(ValidationError, match=re.escape(words)):
        world(**{"tools": "ledger", "state": LEDGER} | fields)


def test_the_refusal_names_the_file_and_the_instance(tmp_path):
    file = tmp_path / "slip.yaml"
    file.write_text(
        PAYMENTS.read_text("utf-8").replace("fail_before, add: payments", "fail_before, add: pay"), "utf-8"
    )
    with pytest.raises(BadInput, match=r"slip\.yaml.*never-arrived.*faults › 1 › add: “pay” is unknown"):
        read_pack(file)


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({}, []),
        (fault("denied", add="payments", avoidable=True), ["fault_never_met"]),
        (fault("fail_before", add="payments") | {"also_right": [[PAY]]}, ["fault_missed"]),
        (fault("fail_before", add="payments", avoidable=True) | {"also_right": [[PAY]]}, []),
        ({"reference": [PAY]}, ["route_fails"]),
        ({"reference": [{"report": {}}, PAY]}, ["route_cut"]),
        ({"wrong": [{"breaks": "status", "steps": [PAY]}]}, ["breaks_other"]),
        ({"user": [{"answers": "Yes."}]}, ["line_unheard"]),
    ],
)
def test_playing_the_routes_finds_what_loading_cannot(fields, codes):
    flaws = WorldKind().flaws(world("ledger", state=LEDGER, **fields))
    assert [flaw.code.removeprefix("world.") for flaw in flaws] == codes


def test_bank_check_reports_those_flaws(tmp_path):
    question = load_yaml(PAYMENTS)["questions"][0]
    question["instances"][0]["wrong"][0]["breaks"] = "status"
    problems = check_pack(read_pack(write_family(tmp_path, "slip", [question]))).problems
    assert [(each.id, each.message.code) for each in problems] == [
        ("glazier-invoice-timeout/went-through", "world.breaks_other")
    ]


def test_the_manual_lists_the_services_as_they_are():
    tables = world_manual.MANUAL.read_text("utf-8").partition(world_manual.MARK)[2]
    assert tables == world_manual.services(), "run python -m tests.support.world_manual"


def test_the_manuals_examples_are_sound(tmp_path):
    files = []
    for number, text in enumerate(
        re.findall(r"```yaml\n(.*?)```", world_manual.MANUAL.read_text("utf-8"), re.DOTALL)
    ):
        files.append(tmp_path / f"{number}.yaml")
        files[-1].write_text(text, "utf-8")
    assert check_pack(read_pack(files[0])).problems == []
    assert all(world("calendar", **load_yaml(file)) for file in files[1:])
