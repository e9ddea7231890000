"""Why a run is not on the leaderboard, and what can't be ranked."""

from zxdesk.core.messages import Phrase

BASELINE = Phrase("leaderboard.baseline", "Built-in answers are never ranked.")
NOT_SCORED = Phrase("leaderboard.not_scored", "Its web projects started from the finished src/.")
STOPPED_EARLY = Phrase(
    "leaderboard.stopped_early",
    "It stopped when its batch was decided.",
    "Carry it on to the end (resume --to-the-end).",
)
UNDER_WAY = Phrase("leaderboard.under_way", "It is still under way.", "It is ranked once it ends.")
UNANSWERED = Phrase("leaderboard.unanswered", "Not answered yet: {count:,} of {trials:,}.", "Resume the run.")
FAULTS = Phrase(
    "leaderboard.faults",
    "Missing through no fault of the model's: {count:,} of {trials:,}.",
    "Retry the environment errors.",
)
IN_REVIEW = Phrase(
    "leaderboard.in_review", "Waiting for review: {count:,} of {trials:,}.", "Decide them under Review."
)
STALE = Phrase(
    "leaderboard.stale", "Its stored summary doesn't match its verdicts.", "Audit the run, and repair it."
)
NO_SUCH_DIMENSION = Phrase(
    "leaderboard.no_such_dimension", "No ranked run has the dimension “{name}”.", "Choose from: {names}."
)
