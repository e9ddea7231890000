"""Breaking a row of boxes into shelves, where filling each shelf is not best. Each language has its own limit."""

from collections.abc import Callable, Sequence
from functools import cache

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, whole_number_task
from zxdesk.core.record import JsonObject

Box = tuple[int, int]
"""Width and height."""


def lowest(boxes: Sequence[Box], fits: Callable[[int, int], bool], spare: int) -> int:
    @cache
    def rest(start: int, width: int, count: int, tallest: int, spare: int) -> int:
        closed = tallest if fits(width, count) else 10**6
        if start == len(boxes):
            return closed
        box_width, box_height = boxes[start]
        ways = [closed + rest(start + 1, box_width, 1, box_height, spare)]
        if count < 5:
            ways.append(rest(start + 1, width + box_width, count + 1, max(tallest, box_height), spare))
        if spare:
            ways.append(rest(start + 1, width, count, tallest, spare - 1))
        return min(ways)

    return rest(0, 0, 0, 0, spare)


def _filled(boxes: Sequence[Box], fits: Callable[[int, int], bool]) -> int:
    if not boxes:
        return 0
    most = max(n for n in range(1, len(boxes) + 1) if fits(sum(width for width, _ in boxes[:n]), n))
    return max(height for _, height in boxes[:most]) + _filled(boxes[most:], fits)


def generate(draw: Draw) -> JsonObject:
    spare = draw.by_difficulty(0, 0, 1, 1)
    # No shelf is wide enough for six boxes.
    shelf, bookend = draw.between(440, 530, 10), draw.between(40, 60, 10)

    def fits(width: int, count: int) -> bool:
        return draw.say(width == shelf or width <= shelf - bookend, width <= shelf and count <= 3)

    def make() -> tuple[list[Box], int, list[int]]:
        boxes = [(draw.between(90, 220, 10), draw.between(150, 420)) for _ in range(13 + 3 * spare)]
        wrong = [_filled(boxes, fits), lowest(boxes, lambda width, count: width <= shelf, spare)]
        return boxes, lowest(boxes, fits, spare), wrong

    boxes, answer, wrong = draw.until(make, lambda case: case[1] not in case[2])
    rules = bulleted(
        [
            draw.say(
                f"Each shelf is {shelf} wide. There may be any number of shelves.",
                f"每层净宽 {shelf}，层数不限。",
            ),
            draw.say(
                f"The boxes on a shelf must either fill its width exactly, or leave at least {bookend} free for a bookend.",
                "受承重限制，每层最多放 3 盒，且总宽不能超过净宽。",
            ),
            draw.say(
                "A shelf is as high as its tallest box. Boards take no space.",
                "每层的高度等于该层最高的盒子，隔板厚度不计。",
            ),
            spare
            * draw.say(
                "At most one box, of your choice, may be left out altogether.",
                "可以任选至多一盒不上架，其余盒子的先后次序不变。",
            ),
        ]
    )
    table = "\n".join(f"{n} | {width} | {height}" for n, (width, height) in enumerate(boxes, 1))
    prompt = draw.say(
        f"Archive boxes go on a rack upright, side by side and in the order of their numbers: the first few on the top shelf, the next few on the one below, and so on. Sizes are in mm.\n\nBox | Width | Height\n{table}\n\n{rules}\n\nWhat is the least possible total height of the shelves, in mm?",
        f"档案室要定做一个架子。档案盒按编号顺序竖着并排摆放：最前面几盒放第一层，接下来几盒放第二层，依此类推。尺寸单位均为毫米。\n\n编号 | 宽 | 高\n{table}\n\n{rules}\n\n各层高度之和最小是多少毫米？",
    )
    return whole_number_task(draw, prompt, answer, wrong)
