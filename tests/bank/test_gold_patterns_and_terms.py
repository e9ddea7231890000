"""A second computation for the `regex` and `contains` questions whose answers take real working out."""

import re
from datetime import date, datetime, timedelta
from ipaddress import ip_address, summarize_address_range
from itertools import groupby, permutations

from ruamel.yaml import YAML

from tests.bank.test_gold import BANK, fenced, grab, numbers, only, rows, says
from tests.bank.test_gold_tool_cli_workflow import run_shell


def question(family):
    path = only(BANK.glob(f"*/{family}.yaml"))
    return only(YAML(typ="safe").load(path.read_text(encoding="utf-8"))["questions"])


def accepts(asked, reply):
    return bool(re.fullmatch(asked["grader"]["answer"], reply))


def terms(asked):
    return {asked["grader"]["answer"], *asked["grader"]["all_of"]}


def test_net_running_duration():
    asked = question("net-running-duration")
    start, pause, resume, end = (datetime.fromisoformat(t) for _, t in rows(asked["prompt"], r"\w+ed"))
    seconds = int((end - resume + (pause - start)).total_seconds())
    hours, minutes = divmod(seconds // 60, 60)
    shapes = (f"T{seconds}S", f"T{seconds // 60}M", f"T{hours}H{minutes}M", f"1DT{hours - 24}H{minutes}M")
    assert all(accepts(asked, f"P{shape}") for shape in shapes)


def test_cidr_cover_with_a_hole():
    asked = question("cidr-cover-with-a-hole")
    first, last, hole, hole_end = map(ip_address, re.findall(r"10(?:\.\d+){3}", asked["prompt"]))
    blocks = [*summarize_address_range(first, hole - 1), *summarize_address_range(hole_end + 1, last)]
    assert accepts(asked, ",".join(map(str, blocks)))


def test_resume_with_byte_ranges():
    asked = question("resume-with-byte-ranges")
    size, chunk = grab(r"file of ([\d,]+) bytes .* chunks of ([\d,]+)", asked["prompt"])
    kept = {}
    for line in fenced(asked["prompt"], "text").splitlines():
        head, _, outcome = line.partition(";")
        kept |= dict.fromkeys(numbers(head), sum(numbers(outcome)) if outcome else chunk)
    runs = groupby(range(size), lambda byte: byte % chunk >= kept.get(byte // chunk + 1, 0))
    gaps = [list(run) for is_missing, run in runs if is_missing]
    assert accepts(asked, "Range: bytes=" + ",".join(f"{gap[0]}-{gap[-1]}" for gap in gaps))


def test_awkward_file_name():
    asked = question("awkward-file-name")
    name = only(re.findall(r"(?m)^ {4}(.*)", asked["prompt"]))
    for reply in (asked["reference"], *asked["also_right"], *asked["wrong"]):
        command = reply.strip("`\n")
        left = run_shell(f"{command} 2>/dev/null || true; ls", {name: ""})
        assert accepts(asked, reply) == (left == [])


def test_restart_order_rules():
    asked = question("restart-order-rules")
    says(asked["prompt"], "恰好隔着三个服务", "cache 和 db；mail 和 queue；api 和 web")
    names = ("api", "auth", "cache", "db", "mail", "queue", "web", "worker")
    for order in permutations(names):
        api, auth, cache, db, mail, queue, web, worker = map(order.index, names)
        is_ordered = db < auth < api < web and cache < api and queue < mail < api and queue < worker == db + 4
        is_spaced = 1 not in (abs(cache - db), abs(mail - queue), abs(api - web))
        assert accepts(asked, f"svc restart {' '.join(order)}") == (is_ordered and is_spaced)


def test_recall_lot_tracing():
    asked = question("recall-lot-tracing")
    says(asked["prompt"], "it used R2, not R4", "it used R3, not R2", "done between B07 and B09")
    table = rows(asked["prompt"], r"B\d\d")
    inputs = {batch: set(used.split(", ")) for batch, _, used, _ in table}
    inputs |= {"B03": {"R1", "R2"}, "B05": {"R3"}, "B11": inputs["B11"] | {"B08"}}
    customers = {batch: customer for batch, *_, customer in table}
    customers |= {"B04": customers["B06"], "B06": customers["B04"]}
    affected, dirty = {"R2"}, {}
    for batch, line, *_ in table:
        if inputs[batch] & affected or (dirty.get(line) and batch not in ("B06", "B09")):
            affected.add(batch)
        dirty[line] = "R2" in inputs[batch]
    assert {customers[batch] for batch in affected - {"R2", "B02"}} == terms(asked)


def test_auto_renewal_notices():
    asked = question("auto-renewal-notices")
    says(asked["prompt"], "通知天数改为 20 天", "到期日改为 6 月 20 日", "今天是 6 月 5 日")
    contracts = {name: (numbers(end), days) for name, end, days, _ in rows(asked["prompt"], r"\w\w")}
    contracts |= {"明栈": (contracts["明栈"][0], 20), "云杉": ((6, 20), 30)}
    received = {
        "青禾": (3, 1), "远帆": (1, 31), "拓石": (3, 2), "明栈": (4, 8), "澜图": (2, 27), "朗域": (3, 2),
        "合岳": (3, 22),
    }  # fmt: skip
    renewed = {
        name
        for name, (end, days) in contracts.items()
        if tuple(end) < (6, 5)
        and date(2031, *received.get(name, (12, 31))) > date(2031, *end) - timedelta(int(days))
    }
    assert renewed == terms(asked)


def test_control_through_holdings():
    asked = question("control-through-holdings")
    says(asked["prompt"], "禾川 10%", "砚山 2%", "岚谷股份的一半", "棠溪 6%", "泊舟 24%")
    changes = [
        ("禾川", "松涧", -10), ("砚山", "鹭洲", 2), ("岚谷", "星渚", -10), ("岚谷", "砚山", 10),
        ("棠溪", "鹭洲", 6), ("泊舟", "樟湾", 24),
    ]  # fmt: skip
    votes = changes + [
        (company, holder, int(share))
        for company, holders in rows(asked["prompt"], r"\w\w")
        for holder, share in re.findall(r"(\w\w) (\d+)%", holders)
    ]
    group = {"集团"}
    for company, *_ in votes * len(votes):
        if sum(share for held, holder, share in votes if held == company and holder in group) > 50:
            group.add(company)
    assert group - {"集团"} == terms(asked)
