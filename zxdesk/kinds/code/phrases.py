"""The wording of code questions."""

from zxdesk.core.failing import Failing
from zxdesk.core.messages import Phrase

# Questions that can't be loaded

TESTS_TOO_LONG = Phrase(
    "code.tests_too_long", "The tests are longer than {limit} characters.", "Shorten them."
)
TESTS_DO_NOT_PARSE = Phrase(
    "code.tests_do_not_parse",
    "Line {line} of the tests is not valid Python: {why}.",
    "Write statements such as: assert add(1, 2) == 3",
)
TESTS_ASSERT_NOTHING = Phrase(
    "code.tests_assert_nothing",
    "The tests never reach an assertion that could fail, so any answer would pass.",
    "Write statements such as: assert add(1, 2) == 3",
)
TESTS_USE_NOTHING = Phrase(
    "code.tests_use_nothing",
    "The tests use nothing that the answer defines, so any answer would pass.",
    "Write statements such as: assert add(1, 2) == 3",
)
NO_ENTRY_POINT = Phrase(
    "code.no_entry_point",
    "The prompt is not Python code that defines the entry point {name}.",
    "Check the row's prompt and entry_point.",
)
NO_CHECK_FUNCTION = Phrase(
    "code.no_check_function", "The test defines no function check(candidate).", "Put the assertions in one."
)
BAD_PATH = Phrase(
    "code.bad_path",
    "“{path}” can't be a file's path.",
    "Use a relative path of ASCII letters, digits, _, - and dots, no part of which starts with {prefix}.",
)
BAD_PATTERN = Phrase("code.bad_pattern", "“{pattern}” is not a regular expression: {why}.", "Correct it.")
EXPECT_OR_RAISES = Phrase(
    "code.expect_or_raises", "The test “{name}” needs either expect or raises.", "Give exactly one of them."
)
EDIT_NOT_UNIQUE = Phrase(
    "code.edit_not_unique",
    "The text “{old}” stands in {count} places of the files.",
    "Quote text that stands in exactly one place.",
)
WRITE_FORM = Phrase(
    "code.write_form",
    "A question of the form write is in Python, and has asserts but no files, tests, prelude or fixtures.",
    "Remove them, or choose another form.",
)
TESTS_AND_REFERENCE = Phrase(
    "code.tests_and_reference",
    "A repair or a long task needs tests and a reference, and takes no asserts.",
    "Add what is missing. Only a question with no_bug needs no reference.",
)
ONE_FILE = Phrase("code.one_file", "A repair has exactly one file.", "For several files, set form to long.")
LONG_FORM = Phrase(
    "code.long_form", "A long task has files, and can't have no_bug.", "Add the files, or remove no_bug."
)
NO_ENTRY = Phrase(
    "code.no_entry",
    "The tests have no file to run in.",
    "Give a file that ends in {suffixes}, or name one of the files as entry.",
)
REPEATED_TEST = Phrase("code.repeated_test", "Two tests are named “{name}”.", "Rename one.")
NO_CALL = Phrase(
    "code.no_call", "The test “{name}” has no call.", "Give the expression whose value is expected."
)
ONE_EXPECTATION = Phrase(
    "code.one_expectation",
    "All tests expect the same, so a constant would pass.",
    "Add a test that expects something else, and leave comparing to the app.",
)
EMPTY_DEMAND = Phrase(
    "code.empty_demand",
    "The check {demand} is demanded, but has nothing to look for.",
    "Fill in signals or editable, or remove the demand.",
)
FIXTURE_HIDES_FILE = Phrase(
    "code.fixture_hides_file",
    "The fixture {path} would replace a file that the answer may change.",
    "Rename it, or list the other files as editable.",
)
TESTS_USE_MOCKS = Phrase(
    "code.tests_use_mocks",
    "The tests use mock, which can't reach the answer, because that runs in a sandbox of its own.",
    "Pass what the answer needs as arguments.",
)
TESTS_USE_LIBRARY = Phrase(
    "code.tests_use_library",
    "The tests import {module}, which the sandbox does not have.",
    "Write them with the standard library.",
)

# Faults that are not the model's

