"""What the use cases can refuse, and what a check of a pack can find."""

from zxdesk.core.messages import Phrase

TOO_MANY_MODELS = Phrase(
    "batch.too_many_models",
    "A batch holds at most {most} models, not {count}.",
    "Split them over several runs.",
)
STOPPING_NEEDS_TWO = Phrase(
    "batch.stopping_needs_two",
    "“Stop when decided” compares models, so it needs at least two.",
    "Add a model, or switch the option off.",
)
STOPPING_NEEDS_TOTAL = Phrase(
    "batch.stopping_needs_total",
    "“Stop when decided” tests the total score, and web projects are not a part of it.",
    "Run the web projects apart, or switch the option off.",
)
RESOLVES = Phrase("check.resolves", "These questions can resolve a gap of about {gap} points between models.")
RESOLVES_EITHER = Phrase(
    "check.resolves_either",
    "These questions can resolve a gap of about {gap} points between models, "
    "or {related} between builds of one model.",
)
RESOLVES_NOTHING = Phrase(
    "check.resolves_nothing", "These questions are too few to tell models apart.", "Choose more of them."
)
TOO_SHORT_TO_STOP = Phrase(
    "check.too_short_to_stop",
    "There are too few families of questions to stop early, so the test is made once, at the end.",
)
MARGIN_TOO_FINE = Phrase(
    "check.margin_too_fine",
    "Models that are about equal may well stay undecided with a margin of {margin:g}.",
    "Choose a margin of {gap} or more, or more questions.",
)
NO_SUCH_INSTANCE = Phrase(
    "run.no_such_instance", "Run {run} has no question “{id}”.", "`zxdesk show {run} --json` lists the ids."
)
NOTHING_TO_COMPARE = Phrase(
    "versions.no_files", "The answer to “{id}” has no files to compare.", "Leave out --against."
)
NO_SUCH_VERSION = Phrase(
    "versions.no_such",
    "There is no “{wanted}” to compare the answer to “{id}” with.",
    "Choose from: {names}.",
)
STILL_RUNNING = Phrase("run.still_running", "Run {run} is still running.", "Cancel it first.")
EMPTY_NAME = Phrase("run.empty_name", "A run's name can't be empty.", "Type a name.")
CANNOT_WRITE = Phrase(
    "export.cannot_write",
    "{path} could not be written ({detail}). No file was changed.",
    "Choose a folder that exists, that you may write to, and that has free space.",
)
WOULD_OVERWRITE_DATA = Phrase(
    "export.would_overwrite_data", "{path} is ZxDesk's own database.", "Choose another file name."
)
TOO_MANY_TO_REPORT = Phrase(
    "export.too_many",
    "A report compares at most {most} runs, and {count} were given.",
    "Choose fewer, or export them as CSV, JSON or a bundle.",
)
NO_SUCH_CHART = Phrase("export.no_such_chart", "There is no chart “{name}” here.", "Choose one of: {names}.")
NO_SUCH_SAVED_MODEL = Phrase(
    "models.no_such", "There is no saved model “{name}”.", "`zxdesk models` lists the saved ones."
)
SEVERAL_SAVED_MODELS = Phrase(
    "models.several", "Several saved models are named “{name}”.", "Use one of their ids: {ids}."
)
NO_SUCH_PACK = Phrase("library.no_such_pack", "There is no pack “{name}”.", "`zxdesk bank packs` lists them.")
NO_SUCH_QUESTION = Phrase(
    "library.no_such_question", "“{name}” has no question “{id}”.", "`zxdesk bank list` shows the ids."
)
NOT_EDITABLE = Phrase(
    "library.not_editable",
    "The pack “{name}” is a folder of YAML files, which ZxDesk doesn't edit.",
    "Edit the files in {path}.",
)
NOT_ROWS = Phrase(
    "library.not_rows",
    "{path} was changed by another program, and is no longer one JSON object a line.",
    "Import it again, which makes a copy that can be edited.",
)

RIGHT_ANSWER_FAILS = Phrase(
    "bank.right_answer_fails",
    "Right answer {number} scores {score:g}, not 100. {reason}",
    "Mend that answer, or the grader's expected value.",
)
WRONG_ANSWER_PASSES = Phrase(
    "bank.wrong_answer_passes",
    "{answer} passes with {score:g}.",
    "Change the question or its grader so that only a right answer passes.",
)
NOT_GRADED = Phrase(
    "bank.not_graded", "{answer} could not be graded. {reason}", "Mend that, then check again."
)
RIGHT_ANSWER = Phrase("bank.right_answer", "Right answer {number}")
WRONG_ANSWER = Phrase("bank.wrong_answer", "Wrong answer {number}")
EMPTY_REPLY = Phrase("bank.empty_reply", "An empty reply")
ECHO = Phrase("bank.echo", "An echo of the prompt")
CLAIM = Phrase("bank.claim", "A bare claim of success")
FAMILY_TOO_LARGE = Phrase(
    "bank.family_too_large",
    "The family “{family}” has {count} questions; a family gives at most {most}.",
    "Keep its best questions, or move a different idea into a family of its own.",
)

