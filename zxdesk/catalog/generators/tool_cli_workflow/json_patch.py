"""Applying JSON Patch requests, whose indexes shift as they go, and which take effect whole or not at all."""

import json
from copy import deepcopy

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import json_task, listed
from zxdesk.core.record import JsonObject

Queues = dict[str, list[int]]
Step = tuple[str, str, int, str, int, int]
"""The operation, the source's queue and index, the target's queue and index, and a value."""


def _applied(queues: Queues, step: Step) -> Queues:
    operation, source, start, target, index, value = step
    queues = deepcopy(queues)
    if operation in ("move", "copy"):
        value = queues[source].pop(start) if operation == "move" else queues[source][start]
    if operation in ("remove", "replace"):
        del queues[target][index]
    if operation not in ("remove", "test"):
        queues[target].insert(index, value)
    return queues


def _step(draw: Draw, queues: Queues, operation: str) -> Step:
    source, target = (draw.one_of([name for name, jobs in queues.items() if len(jobs) > 2]) for _ in range(2))
    start, index = draw.between(0, len(queues[source]) - 1), draw.between(0, len(queues[target]) - 2)
    return (
        operation,
        source,
        start,
        target,
        index,
        queues[target][index] if operation == "test" else draw.between(100, 999),
    )


def _written(step: Step) -> str:
    operation, source, start, target, index, value = step
    origin = {"from": f"/{source}/{start}"} if operation in ("move", "copy") else {}
    given = {"value": value} if operation in ("add", "replace", "test") else {}
    return json.dumps({"op": operation, **origin, "path": f"/{target}/{index}", **given})


def generate(draw: Draw) -> JsonObject:
    is_hard = draw.difficulty in ("hard", "adversarial")
    jobs = draw.several_of(range(10, 100), 18)
    first = {"fast": jobs[:6], "bulk": jobs[6:12], "held": jobs[12:]}
    basic = ["add", "add", "remove", "remove", "replace"]
    mix = draw.by_difficulty(
        [*basic, "add"],
        [*basic, "copy", "copy", *["move"] * 5],
        *[["move", "move", "move", "add", "remove"]] * 2,
    )

    def make() -> tuple[list[list[Step]], Queues, Queues]:
        queues, requests = first, []
        for fails in draw.shuffled([True, True, False, False, False]) if is_hard else [False]:
            working, steps = queues, []
            for operation in draw.shuffled(mix):
                steps.append(_step(draw, working, operation))
                working = _applied(working, steps[-1])
            if is_hard:
                # A failing test expects a neighbour of what is there, as one who lost count would.
                name, index, value = _step(draw, working, "test")[3:]
                expected = working[name][index + 1] if fails else value
                steps.append(("test", name, 0, name, index, expected))
                working = queues if expected != value else working
            queues = working
            requests.append(steps)
        one_based = first
        for operation, source, start, target, index, value in requests[0]:
            one_based = _applied(
                one_based, (operation, source, max(0, start - 1), target, max(0, index - 1), value)
            )
        return requests, queues, one_based

    requests, answer, wrong = draw.until(make, lambda case: case[1] != case[2])
    bodies = "\n\n".join(
        "```json\n[\n  " + listed(map(_written, steps), ",\n  ") + "\n]\n```" for steps in requests
    )
    prompt = draw.say(
        f"A print server keeps its queues of job numbers as this document:\n\n```json\n{json.dumps(first)}\n```\n\n"
        f"It follows JSON Patch (RFC 6902). Each block below is the body of one PATCH request, and requests are handled in order.\n\n{bodies}\n\nReply with the document as it is afterwards, as one JSON object.",
        f"打印服务用下面的文档保存各队列里的任务号：\n\n```json\n{json.dumps(first)}\n```\n\n"
        f"它严格按 JSON Patch（RFC 6902）处理修改。下面每个代码块是一次 PATCH 请求的请求体，请求按先后顺序处理。\n\n{bodies}\n\n请用一个 JSON 对象给出处理完之后的完整文档。",
    )
    if is_hard:
        prompt += draw.say(
            " A request that fails changes nothing, and the later ones are still handled.",
            "失败的请求不产生任何改动，其后的请求照常处理。",
        )
    return json_task(prompt, answer, [wrong])
