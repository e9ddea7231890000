"""Two people's edits of one table merged cell by cell, with deletions, conflicts and pipes in the cells."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, bullets, document_task, fenced, level
from zxdesk.core.record import JsonObject

_RULES = [
    (
        "Match rows by id. A cell that one copy changed, or both changed alike, takes the new value.",
        "按 id 对应各行。一个单元格只有一方改动，或双方改得相同，就取改后的值。",
    ),
    (
        "If they changed a cell differently, that is a conflict: for seats take the smaller new value, and for the "
        "other columns A's.",
        "双方把同一格改得不同，即为冲突：seats 取两个新值中较小的，其他列取 A 的。",
    ),
    (
        "A row that a copy lacks was deleted there. Leave it out, unless the other copy changed it: then keep that "
        "copy's row.",
        "某份副本缺少的行是被它删除了。这样的行不保留，除非另一方改过该行，那就保留另一方的整行。",
    ),
    (
        "A row with a conflict in any cell is not merged at all, whatever the rules above say, if the original has "
        "more than 50 seats: it stays as in the original.",
        "例外，优先于以上各条：原表中 seats 大于 50 的行，只要有一格冲突，整行就保持原表的样子。",
    ),
]


def _cells(draw: Draw) -> Data:
    return {
        "room": draw.one_of(["A|B", "B|C", "A", "C", "A|C", "D"]),
        "start": f"{draw.between(9, 17):02}:{draw.one_of(['00', '30'])}",
        "seats": draw.between(20, 90),
    }


def _merged(base: Data, a: Data | None, b: Data | None, freezes: bool) -> Data | None:
    if a is None or b is None:
        return None if (a or b) == base else a or b
    clashes = [key for key in base if len({base[key], a[key], b[key]}) == 3]
    if freezes and clashes and base["seats"] > 50:
        return base
    row = {key: b[key] if a[key] == base[key] else a[key] for key in base}
    return row | ({"seats": min(a["seats"], b["seats"])} if "seats" in clashes else {})


def generate(draw: Draw) -> JsonObject:
    ids = [
        f"T{number}" for number in sorted(draw.several_of(range(10, 99), draw.by_difficulty(5, 8, 18, 12)))
    ]

    def edited(row: Data, keys: list[str]) -> Data | None:
        if level(draw) > 1 and draw.chance(0.17):
            return None
        if draw.chance(0.2):
            return row
        return row | {key: value for key, value in _cells(draw).items() if key in keys and draw.chance(0.55)}

    def make() -> list[Data]:
        tables: list[Data] = [{}, {}, {}]
        for name in ids:
            row = _cells(draw)
            keys = draw.shuffled(row)
            shares = (keys, keys) if level(draw) else (keys[:2], keys[2:])
            for table, version in zip(tables, [row, *(edited(row, share) for share in shares)], strict=True):
                table[name] = version
        return tables

    def merge(tables: list[Data], freezes: bool = level(draw) == 3) -> list[Data]:
        base, a, b = tables
        return [{"id": name} | row for name in ids if (row := _merged(base[name], a[name], b[name], freezes))]

    def only_a(tables: list[Data]) -> list[Data]:
        return [{"id": name} | row for name, row in tables[1].items() if row]

    tables = draw.until(
        make,
        lambda case: (
            merge(case) != only_a(case)
            and "|" in str(merge(case))
            and (not level(draw) or merge(case, True) != merge(case, False))
        ),
    )
    paragraphs = [
        draw.say(
            "Two organisers each edited a copy of a conference's list of talks, and sorted it their own way.",
            "两位会务人员各自修改了一份讲座安排的副本，行的顺序也被打乱了。",
        )
    ]
    for name, table in zip(
        draw.say(["Original:", "Copy A:", "Copy B:"], ["原表：", "副本 A：", "副本 B："]), tables, strict=True
    ):
        rows = [",".join(map(str, [key, *row.values()])) for key, row in table.items() if row]
        paragraphs += [name, fenced("csv", ["id,room,start,seats", *draw.shuffled(rows)])]
    paragraphs += [
        bullets(draw.say(*rule) for rule in _RULES[: level(draw) + 1]),
        draw.say(
            "Reply with just the merged list, as one GitHub-flavoured Markdown table with the same four columns, by "
            "ascending id. Each value must show unchanged, in one cell, when the table is rendered.",
            "只输出合并结果：一张 GitHub 风格的 Markdown 表格，四列及列名不变，按 id 升序。渲染后每个值都要原样显示在一个单元格里。",
        ),
    ]
    wrong = [only_a(tables), merge(tables, level(draw) != 3)]
    columns = ["id", "room", "start", "seats"]
    return document_task(
        paragraphs, "markdown_table", merge(tables), wrong, columns=columns, checkpoints=True
    )
