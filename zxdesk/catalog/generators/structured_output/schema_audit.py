"""Which parts of a JSON Schema each record breaks, where absent fields and conditions mislead."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, as_json, document_task, fenced, level
from zxdesk.core.record import JsonObject


def _parts(limit: int, step: int) -> list[Data]:
    return [
        {"required": ["kg", "mode"]},
        {"properties": {"kg": {"type": "integer", "exclusiveMaximum": limit}}},
        {"properties": {"zone": {"type": ["string", "null"], "pattern": "^[A-C][0-9]{2}$"}}},
        {"dependentRequired": {"zone": ["tags"]}},
        {"properties": {"tags": {"uniqueItems": True, "minItems": 1}}},
        {
            "if": {"properties": {"mode": {"const": "air"}}},
            "then": {"properties": {"kg": {"maximum": limit - 9}}},
        },
        {"properties": {"kg": {"oneOf": [{"multipleOf": step}, {"minimum": limit - 6}]}}},
        {"not": {"properties": {"tags": {"contains": {"const": "dg"}}}, "required": ["mode"]}},
    ]


def _broken(record: Data, limit: int, step: int) -> list[int]:
    kg, tags = record.get("kg", 0), record.get("tags")
    weighed = "kg" in record and isinstance(kg, int)
    holds = [
        "kg" in record and "mode" in record,
        isinstance(kg, int) and kg < limit,
        record.get("zone") in (None, "A07", "C41", "B00"),
        "zone" not in record or "tags" in record,
        tags is None or 0 < len(tags) == len(set(tags)),
        record.get("mode", "air") != "air" or not weighed or kg <= limit - 9,
        "kg" not in record or (weighed and (kg % step == 0) != (kg >= limit - 6)),
        not ("mode" in record and (tags is None or "dg" in tags)),
    ]
    return [index for index, held in enumerate(holds) if not held]


def generate(draw: Draw) -> JsonObject:
    limit, step = draw.between(24, 60), draw.between(3, 5)
    used = draw.by_difficulty([0, 1, 2], [0, 1, 2, 3, 4], list(range(8)), [3, 5, 6, 7])

    def record() -> Data:
        kg = draw.one_of([limit, draw.between(limit - 14, limit + 2), draw.between(limit - 14, limit - 1)])
        fields = {
            "kg": str(kg) if draw.chance(0.2) else kg,
            "mode": draw.one_of(["air", "sea", "Air"]),
            "zone": draw.one_of([None, "A07", "C41", "B00", "D12", "b15", "A123", 12]),
            "tags": draw.one_of(
                [[], ["dg"], ["cold", "dg"], ["cold", "cold"], ["top"], ["dg", "DG"], ["DG"]]
            ),
        }
        return {name: value for name, value in fields.items() if draw.chance(0.75)}

    def audit(records: Data) -> Data:
        return {
            name: [used.index(part) for part in _broken(each, limit, step) if part in used]
            for name, each in records.items()
        }

    def careless(records: Data) -> Data:
        """Takes a null for an absent field, and a numeral in quotes for a number."""
        return {
            name: {k: int(v) if k == "kg" else v for k, v in each.items() if v is not None}
            for name, each in records.items()
        }

    records = draw.until(
        lambda: {f"r{number + 1}": record() for number in range(draw.by_difficulty(5, 8, 12, 8))},
        lambda drawn: audit(drawn) != audit(careless(drawn)) and sum(map(bool, audit(drawn).values())) > 2,
    )
    parts = ",\n".join(f"  {as_json(_parts(limit, step)[part])}" for part in used)
    paragraphs = [
        draw.say(
            "A freight desk validates bookings against this JSON Schema (draft 2020-12), with no type coercion:",
            "货运柜台用下面的 JSON Schema（2020-12 版）校验订舱记录，不做任何类型转换：",
        ),
        fenced("json", ['{"allOf": [', parts, "]}"]),
        draw.say("Today's bookings, each after its name:", "今天的记录如下，每行开头是记录名："),
        fenced("text", (f"{name} {as_json(each)}" for name, each in records.items())),
        draw.say(
            "Reply with one JSON object. Its keys are the names of all the bookings. Each value is the array, in "
            "ascending order, of the indexes (integers, from 0) of the `allOf` entries that the booking fails, "
            "and is empty for a valid booking. Judge by what the schema says, not by what its author may have meant.",
            "请输出一个 JSON 对象：键为全部记录名，值为该记录未通过的 `allOf` 子项下标（整数，从 0 起）组成的升序数组，"
            "全部通过则为空数组。以 Schema 的实际语义为准，不要揣测作者的本意。",
        ),
    ]
    return document_task(
        paragraphs, "json", audit(records), [audit(careless(records))], checkpoints=level(draw) > 0
    )
