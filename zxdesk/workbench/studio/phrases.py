"""What the studio can refuse, and what a check of a project can find."""

from zxdesk.core.messages import Phrase

FOLDER_IN_USE = Phrase(
    "studio.folder_in_use", "{path} exists and is not an empty folder.", "Choose a new or an empty folder."
)
CANNOT_CREATE = Phrase(
    "studio.cannot_create",
    "The project could not be made in {path} ({detail}).",
    "Choose a folder that you may write to, and that has free space.",
)
NO_SUCH_BUNDLED = Phrase(
    "studio.no_such_bundled", "No bundled project is named “{name}”.", "Choose from: {names}."
)
READ_ONLY = Phrase(
    "studio.read_only",
    "{path} belongs to ZxDesk's bundled projects, which are read-only.",
    "Make a copy in a folder of your own, and change that.",
)
