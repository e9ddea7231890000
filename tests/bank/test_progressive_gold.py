"""The golds of the progressive groups, and the witnesses of the questions with verifiers, by program.

Tables are read from the prompts. Rules stated in prose are restated in code.
"""

import re
from fractions import Fraction
from itertools import pairwise, permutations

import pytest
from ruamel.yaml import YAML

from tests.bank.test_gold import BANK, grab, numbers, rows, says


def seedling_tanks(prompts):
    def night(tanks, drawn=0):
        tanks = list(tanks)
        tanks[tanks.index(max(tanks))] -= drawn
        for source, share in enumerate((3, 4, 5)):
            moved = tanks[source] // share
            tanks[source] -= moved
            tanks[(source + 1) % 3] += moved
        return tanks

    after = [grab(r"A holds (\d+) litres, B (\d+) and C (\d+)", prompts[0])]
    (drawn,) = grab(r"draws (\d+) litres", prompts[2])
    for number in range(1, 9):
        after.append(night(after[-1], drawn if number > 4 else 0))
    (target,) = grab(r"at least (\d+) litres", prompts[3])
    extra = next(n for n in range(9999) if night(night([after[8][0] + n, *after[8][1:]]))[2] >= target)
    return [after[1], after[4], after[8], [extra, night(night([after[8][0] + extra, *after[8][1:]]))[0]]]


def bookshop_points(prompts):
    def buy(prices, points=0):
        paid = []
        for price in prices:
            off = min(points // 10, price // 5)
            paid.append(price - off)
            points += paid[-1] * (2 if paid[-1] >= 300 else 1) - 10 * off
        return paid, points

    first, second, last = ([int(row[1]) for row in rows(prompts[n], r"\d+")] for n in (0, 1, 3))
    (corrected,) = grab(r"应为 (\d+) 元", prompts[2])
    histories = (first, first + second, [first[0], corrected, *first[2:], *second])
    results = [[sum(paid), points] for paid, points in map(buy, histories)]
    totals = [sum(buy(order, results[2][1])[0]) for order in permutations(last)]
    return [*results, [min(totals), max(totals)]]


def touring_crates(prompts):
    def loads(void=(), names=None):
        crates = {row[0]: [row[1], int(row[2]) - int(row[3])] for row in rows(prompts[0], r"K\d+")}
        for note, name, action in notes:
            if note in void:
                continue
            crate = crates[(names or {}).get(note, name)]
            if found := re.fullmatch(r"move to (\w+)", action):
                crate[0] = found[1]
            elif found := re.fullmatch(r"move to the truck that carries (K\d+)", action):
                crate[0] = crates[found[1]][0]
            else:
                crate[1] += numbers(action)[0] * (1 if action.startswith("add") else -1)
        return [sum(kg for at, kg in crates.values() if at == truck) for truck in ("Red", "Blue", "Green")]

    notes = []
    results = [loads()]
    notes += rows(prompts[1], r"N\d+")
    results.append(loads())
    notes += rows(prompts[2], r"N\d+")
    says(prompts[2], "N1 and N4 were never carried out")
    says(prompts[3], "N4 was carried out after all", "N2 was about K15", "N7 was about K12")
    return [*results, loads({"N1", "N4"}), loads({"N1"}, {"N2": "K15", "N7": "K12"})]


def market_meters(prompts):
    table = {row[0]: [int(cell) for cell in row[1:]] for row in rows(prompts[0], ".+[铺店]")}
    may = {row[0]: int(row[1]) for row in rows(prompts[1], ".+[铺店]")}
    removed, fitted, factor = grab(r"拆下时读数 (\d+)，新表起始读数 (\d+)，倍率 (\d+)", prompts[1])

    def usage():
        april = {shop: (new - old) % 10_000 * times for shop, (times, old, new) in table.items()}
        later = {shop: (may[shop] - new) % 10_000 * times for shop, (times, _, new) in table.items()}
        later["水产店"] = (removed - table["水产店"][2]) * table["水产店"][0] + (
            may["水产店"] - fitted
        ) * factor
        return april, later

    def asked(month):
        return [month["水产店"], month["豆腐铺"], sum(month.values())]

    results = [asked(month) for month in usage()]
    table["水产店"][2], table["豆腐铺"][0] = grab(r"照片显示为 (\d+)。.*铭牌倍率为 (\d+)", prompts[2])
    april, later = usage()
    both = {shop: april[shop] + later[shop] for shop in table}
    (main,) = grab(r"合计 (\d+) 度", prompts[3])
    loss = main - sum(both.values())
    sharing = {shop: used for shop, used in both.items() if shop != "花店"}
    shares = {shop: loss * used // sum(sharing.values()) for shop, used in sharing.items()}
    shares[max(sharing, key=sharing.get)] += loss - sum(shares.values())
    corrected = [april["水产店"], later["豆腐铺"], sum(later.values())]
    return [*results, corrected, [loss, shares["水产店"], shares["豆腐铺"]]]


def pairs(prompt):
    return [(int(a), int(b)) for a, b in re.findall(r"(\d+)[–→](\d+)", prompt)]


def gallery_night_round(prompt, rooms):
    doors = set(pairs(prompt))
    is_walk = all(step in doors for step in pairwise(rooms))
    return is_walk and sorted(rooms) == list(range(1, 12)) and rooms[0] == 1


def stage_microphone_bands(prompt, bands):
    apart = all(bands[a - 1] != bands[b - 1] for a, b in pairs(prompt))
    return len(bands) == 12 and set(bands) <= {1, 2, 3} and apart


def keel_ballast_blocks(prompt, blocks):
    stock = numbers(prompt.split("\n\n")[1])
    count, total = grab(r"exactly (\d+) blocks that together weigh exactly (\d+)", prompt)
    return len(set(blocks)) == len(blocks) == count and set(blocks) <= set(stock) and sum(blocks) == total


def tea_gift_boxes(prompt, boxes):
    table = [[Fraction(cell) for cell in row[1:]] for row in rows(prompt, "[abcd]")]
    totals = [sum(n * row[column] for n, row in zip(boxes, table, strict=True)) for column in (0, 1)]
    return min(boxes) >= 5 and totals == grab(r"恰好用完 (\d+) 克茶叶，总售价恰好为 (\d+) 元", prompt)


def questions_of(solver):
    (path,) = BANK.glob(f"*/{solver.__name__.replace('_', '-')}.yaml")
    return YAML(typ="safe").load(path.read_text(encoding="utf-8"))["questions"]


@pytest.mark.parametrize("solver", [seedling_tanks, bookshop_points, touring_crates, market_meters])
def test_every_item_has_the_computed_gold(solver):
    parts = questions_of(solver)
    golds = [[int(item["grader"]["answer"]) for item in part["items"]] for part in parts]
    assert golds == solver([part["prompt"] for part in parts])
    assert all(part["reference"] and part["wrong"] for part in parts)


@pytest.mark.parametrize(
    "is_valid", [gallery_night_round, stage_microphone_bands, keel_ballast_blocks, tea_gift_boxes]
)
def test_the_prompt_allows_the_right_witnesses_and_not_the_wrong(is_valid):
    (question,) = questions_of(is_valid)

    def judged(replies):
        return {is_valid(question["prompt"], numbers(reply.split("ANSWER:")[-1])) for reply in replies}

    assert judged([question["grader"]["answer"], question["reference"]]) == {True}
    assert (judged(question["also_right"]), judged(question["wrong"])) == ({True}, {False})
