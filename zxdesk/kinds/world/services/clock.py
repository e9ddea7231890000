"""Waiting, which lifts a rate limit and moves no date."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import Service
from zxdesk.kinds.world.state import Draft, require

CLOCK = Service("clock", ())


@CLOCK.tool("Pause before the next call.", {"seconds": "number"})
def wait(draft: Draft, arguments: Row) -> Row:
    require(
        0 < arguments["seconds"] <= 3600, "invalid_request", "Wait for more than 0 and up to 3600 seconds."
    )
    return {"waited_seconds": arguments["seconds"]}
