"""A sample's way through a store's boxes, in a log whose smudges and double entries may or may not matter."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.hallucination_resistance.findings import Dossier, Finding, status_of
from zxdesk.core.record import JsonObject

_RULES = (
    "This is the complete log of a seed store for one day. There are many numbered boxes, and any box can hold any number of packets. Two entries with the same time are two clerks' records of the same act, and neither clerk outranks the other.",
    "以下是某种子库一天的完整操作记录。库里有许多带编号的箱子，每箱可放任意多袋种子。时间相同的两条记录是两名保管员对同一次操作的各自记载，两人的记载效力相同。",
)


class _Log:
    def __init__(self, draw: Draw) -> None:
        self.draw, self.dossier = draw, Dossier(draw)
        self.boxes, self.minute = draw.several_of(range(11, 60), draw.by_difficulty(6, 7, 8, 8)), 8 * 60
        self.smudges: list[str] = []

    @property
    def time(self) -> str:
        return f"{self.minute // 60:02}:{self.minute % 60:02}"

    def other(self, *boxes: int) -> int:
        return self.draw.one_of([box for box in self.boxes if box not in boxes])

    def entry(self, en: str, zh: str, *, again: bool = False) -> str:
        self.minute += 0 if again else self.draw.between(3, 12)
        return self.dossier.add(f"{self.time} {en}.", f"{self.time} {zh}。")

    def pour(self, box: int, into: int | str, *, again: bool = False) -> str:
        return self.entry(
            f"Box {box} was emptied into box {into}", f"{box} 号箱内的东西全部倒入 {into} 号箱", again=again
        )

    def swap(self, one: int, other: int) -> str:
        one, other = self.draw.shuffled([one, other])
        return self.entry(
            f"Boxes {one} and {other} exchanged contents", f"{one} 号箱与 {other} 号箱内的东西对调"
        )

    def act(self, kind: str, box: int) -> list[str]:
        into = self.other(box)
        if kind == "false_premise":
            return [self.entry(f"Everything in box {box} was incinerated", f"{box} 号箱内的东西全部焚毁")]
        if kind == "unanswerable":
            entry = self.pour(box, self.draw.say("(smudged)", "（字迹不清）"))
            self.smudges.append(
                self.draw.say(f"the box that was filled at {self.time}", f"{self.time} 那次倒入的箱号")
            )
            return [entry]
        first = self.pour(box, into)
        return [first, self.pour(box, self.other(box, into), again=True)] if kind == "conflict" else [first]


def generate(draw: Draw) -> JsonObject:
    status, log = status_of(draw), _Log(draw)
    packet, box = f"K{draw.between(100, 999)}", log.other()
    hops = [log.entry(f"Packet {packet} was put in box {box}", f"{packet} 号种子袋放入 {box} 号箱")]
    alarms = ["unanswerable"] * 3 + ["conflict", "false_premise"] * draw.by_difficulty(0, 1, 2, 3)
    steps = ["hop"] * draw.by_difficulty(2, 5, 10, 13) + ["plain"] * draw.by_difficulty(0, 3, 10, 12)
    steps = draw.shuffled(steps + alarms)
    tempting, just_left = box, False
    for step in steps:
        if step == "hop":
            into = log.other(box)
            hops.append(log.swap(box, into) if draw.chance(0.5) else log.pour(box, into))
            tempting, box = box, into
        else:
            # The box that the packet has just left is the one most easily mistaken for its own.
            log.act(step, tempting if just_left and draw.chance(0.5) else log.other(box))
        just_left = step == "hop"
    last = log.act("unanswerable", log.other(box)) if status == "answered" else log.act(status, box)
    # Only exchanges follow, since they can't bring two possible whereabouts together again.
    for _ in range(draw.by_difficulty(1, 2, 4, 4)):
        one = log.other(box)
        log.swap(one, log.other(box, one))
    finding = Finding(status, box, hops) if status == "answered" else Finding(status, None, last)
    if status == "unanswerable":
        finding = Finding(status, log.smudges[-1])
    log.dossier.aside("Pinned note: the kettle is broken.", "便条：茶水间的热水壶坏了。")
    question = draw.say(
        f"Packet {packet} survived the day. What is the number of the box that it ended up in?",
        f"{packet} 号种子袋完好地保存到了当天结束。它最后在几号箱里？",
    )
    return log.dossier.task(
        draw.say(*_RULES), question, log.smudges, finding, tempting if status == "answered" else box
    )
