"""A statement scanned out of order, in which a heading governs lines on the pages that follow it."""

from dataclasses import dataclass

from zxdesk.catalog.generators.data_extraction.forms import phrase, record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_SITES = (
    ("Mill Lane", "Mill Road", "Quay House", "Orchard School"),
    ("滨江一期", "滨江二期", "城北小学", "老粮站"),
)
_GOODS = (
    ("cement", "white cement", "sharp sand", "lime", "gravel", "tile grout", "plaster"),
    ("普通水泥", "白水泥", "中砂", "石灰", "碎石", "填缝剂", "石膏粉"),
)
_REMARKS = (
    "left at the gate|signed for by the foreman|ordered by phone|{n} more to follow|driver waited {n} min|bay {n}|order was for {n}|same lorry went on to {site}|wrapped against rain|early drop|crane unload|pallet to be collected",
    "卸在大门口|工长签收|电话下单|另有 {n} 袋待发|司机等候 {n} 分钟|{n} 号货位|原订 {n} 袋|同车随后去{site}|已盖防雨布|早班送达|吊车卸货|托盘待回收",
)


@dataclass(frozen=True)
class Line:
    docket: str
    site: str
    goods: str
    bags: int
    is_orphan: bool
    """Its heading is on an earlier page."""


def _row(draw: Draw, docket: str, goods: str, bags: int) -> str:
    remark = phrase(draw, *_REMARKS).format(n=draw.between(2, 60), site=draw.one_of(draw.say(*_SITES)))
    return f"{docket} | {goods} | {bags if bags > 0 else f'({-bags})'} | {remark}"


def _scan(draw: Draw) -> tuple[list[Line], list[str]]:
    sites, goods = draw.say(*_SITES), draw.say(*_GOODS)[: draw.by_difficulty(2, 7, 7, 7)]
    count, length = draw.by_difficulty((5, 5), (20, 12), (30, 12), (20, 12))
    dockets = draw.several_of(range(1000, 10_000, 11), 2 * count * length)
    lines, pages, site = [], [], ""

    def page(account: str, number: int, issue: int, rows: list[str]) -> None:
        head = draw.say(
            f"== Account {account}, page {number}, issue {issue} ==",
            f"== 客户号 {account}，第 {number} 页，第 {issue} 版 ==",
        )
        pages.append("\n".join([head, *rows]))

    for number in range(1, count + 1):
        rows, stale, is_orphan = [], [], True
        for _ in range(length):
            if not site or draw.chance(draw.by_difficulty(0.2, 0.08, 0.08, 0.08)):
                site, is_orphan = draw.one_of([each for each in sites if each != site]), False
                rows.append(draw.say("Site: ", "工地：") + site)
                stale.append(draw.say("Site: ", "工地：") + draw.one_of(sites))
            line = Line(
                f"D{dockets.pop()}",
                site,
                draw.one_of(goods),
                draw.between(2, 60) * draw.one_of((1, 1, 1, 1, -1)),
                is_orphan,
            )
            lines.append(line)
            rows.append(_row(draw, line.docket, line.goods, line.bags))
            stale.append(
                rows[-1] if draw.chance(0.6) else _row(draw, line.docket, line.goods, draw.between(2, 60))
            )
        is_reissued = draw.difficulty in ("hard", "adversarial") and draw.chance(0.3)
        for _ in range(1 + (draw.difficulty != "easy" and draw.chance(0.12))):
            page("4471", number, 1 + is_reissued, rows)
        if is_reissued:
            page("4471", number, 1, stale)
        if draw.difficulty == "adversarial" and number % 4 == 0:
            page(
                "4417",
                number,
                draw.between(1, 3),
                [
                    _row(draw, f"D{dockets.pop()}", draw.one_of(goods), draw.between(2, 60))
                    for _ in range(length)
                ],
            )
    return lines, draw.shuffled(pages)


def generate(draw: Draw) -> JsonObject:
    def make() -> tuple[list[Line], list[str]]:
        lines, pages = _scan(draw)
        groups: dict[tuple[str, str], list[Line]] = {}
        for line in lines:
            groups.setdefault((line.site, line.goods), []).append(line)
        fitting = [group for group in groups.values() if 4 <= len(group) <= 16]
        return max(fitting, key=lambda group: sum(line.is_orphan for line in group), default=[]), pages

    asked, pages = draw.until(make, lambda case: sum(line.is_orphan for line in case[0]) >= 2)
    brief = draw.say(
        "A builders' merchant sent its statement for account 4471, and the pages were scanned out of order. In page-number order, a site heading applies to every line until the next heading, across pages. The columns are docket, goods, bags and remark. Bags in brackets were returned.",
        "建材商给客户号 4471 寄来了对账单，扫描时页序被打乱。按页码顺序读，每个“工地”标题管到下一个标题出现为止，可以跨页。各列依次是单号、品名、袋数、备注；袋数带括号表示退货。",
    )
    if draw.difficulty != "easy":
        brief += draw.say(" Some pages were scanned twice.", "有的页被重复扫描。")
    if draw.difficulty in ("hard", "adversarial"):
        brief += draw.say(
            " The highest issue of a page replaces its other issues entirely. Any other account's pages are no part of the statement.",
            "同一页有多个版次的，整页以最高版次为准。如混有其他客户的页，不属于本对账单。",
        )
    site, goods = asked[0].site, asked[0].goods
    request = draw.say(
        f'Extract every line under the site {site} whose goods are exactly "{goods}". Each key is a docket as printed, with its D, and its value is the bags column as an integer, negative for a return.',
        f"请摘出工地“{site}”名下品名为“{goods}”的全部明细。键是单号（照原样，带字母 D），值是袋数一列的整数，退货记为负数。",
    )
    answer = {line.docket: line.bags for line in asked}
    return record_task(
        draw,
        brief,
        "\n\n".join(pages),
        request,
        answer,
        {line.docket: line.bags for line in asked if not line.is_orphan},
    )
