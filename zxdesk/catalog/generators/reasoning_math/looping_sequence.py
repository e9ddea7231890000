"""Far terms and sums of a recurrence that loops only after a lead-in, and whose values repeat before its state does."""

from collections.abc import Callable

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, whole_number_task
from zxdesk.core.record import JsonObject

State = tuple[int, int]
"""A term, and what else decides the next one."""


def _orbit(start: State, step: Callable[[State], State]) -> tuple[list[int], int]:
    """The terms until the state repeats, and the index at which the loop starts."""
    seen: dict[State, int] = {}
    while start not in seen:
        seen[start] = len(seen)
        start = step(start)
    return [term for term, _ in seen], seen[start]


def _total(terms: list[int], lead: int, count: int) -> int:
    loops, rest = divmod(count - lead, len(terms) - lead)
    return sum(terms[: lead + rest]) + loops * sum(terms[lead:])


def generate(draw: Draw) -> JsonObject:
    count = draw.between(100_000, 999_999)
    by_place, has_memory = draw.difficulty == "hard", draw.difficulty == "adversarial"

    def make() -> tuple[str, list[int], int]:
        modulus = draw.between(*draw.by_difficulty((150, 400), (150, 400), (60, 140), (11, 29)))
        first, second, shift = (draw.between(2, modulus - 1) for _ in range(3))
        factor = draw.between(3, 9)

        def step(state: State) -> State:
            term, other = state
            if has_memory:
                return other, (term * other + shift) % modulus
            if by_place and other == 2:
                return (term + second) % modulus, 0
            return (factor * term + shift) % modulus if term % 2 else term // 2 + factor, other + by_place

        if has_memory:
            rules = [f"a(1) = {first}, a(2) = {second}", f"a(n+2) = (a(n) × a(n+1) + {shift}) mod {modulus}"]
        else:
            otherwise = by_place * draw.say("otherwise, ", "n 不是 3 的倍数且 ")
            odd, even = f"a(n+1) = ({factor} × a(n) + {shift}) mod {modulus}", f"a(n+1) = a(n) / 2 + {factor}"
            third = f"a(n+1) = (a(n) + {second}) mod {modulus}"
            rules = [
                f"a(1) = {first}",
                by_place * draw.say(f"if n is a multiple of 3, {third}", f"n 是 3 的倍数时，{third}"),
                otherwise + draw.say(f"if a(n) is odd, {odd}", f"a(n) 为奇数时，{odd}"),
                otherwise + draw.say(f"if a(n) is even, {even}", f"a(n) 为偶数时，{even}"),
            ]
        return bulleted(rules), *_orbit((first, second * has_memory), step)

    def answer(terms: list[int], lead: int) -> int:
        total = _total(terms, lead, count)
        return total - _total(terms, lead, count - 1) if draw.difficulty == "easy" else total

    def is_good(terms: list[int], lead: int) -> bool:
        shortest = draw.by_difficulty(12, 20, 36, 26)
        misleads = len(set(terms)) < len(terms) or not (by_place or has_memory)
        is_sized = shortest <= len(terms) <= shortest + 14 and 3 <= lead <= len(terms) - 8
        return is_sized and misleads and answer(terms, lead) != answer(terms, 0)

    rules, terms, lead = draw.until(make, lambda case: is_good(*case[1:]))
    asked = f"a({count})" if draw.difficulty == "easy" else f"a(1) + a(2) + … + a({count})"
    prompt = draw.say(
        f"A test rig makes a sequence of whole numbers by these rules, for every n from 1 on. Here mod gives the remainder.\n\n{rules}\n\nWhat is {asked}?",
        f"一台测试仪按下面的规则生成整数数列，n 取一切正整数，mod 表示取余数。\n\n{rules}\n\n求 {asked}。",
    )
    return whole_number_task(draw, prompt, answer(terms, lead), [answer(terms, 0)])
