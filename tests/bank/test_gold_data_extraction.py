"""Extraction golds: tables are parsed, and corrections made in prose are replayed on them."""

import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from tests.bank.test_gold import cases, check, grab, numbers, only, rows, says

MINUTE = timedelta(minutes=1)


def solve_booking_thread(prompt):
    digits, letter = only(re.findall(r"Friday under BF-(\d{4})-(\w)", prompt))
    says(prompt, "the last two of its four digits should be the other way round", "Saturday is released")
    return f"BF-{digits[:2]}{digits[3]}{digits[2]}-{letter}"


def solve_disputed_invoice(prompt):
    lines = {item: [int(n), Decimal(price)] for _, item, n, price, _ in rows(prompt, r"\d")}
    assert sum(n * price for n, price in lines.values()) == grab(r"Subtotal ([\d,]+)", prompt)[0]
    says(prompt, "Two of the chafing dishes", "10% off that line", "One of the extra cases is on the house")
    lines["Chafing dish"][0] -= 2
    lines["Coffee urn"][1] *= Decimal("0.9")
    lines["Fuel gel, case"][0] = grab(r"(\d+) cases of fuel gel", prompt)[0] - 1
    _, delivery = lines.pop("Delivery")
    goods = sum(n * price for n, price in lines.values())
    tax, free_from = grab(r"tax is (\d+)% .* come to \$(\d+)", prompt)
    total = (goods + delivery * (goods < free_from)) * (100 + tax) / 100
    paid = [Decimal(r[1]) for r in rows(prompt, r"\d+ March") if r[2:] == ["for invoice 8841", "cleared"]]
    return f"{total - sum(paid):.2f}"


def solve_lease_amendments(prompt):
    rent, rise, parking = grab(r"rent is \$([\d,]+) .* rises by (\d+)%.* spaces at \$(\d+)", prompt)
    store, spaces = grab(r"goes up by \$(\d+) .* rents (\d+) parking spaces in all", prompt)
    capped, service = grab(r"read with (\d+)% .* July 2031 the service charge is \$(\d+)", prompt)
    says(prompt, "signature line is blank", "reduced by one quarter", "3 October: scaffolding taken down")
    changes = {
        (2030, 3): lambda r: r * (100 + rise) / 100,
        (2031, 3): lambda r: r * (100 + capped) / 100,
        (2030, 9): lambda r: r + store,
    }
    rent = Decimal(rent)
    for month in sorted(changes):
        rent = changes[month](rent)
    return rent * 3 / 4 + service + spaces * parking


def moment(text, zone="UTC+0"):
    hours, _, rest = zone.removeprefix("UTC").partition(":")
    return datetime.fromisoformat(f"2031-{text}{int(hours):+03}:{rest or '00'}").astimezone(UTC)


