"""每天早上发给审批人的待办提醒。"""

from collections import defaultdict

SHOWN = 3


def _line(number, claim):
    return f"#{number} {claim.owner} {claim.category} {claim.amount} 元（{claim.status}）"


def morning_notes(office):
    """每人一条，只列金额最大的几张单据。"""
    pending = defaultdict(list)
    for number, claim in enumerate(office.claims()):
        for person in claim.waiting:
            pending[person].append((number, claim))
    notes = {}
    for person, items in sorted(pending.items()):
        items.sort(key=lambda item: -item[1].amount)
        lines = [_line(number, claim) for number, claim in items[:SHOWN]]
        if len(items) > SHOWN:
            lines.append(f"另有 {len(items) - SHOWN} 张")
        notes[person] = "\n".join(lines)
    return notes
