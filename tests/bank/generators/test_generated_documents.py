"""The golds of the generated documents, reached again from the prompts alone."""

import csv
import json
import re
from copy import deepcopy
from math import prod
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tests.support.generated import tasks_of


def blocks(prompt):
    return re.findall(r"```\w+\n(.*?)\n```", prompt, re.DOTALL)


def patch_sequence(prompt):
    document, *patches = map(json.loads, blocks(prompt))

    def place(pointer):
        _, key, index = pointer.split("/")
        return trial[key.replace("~1", "/").replace("~0", "~")], int(index)

    for patch in patches:
        trial = deepcopy(document)
        for step in patch:
            op, value = step["op"], step.get("value")
            jobs, at = place(step.get("from", step["path"]))
            if op == "test":
                trial = trial if jobs[at] == value else document
                continue
            value = value or jobs[at]
            if op in ("remove", "replace", "move"):
                del jobs[at]
            if op != "remove":
                jobs, at = place(step["path"])
                assert at <= len(jobs)
                jobs.insert(at, value)
        document = trial
    return document


def schema_audit(prompt):
    schema, records = blocks(prompt)
    parts = [Draft202012Validator(part) for part in json.loads(schema)["allOf"]]
    return {
        name: [index for index, part in enumerate(parts) if not part.is_valid(json.loads(record))]
        for name, record in (line.split(" ", 1) for line in records.splitlines())
    }


def anchor_expansion(prompt):
    jobs = YAML(typ="safe", pure=True).load(blocks(prompt)[0])
    return {name: job for name, job in jobs.items() if re.search(rf"\b{name}\b", prompt.splitlines()[-1])}


def fixed_width(prompt):
    void, accounts = set(), {}
    for line in reversed(blocks(prompt)[0].splitlines()):
        assert len(line) == 14
        if line[1:4] in void:
            continue
        if line[0] == "V":
            void.add(line[4:7])
            continue
        account, qty, price = (
            (line[4:8], line[8:10], line[10:]) if line[0] == "S" else (line[7:11], line[11:], line[4:7])
        )
        price = price if price.isdigit() else f"-{price[:-1]}{ord(price[-1]) - ord('I')}"
        entry = accounts.setdefault(account, {"account": account, "serials": [], "cents": 0})
        entry["serials"].insert(0, line[1:4])
        entry["cents"] += int(qty) * int(price)
    return {"accounts": [accounts[key] for key in sorted(accounts)]}


def setting_commands(prompt):
    states = [{}]
    for verb, *words in map(str.split, blocks(prompt)[0].splitlines()):
        if verb == "undo":
            states = states[:-1] or states
            continue
        old, (a, b, c) = states[-1], [*words, None][:3]
        if verb == "set":
            new = old | {(a, b): int(c) if b == "port" else {"on": True, "off": False}.get(c, c)}
        elif verb == "unset":
            new = {at: value for at, value in old.items() if at != (a, b)}
        elif verb == "fill":
            new = {(b, key): value for (host, key), value in old.items() if host == a} | old
        else:
            new = {{(a, c): (b, c), (b, c): (a, c)}.get(at, at): value for at, value in old.items()}
        states += [new] * (new != old)
    final = states[-1]
    return {"hosts": {host: {key: final[h, key] for h, key in final if h == host} for host, _ in final}}


def order_flattening(prompt):
    paths, rows = [[order] for order in json.loads(blocks(prompt)[0])], []
    while paths:
        path = paths.pop(0)
        paths[:0] = [[*path, part] for part in path[-1].get("lines", path[-1].get("parts", []))]
        if "item" in path[-1]:
            start = max([1, *(depth for depth, node in enumerate(path) if node.get("fixed"))])
            place = [node["bin"] for node in path if node.get("bin") is not None][-1]
            qty = prod(node["qty"] for node in path[start:])
            rows.append({"order": path[0]["id"], "item": path[-1]["item"], "qty": qty, "bin": place})
    return rows


def clause_renumbering(prompt):
    """Works on a flat list of depths, not on a tree."""
    listed = re.findall(r"(?m)^([\d.]+) (.*?)(?: -> (.*))?$", blocks(prompt)[0])
    rows = [(number.count("."), number) for number, _, _ in listed]

    def numbers():
        counters, found = [], {}
        for depth, name in rows:
            counters = [*counters, 0][: depth + 1]
            counters[depth] += 1
            found[name] = ".".join(map(str, counters))
        return found

    for step in re.findall(r"(?m)^- (.*)", prompt):
        names = re.findall(r"\d+(?:\.\d+)*", step)
        if not re.search("wherever it is now|原提纲", prompt):
            names = [{now: name for name, now in numbers().items()}[each] for each in names]
        at = [name for _, name in rows].index(names[0])
        end = next((i for i in range(at + 1, len(rows)) if rows[i][0] <= rows[at][0]), len(rows))
        cut = rows[at:end]
        rows[at:end] = (
            [(depth - 1, name) for depth, name in cut[1:]] if re.match("Dissolve|撤销", step) else []
        )
        if names[1:]:
            to = [name for _, name in rows].index(names[1])
            rows[to + 1 : to + 1] = [(depth - cut[0][0] + rows[to][0] + 1, name) for depth, name in cut]
    final, elements = numbers(), {"": {}}
    for name, number in final.items():
        _, title, see = next(each for each in listed if each[0] == name)
        elements[number] = {"@n": number, "@title": title} | ({"@see": final[see]} if see in final else {})
        elements[number.rpartition(".")[0]].setdefault("clause", []).append(elements[number])
    return {"rules": elements[""]}


def namespace_filter(prompt):
    def copy(element, parent):
        if element.tag == "{urn:example:stock}box":
            kg = element.get("{urn:example:stock}kg")
            box = {"@id": element.get("id")} | ({"@kg": int(kg)} if kg else {})
            parent.setdefault("{urn:example:export}box", []).append(box)
            parent = box
        for child in element:
            copy(child, parent)
        return parent

    return {"{urn:example:export}export": copy(ElementTree.fromstring(blocks(prompt)[0]), {})}


def table_merge(prompt):
    base, *copies = ({row["id"]: row for row in csv.DictReader(text.splitlines())} for text in blocks(prompt))
    rows = []
    for name, row in sorted(base.items()):
        versions = [copy[name] for copy in copies if name in copy]
        changes = {key: [each[key] for each in versions if each[key] != row[key]] for key in row}
        if len(versions) < 2 and not any(changes.values()):
            continue
        conflict = any(len(set(values)) > 1 for values in changes.values())
        assert not conflict or re.search("conflict|冲突", prompt)
        if conflict and re.search("more than 50|大于 50", prompt) and int(row["seats"]) > 50:
            changes = {}
        new = row | {
            key: min(values) if key == "seats" else values[0] for key, values in changes.items() if values
        }
        rows.append(new | {"seats": int(new["seats"])})
    return rows


SOLVERS = [
    patch_sequence,
    schema_audit,
    anchor_expansion,
    fixed_width,
    setting_commands,
    order_flattening,
    clause_renumbering,
    namespace_filter,
    table_merge,
]


@pytest.mark.filterwarnings("ignore::ruamel.yaml.error.ReusedAnchorWarning")
@pytest.mark.parametrize("solve", SOLVERS)
def test_the_gold_follows_from_the_prompt(solve):
    for _instance, task in tasks_of("structured_output", solve.__name__.replace("_", "-")):
        assert json.loads(task["grader"]["answer"]) == solve(task["prompt"])
        assert task["wrong"]
