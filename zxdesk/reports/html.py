"""The report: one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from functools import partial

import jinja2
from markupsafe import Markup

from zxdesk import __version__
from zxdesk.core.i18n import _, language
from zxdesk.core.paths import resource
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion, labels, trace
from zxdesk.reports.contamination import contamination_of
from zxdesk.reports.evidence import trial_view
from zxdesk.reports.html_parts import Drawing
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store


def html_chunks(store: Store, views: Sequence[RunView]) -> Iterator[str]:
    folder = resource("report")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder, encoding="utf-8"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        _=_, labels=labels, conclusion=conclusion, Mark=Mark, drawing=Drawing(), trace=trace
    )
    script, style = (
        "".join((folder / f"{name}.{suffix}").read_text(encoding="utf-8") for name in ("report", "viewers"))
        for suffix in ("js", "css")
    )
    return environment.get_template("report.html").generate(
        runs=[
            (view, view.by_dimension, partial(trial_view, store, view.run.id, view.ledger)) for view in views
        ],
        contamination_of=partial(contamination_of, store),
        language=language().replace("_", "-"),
        version=__version__,
        style=Markup(style),
        script=Markup(script),
        # The page's policy lets this one script run, and nothing load, whatever a model wrote.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
