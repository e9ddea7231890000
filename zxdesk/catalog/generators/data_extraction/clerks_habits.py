"""A register kept by clerks whose ways of writing dates and decimals must be inferred from their other lines."""

from zxdesk.catalog.generators.data_extraction.forms import record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_CLERKS = ("Aldo Bea Cyrus Dunja Emeka Freya", "小艾 老卞 小崔 老邓 小鄂 老冯")


def _date(day: int, month: int, is_day_first: bool) -> str:
    return f"{day:02}/{month:02}/2025" if is_day_first else f"{month:02}/{day:02}/2025"


def _row(draw: Draw, ref: str) -> tuple[str, int, int, str]:
    """A line that can be read either way."""
    day, month = draw.several_of(range(1, 13), 2)
    mark = "" if draw.difficulty == "easy" else draw.one_of(".,")
    return ref, day, month, f"{draw.between(1, 9)}{mark}{draw.between(105, 985, 10)}"


def generate(draw: Draw) -> JsonObject:
    clerks = draw.several_of(draw.say(*_CLERKS).split(), draw.by_difficulty(3, 4, 6, 6))
    day_first = draw.shuffled(n % 2 == 0 for n in range(len(clerks)))
    marks = draw.shuffled(".," * 3) if draw.difficulty != "easy" else ["."] * 6
    refs = [f"R{n}" for n in draw.several_of(range(100, 999), 6 * len(clerks))]
    is_tangled = draw.difficulty in ("hard", "adversarial")
    lines, notes = [], []
    answer: dict[str, object] = {}
    hasty: dict[str, object] = {}
    earlier = ("", 0, 0)
    for n, clerk in enumerate(clerks):
        rows = [_row(draw, refs.pop()) for _ in range(5)]
        # One line gives the decimal mark away, and one the order of the date, unless a note does or nothing does.
        if draw.difficulty != "easy":
            rows[1] = (*rows[1][:3], f"{draw.between(11, 95)}{marks[n]}{draw.between(1, 9)}")
        is_unknown = draw.difficulty == "adversarial" and n == len(clerks) - 1
        if is_tangled and n % 3 and not is_unknown:
            rows[2] = (rows[2][0], earlier[1], earlier[2], rows[2][3])
            notes.append(
                draw.say(
                    f"Note: {rows[2][0]} and {earlier[0]} came in on the same day.",
                    f"注：{rows[2][0]} 与 {earlier[0]} 是同一天到的货。",
                )
            )
        elif not is_unknown:
            rows[2] = (rows[2][0], draw.between(13, 28), *rows[2][2:])
        earlier = rows[3][:3]
        lines += [
            f"{ref} | {clerk} | {_date(day, month, day_first[n])} | {weight}"
            for ref, day, month, weight in rows
        ]
        ref, day, month, weight = rows[0]
        digits = int(weight.replace(",", "").replace(".", ""))
        answer[ref] = {
            "date": None if is_unknown else f"2025-{month:02}-{day:02}",
            "grams": digits if marks[n] in weight else digits * 1000,
        }
        second, first = (month, day) if day_first[n] else (day, month)
        hasty[ref] = {
            "date": f"2025-{first:02}-{second:02}",
            "grams": digits if "." in weight else digits * 1000,
        }
    brief = draw.say(
        "A port agent's clerks share one register of arrivals: reference, clerk, date, weight in kg. Each clerk always writes dates one way, day/month/year or month/day/year, but nobody recorded who does which.",
        "某货代公司的几位录单员合用一本到货登记簿，各列为单号、录单员、日期、重量（千克）。他们对接的国家不同，有人总写“日/月/年”，有人总写“月/日/年”，各人习惯固定，但没人记下谁是哪一种。",
    )
    if draw.difficulty != "easy":
        brief += draw.say(
            " Likewise each always uses either the point or the comma for decimals, and the other only to separate thousands. That habit is unrelated to the one for dates.",
            "同样，每人固定用点号或逗号中的一种作小数点，另一种只用作千位分隔符；这个习惯与日期写法无关。",
        )
    keys = ", ".join(sorted(answer))
    request = draw.say(
        f"Use these references as keys: {keys}. Each value is an object with `date` (string, YYYY-MM-DD, or null if the register doesn't settle it) and `grams` (integer: the weight in grams).",
        f"以这些单号为键：{keys}。每个值是一个对象，含 `date`（字符串，YYYY-MM-DD；凭登记簿无法确定则为 null）和 `grams`（整数，折合成克的重量）。",
    )
    return record_task(
        draw, brief, "\n".join(draw.shuffled(lines) + draw.shuffled(notes)), request, answer, hasty
    )
