"""models and fetch."""

import getpass
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Exit, Result, table, tell
from zxdesk.cli.progress import StatusLine
from zxdesk.cli.signals import stop_signal
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.core.targets import SavedModel, ServerTarget
from zxdesk.providers.gguf.fetch import fetch_llama_cpp
from zxdesk.providers.makes import USUAL_PORTS
from zxdesk.providers.model_names import listed_as
from zxdesk.providers.validation import usual_api
from zxdesk.reports import conclusion, labels
from zxdesk.workbench.models import find_local_servers, inspect_server
from zxdesk.workbench.workbench import Workbench


def list_saved(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        return _listed(bench.models.all())


def add(args: Namespace) -> Result:
    targets = options.models_from(args)
    if not targets:
        raise BadInput(phrases.NOBODY())
    key = None
    if args.ask_key:
        key = getpass.getpass(_("API key: ")) if sys.stdin.isatty() else sys.stdin.readline()
    with closing(Workbench(data_folder())) as bench:
        return _listed(bench.models.add(targets, key))


def remove(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        bench.models.remove(args.name)
        return _listed(bench.models.all())


def test(args: Namespace) -> Result:
    api = args.api or usual_api(args.url)
    target = ServerTarget(model=args.model or "", urls=(args.url,), api=api, key_env=args.api_key_env)
    with stop_signal() as cancelled:
        (info,) = inspect_server(target, None, cancelled)
    rows = [(_("Address"), info.url), *conclusion.server_rows(info.facts)]
    rows += [(_("Model"), name) for name in info.models or ()]
    document = {"url": info.url, "models": info.models, "server": info.facts.model_dump()}
    if args.model and info.models is not None and not listed_as(args.model, info.models):
        tell(_("The server doesn't list “{model}”.").format(model=args.model))
        return Result(document, table(rows), Exit.INCOMPLETE)
    return Result(document, table(rows))


def find(args: Namespace) -> Result:
    with stop_signal() as cancelled:
        found = find_local_servers(args.port or USUAL_PORTS, cancelled)
    document = [
        {"url": s.target.urls[0], "api": s.target.api, "make": s.target.preset, "models": s.models}
        for s in found
    ]
    rows = [(s.target.urls[0], s.target.api, s.target.preset or "", ", ".join(s.models)) for s in found]
    return Result(document, table(rows) or [_("No model server was found on this computer.")])


def fetch(args: Namespace) -> Result:
    line = StatusLine()

    def on_progress(done: int, total: int) -> None:
        line.update(f"{labels.size(done)} / {labels.size(total)}")

    try:
        with stop_signal() as cancelled:
            if args.what == "llama.cpp":
                path = str(fetch_llama_cpp(on_progress, cancelled))
            else:
                with closing(Workbench(data_folder())) as bench:
                    path = labels.whereabouts(bench.models.add_starter(on_progress, cancelled).target)
    finally:
        line.clear()
    return Result({"path": path}, [path])


def _listed(models: Sequence[SavedModel]) -> Result:
    document = [
        {"id": each.id, "name": each.target.label} | each.target.model_dump(mode="json") for each in models
    ]
    rows = [(each.id, each.target.label, labels.whereabouts(each.target)) for each in models]
    return Result(document, table(rows) or [_("No models are saved.")])
