"""The amounts, dates and identifiers that a criterion names."""

from zxdesk.core.patterns import cue
from zxdesk.kinds.text.reading.dates import DATE

MOST_FIGURES = 3
"""A text with more is a reference answer with its working, which a right reply need not repeat."""

_FIGURE = cue(
    rf"{DATE.pattern}|(?<![\w.])(?:\d+[:/]\d+"
    r"|[a-z]{1,12}[-_]?\d{2,}[a-z\d]*(?:[-_][a-z\d]+)*"
    r"|-?[$€£¥]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
    r"(?: ?(?:%|[万亿]|thousand|[mb]illion))?元?)(?![a-z\d_]|\.\d)"
)
_CLAUSE_END = cue(r"[.;](?= |$)|[。；]")
# What follows one of these is a bound, an example or something to avoid, and a right reply may lack it.
_OPTIONAL_AFTER = cue(
    r"\b(?:not|no|never|without|avoids?|at (?:least|most)|than|under|over|within|between|up to|about|around"
    r"|roughly|approximately|e\.g|such as|like|for example)\b|n['’]t\b|[不勿未]|避免|至[少多]|最[少多]|约|如"
)
_ALTERNATIVES = cue(r"\bor\b|或|以[上下内]|左右")
_ABOUT_THE_REPLY = cue(
    r" ?(?:[a-z]{3,12} )?(?:words?|sentences?|paragraphs?|lines?|bullets?|points?|pts?|marks?|examples?"
    r"|reasons?|steps?|items?|ways?|tips?|ideas?|options?|causes?|benefits?|risks?|characters?)\b"
    r"| ?(?:个?字|[句段行条点种项分]|个(?:例|理由|原因|步骤|要点|建议))(?!钟)"
)


def figures_in(criterion: str) -> tuple[str, ...]:
    found = []
    for clause in _CLAUSE_END.split(criterion.replace("e.g. ", "e.g ")):
        if _ALTERNATIVES.search(clause):
            continue
        optional = _OPTIONAL_AFTER.search(clause)
        for figure in _FIGURE.finditer(clause):
            is_required = optional is None or figure.start() < optional.start()
            if is_required and not _ABOUT_THE_REPLY.match(clause, figure.end()):
                found.append(figure[0])
    distinct = tuple(dict.fromkeys(found))
    return distinct if len(distinct) <= MOST_FIGURES else ()
