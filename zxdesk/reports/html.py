"""A document as one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import jinja2
from markupsafe import Markup

from zxdesk import __version__
from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _, language
from zxdesk.core.paths import resource
from zxdesk.reports import labels, trace
from zxdesk.reports.charts.palette import palette
from zxdesk.reports.charts.svg import chart_css
from zxdesk.reports.document import Answers, Contents, Document, Heading, Part, rows_of
from zxdesk.reports.evidence import trial_view
from zxdesk.reports.html_answers import MOST_UNPACKED, AnswerList
from zxdesk.reports.html_links import Picks
from zxdesk.reports.html_parts import Drawing
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store


@dataclass
class _Chapter:
    """One tab of the page."""

    title: str
    short_title: str
    parts: list[Part] = field(default_factory=list)
    answers: AnswerList | None = None

    @property
    def anchor(self) -> str:
        return f"run-{self.answers.view.run.id}" if self.answers else "comparison"

    @property
    def rows(self) -> list[list[list[Part]]]:
        return rows_of(self.parts)


def html_chunks(
    store: Store, views: Sequence[RunView], document: Document, redact: Callable[[str], str]
) -> Iterator[str]:
    """`redact` is for the evidence, which is out of the caller's reach once it is compressed."""
    drawing = Drawing()
    environment = _environment(drawing)
    macros: Any = environment.get_template("evidence.html").module
    is_packed = sum(view.summary.trials for view in views) > MOST_UNPACKED

    def draw_evidence(view: RunView, trial: Trial) -> Markup:
        drawing.turn_to(view.run.id, among=len(views))
        detail = trial_view(store, view.run.id, view.ledger, trial)
        return Markup(redact(str(macros.trial_body(detail, len(views) > 1))))

    lists = {view.run.id: AnswerList(view, is_packed, partial(draw_evidence, view)) for view in views}
    chapters = [_Chapter(_("Comparison"), _("Comparison"))]
    for part in document.parts:
        if isinstance(part, Heading) and part.level == 1:
            chapters.append(_Chapter(part.text, part.short or part.text))
        elif isinstance(part, Answers):
            chapters[-1].answers = lists[part.run]
        elif not isinstance(part, Contents):
            chapters[-1].parts.append(part)
    script = _joined("evidence.js", "report.js", "viewers.js")
    dark_charts = f"@media screen and (prefers-color-scheme: dark) {{{chart_css(palette('dark'))}}}"
    return environment.get_template("report.html").generate(
        document=document,
        chapters=chapters,
        language=language().replace("_", "-"),
        version=__version__,
        style=Markup(_joined("report.css", "viewers.css") + dark_charts),
        script=Markup(script),
        # The page's policy lets this one script run, and nothing load, whatever a model wrote.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _environment(drawing: Drawing) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource("report"), encoding="utf-8"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(_=_, labels=labels, drawing=drawing, trace=trace, picks=Picks())
    return environment


def _joined(*names: str) -> str:
    return "".join(resource("report", name).read_text(encoding="utf-8") for name in names)
