"""bank packs, import, add and remove."""

from argparse import Namespace
from pathlib import Path

from zxdesk.catalog.files.preview import QUESTION_FIELDS
from zxdesk.cli import options, phrases
from zxdesk.cli.output import Result, table, tell
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.workbench.library import Library, grader_of
from zxdesk.workbench.questions import instance_json

ROW_FIELDS = ("question", "answer", "id", "grader", "tests", "rubric", "dimension", "difficulty", "system")


def list_packs(args: Namespace) -> Result:
    rows = [(pack.name, str(pack.path)) for pack in Library(data_folder()).packs()]
    return Result([{"pack": name, "path": path} for name, path in rows], table(rows) or [_("No packs yet.")])


def import_file(args: Namespace) -> Result:
    columns = dict(map(_field_and_column, args.column or ()))
    pack, source = Library(data_folder()).import_file(Path(options.absolute(args.path)), columns, args.name)
    for note in source.notes:
        tell(str(note))
    document = {"pack": pack.name, "path": str(pack.path), "instances": len(source.instances)}
    return Result(document, [_("Imported as “{pack}”. Instances: {instances:,}.").format(**document)])


def add_question(args: Namespace) -> Result:
    given = {field: getattr(args, field) for field in ROW_FIELDS} | {"choices": args.choice}
    pack, instance = Library(data_folder()).save_question(
        args.pack, {f: v for f, v in given.items() if v is not None}
    )
    document = {"pack": pack.name, "grader": grader_of(instance)} | instance_json(instance)
    return Result(document, [_("Saved as {id} in “{pack}”, with the {grader} grader.").format(**document)])


def remove(args: Namespace) -> Result:
    library = Library(data_folder())
    pack = library.pack(args.pack)
    if not args.yes:
        raise BadInput(phrases.UNCONFIRMED_REMOVAL())
    if args.id is None:
        library.remove(pack.name)
    else:
        library.delete_question(pack.name, args.id)
    return Result({"pack": pack.name, "id": args.id}, [_("Removed.")])


def _field_and_column(text: str) -> tuple[str, str]:
    field, equals, column = text.partition("=")
    if not equals or field not in QUESTION_FIELDS:
        raise BadInput(phrases.BAD_COLUMN(text=text, fields=", ".join(QUESTION_FIELDS)))
    return field, column
