"""The tickets, in the order in which they were opened."""

from dataclasses import dataclass
from itertools import count

import settings

_numbers = count(1)
_by_reference = {}


@dataclass
class Ticket:
    reference: str
    customer: str
    topic: str
    deadline: int
    agent: str | None = None
    closed: bool = False


def create(customer, topic, deadline):
    reference = f"{settings.get('prefix')}-{next(_numbers)}"
    _by_reference[reference] = Ticket(reference, customer, topic, deadline)
    return _by_reference[reference]


def get(reference):
    return _by_reference[reference]


def still_open():
    return [ticket for ticket in _by_reference.values() if not ticket.closed]
