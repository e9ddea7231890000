"""报销系统的入口。"""

import flow
from claim import APPROVED, DRAFT, Claim
from directory import Directory
from flow import DEFAULT_STAGES

__all__ = ["Directory", "Office"]


class Office:
    def __init__(self, directory, stages=None):
        self._directory = directory
        self._stages = flow.checked(DEFAULT_STAGES if stages is None else stages)
        self._claims = []

    def create(self, owner, category, amount):
        self._directory.require(owner)
        self._claims.append(Claim(owner, category, _positive(amount)))
        return len(self._claims) - 1

    def submit(self, number):
        claim = self._claims[number]
        if claim.status != DRAFT:
            raise ValueError("只有草稿能提交")
        flow.advance(claim, self._directory, self._stages)

    def approve(self, number, person):
        flow.approve(self._awaiting(number, person), person, self._directory, self._stages)

    def send_back(self, number, person):
        self._awaiting(number, person).reset()

    def amend(self, number, amount):
        """调低金额不影响已走的流程，调高则回到草稿。"""
        claim = self._claims[number]
        if claim.status == APPROVED:
            raise ValueError("已通过的单据不能修改")
        if _positive(amount) > claim.amount:
            claim.reset()
        claim.amount = amount

    def status(self, number):
        return self._claims[number].status

    def waiting_for(self, number):
        return sorted(self._claims[number].waiting)

    def inbox(self, person):
        return [number for number, claim in enumerate(self._claims) if person in claim.waiting]

    def claims(self):
        return tuple(self._claims)

    def _awaiting(self, number, person):
        claim = self._claims[number]
        if person not in claim.waiting:
            raise PermissionError(f"不该由 {person} 审批")
        return claim


def _positive(amount):
    if amount <= 0:
        raise ValueError("金额必须为正")
    return amount
