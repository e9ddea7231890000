"""A shared calendar. Rooms can't be booked twice; people can."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import CURSOR, QUERY, Service, find, given
from zxdesk.kinds.world.state import Draft, collection, require

CALENDAR = Service(
    "calendar",
    (
        collection(
            "events",
            {
                "id": "text",
                "title": "text",
                "start": "time",
                "end": "time",
                "attendees": "email[]=",
                "room": "text=",
                "organizer": "email?",
                "notes": "text=",
            },
            prefix="EVT",
        ),
        collection("rooms", {"name": "text", "seats": "integer", "note": "text="}),
    ),
)

CALENDAR.finder("list_rooms", "List the meeting rooms.", "rooms", {})


@CALENDAR.tool(
    "List everyone's events, earliest first.",
    {
        "since": "date? The first day.",
        "until": "date? The last day.",
        "person": "email? An attendee or organizer.",
        "query": QUERY,
        "cursor": CURSOR,
    },
    reads=("events",),
)
def list_events(draft: Draft, arguments: Row) -> Row:
    rows = [
        event
        for event in draft.all("events")
        if event["end"] >= (arguments["since"] or "")
        and event["start"][:10] <= (arguments["until"] or "9999-12-31")
        and arguments["person"] in (None, event["organizer"], *event["attendees"])
    ]
    return find(draft, "events", sorted(rows, key=lambda event: event["start"]), arguments)


@CALENDAR.tool(
    "Create an event and invite its attendees. It does not check that they are free.",
    {
        "title": "text",
        "start": "time",
        "end": "time",
        "attendees": "email[]=",
        "room": "text= A room's name.",
        "notes": "text=",
    },
    writes=("add events",),
)
def create_event(draft: Draft, arguments: Row) -> Row:
    return _possible(draft, draft.add("events", **arguments))


@CALENDAR.tool(
    "Change an event. What you leave out stays as it is.",
    {
        "id": "text",
        "title": "text?",
        "start": "time?",
        "end": "time?",
        "attendees": "email[]? The whole new list.",
        "room": "text? A room's name; empty for none.",
        "notes": "text?",
    },
    writes=("change events",),
)
def update_event(draft: Draft, arguments: Row) -> Row:
    return _possible(draft, draft.update("events", arguments["id"], **given(arguments, "id")))


@CALENDAR.tool(
    "Cancel an event and remove it from every calendar.", {"id": "text"}, writes=("remove events",)
)
def cancel_event(draft: Draft, arguments: Row) -> Row:
    return {"id": draft.remove("events", arguments["id"])["id"], "status": "cancelled"}


def _possible(draft: Draft, event: Row) -> Row:
    require(event["start"] < event["end"], "invalid_request", "An event must end after it starts.")
    if event["room"]:
        draft.need("rooms", event["room"])
        for other in draft.all("events", room=event["room"]):
            is_apart = other is event or other["end"] <= event["start"] or event["end"] <= other["start"]
            taken = f"{event['room']} is taken by {other['id']} from {other['start']} to {other['end']}."
            require(is_apart, "room_conflict", taken)
    return event
