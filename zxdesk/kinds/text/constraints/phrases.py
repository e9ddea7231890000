"""The wording of constraints, of the verdicts on them, and of refusals to load them."""

from zxdesk.core.messages import Phrase

# Verdicts

ALL_INSTRUCTIONS = Phrase("constraints.all", "Instructions followed")
ALL_FOLLOWED = Phrase("constraints.all_followed", "The reply follows every instruction.")
BROKEN = Phrase(
    "constraints.broken",
    "The reply follows {met} of {total} instructions, but not “{name}” (asked: {expected}; found: {got}).",
)
BROKEN_BY_ABSENCE = Phrase(
    "constraints.broken_by_absence",
    "The reply follows {met} of {total} instructions, but not “{name}” (asked: {expected}).",
)
BROKEN_BY_PRESENCE = Phrase(
    "constraints.broken_by_presence",
    "The reply follows {met} of {total} instructions, but not “{name}” (found: {got}).",
)
UNFINISHED = Phrase("constraints.unfinished", "An unfinished reply can't be known to meet “{name}”.")
UNKNOWN = Phrase("constraints.unknown", "{name} (unknown, as the reply was cut short)")
NOTHING_VISIBLE = Phrase("constraints.nothing_visible", "The reply has no visible text.")
TOO_SLOW = Phrase(
    "constraints.too_slow",
    "Checking “{name}” on every part of this reply takes too long.",
    "Simplify the question's pattern.",
)

# Rules

LABEL = Phrase("constraints.label", "{label}")
UNITS = {
    "characters": Phrase("constraints.characters", "Number of characters, without spaces"),
    "characters_with_spaces": Phrase("constraints.characters_with_spaces", "Number of characters"),
    "chinese_characters": Phrase("constraints.chinese_characters", "Number of Chinese characters"),
    "words": Phrase("constraints.words", "Number of words"),
    "sentences": Phrase("constraints.sentences", "Number of sentences"),
    "paragraphs": Phrase("constraints.paragraphs", "Number of paragraphs"),
    "lines": Phrase("constraints.lines", "Number of lines"),
    "bullets": Phrase("constraints.bullets", "Number of list items"),
}
TERM_RULES = {
    "includes": Phrase("constraints.includes", "Includes all of these"),
    "includes_any": Phrase("constraints.includes_any", "Includes one of these"),
    "includes_in_order": Phrase("constraints.includes_in_order", "Mentions these in order"),
    "excludes": Phrase("constraints.excludes", "Avoids these words"),
    "starts_with": Phrase("constraints.starts_with", "Starts as asked"),
    "ends_with": Phrase("constraints.ends_with", "Ends as asked"),
    "equals": Phrase("constraints.equals", "Has the exact wording"),
}
OCCURRENCES = Phrase("constraints.occurrences", "Occurrences of {term}")
NO_CHARACTERS = Phrase("constraints.no_characters", "Avoids these characters")
DISTINCT = Phrase("constraints.distinct", "No {part} is repeated")
ACROSTIC = Phrase("constraints.acrostic", "First character of each {part}")
UPPER_CASE = Phrase("constraints.upper_case", "All in capitals")
LOWER_CASE = Phrase("constraints.lower_case", "All in lower case")
ENGLISH_UPPER_CASE = Phrase("constraints.english_upper_case", "In English, all in capitals")
ENGLISH_LOWER_CASE = Phrase("constraints.english_lower_case", "In English, all in lower case")
LANGUAGE = Phrase("constraints.language", "Language")
JSON = Phrase("constraints.json", "Nothing but JSON")
PATTERN = Phrase("constraints.pattern", "Matches the pattern")
NO_PATTERN = Phrase("constraints.no_pattern", "Avoids the pattern")
DIVIDED_PARAGRAPHS = Phrase("constraints.divided_paragraphs", "Number of paragraphs parted by ***")
FIRST_WORD = Phrase(
    "constraints.first_word", "Number of paragraphs, and the first word of paragraph {number}"
)
PLACEHOLDERS = Phrase("constraints.placeholders", "Number of [placeholders]")
HIGHLIGHTS = Phrase("constraints.highlights", "Number of *highlights*")
SECTIONS = Phrase("constraints.sections", "Number of sections headed {word}")
TITLE = Phrase("constraints.title", "Has a title in double angle brackets")
TWO_RESPONSES = Phrase("constraints.two_responses", "Different responses parted by ******")
QUOTATION = Phrase("constraints.quotation", "Stands in double quotation marks")
CAPITAL_WORDS = Phrase("constraints.capital_words", "Number of words in capitals")
POSTSCRIPT = Phrase("constraints.postscript", "Has a postscript")
SET_ANSWER = Phrase("constraints.set_answer", "Gives just one of the set answers")

# Where a rule applies

PARTS = {
    "paragraph": Phrase("constraints.paragraph", "paragraph"),
    "line": Phrase("constraints.line", "line"),
    "sentence": Phrase("constraints.sentence", "sentence"),
    "bullet": Phrase("constraints.bullet", "list item"),
}
SCOPES = {
    "last": Phrase("constraints.in_last", "The last {part}: {rule}"),
    "each": Phrase("constraints.in_each", "Each {part}: {rule}"),
    "some": Phrase("constraints.in_some", "At least one {part}: {rule}"),
}
IN_NUMBERED = Phrase("constraints.in_numbered", "In {part} {numbers}: {rule}")

# Refusals

UNKNOWN_CONSTRAINT = Phrase(
    "constraints.unknown_constraint",
    "There is no constraint of the type “{name}”.",
    "The types are listed in docs/instructions.md.",
)
BLANK_TEXT = Phrase("constraints.blank_text", "The text is blank.")
BAD_SCOPE = Phrase(
    "constraints.bad_scope",
    "“{scope}” names no part of a reply.",
    "Write it as “paragraph 2”, “line 2-4”, “last sentence”, “each bullet” or “some line”.",
)
BAD_BOUNDS = Phrase(
    "constraints.bad_bounds",
    "These bounds would allow every number, or none.",
    "Give “exactly”, or else “min”, “max” or both.",
)
UNKNOWN_LANGUAGE = Phrase(
    "constraints.unknown_language", "The language “{code}” can't be recognised.", "Use one of: {codes}."
)
NO_CHARACTERS_NAMED = Phrase(
    "constraints.no_characters_named", "No character is barred.", "Give “characters” or “classes”."
)
NO_SUCH_PARAGRAPH = Phrase("constraints.no_such_paragraph", "“nth_paragraph” is above “num_paragraphs”.")
REPEATED_ID = Phrase("constraints.repeated_id", "Two constraints have the id “{id}”.")
UNKNOWN_NEED = Phrase(
    "constraints.unknown_need",
    "“needs” names “{id}”, which is the id of no earlier constraint.",
    "Put a constraint after those that it needs.",
)
