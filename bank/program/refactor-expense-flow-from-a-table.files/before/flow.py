"""审批链。"""

from claim import APPROVED, DRAFT


def approve(claim, person, directory):
    claim.signed.add(person)
    claim.waiting.remove(person)
    if claim.status == "财务会签" and claim.waiting:
        return
    advance(claim, directory)


def advance(claim, directory):
    """走到下一个需要有人审批的关卡。"""
    status, waiting = claim.status, set()
    while status != APPROVED and not waiting:
        status = _after(status, claim)
        waiting = _needed(status, claim, directory)
    claim.status, claim.waiting = status, waiting


def _after(status, claim):
    if status == DRAFT:
        if claim.category == "交通" and claim.amount <= 200:
            return "出纳复核"
        return "主管审批"
    if status == "主管审批":
        if claim.amount > 5000 or claim.category == "招待":
            return "总监审批"
        if claim.amount >= 3000:
            return "财务会签"
        return "出纳复核"
    if status == "总监审批":
        return "财务会签" if claim.amount >= 3000 else "出纳复核"
    if status == "财务会签":
        return APPROVED if claim.category == "预付" else "出纳复核"
    return APPROVED


def _needed(status, claim, directory):
    if status == "主管审批":
        role = "主管"
    elif status == "总监审批":
        role = "总监"
    elif status == "财务会签":
        role = "财务"
    elif status == "出纳复核":
        role = "出纳"
    else:
        return set()
    # 申请人回避；这一轮签过字的人不必再签。
    people = directory.holders(role, claim.owner) - {claim.owner}
    if not people:
        return {directory.fallback}
    if status == "财务会签":
        return people - claim.signed
    return set() if people & claim.signed else people
