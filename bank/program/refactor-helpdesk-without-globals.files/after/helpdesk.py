"""What the web handlers call."""

import clock
import sla
from mail import Outbox
from roster import Roster
from settings import Settings
from tickets import Tickets


class Helpdesk:
    def __init__(self, clock, **settings):
        self._clock = clock
        self._settings = Settings()
        self._settings.update(settings)
        self._tickets = Tickets()
        self._roster = Roster()
        self._outbox = Outbox()

    def configure(self, **changes):
        self._settings.update(changes)

    def add_agent(self, name, skills):
        self._roster.add(name, skills)

    def open_ticket(self, customer, topic, priority="normal"):
        deadline = sla.deadline(self._settings, self._clock(), priority)
        ticket = self._tickets.create(self._settings.get("prefix"), customer, topic, deadline)
        ticket.agent = self._roster.pick(topic, self._tickets.still_open())
        self._outbox.send(customer, f"{ticket.reference} received", once=False)
        return ticket.reference, ticket.agent

    def close_ticket(self, reference):
        ticket = self._tickets.get(reference)
        if ticket.closed:
            raise ValueError(f"{reference} is closed")
        ticket.closed = True
        return self._clock() <= ticket.deadline

    def escalate(self):
        late = [ticket for ticket in self._tickets.still_open() if self._clock() > ticket.deadline]
        for ticket in late:
            self._outbox.send(self._settings.get("manager"), f"{ticket.reference} is late", once=True)
        return [ticket.reference for ticket in late]

    def due(self, reference):
        return self._tickets.get(reference).deadline

    def take_mail(self):
        return self._outbox.drain()


_default = Helpdesk(clock.now)
configure = _default.configure
add_agent = _default.add_agent
open_ticket = _default.open_ticket
close_ticket = _default.close_ticket
escalate = _default.escalate
due = _default.due
take_mail = _default.take_mail
