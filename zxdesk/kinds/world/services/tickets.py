"""An issue tracker or help desk."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import QUERY, Service, given
from zxdesk.kinds.world.state import Draft, collection, require

_STATUS = "open|in_progress|waiting|resolved|closed"
_PRIORITY = "low|normal|high|urgent"

TICKETS = Service(
    "tickets",
    (
        collection(
            "tickets",
            {
                "id": "text",
                "title": "text",
                "status": f"{_STATUS}=open",
                "priority": f"{_PRIORITY}=normal",
                "assignee": "text=",
                "requester": "text=",
                "labels": "text[]=",
                "created": "date?",
                "body": "text=",
            },
            prefix="TKT",
            details=("body",),
        ),
        collection(
            "comments",
            {
                "id": "text",
                "ticket": "text",
                "author": "text=assistant",
                "body": "text",
                "public": "boolean=false",
                "date": "time?",
            },
            prefix="CMT",
        ),
    ),
)

TICKETS.finder(
    "search_tickets",
    "List tickets, without their descriptions and comments.",
    "tickets",
    {
        "query": QUERY,
        "status": f"{_STATUS}?",
        "priority": f"{_PRIORITY}?",
        "assignee": "text?",
        "labels": "text[]? It must have them all.",
    },
)


@TICKETS.tool("Read a ticket and its comments.", {"id": "text"}, reads=("tickets", "comments"))
def get_ticket(draft: Draft, arguments: Row) -> Row:
    ticket = draft.open("tickets", arguments["id"])
    return ticket | {"comments": draft.listed("comments", draft.all("comments", ticket=ticket["id"]))}


@TICKETS.tool(
    "Open a new ticket.",
    {
        "title": "text",
        "body": "text",
        "priority": f"{_PRIORITY}=normal",
        "assignee": "text=",
        "labels": "text[]=",
    },
    writes=("add tickets",),
)
def create_ticket(draft: Draft, arguments: Row) -> Row:
    ticket = draft.add("tickets", **arguments, created=draft.today)
    require(ticket["title"].strip(), "invalid_request", "The title is empty.")
    return ticket


@TICKETS.tool(
    "Change one or more tickets. What you leave out stays as it is.",
    {
        "ids": "text[]",
        "status": f"{_STATUS}?",
        "priority": f"{_PRIORITY}?",
        "assignee": "text? Empty for nobody.",
        "add_labels": "text[]=",
        "remove_labels": "text[]=",
    },
    writes=("change tickets",),
    each="ids",
)
def update_tickets(draft: Draft, arguments: Row) -> Row:
    both = dict.fromkeys(draft.need("tickets", arguments["ids"])["labels"] + arguments["add_labels"])
    labels = [label for label in both if label not in arguments["remove_labels"]]
    changes = given(arguments, "ids", "add_labels", "remove_labels")
    ticket = draft.update("tickets", arguments["ids"], **changes, labels=labels)
    return {name: ticket[name] for name in ("status", "priority", "assignee", "labels")}


@TICKETS.tool(
    "Comment on a ticket. A comment cannot be edited or removed.",
    {
        "ticket": "text A ticket's id.",
        "body": "text",
        "public": "boolean=false Whether the requester sees it.",
    },
    writes=("add comments",),
)
def add_comment(draft: Draft, arguments: Row) -> Row:
    comment = draft.add("comments", **arguments, date=draft.time)
    draft.need("tickets", comment["ticket"])
    return comment
