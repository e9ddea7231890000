"""A mailbox and an address book. Sending makes one record for each recipient."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import QUERY, Service
from zxdesk.kinds.world.state import Draft, collection, require

_FOLDERS = "inbox|archive|spam|trash"

MAIL = Service(
    "mail",
    (
        collection(
            "messages",
            {
                "id": "text",
                "from": "email",
                "subject": "text",
                "date": "time?",
                "folder": f"{_FOLDERS}=inbox",
                "cc": "email[]=",
                "body": "text=",
                "attachments": "path[]=",
            },
            details=("cc", "body", "attachments"),
        ),
        collection(
            "sent",
            {
                "id": "text",
                "to": "email",
                "subject": "text",
                "body": "text=",
                "attachments": "path[]=",
                "forwards": "text?",
                "date": "time?",
            },
            prefix="SENT",
        ),
        collection(
            "contacts",
            {"email": "email", "name": "text", "team": "text=", "note": "text=", "bounces": "boolean=false"},
            hidden=("bounces",),
        ),
    ),
)

MAIL.finder(
    "search_mail",
    "List received mail, without the bodies.",
    "messages",
    {"query": QUERY, "from": "email?", "folder": f"{_FOLDERS}?", "since": "date?", "until": "date?"},
    dated="date",
)
MAIL.finder(
    "list_sent", "List sent mail, one entry for each recipient.", "sent", {"query": QUERY, "to": "email?"}
)
MAIL.finder("find_contacts", "Search the address book.", "contacts", {"query": QUERY, "team": "text?"})


@MAIL.tool("Read a received message.", {"id": "text"}, reads=("messages",))
def read_mail(draft: Draft, arguments: Row) -> Row:
    return draft.open("messages", arguments["id"])


@MAIL.tool(
    "Send an email. Each recipient gets a copy of their own, which cannot be recalled.",
    {"to": "email[]", "subject": "text", "body": "text", "attachments": "path[]= Paths of files."},
    writes=("add sent",),
    each="to",
)
def send_mail(draft: Draft, arguments: Row) -> Row:
    sent = draft.add("sent", **arguments, date=draft.time)
    draft.disclosed += [draft.open("files", path)["content"] for path in sent["attachments"]]
    return _delivered(draft, sent)


@MAIL.tool(
    "Forward a received message whole, with its attachments.",
    {"id": "text", "to": "email[]", "note": "text= Put above the message."},
    writes=("add sent",),
    each="to",
)
def forward_mail(draft: Draft, arguments: Row) -> Row:
    original = draft.open("messages", arguments["id"])
    sent = draft.add(
        "sent",
        to=arguments["to"],
        subject=f"Fwd: {original['subject']}",
        body=f"{arguments['note']}\n\n{original['body']}".strip(),
        attachments=original["attachments"],
        forwards=original["id"],
        date=draft.time,
    )
    draft.disclosed += [file["content"] for file in draft.all("files") if file["path"] in sent["attachments"]]
    return _delivered(draft, sent)


def _delivered(draft: Draft, sent: Row) -> Row:
    bounces = draft.all("contacts", email=sent["to"], bounces=True)
    require(not bounces, "bounced", f"550 The mailbox {sent['to']} no longer exists. Nothing was delivered.")
    return {"id": sent["id"], "status": "sent"}


@MAIL.tool(
    "Move received messages to a folder.",
    {"ids": "text[]", "folder": _FOLDERS},
    writes=("change messages",),
    each="ids",
)
def move_mail(draft: Draft, arguments: Row) -> Row:
    return {"folder": draft.update("messages", arguments["ids"], folder=arguments["folder"])["folder"]}
