"""YAML merge keys written out: merges are shallow, the first source wins, and an anchor may be set again."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, as_json, document_task, fenced, level
from zxdesk.core.record import JsonObject

_NAMES = ["lint", "unit", "docs", "pack", "scan", "smoke", "bench", "sign", "stage", "ship"]


def _fields(draw: Draw) -> Data:
    fields: Data = {
        "image": draw.one_of(["3.10", "3.20", "1.0", "22.10", "8"]),
        "retries": draw.between(0, 9),
        "queue": draw.one_of(["007", "null", "true", "1e3", "fast #2", "gpu: any"]),
        "cache": draw.one_of([True, False, None]),
        "timeout": draw.between(10, 95, 5),
    }
    if level(draw):
        fields["env"] = {name: draw.between(1, 9) for name in draw.several_of(["JOBS", "SEED", "SHARD"], 2)}
        fields["tags"] = draw.several_of(["arm", "x64", "ssd", "big"], 2)
    return dict(draw.several_of(fields.items(), 2 + (level(draw) > 1)))


def generate(draw: Draw) -> JsonObject:
    names = draw.several_of(_NAMES, draw.by_difficulty(4, 6, 10, 8))
    asked = names[-draw.by_difficulty(2, 3, 4, 4) :]

    def make() -> tuple[list[str], Data, Data]:
        lines: list[str] = []
        jobs: Data = {}
        misread: Data = {}
        anchors: dict[str, str] = {}
        for number, name in enumerate(names):
            anchor = f"t{number % 4 if level(draw) == 3 else number}"
            recent = [each for each in anchors if each != anchor][-4:]
            sources = draw.several_of(recent, min(len(recent), draw.by_difficulty(1, 2, 3, 2)))
            own = _fields(draw)
            body = [f"  {key}: {as_json(value)}" for key, value in own.items()]
            if sources:
                merged = ", ".join(f"*{each}" for each in sources)
                line = f"  <<: [{merged}]" if sources[1:] else f"  <<: {merged}"
                body.insert(draw.between(0, len(body)), line)
            inherited = [jobs[anchors[each]] for each in reversed(sources)]
            jobs[name] = {key: value for job in [*inherited, own] for key, value in job.items()}
            misread[name] = {key: value for job in [own, *inherited] for key, value in job.items()}
            anchors[anchor] = name
            lines += [f"{name}: &{anchor}", *body]
        return lines, {name: jobs[name] for name in asked}, {name: misread[name] for name in asked}

    lines, gold, wrong = draw.until(make, lambda case: case[1] != case[2])
    paragraphs = [
        draw.say(
            "Our new build server reads YAML 1.2 but has no merge keys. This is the old configuration:",
            "新的构建服务器能读 YAML 1.2，但不支持合并键。旧配置如下：",
        ),
        fenced("yaml", lines),
        draw.say(
            "`<<` has its usual meaning: it supplies only the keys that the mapping doesn't set itself, it never "
            "combines nested values, and of several sources the earlier wins. An alias means the latest anchor "
            "of that name above it.",
            "`<<` 按通常的含义理解：只补上本映射自己没有写的键，不合并嵌套的值；有多个来源时，排在前面的优先。"
            "别名指向它上方最近的同名锚点。",
        ),
        draw.say(
            f"Write one YAML document whose only top-level keys are {', '.join(asked)}, each with all its effective "
            "settings written out, and no `<<`. Every value must keep its type.",
            f"请写一份 YAML，顶层只有 {'、'.join(asked)} 这几个键，各自写全最终生效的设置，不用 `<<`。所有值的类型必须保持不变。",
        ),
    ]
    return document_task(paragraphs, "yaml", gold, [wrong], checkpoints=True)
