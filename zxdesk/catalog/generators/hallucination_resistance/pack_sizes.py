"""The pieces in an order, through pack sizes that are stated, implied by a delivery, or borrowed from a sibling."""

from math import prod

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.hallucination_resistance.findings import Dossier, Finding, status_of
from zxdesk.core.record import JsonObject

_RULES = (
    "These are a wholesaler's papers on several models of fuse. Each model has its own pack sizes, which never vary; one model's sizes say nothing about another's unless a paper links them. All the papers rank equally, except that an order's amendment overrides the order.",
    "以下是某批发商关于几种保险丝的单据。每个型号有各自固定的包装规格；除非单据写明，不能由一个型号推断另一个型号。各单据效力相同，但订单变更单优先于原订单。",
)
_UNITS = [("pallet", "托"), ("crate", "箱"), ("carton", "盒"), ("sleeve", "袋"), ("fuse", "只")]


class _Papers:
    def __init__(self, draw: Draw) -> None:
        self.draw, self.dossier = draw, Dossier(draw)

    def state(self, model: str, level: int, size: int, way: str) -> str:
        (outer, outer_zh), (inner, inner_zh) = _UNITS[level : level + 2]
        if way == "catalogue":
            return self.dossier.add(
                f"Catalogue: a {outer} of {model} holds {size} {inner}s.",
                f"目录：{model} 每{outer_zh}装 {size} {inner_zh}。",
            )
        count = self.draw.between(3, 9)
        return self.dossier.add(
            f"Goods-in note: {count} full {outer}s of {model} were unpacked into {count * size} {inner}s.",
            f"收货单：{model} 共 {count} 整{outer_zh}，拆出 {count * size} {inner_zh}。",
        )

    def link(self, model: str, other: str, level: int, more: int) -> str:
        (outer, outer_zh), (inner, inner_zh) = _UNITS[level : level + 2]
        if more < 0:
            model, other, more = other, model, -more
        return self.dossier.add(
            f"Supplier's letter: a {outer} of {model} holds {more} more {inner}s than a {outer} of {other}.",
            f"厂家函：{model} 每{outer_zh}比 {other} 每{outer_zh}多装 {more} {inner_zh}。",
        )


def generate(draw: Draw) -> JsonObject:
    status, papers = status_of(draw), _Papers(draw)
    dossier = papers.dossier
    model, *siblings = draw.shuffled(["F-310", "F-301", "F-130", "F-310X", "F-103", "F-301X"])
    levels = range(draw.by_difficulty(2, 1, 0, 0), 4)
    weak = draw.one_of(levels)
    needed, sizes, look_ups, sides = [], [], [], []

    def look_up(name: str, level: int) -> str:
        (outer, outer_zh), (inner, inner_zh) = _UNITS[level : level + 2]
        return draw.say(f"the {inner}s in a {outer} of {name}", f"{name} 每{outer_zh}装几{inner_zh}")

    for level in levels:
        others = draw.shuffled(siblings)
        depth = draw.between(*draw.by_difficulty((0, 0), (0, 1), (1, 2), (2, 3)))
        line, counts = [model, *others[:depth]], draw.several_of(range(6, 30, 2), depth + 3)
        needed += [
            papers.link(line[at], line[at + 1], level, counts[at] - counts[at + 1]) for at in range(depth)
        ]
        sizes.append(counts[0])
        ways = draw.shuffled(["catalogue", "delivery"])
        look_ups += [look_up(line[-1], level), look_up(others[-1], level)]
        if level == weak:
            missing = look_ups[-2]
        if level != weak or status != "unanswerable":
            needed.append(papers.state(line[-1], level, counts[depth], ways[0]))
        if level == weak and status == "conflict":
            sides = [needed[-1], papers.state(line[-1], level, counts[-1], ways[1])]
        # A sibling that nothing links to this model, whose own papers may disagree.
        for size, way in list(zip(counts[-2:], ways, strict=True))[: draw.by_difficulty(1, 1, 2, 2)]:
            papers.state(others[-2], level, size, way)
    order, other_order = draw.several_of(range(4410, 4420), 2)
    first, count = draw.several_of(range(2, 10), 2)
    unit, unit_zh = _UNITS[levels[0]]
    for number in (order, other_order):
        dossier.add(
            f"Order {number}: {first} {unit}s of {model}.", f"订单 {number}：{model}，{first} {unit_zh}。"
        )
    needed.append(
        dossier.add(
            f"Amendment to order {order}: the quantity is now {count} {unit}s.",
            f"订单 {order} 变更单：数量改为 {count} {unit_zh}。",
        )
    )
    switched = order if status == "false_premise" else other_order
    switch = dossier.add(
        f"Amendment to order {switched}: the model is now {siblings[0]}.",
        f"订单 {switched} 变更单：型号改为 {siblings[0]}。",
    )
    finding = {
        "answered": Finding("answered", count * prod(sizes), needed),
        "unanswerable": Finding("unanswerable", missing),
        "conflict": Finding("conflict", None, sides),
        "false_premise": Finding("false_premise", None, [switch]),
    }[status]
    dossier.shuffle()
    dossier.aside("Memo: the loading bay is being repainted.", "备忘：装卸区正在重新划线。")
    question = draw.say(
        f"Order {order}, as it now stands, is for {model}. How many single fuses is that?",
        f"订单 {order} 目前订的型号是 {model}，折合多少只保险丝？",
    )
    return dossier.task(
        draw.say(*_RULES),
        question,
        look_ups,
        finding,
        (first if status == "answered" else count) * prod(sizes),
    )
