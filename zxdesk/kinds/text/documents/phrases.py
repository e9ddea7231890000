"""The wording of the graders that look for words, patterns, records and documents."""

from zxdesk.core.failing import Failing
from zxdesk.core.messages import Phrase

CUT_BUT_RIGHT = Phrase("documents.cut_but_right", "{budget} ran out, but what was already given is right.")
CUT_AND_WRONG = Phrase("documents.cut_and_wrong", "{budget} ran out, and what was given fails: {reason}")
NOT_OBSERVED = Phrase(
    "documents.not_observed",
    "This reply has not been checked against the question's present pattern or schema.",
    "Retry the question.",
)

# Words and patterns

MENTIONS = Phrase("documents.mentions", "States “{term}”")
AVOIDS = Phrase("documents.avoids", "Does not contain “{term}”")
STATED = Phrase("documents.stated", "The reply states “{term}”, as expected.")
NOT_STATED = Phrase("documents.not_stated", "The reply does not contain “{term}”.")
NOT_ASSERTED = Phrase(
    "documents.not_asserted", "The reply mentions “{term}”, but denies it, doubts it or offers a rival."
)
TAKEN_BACK = Phrase("documents.taken_back", "The reply mentions “{term}”, but goes on to say “{later}”.")
FORBIDDEN = Phrase("documents.forbidden", "The reply contains “{term}”, which it must not.")
CONTRADICTORY_TERMS = Phrase(
    "documents.contradictory_terms",
    "No reply can pass, because “{term}” is forbidden but is part of what is required.",
)
MATCHED = Phrase("documents.matched", "“{got}” matches the pattern {pattern}.")
NOT_MATCHED = Phrase("documents.not_matched", "Nothing in the reply matches the pattern {pattern}.")
NOT_FULLY_MATCHED = Phrase(
    "documents.not_fully_matched", "The reply as a whole does not match the pattern {pattern}."
)
LIKE_EXAMPLE = Phrase("documents.like_example", "“{got}” is one of the right answers.")
UNLIKE_EXAMPLE = Phrase(
    "documents.unlike_example", "The reply is neither “{example}” nor one of its accepted equivalents."
)
BAD_PATTERN = Phrase("documents.bad_pattern", "The pattern {pattern} is not a regular expression: {detail}.")
HUGE_PATTERN = Phrase("documents.huge_pattern", "The pattern {pattern} asks for too many repeats.")
SLOW_PATTERN = Phrase(
    "documents.slow_pattern",
    "The question's pattern {pattern} takes too long on this reply.",
    "Rewrite it without nested or overlapping repeats, such as (a+)+.",
)

# Finding and parsing

NO_DOCUMENT = Phrase("documents.no_document", "The reply commits to no {format}.", failing=Failing.MALFORMED)
RIVALS = Phrase("documents.rivals", "The reply offers more than one answer in {format} without choosing.")
UNREADABLE = Phrase(
    "documents.unreadable", "The reply's {format} can't be read: {problem}.", failing=Failing.MALFORMED
)
UNFINISHED = Phrase("documents.unfinished", "it is not finished")
SYNTAX = Phrase("documents.syntax", "{detail}")
DUPLICATE_KEY = Phrase("documents.duplicate_key", "the name “{name}” is used twice")
BAD_NUMBER = Phrase("documents.bad_number", "{number} is not a finite number of ordinary size")
TOO_DEEP = Phrase("documents.too_deep", "it is nested more than {limit} levels deep")
TOO_LARGE = Phrase("documents.too_large", "it is too large")
BAD_GOLD = Phrase("documents.bad_gold", "The field “{field}” must hold JSON text, but {problem}.")

# Comparing

FIELD = Phrase("documents.field", "Field {path}")
OTHER_FIELDS = Phrase("documents.other_fields", "The other {count} fields")
ALL_RIGHT = Phrase("documents.all_right", "Every field of the {format} is right.")
WRONG_FIELD = Phrase("documents.wrong_field", "{path} is {got}, but should be {expected}.")
MISSING_FIELD = Phrase("documents.missing_field", "{path} is missing; it should be {expected}.")
EXTRA_FIELD = Phrase("documents.extra_field", "{path} holds {got}, which should not be there.")
SEVERAL_WRONG = Phrase("documents.several_wrong", "{count} of {total} fields fail, and first: {first}")
BAD_PATH = Phrase(
    "documents.bad_path", "“{path}” is not a path.", "Write, for example, items[*].price or items[0].name."
)
NOT_A_LIST = Phrase("documents.not_a_list", "The expected answer has no list at “{path}”.")

# Structured documents

BAD_ROW = Phrase("documents.bad_row", "row {row} has {got} cells, but the header has {expected}")
NO_TABLE = Phrase("documents.no_table", "it needs a header and, in Markdown, a row of dashes below that")
NOT_PLAIN_YAML = Phrase("documents.not_plain_yaml", "it is not one document of plain data")
ENTITIES = Phrase("documents.entities", "it declares a document type or entities")
COLUMNS = Phrase("documents.columns", "Columns")
WRONG_COLUMNS = Phrase(
    "documents.wrong_columns", "The columns are {got}, but should be {expected}.", failing=Failing.MALFORMED
)
SCHEMA = Phrase("documents.schema", "Fits the schema")
BREAKS_SCHEMA = Phrase(
    "documents.breaks_schema", "The document does not fit the schema: {detail}.", failing=Failing.MALFORMED
)
BAD_SCHEMA = Phrase("documents.bad_schema", "The JSON Schema can't be used, because of this part: {detail}.")
SLOW_SCHEMA = Phrase(
    "documents.slow_schema",
    "The question's JSON Schema takes too long on this reply, or refers to itself without end.",
    "Simplify the schema.",
)
RULE = Phrase("documents.rule", "Rule {rule}")
BREAKS_RULE = Phrase(
    "documents.breaks_rule", "The rule {rule} is broken: it needs {expected}, but finds {got}."
)
LACKS_DATA = Phrase("documents.lacks_data", "The rule {rule} finds no suitable value at {path}.")
ONE_OPERAND = Phrase("documents.one_operand", "This rule needs either “value” or “other”, but not both.")
ALL_MET = Phrase("documents.all_met", "The {format} is well formed and meets every requirement.")
NOTHING_CHECKED = Phrase("documents.nothing_checked", "Give at least one of answer, json_schema and rules.")
GOLD_FAILS = Phrase("documents.gold_fails", "The expected answer fails the question's own checks: {reason}")

# Grounded answers

GROUNDED = Phrase("documents.grounded", "The status, value and sources are all right.")
NOT_A_RECORD = Phrase(
    "documents.not_a_record", "The reply's JSON is not a record of status, value and sources."
)
SOURCES_COVER = Phrase("documents.sources_cover", "Cites what is needed")
SOURCES_RELEVANT = Phrase("documents.sources_relevant", "Cites nothing else")
UNCITED = Phrase("documents.uncited", "The answer rests on {sources}, which the reply does not cite.")
MISCITED = Phrase("documents.miscited", "The reply cites {sources}, which does not support the answer.")
NEEDS_VALUE = Phrase("documents.needs_value", "An answered question needs a value and at least one source.")
