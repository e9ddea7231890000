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

CHANGED_MEANWHILE = Phrase(
    "studio.changed_meanwhile",
    "{task} was changed in {path} while you were editing it.",
    "Choose which version to keep.",
)
TASK_GONE = Phrase("studio.task_gone", "{path} has no task “{task}”.", "Look at the file's ids.")
EMPTY_DESCRIPTION = Phrase(
    "studio.empty_description", "A task's description can't be empty.", "Say what the model is to build."
)
CANNOT_EDIT = Phrase(
    "studio.cannot_edit",
    "{path} can't take this change without saying something else too, so it was left as it is.",
    "Make the change in your editor. Anchors, a list in brackets or the size limit can cause this.",
)
CANNOT_MOVE = Phrase(
    "studio.cannot_move", "{task} can't move that way.", "Tasks move within the list, and `init` stays first."
)
LAST_TASK = Phrase("studio.last_task", "{task} is the project's only task.", "Add another one first.")
CANNOT_RENAME = Phrase(
    "studio.cannot_rename",
    "{path} could not be renamed ({detail}). Nothing was changed.",
    "Close the programs that hold it, and check its permissions.",
)

NO_SUCH_NUMBER = Phrase(
    "studio.no_such_number", "The project has no task {number}.", "Choose a number up to {most}."
)
NO_SPEC = Phrase("studio.no_spec", "{spec} is missing.", "Write the task's tests in a file of that name.")
STAGES = {
    "init": Phrase("studio.stage_init", "The init script failed: {output}"),
    "build": Phrase("studio.stage_build", "The build failed: {output}"),
    "server": Phrase("studio.stage_server", "The server did not start: {output}"),
    "specs": Phrase("studio.stage_specs", "The specs could not be run: {output}"),
}

NO_TASKS = Phrase("studio.no_tasks", "The project has no task to score.", "Add one after `init`.")
NO_REFERENCE = Phrase(
    "studio.no_reference",
    "src/ is missing or empty.",
    "Put the finished code there, which passes every test.",
)
OUT_OF_REACH = Phrase(
    "studio.out_of_reach",
    "src/{path} is not text, so no model can write it, and a model's starting code doesn't have it.",
    "If a test needs it, put it in assets/.",
)
NO_INIT_SPEC = Phrase(
    "studio.no_init_spec",
    "There is no test/init.spec.js, so nothing shows that the starting code works.",
    "Add one that tests what the page has before task 1.",
)
ID_IS_NOT_POSITION = Phrase(
    "studio.id_is_not_position",
    "This is task {number} by its position, so task-{number}.spec tests it, whatever its id says.",
    "Rename it, or put the tasks in order.",
)
SPEC_WITHOUT_TASK = Phrase(
    "studio.spec_without_task", "{spec} belongs to no task, and never runs.", "Add its task, or remove it."
)
UNMENTIONED = Phrase(
    "studio.unmentioned",
    "{spec}, line {line}, looks for {selector}, which no description mentions.",
    "Name it in the description, since a model can't guess it.",
)
MENTIONED_LATER = Phrase(
    "studio.mentioned_later",
    "{spec}, line {line}, looks for {selector}, which only a later task mentions.",
    "Name it in this task's description, since a model doesn't see ahead.",
)
TWO_TASK_FILES = Phrase(
    "studio.two_task_files", "{unused} is never read, because there is {used}.", "Keep one of them."
)
UPSETS_WEB_BENCH = Phrase(
    "studio.upsets_web_bench",
    "tasks.jsonl has a blank line, a final newline or a byte order mark, on which Web-Bench's loader fails.",
    "Remove it. Saving a change in the task editor does that too.",
)
SIZE = Phrase(
    "studio.size",
    "The reference has {lines:,} lines. For a project to submit, {least:,} to {most:,} are advised.",
)
UNCHECKED = Phrase("studio.unchecked", "The check could not be finished. {cause}")
OVERLOADED = Phrase(
    "studio.overloaded",
    "A run ran out of time while this computer was overloaded, and was repeated one test at a time.",
    "To be sure that no test is flaky, check again when it is quiet.",
)
REFERENCE_BROKEN = Phrase(
    "studio.reference_broken", "No test can run on src/. {cause}", "Mend that, and check again."
)
START_BROKEN = Phrase(
    "studio.start_broken",
    "No test can run on src-init/. {cause}",
    "The starting code must build and pass init.spec.",
)
NO_TESTS = Phrase("studio.no_tests", "{spec} holds no test.", "Write one for what the task adds.")
SKIPPED = Phrase("studio.skipped", "“{test}” is skipped, so no model can pass it.", "Enable it or remove it.")
REFERENCE_FAILS = Phrase(
    "studio.reference_fails", "“{test}” fails on the reference: {error}", "Mend src/ or the test."
)
FLAKY = Phrase(
    "studio.flaky",
    "“{test}” passed only {passes} of {runs} times on the reference: {error}",
    "Make it wait for what it needs, and not depend on chance. If this computer was busy, check again.",
)
INIT_FAILS = Phrase(
    "studio.init_fails", "“{test}” of init.spec fails on src-init/: {error}", "Mend src-init/ or the test."
)
PASSES_AT_START = Phrase(
    "studio.passes_at_start",
    "Every test of {spec} passes on the starting code, so a model would pass by doing nothing.",
    "Test what the task adds.",
)
SOME_PASS_AT_START = Phrase(
    "studio.some_pass_at_start",
    "These tests already pass on the starting code: {tests}.",
    "That is fine if they guard against breaking something.",
)
ON_THE_REFERENCE = Phrase("studio.on_the_reference", "on the reference")
ON_THE_START = Phrase("studio.on_the_start", "on the starting code")
WITHOUT_SCRIPTS = Phrase("studio.without_scripts", "when the page's scripts are disabled")
NO_ASSERTION = Phrase(
    "studio.no_assertion",
    "“{test}” passes without executing an assertion {when}.",
    "Put an `expect` where it always runs: not only in a callback, a loop or an `if`.",
)
ASSERTION_SKIPPED = Phrase(
    "studio.assertion_skipped",
    "“{test}” passes when the page's scripts are disabled, without reaching its assertion on line {line}.",
    "Make it fail whenever that line is not reached.",
)

