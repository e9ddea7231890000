"""Chooses the least busy agent who knows a topic. Equals take turns."""

from collections import Counter


class Roster:
    def __init__(self):
        self._skills = {}

    def add(self, name, skills):
        if name in self._skills:
            raise ValueError(f"{name} is on the roster")
        self._skills[name] = frozenset(skills)

    def pick(self, topic, open_tickets):
        load = Counter(ticket.agent for ticket in open_tickets)
        able = [name for name, skills in self._skills.items() if topic in skills]
        if not able:
            return None
        chosen = min(able, key=lambda name: load[name])
        self._skills[chosen] = self._skills.pop(chosen)
        return chosen
