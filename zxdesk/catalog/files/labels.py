"""Words that sort questions into groups, however they were typed."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from zxdesk.scoring.weights import DIFFICULTY_WEIGHTS

_DIFFICULTIES = {"简单": "easy", "中等": "medium", "困难": "hard"}


@lru_cache(maxsize=256)
def keyword(text: str) -> str:
    """Without letter case, full-width forms, padding or a closing full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip(".。")


def difficulty_of(label: str) -> str | None:
    known = _DIFFICULTIES.get(keyword(label), keyword(label))
    own = unicodedata.normalize("NFC", label.strip().lower())
    return known if known in DIFFICULTY_WEIGHTS else own or None


def usual_spellings(dimensions: Sequence[str]) -> dict[str, str]:
    """Each spelling's commonest form. One stray “Maths” would otherwise weigh as much as all of “maths”."""
    counts = Counter(dimensions)
    usual: dict[str, str] = {}
    for spelling, _count in counts.most_common():
        usual.setdefault(keyword(spelling), spelling)
    return {spelling: usual[keyword(spelling)] for spelling in counts}
