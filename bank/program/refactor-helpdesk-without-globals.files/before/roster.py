"""Chooses the least busy agent who knows a topic. Equals take turns."""

from collections import Counter

import tickets


class Agent:
    everyone = []

    def __init__(self, name, skills):
        self.name = name
        self.skills = frozenset(skills)


def add(name, skills):
    if any(agent.name == name for agent in Agent.everyone):
        raise ValueError(f"{name} is on the roster")
    Agent.everyone.append(Agent(name, skills))


def pick(topic):
    able = [agent for agent in Agent.everyone if topic in agent.skills]
    if not able:
        return None
    load = Counter(ticket.agent for ticket in tickets.still_open())
    chosen = min(able, key=lambda agent: load[agent.name])
    Agent.everyone.remove(chosen)
    Agent.everyone.append(chosen)
    return chosen.name
