"""员工和他们担任的角色。"""

from collections import defaultdict


class Directory:
    def __init__(self, fallback):
        """某一关无人可批时，交给 fallback。"""
        self.fallback = fallback
        self._department = {}
        self._holders = defaultdict(set)

    def hire(self, person, department):
        self._department[person] = department

    def require(self, person):
        if person not in self._department:
            raise KeyError(person)

    def appoint(self, person, role, department=None):
        """不写部门表示全公司。"""
        self._holders[role, department].add(person)

    def dismiss(self, person):
        for people in self._holders.values():
            people.discard(person)

    def holders(self, role, applicant):
        """申请人所在部门的优先，没有再看全公司的。"""
        local = self._holders[role, self._department[applicant]]
        return set(local or self._holders[role, None])
