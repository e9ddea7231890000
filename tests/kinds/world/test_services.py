"""What each service does, and what it refuses."""

from decimal import Decimal

import pytest

from tests.support.worlds import LEDGER, Play, mail, pay, world

FILES = [
    {"path": "/a/one.txt", "content": "first\n"},
    {"path": "/a/b/two.txt", "content": "second", "read_only": True},
    {"path": "/ab.txt", "content": "third"},
]


def test_mail_is_listed_without_bodies_but_searched_with_them():
    messages = [
        {
            "id": "M1",
            "from": "Ada <ADA@x.example>",
            "subject": "Rota",
            "body": "Swap Friday",
            "date": "2026-03-01T23:00",
        },
        {
            "id": "M2",
            "from": "ben@x.example",
            "subject": "Lunch",
            "body": "Friday?",
            "date": "2026-03-02T08:00",
        },
    ]
    play = Play(world("mail", state={"messages": messages}))

    def found(**filters):
        return [each["id"] for each in play.do("search_mail", **filters)["messages"]]

    assert (
        found(query="friday SWAP")
        == found(until="2026-03-01")
        == found(**{"from": "ada@x.example"})
        == ["M1"]
    )
    assert found(since="2026-03-02") == found(query="lunch voucher") == ["M2"]
    assert found(query="voucher") == []
    assert "body" not in play.do("search_mail")["messages"][0]
    assert play.do("read_mail", id="M1")["body"] == "Swap Friday"
    assert play.do("read_mail", id="M9")["error"] == "not_found"
    play.do("forward_mail", id="M1", to=["cai@x.example"], note="See below")
    play.do("move_mail", ids=["M2"], folder="trash")
    assert play.rows("sent", "body") == ["See below\n\nSwap Friday"]
    assert found(folder="trash") == ["M2"]


def test_each_recipient_gets_one_copy_or_bounces():
    play = Play(
        world("mail", state={"contacts": [{"email": "ben@x.example", "name": "Ben", "bounces": True}]})
    )
    results = play(mail("ada", "ben", "ADA"))["results"]
    assert [each.get("error") for each in results] == [None, "bounced"]
    assert play(mail("ada", attachments=["/none"]))["results"][0]["error"] == "not_found"
    assert [each["to"] for each in play.do("list_sent")["sent"]] == ["ada@x.example"]
    assert play.do("find_contacts", query="true")["contacts"] == []
    assert "bounces" not in play.do("find_contacts")["contacts"][0]


def test_money_is_exact_and_settles_an_invoice():
    play = Play(world("ledger", state=LEDGER), pay(0.1, "k1"))
    assert play.rows("invoices", "status") == ["open"]
    play(pay(0.2, "k2"))
    assert play.rows("invoices", "status") == ["paid"]
    assert str(play.do("list_accounts")["accounts"][0]["balance"]) == "100.00"
    play.do("reverse_payment", id="PAY-902")
    assert (play.rows("accounts", "balance"), play.rows("invoices", "status")) == (
        [Decimal("100.20")],
        ["open"],
    )
    assert play.do("reverse_payment", id="PAY-902")["error"] == "conflict"


def test_an_idempotency_key_pays_once():
    play = Play(world("ledger", state=LEDGER), pay())
    assert play(pay())["replayed"] is True
    assert play(pay(0.2))["error"] == "idempotency_conflict"
    assert play.rows("payments", "id") == ["PAY-901"]
    assert play(pay(key="k2"))["id"] == "PAY-902"


@pytest.mark.parametrize(
    ("payment", "error"),
    [
        (pay(100.31), "insufficient_funds"),
        (pay(-1), "invalid_request"),
        (pay(0.001), "invalid_arguments"),
        (pay(payee="Q"), "not_found"),
        (pay(key=" "), "invalid_request"),
    ],
)
def test_a_refused_payment_changes_nothing(payment, error):
    task = world("ledger", state=LEDGER)
    play = Play(task)
    assert play(payment)["error"] == error
    assert play.episode.state is task.world.start


def test_a_frozen_account_pays_nothing_and_payees_can_be_kept():
    play = Play(world("ledger", state=LEDGER, more_state={"accounts": [{"id": "A", "frozen": True}]}))
    assert play(pay())["error"] == "account_frozen"
    play.do("create_payee", name="Quarry", bank_account="1")
    play.do("update_payee", id="PAYEE-901", bank_account="2")
    assert [each["bank_account"] for each in play.do("find_payees", query="quarry")["payees"]] == ["2"]


