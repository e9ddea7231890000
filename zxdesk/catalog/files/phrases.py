"""What the readers of users' files say. `place` is a file, or a line or row in one."""

from zxdesk.core.messages import Phrase

# Places

LINE = Phrase("files.line", "{file}, line {number}")
ROW = Phrase("files.row", "{file}, row {number}")
THIS_QUESTION = Phrase("files.this_question", "This question")

# The file as a whole

MISSING = Phrase("files.missing", "{place} does not exist.", "Check the file's name and folder.")
NOT_A_FILE = Phrase("files.not_a_file", "{place} is a folder or a device, not a file.", "Choose a file.")
UNREADABLE = Phrase(
    "files.unreadable",
    "{place} can't be opened: {cause}.",
    "Check that you may read it, and close any program that has it open.",
)
EMPTY = Phrase("files.empty", "{place} has no rows.", "Add at least one row, or choose another file.")
BINARY = Phrase(
    "files.binary",
    "{place} is not in a format that can be read.",
    "Save it as JSONL, JSON, YAML, CSV, TSV, XLSX or Parquet.",
)
NUL = Phrase(
    "files.nul",
    "{place} holds a NUL character, so the file is damaged or is not text.",
    "Remove the character, or save the file again as UTF-8.",
)
OLD_WORKBOOK = Phrase(
    "files.old_workbook",
    "{place} is in an old Office format, or protected by a password.",
    "Save it as XLSX without a password, or as CSV.",
)
DAMAGED = Phrase(
    "files.damaged",
    "{place} can't be read as {format}: {cause}.",
    "Save or download it again, or save it as CSV or JSONL.",
)
READER_STOPPED = Phrase("files.reader_stopped", "its reader stopped before the end")
UNKNOWN_ENCODING = Phrase(
    "files.unknown_encoding",
    "{place}: the text is damaged, or its encoding can't be told.",
    "Save the file as UTF-8.",
)
TOO_LARGE = Phrase(
    "files.too_large", "{place} holds more than {limit} MB, once unpacked.", "Split it into smaller files."
)
TOO_MANY_ROWS = Phrase(
    "files.too_many_rows", "{place} has more than {limit:,} rows.", "Split it into smaller files."
)
TOO_MANY_COLUMNS = Phrase(
    "files.too_many_columns", "{place} has more than {limit:,} columns.", "Remove those that are not needed."
)
TOO_MANY_VALUES = Phrase(
    "files.too_many_values",
    "{place} holds more than {limit:,} values.",
    "Remove the columns that are not needed, or split it into smaller files.",
)
TOO_DEEP = Phrase(
    "files.too_deep", "{place}: values are nested more than {limit} deep.", "Keep each row's fields flat."
)

# Syntax

BAD_JSON = Phrase(
    "files.bad_json",
    "{place}: this is not valid JSON ({cause}, at column {column}).",
    "Check the quotes, commas and brackets there and on the line before.",
)
BAD_YAML = Phrase(
    "files.bad_yaml",
    "{place}: this is not valid YAML ({cause}).",
    "Indent with spaces, and put quotes round text that has a colon or starts with a symbol.",
)
YAML_TAG = Phrase(
    "files.yaml_tag",
    "{place}: the YAML tag {tag} is not allowed.",
    "Remove it, or put quotes round text that starts with “!”.",
)
YAML_ALIAS = Phrase(
    "files.yaml_alias",
    "{place}: *{name} refers to no earlier, finished value.",
    "Define the anchor first, or put quotes round text that starts with “*”.",
)
YAML_KEY = Phrase(
    "files.yaml_key",
    "{place}: a key is not plain text, or “<<” is not given a mapping.",
    "Put quotes round text that starts with a bracket or a brace.",
)
YAML_DOCUMENTS = Phrase(
    "files.yaml_documents", "{place} holds several YAML documents.", "Keep one, and remove the “---” lines."
)
DUPLICATE_KEY = Phrase(
    "files.duplicate_key", "{place}: the key “{name}” occurs twice.", "Remove or rename one of them."
)
BAD_QUOTE = Phrase(
    "files.bad_quote",
    "{place}: a quotation mark is not closed at the end of its cell, so rows or cells would run together.",
    "Put quotation marks round the whole cell, and double each one inside it.",
)
RAGGED = Phrase(
    "files.ragged",
    "{place}: the row has {found} cells, but the header has {expected}.",
    "Check its separators, and put quotation marks round any cell that holds one.",
)
NOT_A_ROW = Phrase(
    "files.not_a_row",
    "{place}: “{value}” is not a row of named fields.",
    "Write each row as an object whose keys name its fields.",
)
SEVERAL_LISTS = Phrase(
    "files.several_lists", "{place} holds several lists of rows: {names}.", "Save each as a file of its own."
)

# Columns