NO_PROJECT = Phrase(
    "studio.no_project",
    "{path} holds no web project.",
    "Choose a folder with tasks.jsonl or tasks.yml and playwright.config.js, or a Web-Bench checkout.",
)
SEVERAL_PROJECTS = Phrase(
    "studio.several_projects", "{path} holds {count} projects.", "Name one of them, such as {example}."
)
NO_SUCH_FILE = Phrase("studio.no_such_file", "{path} doesn't exist.", "Create it in your editor.")
NO_EDITOR = Phrase(
    "studio.no_editor",
    "No editor was found on this computer.",
    "Name yours with “Choose editor…” under Files.",
)
EDITOR_FAILED = Phrase(
    "studio.editor_failed",
    "{program} could not be started ({detail}).",
    "Name another with “Choose editor…” under Files.",
)

NO_ROUNDS = Phrase(
    "studio.no_rounds",
    "No model has run this project yet.",
    "Run one, as with `zxdesk project run`. Each such run is a round.",
)
NO_SUCH_ROUND = Phrase("studio.no_such_round", "There is no round {number}.", "Choose one from 1 to {most}.")
NO_FAILURE = Phrase(
    "studio.no_failure",
    "The model failed no task in round {number}.",
    "Choose another round. An unfinished run goes on with `zxdesk resume`.",
)
NOTE_TOO_LONG = Phrase("studio.note_too_long", "A note holds at most {most:,} characters.", "Shorten it.")
BAD_MARKS = Phrase(
    "studio.bad_marks", "{path} can't be read.", "Delete it, and mark the cause of that round again."
)
UNKNOWN_FORMAT = Phrase(
    "studio.unknown_format", "The name {path} doesn't tell the format.", "End it with .md, .pdf or .zip."
)
NO_WHOLE_EVALUATION = Phrase(
    "studio.no_whole_evaluation",
    "No round ran the project as it is now from its first task, so the report is the last round's.",
    "Before you submit it, run the models once more from the start, and export again.",
)
NOTHING_TO_SAVE = Phrase(
    "studio.nothing_to_save",
    "--description and --level go with --add or --edit.",
    "Give one of each pair, or none of them to list the tasks.",
)
