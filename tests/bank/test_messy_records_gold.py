"""The computed golds of the written extraction questions, worked out again by program."""

from datetime import date, timedelta
from itertools import product

from tests.bank.test_records_gold import question


def test_the_spotted_invoice_has_one_reading_but_for_the_glue():
    gold = question("rain-spotted-invoice")[1]
    subtotal = (11_790 - 650) * 5 // 4
    digits = range(10)
    hinges = [(12, unit) for unit in range(305, 400, 10) if 12 * unit == 4140]
    dowels = [(qty, 85) for qty in digits if qty * 85 % 100 == 95]
    waxes = product(digits, range(1050, 2000, 100))
    clamps = [(2, unit) for unit in range(1020, 2000, 100) if 2 * unit % 1000 == 640]
    glues = [(qty, 100 * unit) for qty, unit in product(digits, digits) if qty * unit == 12]
    readings = [
        lines
        for lines in product(hinges, dowels, waxes, clamps, glues)
        if sum(qty * unit for qty, unit in lines) == subtotal
    ]
    assert gold["subtotal"] == subtotal / 100
    for n, name in enumerate(("hinge", "dowel", "wax", "clamp", "glue")):
        (qty, unit), *others = {lines[n] for lines in readings}
        assert list(gold[name].values()) == ([None, None] if others else [qty, unit / 100])


def test_renovation_dates():
    def after(day, days):
        return day + timedelta(days)

    inspection = after(date(2027, 3, 9), 3)
    days = [after(inspection, n) for n in range(1, 12)]
    worked = [day for day in days if day.weekday() != 6 and day != date(2027, 3, 17)][:6]
    delivery = after(worked[-1], 1 + 20)
    door = after(date(2027, 3, 1), 14 + 1)
    found = [inspection, worked[0], worked[-1], after(worked[-1], 1), delivery, door]
    found += [after(door, 14 + 5 - door.weekday()), after(delivery, -(delivery.weekday() or 7))]
    assert list(question("renovation-relative-dates")[1].values()) == [*map(str, found), None]


def test_short_sums():
    ounces = [120 * 3 // 2, 15 - 5, 20, 6 // 2, 80 - 30, 15, 0]
    assert list(question("greengrocer-voice-order")[1].values()) == [*(50 * n for n in ounces), None]
    born = 1947 - 1
    married = born + 3 + 30 + 1
    years = [born, born + 15, born + 15 + 7, married, married + 2 + 4, None, married + 6 + 30 - 2]
    assert list(question("oral-history-years")[1].values()) == years
    prices = [480, 1250, 70 * (6 - 1), 180 + 20, 240, 1250 // 2 + 25 + 25]
    assert [lot["hammer"] for lot in question("auctioneers-patter")[1].values()] == prices
