"""The lost starts of a take-away game, where the last move or the pile left limits the next move."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, listed, set_task
from zxdesk.core.record import JsonObject


def winning_moves(
    moves: list[int], largest: int, *, barred: int = 0, may_copy: bool = False, stuck_wins: bool = False
) -> list[tuple[bool, ...]]:
    """For each pile: whether the mover wins at the start, and after each of the opponent's moves."""
    table: list[tuple[bool, ...]] = []
    for pile in range(largest + 1):
        wins = {
            move: not table[pile - move][index]
            for index, move in enumerate(moves, 1)
            if move == pile or (move < pile and not (barred and (pile - move) % barred == 0))
        }
        choices = ([won for move, won in wins.items() if may_copy or move != last] for last in (0, *moves))
        table.append(tuple(any(each) if each else stuck_wins for each in choices))
    return table


def generate(draw: Draw) -> JsonObject:
    is_easy, stuck_wins = draw.difficulty == "easy", draw.difficulty == "adversarial"
    low = draw.between(400, 900) if draw.difficulty == "hard" else draw.between(12, 18)
    piles = range(low, low + 26)
    barred = draw.between(5, 9) * is_easy

    def make() -> tuple[list[int], list[int], list[int]]:
        moves = sorted(draw.several_of(range(1, 10), draw.by_difficulty(3, 3, 4, 3)))
        table = winning_moves(moves, 70, barred=barred, may_copy=is_easy, stuck_wins=stuck_wins)
        usual = winning_moves(moves, 70, may_copy=not stuck_wins)
        period = next((gap for gap in range(5, 23) if table[18 : 70 - gap] == table[18 + gap : 70]), 0)
        if low > 70 and not period:
            return moves, [], []
        near = {pile: pile if pile < 70 else 40 + (pile - 40) % period for pile in piles}
        return moves, [n for n in piles if not table[near[n]][0]], [n for n in piles if not usual[near[n]][0]]

    moves, lost, usual = draw.until(
        make, lambda case: 4 <= len(case[1]) <= 12 and case[2] and case[1] != case[2]
    )
    rules = bulleted(
        [
            draw.say(
                f"A move takes exactly one of these numbers of counters, and no more than remain: {listed(moves)}.",
                f"每次取走的颗数只能是 {listed(moves, '、')} 之一，且不能多于剩下的颗数。",
            ),
            draw.say(
                f"A move may not leave a positive multiple of {barred}.",
                f"取完后剩下的颗数不能是 {barred} 的正整数倍（取光是可以的）。",
            )
            if is_easy
            else draw.say(
                "A player may not take the number that the opponent has just taken. The first move is free of this rule.",
                "不能与对方刚才那一次取的颗数相同（开局第一次不受此限）。",
            ),
            draw.say(
                f"A player who has no legal move on their turn {'WINS' if stuck_wins else 'loses'}, whether or not counters remain.",
                f"轮到谁而谁无法按规则取，谁就{'获胜' if stuck_wins else '输'}，不论是否还有石子。",
            ),
        ]
    )
    prompt = draw.say(
        f"Two players take turns at one pile of counters, and must move if they can.\n\n{rules}\n\nBoth play perfectly. For which starting piles from {low} to {piles[-1]} counters, inclusive, does the first player lose?",
        f"两人轮流从一堆石子里取石子，能取就必须取。\n\n{rules}\n\n双方都采取最优策略。开局的石子数在 {low} 到 {piles[-1]} 之间（含两端）时，哪些石子数是先手必败的？",
    )
    return set_task(draw, prompt, lost, [usual])
