"""What can go wrong with the embedded sandbox."""

from zxdesk.core.messages import Message, Phrase

NOT_PORTABLE = Phrase(
    "embedded.not_portable",
    "The embedded sandbox runs only single files of Python, JavaScript and TypeScript.",
    "Start Docker, and choose it as the sandbox.",
)
NO_DENO = Phrase(
    "embedded.no_deno",
    "The embedded sandbox needs Deno {version} or newer, and none was found for this computer ({platform}).",
    "Install Deno so that it is on the PATH, or use Docker.",
)
FETCH_FAILED = Phrase(
    "embedded.fetch_failed",
    "The parts of the embedded sandbox could not be downloaded ({detail}).",
    "Connect to the internet, or name a mirror of npm in NPM_CONFIG_REGISTRY, and try again. "
    "Without a connection, copy the folder {folder} from another computer, or use Docker.",
)
WRONG_PART = Phrase(
    "embedded.wrong_part",
    "The downloaded {package} is not the one that ZxDesk was released with ({file} differs), "
    "so it was not used.",
    "Try another mirror of npm in NPM_CONFIG_REGISTRY, or use Docker.",
)
SET_UP_FAILED = Phrase(
    "embedded.set_up_failed",
    "The embedded sandbox could not be set up in {folder} ({detail}).",
    "Check that the disk has free space and that you may write to the folder, or use Docker.",
)
TOO_BUSY = Phrase(
    "embedded.too_busy", "This computer is too busy to run the code.", "Close busy programs, and retry."
)
FAILED = Phrase(
    "embedded.failed",
    "The embedded sandbox failed ({detail}).",
    "Try again. If it keeps failing, use Docker.",
)
LACKS = Phrase(
    "embedded.lacks",
    "The code needs {what}, which the embedded sandbox lacks, so it has not been judged.",
    "Start Docker, choose it as the sandbox, and retry the question.",
)

_MODULE = Phrase("embedded.lack.module", "the module {name}")
_LACKED = {
    "threads": Phrase("embedded.lack.threads", "threads"),
    "processes": Phrase("embedded.lack.processes", "other processes"),
    "sockets": Phrase("embedded.lack.sockets", "local sockets"),
    "signals": Phrase("embedded.lack.signals", "timer signals"),
    "time_zones": Phrase("embedded.lack.time_zones", "time zones"),
    "wide_integers": Phrase("embedded.lack.wide_integers", "lengths and indexes beyond 32 bits"),
    "es_modules": Phrase("embedded.lack.es_modules", "ES modules that were not converted"),
}


def lacks(what: str) -> Message:
    """`what` is the runner's word for it."""
    return LACKS(what=_LACKED[what]() if what in _LACKED else _MODULE(name=what.removeprefix("module ")[:80]))
