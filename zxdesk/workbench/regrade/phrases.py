"""What keeps a run from being regraded, or from going on without it."""

from zxdesk.core.messages import Phrase

GRADER_CHANGED = Phrase(
    "regrade.grader_changed",
    "Run {run} was begun with version {found} of the {kind} grader, which is now at version {today}. "
    "Going on would mix the two.",
    "Regrade it first, with Regrade… in the window or `zxdesk regrade {run}`.",
)
NO_QUESTIONS = Phrase(
    "regrade.no_questions",
    "Today's version of the questions can't be read. {cause}",
    "Say where they are now (--questions), or keep the run's own copy of them (--frozen).",
)
NEEDS_CONSENT = Phrase(
    "regrade.needs_consent",
    "Run {run} was imported, and regrading “{id}” means executing its reply on this computer.",
    "Allow that with --execute. Code runs only in a sandbox.",
)
CANNOT_EXECUTE = Phrase(
    "regrade.cannot_execute",
    "The reply to “{id}” could not be executed again, so nothing changed. {cause}",
    "{remedy}",
)
UNKNOWN_FORM = Phrase(
    "regrade.unknown_form",
    "Question “{id}” is of a form that this ZxDesk can't grade ({detail}).",
    "Run the questions again.",
)
VOID = Phrase(
    "regrade.void",
    "Today's grader would have told the model something else, so this answer no longer counts.",
    "Resume the run to ask again.",
)
