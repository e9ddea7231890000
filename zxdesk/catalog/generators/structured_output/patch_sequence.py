"""JSON Patch on lists whose indexes keep shifting, with escaped keys and patches that roll back."""

from copy import deepcopy

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, as_json, document_task, fenced, level
from zxdesk.core.record import JsonObject


def _pointer(key: str, index: int) -> str:
    return f"/{key.replace('~', '~0').replace('/', '~1')}/{index}"


def _step(draw: Draw, queues: Data, fresh: list[str]) -> Data:
    """Draw an operation that is valid now, and carry it out."""
    op = draw.one_of(["add", "remove", "replace", *(["move"] * 4 + ["copy"] if level(draw) else [])])
    source = max(draw.several_of(queues, 2), key=lambda key: len(queues[key]))
    if len(queues[source]) < 2:
        op = "add"
    step: Data = {"op": op}
    at = draw.between(0, max(0, len(queues[source]) - 1))
    if op == "remove":
        del queues[source][at]
        return step | {"path": _pointer(source, at)}
    if op == "replace":
        queues[source][at] = fresh.pop()
        return step | {"path": _pointer(source, at), "value": queues[source][at]}
    if op == "add":
        job = fresh.pop()
    else:
        job = queues[source].pop(at) if op == "move" else queues[source][at]
        step["from"] = _pointer(source, at)
    target = draw.one_of(list(queues))
    to = draw.between(0, len(queues[target]))
    queues[target].insert(to, job)
    return step | {"path": _pointer(target, to)} | ({"value": job} if op == "add" else {})


def generate(draw: Draw) -> JsonObject:
    fresh = [f"J{number}" for number in draw.shuffled(range(10, 100))]
    keys = ["a/b", "a~1b", "a~b"] if level(draw) == 2 else ["north", "south", "east"]
    start = {key: [fresh.pop() for _ in range(5)] for key in keys}
    queues, patches = deepcopy(start), []
    doomed = draw.several_of(range(6), 2)
    for number in range(draw.by_difficulty(1, 1, 1, 7)):
        before = deepcopy(queues)
        patch = [_step(draw, queues, fresh) for _ in range(draw.by_difficulty(6, 12, 28, 3))]
        if level(draw) == 3:
            key = max(keys, key=lambda each: len(queues[each]))
            at = draw.between(0, len(queues[key]) - 1)
            others = [
                job for job in [*queues[key][max(0, at - 1) : at + 2], fresh[0]] if job != queues[key][at]
            ]
            value = others[0] if number in doomed else queues[key][at]
            patch.append({"op": "test", "path": _pointer(key, at), "value": value})
            queues = before if number in doomed else queues
        patches.append(patch)
    rules = draw.say(
        "Operations run in order, each on the result of the one before. Indexes start at 0, and `add` inserts.",
        "各操作按顺序执行，每一步都作用于上一步的结果。下标从 0 起，`add` 是插入而不是覆盖。",
    )
    if level(draw):
        rules += draw.say(
            " `move` first removes the value and then adds it at `path`; `copy` adds it without removing it.",
            "`move` 先删除原值，再按 `path` 插入；`copy` 只插入，不删除。",
        )
    if level(draw) == 2:
        rules += draw.say(
            " In a path, `~1` stands for `/` and `~0` for `~`.", "路径中 `~1` 表示 `/`，`~0` 表示 `~`。"
        )
    if level(draw) == 3:
        rules += draw.say(
            " Each block is one patch. If its `test` fails, that whole patch is undone and the next is tried.",
            "每个代码块是一份补丁；其中的 `test` 不成立时，整份补丁撤销，接着处理下一份。",
        )
    paragraphs = [
        draw.say(
            "A print shop keeps its job queues in this document:", "一家印刷厂用下面的文档记录各条任务队列："
        ),
        fenced("json", [as_json(start)]),
        draw.say("Apply JSON Patch (RFC 6902) to it. ", "请对它应用 JSON Patch（RFC 6902）。") + rules,
        *(fenced("json", ["[", ",\n".join(f"  {as_json(op)}" for op in patch), "]"]) for patch in patches),
        draw.say("Reply with the final document as JSON, and nothing else.", "只输出最终的 JSON 文档。"),
    ]
    shifted = {key: jobs[1:] + jobs[:1] for key, jobs in queues.items()}
    return document_task(paragraphs, "json", queues, [start, shifted])
