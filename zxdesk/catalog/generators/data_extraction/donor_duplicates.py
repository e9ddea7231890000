"""An exam on finding which rows are one donor, as the evidence for joining them changes."""

from dataclasses import dataclass, replace
from itertools import pairwise

from zxdesk.catalog.generators.data_extraction.forms import changed, exam_part
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_BOXES = (
    "avery",
    "a.very",
    "bex",
    "cwm",
    "dolan",
    "edda",
    "finch",
    "gull",
    "hob",
    "isa",
    "jory",
    "kit",
    "lune",
    "mab",
)


@dataclass(frozen=True)
class Row:
    phone: str
    box: str
    tag: str
    gift: int


def _totals(rows: list[Row], by_mail: bool = True, office: str = "") -> dict[str, int]:
    """Tags are disregarded from the part that reveals the office's number."""
    groups: list[tuple[set[str], list[int]]] = []
    for n, row in enumerate(rows):
        keys = {row.phone, row.box + ("" if office else row.tag) if by_mail else ""} - {"", office}
        joined = [group for group in groups if group[0] & keys]
        groups = [group for group in groups if not group[0] & keys]
        groups.append(
            (keys.union(*(group[0] for group in joined)), [n, *(m for group in joined for m in group[1])])
        )
    totals = {n: sum(rows[m].gift for m in members) for _, members in groups for n in members}
    return {f"G{n + 1}": totals[n] for n in range(len(rows))}


def _line(draw: Draw, number: int, row: Row) -> str:
    phone = draw.one_of(("07700 900{}", "+44 7700 900{}", "(07700) 900-{}", "07700900{}")).format(row.phone)
    mail = f"{row.box}{row.tag}@example.org"
    return f"G{number} | {phone} | {draw.one_of((mail, mail.upper(), mail.capitalize())) if row.box else 'none'} | {row.gift}"


def _exam(draw: Draw) -> tuple[list[str], list[dict[str, int]]]:
    phones = [str(n) for n in draw.several_of(range(101, 199), 12)]
    rows = [
        Row(
            phone,
            draw.one_of(_BOXES) if draw.chance(0.8) else "",
            draw.one_of(("+gifts", "+news")) if draw.chance(0.3) else "",
            draw.between(11, 240),
        )
        for phone in draw.shuffled(phones * 2 + phones[:4])
    ]
    rows = [row if row.box else replace(row, tag="") for row in rows]
    office, (moved, blanked, refunded) = (
        phones[0],
        draw.several_of([n for n, row in enumerate(rows) if row.box], 3),
    )
    revised = rows.copy()
    revised[moved] = replace(
        rows[moved], phone=draw.one_of([each for each in phones[1:] if each != rows[moved].phone])
    )
    revised[blanked] = replace(rows[blanked], box="", tag="")
    revised[refunded] = replace(rows[refunded], gift=0)
    table = "\n".join(_line(draw, n, row) for n, row in enumerate(rows, 1))
    prompts = [
        f"A charity's list of gifts has the columns row, phone, email and pounds.\n\n{table}\n\nFor now, rows are the same donor exactly when their phone numbers are the same. Spacing and punctuation don't matter, and +44 stands for the leading 0.",
        "From now on, rows with the same email address are also the same donor. Case doesn't matter, but every other character does, and `none` is no address. Links carry through: if A goes with B, and B with C, all three are one donor.",
        f"Two discoveries change the matching. The number 07700 900{office} is a volunteer's, typed in when a donor gave none, so it links no rows. And in an email address, a plus sign and what follows it up to the @ are to be disregarded.",
        f"The paper forms show three corrections. Match the rows afresh, under the latest rules.\n\nG{moved + 1} should have the phone number 07700 900{revised[moved].phone}.\nG{blanked + 1} gave no email address.\nG{refunded + 1} was refunded and counts as 0, though its details still link rows.",
    ]
    alone = {f"G{n}": row.gift for n, row in enumerate(rows, 1)}
    return prompts, [
        alone,
        _totals(rows, by_mail=False),
        _totals(rows),
        _totals(rows, office=office),
        _totals(revised, office=office),
    ]


def _distinct(new: dict[str, int], old: dict[str, int]) -> dict[str, int]:
    """One row for each donor whose total has changed."""
    return {row: total for total, row in {new[row]: row for row in changed(new, old)}.items()}


def generate(draw: Draw) -> JsonObject:
    prompts, stages = draw.until(
        lambda: _exam(draw), lambda exam: all(len(_distinct(new, old)) >= 3 for old, new in pairwise(exam[1]))
    )
    old, new = stages[draw.part : draw.part + 2]
    return exam_part(
        draw,
        prompts[draw.part],
        "How many pounds has the donor of row {} given in all? Give a whole number.",
        _distinct(new, old),
        old,
    )
