"""An exam, in Chinese, on pairing weighings in mixed units, where a borrowed tare spreads each correction."""

from dataclasses import dataclass, replace

from zxdesk.catalog.generators.data_extraction.forms import staged_exam
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_GROWERS = ("丰禾合作社", "丰和农场", "老闫家")
_TRUCKS = ("368", "386", "905")


@dataclass(frozen=True)
class Weighing:
    truck: str
    grower: str
    """Empty when the truck leaves."""
    kg: int
    scale: str


def _net(log: list[Weighing]) -> dict[str, int]:
    totals = dict.fromkeys(_GROWERS, 0)
    for truck in _TRUCKS:
        own, tare = [each for each in log if each.truck == truck], 0
        for this, following in zip(own, [*own[1:], None], strict=True):
            if this.grower:
                tare = following.kg if following and not following.grower else tare
                totals[this.grower] += this.kg - tare
    return totals


def _round(draw: Draw, skipped: int) -> list[Weighing]:
    loads = [
        Weighing(truck, grower, draw.between(7000, 12_000, 10), draw.one_of("东西"))
        for truck, grower in zip(draw.shuffled(_TRUCKS), draw.shuffled(_GROWERS), strict=True)
    ]
    return loads + [
        Weighing(truck, "", draw.between(3000, 3600, 10), draw.one_of("东西"))
        for truck in draw.several_of(_TRUCKS, 3 - skipped)
    ]


def _line(draw: Draw, number: int, each: Weighing) -> str:
    weight = draw.one_of(
        (f"{each.kg} 公斤", f"{each.kg * 2} 斤", f"{each.kg // 1000}.{each.kg % 1000 // 10:02} 吨")
    )
    return f"{number}号 {each.scale}磅 车尾号{each.truck} {'重车进' if each.grower else '空车出'} {weight} {each.grower}".rstrip()


def _exam(draw: Draw) -> tuple[list[str], list[dict[str, int]]]:
    log = [each for skipped in (0, 0, 2, 1, 2) for each in _round(draw, skipped)]
    lines = [_line(draw, n, each) for n, each in enumerate(log, 1)]
    tare, load = draw.between(9, 11), draw.between(12, 14)
    fixed = log.copy()
    fixed[tare] = replace(log[tare], kg=log[tare].kg + draw.between(110, 290, 10))
    fixed[load] = replace(
        log[load], grower=draw.one_of([each for each in _GROWERS if each != log[load].grower])
    )
    heavy, void = draw.between(30, 90, 10), draw.one_of((15, 19, 20))
    final = [
        replace(each, kg=each.kg - heavy) if each.scale == "西" and n >= 6 else each
        for n, each in enumerate(fixed)
        if n != void
    ]
    prompts = [
        "粮库的过磅流水按时间排列如下。每车净重等于重车进场的重量减去同一辆车随后空车出场的重量，记在进场时登记的售粮方名下。1 吨 = 1000 公斤，1 公斤 = 2 斤。\n\n"
        + "\n".join(lines[:12]),
        "下午的流水如下。有的车卸完粮没过磅就走了，这一趟的皮重沿用该车在此之前最近一次空车过磅的重量。\n\n"
        + "\n".join(lines[12:]),
        f"对账时更正两张磅单，凡用到它们的地方都要重算：\n\n{tare + 1}号的读数应为 {fixed[tare].kg} 公斤。\n{load + 1}号的售粮方应为{fixed[load].grower}。",
        f"计量所检查后认定：从 7号磅单起（含），西磅的每个读数都比实际重 {heavy} 公斤，上一轮更正后的读数也不例外；另外 {void + 1}号过磅时车没有完全上磅，该单作废，视同那一趟空车没有过磅。请重算。",
    ]
    return prompts, [
        _net([each for each in log[:12] if each.grower]),
        *map(_net, (log[:12], log, fixed, final)),
    ]


def generate(draw: Draw) -> JsonObject:
    return staged_exam(draw, _exam, "按目前掌握的全部磅单，{}累计售粮净重多少公斤？填整数。")