NO_COLUMN = Phrase(
    "files.no_column",
    "{place} has no “{field}” column. Its columns are: {names}.",
    "Name a column “{field}”, adding a header row if there is none.",
)
NO_SUCH_COLUMN = Phrase(
    "files.no_such_column", "{place} has no column named “{name}”.", "Choose one of: {names}."
)
NO_SUCH_FIELD = Phrase(
    "files.no_such_field", "{place}: there is no field named “{name}”.", "Choose one of: {names}."
)
COLUMN_CHOSEN_TWICE = Phrase(
    "files.column_chosen_twice",
    "{place}: the column “{name}” is chosen for two fields.",
    "Choose another column for one of them.",
)
DUPLICATE_COLUMN = Phrase(
    "files.duplicate_column", "{place}: two columns are named “{name}”.", "Remove or rename one of them."
)
RIVAL_COLUMNS = Phrase(
    "files.rival_columns",
    "{place}: “{first}” and “{second}” could each be the {field} column.",
    "Rename the right one to “{field}”, or remove the other.",
)

# Cells

MISSING_VALUE = Phrase(
    "files.missing_value",
    "{place}: the row has no “{field}”.",
    "Fill it in, or remove the row. In JSON and YAML, the word null needs quotes.",
)
NOT_TEXT = Phrase(
    "files.not_text",
    "{place}: “{field}” is a list or an object, where text is needed.",
    "Write it as text, in quotes.",
)
CELL_ERROR = Phrase(
    "files.cell_error", "{place}: a cell holds the error {value}.", "Correct its formula, or type the value."
)
UNCALCULATED = Phrase(
    "files.uncalculated",
    "{place}: a cell holds a formula that has never been calculated.",
    "Open the file in a spreadsheet and save it, or type the value.",
)
CELL_NOT_TEXT = Phrase(
    "files.cell_not_text", "{place}: a cell holds data that is not text.", "Store that column as text."
)
DIGITS_LOST = Phrase(
    "files.digits_lost",
    "{place}: {value} looks like a long number that a spreadsheet has rounded.",
    "Format the cell as text and type all its digits again.",
)
ACCIDENTAL_DATE = Phrase(
    "files.accidental_date",
    "{place}: a cell holds the date {value} but shows only part of it, as happens when 1/2 or 3-4 is typed.",
    "Format the cell as text and type it again.",
)
DUPLICATE_ID = Phrase(
    "files.duplicate_id", "{place}: the id “{id}” is already used ({other}).", "Give each row its own id."
)

# Answers and graders

UNKNOWN_GRADER = Phrase(
    "files.unknown_grader", "{place}: the grader “{name}” is not available.", "Use one of: {names}."
)
UNGRADABLE = Phrase(
    "files.ungradable",
    "{place}: the {grader} grader can't use this row. {cause}",
    "The row's “grader” field chooses the grader.",
)
BAD_SPECIFICATION = Phrase(
    "files.bad_specification", "{place}: “{field}” can't be used. {cause}", "Correct that field."
)
BAD_MAX_TOKENS = Phrase(
    "files.bad_max_tokens",
    "{place}: “max_tokens” is {value}, where a whole number from 1 is needed.",
    "Correct it, or leave it empty.",
)
UNEVEN_INSTRUCTIONS = Phrase(
    "files.uneven_instructions",
    "{place}: “instruction_id_list” and “kwargs” are not two lists of one length.",
    "Give each instruction an object of parameters, even an empty one.",
)
SEVERAL_ANSWERS = Phrase(
    "files.several_answers",
    "{place}: the answer is a list, which could mean any of its items or all of them.",
    "Set the grader to “exact” if any one is right; otherwise write the answer as text.",
)
TOO_MANY_DIGITS = Phrase(
    "files.too_many_digits",
    "{place}: the answer is a number of more than {limit:,} digits.",
    "Shorten it, or set the grader to “exact”.",
)
AMBIGUOUS_NUMBER = Phrase(
    "files.ambiguous_number",
    "{place}: the answer “{value}” could be {whole} or {decimal}.",
    "Write {whole} or {padded}, or set the grader to “exact”.",
)
DATE_SERIAL = Phrase(
    "files.date_serial",
    "{place}: the question asks for a date, and the answer {value} is how a spreadsheet stores {date}.",
    "Write the date as text, or set the grader to “math” if the number is meant.",
)
AMBIGUOUS_DATE = Phrase(
    "files.ambiguous_date",
    "{place}: the answer “{value}” could be the date {first} or {second}.",
    "Write it as {first} or {second}, or set the grader to “exact” to compare it as typed.",
)
SHORT_YEAR = Phrase(
    "files.short_year",
    "{place}: the answer “{value}” looks like a date, but its year is not written in full.",
    "Write it like 2024-03-05, or set the grader to “exact” to compare it as typed.",
)
BAD_CHOICES = Phrase(
    "files.bad_choices",
    "{place}: the choices “{value}” can't be read as 2 to 26 options.",
    "Give a list, a mapping by letter from A, or columns A, B, C…",
)
EMPTY_OPTION = Phrase(
    "files.empty_option", "{place}: option {letter} is empty.", "Fill it in, or move the later options up."
)
NOT_AN_OPTION = Phrase(
    "files.not_an_option",
    "{place}: the answer “{value}” is not one of the options.",
    "Write the option's letter, from A to {last}. An index into a list counts from 0.",
)
NO_OPTIONS = Phrase(
    "files.no_options",
    "{place}: the answer “{value}” is not a letter, and the row has no choices.",
    "Write the option's letter, or add the choices.",
)
AMBIGUOUS_OPTION = Phrase(
    "files.ambiguous_option",
    "{place}: the answer “{value}” could mean option {first} or option {second}.",
    "Write the option's letter instead.",
)

