"""What can be wrong with a web project's folder, and with running its tests."""

from zxdesk.core.messages import Phrase

NO_FOLDER = Phrase("webfolder.none", "{path} is not a folder.", "Choose the folder of a web project.")
LACKS = Phrase(
    "webfolder.lacks",
    "{path} has no {name}.",
    "A web project needs tasks, package.json, playwright.config.js, test/, src-init/ and src/.",
)
UNREADABLE = Phrase("webfolder.unreadable", "{path} can't be read: {reason}", "Check its permissions.")
NOT_A_FILE = Phrase(
    "webfolder.not_a_file", "{path} is a broken link, or not an ordinary file.", "Remove it from the project."
)
LINK_LEAVES = Phrase(
    "webfolder.link_leaves",
    "{path} is a link that leads out of the project.",
    "Put a copy of what it points to in its place.",
)
UNFIT_NAME = Phrase(
    "webfolder.unfit_name",
    "{path} has a name that some systems can't hold.",
    "Give it a short name without colons, backslashes or control characters.",
)
FILE_TOO_LARGE = Phrase(
    "webfolder.file_too_large", "{path} is larger than {limit} MB.", "Make it smaller, or move it out."
)
TOO_LARGE = Phrase(
    "webfolder.too_large",
    "{path} holds more than {files} files or {limit} MB.",
    "Move out what the tests don't need.",
)
FOLDERS_TOO_DEEP = Phrase(
    "webfolder.folders_too_deep",
    "{path} lies more than {limit} folders deep.",
    "Look for a link that leads back to its own folder.",
)
NOT_UTF8 = Phrase("webfolder.not_utf8", "{path}, line {line}: this is not UTF-8.", "Save the file as UTF-8.")
BAD_SYNTAX = Phrase("webfolder.bad_syntax", "{path}, line {line}: {cause}", "Correct the file at that line.")
TOO_DEEP = Phrase(
    "webfolder.too_deep",
    "{path}, line {line}: values are nested more than {limit} deep.",
    "A task needs only id, date, level and description.",
)
BAD_PACKAGE = Phrase(
    "webfolder.bad_package",
    "{path}: “{field}” must be an object whose values are text.",
    "Correct it as npm would have it.",
)
NO_TASKS = Phrase("webfolder.no_tasks", "{path} has no tasks.", "Add one with an id and a description.")
TOO_MANY_TASKS = Phrase(
    "webfolder.too_many_tasks", "{path} has more than {limit} tasks.", "Split the project."
)
NOT_A_TASK = Phrase(
    "webfolder.not_a_task",
    "{path}, line {line}: this is not a task.",
    "The file is a list of tasks, each with id, date, level and description.",
)
TASK_LACKS = Phrase(
    "webfolder.task_lacks",
    "{path}, line {line}: the task's “{field}” is missing or isn't text.",
    "Write it as text.",
)
FIELD_TWICE = Phrase(
    "webfolder.field_twice",
    "{path}, line {line}: the task has “{field}” twice.",
    "If a new task begins here, put a dash before it.",
)
TASK_TWICE = Phrase(
    "webfolder.task_twice",
    "{path}, line {line}: an earlier task has the id “{id}” too.",
    "Give each its own.",
)
INIT_NOT_FIRST = Phrase(
    "webfolder.init_not_first",
    "{path}, line {line}: the task “init” is not the first.",
    "Move it to the top.",
)
UNKNOWN_LEVEL = Phrase(
    "webfolder.unknown_level",
    "{path}, line {line}: “{level}” is not a level.",
    "Write easy, moderate or challenging.",
)

INSTALLING = Phrase("webrun.installing", "Installing the dependencies of {project}…")
FETCHING_NODE = Phrase("webrun.fetching_node", "Downloading Node…")
BUILDING = Phrase("webrun.building", "Running the {script} script…")
TESTING = Phrase("webrun.testing", "Running the tests…")

NEEDS_CONSENT = Phrase(
    "webrun.needs_consent",
    "A model's code for a web project runs in Docker, which isn't available: {cause}",
    "Start Docker, or allow the code to run on this computer without a sandbox.",
)
NEEDS_NETWORK = Phrase(
    "webrun.needs_network",
    "{project} installs packages at every attempt, and tests in Docker have no network.",
    "Leave it out, or allow its code to run on this computer without a sandbox.",
)
DOCKER_NOT_CHOSEN = Phrase("webrun.docker_not_chosen", "the embedded sandbox was chosen.")
NO_BROWSER = Phrase(
    "webrun.no_browser",
    "No Chrome, Edge or Chromium was found on this computer.",
    "Install one, name its program in ZXDESK_BROWSER, or use Docker.",
)
NO_NODE = Phrase(
    "webrun.no_node",
    "Node couldn't be downloaded: {reason}",
    "Check the network, or install Node 22 or later.",
)
NO_SPEC = Phrase("webrun.no_spec", "{project} has no {spec}.", "Write that task's tests.")
NO_REFERENCE = Phrase(
    "webrun.no_reference",
    "{project} has no reference in src/, so a failure couldn't be told from a faulty test.",
    "Put the finished code there.",
)
NO_LIBRARY = Phrase(
    "webrun.no_library",
    "{project} needs the library {name} from its checkout.",
    "Keep the project in projects/, beside the checkout's libraries/.",
)
UNFIT_CODE = Phrase(
    "webrun.unfit_code", "The path “{path}” can't be written inside a project.", "Rename the file."
)
INSTALL_FAILED = Phrase(
    "webrun.install_failed",
    "The dependencies of {project} couldn't be installed: {reason}",
    "Check package.json, the network and your npm settings.",
)
PACKAGES_GONE = Phrase(
    "webrun.packages_gone",
    "The installed dependencies of {project} were removed.",
    "Try again, to install them anew.",
)
PORT_BUSY = Phrase(
    "webrun.port_busy",
    "Another program is using port {port}.",
    "Try again. If the project insists on that port, free it.",
)
BROWSER_FAILED = Phrase(
    "webrun.browser_failed",
    "The browser couldn't be started: {reason}",
    "Check that it starts by itself, then try again.",
)
BROWSER_DIED = Phrase(
    "webrun.browser_died",
    "The browser was ended from outside, or crashed ({how}).",
    "Check that the computer has memory to spare, then try again.",
)
RUNNER_FAILED = Phrase(
    "webrun.runner_failed",
    "The tests' runner ended before its work was done. {detail}",
    "Check that there is memory and disk space to spare, then try again.",
)
SPECS_UNREADABLE = Phrase(
    "webrun.specs_unreadable",
    "The tests of {project} can't be loaded, even with its reference: {reason}",
    "Mend the project; “zxdesk project test” shows more.",
)
REFERENCE_FAILS = Phrase(
    "webrun.reference_fails",
    "The reference of {project} fails here too, so no model can be blamed: {reason}",
    "If the computer was busy, try again. Otherwise mend the project; “zxdesk project test” shows more.",
)
