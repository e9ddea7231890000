"""Which versions a backtracking resolver picks, where the newest of each doesn't fit. In Chinese, some are 0.x."""

from collections.abc import Sequence
from itertools import product

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import json_task, listed
from zxdesk.core.record import JsonObject

Version = tuple[int, ...]
Range = tuple[str, Version]
Index = list[dict[Version, dict[int, Range]]]
"""For each package, its versions from the newest, with what each needs of later packages."""
_NAMES = ("loom", "quill", "ratchet", "sprig", "tarn", "umber")


def _allows(wanted: Range, version: Version) -> bool:
    sign, base = wanted
    fixed = {">=": 0, "^": 1 if base[0] else 2, "~": 2}.get(sign)
    return version < base if fixed is None else version >= base and version[:fixed] == base[:fixed]


def _resolved(index: Index, chosen: tuple[Version, ...] = ()) -> tuple[Version, ...]:
    at = len(chosen)
    if at == len(index):
        return chosen
    needs = [
        index[package][version][at] for package, version in enumerate(chosen) if at in index[package][version]
    ]
    fitting = (version for version in index[at] if all(_allows(need, version) for need in needs))
    return next(filter(None, (_resolved(index, (*chosen, version)) for version in fitting)), ())


def generate(draw: Draw) -> JsonObject:
    is_hard = draw.difficulty in ("hard", "adversarial")
    names = _NAMES[: 6 if is_hard else 4]
    majors = [draw.say(draw.between(1, 4), package % 2 * draw.between(1, 4)) for package in range(len(names))]
    versions: list[list[Version]] = [
        sorted(draw.several_of(product((major, major + 1), (2, 9, 10), (0, 4, 11)), 5), reverse=True)
        for major in majors
    ]

    def make() -> tuple[Index, tuple[Version, ...]]:
        index: Index = [
            {
                version: {
                    later: (draw.one_of(["^", "^", "~", ">=", "<"]), draw.one_of(versions[later]))
                    for later in sorted(
                        draw.several_of(range(package + 1, len(names)), min(2, len(names) - package - 1))
                    )
                }
                for version in own
            }
            for package, own in enumerate(versions)
        ]
        return index, _resolved(index)

    def is_good(case: tuple[Index, tuple[Version, ...]]) -> bool:
        ages = [own.index(version) for own, version in zip(versions, case[1], strict=False)]
        return sum(map(bool, ages)) >= len(names) - 1 and ages[0] > 0

    def picks(chosen: Sequence[Version]) -> dict[str, str]:
        return {name: listed(version, ".") for name, version in zip(names, chosen, strict=True)}

    index, answer = draw.until(make, is_good)
    rows = []
    for name, own in zip(names, index, strict=True):
        for version in draw.shuffled(own):
            needs = listed(
                f"{names[later]} {sign}{listed(base, '.')}" for later, (sign, base) in own[version].items()
            )
            rows.append(f"{name} {listed(version, '.')}: {needs or '-'}")
    table = listed(rows, "\n")
    prompt = draw.say(
        f"A project needs {listed(names)}, in any versions. The registry lists every version with what it requires:\n\n```\n{table}\n```\n\n"
        "Versions compare as in semantic versioning. `~` allows the given version and later ones with the same major and minor number. `^` allows it and later ones with the same major number; if that is 0, it acts as `~`.\n\n"
        f"The resolver installs one version of each package, so that every requirement of every installed version is met. Of all such choices it takes the one with the newest {names[0]}, then among those the newest {names[1]}, and so on down the list.\n\n"
        "Reply with one JSON object that maps each package's name to its installed version, as a string.",
        f"项目依赖 {listed(names, '、')}，本身不限版本。仓库里的全部版本及各自的依赖要求如下：\n\n```\n{table}\n```\n\n"
        "版本高低按语义化版本比较。`~` 允许不低于所写版本、且主次版本号都相同的版本；`^` 允许不低于所写版本、且主版本号相同的版本，但主版本号为 0 时等同于 `~`。\n\n"
        f"解析器给每个包恰好装一个版本，所装版本的依赖要求必须全部满足。在所有可行的组合中，先让 {names[0]} 尽量新，在此前提下再让 {names[1]} 尽量新，依此类推。\n\n"
        "请用一个 JSON 对象作答：键是包名，值是最终安装的版本号字符串。",
    )
    return json_task(prompt, picks(answer), [picks([own[0] for own in versions])])
