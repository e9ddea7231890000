"""An exam, in Chinese, on a race game with a rebound and a slide: chances, an expectation, and the best policy."""

from collections import Counter
from fractions import Fraction

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import Item, exam_part, listed
from zxdesk.core.record import JsonObject

_GOAL = 7
Moves = dict[int, list[int]]
"""For each square on which the token can rest, the equally likely squares after a turn."""


def _moves(faces: list[int], slide: dict[int, int]) -> Moves:
    def landing(reached: int) -> int:
        square = _GOAL - abs(_GOAL - reached)
        return slide.get(square, square)

    return {
        square: [landing(square + face) for face in faces] for square in range(_GOAL) if square not in slide
    }


def _chances(moves: Moves, turns: int) -> list[Fraction]:
    ways = Counter({0: 1})
    for _ in range(turns):
        before, ways = ways, Counter()
        for square, count in before.items():
            for after in moves.get(square, [_GOAL] * 6):
                ways[after] += count
    return [Fraction(ways[square], 6**turns) for square in range(_GOAL + 1)]


def _expected(moves: Moves) -> dict[int, Fraction]:
    """By elimination in whole numbers. Each row ends with its right-hand side."""
    rows = [
        [len(after) * (each == square) - after.count(each) for each in moves] + [len(after)]
        for square, after in moves.items()
    ]
    for at in range(len(rows)):
        pivot = rows[at]
        rows = [
            row if row is pivot else [a * pivot[at] - b * row[at] for a, b in zip(row, pivot, strict=True)]
            for row in rows
        ]
    return {square: Fraction(rows[at][-1], rows[at][at]) for at, square in enumerate(moves)} | {
        _GOAL: Fraction(0)
    }


def _best(die: Moves, coin: Moves) -> dict[int, Fraction]:
    values = _expected(die)
    while True:

        def mean(after: list[int], values: dict[int, Fraction] = values) -> Fraction:
            return Fraction(sum(values[each] for each in after), len(after))

        improved = _expected({square: min(die[square], coin[square], key=mean) for square in die})
        if improved == values:
            return values
        values = improved


def generate(draw: Draw) -> JsonObject:
    def make() -> tuple[list[int], list[int], dict[int, int]]:
        faces = sorted([1, 2, 3, *(draw.between(1, 4) for _ in range(3))])
        return faces, draw.one_of([[1, 2], [1, 3], [1, 4], [2, 3]]), {draw.between(4, 6): draw.between(1, 2)}

    def is_good(faces: list[int], sides: list[int], slide: dict[int, int]) -> bool:
        die = _moves(faces, slide)
        best = _best(die, _moves(sides, slide))[0]
        return 4 in faces and best.denominator > 6 and best < _expected(die)[0]

    faces, sides, slide = draw.until(make, lambda case: is_good(*case))
    die, slideless = _moves(faces, slide), _moves(faces, {})
    ((top, foot),) = slide.items()
    if draw.part == 0:
        right, wrong = _chances(die, 2), _chances(slideless, 2)
        return exam_part(
            f"一条棋道的格子编号为 0 到 {_GOAL}，棋子从 0 号格出发。每回合掷一枚均匀的骰子，按点数前进；骰子的六个面是 {listed(faces, '、')}。\n"
            f"恰好停在 {_GOAL} 号格时游戏结束；点数有多余时，走到终点后按多出的点数往回退，下一回合仍然朝终点走。\n"
            f"{top} 号格是滑梯：无论前进还是回退，只要走完点数停在这一格，就在本回合内滑到 {foot} 号格，路过则不算。所有答案都用精确的分数表示。",
            *(
                Item(
                    f"on_square_{square}",
                    f"两个回合后，棋子在 {square} 号格的概率是多少？",
                    right[square],
                    wrong[square],
                )
                for square in (foot, 3)
            ),
        )
    if draw.part == 1:
        ended = [_chances(die, turns)[_GOAL] for turns in (3, 4, 5)]
        return exam_part(
            "规则不变，仍从起点出发。",
            Item(
                "within_three",
                "游戏在三个回合之内（含第三回合）结束的概率是多少？",
                ended[0],
                _chances(slideless, 3)[_GOAL],
            ),
            Item("exactly_five", "游戏恰好在第五回合结束的概率是多少？", ended[2] - ended[1], ended[2]),
        )
    if draw.part == 2:
        prompt, name, values, wrong_values = (
            "规则不变，一直玩到游戏结束。",
            "turns",
            _expected(die),
            _expected(slideless),
        )
    else:
        prompt = (
            f"现在增加一枚均匀的硬币，两面的点数是 {sides[0]} 和 {sides[1]}。每个回合开始时，玩家可以根据棋子的位置，自由选择这一回合掷骰子还是掷硬币，其余规则不变。"
            "玩家采取使回合数的期望最小的策略。"
        )
        name, values, wrong_values = "best_turns", _best(die, _moves(sides, slide)), _expected(die)
    return exam_part(
        prompt,
        *(
            Item(
                f"{name}_from_{square}",
                f"棋子从 {square} 号格出发，到游戏结束所需回合数的期望是多少？",
                values[square],
                wrong_values[square],
            )
            for square in (0, 3)
        ),
    )
