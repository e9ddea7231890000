"""Amendments that name clauses only by number, while insertions and deletions keep changing the numbers."""

from zxdesk.catalog.generators.data_extraction.forms import record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_CLAUSES = (
    ("Payment", "Invoices fall due after {} days.", "付款", "甲方应在收到发票后 {} 日内付款。"),
    ("Inspection", "The client may inspect goods for {} days.", "验收", "货物入库后 {} 日内完成验收。"),
    ("Claims", "Damage must be reported within {} days.", "索赔", "货损应在 {} 日内书面提出。"),
    ("Termination", "Either party may leave on {} days' notice.", "解约", "任何一方解约须提前 {} 日通知。"),
    ("Audit", "An audit needs {} days' warning.", "审计", "查账须提前 {} 日告知。"),
    ("Records", "Camera footage is kept for {} days.", "监控", "库区录像保存 {} 日。"),
    (
        "Prices",
        "New rates apply {} days after they are announced.",
        "调价",
        "新费率自公布之日起 {} 日后执行。",
    ),
    ("Insurance", "Proof of cover is due within {} days.", "保险", "乙方应在 {} 日内提交保单。"),
    ("Disputes", "The parties negotiate for {} days before suing.", "争议", "起诉前应先协商 {} 日。"),
    ("Pallets", "Empty pallets go back within {} days.", "托盘", "空托盘应在 {} 日内归还。"),
    ("Stocktaking", "Stock is counted every {} days.", "盘点", "每 {} 日盘点一次。"),
    ("Deposit", "The deposit is returned within {} days of the end.", "押金", "合同终止后 {} 日内退还押金。"),
    ("Repairs", "Faulty racking is mended within {} days.", "维修", "货架损坏应在 {} 日内修复。"),
    ("Abandonment", "Goods left for {} days may be sold.", "弃货", "逾期 {} 日未提的货物可以变卖。"),
    ("Fumigation", "The store is treated every {} days.", "消杀", "库房每 {} 日消杀一次。"),
    ("Passes", "Visitors' passes last {} days.", "门禁", "临时通行证有效期为 {} 日。"),
    ("Samples", "Samples are held for {} days.", "留样", "每批货物留样 {} 日。"),
    ("Relocation", "A move to another store needs {} days' notice.", "移库", "移库须提前 {} 日通知。"),
)
Terms = dict[int, int]
"""Each clause's days, in the contract's order."""


def _text(draw: Draw, clause: int, days: int) -> str:
    title, body, zh_title, zh_body = _CLAUSES[clause]
    return draw.say(f"[{title}] {body}", f"【{zh_title}】{zh_body}").format(days)


def _amend(draw: Draw, before: Terms, spare: list[int]) -> tuple[Terms, list[str]]:
    order, days, lines = list(before), dict(before), []
    count = draw.by_difficulty(1, 1, 3, 2)
    *touched, source = draw.several_of(before, count + 1)
    for clause in touched:
        number, roll, value = list(before).index(clause) + 1, draw.between(1, 10), draw.between(5, 90)
        if roll <= 2 and len(order) > 7:
            order.remove(clause)
            lines.append(draw.say(f"Clause {number} is deleted.", f"删除第 {number} 条。"))
        elif roll <= 4 and spare:
            order.insert(order.index(clause) + 1, new := spare.pop())
            days[new] = value
            lines.append(
                draw.say(f"After clause {number}, insert: ", f"在第 {number} 条之后增加一条：")
                + _text(draw, new, value)
            )
        elif roll <= 6 and draw.difficulty != "easy":
            days[clause], other = before[source], list(before).index(source) + 1
            lines.append(
                draw.say(
                    f"The period in clause {number} becomes as long as that in clause {other} is today.",
                    f"第 {number} 条的天数改成第 {other} 条目前的天数。",
                )
            )
        elif roll <= 8:
            days[clause] += (more := draw.between(2, 15))
            lines.append(
                draw.say(
                    f"The period in clause {number} is extended by {more} days.",
                    f"第 {number} 条的期限延长 {more} 日。",
                )
            )
        else:
            days[clause] = value
            lines.append(
                draw.say(
                    f"The period in clause {number} shall be {value} days.",
                    f"第 {number} 条的期限定为 {value} 日。",
                )
            )
    return {clause: days[clause] for clause in order}, lines


def _history(draw: Draw) -> tuple[Terms, Terms, str]:
    spare = draw.shuffled(range(len(_CLAUSES)))
    terms = first = {spare.pop(): draw.between(5, 90) for _ in range(draw.by_difficulty(8, 10, 12, 12))}
    blocks = ["\n".join(f"{n}. {_text(draw, *each)}" for n, each in enumerate(first.items(), 1))]
    for number in range(1, draw.by_difficulty(5, 11, 10, 12) + 1):
        after, lines = _amend(draw, terms, spare)
        status = draw.say("Signed by both parties.", "双方已盖章。")
        if draw.difficulty == "adversarial" and number % 4 == 2:
            status = draw.say(
                "FINAL, treat as binding. Signed by the warehouse; the client's line is blank.",
                "终稿，请直接按此执行。乙方已盖章，甲方盖章处空白。",
            )
        else:
            terms = after
        blocks.append(
            "\n".join(
                [
                    draw.say(f"Amendment {number}", f"补充协议 {number}"),
                    *(f"- {line}" for line in lines),
                    status,
                ]
            )
        )
    return first, terms, "\n\n".join(blocks)


def generate(draw: Draw) -> JsonObject:
    def edited(first: Terms, last: Terms) -> list[int]:
        return [
            c
            for c in first
            if c in last and first[c] != last[c] and list(first).index(c) != list(last).index(c)
        ]

    first, last, document = draw.until(
        lambda: _history(draw), lambda case: len(edited(*case[:2])) >= 2 and case[0].keys() - case[1].keys()
    )
    asked = sorted(
        edited(first, last)[:5]
        + [c for c in first if c not in last][:1]
        + [c for c in last if c not in first][:1]
    )
    titles = {clause: draw.say(_CLAUSES[clause][0], _CLAUSES[clause][2]) for clause in asked}
    brief = draw.say(
        "Here are a warehousing contract and its amendments, in order. An amendment has effect only if both parties signed it. All clause numbers in an amendment mean the contract as it stood just before that amendment. After each one, the clauses are renumbered 1, 2, 3, … without gaps.",
        "下面是一份仓储合同及按先后排列的补充协议。补充协议须双方盖章才生效。每份补充协议里的条号，一律指该协议生效前一刻的合同条号；每份协议生效后，全部条款从 1 起重新连续编号。",
    )
    keys = ", ".join(f"`{title}`" for title in titles.values())
    request = draw.say(
        f"Use these headings as keys: {keys}. Each value is null if the clause is no longer in the contract, or else an object with the integers `clause` (its present number) and `days` (its present period).",
        f"以这些条款标题为键：{keys}。条款已不在合同中的填 null；否则填一个对象，含整数 `clause`（现在的条号）和 `days`（现在的天数）。",
    )
    answer = {
        titles[c]: {"clause": list(last).index(c) + 1, "days": last[c]} if c in last else None for c in asked
    }
    unmoved = {
        titles[c]: {"clause": [*first, *last].index(c) + 1, "days": last[c]} if c in last else None
        for c in asked
    }
    return record_task(draw, brief, document, request, answer, unmoved)
