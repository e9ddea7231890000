"""报销单。金额的单位是元。"""

from dataclasses import dataclass, field

DRAFT = "草稿"
APPROVED = "已通过"


@dataclass
class Claim:
    owner: str
    category: str
    amount: int
    status: str = DRAFT
    waiting: set = field(default_factory=set)
    signed: set = field(default_factory=set)
    entered: set = field(default_factory=set)

    def reset(self):
        self.status = DRAFT
        self.waiting = set()
        self.signed = set()
        self.entered = set()
