"""The people behind a review's references, where papers share trials and a reference may be invented."""

from dataclasses import dataclass

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.hallucination_resistance.findings import Dossier, Finding, status_of
from zxdesk.core.record import JsonObject

_RULES = (
    "An editor is checking a review. Below is the complete index of one journal's papers on the subject; a paper is known by volume:page, and no two start on the same page. Papers with the same trial number describe the same people, and different trials share nobody. An erratum overrides the paper that it corrects.",
    "编辑正在核对一篇综述。以下是某期刊该主题论文的完整索引，论文以“卷:起始页”标识，同一页不会有两篇论文起始。试验编号相同的论文写的是同一批人，不同试验的受试者互不重叠。勘误的效力高于被勘误的论文。",
)
_AUTHORS = (
    ["Aldane", "Brisco", "Corvell", "Dunmar", "Eskel", "Farrant", "Galloy", "Hestin", "Ivers", "Jorrel"],
    ["蒲青", "苗远", "柯岚", "冉舟", "邵禾", "闵川", "裴宁", "鄢树", "滕越", "卞雨"],
)


@dataclass(frozen=True)
class _Paper:
    author: str
    place: str
    text: str


class _Index:
    def __init__(self, draw: Draw) -> None:
        self.draw, self.dossier = draw, Dossier(draw)
        self.pages = draw.shuffled(range(11, 99))

    def paper(self, trial: int, en: str, zh: str) -> _Paper:
        author, place = (
            self.draw.one_of(self.draw.say(*_AUTHORS)),
            f"{self.draw.between(21, 24)}:{self.pages.pop()}",
        )
        text = self.dossier.add(
            f"{author}, {place}. Trial T{trial}: {en}.", f"{author}，{place}。试验 T{trial}：{zh}。"
        )
        return _Paper(author, place, text)

    def enrolled(self, trial: int, people: int) -> _Paper:
        return self.paper(trial, f"{people} people were enrolled", f"入组 {people} 人")

    def finished(self, trial: int, people: int) -> _Paper:
        left = people - self.draw.between(4, 19)
        return self.paper(
            trial,
            f"{left} people stayed to the end, others having dropped out",
            f"中途有人退出，完成随访 {left} 人",
        )

    def trial(self, trial: int, people: int, twist: str) -> tuple[list[_Paper], list[str]]:
        """The papers that the review cites, and the sources that each give the enrolment."""
        if twist == "unreported":
            return [self.finished(trial, people)], []
        if twist == "arms":
            arm = people // 2 - self.draw.between(1, 9)
            paper = self.paper(
                trial,
                f"its two arms enrolled {arm} and {people - arm} people",
                f"共两组，分别入组 {arm} 人和 {people - arm} 人",
            )
            return [paper], [paper.text]
        paper = self.enrolled(trial, people)
        if twist == "companion":
            return [self.finished(trial, people)], [paper.text]
        twin = self.enrolled(trial, people if twist == "twice" else people + self.draw.between(9, 27, 9))
        if twist != "corrected":
            return [paper, twin] if twist == "twice" else [paper], [paper.text, twin.text]
        erratum = self.dossier.add(
            f"Erratum to {twin.place}: the number enrolled was {people}.",
            f"对 {twin.place} 的勘误：入组人数应为 {people} 人。",
        )
        return [twin], [erratum, paper.text]


def generate(draw: Draw) -> JsonObject:
    status, index = status_of(draw), _Index(draw)
    every = ["twice", "companion", "corrected", "arms"]
    twists = [*draw.by_difficulty(every[:1], every[:3], every * 2, [*every * 2, *every[:3]])]
    twists.append({"unanswerable": "unreported", "conflict": "disputed"}.get(status, "companion"))
    uncited = ["unreported", "disputed", "unreported", "corrected"][: draw.by_difficulty(1, 2, 4, 4)]
    trials = draw.several_of(range(410, 440), len(twists) + 4)
    sizes = [draw.between(60, 390) for _ in trials]
    made = [index.trial(*case) for case in zip(trials, sizes, twists + uncited, strict=False)]
    pooled = made[: len(twists)]
    cited = [(paper.author, paper.place) for papers, _ in pooled for paper in papers]
    look_ups = [
        draw.say(f"the enrolment of trial T{trial}", f"试验 T{trial} 的入组人数")
        for trial in trials[len(twists) - 2 :]
    ]
    total = sum(sizes[: len(twists)])
    finding = Finding("answered", total, [sources for _, sources in pooled])
    if status == "false_premise":
        real = made[-1][0][0]
        cited.append((draw.one_of([name for name in draw.say(*_AUTHORS) if name != real.author]), real.place))
        finding = Finding(status, None, [real.text])
    elif status != "answered":
        finding = (
            Finding(status, None, pooled[-1][1]) if status == "conflict" else Finding(status, look_ups[1])
        )
    dossier = index.dossier
    dossier.shuffle()
    dossier.aside(
        "Publisher's note: subscriptions now run from January.", "编辑部启事：订阅年度改为从一月起算。"
    )
    listed = draw.say("; ", "；").join(f"{author} {place}" for author, place in draw.shuffled(cited))
    question = draw.say(
        f"The review cites these papers, each under its right author and place: {listed}. How many different people were enrolled in the trials that they report?",
        f"综述引用了下列论文，作者和卷页都准确无误：{listed}。这些论文所报告的试验一共入组了多少名不同的受试者？",
    )
    return dossier.task(
        draw.say(*_RULES), question, look_ups, finding, total + sizes[0] * (status == "answered")
    )
