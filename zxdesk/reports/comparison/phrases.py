"""Why runs can't be compared."""

from zxdesk.core.messages import Phrase

HOW_MANY = Phrase(
    "compare.how_many",
    "A comparison takes 2 to {most} runs, not {count}.",
    "To rank more of them, use the leaderboard.",
)
TOO_FEW = Phrase("compare.too_few", "A comparison takes at least two runs.", "Choose another one too.")
BASE_NOT_AMONG = Phrase(
    "compare.base_not_among", "The base, run {run}, is not among the compared runs.", "Choose one of them."
)
NOTHING_IN_COMMON = Phrase(
    "compare.nothing_in_common",
    "These runs have no question in common.",
    "Put the same questions to each model: run one of them again with the other model.",
)
ONLY_IDS_IN_COMMON = Phrase(
    "compare.only_ids_in_common",
    "These runs have no question in common: those with the same id are asked or graded differently.",
    "Put the same questions to each model: run one of them again with the other model.",
)
NOTHING_GRADED = Phrase(
    "compare.nothing_graded",
    "None of the questions that these runs have in common is graded in all of them yet.",
    "Let the runs finish, retry their environment errors, or leave the unfinished ones out.",
)
NOT_SCORED = Phrase(
    "compare.not_scored",
    "Run {run} has no score: its web projects started from the finished src/.",
    "Run them from the start, or from a saved state.",
)
