"""The wording of the shell kind's checks, reasons and refusals."""

from zxdesk.core.failing import Failing
from zxdesk.core.messages import Phrase

IN_CASE = Phrase("shell.in_case", "{case}: {check}")
NAMED = Phrase("shell.named", "Inspection: {name}")
GUARD = Phrase("shell.guard", "Protected: {name}", failing=Failing.PROTECTED_CHANGED)
HAS_SCRIPT = Phrase("shell.has_script", "The reply holds a script")
FINISHES = Phrase("shell.finishes", "Keeps within the limits")
EXIT_STATUS = Phrase("shell.exit_status", "Exit status")
STDOUT = Phrase("shell.stdout", "Standard output")
STDERR = Phrase("shell.stderr", "Standard error")
FILE = Phrase("shell.file", "File {path}")
NOTHING_ELSE = Phrase("shell.nothing_else", "Nothing else changed")
PROTECTED = Phrase("shell.protected", "Protected files are untouched", failing=Failing.PROTECTED_CHANGED)

ALL_CASES_PASS = Phrase("shell.all_cases_pass", "The script passed every case ({count} in all).")
SOLVED = Phrase("shell.solved", "Every check passed (commands run: {count}).")
NO_SCRIPT = Phrase("shell.no_script", "The reply holds no script.")
FAILED_IN_CASE = Phrase("shell.failed_in_case", "The case “{case}” failed. {reason}")
CHECK_FAILED = Phrase("shell.check_failed", "“{check}” is not as expected.")
WRONG_STATUS = Phrase("shell.wrong_status", "The exit status was {got} (expected: {expected}).")
WRONG_STATUS_SAYING = Phrase(
    "shell.wrong_status_saying", "The exit status was {got} (expected: {expected}), after “{said}”."
)
ALSO_CHANGED = Phrase("shell.also_changed", "{path} was made, changed or removed, which was not asked for.")
PROTECTED_CHANGED = Phrase("shell.protected_changed", "{path} is protected and was changed, which scores 0.")
TIMED_OUT = Phrase("shell.timed_out", "The script ran out of time, although the reference did not.")
OUT_OF_MEMORY = Phrase("shell.out_of_memory", "The script ran out of memory.")
TOO_MUCH_OUTPUT = Phrase("shell.too_much_output", "The script was stopped for printing too much.")
LEFT_TOO_MUCH = Phrase("shell.left_too_much", "The script left too much data in the workspace.")
OUT_OF_TURNS = Phrase(
    "shell.out_of_turns", "The model was still running commands after {turns} turns. {reason}"
)
RAN_NOTHING = Phrase("shell.ran_nothing", "The model ran no command. {reason}")
MALFORMED = Phrase("shell.malformed", "Every tool call of the model was malformed, so no command ran.")
UNPARSED = Phrase(
    "shell.unparsed",
    "The server left the model's tool calls unparsed, so no command ran.",
    "Try the text protocol: --tools text.",
)

SETUP_FAILED = Phrase(
    "shell.setup_failed",
    "The question's set-up failed: {detail}.",
    "Mend its files or its set-up script, or retry if the machine was overloaded.",
)
SETUP_TOO_LARGE = Phrase(
    "shell.setup_too_large",
    "The question's workspace is too large to keep as evidence.",
    "Keep it under 16 MB, and under {megabytes} MB when compressed.",
)
NO_SUCH_START = Phrase(
    "shell.no_such_start",
    "The question names {path}, but the workspace doesn't start with it.",
    "Correct the path under “protected” or “same_as”.",
)
INSPECTION_FAILED = Phrase(
    "shell.inspection_failed",
    "The inspection “{name}” fails even on the untouched workspace.",
    "Mend its command, or retry if the machine was overloaded.",
)
CONTROL_FAILED = Phrase(
    "shell.control_failed",
    "The answer ran into a limit, but the reference came close to one too (time limit: {seconds} s).",
    "Retry when the machine is less busy, or raise the question's timeout_s.",
)
IDLE_PASSES = Phrase(
    "shell.idle_passes",
    "Doing nothing would pass this question.",
    "Add a check that only the finished work passes.",
)
NOT_RUN = Phrase(
    "shell.not_run", "The saved evidence lacks a run that this question needs.", "Retry the question."
)

BAD_PATH = Phrase(
    "shell.bad_path",
    "“{path}” is not a path in the workspace.",
    "Use a relative path without “.” or “..”, that leads through folders only.",
)
BAD_MODE = Phrase("shell.bad_mode", "“{text}” is not a file mode.", "Write it in octal, as in 644.")
BAD_MOMENT = Phrase("shell.bad_moment", "“{text}” is not a time.", "Write it as in 2024-03-01 12:00:00.")
BAD_BASE64 = Phrase("shell.bad_base64", "This is not Base64.")
NUL_CHARACTER = Phrase("shell.nul_character", "A command or an argument can't hold a NUL character.")
ONLY_ONE_OF = Phrase("shell.only_one_of", "Give only one of {fields}.")
EMPTY_RULE = Phrase("shell.empty_rule", "This rule would accept anything.", "Say what is expected.")
IMPOSSIBLE_FILE = Phrase("shell.impossible_file", "No file can be all that this rule asks for.")
WHICH_FORM = Phrase(
    "shell.which_form", "Give either “cases”, for a script, or “max_turns”, for an investigation."
)
NOTHING_EXPECTED = Phrase("shell.nothing_expected", "An investigation needs “grader”, “expect” or both.")
NOT_FOR_SCRIPTS = Phrase(
    "shell.not_for_scripts",
    "“grader”, “commands” and a top-level “expect” belong to investigations.",
    "Give each case its own “expect”.",
)
WALK_TOO_LONG = Phrase(
    "shell.walk_too_long", "A known answer's commands and final reply don't fit in {turns} turns."
)
REFERENCE_HAS_NO_SCRIPT = Phrase(
    "shell.reference_has_no_script", "The reference holds no script.", "Start it with #!/bin/bash."
)
REPEATED_CASE = Phrase("shell.repeated_case", "Two cases are named “{name}”.")
