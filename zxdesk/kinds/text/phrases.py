"""The wording of the text kind's reasons, checks and refusals."""

from zxdesk.core.failing import Failing
from zxdesk.core.messages import Phrase

ANSWER = Phrase("text.answer", "Answer")
FIELD = Phrase("text.field", "Value of {name}")
ANSWER_LINE = Phrase("text.answer_line", "The last line is “ANSWER: …”")

RIGHT = Phrase("text.right", "The answer {got} is right.")
RIGHT_WITHOUT_LINE = Phrase(
    "text.right_without_line",
    "The answer {got} is right, but the reply does not end with its “ANSWER: …” line.",
    failing=Failing.MALFORMED,
)
WRONG = Phrase("text.wrong", "The model answered {got}, but the right answer is {expected}.")
NO_ANSWER = Phrase("text.no_answer", "The reply commits to no answer; the right one is {expected}.")
UNDECIDED = Phrase("text.undecided", "The reply gives more than one answer ({got}) without choosing.")
TOO_COSTLY = Phrase(
    "text.too_costly",
    "The model answered {got}, which is too large to work out; the right answer is {expected}.",
)

CUT_AFTER_RIGHT = Phrase(
    "text.cut_after_right", "{budget} ran out, but the answer {got} was already given and is right."
)
CUT_AFTER_WRONG = Phrase(
    "text.cut_after_wrong", "{budget} ran out after the model answered {got}; the right answer is {expected}."
)

WORKER_FAILED = Phrase(
    "text.worker_failed",
    "The process that compares formulas failed: {detail}.",
    "Retry the question. If it fails again, reinstall ZxDesk.",
)
NOT_COMPARED = Phrase(
    "text.not_compared",
    "The formula in this reply has not been compared with the right one.",
    "Retry the question.",
)
BAD_FORMULA = Phrase(
    "text.bad_formula",
    "The expected answer “{answer}” can't be worked out as a formula.",
    "Correct it in the question file, or use the exact grader.",
)

UNREADABLE_MATH = Phrase(
    "text.unreadable_math",
    "The answer “{answer}” is not a number, formula, list, set or interval.",
    "Correct it, or use the exact grader.",
)
UNREADABLE_TOLERANCE = Phrase(
    "text.unreadable_tolerance",
    "A tolerance is either absolute or relative: one number above 0, and below 1 if relative.",
    "Write, for example, absolute: 0.01 or relative: 0.5%.",
)
UNREADABLE_CHOICE = Phrase(
    "text.unreadable_choice",
    "The answer “{answer}” does not name options.",
    "Give their letters, such as B or A,C.",
)
UNKNOWN_OPTION = Phrase("text.unknown_option", "The answer “{answer}” is not among the options {letters}.")
UNREADABLE_OPTIONS = Phrase("text.unreadable_options", "Each option needs a letter of its own, from A to Z.")
TAGGED_ANSWER = Phrase(
    "text.tagged_answer",
    "The answer “{answer}” holds a thinking tag or a stop token, which no final reply keeps.",
)
BLANK_ANSWER = Phrase("text.blank_answer", "An expected answer is blank.")
