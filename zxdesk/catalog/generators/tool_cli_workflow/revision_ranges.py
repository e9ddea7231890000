"""Which commits `git rev-list` prints for ranges whose ends are reached through `~` and `^2`."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import listed, set_task
from zxdesk.core.record import JsonObject

Parents = dict[int, list[int]]


def _reach(parents: Parents) -> dict[int, set[int]]:
    reach: dict[int, set[int]] = {}
    for commit, own in parents.items():
        reach[commit] = {commit}.union(*(reach[each] for each in own))
    return reach


def _revision(draw: Draw, parents: Parents, name: str, commit: int, steps: int) -> tuple[str, int]:
    for _ in range(steps):
        if len(parents[commit]) == 2:
            name, commit = f"{name}^2", parents[commit][1]
        elif parents[commit]:
            (commit,) = parents[commit]
            is_double = bool(parents[commit]) and draw.chance(0.5)
            name, commit = (f"{name}~2", parents[commit][0]) if is_double else (f"{name}^", commit)
    return name, commit


def generate(draw: Draw) -> JsonObject:
    size, steps = draw.by_difficulty((16, 0), (22, 2), (32, 2), (32, 2))

    def make() -> tuple[Parents, dict[str, int], str, set[int], set[int]]:
        parents: Parents = {1: []}
        tips = dict.fromkeys(("main", "topic", "release"), 1)
        for commit in range(2, size + 1):
            branch, other = draw.several_of(tips, 2)
            is_merge = draw.chance(0.3) and 1 not in (tips[branch], tips[other])
            parents[commit], tips[branch] = [tips[branch], tips[other]][: 1 + is_merge], commit
        reach = _reach(parents)
        (left, a), (right, b) = (
            _revision(draw, parents, name, tips[name], steps) for name in ("topic", "main")
        )
        if draw.difficulty == "easy":
            return parents, tips, f"{left}..{right}", reach[b] - reach[a], set(range(a + 1, b + 1))
        if draw.difficulty == "medium":
            either = {each for each in reach[a] ^ reach[b] if len(parents[each]) < 2}
            return parents, tips, f"--no-merges {left}...{right}", either, either - reach[a]
        left, a = _revision(draw, parents, "topic", tips["topic"], 4)
        wide = (reach[b] | reach[tips["release"]]) - reach[a]
        return (
            parents,
            tips,
            f"--ancestry-path {left}..{right} release",
            {each for each in wide if a in reach[each]},
            wide,
        )

    parents, tips, arguments, answer, wrong = draw.until(
        make,
        lambda case: (
            5 <= len(case[3]) <= 12
            and case[4]
            and len(case[3] ^ case[4]) > 2
            and ("^2" in case[2] or not steps)
            and 1 not in case[1].values()
        ),
    )
    history = "\n".join(f"{commit}: {listed(own, ' ')}".strip() for commit, own in reversed(parents.items()))
    branches = listed(f"{name} → {commit}" for name, commit in tips.items())
    prompt = draw.say(
        f"Here is the whole history of a Git repository, with numbers in place of hashes. Each line gives a commit and then its parents, first parent first.\n\n```\n{history}\n```\n\nThe branches are {branches}.\n\nWhich commits does `git rev-list {arguments}` print?",
        f"下面是一个 Git 仓库的全部历史，用数字代替提交的哈希值。每行冒号前是提交，冒号后是它的父提交，第一父提交写在前面。\n\n```\n{history}\n```\n\n各分支的指向：{branches}。\n\n`git rev-list {arguments}` 会列出哪些提交？",
    )
    return set_task(draw, prompt, answer, [wrong])