REFERENCE_FAILS = Phrase(
    "code.reference_fails",
    "The question's own reference fails in this sandbox, so no answer can be judged there. {why}",
    "Correct the reference or the tests, or run the question in Docker.",
)
SANDBOX_TOO_SLOW = Phrase(
    "code.sandbox_too_slow",
    "Code that is known to be right did not finish within the sandbox's limits.",
    "Close busy programs, or give Docker more memory, and retry.",
)
TESTS_BROKE = Phrase(
    "code.tests_broke", "The tests stopped before they met the answer: {why}", "Correct the tests, and retry."
)
NEVER_SETTLED = Phrase(
    "code.never_settled",
    "After {rounds} rounds, the tests still asked for something new.",
    "Give the tests fixed inputs, with no clock or secret random numbers.",
)
CANNOT_CROSS = Phrase(
    "code.cannot_cross",
    "The tests use something that can't pass to the answer's sandbox: {what}.",
    "Write the tests with plain values, functions and classes.",
)
NO_LIBRARY = Phrase(
    "code.no_library",
    "The answer imports {module}, which the sandbox does not have and the question did not rule out.",
    "Decide it in Review, or add “Use only the standard library.” to the question.",
)
OWN_EQUALITY = Phrase(
    "code.own_equality",
    "“{name}” rests on the answer's own __eq__, which is never given an expected value.",
    "Decide it in Review, or compare two of its objects, or a field.",
)
SLOW_SIGNAL = Phrase("code.slow_signal", "The pattern of the signal “{name}” took too long.", "Simplify it.")
NOT_RUN = Phrase(
    "code.not_run",
    "The reply has not been run against these tests.",
    "Retry it.",
)

# Reasons

ALL_PASS = Phrase("code.all_pass", "The code passes every test ({count}).")
RIGHTLY_NO_BUG = Phrase("code.rightly_no_bug", "The reply rightly finds no bug, and the code still works.")
MISSED_THE_BUG = Phrase("code.missed_the_bug", "The reply says that there is no bug, but there is one.")
DID_NOT_SAY_NO_BUG = Phrase("code.did_not_say_no_bug", "The code had no bug, and the reply does not say so.")
NO_CODE = Phrase("code.no_code", "The reply holds no code.")
NO_FILES = Phrase(
    "code.no_files", "The reply holds no whole file that is marked by its path.", failing=Failing.MALFORMED
)
NOTHING_RAN = Phrase("code.nothing_ran", "No assertion was reached.")
SOME_FAIL = Phrase("code.some_fail", "Tests failed: {failed} of {count}. {first}", failing=Failing.TESTS_FAIL)
DEMAND_UNMET = Phrase(
    "code.demand_unmet",
    "The tests pass, but a demand of the prompt is not met: {check}.",
    failing=Failing.DEMAND_UNMET,
)
CUT_AND_WRONG = Phrase("code.cut_and_wrong", "{budget} ran out. {reason}")
WRONG_VALUE = Phrase("code.wrong_value", "“{name}” expects {expected}, but got {got}.")
UNTRUE = Phrase("code.untrue", "“{name}” does not hold.")
RAISED = Phrase("code.raised", "“{name}” met an error: {got}")
NOT_BUILT = Phrase(
    "code.not_built", "The code does not compile with the tests: {got}", failing=Failing.NOT_BUILT
)
NO_RESULT = Phrase("code.no_result", "The program ended with status {status} and no result for “{name}”.")
TIMED_OUT = Phrase("code.timed_out", "“{name}” did not finish in {seconds} s.", failing=Failing.OVER_A_LIMIT)
OUT_OF_MEMORY = Phrase("code.out_of_memory", "“{name}” ran out of memory.", failing=Failing.OVER_A_LIMIT)
TOO_MUCH_OUTPUT = Phrase(
    "code.too_much_output", "“{name}” gave too much output.", failing=Failing.OVER_A_LIMIT
)

# Checks

TEST = Phrase("code.test", "Test: {name}")
HANDS_IN_CODE = Phrase("code.hands_in_code", "Hands in code")
SAYS_NO_BUG = Phrase("code.says_no_bug", "Says that there is no bug")
SEES_THE_BUG = Phrase("code.sees_the_bug", "Sees that there is a bug")
API_KEPT = Phrase("code.api_kept", "API kept")
SIGNAL = Phrase("code.signal", "Static signal: {name}")
COMPLETE_OUTPUT = Phrase("code.complete_output", "Output complete")
IN_SCOPE = Phrase("code.in_scope", "Scope of change: only files that may change")
SMALL_CHANGE = Phrase("code.small_change", "Scope of change: lines changed, against the reference's")
