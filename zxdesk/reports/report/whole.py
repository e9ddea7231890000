"""A whole report: one run, or a comparison followed by each of its runs."""

from collections.abc import Sequence

from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.reports import labels
from zxdesk.reports.comparison import conditions
from zxdesk.reports.comparison.model import Comparison, compare
from zxdesk.reports.comparison.names import full_names, short_names
from zxdesk.reports.conclusion import paper_name
from zxdesk.reports.document import Document, Heading, Paragraph, Part
from zxdesk.reports.report.of_comparison import comparison_parts, uncompared_parts
from zxdesk.reports.report.of_run import run_parts, run_subtitle
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store

ROWS_FOR_ONE_RUN, ROWS_FOR_EACH_OF_SEVERAL = 100, 10


def comparison_of(views: Sequence[RunView]) -> Comparison | Message:
    """Or why there is none. The runs are worth exporting all the same."""
    try:
        return compare(views)
    except BadInput as error:
        return error.message


def report_of(store: Store, views: Sequence[RunView]) -> Document:
    runs = [view.run for view in views]
    if len(views) == 1:
        return Document(
            runs[0].name, run_subtitle(views[0]), list(run_parts(store, views[0], ROWS_FOR_ONE_RUN))
        )
    found = comparison_of(views)
    parts: list[Part] = list(
        uncompared_parts(views, found) if isinstance(found, Message) else comparison_parts(found)
    )
    for view, name, short in zip(views, full_names(runs), short_names(runs), strict=True):
        parts += [Heading(name, 1, short=short), Paragraph(run_subtitle(view), "quiet")]
        parts += run_parts(store, view, ROWS_FOR_EACH_OF_SEVERAL)
    names = {run.name for run in runs}
    title = runs[0].name if len(names) == 1 else _("{count} runs compared").format(count=len(runs))
    papers = dict.fromkeys(map(paper_name, runs))
    basis = None if isinstance(found, Message) else conditions.subtitle(found)
    return Document(title, labels.joined(*papers, basis), parts)
