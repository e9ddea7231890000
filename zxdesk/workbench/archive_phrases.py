"""Why a bundle or a backup is not written, or is refused."""

from zxdesk.core.i18n import N_
from zxdesk.core.messages import Phrase

_ANOTHER_COPY = N_("Get another copy, or have it made again.")

BUNDLE_REFUSED = Phrase("bundle.refused", "Nothing was imported from {path}: {why}.", "{remedy}")
BACKUP_REFUSED = Phrase("backup.refused", "Nothing was restored from {path}: {why}.", "{remedy}")

UNREADABLE = Phrase("archive.unreadable", "it can't be read ({detail})", "Check the path, and try again.")
NO_FILE = Phrase("archive.no_file", "it is not a file", "Check the path, and try again.")
UNZIPPED = Phrase("archive.unzipped", "it has been unzipped", "Zip the folder, and choose that file.")
WRAPPED = Phrase("archive.wrapped", "it is a zip file with {name} inside", "Unzip it, and choose that file.")
NOT_OURS = Phrase("archive.not_ours", "ZxDesk did not write it", "Check the path, and try again.")
IS_BUNDLE = Phrase("archive.is_bundle", "it is a bundle of runs", "Import it instead.")
IS_BACKUP = Phrase("archive.is_backup", "it is a backup of a data folder", "Restore it instead.")
NEWER = Phrase(
    "archive.newer",
    "a newer ZxDesk wrote it (format {found}; this one reads up to {known})",
    "Update ZxDesk.",
)
DAMAGED = Phrase("archive.damaged", "{name} is damaged ({detail})", _ANOTHER_COPY)
OTHER_HASH = Phrase("archive.other_hash", "{name} does not match its checksum", _ANOTHER_COPY)
LACKS = Phrase("archive.lacks", "{name} is missing from it", _ANOTHER_COPY)
UNLISTED = Phrase("archive.unlisted", "{name} does not belong in it", _ANOTHER_COPY)
TWICE = Phrase("archive.twice", "it holds {name} twice", _ANOTHER_COPY)
ESCAPES = Phrase("archive.escapes", "the path {name} leads out of its folder", _ANOTHER_COPY)
LINK = Phrase("archive.link", "{name} is a link or a device", _ANOTHER_COPY)
ODD_METHOD = Phrase("archive.odd_method", "{name} is encrypted, or packed in another way", _ANOTHER_COPY)
BOMB = Phrase("archive.bomb", "it would unpack to over {times} times its size", _ANOTHER_COPY)
TOO_LARGE = Phrase("archive.too_large", "it holds more than {limit}", _ANOTHER_COPY)
LONG_LIST = Phrase("archive.long_list", "its list of files is too long", _ANOTHER_COPY)
LONG_ROW = Phrase("archive.long_row", "a row of {name} is over {megabytes} MB", _ANOTHER_COPY)
BAD_ROW = Phrase("archive.bad_row", "line {line} of {name} can't be read ({detail})", _ANOTHER_COPY)
UNKNOWN_KIND = Phrase(
    "archive.unknown_kind", "question {id} is of a form unknown here ({detail})", "Update ZxDesk."
)
FAILS_AUDIT = Phrase(
    "archive.fails_audit", "run {run} fails its audit ({place}: {difference})", _ANOTHER_COPY
)
NO_ROOM = Phrase(
    "archive.no_room", "it needs {megabytes:,} MB of free space", "Free some space, then try again."
)
LIMIT = Phrase("archive.limit", "{files:,} files or {gigabytes} GB")
ROWS = Phrase("archive.rows", "{rows:,} rows, or {megabytes} MB in one")

CANNOT_PACK = Phrase(
    "archive.cannot_pack", "The name {name} could not be restored on every system.", "Rename that file."
)
TOO_MUCH_TO_PACK = Phrase(
    "archive.too_much_to_pack",
    "The file would hold more than {limit}, so it was not written.",
    "Put fewer runs into it.",
)
HOLDS_KEY = Phrase(
    "bundle.holds_key",
    "Run {run} has an API key in a prompt or a reply ({place}), so no bundle was written.",
    "Take the key out of the question or the system prompt, and run it again.",
)
LEFT_OUT = Phrase("backup.left_out", "{path} is a link to a folder or no ordinary file, and was left out.")

FOREIGN = Phrase(
    "bundle.foreign",
    "Run {run} was imported, and ZxDesk uses no server, key or file that a bundle names.",
    "To go on with your own saved models of the same names: zxdesk resume {run} --use-my-models",
)
NO_OWN_MODEL = Phrase(
    "bundle.no_own_model",
    "To go on with run {run}, you need exactly one saved model named “{name}”, and you have {count}.",
    "Add it on the Models page, or with `zxdesk models add`.",
)
NO_MODEL_TO_ADOPT = Phrase(
    "bundle.no_model_to_adopt",
    "Run {run} was imported, and its answers are not those of a model that you could ask.",
    "Make a run of your own instead.",
)
FOREIGN_MODELS = Phrase(
    "bundle.foreign_models",
    "Run {run} was imported, so its models and question files are not taken over.",
    "Name your own, with --url and --model or --saved, and with --questions if it had files.",
)
FOREIGN_ANSWERS = Phrase(
    "bundle.foreign_answers",
    "Run {run} was imported, so its answers can't become part of a run of your own.",
    "Run its questions again instead.",
)
FOREIGN_JUDGE = Phrase(
    "bundle.foreign_judge",
    "Run {run} was imported, and ZxDesk does not contact the judge that a bundle names.",
    "Choose a judge of your own.",
)
