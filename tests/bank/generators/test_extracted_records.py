"""The golds of the generated extraction questions, reached again by reading their prompts."""

import json
import re
from datetime import date

from tests.support.generated import tasks_of


def cases(family):
    for instance, task in tasks_of("data_extraction", family):
        brief, document, _request = task["prompt"].split("\n-----\n")
        gold = json.loads(task["grader"]["answer"])
        assert gold != json.loads(task["wrong"][0])
        yield instance.difficulty, brief, document, gold


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def test_worker_log():
    for _, _, log, gold in cases("worker-log"):
        jobs, held, last = {}, {}, {}
        for worker, level, text in re.findall(r"^\S+ (w\d) (\w+) (.*)", log, re.MULTILINE):
            if text.startswith(("took", "领取")):
                held[worker] = jobs.setdefault(text[-4:], {"attempts": 0, "rows": None, "last_error": None})
                held[worker]["attempts"] += 1
            elif level == "ERROR":
                held.pop(worker)["last_error"] = text[:3]
            elif text.startswith(("committed", "提交")):
                last[worker] = held.pop(worker)
                last[worker]["rows"] = numbers(text)[0]
            elif text.startswith(("handed", "移交")):
                held[text[-2:]] = held.pop(worker)
            elif text.startswith(("rolled", "回滚")):
                last[worker]["rows"] = None
        assert gold == {name: jobs[name] for name in gold}


def test_agreed_terms():
    words = {
        "unit_price": "price per|单价",
        "quantity": "order size|数量",
        "lead_days": "lead time|周期",
        "deposit_percent": "deposit|预付",
        "warranty_months": "warranty|质保",
        "freight": "freight|运费",
    }
    for level, _, thread, gold in cases("agreed-terms"):
        mails = [(int(n), who, text) for n, who, text in re.findall(r"#(\d+) (\w+) \(\w+\)\n(.*)", thread)]
        for term, found in gold.items():
            on_term = [(n, text) for n, _, text in mails if re.search(words[term], text)]
            offers = {n: numbers(text)[0] for n, text in on_term if re.search("propos|提议", text)}
            dead, agreed = set(), None
            for n, who, text in mails:
                about = numbers(text)[0]
                if n in offers and level == "hard":
                    dead |= set(range(n))
                elif re.search("withdraw|撤回", text):
                    dead.add(about)
                elif re.search("accept|同意", text) and about in offers.keys() - dead:
                    may_sign = level != "adversarial" or who in ("Maren", "Ilse")
                    agreed = {"value": offers[about], "accepted_in": n} if may_sign else agreed
            assert found == agreed


def test_renumbered_clauses():
    def clause(line):
        title, days = re.search(r"[\[【](\w+)\D+(\d+)", line).groups()
        return [title, int(days)]

    for _, _, document, gold in cases("renumbered-clauses"):
        first, *amendments = document.split("\n\n")
        clauses = [clause(line) for line in first.splitlines()]
        for amendment in (each for each in amendments if re.search("both|双方", each)):
            slots = [[each.copy()] for each in clauses]
            for line in amendment.splitlines()[1:-1]:
                slot, last = slots[numbers(line)[0] - 1], numbers(line)[-1]
                if re.search("deleted|删除", line):
                    slot.clear()
                elif re.search("insert|增加", line):
                    slot.append(clause(line))
                elif re.search("today|目前", line):
                    slot[0][1] = clauses[last - 1][1]
                else:
                    slot[0][1] = last + slot[0][1] * bool(re.search("extended|延长", line))
            clauses = [each for slot in slots for each in slot]
        found = {title: {"clause": n, "days": days} for n, (title, days) in enumerate(clauses, 1)}
        assert gold == {title: found.get(title) for title in gold}


def test_shuffled_pages():
    for _, task in tasks_of("data_extraction", "shuffled-pages"):
        _, scan, request = task["prompt"].split("\n-----\n")
        asked = re.search(r'site (.*) whose.*"(.*)"|“(.*)”名下品名为“(.*)”', request)
        pages = sorted((numbers(page)[:3], page.splitlines()[1:]) for page in scan.split("\n\n"))
        current = {number: rows for (account, number, _), rows in pages if account == 4471}
        found, site = {}, None
        for row in (row for rows in current.values() for row in rows):
            if "|" not in row:
                site = re.split(": |：", row)[1]
            elif [site, row.split(" | ")[1]] == list(filter(None, asked.groups())):
                docket, _, bags, _ = row.split(" | ")
                found[docket] = int(bags.replace("(", "-").rstrip(")"))
        assert found == json.loads(task["grader"]["answer"])


