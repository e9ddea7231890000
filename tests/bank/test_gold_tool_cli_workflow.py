"""Tool golds: the prompts' own SQL and shell commands are really run."""

import os
import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal
from ipaddress import ip_address, ip_network
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.bank.test_gold import cases, check, fenced, grab, letters_where, numbers, only, options, rows, says

DAY = timedelta(days=1)


def run_sql(prompt):
    setup, _, query = fenced(prompt, "sql").strip().removesuffix(";").rpartition(";")
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(setup)
        return only(only(database.execute(query)))


def run_shell(script, files=None):
    if os.name != "posix":
        pytest.skip("needs a POSIX shell")
    with TemporaryDirectory() as folder:
        for name, text in (files or {}).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        env = {"PATH": os.environ["PATH"], "HOME": folder, "LC_ALL": "C", "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.check_output(["sh", "-ec", script], cwd=folder, env=env, text=True).splitlines()


solve_sql_window_frames = run_sql
solve_sql_join_fan_out = run_sql


def solve_log_pipeline(prompt):
    return only(run_shell(fenced(prompt, "sh"), {"req.log": fenced(prompt, "text")}))


def solve_git_three_trees(prompt):
    if not shutil.which("git"):
        pytest.skip("needs Git")
    setup = "git init -q 2>&1; git config user.name Test; git config user.email test@example.invalid\n"
    return "-".join(run_shell(setup + fenced(prompt, "sh") + "git show HEAD:a HEAD:b HEAD:c HEAD:d")[-4:])


def solve_refund_call(prompt):
    says(prompt, "Two of the mugs in order ord_5208", "I don't want the system to email her")
    payment, *_, items = only(r for r in rows(prompt, r"pay_\d+") if r[1:3] == ["ord_5208", "captured"])
    cents = int(2 * 100 * Decimal(only(re.findall(r"\$([\d.]+)", items))))
    call = f'refund(payment_id="{payment}", amount={cents}, notify=false)'
    return only(letter for letter, text in re.findall(r"(?m)^([A-H])\. (.*)", prompt) if text == call)


def solve_working_day_reminder(prompt):
    *today, wait, hour, minute = grab(
        r"今天是 (\d+) 年 (\d+) 月 (\d+) 日.*第 (\d+) 个工作日.*早上 (\d+):(\d+)", prompt
    )
    day = datetime(*today, hour, minute, tzinfo=timezone(timedelta(hours=8)))
    says(prompt, f"日，星期{'一二三四五六日'[day.weekday()]}。", "下周四交样品")
    off, extra = (
        [numbers(text) for text in only(re.findall(f"- {label}.*：(.*)", prompt)).split("、")]
        for label in ("放假", "补班")
    )
    week = day.isocalendar().week
    while (day.isocalendar().week, day.isoweekday()) != (week + 1, 4):
        day += DAY
    working = [
        d
        for d in (day + n * DAY for n in range(1, 40))
        if [d.month, d.day] in extra or (d.weekday() < 5 and [d.month, d.day] not in off)
    ]
    return f"{working[wait - 2].astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def need(program):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")


def solve_glob_before_delete(prompt):
    left = run_shell(fenced(prompt, "sh") + "ls", dict.fromkeys(options(prompt).values(), ""))
    return letters_where(prompt, lambda name: name not in left)


def solve_path_permission_classes(prompt):
    def can_read(account):
        user, *groups = re.findall("[a-z]+", account)
        for _, mode, owner, group in rows(prompt, "/data.*"):
            bits = mode[1:4] if user == owner else mode[4:7] if group in groups else mode[7:]
            if ("x" if mode[0] == "d" else "r") not in bits:
                return False
        return True

    return letters_where(prompt, can_read)


def solve_gitignore_negations(prompt):
    need("git")
    create = "".join(f"mkdir -p {Path(name).parent}; touch {name}\n" for name in options(prompt).values())
    files = {".gitignore": fenced(prompt, "gitignore"), "inner": fenced(prompt, "text")}
    staged = run_shell(create + "mv inner src/.gitignore; git init -q 2>&1; git add .; git ls-files", files)
    return letters_where(prompt, lambda name: name in staged)


def solve_make_stale_targets(prompt):
    need("make")
    times = [(name, time.replace(":", "")) for name, time in rows(prompt, r"[a-z.]+") if ":" in time]
    create = "".join(f"touch -t 20200101{time} {name}\n" for name, time in times if time.isdigit())
    announcing = fenced(prompt, "make").replace("; ", "; @echo $@; ")
    ran = run_shell(create + "make -r all", {"Makefile": announcing})
    return letters_where(prompt, lambda target: target in ran)


def solve_errexit_exceptions(prompt):
    need("bash")

    def reaches(line):
        return run_shell(f"bash -c {shlex.quote(fenced(prompt, 'sh').replace('LINE', line))} || true")

    return letters_where(prompt, lambda line: reaches(line) == ["reached"])


def solve_firewall_first_match(prompt):
    def is_allowed(connection):
        protocol, source, port = connection.split()
        for _, action, wanted, network, ports in rows(prompt, r"\d"):
            low, high = numbers(ports)
            is_from = ip_address(source) in ip_network(network)
            if wanted in (protocol, "any") and is_from and low <= int(port) <= high:
                return action == "放行"
        return False

    return letters_where(prompt, is_allowed)


@pytest.mark.parametrize("case", cases("tool_cli_workflow"), ids=str)
def test_gold(case):
    check(case, globals())
