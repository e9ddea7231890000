"""审批链。"""

from claim import APPROVED, DRAFT


def _is_small_fare(claim):
    return claim.category == "交通" and claim.amount <= 200


def _needs_cashier(claim):
    return claim.category != "预付" or claim.amount < 3000


DEFAULT_STAGES = [
    {"name": "主管审批", "role": "主管", "when": lambda claim: not _is_small_fare(claim)},
    {"name": "总监审批", "role": "总监", "when": lambda claim: claim.amount > 5000 or claim.category == "招待"},
    {"name": "财务会签", "role": "财务", "when": lambda claim: claim.amount >= 3000, "mode": "all"},
    {"name": "出纳复核", "role": "出纳", "when": _needs_cashier},
]


def checked(stages):
    by_name = {}
    for stage in stages:
        stage = {"when": lambda claim: True, "mode": "any", **stage}
        if stage["name"] in (DRAFT, APPROVED, *by_name) or stage["mode"] not in ("any", "all"):
            raise ValueError(f"关卡不合法：{stage['name']}")
        by_name[stage["name"]] = stage
    return by_name


def approve(claim, person, directory, stages):
    claim.signed.add(person)
    claim.waiting.remove(person)
    if stages[claim.status]["mode"] == "any" or not claim.waiting:
        advance(claim, directory, stages)


def advance(claim, directory, stages):
    """走到下一个需要有人审批的关卡。"""
    names = [DRAFT, *stages]
    for name in names[names.index(claim.status) + 1 :]:
        if stages[name]["when"](claim):
            claim.entered.add(name)
            if waiting := _needed(stages[name], claim, directory):
                claim.status, claim.waiting = name, waiting
                return
    claim.status, claim.waiting = APPROVED, set()


def _needed(stage, claim, directory):
    # 申请人回避；这一轮签过字的人不必再签。
    people = directory.holders(stage["role"], claim.owner) - {claim.owner}
    if not people:
        return {directory.fallback}
    if stage["mode"] == "all":
        return people - claim.signed
    return set() if people & claim.signed else people
