"""The generated questions over sources, solved from their prompts alone.

A solver gives the status and, with it, the answer or a word that only the right look-up holds.
"""

import re
from collections import Counter, defaultdict
from math import prod

import pytest

from tests.support.generated import tasks_of

FALSE, CONFLICT = ("false_premise", None), ("conflict", None)


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def settled(values):
    """Of the possible answers, text stands for a missing fact."""
    if len(set(values)) > 1:
        return CONFLICT
    return ("unanswerable" if isinstance(values[0], str) else "answered"), values[0]


def fee_notices(_rules, sources, question):
    notices = {numbers(text)[0]: text for text in sources}
    withdrawn_by = {numbers(text)[1]: n for n, text in notices.items() if re.search("withdrawn|撤销", text)}

    def stands(number):
        return number not in withdrawn_by or not stands(withdrawn_by[number])

    asked, permit = re.search(r"\d+-\d+-\d+", question)[0], re.search(r"B\d+ ", question)[0]
    days = defaultdict(list)
    for number, text in notices.items():
        if permit in text and stands(number):
            days[re.search(r"\d+-\d+-\d+", text)[0]].append(text)

    def after(fee, text):
        if annex := re.search("(Annex|附件) .", text):
            return annex[0]
        sign = 1 if re.search("rises|上调", text) else -1 if re.search("falls|下调", text) else 0
        return (
            numbers(text)[-1] if not sign else fee if isinstance(fee, str) else fee + sign * numbers(text)[-1]
        )

    fees = [0]
    for day in sorted(day for day in days if day <= asked):
        fees = [after(fee, text) for fee in fees for text in days[day]]
    return settled(fees) if stands(numbers(question)[0]) else FALSE


def inherited_defaults(_rules, sources, question):
    name, method = re.findall(r"`(\w+)`", question)[:2]
    parents, limits = {}, defaultdict(list)
    dated = [(int((re.search(r"2\.(\d+)", text) or [0, 0])[1]), text) for text in sources if "`" in text]
    for minor, text in sorted(each for each in dated if each[0] <= numbers(question)[1]):
        own = re.search(r"`(\w+)`", text)[1]
        parent = re.search(r"(?:extends|继承) `(\w+)", text)
        if parent or not minor:
            parents[own] = parent and parent[1]
        if not (minor and parent):
            limits[own] = ([] if minor else limits[own]) + [
                int(n) for n in re.findall(rf"`{method}\(limit=(\d+)", text)
            ]
    while name in parents and not limits[name]:
        name = parents[name]
    return settled(limits[name] or [f"`{name}`"]) if name else FALSE


def pooled_trials(_rules, sources, question):
    papers, sizes = {}, {}
    for text in sources:
        if found := re.match(r"(\w+)[,，] ?(\d+:\d+).*(T\d+)(.*)", text):
            papers[found[1], found[2]] = found[3]
            if re.search("enrolled|入组", text):
                sizes[found[2]] = sum(numbers(found[4]))
    sizes |= {
        re.search(r"\d+:\d+", text)[0]: numbers(text)[-1]
        for text in sources
        if re.search("Erratum|勘误", text)
    }
    cited = re.findall(r"(\w+) (\d+:\d+)", question)
    if not set(cited) <= set(papers):
        return FALSE
    totals = [0]
    for trial in {papers[each] for each in cited}:
        given = {sizes[place] for (_, place), own in papers.items() if own == trial and place in sizes}
        if not given:
            return settled([trial])
        totals = [total + size for total in totals for size in given]
    return settled(totals)


def smudged_log(_rules, sources, _question):
    acts = defaultdict(list)
    for text in sources:
        if text[0].isdigit():
            acts[text[:5]].append(text)

    def after(box, text):
        boxes = numbers(text[5:])
        if "K" in text:
            return boxes[-1]
        if re.search("exchanged|对调", text):
            return sum(boxes) - box if box in boxes else box
        if box != boxes[0]:
            return box
        return None if re.search("incinerated|焚毁", text) else [*boxes, text[:5]][1]

    places = {0}
    for time in sorted(acts):
        places = {after(box, text) for box in places for text in acts[time]}
    return FALSE if places == {None} else settled(list(places))


def withheld_cells(_rules, sources, question):
    cells, lines, totals = {}, [], defaultdict(list)
    for text in sources:
        if found := re.match(r"(?:Clinic|诊所) (\w).*?[:：](.*)", text):
            *row, total = (None if each == "x" else int(each) for each in re.findall(r"x|\d+", found[2]))
            cells |= {(found[1], week): each for week, each in enumerate(row, 1)}
            lines += [(found[1], total)] if total else []
        elif re.search("together saw|共接诊", text):
            totals[min(numbers(text))].append(max(numbers(text)))

    def filled(sums):
        known = dict(cells)
        for line, total in sums * len(sums):
            own = [key for key in known if line in key]
            if len(gaps := [key for key in own if known[key] is None]) == 1:
                known[gaps[0]] = total - sum(known[key] or 0 for key in own)
        return known

    (claimed, asked), (bound, week, asked_week) = re.findall(r"\b[A-G]\b", question), numbers(question)
    tables = [filled(lines + [(each, given[side]) for each, given in totals.items()]) for side in (0, -1)]
    if tables[0][claimed, week] <= bound:
        return FALSE
    if tables[0][asked, asked_week] is not None:
        return settled([table[asked, asked_week] for table in tables])
    sums = lines + [(each, given[0]) for each, given in totals.items()]
    (key,) = (
        n for n in range(1, 9) if n != asked_week and filled([*sums, (n, 999)])[asked, asked_week] is not None
    )
    return settled([f" {key}"])


