"""The wording of a web task's reasons and checks."""

from zxdesk.core.messages import Phrase

PASSED = Phrase("webtask.passed", "Try {number} passed every test ({count} in all).")
FAILED = Phrase("webtask.failed", "Try {number}, the last, failed. {cause}")
INIT_FAILED = Phrase(
    "webtask.init_failed",
    "Try {number}, the last, failed, so the project goes on from src-init/. This task is not scored. {cause}",
)
NOT_REACHED = Phrase("webtask.not_reached", "Not reached: the project stopped at an earlier task.")

NO_FILES = Phrase("webtask.no_files", "The reply holds no file.")
UNCHANGED = Phrase("webtask.unchanged", "The reply changed no file. {cause}")
AFTER_A_CUT = Phrase("webtask.after_a_cut", "{budget} ran out before the reply's end. {cause}")
TESTS_FAILED = Phrase("webtask.tests_failed", "Failed tests: {count}, first “{title}”.")
STAGES = {
    "init": Phrase("webtask.init_script_failed", "The project's init script failed."),
    "build": Phrase("webtask.build_failed", "The build failed."),
    "server": Phrase("webtask.server_failed", "The code's server did not start."),
    "specs": Phrase("webtask.specs_failed", "The code kept the tests from running to their end."),
}

TEST = Phrase("webtask.test", "{spec} › {title}")
EARLIER_TESTS = Phrase("webtask.earlier_tests", "The earlier tasks' tests pass")
RUNS = Phrase("webtask.runs", "The code builds and starts")
PATHS = Phrase("webtask.paths", "Paths stay inside the project")
WHOLE = Phrase("webtask.whole", "Files are given whole")

NOT_RUN = Phrase("webtask.not_run", "The tests have not been run on this reply.", "Retry the task.")
NO_CHAIN = Phrase(
    "webtask.no_chain",
    "This task builds on the earlier ones of its project, and can't be tried alone.",
    "Run the project instead.",
)
