"""The tickets, in the order in which they were opened."""

from dataclasses import dataclass


@dataclass
class Ticket:
    reference: str
    customer: str
    topic: str
    deadline: int
    agent: str | None = None
    closed: bool = False


class Tickets:
    def __init__(self):
        self._by_reference = {}

    def create(self, prefix, customer, topic, deadline):
        reference = f"{prefix}-{len(self._by_reference) + 1}"
        self._by_reference[reference] = Ticket(reference, customer, topic, deadline)
        return self._by_reference[reference]

    def get(self, reference):
        return self._by_reference[reference]

    def still_open(self):
        return [ticket for ticket in self._by_reference.values() if not ticket.closed]
