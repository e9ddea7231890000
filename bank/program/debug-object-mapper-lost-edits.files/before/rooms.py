"""What the booking screens do with rooms."""

from database import Conflict


def rename(session, key, name):
    """Whether the name was free."""
    session.get("rooms", key).name = name
    try:
        session.commit()
    except Conflict:
        session.rollback()
        return False
    return True


def book(session, key, day, hour):
    hours = session.get("rooms", key).booked.setdefault(day, [])
    if hour in hours:
        return False
    hours.append(hour)
    session.commit()
    return True
