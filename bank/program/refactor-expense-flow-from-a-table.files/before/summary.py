"""给财务看的汇总。"""

from collections import Counter

from claim import APPROVED, DRAFT


def payable(office):
    """每个人已获批的金额。"""
    totals = Counter()
    for claim in office.claims():
        if claim.status == APPROVED:
            totals[claim.owner] += claim.amount
    return dict(totals)


def backlog(office):
    """每一关积压的单数，多的在前。"""
    pending = (claim.status for claim in office.claims() if claim.status not in (DRAFT, APPROVED))
    return Counter(pending).most_common()
