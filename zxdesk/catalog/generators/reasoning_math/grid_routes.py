"""Counting routes across a floor plan, under rules that a binomial coefficient can't express."""

from dataclasses import dataclass
from functools import cache
from math import comb

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, whole_number_task
from zxdesk.core.record import JsonObject


@dataclass(frozen=True)
class Rules:
    one_scanner: bool = False
    longest_run: int = 99
    left_steps: int = 0


def count_routes(plan: list[str], rules: Rules) -> int:
    @cache
    def onward(row: int, column: int, last: str, run: int, scans: int, lefts: int) -> int:
        if row == len(plan) or not 0 <= column < len(plan[0]) or plan[row][column] == "#":
            return 0
        scans += plan[row][column] == "*"
        if run > rules.longest_run or scans > 1 or lefts > rules.left_steps:
            return 0
        if plan[row][column] == "E":
            return int(scans == 1 or not rules.one_scanner)
        return sum(
            onward(
                row + down, column + right, step, run + 1 if step == last else 1, scans, lefts + (step == "L")
            )
            for step, down, right in (("R", 0, 1), ("D", 1, 0), ("L", 0, -1))
            if last + step not in ("RL", "LR")
        )

    return onward(0, 0, "", 0, 0, 0)


def generate(draw: Draw) -> JsonObject:
    rules = draw.by_difficulty(Rules(), Rules(one_scanner=True), Rules(longest_run=2), Rules(left_steps=1))
    height, width = draw.by_difficulty((6, 8), (7, 7), (8, 8), (6, 6))

    def make() -> tuple[list[str], int, int]:
        marks = "#" * 4 + "***" * rules.one_scanner
        cells = "S" + "".join(draw.shuffled(marks.ljust(height * width - 2, "."))) + "E"
        plan = [cells[at : at + width] for at in range(0, len(cells), width)]
        return plan, count_routes(plan, rules), count_routes([row.replace("*", ".") for row in plan], Rules())

    plan, answer, plain = draw.until(
        make, lambda case: case[1] >= 70 and (case[1] != case[2] or rules == Rules())
    )
    moves = draw.say("Each step goes one square right or one square down.", "每一步向右或向下走一格。")
    extra = draw.by_difficulty(
        "",
        draw.say(
            "A route must pass over exactly one of the scanners, marked *.",
            "标 * 的是扫码点，路线必须恰好经过其中一个。",
        ),
        draw.say("It never takes three steps in a row in the same direction.", "不能连续三步朝同一个方向。"),
        draw.say(
            "As an exception, it may take one step left, at most once on a route. It never visits a square twice.",
            "作为例外，全程至多可以有一步改为向左走一格（也可以不用）。同一格不能经过两次。",
        ),
    )
    opening = draw.say(
        "A warehouse robot goes from S to E on this floor plan. It stays on the plan and can't enter a pillar, marked #.",
        "仓库的搬运机器人要从下图的 S 走到 E，不能走出图外，也不能进入标 # 的立柱格。",
    )
    picture = "\n".join(" ".join(row) for row in plan)
    question = draw.say("How many different routes are there?", "一共有多少条不同的路线？")
    prompt = f"{opening}\n\n```\n{picture}\n```\n\n{bulleted([moves, extra])}\n\n{question}"
    return whole_number_task(draw, prompt, answer, [plain, comb(height + width - 2, width - 1)])