# A question from a form, which has neither rows nor a format

FORM_MISSING_VALUE = Phrase("files.form_missing_value", "This question has no “{field}”.", "Fill it in.")
FORM_UNGRADABLE = Phrase(
    "files.form_ungradable",
    "The {grader} grader can't use this question. {cause}",
    "Change the answer, or choose another grader.",
)
FORM_NO_OPTIONS = Phrase(
    "files.form_no_options",
    "The answer “{value}” is not a letter, and this question has no choices.",
    "Write the option's letter, or add the choices.",
)

# Saved answers

NO_REPLY_KEY = Phrase(
    "files.no_reply_key",
    "{place}: nothing says which question is answered.",
    "Give each reply an “id” or a “prompt”.",
)
CONFLICTING_REPLIES = Phrase(
    "files.conflicting_replies",
    "{place}: “{key}” already has a different reply ({other}).",
    "Keep one reply for each question.",
)

# Notes

GUESSED_ENCODING = Phrase(
    "files.guessed_encoding",
    "{place} is not UTF-8, and was read as {encoding}.",
    "If its text looks wrong, save it as UTF-8.",
)
SKIPPED_TITLE = Phrase("files.skipped_title", "{place} is the header; what stands above it was skipped.")
SKIPPED_SHEETS = Phrase(
    "files.skipped_sheets",
    "{place}: only the sheet “{name}” was read, not: {names}.",
    "To use another sheet, save it as a file of its own.",
)
SHORT_ROWS = Phrase(
    "files.short_rows",
    "{place}: the row has fewer cells than the header; its last columns count as empty. Such rows: {count}.",
)
HEADERLESS = Phrase(
    "files.headerless", "{place} has no header. Each row was read as a question, its options and a letter."
)
IGNORED_COLUMNS = Phrase("files.ignored_columns", "{place}: these fields were ignored: {names}.")
OTHER_REFERENCES = Phrase(
    "files.other_references", "{place}: “reference” was ignored, as most of its values are not right replies."
)
SHARED_TITLES = Phrase("files.shared_titles", "{place}: “title” was ignored, as questions share its values.")
IFEVAL_ROWS = Phrase(
    "files.ifeval_rows",
    "{place}: as in IFEval, a reply scores 100 if it follows every listed instruction, and otherwise 0.",
)
MERGED_DIMENSIONS = Phrase(
    "files.merged_dimensions", "{place}: these were taken for other spellings of a dimension: {names}."
)
HUMANEVAL_ROWS = Phrase(
    "files.humaneval_rows",
    "{place}: as in HumanEval, a reply scores 100 if its code passes every test, and otherwise 0.",
)
INFERRED_GRADER = Phrase(
    "files.inferred_grader", "{place}: the {grader} grader was inferred for {count} of {total} questions."
)
GSM8K_ANSWERS = Phrase(
    "files.gsm8k_answers",
    "{place}: as in GSM8K, the answer is the number after “####” for {count} of {total} questions.",
)
INDEX_ANSWERS = Phrase(
    "files.index_answers",
    "{place}: the answer was read as an index from 0 (0 is A) for {count} of {total} questions.",
    "If the file counts from 1, write letters instead.",
)
DECIMAL_COMMAS = Phrase(
    "files.decimal_commas",
    "{place}: the answer was read with a decimal comma (1,5 is 1.5) for {count} of {total} questions.",
)
COMMAS_KEPT = Phrase(
    "files.commas_kept",
    "{place}: an answer such as 1,5 was not read as a decimal number for {count} of {total} questions.",
    "Write decimal numbers with a point.",
)
DAY_FIRST = Phrase(
    "files.day_first",
    "{place}: a date was read with the day before the month for {count} of {total} questions.",
    "If that is wrong, write dates like 2024-03-05.",
)
MONTH_FIRST = Phrase(
    "files.month_first",
    "{place}: a date was read with the month before the day for {count} of {total} questions.",
    "If that is wrong, write dates like 2024-03-05.",
)
DATES_KEPT = Phrase(
    "files.dates_kept",
    "{place}: a date is compared as typed, as a format is asked for, for {count} of {total} questions.",
    "Check that a spreadsheet has not changed how those dates are written.",
)