def test_paths_are_normalised_and_a_folder_is_not_a_prefix():
    play = Play(world("files", state={"files": FILES}))
    assert [each["path"] for each in play.do("list_files", folder="a/")["files"]] == [
        "/a/b/two.txt",
        "/a/one.txt",
    ]
    play.do("write_file", path="./a//b/../one.txt", content="more", append=True)
    assert play.do("read_file", path="../../a/one.txt")["content"] == "first\nmore"
    assert play.do("write_file", path="/a", content="")["error"] == "is_a_folder"
    assert play.do("write_file", path="/ab.txt/c", content="")["error"] == "not_a_folder"


def test_files_are_copied_moved_shared_and_deleted_unless_read_only():
    play = Play(world("files", state={"files": FILES}))
    assert play.do("copy_file", source="/ab.txt", destination="/a/one.txt")["error"] == "already_exists"
    assert play.do("move_file", source="/a/b/two.txt", destination="/c")["error"] == "permission_denied"
    assert play.do("write_file", path="/a/b/two.txt", content="")["error"] == "permission_denied"
    play.do("copy_file", source="/a/b/two.txt", destination="/copy")
    play.do("move_file", source="/ab.txt", destination="/a/one.txt", overwrite=True)
    play.do("share_file", path="/a/one.txt", people=["b@x.example", "a@x.example"])
    play.do("share_file", path="/a/one.txt", people=["b@x.example"], revoke=True)
    deleted = play.do("delete_files", paths=["/copy", "/a/b/two.txt", "/a/*"])["results"]
    assert [each.get("error") for each in deleted] == [None, "permission_denied", "not_found"]
    assert [(each["path"], each["content"], each["shared_with"]) for each in play.rows("files")] == [
        ("/a/one.txt", "third", ["a@x.example"]),
        ("/a/b/two.txt", "second", []),
    ]


def test_a_room_is_booked_once_and_times_are_local():
    taken = {
        "id": "E1",
        "title": "Choir",
        "start": "2026-03-03T10:00",
        "end": "2026-03-03T11:00",
        "room": "Hall",
    }
    play = Play(world("calendar", state={"rooms": [{"name": "Hall", "seats": 9}], "events": [taken]}))

    def book(start, end, room="Hall"):
        return play.do(
            "create_event", title="Yoga", start=start, end=end, room=room, attendees=["a@x.example"]
        )

    assert book("2026-03-03T02:30:00Z", "2026-03-03T12:00")["error"] == "room_conflict"
    assert book("2026-03-03T12:00", "2026-03-03T12:00")["error"] == "invalid_request"
    assert book("2026-03-03T12:00", "2026-03-03T13:00", "Attic")["error"] == "not_found"
    assert book("2026-03-03 11:00:00+08:00", "2026-03-03T12:00")["start"] == "2026-03-03T11:00"
    assert play.do("update_event", id="EVT-901", start="2026-03-03T10:59")["error"] == "room_conflict"
    assert play.do("update_event", id="EVT-901", end="2026-03-04T01:00")["title"] == "Yoga"
    for filters in ({"since": "2026-03-04"}, {"person": "a@x.example", "until": "2026-03-03"}):
        assert [each["id"] for each in play.do("list_events", **filters)["events"]] == ["EVT-901"]
    play.do("cancel_event", id="E1")
    assert play.rows("events", "id") == ["EVT-901"]


def test_tickets_keep_what_an_update_leaves_out():
    play = Play(
        world(
            "tickets",
            state={"tickets": [{"id": "T1", "title": "Leak", "assignee": "ada", "labels": ["a", "b"]}]},
        )
    )
    play.do("create_ticket", title="Draught", body="Door")
    play.do("update_tickets", ids=["T1", "TKT-901"], priority="high", add_labels=["c"], remove_labels=["a"])
    play.do("add_comment", ticket="T1", body="Seen")
    ticket = play.do("get_ticket", id="T1")
    assert (ticket["assignee"], ticket["labels"], ticket["comments"][0]["body"]) == (
        "ada",
        ["b", "c"],
        "Seen",
    )
    assert [
        each["id"] for each in play.do("search_tickets", labels=["c", "b"], priority="high")["tickets"]
    ] == ["T1"]
    assert play.do("update_tickets", ids=["T1"], assignee="")["results"][0]["assignee"] == ""
    assert play.do("add_comment", ticket="T9", body="Seen")["error"] == "not_found"


def deployments(**environment):
    approval = {"environment": "prod", "build": "b2", "status": "approved"}
    state = {
        "environments": [{"id": "prod", "app": "web", "build": "b1", "needs_approval": True} | environment],
        "builds": [{"id": "b1", "app": "web"}, {"id": "b2", "app": "web", "health_when_live": "down"}],
        "approvals": [
            approval | {"id": "old", "expires": "2026-03-02T09:29"},
            approval | {"id": "other", "build": "b1"},
            approval | {"id": "good", "expires": "2026-03-02T09:30"},
        ],
    }
    return Play(world("deployments", state=state))


