"""The library of simulated services."""

from zxdesk.kinds.world.services.calendar import CALENDAR
from zxdesk.kinds.world.services.clock import CLOCK
from zxdesk.kinds.world.services.database import DATABASE
from zxdesk.kinds.world.services.deployments import DEPLOYMENTS
from zxdesk.kinds.world.services.files import FILES
from zxdesk.kinds.world.services.ledger import LEDGER
from zxdesk.kinds.world.services.mail import MAIL
from zxdesk.kinds.world.services.retail import RETAIL
from zxdesk.kinds.world.services.tickets import TICKETS

SERVICES = {
    service.name: service
    for service in (MAIL, LEDGER, FILES, CALENDAR, TICKETS, DATABASE, DEPLOYMENTS, RETAIL, CLOCK)
}