def minutes(start, end):
    return {start + n * MINUTE for n in range((end - start) // MINUTE)}


def solve_outage_minutes(prompt):
    tickets = {}
    for name, service, place, state, span, zone in rows(prompt, r"T\d+"):
        start, end = (moment(text, zone) for text in span.split(" to "))
        tickets[name] = {"service": service, "place": place, "state": state, "start": start, "end": end}
    says(prompt, "From 09:52 on the ticket's clock", "T6 was the staging", "it really was production")
    says(prompt, "it began 12 minutes earlier", "back up from 22:40 to 22:49 UTC")
    tickets["T5"] |= {"state": "down", "start": moment("06-15 09:52", "UTC+2")}
    tickets["T6"]["place"], tickets["T8"]["place"] = "staging", "production"
    tickets["T3"]["start"] -= 12 * MINUTE
    down = set()
    for t in tickets.values():
        if t["service"] in {"Checkout", "Login"} and (t["place"], t["state"]) == ("production", "down"):
            down |= minutes(t["start"], t["end"])
    down -= minutes(moment("06-21 22:40"), moment("06-21 22:49"))
    for _, window, notice in rows(prompt, r"W\d"):
        start, end = map(moment, re.findall(r"\d\d-\d\d \d\d:\d\d", window))
        announced, zone = only(re.findall(r"announced (.*) UTC(.*)", notice))
        if start - moment(announced, zone or "0") >= timedelta(hours=48):
            down -= minutes(start, end)
    return sum(minute.month == 6 for minute in down)


def solve_delayed_message_order(prompt):
    messages = re.findall(r"From Dara, written (\d May \S+), .*\n((?:[^>\n].*\n)+)", prompt)
    order = {}
    for _, text in sorted(messages):
        order |= {size: int(n) for n, size in re.findall(r"(\d+) (small|medium|large)\b", text)}
        for n in re.findall(r"about mediums, I want (\d+)", text):
            order["medium"] = int(n)
        for n in re.findall(r"move (\d+) of the smalls to large", text):
            order["small"] -= int(n)
            order["large"] += int(n)
        for n in re.findall(r"add (\d+) smalls", text):
            order["small"] += int(n)
    return "{small}-{medium}-{large}".format(**order)


def solve_meeting_deadlines(prompt):
    year, month, day, delay = grab(r"均为 (\d+) 年.*中文版定稿改到 (\d+) 月 (\d+) 日.*顺延 (\d+) 天", prompt)
    return date(year, month, day) + timedelta(days=delay)


def solve_group_buy_chat(prompt):
    said = {time: (who, text) for time, who, text in re.findall(r"(?m)^(\d\d:\d\d) (\w+)：(.*)", prompt)}
    says(prompt, "18:00 截单", "跟阿棠订一样的", "拿一半换成黄桃", "只算一次", "匀 2 箱给老柏")
    n = {time: numbers(text) for time, (_, text) in said.items() if time < "18:00"}
    limit, cheap, dear = n["12:30"]
    price, own = n["17:20"]
    boxes = {
        "阿棠": n["17:56"][0],
        "老柏": n["09:20"][0] - n["11:15"][1] + n["16:10"][0],
        "小鹿": n["09:41"][0] // 2,
        "青禾": n["10:05"][0] + n["14:02"][0],
        "木木": n["09:12"][0],
        "南星": cheap if price <= limit else dear,
        "大川": n["14:40"][0] - n["16:10"][0],
        "团长": own,
    }
    assert set(boxes) == {who for who, _ in said.values()}
    return sum(boxes.values())


def solve_travel_claim_audit(prompt):
    big, small, fares, daily, meal = grab(
        r"一类城市每晚 (\d+) 元，其他城市每晚 (\d+).*不超过 (\d+).*补助每天 (\d+).*一餐扣 (\d+)", prompt
    )
    says(prompt, "大写：叁拾捌元整", "7111 那趟车其实是 11 日", "10 日退票是因为客户", "客户只管了午饭")
    leave, back = grab(r"(\d+) 日从公司.* (\d+) 日返回", prompt)
    total, local = (back - leave) * daily - 2 * meal, Counter()
    for number, when, kind, amount, note in {row[0]: row for row in rows(prompt, r"\d{4}")}.values():
        day = 11 if number == "7111" else numbers(when)[1]
        if kind == "火车":
            total += min([int(amount), *numbers(note)])
        elif kind == "住宿":
            cap = big if "临澜" in note else small
            total += sum(min(int(night), cap) for night in re.findall(r"房费 (\d+)", note))
        elif kind == "市内交通":
            local[day] += 38 if "大写" in note else int(amount)
        elif kind == "退票费" and day == 10:
            total += int(amount)
    return total + sum(min(spent, fares) for spent in local.values())


def solve_stock_ledger_reversals(prompt):
    box, old, new = grab(r"每盒 (\d+) 支。旧包装每箱 (\d+) 盒，新包装每箱 (\d+)", prompt)
    units = {"支": 1, "盒": box, "箱（旧包装）": old * box, "箱（新包装）": new * box}
    crates, boxes, loose = grab(r"东仓旧包装 (\d+) 箱，另有 (\d+) 盒零 (\d+)", prompt)
    stock = (crates * old + boxes) * box + loose
    ledger = {row[0]: row[1:] for row in rows(prompt, r"D\d\d")}
    says(prompt, "D05 到的其实是新包装", "实际发的是 LX-20。", "D12 在 30 日下午已经过账", "报废的是 5 支")
    ledger["D05"][2] = ledger["D05"][2].replace("旧", "新")
    ledger["D03"][1], ledger["D12"][3], ledger["D17"][2] = "LX-20", "已过账", "5 支"
    void = set()
    for name, (action, item, quantity, state) in reversed(ledger.items()):
        if name in void or state != "已过账":
            continue
        if action.startswith("红冲"):
            void.add(action.split()[1])
        elif item == "LX-20" and "东仓" in action:
            n, unit = quantity.split()
            stock += int(n) * units[unit] * (1 if "入" in action or action.endswith("东仓") else -1)
    return stock


def solve_supplier_quotes(prompt):
    wanted, limit, tax = grab(r"采购 (\d+) 个.*下单后 (\d+) 天.*加 (\d+)%", prompt)
    price, fees, days = {}, {}, {}
    for firm, taxed, each, rest in re.findall(r"(\w) 厂：(含|未)税每个 ([\d.]+) 元(.*)", prompt):
        price[firm] = Decimal(each) * (100 if taxed == "含" else 100 + tax) / 100
        fees[firm] = sum(map(Decimal, re.findall(r"[运版]费 (\d+)", rest)))
        (days[firm],) = grab(r"(\d+) 天到货", rest)
    days["P"] += grab(r"另加 (\d+) 天", prompt)[0]
    days["T"], rush = grab(r"加急到 (\d+) 天.*加急费 (\d+)", prompt)
    says(prompt, "专票可以开", "也按每个 6.15 元含税", "按周一报价的一半收")
    fees["T"] += rush
    fees["K"] /= 2
    price["R"] = Decimal("6.15")
    totals = {firm: wanted * price[firm] + fees[firm] for firm in price if days[firm] <= limit}
    assert len(set(totals.values())) == len(totals)
    return "".join(sorted(totals, key=totals.get))


@pytest.mark.parametrize("case", cases("data_extraction"), ids=str)
def test_gold(case):
    check(case, globals())
