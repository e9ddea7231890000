"""Maths golds, by brute force and simulation."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, permutations, product

import pytest

from tests.bank.test_gold import cases, check, grab, letters_where, numbers, only, rows, says


def solve_booklet_printing(prompt):
    copies, pages = grab(r"(\d+) copies .* has (\d+) inside", prompt)
    (per_sheet,) = grab(r"carries (\d+)", prompt)
    spoiled = grab(r"further (\d+) sheets of paper and (\d+)", prompt)
    needed = (copies * len(range(0, pages, per_sheet)) + spoiled[0], copies + spoiled[1])
    packs = grab(r"packs of (\d+) sheets at \$(\d+) .* packs of (\d+) sheets at \$(\d+)", prompt)
    return sum(
        price
        for sheets, size, price in zip(needed, packs[::2], packs[1::2], strict=True)
        for _ in range(0, sheets, size)
    )


def solve_tip_pool(prompt):
    tips, kitchen, advance = grab(r"collected \$([\d,]+) .* takes (\d+)% .* Ivo took \$(\d+)", prompt)
    worked = re.findall(r"(\w+) worked (\d+) hours, of which (\d+)", prompt)
    credit = {name: int(hours) + Fraction(int(evening), 2) for name, hours, evening in worked}
    return tips * Fraction(100 - kitchen, 100) * credit["Ivo"] / sum(credit.values()) - advance


def solve_ferry_queue(prompt):
    lane, timer, trip = grab(r"at most (\d+) m.* leaves (\d+) minutes .* empty, (\d+) minutes", prompt)
    queue = [(int(arrival), int(length)) for _, arrival, length in rows(prompt, r"\d+")]
    deck, back, due, waited, minute = [], 0, None, 0, 0
    while queue or deck:
        blocked = False
        while minute >= back and queue and queue[0][0] <= minute and not blocked:
            blocked = sum(length for _, length in deck) + queue[0][1] > lane
            if not blocked:
                due = due if deck else minute + timer
                deck.append(queue.pop(0))
        if deck and (blocked or minute == due):
            waited += sum(minute - arrival for arrival, _ in deck)
            deck, back = [], minute + trip
        minute += 1
    return waited


def solve_dead_segment_clock(prompt):
    dead = set(only(re.findall(r"segments (\w), (\w) and (\w) are dead", prompt)))
    lit = {digit: frozenset(on) - dead for digit, on in re.findall(r"(?m)^(\d): (\w+)$", prompt)}
    looks = Counter(tuple(lit[d] for d in f"{h:02}{m:02}") for h in range(24) for m in range(60))
    return list(looks.values()).count(1)


def solve_overlapping_sails(prompt):
    corners = [(Fraction(x), Fraction(y)) for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", prompt)]
    lines = []
    for sail in (corners[:3], corners[3:]):
        for (x0, y0), (x1, y1) in combinations(sorted(sail), 2):
            slope = (y1 - y0) / (x1 - x0)
            lines.append((slope, y0 - slope * x0, x0, x1))
    cuts = {(b[1] - a[1]) / (a[0] - b[0]) for a, b in combinations(lines, 2) if a[0] != b[0]}
    area = 0
    # No edges cross inside a strip, so its midline gives its area; odd gaps are under one sail.
    for left, right in pairwise(sorted(cuts)):
        x = (left + right) / 2
        ys = sorted(slope * x + offset for slope, offset, x0, x1 in lines if x0 < x < x1)
        area += (right - left) * (sum(ys[1::2]) - sum(ys[::2]))
    return area


def solve_fortnight_rota(prompt):
    days, nights, rests = grab(r"exactly (\d+) day shifts, (\d+) night shifts and (\d+) rest", prompt)
    (run,) = grab(r"more than (\d+) working", prompt)
    says(prompt, "Days 6 and 7 are both rest days, or days 13 and 14")
    every_day = range(days + nights + rests)
    banned = re.compile(rf"ND|[DN]{{{run + 1}}}|(?<!N)N(?!N)")
    allowed = 0
    for rest in map(set, combinations(every_day, rests)):
        if {5, 6} <= rest or {12, 13} <= rest:
            for night in combinations(set(every_day) - rest, nights):
                rota = "".join("R" if d in rest else "N" if d in night else "D" for d in every_day)
                allowed += not banned.search(rota)
    return allowed


def solve_token_bag_stopping(prompt):
    blue, gold, black = grab(r"(\d+) blue, (\d+) gold and (\d+) black", prompt)
    points = grab(r"blue token adds (\d+) .* gold token adds (\d+)", prompt)
    deals = set(permutations([points[0]] * blue + [points[1]] * gold + [0] * black))

    def total(possible, turn, pot):
        """The best total score over the equally likely deals that fit the draws so far."""
        playing = 0
        for token in {deal[turn] for deal in possible}:
            fitting = [deal for deal in possible if deal[turn] == token]
            if fitting[0][: turn + 1].count(0) < 2:
                playing += total(fitting, turn + 1, pot + token if token else pot / 2)
        return max(playing, pot * len(possible))

    return total(deals, 0, Fraction(0)) / len(deals)


def solve_dye_batch_plan(prompt):
    most, setup, rush, room, rent = grab(
        r"0 to (\d+)\..* further \$(\d+).* another \$(\d+).* at most (\d+).* costs \$(\d+) for that", prompt
    )
    plans = [(0, 0, 0)]
    for _, due, price in rows(prompt, r"\d"):
        plans = [
            (left, made, cost + made * int(price) + bool(made) * (setup + rush * bool(last)) + rent * left)
            for stock, last, cost in plans
            for made in range(most + 1)
            if 0 <= (left := stock + made - int(due)) <= room
        ]
        plans = list({plan[:2]: plan for plan in sorted(plans, reverse=True)}.values())
    return min(cost for stock, _, cost in plans if stock == 0)


def solve_repeated_valve_test(prompt):
    percents = grab(r"(\d+)% of valves leak.* on (\d+)% .* flags (\d+)% of them .*? - (\d+)%", prompt)
    leak, caught, alarm, burr = (Fraction(p, 100) for p in percents)
    other = only(p for p in (Fraction(n, 100) for n in range(101)) if burr + (1 - burr) * p == alarm)
    kinds = [(leak, caught), ((1 - leak) * burr, 1), ((1 - leak) * (1 - burr), other)]
    twice = [share * flag * flag for share, flag in kinds]
    return twice[0] / sum(twice)


def solve_canteen_card(prompt):
    balance, *meals, top_up, gift = grab(
        r"有 (\d+) 元.*早餐 (\d+) 元，午餐 (\d+) 元，晚餐 (\d+) 元.*转入 (\d+) 元.*赠送 (\d+)", prompt
    )
    for day in "一二三四五" * 2:
        for price in meals[:2] if day == "三" else meals:
            balance += (top_up + gift) * (balance < price) - price
    return balance


def solve_traffic_light_ride(prompt):
    start, speed, office = grab(r"第 (\d+) 秒从家.*每秒 (\d+) 米.*公司离家 (\d+)", prompt)
    lights = {int(row[1]): [int(n) for n in row[2:]] for row in rows(prompt, "[甲乙丙丁戊]")}
    assert all(place % speed == 0 for place in [*lights, office])
    place, second = 0, start
    while place < office:
        green, red, turned = lights.get(place, (1, 0, 0))
        place += speed * ((second - turned) % (green + red) < green)
        second += 1
    return second - start


def solve_inspection_cycles(prompt):
    closed, last = grab(r"天数为 (\d+) 的倍数.*到第 (\d+) 天", prompt)
    plans = re.findall(r"第 (\d+) 天首次安排，此后每 (\d+) 天", prompt)
    electric, *others = (range(int(first), last + 1, int(step)) for first, step in plans)
    visits = Counter(day for day in electric if day % closed)
    for days in others:
        visits.update(days)
    return list(visits.values()).count(2)


def solve_ledger_two_slips(prompt):
    (total,) = grab(r"合计是 (\d+)", prompt)
    ledger = rows(prompt, "[A-H]")
    return only(
        f"{missed}-{swapped}"
        for missed, swapped in permutations("ABCDEFGH", 2)
        if total == sum(int(n) * int(p[::-1] if r == swapped else p) for r, n, p in ledger if r != missed)
    )


def solve_coupon_splitting(prompt):
    prices = numbers(only(re.findall("分别是：(.*)", prompt)))
    coupons = [numbers(coupon) for coupon in re.findall(r"满 \d+ 减 \d+", prompt)]
    # An item in an order with no coupon can join any other order at no loss.
    orders = {(0,) * len(coupons)}
    for price in prices:
        orders = {(*o[:i], o[i] + price, *o[i + 1 :]) for o, i in product(orders, range(len(coupons)))}
    return sum(prices) - max(
        sum(off for spent, (least, off) in zip(totals, coupons, strict=True) if spent >= least)
        for totals in orders
    )


def solve_faulty_running_order(prompt):
    forms = {
        r"(\w) 比 (\w) 先出场": lambda a, b: a < b,
        r"(\w) 的下一个就是 (\w)": lambda a, b: b == a + 1,
        r"(\w) 和 (\w) 之间恰好隔着 (\d)": lambda a, b, n: abs(a - b) == n + 1,
        r"(\w) 的出场序号是偶数": lambda a: a % 2 == 0,
        r"(\w) 和 (\w) 的出场序号之和是 (\d+)": lambda a, b, n: a + b == n,
    }
    notes = [(holds, m.groups()) for form, holds in forms.items() for m in re.finditer(form, prompt)]
    written, false = grab(r"(\d+) 条记录.*恰好有 (\d+) 条是错的", prompt)
    assert len(notes) == written

    def mistakes(order):
        return sum(not holds(*(order.find(x) + 1 or int(x) for x in terms)) for holds, terms in notes)

    return only(order for order in map("".join, permutations("ABCDEFG")) if mistakes(order) == false)


def solve_halving_card_game(prompt):
    *steps, last = grab(r"减去 (\d+)、(\d+) 或 (\d+).*…, (\d+)", prompt)

    @cache
    def winner(n, player, cards):
        moves = [(n - step, cards) for step in steps if step <= n]
        if player in cards and n >= 2:
            moves.append((n // 2, cards.replace(player, "")))
        other = "乙" if player == "甲" else "甲"
        return player if any(winner(m, other, left) == player for m, left in moves) else other

    return sum(n for n in range(1, last + 1) if winner(n, "甲", "甲乙") == "乙")


def solve_fibre_network_cuts(prompt):
    cables = re.findall(r"\b[A-G]{2}\b", prompt)
    total, cut = grab(r"共有 (\d+) 条.*恰好 (\d+) 条", prompt)
    assert len(set(cables)) == total
    safe = 0
    for kept in combinations(cables, total - cut):
        reached = {"A"}
        for cable in kept * 7:
            if reached & set(cable):
                reached |= set(cable)
        safe += len(reached) == 7
    return safe


def solve_one_crane_schedule(prompt):
    jobs = {r[0]: (int(r[2]), re.findall("[A-H]", r[3])) for r in rows(prompt, "[A-H]")}
    lifts = [row[0] for row in rows(prompt, "[A-H]") if row[4] == "是"]

    def finish(order):
        after = {later: [earlier] for earlier, later in pairwise(order)}
        ends = {}
        for hour in range(sum(hours for hours, _ in jobs.values())):
            for job, (hours, needs) in jobs.items():
                if job not in ends and all(ends.get(n, hour + 1) <= hour for n in needs + after.get(job, [])):
                    ends[job] = hour + hours
        return ends.get("H")

    return min(filter(None, map(finish, permutations(lifts))))


def solve_stamps_exact_postage(prompt):
    stock = re.findall(r"(\d+) 张 (\d+) 角", prompt)
    amounts = [[int(value) * used for used in range(int(count) + 1)] for count, value in stock]
    return letters_where(prompt, lambda text: only(numbers(text)) in map(sum, product(*amounts)))


def solve_scores_from_a_summary(prompt):
    low, high, mean, median, spread, mode = grab(
        r"from (\d+) to (\d+).*mean is (\d+), the median is (\d+).* by (\d+), and the score (\d+)", prompt
    )
    lists = [
        s
        for s in combinations_with_replacement(range(low, high + 1), 7)
        if (s[3], s[6] - s[0], sum(s)) == (median, spread, 7 * mean)
        and all(s.count(n) < s.count(mode) for n in s if n != mode)
    ]
    statements = {
        "The lowest score is 6.": lambda s: s[0] == 6,
        "The highest score is at least 16.": lambda s: s[6] >= 16,
        "The second score from the bottom is 6.": lambda s: s[1] == 6,
        "Exactly one pupil scored 9.": lambda s: s.count(9) == 1,
        "At least two pupils scored more than 12.": lambda s: s[5] > 12,
        "Nobody scored 8.": lambda s: 8 not in s,
        "The second score from the top is at least 14.": lambda s: s[5] >= 14,
        "The three highest scores add up to at least 41.": lambda s: sum(s[4:]) >= 41,
    }
    return letters_where(prompt, lambda text: all(map(statements[text], lists)))


def solve_league_final_points(prompt):
    teams, win, loss, draw = grab(r"(\d+) 支球队.*胜者得 (\d+) 分，负者得 (\d+) 分，打平各得 (\d+)", prompt)
    tables = {(0,) * teams}
    for home, away in combinations(range(teams), 2):
        tables = {
            tuple(points + {home: a, away: b}.get(team, 0) for team, points in enumerate(table))
            for table in tables
            for a, b in ((win, loss), (draw, draw), (loss, win))
        }
    return letters_where(prompt, lambda text: tuple(numbers(text)) in tables)


def solve_dice_against_the_house(prompt):
    house = numbers(only(re.findall(r"with the faces ([\d, ]+)", prompt)))
    return letters_where(
        prompt, lambda text: sum((a > b) - (a < b) for a, b in product(numbers(text), house)) > 0
    )


@pytest.mark.parametrize("case", cases("reasoning_math"), ids=str)
def test_gold(case):
    check(case, globals())
