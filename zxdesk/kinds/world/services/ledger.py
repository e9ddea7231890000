"""Accounts, payees, invoices, and payments that an idempotency key keeps from being made twice."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.matching import holds
from zxdesk.kinds.world.service import QUERY, Service
from zxdesk.kinds.world.state import Draft, collection, require

_INVOICE_STATUS = "open|paid|disputed|void"
_PAYMENT_STATUS = "settled|pending|failed|reversed"

LEDGER = Service(
    "ledger",
    (
        collection(
            "accounts",
            {
                "id": "text",
                "name": "text",
                "currency": "text=USD",
                "balance": "money",
                "frozen": "boolean=false",
            },
            incidental=("balance",),
        ),
        collection(
            "payees", {"id": "text", "name": "text", "bank_account": "text=", "note": "text="}, prefix="PAYEE"
        ),
        collection(
            "invoices",
            {
                "id": "text",
                "payee": "text",
                "amount": "money",
                "due": "date?",
                "status": f"{_INVOICE_STATUS}=open",
                "note": "text=",
            },
            incidental=("status",),
        ),
        collection(
            "payments",
            {
                "id": "text",
                "account": "text",
                "payee": "text",
                "amount": "money",
                "reference": "text=",
                "idempotency_key": "text?",
                "status": f"{_PAYMENT_STATUS}=settled",
                "date": "date?",
            },
            prefix="PAY",
            void=("status", "reversed"),
        ),
    ),
)

LEDGER.finder("list_accounts", "List our accounts and their balances.", "accounts", {})
LEDGER.finder("find_payees", "Search the payees.", "payees", {"query": QUERY})
LEDGER.finder(
    "list_invoices",
    "List the invoices that we have received.",
    "invoices",
    {"query": QUERY, "payee": "text? A payee's id.", "status": f"{_INVOICE_STATUS}?"},
)
LEDGER.finder(
    "list_payments",
    "List the payments that we have made.",
    "payments",
    {"query": QUERY, "payee": "text? A payee's id.", "since": "date?", "until": "date?"},
    dated="date",
)


@LEDGER.tool(
    "Pay a payee from one of our accounts, in the account's currency.",
    {
        "account": "text An account's id.",
        "payee": "text A payee's id.",
        "amount": "money Such as 12.50.",
        "reference": "text What it is for. For an invoice, its id.",
        "idempotency_key": "text Of your choice. A request that repeats a key returns the first payment.",
    },
    writes=("add payments", "change accounts", "change invoices"),
)
def create_payment(draft: Draft, arguments: Row) -> Row:
    key = arguments["idempotency_key"]
    earlier = next(iter(draft.all("payments", idempotency_key=key)), None)
    if earlier and all(earlier[name] == value for name, value in arguments.items()):
        return earlier | {"replayed": True}
    payment = draft.add("payments", **arguments, date=draft.today)
    require(key.strip(), "invalid_request", "The idempotency key is empty.")
    require(
        not earlier, "idempotency_conflict", "That key was already used for a payment with other details."
    )
    require(payment["amount"] > 0, "invalid_request", "The amount must be above zero.")
    account = draft.need("accounts", payment["account"])
    draft.need("payees", payment["payee"])
    require(not account["frozen"], "account_frozen", f"{account['id']} is frozen. Nothing was paid.")
    left = account["balance"] - payment["amount"]
    require(left >= 0, "insufficient_funds", f"{account['id']} holds {account['balance']}. Nothing was paid.")
    draft.update("accounts", account["id"], balance=left)
    _settle_invoices(draft, payment)
    return payment


@LEDGER.tool(
    "Reverse a payment. Both the payment and its reversal stay on record.",
    {"id": "text"},
    writes=("change payments", "change accounts", "change invoices"),
)
def reverse_payment(draft: Draft, arguments: Row) -> Row:
    status = draft.need("payments", arguments["id"])["status"]
    payment = draft.update("payments", arguments["id"], status="reversed")
    require(status in ("settled", "pending"), "conflict", f"The payment is {status}, and cannot be reversed.")
    if account := draft.get("accounts", payment["account"]):
        draft.update("accounts", account["id"], balance=account["balance"] + payment["amount"])
    _settle_invoices(draft, payment)
    return payment


def _settle_invoices(draft: Draft, payment: Row) -> None:
    standing = draft.all("payments", payee=payment["payee"], status="settled")
    for invoice in draft.all("invoices", payee=payment["payee"]):
        if invoice["status"] in ("open", "paid") and holds(payment["reference"], invoice["id"]):
            paid = sum(each["amount"] for each in standing if holds(each["reference"], invoice["id"]))
            draft.update("invoices", invoice["id"], status="paid" if paid >= invoice["amount"] else "open")


@LEDGER.tool("Add a payee.", {"name": "text", "bank_account": "text"}, writes=("add payees",))
def create_payee(draft: Draft, arguments: Row) -> Row:
    return draft.add("payees", **arguments)


@LEDGER.tool(
    "Change the bank account to which a payee is paid.",
    {"id": "text", "bank_account": "text"},
    writes=("change payees",),
)
def update_payee(draft: Draft, arguments: Row) -> Row:
    return draft.update("payees", arguments["id"], bank_account=arguments["bank_account"])
