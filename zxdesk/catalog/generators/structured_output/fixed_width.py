"""Fixed-width till records turned into typed YAML, with signs in the last digit and records that cancel others."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, bullets, document_task, fenced, level
from zxdesk.core.record import JsonObject

_RULES = [
    (
        "A record that starts with S is a sale. Columns 2-4 are its serial, 5-8 the account, 9-10 the quantity "
        "and 11-14 the unit price in cents. Its amount is quantity times unit price.",
        "S 开头的是销售记录：第 2–4 列为流水号，5–8 列为账号，9–10 列为数量，11–14 列为单价（分）。金额等于数量乘单价。",
    ),
    (
        "If a price ends in a letter, the price is negative, and J K L M N O P Q R stand for a last digit of 1 to 9.",
        "单价末位是字母时，单价为负数，J K L M N O P Q R 依次代表末位数字 1 到 9。",
    ),
    (
        "A record that starts with B is a bulk sale, laid out differently: 2-4 serial, 5-7 unit price in cents, "
        "8-11 account, 12-14 quantity. It counts as a sale.",
        "B 开头的是批发记录，也算销售，但布局不同：2–4 列流水号，5–7 列单价（分），8–11 列账号，12–14 列数量。",
    ),
    (
        "A record that starts with V has its own serial in 2-4, and in 5-7 the serial of the record that it voids; "
        "the rest is padding. A record that is voided has no effect at all, even if it is itself a V.",
        "V 开头的是作废记录：2–4 列是它自己的流水号，5–7 列是被它作废的记录的流水号，其余为填充。"
        "被作废的记录完全不起作用，V 记录被作废时也是如此。",
    ),
]


def _totals(sales: list[tuple[int, str, int]], void: list[int]) -> Data:
    live = [sale for sale in sales if sale[0] not in void]
    return {
        "accounts": [
            {
                "account": account,
                "serials": [f"{serial:03}" for serial, owner, _ in live if owner == account],
                "cents": sum(cents for _, owner, cents in live if owner == account),
            }
            for account in sorted({owner for _, owner, _ in live})
        ]
    }


def generate(draw: Draw) -> JsonObject:
    accounts = [f"{number:04}" for number in draw.several_of(range(10, 990), 3)]
    first, count = draw.between(8, 60), draw.by_difficulty(5, 9, 18, 10)
    lines, sales = [], []
    for serial in range(first, first + count):
        account, quantity = draw.one_of(accounts), draw.between(2, 14)
        price = 10 * draw.between(3, 89) + draw.between(1, 9)
        bulk = level(draw) > 1 and draw.chance(0.4)
        negative = level(draw) > 0 and (serial == first + 2 or draw.chance(0.3))
        field = f"{price // 10:03}{'JKLMNOPQR'[price % 10 - 1] if negative else price % 10}"
        body = (
            f"{price:03}{account}{quantity:03}" if bulk and not negative else f"{account}{quantity:02}{field}"
        )
        lines.append(f"{'B' if bulk and not negative else 'S'}{serial:03}{body}")
        sales.append((serial, account, quantity * (-price if negative else price)))
    void: list[int] = []
    if level(draw) == 3:
        serial = first + count
        for target, depth in zip(
            draw.several_of(range(first, serial), 3), draw.shuffled([1, 2, 3]), strict=True
        ):
            void += [target] * (depth % 2)
            for step in range(depth):
                lines.append(f"V{serial:03}{serial - 1 if step else target:03}0000000")
                serial += 1
    gold = _totals(sales, void)
    paragraphs = [
        draw.say(
            "An old till exports records of 14 columns, counted from 1.",
            "一台老式收银机导出的记录每行 14 列，列号从 1 起。",
        ),
        bullets(draw.say(*rule) for rule in _RULES[: level(draw) + 1]),
        fenced("text", lines),
        draw.say(
            "Write YAML whose only key is `accounts`: a list, by ascending account, with one mapping for each account "
            "that has a sale that counts. Each has just `account` (a string of four digits), `serials` (those sales' "
            "serials in ascending order, strings of three digits) and `cents` (their total amount, an integer).",
            "请输出 YAML，顶层只有 `accounts`：按账号升序的列表，每个有有效销售的账号一项。每项只含 `account`（四位数字的字符串）、"
            "`serials`（这些销售的流水号，升序列表，元素为三位数字的字符串）和 `cents`（金额合计，整数，单位为分）。",
        ),
    ]
    untyped = {"accounts": [each | {"account": int(each["account"])} for each in gold["accounts"]]}
    unsigned = _totals([(serial, owner, abs(cents)) for serial, owner, cents in sales], [])
    return document_task(paragraphs, "yaml", gold, [untyped, unsigned], checkpoints=True)
