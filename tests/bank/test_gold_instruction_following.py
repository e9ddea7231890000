"""Instruction golds: the rules are restated as programs and applied to the prompts' data."""

import re

import pytest

from tests.bank.test_gold import cases, check, grab, only, rows, says


def solve_badge_code(prompt):
    name, role, firm, floor = only(re.findall(r"Visitor: (\w+), a (\w+) from (.*), .* floor (\d+)", prompt))
    says(prompt, "for three days and is bringing tools")
    letters = name[-3:] if role == "contractor" else name[:3]
    initials = "".join(word[0] for word in firm.lower().split() if word not in {"and", "of", "the"})
    return f"{letters.upper()}-{initials}-{int(floor):02}-{'ESC' if floor == '7' else 'KIT'}"


def solve_repair_queue_order(prompt):
    jobs = {job: (who, kind, int(days)) for job, who, kind, days in rows(prompt, "[A-J]")}
    order = ""
    while left := set(jobs) - set(order):
        who, kind, _ = jobs[order[-1]] if order else (None, None, None)
        for allowed in (
            {job for job in jobs if job != "E" or "D" in order},
            {job for job in jobs if jobs[job][0] != who},
            {job for job in jobs if kind != "laptop" or jobs[job][1] == "tablet"},
            {job for job in jobs if jobs[job][1] != kind},
        ):
            left = left & allowed or left
        longest = max(jobs[job][2] for job in left)
        order += only(job for job in left if jobs[job][2] == longest)
    return order


def solve_word_rewrite_rules(prompt):
    outputs, used = [], None
    for word in prompt.split("\n\n")[1].split():
        last = outputs[-1] if outputs else ""
        rules = {
            1: last and word.count(last[-1]) >= 2 and word.replace(last[-1], ""),
            2: re.search(r"(.)\1", word) and word[-3:][::-1],
            3: last and word[0] < last[0] and word[1:6:2],
            4: word[-1] in "rw" and re.sub("[aeiou]", "", word)[::-1],
            5: word[-1] + word[:2],
        }
        used = next((rule for rule, output in rules.items() if output and rule != used), None)
        outputs.append(rules.get(used, word[0]))
    return "-".join(outputs)


def solve_file_naming_notices(prompt):
    version, *dates = grab(r"第 (\d+) 版，(\d+) 年 (\d+) 月 (\d+) 日检验，(\d+) 年 (\d+) 月 (\d+) 日", prompt)
    code = only(re.findall(r"质检部 ([A-Z]+)", prompt))
    says(prompt, "项目约定优先于部门通知，部门通知优先于公司规范")
    company = {"date": "{}{:02}{:02}".format(*dates[3:]), "code": code, "version": version}
    department = {"date": "{}{:02}{:02}".format(*dates[:3])[2:], "version": f"{version:03}"}
    project = {"code": code.lower(), "version": f"{version:02}"}
    return "{date}-{code}-V{version}.pdf".format(**company | department | project)


def solve_parcel_sorting(prompt):
    heavy, room = grab(r"超过 (\d+) 千克.*最多放 (\d+) 件", prompt)
    lanes = ""
    for _, weight, place, marks in rows(prompt, r"\d+"):
        applies = {
            "C": "冷藏" in marks,
            "X": "冷藏" in marks,
            "H": int(weight) > heavy and not (place == "外地" and "易碎" in marks),
            "F": "易碎" in marks,
            "L": place == "同城",
            "N": True,
        }
        lanes += next(
            lane for lane in applies if applies[lane] and (lane in "NX" or lanes.count(lane) < room)
        )
    return lanes


def solve_listing_title_limit(prompt):
    brand, name, points, colour = re.findall(r"(?m)^- .*：(.*)", prompt)
    (limit,) = grab(r"最多 (\d+) 个汉字", prompt)
    usable = [point for point in points.split("、") if "最" not in point]
    chosen = [point for point in usable if point in only(re.findall("必须带上(.*)", prompt))]
    for point in usable:
        if point not in chosen and len("".join([brand, colour, name, point, *chosen])) <= limit:
            chosen.append(point)
    chosen.sort(key=lambda point: (len(point), usable.index(point)))
    return "".join([brand, colour, *chosen, name])


@pytest.mark.parametrize("case", cases("instruction_following"), ids=str)
def test_gold(case):
    check(case, globals())
