"""What an audit finds."""

from zxdesk.core.messages import Phrase

ALTERED = Phrase("audit.altered", "It no longer matches its checksum.")
REWRITTEN = Phrase("audit.rewritten", "It is not what the run stored, although it matches its checksum.")
CHANGED = Phrase("audit.changed", "It is not what the run stored.")
DELETED = Phrase("audit.deleted", "The run stored it, and it is gone.")
ADDED = Phrase("audit.added", "The run never stored it.")
MISSING = Phrase("audit.missing", "It is missing.")
UNPARSABLE = Phrase("audit.unparsable", "It can't be read ({detail}).")
STRAY = Phrase("audit.stray", "It belongs to no question of the paper.")
BROKEN_SEAL = Phrase("audit.broken_seal", "Its lines no longer add up to the run's seal.")
TABLE_UNREADABLE = Phrase("audit.table_unreadable", "The table “{table}” can't be read ({detail}).")
FILE_DAMAGED = Phrase("audit.file_damaged", "SQLite finds the file damaged ({detail}).")
TASK_ALTERED = Phrase("audit.task_altered", "It no longer matches its fingerprint.")
PAPER_ALTERED = Phrase("audit.paper_altered", "Its questions and weights no longer give its hash.")
OTHER_VERDICT = Phrase("audit.other_verdict", "Stored: {stored}. The evidence gives: {recomputed}.")
OTHER_DETAILS = Phrase("audit.other_details", "The score holds, but the evidence gives other {names}.")
OTHER_EFFORT = Phrase("audit.other_effort", "Its tokens and timings are not those of the replies.")
UNGRADABLE = Phrase("audit.ungradable", "The evidence can't be graded ({detail}).")
MIXED_VERSIONS = Phrase(
    "audit.mixed_versions",
    "It is from version {found} of the grader, and the run is listed under version {listed}.",
    "A regrade brings the whole run to one version.",
)
OTHER_FIGURE = Phrase("audit.other_figure", "{name} is stored as {stored}. The evidence gives {recomputed}.")

SCORE = Phrase("audit.score", "score {score}")
IN_REVIEW = Phrase("audit.in_review", "needs review")
NOT_COUNTED = Phrase("audit.not_counted", "environment error")

OTHER_GRADER = Phrase(
    "audit.other_grader",
    "Verdicts from version {found} of the {kind} grader, which is now at version {today}: {count:,}. "
    "That is no sign of tampering, but they can't be recomputed, so they are taken as stored.",
    "A regrade shows what today's grader makes of them.",
)
OTHER_WORDS = Phrase(
    "audit.other_words", "Verdicts that hold, but whose reasons this installation words otherwise: {count:,}."
)
NO_JOURNAL = Phrase(
    "audit.no_journal",
    "This database is of format {format}, which has no journal. A row that was deleted, or changed together "
    "with its checksum, shows only where a verdict or a figure no longer follows.",
)
NO_TRIGGERS = Phrase(
    "audit.no_triggers", "Someone removed the database's guards against edits ({count} triggers)."
)
NO_SUMMARY = Phrase(
    "audit.no_summary", "The run has no stored summary to compare, so lists work its figures out afresh."
)
NO_FIGURES = Phrase("audit.no_figures", "The dimensions and the total can't be recomputed from what is left.")
IMPORTED = Phrase(
    "audit.imported",
    "The run came in a bundle. Only its sender can vouch for who wrote the replies.",
)

NOT_ONLY_SUMMARY = Phrase(
    "audit.not_only_summary",
    "Run {run} was not repaired, because more differs than its summary.",
    "Evidence is never rewritten. Restore a backup, or run it again.",
)
NOT_SOUND = Phrase(
    "audit.not_sound",
    "Run {run} does not pass its audit, so nothing was done. {place}: {difference}",
    "`zxdesk audit {run}` lists all that differs.",
)
