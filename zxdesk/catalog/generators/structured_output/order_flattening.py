"""Nested orders flattened to CSV rows, with defaults that only some empty values take, and kits within kits."""

from collections.abc import Iterator

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import (
    Data,
    as_json,
    bullets,
    document_task,
    fenced,
    level,
)
from zxdesk.core.record import JsonObject

_ITEMS = (
    ['Pipe 3/4"', "Nut, brass", 'Tape "Grip", red', "Washer", r"Clip A\B", "Hose; long", 'Rod 2", cut'],
    ['水管 3/4"', "螺母,黄铜", '胶带"牢固",红', "垫圈", r"卡扣 A\B", "软管，加长", '螺杆 2",短'],
)
_RULES = [
    (
        "Each object that has an `item` gives one row, in the order of the input. `order` is its order's id, and "
        "`item` the exact text of its name.",
        "每个带 `item` 的对象写一行，顺序与输入一致。`order` 为所属订单的 id，`item` 为品名原文。",
    ),
    (
        "`bin` is the object's own; where that is absent or null, it is the effective `bin` of the object around it. "
        "An empty string is a value like any other, and is written as an empty cell.",
        "`bin` 取对象自己的值；缺失或为 null 时，沿用外面一层对象最终生效的 `bin`。空字符串是正常的取值，写成空单元格。",
    ),
    (
        "An object with `parts` is a kit and has no row. A row's `qty` is its own times that of every kit around it.",
        "带 `parts` 的对象是套件，本身不占行。每行的 `qty` 等于自身数量乘以外面各层套件的数量。",
    ),
    (
        'But an object with `"fixed": true` ignores the quantities of all kits around it. If it is a kit, its own '
        "quantity still multiplies its parts as usual.",
        '但带 `"fixed": true` 的对象不乘外面任何一层套件的数量；如果它自己是套件，它的数量仍照常乘到内部。',
    ),
]


def _node(draw: Draw, depth: int) -> Data:
    node: Data = {"qty": draw.between(2, 9)}
    if level(draw) and draw.chance(0.55):
        node["bin"] = draw.one_of([None, "", f"0{draw.between(10, 99)}", f"0{draw.between(10, 99)}"])
    if level(draw) == 3 and draw.chance(0.25):
        node["fixed"] = True
    if depth and draw.chance(0.6):
        parts = [_node(draw, depth - 1) for _ in range(2)]
        return dict(draw.shuffled([*node.items(), ("parts", parts)]))
    return {"item": draw.one_of(draw.say(*_ITEMS))} | node


def _rows(nodes: list[Data], order: str, place: str, times: int) -> Iterator[Data]:
    for node in nodes:
        own = place if node.get("bin") is None else node["bin"]
        qty = node["qty"] * (1 if node.get("fixed") else times)
        if "parts" in node:
            yield from _rows(node["parts"], order, own, qty)
        else:
            yield {"order": order, "item": node["item"], "qty": qty, "bin": own}


def generate(draw: Draw) -> JsonObject:
    def make() -> list[Data]:
        return [
            {
                "id": f"00{number}",
                "bin": f"0{draw.between(10, 99)}",
                "lines": [
                    _node(draw, draw.by_difficulty(0, 0, 4, 3)) for _ in range(draw.by_difficulty(2, 4, 2, 2))
                ],
            }
            for number in draw.several_of(range(10, 99), 3)
        ]

    def flat(orders: list[Data]) -> list[Data]:
        return [row for order in orders for row in _rows(order["lines"], order["id"], order["bin"], 1)]

    def bites(orders: list[Data]) -> bool:
        text = as_json(orders)
        traps = ['\\"', '"bin": ""', "null", "fixed"][: level(draw) + 1]
        return (
            all(trap in text for trap in traps)
            and draw.by_difficulty(0, 0, 20, 14) <= len(flat(orders)) <= 28
        )

    orders = draw.until(make, bites)
    gold = flat(orders)
    rules = [draw.say(*rule) for rule in _RULES[: level(draw) + 1]]
    if not level(draw):
        rules.append(
            draw.say(
                "`qty` is its quantity and `bin` its order's bin.", "`qty` 为数量，`bin` 取所属订单的库位。"
            )
        )
    paragraphs = [
        draw.say("The warehouse can't import these orders as JSON:", "仓库系统无法直接导入这批 JSON 订单："),
        fenced("json", ["[", ",\n".join(f"  {as_json(order)}" for order in orders), "]"]),
        draw.say(
            "Convert them to CSV (RFC 4180) with the header `order,item,qty,bin`. Keep leading zeros.",
            "请转成 CSV（RFC 4180），表头为 `order,item,qty,bin`，保留前导零。",
        ),
        bullets(rules),
    ]
    escaped = [row | {"item": as_json(row["item"])[1:-1]} for row in gold]
    defaulted = [row | {"bin": row["bin"] or orders[0]["bin"]} for row in gold]
    return document_task(
        paragraphs, "csv", gold, [escaped, defaulted], columns=list(gold[0]), checkpoints=True
    )
