"""The wording of rulings and decisions."""

from zxdesk.core.messages import Phrase

AWAITS = Phrase("judge.awaits", "The reply is kept, and waits for the judge.")
SILENT = Phrase(
    "judge.silent",
    "The judge did not answer. {cause}",
    "Check the judge's server and ask it again (`zxdesk judge`), or decide it yourself (`zxdesk review`).",
)
UNUSABLE = Phrase(
    "judge.unusable",
    "The judge's ruling doesn't count. {doubt}",
    "Decide it yourself (`zxdesk review`), or ask the judge again (`zxdesk judge`).",
)
CUT_OFF = Phrase("judge.cut_off", "Its reply was cut off.")
NOT_JSON = Phrase("judge.not_json", "Its reply is not the one JSON object that was asked for.")
NO_RULING = Phrase("judge.no_ruling", "It did not give exactly one verdict and quote for each criterion.")
NO_QUOTE = Phrase("judge.no_quote", "It found a criterion met, but quoted nothing.")
TOO_LONG = Phrase("judge.too_long", "The quote, or the sentence that holds it, is too long to verify.")
INVENTED = Phrase("judge.invented", "The reply doesn't say “{quote}”.")
LACKS = Phrase("judge.lacks", "The quote “{quote}” doesn't hold {figure}.")
TWO_SUMS = Phrase("judge.two_sums", "The quote “{quote}” holds {other} as well as {figure}.")
NEGATED = Phrase("judge.negated", "The quote “{quote}” is negated or taken back in the reply.")
OPPOSITE = Phrase("judge.opposite", "The quote “{quote}” affirms what the criterion denies.")
CONDITIONAL = Phrase("judge.conditional", "The quote “{quote}” stands in a condition, a guess or a question.")
REPORTED = Phrase("judge.reported", "The quote “{quote}” is given as someone else's words.")
EMBEDDED = Phrase("judge.embedded", "The quote “{quote}” is only part of a longer statement.")
NOT_DONE = Phrase("judge.not_done", "The quote “{quote}” doesn't plainly say that it was done.")
QUALIFIED = Phrase("judge.qualified", "What follows may take back “{quote}”.")
UNFINISHED = Phrase("judge.unfinished", "The reply was cut off in the sentence that holds “{quote}”.")
ADDRESSED = Phrase("judge.addressed", "The reply speaks to whoever grades it: “{quote}”.")
OVERLOOKED = Phrase("judge.overlooked", "It found “{quote}” missing, which the reply says word for word.")

ALL_MET = Phrase("judge.all_met", "The judge found every criterion met, and its quotes are in the reply.")
SOME_MET = Phrase("judge.some_met", "The judge found {met} of {total} criteria met. Not met: {missed}")
SAME_IN_OTHER_WORDS = Phrase("judge.other_words", "The judge ruled that other words say the same: “{quote}”.")
RULES_UPHELD = Phrase("judge.rules_upheld", "{reason} The judge agreed.")
DECIDED = Phrase("judge.decided", "A person decided this: {reason}")

PASSES_EXAMPLES = Phrase("judge.passes_examples", "The judge {judge} got all {total} known examples right.")
FAILS_EXAMPLES = Phrase(
    "judge.fails_examples",
    "The judge {judge} got {wrong} of the {total} known examples wrong. {example}",
    "Choose a stronger model as the judge, or go without one and decide the replies yourself.",
)
PASSED_WRONG = Phrase("judge.passed_wrong", "It accepted “{reply}” as saying “{criterion}”.")
FAILED_RIGHT = Phrase("judge.failed_right", "It did not accept “{reply}” as saying “{criterion}”.")
UNAVAILABLE = Phrase("judge.unavailable", "The judge {judge} can't be used. {cause}", "{remedy}")
NONE_CHOSEN = Phrase(
    "judge.none_chosen",
    "{count:,} of the {total:,} questions have a rubric, and there is no judge. Their replies will be kept "
    "for review.",
    "Choose a judge now, add one later, or decide the replies yourself.",
)
JUDGES_ITSELF = Phrase(
    "judge.judges_itself",
    "{judge} would judge its own replies, and may favour them.",
    "Choose another model as the judge.",
)
RUN_HAS_NONE = Phrase(
    "judge.run_has_none", "Run {run} has no judge.", "Name one with --judge-url and --judge-model."
)
NOT_A_MODEL = Phrase("judge.not_a_model", "“{name}” is not a model, so it can't judge.", "Choose a model.")
NOTHING_TO_DECIDE = Phrase(
    "review.nothing_to_decide",
    "“{id}” has no finished answer to decide on.",
    "Resume the run, so that it gets one.",
)
ASKED_AGAIN = Phrase(
    "review.asked_again",
    "Another attempt at “{id}” counts now, so nothing was changed.",
    "Read that one, then decide.",
)
NOT_DECIDED = Phrase("review.not_decided", "Nobody has decided “{id}”, so there is nothing to take back.")
NEEDS_REASON = Phrase(
    "review.needs_reason",
    "A decision needs a reason of at most {longest:,} characters.",
    "Say in a few words why. It is kept with the evidence.",
)
BAD_SCORE = Phrase("review.bad_score", "{score} is not a score.", "Give a number from 0 to 100.")
WHICH_ONE = Phrase(
    "review.which_one",
    "“{id}” stands for {count} answers, and a decision is about one.",
    "Give an instance's id, and --repeat where the run has repeats. `zxdesk show {run} --json` lists them.",
)
