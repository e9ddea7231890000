"""What can go wrong with the data folder."""

from zxdesk.core.messages import Phrase

DISK_FULL = Phrase(
    "store.disk_full",
    "The disk that holds {path} is full. Everything stored so far is safe.",
    "Free some space, then resume the run.",
)
DISK_NEARLY_FULL = Phrase(
    "store.disk_nearly_full",
    "The disk that holds {path} has less than {megabytes} MB free, too little to keep every reply safe.",
    "Free some space, then try again.",
)
DISK_FAILED = Phrase(
    "store.disk_failed",
    "{path} could not be read or written ({detail}). Everything stored so far is safe.",
    "Check that the disk has free space and that you may write to the folder, then try again.",
)
BUSY = Phrase(
    "store.busy",
    "Another program has kept {path} locked for too long.",
    "Close that program, then try again.",
)
DAMAGED = Phrase(
    "store.damaged",
    "The database {path} is damaged ({detail}). ZxDesk has not changed it.",
    "`zxdesk audit` names what differs. Restore a backup, or move the file away to start empty.",
)
FOREIGN = Phrase(
    "store.foreign",
    "{path} is not a ZxDesk database. ZxDesk has not changed it.",
    "Move the file away, or set ZXDESK_HOME to another folder.",
)
TOO_NEW = Phrase(
    "store.too_new",
    "{path} was written by a newer ZxDesk (format {found}; this one reads up to {known}). "
    "It has not been changed.",
    "Update ZxDesk, or set ZXDESK_HOME to another folder.",
)
ALTERED = Phrase("store.altered", "the evidence of run {run} no longer matches its checksum")
PAPER_ALTERED = Phrase("store.paper_altered", "the questions of a run no longer match their checksum")
NO_FORMAT = Phrase("store.no_format", "it has lost the number of its format")
NO_RUNS = Phrase("store.no_runs", "There are no runs yet.", "Make one with `zxdesk run`, or in the window.")
NO_SUCH_RUN = Phrase("store.no_such_run", "There is no run {run}.", "`zxdesk runs` lists the ids.")
OWNED = Phrase(
    "store.owned",
    "Run {run} is in progress in another ZxDesk window or command.",
    "Pause it there, or wait until it ends.",
)
MOVED_ON = Phrase(
    "store.moved_on",
    "Run {run} has changed since its regrade was worked out. Nothing was applied.",
    "Regrade it again.",
)
IN_USE = Phrase(
    "store.in_use",
    "The data folder {path} is in use by another ZxDesk window or command. Nothing was changed.",
    "Close that one, then try again.",
)
