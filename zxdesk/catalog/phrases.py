"""What can be wrong with a pack or a selection."""

from zxdesk.core.messages import Phrase

BAD_FIELD = Phrase(
    "pack.bad_field",
    "{path}, {place}: {detail}.",
    "Correct that field; the manual's page on the bank shows the format.",
)
UNKNOWN_KIND = Phrase(
    "pack.unknown_kind",
    "{path}, {place}: there is no kind of question called “{kind}”.",
    "Use one of: {kinds}.",
)
UNKNOWN_GENERATOR = Phrase(
    "pack.unknown_generator",
    "{path}, {place}: there is no generator called “{name}”.",
    "Name one that this release of ZxDesk has, as the bank's files do.",
)
MIXED_CHAIN = Phrase(
    "pack.mixed_chain",
    "{path}, {place}: its kind is not that of the first part of the chain “{chain}”.",
    "Give every part of a chain the same kind.",
)
UNEVEN_CHAIN = Phrase(
    "pack.uneven_chain",
    "{path}, {place}: its instances are not those of the first part of the chain “{chain}”.",
    "Give every part of a chain instances with the same ids.",
)
INCLUDE_OUTSIDE = Phrase(
    "pack.include_outside",
    "{path}: “{name}” is a link, or leads out of the folder {folder}.",
    "Copy it into that folder, and name it with forward slashes.",
)
INCLUDE_UNREADABLE = Phrase(
    "pack.include_unreadable",
    "{path}: “{name}” can't be read: {detail}.",
    "Put it in the folder {folder}, beside the YAML file.",
)
INCLUDE_NOT_TEXT = Phrase(
    "pack.include_not_text",
    "{path}: “{name}” is not a file of UTF-8 text.",
    "Save it as UTF-8, or take it out of {folder}. A folder is named with $folder.",
)
INCLUDES_TOO_LARGE = Phrase(
    "pack.includes_too_large",
    "{path}: with “{name}”, the family includes more than {files} files or {megabytes} MB.",
    "Include less of {folder}.",
)
BAD_MANIFEST = Phrase(
    "pack.bad_manifest",
    "The list of released questions, {path}, is missing or damaged.",
    "Restore it; for the bank, reinstall ZxDesk. If you meant the change, run `zxdesk bank release`.",
)
RELEASED_FILE_MISSING = Phrase(
    "pack.released_file_missing",
    "The released file {path} is missing, or can't be read.",
    "Restore it; for the bank, reinstall ZxDesk. If you meant the change, run `zxdesk bank release`.",
)
RELEASED_FILE_ALTERED = Phrase(
    "pack.released_file_altered",
    "{path} is not as it was released.",
    "Restore it; for the bank, reinstall ZxDesk. If you meant the change, run `zxdesk bank release`.",
)
READS_OTHERWISE = Phrase(
    "pack.reads_otherwise",
    "{path} was released with a version of ZxDesk that read its questions otherwise.",
    "Run `zxdesk bank release` on its pack, and then `zxdesk bank check`.",
)
OR_ITS_FOLDER = Phrase("pack.or_its_folder", "{path}, or a file in {folder},")
EMPTY_PACK = Phrase(
    "pack.empty",
    "The folder {path} holds no YAML files of questions.",
    "Name a question file, or a folder with a pack in it.",
)
DUPLICATE = Phrase(
    "pack.duplicate",
    "The name “{name}” is used twice: in {first} and in {second}.",
    "Give each question and family its own id.",
)
NO_SUCH_VALUE = Phrase(
    "selection.no_such_value",
    "No question has the {field} “{value}”.",
    "These occur: {known}.",
)
NOTHING_SELECTED = Phrase(
    "selection.nothing",
    "No question fits all of the filters.",
    "Choose more dimensions or difficulties.",
)
DIMENSION = Phrase("selection.dimension", "dimension")
DIFFICULTY = Phrase("selection.difficulty", "difficulty")
ID = Phrase("selection.id", "id")
IDS_PREFIXED = Phrase(
    "selection.ids_prefixed",
    "The files have ids in common, so each id starts with its file's name, as in “{example}”.",
)

PROJECT_LEFT_OUT = Phrase("catalog.project_left_out", "The project {name} is left out. {cause}")
NOT_STABLE = Phrase(
    "catalog.not_stable", "These are included, although their package.json doesn't call them stable: {names}."
)
NO_SUCH_TASK = Phrase(
    "catalog.no_such_task",
    "The project {name} has no task {number}.",
    "Choose tasks from 1 to {count}.",
)
EMPTY_RANGE = Phrase(
    "catalog.empty_range", "The first task ({first}) comes after the last ({last}).", "Swap them."
)
FROM_SAVED_STATE = Phrase(
    "catalog.from_saved_state", "{name} starts from the code that task {number} left in run {run}."
)
FROM_REFERENCE = Phrase(
    "catalog.from_reference",
    "With no saved state of task {number}, {name} starts from the finished src/, which holds the answers. "
    "It will not be scored.",
)
