"""An exam, in Chinese, on cleaning questionnaires, where dropping one sheet can bring an earlier one back."""

from dataclasses import dataclass, replace

from zxdesk.catalog.generators.data_extraction.forms import staged_exam
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_TOPICS = ("口味", "分量", "卫生")


@dataclass(frozen=True)
class Sheet:
    student: str
    version: str
    seconds: int
    scores: tuple[int, ...]
    """Zero stands for no answer."""


def _sums(sheets: list[Sheet]) -> dict[str, int]:
    return {topic: sum(each.scores[n] for each in sheets) for n, topic in enumerate(_TOPICS)}


def _kept(sheets: list[Sheet]) -> list[Sheet]:
    return list({each.student: each for each in sheets if each.seconds >= 60}.values())


def _decoded(sheets: list[Sheet]) -> list[Sheet]:
    return [
        replace(each, scores=(each.scores[2], each.scores[1] and 6 - each.scores[1], each.scores[0]))
        if each.version == "B"
        else each
        for each in _kept(sheets)
    ]


def _cell(draw: Draw, score: int) -> str:
    if not score:
        return draw.one_of(("未答", "没吃过"))
    return draw.one_of(
        (str(score), str(score), f"{score}分", "一二三四五"[score - 1], f"{score % 5 + 1}划掉改{score}")
    )


def _exam(draw: Draw) -> tuple[list[str], list[dict[str, int]]]:
    students = [f"{n:04}" for n in draw.several_of(range(101, 400), 14)]
    sheets = [
        Sheet(student, draw.one_of("AB"), draw.between(35, 150), tuple(draw.between(0, 5) for _ in _TOPICS))
        for student in draw.shuffled(students + students[:8] + students[:2])
    ]
    hurried, relabelled, renamed = draw.several_of(range(8, 24), 3)
    revised = sheets.copy()
    revised[hurried] = replace(
        revised[hurried],
        seconds=draw.between(20, 34) if sheets[hurried].seconds >= 60 else draw.between(61, 90),
    )
    revised[relabelled] = replace(
        revised[relabelled], version="A" if sheets[relabelled].version == "B" else "B"
    )
    revised[renamed] = replace(
        revised[renamed], student=draw.one_of([each for each in students if each != sheets[renamed].student])
    )
    table = "\n".join(
        " | ".join(
            [
                f"#{n}",
                each.student,
                each.version,
                f"{each.seconds // 60}分{each.seconds % 60}秒"
                if each.seconds > 60 and draw.chance(0.5)
                else f"{each.seconds}秒",
                *(_cell(draw, score) for score in each.scores),
            ]
        )
        for n, each in enumerate(sheets, 1)
    )
    prompts = [
        f"食堂满意度问卷按提交先后录入如下，每项 1 到 5 分。涂改过的以改后为准，没有打分的不计分。\n\n序号 | 学号 | 卷别 | 用时 | 口味 | 分量 | 卫生\n{table}\n\n先不做任何筛选，按表头统计全部问卷。",
        "现在清洗数据：先剔除用时不足 60 秒的问卷；剩下的问卷里，同一学号只保留最后提交的一份（整份保留，空项不用别的问卷补）。请重新统计。",
        "录入员发现 B 卷的排版不同：B 卷录在“口味”列的其实是卫生分，录在“卫生”列的其实是口味分；B 卷的“分量”是反向题，应按 6 减去所填分数计分，没打分的仍不计。A 卷无误。清洗规则不变，请重新统计。",
        f"抽查原卷后有三处更正：\n\n#{hurried + 1} 的用时应为 {revised[hurried].seconds} 秒。\n#{relabelled + 1} 的卷别应为 {revised[relabelled].version}。\n#{renamed + 1} 的学号应为 {revised[renamed].student}。\n\n请按前面的全部规则，从头清洗并统计。",
    ]
    return prompts, [
        _sums(sheets[:-4]),
        *map(_sums, (sheets, _kept(sheets), _decoded(sheets), _decoded(revised))),
    ]


def generate(draw: Draw) -> JsonObject:
    return staged_exam(draw, _exam, "按本轮口径，“{}”一项的得分总和是多少？填整数。")
