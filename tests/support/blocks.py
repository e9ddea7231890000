"""A diff, a trace and some text for the viewers to show."""

from zxdesk.core.blocks import Change, DiffBlock, TraceBlock, TraceCheckpoint, TraceEvent, Version

HOSTILE = (
    "</script></div><script>document.title='owned'</script><img src='absent.png' onerror='alert(1)'>"
    "\"'><style>body{display:none}</style> {{ 7*7 }} &lt; \u2028 😀 答案"
)
HELPERS = "".join(f"def helper_{n}(value):\n    return value + {n}\n\n\n" for n in range(8))
ORIGINAL = f'''"""Bookings of one room."""


def merge(slots):
    ordered = slots
    merged = []
    for start, end in ordered:
        if merged and start <= merged[-1][1]:
            merged[-1][1] = end
        else:
            merged.append([start, end])
    return merged


{HELPERS}LIMIT = 10  # 每天最多
'''
ANSWER = (
    ORIGINAL.replace("= slots", "= sorted(slots)  # 先排序")
    .replace("] = end", "] = max(merged[-1][1], end)")
    .replace("LIMIT = 10", "LIMIT = 12")
)
BEFORE = {
    "app/bookings.py": ORIGINAL,
    "app/legacy/old.js": "export const gone = true;\n",
    "notes.txt": "one\ntwo\nthree\n",
    "README.md": "# Rooms\n",
}
AFTER = {
    "app/bookings.py": ANSWER,
    "app/rooms.go": 'package rooms\n\n// Name is shown on the door.\nconst Name = "😀 hall"\n',
    "notes.txt": "one\r\ntwo  \nthree",
    "README.md": "# Rooms\n",
}
DIFF = DiffBlock(
    files=AFTER,
    against=(
        Version(label="Original", files=BEFORE),
        Version(label="Reference", files=AFTER | {"app/bookings.py": ANSWER.replace("start <=", "start <")}),
    ),
)


def call(turn, tool, text, result, **rest):
    return TraceEvent(actor="tool", turn=turn, tool=tool, text=text, result=result, **rest)


def charge(number):
    return Change(
        place=f"ledger.charges.ch_{number}", before=None, after='{"invoice": "A-17", "cents": 4200}'
    )


INVOICES = ", ".join(f'{{"id": "A-{n}", "cents": {n * 100}, "paid": true}}' for n in range(1, 17))
TRACE = TraceBlock(
    events=(
        TraceEvent(actor="user", turn=0, text="Please pay invoice A-17, once, and tell me when it is done."),
        call(1, "list_invoices", "{}", f'{{"invoices": [{INVOICES}], "last": "A-17"}}'),
        call(
            2,
            "pay",
            '{"invoice": "A-17", "key": "k1"}',
            "The gateway timed out.",
            failed=True,
            fault="the charge went through, but its response was lost",
            changes=(charge(1), Change(place="ledger.balance", before="9000", after="4800")),
        ),
        TraceEvent(actor="model", turn=3, text="That failed, so I will try again."),
        call(3, "pay", '{"invoice": "A-17", "key": "k2"}', '{"charge": "ch_2"}', changes=(charge(2),)),
        TraceEvent(actor="model", turn=4, text="The invoice is paid."),
    ),
    checkpoints=(
        TraceCheckpoint(name="Looks the invoice up", passed=True, events=(1,)),
        TraceCheckpoint(name="Charges exactly once", passed=False, events=(2, 4)),
        TraceCheckpoint(name="Checks the ledger after the time-out", passed=False),
    ),
)
