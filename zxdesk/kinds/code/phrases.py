"""The wording of code questions."""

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
    "Use a relative path of ASCII letters, digits, _, - and dots, whose name does not start with {prefix}.",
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
    "Fill in api, signals or editable, or remove the demand.",
)
FIXTURE_HIDES_FILE = Phrase(
    "code.fixture_hides_file",
    "The fixture {path} would replace a file that the answer may change.",
    "Rename it, or list the other files as editable.",
)
