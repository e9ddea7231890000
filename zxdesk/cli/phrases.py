"""What the command line can refuse."""

from zxdesk.core.messages import Phrase

USAGE = Phrase("cli.usage", "{detail}.", "`{command} --help` lists the options.")
BAD_VALUE = Phrase("cli.bad_value", "{option}: {detail}.", "Give a value in that range.")
NOT_TEXT = Phrase(
    "cli.not_text",
    "“{text}” holds bytes that are not text in this system's encoding.",
    "Type it again, or rename the file or folder.",
)
CANNOT_PRINT = Phrase(
    "cli.cannot_print",
    "The result could not be printed ({detail}). Everything stored so far is safe.",
    "Send the output somewhere else.",
)
RETRY_FAILED = Phrase(
    "cli.retry_failed",
    "{id} could not be asked again, so its earlier answer still counts. {cause}",
    "{remedy}",
)
NOBODY = Phrase(
    "cli.nobody",
    "Nobody is named to answer the questions.",
    "Give --url with --model, or --gguf, --saved, --answers or --baseline.",
)
NEEDS_OPTION = Phrase("cli.needs_option", "{option} needs {other} as well.", "Add {other}.")
NOT_TOGETHER = Phrase(
    "cli.not_together", "{option} and {other} can't be used together.", "Choose one of them."
)
UNCONFIRMED = Phrase(
    "cli.unconfirmed", "Deleting a run removes its evidence for good.", "Add --yes to go ahead."
)
RESTORE_UNCONFIRMED = Phrase(
    "cli.restore_unconfirmed",
    "The backup is sound. Restoring it replaces the data in {path}, which is kept in a folder of its own.",
    "Add --yes to go ahead.",
)
UNCONFIRMED_REMOVAL = Phrase(
    "cli.unconfirmed_removal",
    "This removes questions for good. Runs keep their copies.",
    "Add --yes to go ahead.",
)
BAD_COLUMN = Phrase(
    "cli.bad_column", "--column {text} names no field.", "Write it as FIELD=COLUMN, with one of: {fields}."
)
UNKNOWN_FORMAT = Phrase(
    "cli.unknown_format",
    "The format of {path} can't be told from its name.",
    "Add --format with one of: {formats}.",
)
CHART_NEEDS_PNG = Phrase(
    "cli.chart_needs_png",
    "--chart chooses the chart of a PNG file.",
    "Add --format png, or leave --chart out.",
)
NO_DISPLAY = Phrase(
    "cli.no_display",
    "There is no display to open the window on.",
    "The command line does the same: `zxdesk run --url URL --model NAME --questions FILE`, then "
    "`zxdesk export last --format html --output report.html`. `zxdesk --help` lists every command.",
)
INTERRUPTED = Phrase("cli.interrupted", "Interrupted.")
UNEXPECTED = Phrase(
    "cli.unexpected",
    "ZxDesk failed unexpectedly ({detail}). Everything stored so far is safe.",
    "If it happens again, report it with the log, {log}.",
)
NOTHING_RUNNABLE = Phrase(
    "cli.nothing_runnable",
    "{cause} That leaves none, so nothing was asked.",
    "{remedy}",
)
NO_SUCH_RUNTIME = Phrase(
    "cli.no_such_runtime", "There is no runtime called “{name}”.", "Use one of: {names}."
)
NONE_BUILT = Phrase("cli.none_built", "No runtime is built yet.", "Build them with `zxdesk runtimes build`.")
AGAINST_WHAT = Phrase(
    "cli.against_what",
    "--against compares the files of one question's answer.",
    "Name the question with --id.",
)
NO_SUCH_TOOL = Phrase("cli.no_such_tool", "There is no tool called “{name}”.", "Use one of: {names}.")
BAD_CALL = Phrase(
    "cli.bad_call",
    "“{text}” can't be read as arguments.",
    'Write them as NAME=VALUE, with quotes around spaces, or as JSON such as {{"id": 7}}.',
)
AT_INPUT_LINE = Phrase("cli.at_input_line", "Line {line} of the input: {cause}", "{remedy}")

BAD_ATTEMPTS = Phrase("cli.bad_attempts", "--attempts must be from 1 to {most}.")
BAD_RANGE = Phrase("cli.bad_range", "“{text}” is not a range of tasks.", "Write it like 5-10, 5-, 1-3 or 7.")
NO_PROJECT = Phrase(
    "cli.no_project",
    "There is no web project at {path}.",
    "Name a folder with tasks.yml or tasks.jsonl and playwright.config.js, a Web-Bench checkout, "
    "or a bundled project: {names}.",
)
ONLY_FOR_PROJECTS = Phrase(
    "cli.only_for_projects", "{option} is for web projects, and none was chosen.", "Leave it out."
)
