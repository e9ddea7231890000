"""Counting in a numbering that skips a digit, a pair of digits and multiples."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, whole_number_task
from zxdesk.core.record import JsonObject


def generate(draw: Draw) -> JsonObject:
    digit, first, second = map(str, draw.several_of(range(2, 10), 3))
    pair = first + second
    has_pair = draw.difficulty in ("medium", "hard")
    has_multiples = draw.difficulty == "hard"
    lone = draw.difficulty == "adversarial"

    plain = [n for n in range(1, 7000) if digit not in str(n)]
    used = [n for n in range(1, 7000) if str(n).count(digit) != 1] if lone else plain
    used = [n for n in used if not (has_pair and pair in str(n)) and not (has_multiples and n % 3 == 0)]
    rules = bulleted(
        [
            draw.say(f"it has the digit {digit} exactly once", f"号码中恰好有一个数字 {digit}")
            if lone
            else draw.say(f"it has the digit {digit} anywhere", f"号码中含有数字 {digit}"),
            has_pair
            * draw.say(
                f'it has "{pair}" as two neighbouring digits, in that order',
                f"号码中连着出现“{pair}”（次序相反的不算）",
            ),
            has_multiples * draw.say("it is a multiple of 3", "号码是 3 的倍数"),
        ]
    )
    opening = draw.say(
        "A printer numbers raffle tickets upward from 1, without leading zeros. It skips a number if, and only if, any line here applies:",
        "浴场的储物柜从 1 号起由小到大编号，号码前面不补零。符合下列任何一条的号码跳过不用，其余号码都用：",
    )
    if draw.difficulty == "easy":
        low, high = draw.between(120, 400), draw.between(1100, 2400)
        question = draw.say(
            f"How many tickets are there from number {used[low]} to number {used[high]}, both included?",
            f"从 {used[low]} 号到 {used[high]} 号（两头都算）一共有多少个柜子？",
        )
        answer, wrong = high - low + 1, [high - low, used[high] - used[low] + 1]
    else:
        place = draw.between(1300, 2200)
        question = draw.say(
            f"When {place} tickets have been printed, what number is on the last?",
            f"第 {place} 个柜子是多少号？",
        )
        answer, wrong = used[place - 1], [plain[place - 1], used[place]]
    return whole_number_task(draw, f"{opening}\n\n{rules}\n\n{question}", answer, wrong)
