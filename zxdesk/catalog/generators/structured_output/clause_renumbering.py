"""An outline amended and renumbered, written as nested XML whose cross-references follow their clauses."""

from collections.abc import Iterator
from copy import deepcopy

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, bullets, document_task, fenced, level
from zxdesk.core.record import JsonObject

_TITLES = (
    "Scope|Fees|Q&A|Pets|Keys|Guests <16|Noise|Parking|Bins|Repairs|Heat & light|Post|Bikes|Roof|Fire|Lifts",
    "总则|费用|Q&A|宠物|钥匙|访客<16岁|噪声|停车|垃圾|维修|水&电|快递|单车|天台|消防|电梯",
)


def _walk(clauses: list[Data], prefix: str = "") -> Iterator[tuple[str, Data, list[Data]]]:
    """Each clause with its number and the list that holds it."""
    for position, clause in enumerate(clauses, 1):
        yield f"{prefix}{position}", clause, clauses
        yield from _walk(clause["under"], f"{prefix}{position}.")


def _amend(draw: Draw, outline: list[Data], verb: str, original: dict[str, str]) -> str:
    if not outline:
        return ""  # So much was deleted that the case will be drawn again.
    now = {clause["title"]: number for number, clause, _ in _walk(outline)}
    cited = original if level(draw) == 3 else now
    _, clause, home = draw.one_of(
        [each for each in _walk(outline) if each[1]["under"] or verb != "dissolve"] or [*_walk(outline)]
    )
    inside = [each for _, each, _ in _walk([clause])]
    targets = [each for _, each, _ in _walk(outline) if each not in inside]
    at, number = home.index(clause), cited[clause["title"]]
    if verb == "dissolve":
        home[at : at + 1] = clause["under"]
        return draw.say(f"Dissolve {number}.", f"撤销 {number} 这一层。")
    del home[at]
    if verb == "delete" or not targets:
        return draw.say(f"Delete {number}.", f"删除 {number}。")
    target = draw.one_of(targets)
    target["under"].insert(0, clause)
    to = cited[target["title"]]
    return draw.say(f"Make {number} the first subclause of {to}.", f"把 {number} 移作 {to} 的第一个子条款。")


def _elements(outline: list[Data], clauses: list[Data]) -> Data:
    numbers = {clause["title"]: number for number, clause, _ in _walk(outline)}
    elements = [
        {"@n": numbers[clause["title"]], "@title": clause["title"]}
        | ({"@see": numbers[clause["see"]]} if clause.get("see") in numbers else {})
        | _elements(outline, clause["under"])
        for clause in clauses
    ]
    return {"clause": elements} if elements else {}


def generate(draw: Draw) -> JsonObject:
    titles = draw.several_of(draw.say(*_TITLES).split("|"), draw.by_difficulty(8, 11, 16, 14))
    start: list[Data] = []
    for position, title in enumerate(titles):
        homes = [each["under"] for number, each, _ in _walk(start) if number.count(".") < 2]
        clause: Data = {"title": title, "under": []}
        if level(draw) and position % 3 == 1:
            clause["see"] = draw.one_of([each for each in titles if each != title])
        (draw.one_of(homes) if position > 2 else start).append(clause)
    original = {clause["title"]: number for number, clause, _ in _walk(start)}
    verbs = ["delete", "move", "move", "dissolve", "move", "move", "dissolve", "move", "move"]

    def make() -> tuple[list[str], list[Data]]:
        outline, steps = deepcopy(start), []
        for verb in draw.shuffled(verbs[: draw.by_difficulty(2, 4, 9, 7)]):
            steps.append(_amend(draw, outline, verb, original))
        return steps, outline

    steps, outline = draw.until(make, lambda case: len([*_walk(case[1])]) >= len(titles) - 4)
    listing = [
        f"{number} {clause['title']}" + (f" -> {original[clause['see']]}" if "see" in clause else "")
        for number, clause, _ in _walk(start)
    ]
    rules = draw.say(
        "A clause that is moved or deleted takes its subclauses with it. ",
        "移动或删除条款时，其下各级子条款随之移动或删除。",
    )
    if level(draw):
        rules += draw.say(
            "Dissolving a clause removes it alone: its subclauses take its place, in order. ",
            "“撤销某一层”只去掉该条款本身，其子条款按原顺序顶替它的位置。",
        )
    if level(draw) == 3:
        rules += draw.say(
            "Every number in the amendments names the clause that had it in the outline above, wherever it is now.",
            "修订意见中的编号一律指上面原提纲中的那个条款，不论它此时已移到哪里。",
        )
    else:
        rules += draw.say(
            "All clauses are renumbered after each amendment; the numbers in an amendment are those just before it.",
            "每执行完一条修订就全部重新编号；每条修订中的编号都指执行它之前那一刻的编号。",
        )
    request = draw.say(
        "Write the result as XML. The root `rules` has no attributes. Each clause is a `clause` element, nested and "
        "ordered as in the new outline, with no text, and with the attributes `n` (its new number, such as 2.1) and `title`.",
        "请把结果写成 XML。根元素 `rules` 没有属性。每个条款是一个不含文本的 `clause` 元素，按新提纲的层级和顺序嵌套，"
        "带属性 `n`（新编号，形如 2.1）和 `title`（标题）。",
    )
    if level(draw):
        request += draw.say(
            " An arrow is a reference to another clause and no part of the title: give that clause's new number in "
            "the attribute `see`. Leave `see` out if there is no reference or that clause is gone.",
            "箭头表示引用另一条款，不属于标题：用属性 `see` 写出被引条款的新编号；没有引用或被引条款已不存在时，不写 `see`。",
        )
    paragraphs = [
        draw.say("This is the outline of a block of flats' house rules:", "某小区住户公约的提纲如下："),
        fenced("text", listing),
        draw.say("Make these amendments in order. ", "请依次执行下列修订。") + rules,
        bullets(steps),
        request,
    ]
    gold, unamended = ({"rules": _elements(each, each)} for each in (outline, start))
    return document_task(paragraphs, "xml", gold, [unamended])