def test_footnoted_table():
    for _, _, text, gold in cases("footnoted-table"):
        sold = {}
        for farm, marks, cells in re.findall(r"^(\w+)(\S*) \| ([\d.—].*)", text, re.MULTILINE):
            row = [None if cell == ".." else int(cell.replace("—", "0")) for cell in cells.split(" | ")]
            for erratum in re.findall(rf"^(?:Erratum:|勘误).*{farm}.*", text, re.MULTILINE):
                row[numbers(erratum)[0] - 1] = numbers(erratum)[1]
            if "c" in marks:
                row = [numbers(re.search(r"\n\[c\].*", text)[0])[0] - cell for cell in row]
            if "b" in marks or "c" in marks:
                row = [now - before for now, before in zip(row, [0, *row], strict=False)]
            sold[farm] = [12 * cell for cell in row] if "a" in marks else row
        for note in re.findall(r"\n(?:Note|注).*", text):
            quarter, trays = numbers(note)
            host, guest = re.findall("|".join(sold), note)
            sold[host][quarter - 1] -= trays
            sold[guest][quarter - 1] += trays
        assert gold == {farm: sold[farm] for farm in gold}


def test_changing_nicknames():
    stop = "Library|Station|Velodrome|Harbour|Cinema|Market|Hospital"
    stop += "|图书馆|火车站|体育场|码头|电影院|菜市场|人民医院"
    for _, brief, chat, gold in cases("changing-nicknames"):
        who = {nick: name for name, nick in re.findall(r"(\w+) = (\w+)", brief)}
        found = dict.fromkeys(who.values())
        for line in (line[6:] for line in chat.splitlines() if "[" not in line):
            if line.startswith("*"):
                who[line.split()[-1]] = who.pop(line.split()[1])
                continue
            speaker, named = who[re.match(r"\w+", line)[0]], re.findall(r"@(\w+)", line)
            if re.search("same stop|the moment|现在登记|目前报", line):
                found[speaker] = found[who[named[0]]]
            elif re.search("board|me down|for me|Passing|上车|给我登记|我选|报一下", line):
                found[who[named[0]] if named else speaker] = re.findall(stop, line)[-1]
        assert found == gold


def test_lab_addenda():
    for _, _, folder, gold in cases("lab-addenda"):
        rows = [
            {"sample": sample, "owner": owner, "day": day, "test": test, "value": int(value)}
            for sample, owner, day, results in re.findall(r"(S\d+).* (P\d+).* (2025\S+)\n(.*)", folder)
            for test, value in re.findall(r"(\w+)=(\d+)", results)
        ]
        for label, sample, text in re.findall(r"(A\d+).*(S\d+)(.*)", folder):
            for row in (row for row in rows if row["sample"] == sample and f"\n{label}" not in folder):
                if owner := re.search(r"P\d+", text):
                    row["owner"] = owner[0]
                elif row["test"] in text:
                    row["value"] = numbers(text)[0]
                elif re.search("haemolysed|溶血", text) and row["test"] in ("AST", "LDH"):
                    row["owner"] = None
        for test, found in gold.items():
            own = [row for row in rows if (row["owner"], row["test"]) == ("P3081", test)]
            best = max(own, key=lambda row: row["day"], default=None)
            assert found == (best and {"value": best["value"], "sample": best["sample"]})


def test_clerks_habits():
    for _, _, register, gold in cases("clerks-habits"):
        rows = re.findall(r"(R\d+) \| (\w+) \| (\d+)/(\d+)/2025 \| (\S+)", register)
        clerks = sorted({row[1] for row in rows})
        pairs, readings = re.findall(r"(R\d+) (?:and|与) (R\d+)", register), []
        for habits in range(2 ** len(clerks)):
            read = {r: (a, b) if habits >> clerks.index(who) & 1 else (b, a) for r, who, a, b, _ in rows}
            if max(read.values())[0] <= "12" and all(read[a] == read[b] for a, b in pairs):
                readings.append(read)
        for ref, who, _, _, weight in (row for row in rows if row[0] in gold):
            days = {str(date(2025, *map(int, read[ref]))) for read in readings}
            marks = [row[4][-2] for row in rows if row[1] == who and not row[4][-2].isdigit()]
            grams = int(re.sub(r"\D", "", weight)) * (1 if weight[1] in marks else 1000)
            assert gold[ref] == {"date": days.pop() if len(days) == 1 else None, "grams": grams}
