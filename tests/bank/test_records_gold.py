"""The computed golds of the JSON, structured and grounded questions, worked out again by program."""

import json
import re
from fractions import Fraction
from functools import cache
from itertools import pairwise

from zxdesk.catalog.packs import read_pack
from zxdesk.core.paths import bank_folder
from zxdesk.kinds.registry import open_instance


@cache
def tasks(family):
    (file,) = bank_folder().glob(f"*/{family}.yaml")
    return [open_instance(instance)[1] for instance in read_pack(file).instances]


def question(family):
    (task,) = tasks(family)
    return task.prompt, json.loads(task.grader.answer)


def test_sealed_bids():
    prompt, gold = question("sealed-bid-register")
    events = sorted(re.findall(r"(\d\d:\d\d) (\w+) (lot\d) (\w+)", prompt))
    for lot, reserve in {"lot1": 200, "lot2": 150, "lot3": 400}.items():
        last = {who: (bid, at) for at, who, where, bid in events if where == lot and at <= "12:00"}
        bids = sorted((-int(bid), at, who) for who, (bid, at) in last.items() if bid.isdigit())
        sale = {"winner": bids[0][2], "price": max(reserve, -bids[1][0])}
        assert gold[lot] == (sale if -bids[0][0] >= reserve else None)


def test_waiting_list():
    prompt, gold = question("clinic-waiting-list")
    slots, waiting = [], []
    for name, action, urgent in re.findall(r"(\w\w)(预约|取消)(（优先）)?[；。]", prompt.split("记录：")[1]):
        if action == "预约" and len(slots) < 3:
            slots.append(name)
        elif action == "预约":
            waiting = sorted([*waiting, (name, urgent)], key=lambda each: not each[1])
        elif name in slots:
            slots[slots.index(name)] = waiting.pop(0)[0]
        else:
            waiting = [each for each in waiting if each[0] != name]
    assert gold == {"slots": slots, "waiting": [name for name, _ in waiting]}


def test_excursions():
    prompt, gold = question("cold-room-excursions")
    readings = []
    for probe, line in re.findall(r"Probe (.): (.*)", prompt):
        for hour, minute, text in re.findall(r"(\d\d):(\d\d) ([\d.]+)(?:;|$)", line):
            at, value = int(hour) * 60 + int(minute), Fraction(text)
            readings.append((at, value) if probe == "C" else (at - 10, (value - 32) * 5 / 9))
    steps = list(pairwise(sorted(readings)))
    assert gold == {
        "starts": [f"{b[0] // 60:02}:{b[0] % 60:02}" for a, b in steps if a[1] <= 8 < b[1]],
        "total_minutes": sum(b[0] - a[0] for a, b in steps if a[1] > 8),
        "peak_celsius": max(value for _, value in readings),
    }


def test_league_table():
    prompt, gold = question("quiz-league-table")
    games = re.findall(r"(\w+) (\d)-(\d) (\w+)", prompt)
    for row in gold:
        margins = [
            (int(x) - int(y)) * (1 if a == row["Team"] else -1)
            for a, x, y, b in games
            if row["Team"] in (a, b)
        ]
        won = sum(margin > 0 for margin in margins)
        points = 3 * won + margins.count(0) - (row["Team"] == "Newts")
        assert (row["Won"], row["Points"], row["Difference"]) == (won, points, sum(margins))
    assert gold == sorted(gold, key=lambda row: (-row["Points"], -row["Difference"], row["Team"]))


def test_slack():
    prompt, gold = question("workshop-slack-toml")
    jobs = re.findall(r"(\w+) (\d) \(([\w, ]+)\)", prompt)

    def ends(late="", by=0):
        done = {"nothing": 0}
        for name, hours, needs in jobs:
            done[name] = max(done[need] for need in needs.split(", ")) + int(hours) + by * (name == late)
        return done

    for job, (name, hours, _) in zip(gold["job"], jobs, strict=True):
        slack = max(by for by in range(9) if ends(name, by)["pack"] == gold["finish"])
        assert job == {"name": name, "start": ends()[name] - int(hours), "end": ends()[name], "slack": slack}


def test_largest_remainders():
    prompt, gold = question("remainder-share-csv")
    heads = {name: int(count) for name, count in re.findall(r"(\w\w) (\d+) 人", prompt)}
    shares = {name: divmod(1000 * count, sum(heads.values())) for name, count in heads.items()}
    lucky = sorted(shares, key=lambda name: -shares[name][1])[: 1000 - sum(s[0] for s in shares.values())]
    assert {row["部门"]: row["分摊"] for row in gold} == {n: s[0] + (n in lucky) for n, s in shares.items()}


def test_pivot():
    prompt, gold = question("tea-sales-pivot")
    entries = re.findall(r"(\d) 月(茶.)(退款)? (\d+)", prompt)
    for row, months in zip(gold, ("1", "2", "3", "123"), strict=True):
        for column in ("茶叶", "茶具", "合计"):
            own = [
                (back, int(n))
                for month, kind, back, n in entries
                if month in months and column in (kind, "合计")
            ]
            assert row[column] == sum(-n if back else n for back, n in own)


def test_short_sums():
    usage = [10_135 - 9820, 342 - 135 + 216 - 15, 540 - 216, None]
    assert list(question("meter-replacement-usage")[1].values()) == usage
    assert question("ditto-seed-register")[1]["total_grams"] == 1200 + 800 + 3 * 500 + 250 + 400
    assert question("forwarded-payee-change")[1]["amount"] == 48_600 - (12_000 - 2000)
    site = question("folder-totals-xml")[1]["dir"]
    assert [each["@kb"] for each in (site, *site["dir"])] == [4 + 9 + 30 + 30 + 7 + 50, 9 + 30, 30 + 7 + 50]
    assert int(tasks("marina-tariff")[1].grader.value.answer) == 10 * 3 * (2 + 2 * Fraction(3, 2))
    assert int(tasks("orchard-records")[1].grader.value.answer) == 12 * (1500 - 100) * Fraction(3, 4) * 4
