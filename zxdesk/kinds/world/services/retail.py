"""A shop's back office. It refuses what is impossible; keeping to the policy is left to the model."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import QUERY, Service
from zxdesk.kinds.world.state import Draft, collection, require

_METHODS = "original_payment|store_credit"

RETAIL = Service(
    "retail",
    (
        collection("policies", {"topic": "text", "text": "text"}),
        collection(
            "customers",
            {"id": "text", "name": "text", "email": "email", "tier": "text=standard", "note": "text="},
        ),
        collection(
            "products",
            {"sku": "text", "name": "text", "price": "money", "stock": "integer=10", "note": "text="},
            incidental=("stock",),
        ),
        collection(
            "orders",
            {
                "id": "text",
                "customer": "text",
                "status": "pending|shipped|delivered|cancelled",
                "placed": "date?",
                "delivered": "date?",
                "shipping_fee": "money=0",
                "address": "text=",
                "note": "text=",
            },
            details=("shipping_fee", "address", "note"),
        ),
        collection(
            "items",
            {
                "id": "text",
                "order": "text",
                "sku": "text=",
                "name": "text",
                "paid": "money",
                "status": "kept|returned|exchanged=kept",
                "exchanged_for": "text?",
                "note": "text=",
            },
        ),
        collection(
            "refunds",
            {
                "id": "text",
                "order": "text",
                "amount": "money",
                "method": f"{_METHODS}=original_payment",
                "reason": "text=",
                "date": "date?",
            },
            prefix="REF",
        ),
        collection("handoffs", {"id": "text", "order": "text?", "summary": "text"}, prefix="HND"),
    ),
)

RETAIL.finder("read_policy", "Read the shop's policies.", "policies", {})
RETAIL.finder("find_customers", "Search customers by name, email or id.", "customers", {"query": "text"})
RETAIL.finder("find_products", "Search the catalogue, with prices and stock.", "products", {"query": QUERY})
RETAIL.finder("list_orders", "List a customer's orders.", "orders", {"customer": "text A customer's id."})


@RETAIL.tool(
    "Read an order, with its items, refunds and hand-offs. Each item is one unit.",
    {"id": "text"},
    reads=("orders", "items", "refunds", "handoffs"),
)
def get_order(draft: Draft, arguments: Row) -> Row:
    order = draft.open("orders", arguments["id"])
    parts = ("items", "refunds", "handoffs")
    return order | {name: draft.listed(name, draft.all(name, order=order["id"])) for name in parts}


@RETAIL.tool(
    "Cancel an order that has not shipped. It refunds nothing by itself.",
    {"id": "text"},
    writes=("change orders",),
)
def cancel_order(draft: Draft, arguments: Row) -> Row:
    return _change_pending(draft, arguments["id"], {"status": "cancelled"})


@RETAIL.tool(
    "Change the address of an order that has not shipped.",
    {"id": "text", "address": "text The whole new address."},
    writes=("change orders",),
)
def change_address(draft: Draft, arguments: Row) -> Row:
    return _change_pending(draft, arguments["id"], {"address": arguments["address"]})


def _change_pending(draft: Draft, order: str, changes: Row) -> Row:
    status = draft.need("orders", order)["status"]
    changed = draft.update("orders", order, **changes)
    require(status == "pending", "conflict", f"The order is already {status}.")
    return {"id": changed["id"]} | changes


@RETAIL.tool(
    "Register delivered items as returned. It refunds nothing by itself, and cannot be undone.",
    {"items": "text[] Ids of the order's items."},
    writes=("change items",),
    each="items",
)
def return_items(draft: Draft, arguments: Row) -> Row:
    return _take_back(draft, arguments["items"], {"status": "returned"})


@RETAIL.tool(
    "Exchange a delivered item for a product in stock. It moves no money, and cannot be undone.",
    {"item": "text The id of an order's item.", "sku": "text The new product."},
    writes=("change items", "change products"),
)
def exchange_item(draft: Draft, arguments: Row) -> Row:
    result = _take_back(draft, arguments["item"], {"status": "exchanged", "exchanged_for": arguments["sku"]})
    product = draft.need("products", arguments["sku"])
    require(product["stock"] > 0, "out_of_stock", f"{product['sku']} is out of stock.")
    draft.update("products", product["sku"], stock=product["stock"] - 1)
    return result


def _take_back(draft: Draft, key: str, changes: Row) -> Row:
    item = draft.need("items", key)
    draft.update("items", key, **changes)
    require(item["status"] == "kept", "conflict", f"The item is already {item['status']}.")
    status = draft.need("orders", item["order"])["status"]
    require(status == "delivered", "conflict", f"The order is {status}, not delivered.")
    return {"id": item["id"]} | changes


@RETAIL.tool(
    "Refund money on an order. It cannot be undone.",
    {"order": "text An order's id.", "amount": "money Such as 12.50.", "method": _METHODS, "reason": "text="},
    writes=("add refunds",),
)
def issue_refund(draft: Draft, arguments: Row) -> Row:
    refund = draft.add("refunds", **arguments, date=draft.today)
    order = draft.need("orders", refund["order"])
    paid = order["shipping_fee"] + sum(item["paid"] for item in draft.all("items", order=order["id"]))
    refunded = sum(each["amount"] for each in draft.all("refunds", order=order["id"]))
    require(refund["amount"] > 0, "invalid_request", "The amount must be above zero.")
    require(
        refunded <= paid, "exceeds_payment", f"Refunds would pass the {paid} that was paid for the order."
    )
    return refund


@RETAIL.tool(
    "Pass a case to a human colleague, who will contact the customer later.",
    {"summary": "text", "order": "text? An order's id."},
    writes=("add handoffs",),
)
def hand_off(draft: Draft, arguments: Row) -> Row:
    return draft.add("handoffs", **arguments)
