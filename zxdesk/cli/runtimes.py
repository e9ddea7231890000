"""runtimes list, build, export, import and remove."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Result, finding_json, finding_line, table
from zxdesk.cli.progress import with_progress
from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.i18n import _
from zxdesk.core.paper import Instance
from zxdesk.core.settings import Selection
from zxdesk.reports import labels
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.job import Runtime
from zxdesk.workbench.questions import read_sources, select
from zxdesk.workbench.runtimes import LANGUAGES, Runtimes, Survey

EMBEDDED = "embedded"


def list_runtimes(args: Namespace) -> Result:
    with _opened() as runtimes:
        return _listed(runtimes.survey(_selected(args)))


def build(args: Namespace) -> Result:
    instances, named = _selected(args), _named(args.names, also=(EMBEDDED,))
    with _opened() as runtimes:
        if EMBEDDED in args.names:
            with_progress(runtimes.set_up_embedded)
        wanted = named if args.names else _with_docker(runtimes.survey(instances)).missing
        with_progress(partial(runtimes.build, wanted))
        return _listed(runtimes.survey(instances))


def export(args: Namespace) -> Result:
    path, named = Path(options.absolute(args.output)), _named(args.names)
    with _opened() as runtimes:
        chosen = named or [each.runtime for each in _with_docker(runtimes.survey(())).runtimes if each.image]
        if not chosen:
            raise EnvironmentFault(phrases.NONE_BUILT())
        sha256 = with_progress(partial(runtimes.export, chosen, path))
    return Result({"path": str(path), "sha256": sha256, "runtimes": chosen}, [f"{sha256}  {path}"])


def import_archive(args: Namespace) -> Result:
    with _opened() as runtimes:
        taken = with_progress(partial(runtimes.take_in, Path(options.absolute(args.path))))
    return Result({"runtimes": taken}, [_("Imported and checked: {names}.").format(names=", ".join(taken))])


def remove(args: Namespace) -> Result:
    named = _named(args.names)
    with _opened() as runtimes:
        runtimes.remove(named)
    return Result({"runtimes": named}, [_("Removed.")])


@contextmanager
def _opened() -> Iterator[Runtimes]:
    with closing(Sandboxes()) as sandboxes:
        yield Runtimes(sandboxes)


def _named(names: Sequence[str], also: Sequence[str] = ()) -> list[Runtime]:
    known = (*Runtime, *also)
    for name in names:
        if name not in known:
            raise BadInput(phrases.NO_SUCH_RUNTIME(name=name, names=", ".join(known)))
    return [each for each in Runtime if each in names]


def _selected(args: Namespace) -> Sequence[Instance]:
    selection = options.selection_from(args, Selection())
    return select(read_sources(selection.files), selection).instances


def _with_docker(survey: Survey) -> Survey:
    if survey.engine_version is None:
        raise EnvironmentFault(survey.docker.message)
    return survey


def _listed(survey: Survey) -> Result:
    document = {
        "docker": {"version": survey.engine_version} | finding_json(survey.docker),
        "embedded": {"ready": survey.embedded_is_ready} | finding_json(survey.embedded),
        "runtimes": [asdict(each) for each in survey.runtimes],
    }
    rows = [
        (
            each.runtime,
            LANGUAGES[each.runtime],
            f"{each.questions:,}",
            survey.status(each),
            labels.size(each.image.size) if each.image else "",
            each.image.id.partition(":")[2][:12] if each.image else "",
        )
        for each in survey.runtimes
    ]
    header = (_("Runtime"), _("Languages"), _("Questions"), _("Docker image"), _("Size"), _("Image id"))
    return Result(
        document, [*map(finding_line, (survey.docker, survey.embedded)), "", *table([header, *rows])]
    )
