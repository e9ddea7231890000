"""A printed table whose footnotes change what its figures mean. The truth is drawn first, then disguised."""

from itertools import accumulate

from zxdesk.catalog.generators.data_extraction.forms import record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_FARMS = (
    ("Ashby", "Brill", "Corve", "Denholm", "Eype", "Foxt", "Garth"),
    ("青禾", "白塔", "石桥", "南坪", "柳湾", "东岭", "双河"),
)


def generate(draw: Draw) -> JsonObject:
    farms = draw.say(*_FARMS)
    boxed, gappy, running, both, remaining, *_ = draw.shuffled(farms)
    true = {farm: [draw.between(240, 960, 12) for _ in range(4)] for farm in farms}
    missing, nothing = draw.several_of(range(4), 2)
    true[gappy][nothing] = 0
    shown = {farm: row.copy() for farm, row in true.items()}
    marks = dict.fromkeys(farms, "")
    notes = [draw.say("[a] In crates of 12 trays.", "[a] 单位为箱，每箱 12 盘。")]
    asked = [boxed, gappy]
    if draw.difficulty != "easy":
        asked += [running, both]
        notes.append(
            draw.say("[b] Running totals from the start of the year.", "[b] 为年初至该季末的累计数。")
        )
    if draw.difficulty in ("hard", "adversarial"):
        asked.append(remaining)
        for host, guest in ((running, boxed), (both, remaining), (remaining, running)):
            quarter, trays = draw.between(0, 2), draw.between(24, 96, 12)
            shown[host][quarter] += trays
            shown[guest][quarter] -= trays
            notes.append(
                draw.say(
                    f"Note: in Q{quarter + 1}, {trays} trays were booked to {host} that were really sold by {guest}. The table doesn't allow for this.",
                    f"注：第 {quarter + 1} 季度有 {trays} 盘记在{host}名下，实为{guest}售出，表中未作调整。",
                )
            )
        target = draw.between(4400, 5200, 50)
        shown[remaining] = [target - total for total in accumulate(shown[remaining])]
        marks[remaining] = "[c]"
        notes.insert(
            2,
            draw.say(
                f"[c] What was still unsold, at each quarter's end, of the year's quota of {target} trays.",
                f"[c] 为各季末距全年任务 {target} 盘尚差的数量。",
            ),
        )
    for farm in (boxed, both):
        shown[farm], marks[farm] = [trays // 12 for trays in shown[farm]], "[a]"
    for farm in (running, both) if draw.difficulty != "easy" else ():
        shown[farm], marks[farm] = list(accumulate(shown[farm])), marks[farm] + "[b]"
    for farm in (running, both, remaining) if draw.difficulty == "adversarial" else ():
        quarter = draw.between(0, 2)
        right = shown[farm][quarter]
        shown[farm][quarter] += draw.between(3, 9)
        notes.append(
            draw.say(
                f"Erratum: the Q{quarter + 1} cell of {farm} should have been printed as {right}.",
                f"勘误：{farm}第 {quarter + 1} 季度一格应印作 {right}。",
            )
        )
    if draw.difficulty == "adversarial":
        notes.append(
            draw.say(
                f"Erratum to last year's edition: the Q2 cell of {boxed} should have been printed as 91.",
                f"上年度年报勘误：{boxed}第 2 季度一格应印作 91。",
            )
        )
    cells = {farm: [str(value or "—") for value in row] for farm, row in shown.items()}
    cells[gappy][missing] = ".."
    table = [
        draw.say("Nursery | Q1 | Q2 | Q3 | Q4", "苗圃 | 一季度 | 二季度 | 三季度 | 四季度"),
        *(" | ".join([farm + marks[farm], *cells[farm]]) for farm in farms),
    ]
    legend = draw.say(
        "Symbols: — none sold; .. no return received.", "符号：“—”表示没有销售，“..”表示未报送。"
    )
    brief = draw.say(
        "From this year's report of a growers' cooperative: seedlings sold, in trays per quarter unless a note says otherwise.",
        "下表摘自某合作社本年度年报，是各苗圃的种苗销量。除另有注明外，均为当季数，单位为盘。",
    )
    asked.sort(key=farms.index)
    keys = ", ".join(f"`{farm}`" for farm in asked)
    request = draw.say(
        f"Use the keys {keys}. Each value is a list of four integers: the trays that the nursery really sold within Q1, Q2, Q3 and Q4 of this year. Put null where that is unknown.",
        f"以 {keys} 为键，每个值是四个整数组成的数组，依次为该苗圃本年一至四季度各季实际售出的盘数；无从得知的填 null。",
    )
    answer = {
        farm: [None if (farm, q) == (gappy, missing) else true[farm][q] for q in range(4)] for farm in asked
    }
    return record_task(
        draw,
        brief,
        "\n".join([*table, "", legend, *notes]),
        request,
        answer,
        {farm: shown[farm] for farm in asked},
    )