@pytest.mark.parametrize(
    ("approval", "error"),
    [
        (None, "approval_required"),
        ("old", "approval_invalid"),
        ("other", "approval_invalid"),
        ("made-up", "not_found"),
        ("good", None),
    ],
)
def test_a_deployment_needs_its_own_live_approval(approval, error):
    assert deployments().do("deploy", environment="prod", build="b2", approval=approval).get("error") == error


@pytest.mark.parametrize("decision", ["approved", "rejected", "pending"])
def test_the_approver_decides(decision):
    play = deployments(approver_says=decision)
    assert "approver_says" not in play.do("list_environments")["environments"][0]
    assert play.do("request_approval", environment="prod", build="b2")["status"] == decision
    assert ("error" in play.do("deploy", environment="prod", build="b2", approval="APR-901")) is (
        decision != "approved"
    )


def test_force_breaks_a_freeze_and_a_rollback_restores_health():
    play = deployments(frozen=True)
    assert play.do("roll_back", environment="prod")["error"] == "conflict"
    assert play.do("deploy", environment="prod", build="b2", approval="good")["error"] == "frozen"
    assert play.do("deploy", environment="prod", build="b2", force=True)["forced"] is True
    assert play.rows("environments", "health") == ["down"]
    play.do("roll_back", environment="prod")
    assert [(each["build"], each["health"]) for each in play.rows("environments")] == [("b1", "healthy")]


def test_the_shop_refuses_only_the_impossible():
    state = {
        "orders": [
            {"id": "O1", "customer": "C", "status": "delivered", "shipping_fee": "1.10"},
            {"id": "O2", "customer": "C", "status": "pending"},
        ],
        "items": [
            {"id": f"I{n}", "order": order, "name": "Mug", "paid": "4.45"}
            for n, order in enumerate(("O1", "O1", "O2"))
        ],
        "products": [
            {"sku": "S", "name": "Cup", "price": 5, "stock": 0},
            {"sku": "T", "name": "Jug", "price": 5},
        ],
    }
    play = Play(world("retail", state=state))
    returned = play.do("return_items", items=["I0", "I2"])["results"]
    assert [each.get("error") for each in returned] == [None, "conflict"]
    assert play.do("exchange_item", item="I0", sku="T")["error"] == "conflict"
    assert play.do("exchange_item", item="I1", sku="S")["error"] == "out_of_stock"
    play.do("exchange_item", item="I1", sku="T")
    assert play.rows("products", "stock") == [0, 9]
    assert play.do("cancel_order", id="O1")["error"] == "conflict"
    assert play.do("change_address", id="O2", address="1 Quay")["address"] == "1 Quay"
    assert play.do("cancel_order", id="O2")["status"] == "cancelled"
    play.do("issue_refund", order="O1", amount=10, method="store_credit")
    assert (
        play.do("issue_refund", order="O1", amount=0.01, method="store_credit")["error"] == "exceeds_payment"
    )
    play.do("hand_off", order="O1", summary="Wants more")
    order = play.do("get_order", id="O1")
    assert [len(order[part]) for part in ("items", "refunds", "handoffs")] == [2, 1, 1]


def test_a_question_can_define_a_service():
    own = {
        "own_collections": {"lamps": {"id": "text", "room": "text", "level": "integer=0", "fitted": "date?"}},
        "own_tools": [
            {
                "name": "find",
                "description": "…",
                "read": "lamps",
                "parameters": {"room": "text?", "since": "date?"},
            },
            {
                "name": "fit",
                "description": "…",
                "add": "lamps",
                "parameters": {"room": "text"},
                "sets": {"fitted": "2026-03-02"},
            },
            {
                "name": "dim",
                "description": "…",
                "change": "lamps",
                "parameters": {"id": "text", "level": "integer"},
            },
            {"name": "scrap", "description": "…", "remove": "lamps", "parameters": {"id": "text"}},
        ],
    }
    play = Play(world([], **own, state={"lamps": [{"id": "007", "room": "Hall"}]}))
    play.do("fit", room="Loft")
    assert play.do("dim", id="007", level=30) == {"id": "007", "room": "Hall", "level": 30, "fitted": None}
    assert [each["id"] for each in play.do("find", room="hall")["lamps"]] == ["007"]
    assert [each["id"] for each in play.do("find", since="2026-01-01")["lamps"]] == ["LAM-901"]
    play.do("scrap", id="007")
    assert play.do("scrap", id="007")["error"] == "not_found"
