"""The wording of rubric questions."""

from zxdesk.core.messages import Phrase

NO_CRITERIA = Phrase(
    "rubric.no_criteria",
    "The rubric is empty.",
    "Write its criteria, one on each line, or a reference answer.",
)
RUBRIC_TOO_LARGE = Phrase(
    "rubric.too_large",
    "A rubric holds at most {most} criteria, of {longest:,} characters each.",
    "Shorten it, or split the question.",
)
CRITERION = Phrase("rubric.criterion", "Criterion {number}")
NEEDS_JUDGE = Phrase(
    "rubric.needs_judge",
    "A rubric can't be graded by rules, and this run has no judge. The reply is kept.",
    "Add a judge to the run (`zxdesk judge`), or decide it yourself (`zxdesk review`).",
)
ECHO = Phrase("rubric.echo", "The reply only repeats the question.")