VERSIONS = Phrase("doctor.versions", "ZxDesk {version}, Python {python}, SQLite {sqlite}, {system}.")
DATABASE_SOUND = Phrase("doctor.database_sound", "The database in {path} is sound.")
DISK_ROOM = Phrase("doctor.disk_room", "Its disk has {free:.1f} GB free.")
DISK_LOW = Phrase(
    "doctor.disk_low", "Its disk has only {free:.2f} GB free.", "Free some space before a long run."
)
BANK_LOADS = Phrase("doctor.bank_loads", "The bank has {questions:,} questions.")
KEYRING = Phrase("doctor.keyring", "API keys go to the system keyring ({name}).")
NO_KEYRING = Phrase(
    "doctor.no_keyring",
    "This system has no keyring.",
    "Put API keys in environment variables, and name those.",
)
LLAMA_CPP = Phrase("doctor.llama_cpp", "llama.cpp {version} is at {path}, and runs on: {device}.")
MEMORY = Phrase("doctor.memory", "{free:.1f} GB of memory are free.")
MODEL_READY = Phrase("doctor.model_ready", "{model} is ready.")
MODEL_NOT_READY = Phrase("doctor.model_not_ready", "{model}: {cause}", "{remedy}")

DOCKER_RUNS = Phrase(
    "runtimes.docker_runs", "Docker {version} is running, with {built} of {total} runtimes built."
)
EMBEDDED_READY = Phrase("runtimes.embedded_ready", "The embedded sandbox is ready ({versions}).")
EMBEDDED_NOT_SET_UP = Phrase(
    "runtimes.embedded_not_set_up", "The embedded sandbox downloads its parts when it is first used."
)
RUN_IN_DOCKER = Phrase("runtimes.run_in_docker", "Questions that run in Docker: {count:,}.")
RUN_EMBEDDED = Phrase("runtimes.run_embedded", "Questions that run in the embedded sandbox: {count:,}.")
IMAGES_MISSING = Phrase(
    "runtimes.images_missing",
    "These runtimes aren't built yet: {names}.",
    "Build them, or import an archive from another machine.",
)
UNRUNNABLE = Phrase(
    "runtimes.unrunnable", "Questions that no sandbox can run: {count:,}. {cause}", "{remedy}"
)
BAD_ARGUMENT = Phrase(
    "play.bad_argument",
    "“{name}” takes {form}, which “{text}” is not.",
    "Correct it, or give the arguments as JSON to send them as they are.",
)
NOTHING_GENERATED = Phrase(
    "bank_check.nothing_generated",
    "No question of {name} is generated, so a seed changes nothing.",
    "Leave out --seed.",
)
NEAR_DUPLICATE = Phrase(
    "bank_check.near_duplicate",
    "It shares {share:.0%} of its wording with “{other}”, which is in another family.",
    "Put both in one family, or replace one with a different idea.",
)

REUSES = Phrase(
    "extending.reuses",
    "Instances answered in run {run}, and not asked again: {count:,} of {total:,}.",
)
EXTENDS_UNFINISHED = Phrase(
    "extending.unfinished", "Run {run} isn't finished, so it can't be extended.", "Resume it first."
)
EXTENDS_OTHERWISE = Phrase(
    "extending.otherwise",
    "The answers of run {run} can't be reused, because these settings differ: {names}.",
    "Keep that run's settings, or make a new run.",
)
NOT_A_FOLDER = Phrase("releasing.not_a_folder", "{path} is not a folder.", "Name the folder of a pack.")

STATE_WITHOUT_RANGE = Phrase(
    "projects.state_without_range",
    "A saved state is for a run that starts after task 1.",
    "Choose the first task too.",
)
NO_SAVED_STATE = Phrase(
    "projects.no_saved_state",
    "Run {run} holds no code that passed task {number} of {name}.",
    "Choose another run, or start at an earlier task.",
)
PROJECTS_IN_DOCKER = Phrase("projects.in_docker", "Web projects that will run in Docker: {count:,}.")
PROJECTS_ON_HOST = Phrase(
    "projects.on_host", "Web projects that will run on this computer, with no sandbox: {count:,}."
)
PROJECTS_TAKE_TIME = Phrase(
    "projects.take_time", "The estimates leave out the tests' time, and a reply of whole files is a long one."
)
PROJECTS_UNRUNNABLE = Phrase("projects.unrunnable", "{names} can't be run. {cause}", "{remedy}")
CHECK_AS_PROJECT = Phrase(
    "projects.check_as_project", "{path} holds web projects, not a pack.", "Use `zxdesk project check`."
)
