"""What a click on a figure or a chart's mark opens in the HTML report."""

import json

from markupsafe import Markup

from zxdesk.reports.charts.palette import palette
from zxdesk.reports.charts.svg import svg
from zxdesk.reports.document import Drawn, Link
from zxdesk.reports.html_answers import place_of

_WIDTHS = {1: 1046, 2: 500}
"""Of a card's inside, by the number of cards in its row."""


class Picks:
    """Numbers each set of questions that is linked to, for the page's script to look up."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def href(self, link: Link) -> str:
        if not link.trials:
            return f"#run-{link.run}"
        pick = {"run": link.run, "label": link.label, "beside": link.beside}
        text = json.dumps(pick | {"questions": list(map(place_of, link.trials))}, separators=(",", ":"))
        return f"#pick-{self._numbers.setdefault(text, len(self._numbers))}"

    def chart(self, drawn: Drawn, across: int) -> Markup:
        def address(key: str) -> str | None:
            link = drawn.link_of(key)
            return self.href(link) if link else None

        return Markup(svg(drawn.chart.scene(_WIDTHS[across]), palette("light"), address))

    def as_json(self) -> str:
        return f"[{','.join(self._numbers)}]"
