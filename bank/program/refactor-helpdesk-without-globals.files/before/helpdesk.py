"""What the web handlers call."""

import clock
import mail
import roster
import settings
import sla
import tickets


def configure(**changes):
    settings.update(changes)
    sla.allowance.cache_clear()


def add_agent(name, skills):
    roster.add(name, skills)


def open_ticket(customer, topic, priority="normal"):
    """Returns the ticket's reference and its agent."""
    deadline = sla.deadline(clock.now(), priority)
    ticket = tickets.create(customer, topic, deadline)
    ticket.agent = roster.pick(topic)
    mail.send(customer, f"{ticket.reference} received", once=False)
    return ticket.reference, ticket.agent


def close_ticket(reference):
    """Returns whether it was closed in time."""
    ticket = tickets.get(reference)
    if ticket.closed:
        raise ValueError(f"{reference} is closed")
    ticket.closed = True
    return clock.now() <= ticket.deadline


def escalate():
    """Tells the manager of late tickets, and returns their references."""
    late = [ticket for ticket in tickets.still_open() if clock.now() > ticket.deadline]
    for ticket in late:
        mail.send(settings.get("manager"), f"{ticket.reference} is late", once=True)
    return [ticket.reference for ticket in late]


def due(reference):
    return tickets.get(reference).deadline


def take_mail():
    return mail.drain()