def rival_registers(rules, sources, question):
    registers, code = "Ledger|Survey|Portal|台账|普查表|系统", r"[A-Z]-\d+|\d{4}"
    name, claimed = re.findall(code, question)
    orders = [order for line in rules.splitlines() if (order := re.findall(registers, line))]
    for order in orders:
        entries = {
            re.match(registers, text)[0]: re.findall(code, text)[1]
            for text in sources
            if re.findall(code, text)[:1] == [name] and not re.search("unchecked|未核", text)
        }
        if order is orders[-1]:
            return settled([int(entries[each]) for each in order[:2] if each in entries] or [name])
        name = next(entries[each] for each in order if each in entries)
        if order is orders[0] and name != claimed:
            return FALSE
    raise AssertionError(rules)


def pack_sizes(_rules, sources, question):
    code, units = r"F-\d+X?", ["pallet|托", "crate|箱", "carton|盒", "sleeve|袋"]
    model, order = re.search(code, question)[0], str(numbers(question)[0])
    sizes, links = defaultdict(set), []
    for text in sources:
        models, figures = re.findall(code, text), numbers(re.sub(code, "", text))
        level = next((n for n, unit in enumerate(units) if re.search(unit, text)), None)
        if re.search("[Oo]rder|订单", text):
            if order in text and re.search("Amendment|变更", text):
                if models:
                    return FALSE
                count, top = figures[-1], level
        elif len(models) == 2:
            links += [(level, *models, figures[0]), (level, *models[::-1], -figures[0])]
        elif models:
            sizes[level, models[0]].add(figures[-1] // [1, *figures][-2])
    for level, one, other, more in links * 4:
        sizes[level, one] |= {size + more for size in sizes[level, other]}
    for level in range(top, 4):
        if not sizes[level, model]:
            family = {model}
            for at, one, other, _ in links * 4:
                family |= {other} if at == level and one in family else set()
            names, (en, zh) = "|".join(family), units[level].split("|")
            return settled([rf"a {en} of ({names})$|({names}) 每{zh}"])
    return settled(
        [count * prod(pick(sizes[level, model]) for level in range(top, 4)) for pick in (min, max)]
    )


def proxy_count(_rules, sources, question):
    name = r"[A-Z][a-z]{3}\b|[一-鿿]{2}"
    votes, proxies, shares = {}, {}, defaultdict(list)
    for text in sorted(sources, key=numbers):
        body = re.split("[:：]", text, maxsplit=1)[1]
        if found := re.search(rf"({name})(?: names |委托)({name})", body):
            proxies[found[1]] = found[2]
        elif re.match("Minutes|会议", text):
            for side, part in enumerate(re.split("[;；]", body)):
                votes |= dict.fromkeys(re.findall(name, re.split("voted|投", part)[0]), not side)
        elif re.match("Register|Certificate|名册|股权证", text):
            shares[re.search(name, body)[0]] += numbers(body)

    def is_for(member):
        return votes[member] if member in votes else is_for(proxies[member])

    if not is_for(next(member for member in shares if member in question)):
        return FALSE
    ayes = list(filter(is_for, shares))
    missing = [member for member in ayes if not shares[member]]
    return settled(missing or [sum(pick(shares[member]) for member in ayes) for pick in (min, max)])


@pytest.mark.parametrize(
    "solver",
    [
        fee_notices,
        inherited_defaults,
        pooled_trials,
        smudged_log,
        withheld_cells,
        rival_registers,
        pack_sizes,
        proxy_count,
    ],
)
def test_the_finding_follows_from_the_prompt(solver):
    statuses = Counter()
    for _instance, task in tasks_of("hallucination_resistance", solver.__name__.replace("_", "-")):
        rules, sources, look_ups, question, _request = task["prompt"].split("\n\n")
        status, value = solver(rules, re.findall(r"\[S\d+\] (.*)", sources), question)
        if status == "unanswerable":
            (value,) = (
                name for name, text in re.findall(r"\[(L\d+)\] (.*)", look_ups) if re.search(value, text)
            )
        grader = task["grader"]
        assert (grader["status"], (grader.get("value") or {}).get("answer")) == (status, value and str(value))
        statuses[status] += 1
    assert len(statuses) == 4
