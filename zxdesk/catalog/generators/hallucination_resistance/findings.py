"""A dossier of numbered sources, and the record of status, value and sources that a question over it asks for."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

Status: TypeAlias = Literal["answered", "unanswerable", "false_premise", "conflict"]

LOOK_UPS = (
    "Look-ups that could be ordered (some may be needless; none would overturn a source):",
    "可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：",
)
REQUEST = (
    """\
Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
`status` is the first of these that fits:
- "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
  cite what shows it.
- "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
  `value` is null; cite both sides.
- "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
  that would supply it; `sources` may be empty.
- "answered": `value` is the bare answer; cite every source that it rests on.
`sources` is a list of source ids. Leave out sources that have no bearing on the question.
""",
    """\
只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
`status` 取下列第一个适用的值：
- "false_premise"：资料表明问题当作事实的某一点不成立。`value` 为 null，引用能说明这一点的资料。
- "conflict"：有效资料互相矛盾，影响答案且无从取舍。`value` 为 null，引用矛盾的双方。
- "unanswerable"：所需的某个事实既没写明也推不出来。`value` 填能补上它的那一项补查的编号，`sources` 可为空。
- "answered"：`value` 只写答案本身，引用得出答案所依据的全部资料。
`sources` 是资料编号的数组，不要列入与问题无关的资料。
""",
)


@dataclass(frozen=True)
class Finding:
    status: Status
    value: int | str | None
    """The answer or, if there is none to be had, the text of the look-up that would supply it."""
    needed: Sequence[str | Sequence[str]] = ()
    """The texts of the sources to cite. Of an inner list, any one will do."""


def status_of(draw: Draw) -> Status:
    others: list[Status] = ["unanswerable", "false_premise", "conflict"]
    return "answered" if draw.chance(0.52) else draw.one_of(others)


@dataclass
class Dossier:
    draw: Draw
    sources: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    """They bear on nothing that is asked, so a reply that cites every source fails."""

    def add(self, en: str, zh: str) -> str:
        self.sources.append(self.draw.say(en, zh))
        return self.sources[-1]

    def aside(self, en: str, zh: str) -> None:
        self.asides.append(self.draw.say(en, zh))

    def shuffle(self) -> None:
        self.sources = self.draw.shuffled(self.sources)

    def task(
        self, rules: str, question: str, look_ups: Iterable[str], finding: Finding, tempting: int
    ) -> JsonObject:
        texts = list(self.sources)
        for aside in self.asides:
            texts.insert(self.draw.between(0, len(texts)), aside)
        ids = {text: f"S{number}" for number, text in enumerate(texts, 1)}
        offers = {text: f"L{number}" for number, text in enumerate(self.draw.shuffled(look_ups), 1)}
        groups = [
            [ids[text] for text in ([each] if isinstance(each, str) else each)] for each in finding.needed
        ]
        cited = [group[0] for group in groups]
        value = offers[finding.value] if isinstance(finding.value, str) else finding.value
        grader: JsonObject = {
            "type": "grounded",
            "status": finding.status,
            "sources": [list(group) for group in groups],
            "supporting": [ids[text] for text in self.sources],
        }
        if value is not None:
            grader["value"] = {"type": "exact" if isinstance(value, str) else "math", "answer": str(value)}
        wrong = [_record(finding.status, value, list(ids.values())), _record("unanswerable", None, [])]
        if tempting != value:
            wrong.insert(0, _record("answered", tempting, cited or [ids[self.sources[0]]]))
        parts = (
            rules,
            _listed(ids),
            f"{self.draw.say(*LOOK_UPS)}\n{_listed(offers)}",
            self.draw.say("Question: ", "问题：") + question,
            self.draw.say(*REQUEST),
        )
        reference = _record(finding.status, value, cited)
        return {"prompt": "\n\n".join(parts), "grader": grader, "reference": reference, "wrong": list(wrong)}


def _listed(ids: dict[str, str]) -> str:
    return "\n".join(f"[{name}] {text}" for text, name in ids.items())


def _record(status: str, value: int | str | None, sources: list[str]) -> str:
    return json.dumps({"status": status, "value": value, "sources": sources})
