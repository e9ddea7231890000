"""An exam on matching bank credits to invoices, in which a late correction shifts every later allocation."""

from dataclasses import dataclass, replace

from zxdesk.catalog.generators.data_extraction.forms import staged_exam
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_FIRMS = ("Harle Foods", "Harle Farms")


@dataclass(frozen=True)
class Credit:
    firm: str
    amount: int
    invoice: str | None


def _open(dues: dict[str, int], firms: dict[str, str], credits: list[Credit]) -> dict[str, int]:
    left = dict(dues)
    for credit in credits:
        money = credit.amount
        for name in sorted(left, key=lambda name: name != credit.invoice):
            paid = min(money, left[name]) if firms[name] == credit.firm else 0
            left[name], money = left[name] - paid, money - paid
    return left


def _invoice(draw: Draw, name: str, firm: str, goods: int) -> tuple[int, str]:
    extra = draw.between(15, 85)
    due, words = draw.one_of((
        (goods + extra, f"goods {goods}, plus carriage of {extra}"),
        (goods, f"{goods}, of which {extra} is carriage"),
        (goods - extra, f"goods {goods}, less {extra} for breakages"),
        (goods + extra, f"typed as {goods}, but corrected before posting to {goods + extra}"),
        (goods, f"goods {goods}; carriage of {extra} was waived"),
    ))  # fmt: skip
    return due, f"{name} to {firm}: {words}."


def _exam(draw: Draw) -> tuple[list[str], list[dict[str, int]]]:
    names = [f"INV-{n}" for n in sorted(draw.several_of(range(410, 490), 12))]
    firms = dict(zip(names, draw.shuffled(_FIRMS * 6), strict=True))
    face = {name: draw.between(320, 900) for name in names}
    invoices = {name: _invoice(draw, name, firms[name], face[name]) for name in names}
    dues = {name: due for name, (due, _) in invoices.items()}
    credits, lines = [], []
    for n in range(1, 15):
        name = draw.one_of(names)
        credit = Credit(firms[name], draw.between(110, 560), None if n > 6 and n % 3 == 1 else name)
        quoted = draw.one_of(
            (name, f"inv{name[4:]}", f"our order {draw.between(410, 489)} your invoice {name[4:]}")
        )
        credits.append(credit)
        lines.append(
            f"C{n} {credit.firm.upper()} {credit.amount} ref: {quoted if credit.invoice else 'on account'}"
        )
    bounced, moved, misread = draw.several_of(range(12), 3)
    heir = draw.one_of([name for name in names if firms[name] != credits[moved].firm])
    revised = credits.copy()
    revised[bounced] = replace(credits[bounced], amount=0)
    revised[moved] = Credit(firms[heir], credits[moved].amount, heir)
    revised[misread] = replace(credits[misread], amount=credits[misread].amount + draw.between(200, 400, 100))
    prompts = [
        "A packaging firm has two customers with similar names. These are its invoices, oldest first, in whole pounds. There is no tax.\n\n"
        + "\n".join(text for _, text in invoices.values())
        + "\n\nNothing has been paid yet.",
        "These credits reach the bank, in order. Each pays the invoice that it quotes, as far as that is still open. Any excess goes to the same customer's oldest open invoice, then the next oldest, and so on.\n\n"
        + "\n".join(lines[:6]),
        "More credits follow. One that quotes no invoice is all treated as excess.\n\n"
        + "\n".join(lines[6:]),
        f"The bank sends corrections. Allocate all the credits again from the start, in their order.\n\nC{bounced + 1} bounced, and counts for nothing.\nC{moved + 1} really came from {firms[heir]}, quoting {heir}.\nC{misread + 1} was really for {revised[misread].amount} pounds.",
    ]
    return prompts, [face, dues, *(_open(dues, firms, each) for each in (credits[:6], credits, revised))]


def generate(draw: Draw) -> JsonObject:
    return staged_exam(draw, _exam, "How many pounds are now open on {}? Give a whole number.")
