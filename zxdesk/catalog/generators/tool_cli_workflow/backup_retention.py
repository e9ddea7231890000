"""Predicting a backup tool's pruning from its help text. The periods are those that have snapshots."""

from datetime import UTC, datetime, timedelta

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import set_task
from zxdesk.core.record import JsonObject

_PERIODS = {"last": "%Y-%m-%d %H:%M", "daily": "%Y-%m-%d", "weekly": "%G-%V", "monthly": "%Y-%m"}


def kept(times: list[datetime], rules: dict[str, int], *, exclusive: bool, offset: int) -> set[int]:
    """The times are oldest first, and numbered from 1."""
    keeping: set[int] = set()
    for rule, count in rules.items():
        newest = {
            (time + timedelta(hours=offset)).strftime(_PERIODS[rule]): n for n, time in enumerate(times, 1)
        }
        keeping |= set([n for n in reversed(newest.values()) if not (exclusive and n in keeping)][:count])
    return keeping


def generate(draw: Draw) -> JsonObject:
    names = list(_PERIODS)[: draw.by_difficulty(2, 3, 4, 4)]
    exclusive, offset = draw.difficulty == "hard", draw.between(7, 9) * (draw.difficulty == "adversarial")

    def make() -> tuple[list[datetime], dict[str, int], set[int], set[int]]:
        time = datetime(2026, draw.between(5, 11), draw.between(3, 12), 12, draw.between(0, 59), tzinfo=UTC)
        times: list[datetime] = []
        for age in range(draw.by_difficulty(14, 20, 28, 24)):
            times.insert(0, time)
            time -= timedelta(
                hours=draw.between(3, 14) if draw.chance(0.45) else draw.between(20, 40 + 14 * age)
            )
        rules = {
            name: draw.between(2, 3) if name in ("last", "monthly") else draw.between(4, 5) for name in names
        }
        wrong = kept(times, rules, exclusive=not (exclusive or offset), offset=0)
        return times, rules, kept(times, rules, exclusive=exclusive, offset=offset), wrong

    times, rules, answer, wrong = draw.until(
        make, lambda case: case[2] != case[3] and max(case[2]) - min(case[2]) > len(case[2])
    )
    overlap = draw.say(
        "Each rule looks at all snapshots, and counts those that other rules keep too.",
        "各条规则独立地查看全部快照，已被其他规则保留的快照照样占用名额。",
    )
    if exclusive:
        overlap = draw.say(
            "Rules run in the order above. If a period's newest snapshot is already kept by an earlier rule, that period is passed over and not counted.",
            "规则按上面的顺序执行。某个周期里最新的快照若已被前面的规则保留，就跳过这个周期，且不占本规则的名额。",
        )
    manual = draw.say(
        "--keep-last N     keep the N newest snapshots\n"
        "--keep-daily N    keep the newest snapshot of each of the last N days that have one\n"
        "--keep-weekly N   the same for weeks, which run from Monday to Sunday\n"
        "--keep-monthly N  the same for calendar months\n"
        "--utc-offset H    count days, weeks and months in the zone UTC+H (default 0)\n"
        f"{overlap}\nA snapshot that no rule keeps is deleted.",
        "--keep-last N     保留最新的 N 个快照\n"
        "--keep-daily N    在有快照的日子里取最近 N 天，各保留当天最新的一个\n"
        "--keep-weekly N   同上，按周计，一周从周一到周日\n"
        "--keep-monthly N  同上，按自然月计\n"
        "--utc-offset H    按 UTC+H 时区划分日、周、月（默认为 0）\n"
        f"{overlap}\n没有被任何规则保留的快照会被删除。",
    )
    weekdays = draw.say(
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], [f"周{day}" for day in "一二三四五六日"]
    )
    table = "\n".join(
        f"{n:2}  {time:%Y-%m-%d %H:%M}  {weekdays[time.weekday()]}" for n, time in enumerate(times, 1)
    )
    command = (
        "shelve prune "
        + " ".join(f"--keep-{name} {count}" for name, count in rules.items())
        + (f" --utc-offset {offset}" if offset else "")
    )
    prompt = draw.say(
        f"The help of our backup tool's `prune` says:\n\n```\n{manual}\n```\n\nThese are the snapshots, with their ids and their times in UTC:\n\n```\n{table}\n```\n\nWhich ids remain after `{command}`?",
        f"备份工具的 `prune` 子命令有如下说明：\n\n```\n{manual}\n```\n\n现有快照的编号和时间（UTC）如下：\n\n```\n{table}\n```\n\n执行 `{command}` 之后，还剩哪些编号的快照？",
    )
    return set_task(draw, prompt, answer, [wrong])
