"""The golds of the generated extraction exams, reached again by reading their prompts."""

import re
from collections import Counter
from fractions import Fraction

from tests.support.generated import tasks_of


def check(family, solve):
    """`solve` gets the prompts so far, with empty ones for the rest, and gives a figure for each subject."""
    tasks = [task for _, task in tasks_of("data_extraction", family)]
    for n, task in enumerate(tasks):
        prompts = [each["prompt"] for each in tasks[n - n % 4 : n + 1]]
        figures = solve(*prompts, *[""] * (4 - len(prompts)))
        assert len(task["items"]) >= 3
        for item in task["items"]:
            (subject,) = [key for key in figures if re.search(rf"{key}(?!\d)", item["question"])]
            assert int(item["grader"]["answer"]) == figures[subject]


def open_invoices(first, second, third, fourth):
    left, firms = {}, {}
    for number, firm, words in re.findall(r"INV-(\d+) to Harle (\w+): (.*)", first):
        a, b = map(int, re.findall(r"\d+", words))
        left[number] = (
            a + b if "plus" in words else a - b if "less" in words else b if "typed" in words else a
        )
        firms[number] = firm.upper()
    for credit in re.findall(r"(C\d+) HARLE (\w+) (\d+) ref: (.*)", second + "\n" + third):
        name, firm, amount, ref = credit
        if moved := re.search(rf"{name} really came from Harle (\w+), quoting INV-(\d+)", fourth):
            firm, ref = moved[1].upper(), moved[2]
        larger = re.search(rf"{name} was really for (\d+)", fourth)
        money = 0 if f"{name} bounced" in fourth else int(larger[1] if larger else amount)
        for number in [ref[-3:], *left]:
            if firms.get(number) == firm:
                left[number], money = max(0, left[number] - money), max(0, money - left[number])
    return left


def minutes_at_work(first, second, third, fourth):
    times = {}
    pairs = re.findall(r"，(\w\w)和(\w\w)互相", third)
    for record in re.findall(r"(单\d )?(周.) (\d\d):(\d\d) (\w+) (\w+) (.*)", first + "\n" + second):
        form, day, hour, minute, who, door, status = record
        at = 60 * int(hour) + int(minute)
        if form and form in fourth:
            status = re.search("改为(..)", fourth)[1]
        if pairs and not form and (day == "周二" or (day == "周三" and at > 840)):
            a, b = pairs[day == "周三"]
            who = {a: b, b: a}.get(who, who)
        if fourth and door == "北门" and day != "周一":
            at -= int(re.search(r"快了 (\d+)", fourth)[1])
        if status.endswith(("通过", "批准")) and (second or day == "周一"):
            times.setdefault((who, day), []).append(at)
    return sum((Counter({who: max(own) - min(own)}) for (who, _), own in times.items()), Counter())


def donors_totals(first, second, third, fourth):
    rows = {}
    for row, phone, mail, gift in re.findall(r"(G\d+) \| .*(\d{3}) \| (\S+) \| (\d+)", first):
        moved = re.search(rf"{row} should .*(\d{{3}})", fourth)
        links = {moved[1] if moved else phone} - set(re.findall(r"900(\d+)", third))
        if second and mail != "none" and f"{row} gave" not in fourth:
            links.add((re.sub(r"\+\w+", "", mail) if third else mail).lower())
        rows[row] = links | {row}, 0 if f"{row} was refunded" in fourth else int(gift)
    totals = {}
    for row, (own, _) in rows.items():
        reach = set(own)
        while more := {link for links, _ in rows.values() if links & reach for link in links} - reach:
            reach |= more
        totals[row] = sum(gift for links, gift in rows.values() if links & reach)
    return totals


def survey_sums(first, second, third, fourth):
    totals, seen = Counter(), set()
    for line in reversed(re.findall(r"#.*", first)):
        row, student, version, time, *cells = line.split(" | ")
        fixes = dict(re.findall(rf"{row} 的(..)应为 (\w+)", fourth))
        student, version = fixes.get("学号", student), fixes.get("卷别", version)
        seconds = int(fixes.get("用时", 60 if "分" in time else time[:-1]))
        if second and (seconds < 60 or student in seen):
            continue
        seen.add(student)
        a, b, c = ("12345一二三四五".find(cell.rstrip("分")[-1]) for cell in cells)
        a, b, c = (0 if place < 0 else place % 5 + 1 for place in (a, b, c))
        if third and version == "B":
            a, b, c = c, (6 - b) % 6, a
        totals.update({"口味": a, "分量": b, "卫生": c})
    return totals


def grain_sold(first, second, third, fourth):
    log, totals = [], Counter()
    for n, scale, truck, weight, unit, grower in re.findall(
        r"(\d+)号 (.)磅 车尾号(\d+) \w+ (\S+) (\w+) ?(\w*)", first + "\n" + second
    ):
        fixes = dict(re.findall(rf"\n{n}号的(\w+?)应为 ?(\w+)", third))
        kg = int(fixes.get("读数", Fraction(weight) * {"吨": 1000, "公斤": 1, "斤": Fraction(1, 2)}[unit]))
        if fourth and scale == "西" and int(n) >= 7:
            kg -= int(re.search(r"实际重 (\d+)", fourth)[1])
        if f" {n}号过磅" not in fourth:
            log.append((truck, fixes.get("售粮方", grower), kg))
    for n, (truck, grower, kg) in enumerate(log):
        if grower:
            near = [each for each in log[: n + 1] if each[0] == truck]
            near += [each for each in log[n + 1 :] if each[0] == truck][:1]
            totals[grower] += kg - [each[2] for each in near if not each[1]][-1]
    return totals


def test_remittances():
    check("remittances", open_invoices)


def test_door_swipes():
    check("door-swipes", minutes_at_work)


def test_donor_duplicates():
    check("donor-duplicates", donors_totals)


def test_survey_cleaning():
    check("survey-cleaning", survey_sums)


def test_weighbridge():
    check("weighbridge", grain_sold)
