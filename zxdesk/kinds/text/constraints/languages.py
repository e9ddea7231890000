"""Whether a text is written in a given language."""

import threading
from collections.abc import Callable
from functools import cache

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.constraints.passage import CHINESE, HAN, matches_in

# IFEval's languages, Chinese, and other widely written ones. Rarer ones would only win on short texts.
LANGUAGES = frozenset(
    "ar bg bn cs da de el en es fa fi fr gu he hi hu id it ja kn ko ml mr ne nl no pa pl pt ro ru sv sw"  # noqa: SIM905
    " ta te th tr uk ur vi zh".split()
)
_SAMPLE_PIECES, _PIECE_LENGTH = 8, 1000
# In log-likelihood. A few words often fit several languages about as well, which is not the model's fault.
_TOO_CLOSE_TO_TELL = 4.0
# Or each of a run's threads would load a copy of the model.
_loading = threading.Lock()
_KANA = deferred("[\u3041-\u30fa]")
_SPACED_WORD = deferred(rf"[^\W\d_{HAN}]+")


def language_of(text: str, expected: str) -> str:
    """An ISO 639-1 code; empty for a text without letters. Where the text leaves it open, `expected`."""
    sample = _sample(text)
    if not any(map(str.isalpha, sample)):
        return ""
    chinese = matches_in(CHINESE, sample)
    # Two characters say about as much as one word. Counting is surer than the model for mixed text.
    if matches_in(_KANA, sample) * 10 <= chinese:
        if chinese >= 2 * matches_in(_SPACED_WORD, sample):
            return "zh"
        sample = CHINESE.sub(" ", sample)
    with _loading:
        rank = _ranker()
    scores = {code: score for code, score in rank(sample.lower()) if code in LANGUAGES - {"zh"}}
    best = max(scores, key=scores.__getitem__)
    is_close = expected in scores and scores[best] - scores[expected] <= _TOO_CLOSE_TO_TELL
    return expected if is_close and _same_script(sample, expected) else best


def _same_script(sample: str, language: str) -> bool:
    """A single letter scores alike in all languages, but is surely not one with another script."""
    in_other_script = language in "ar bg bn el fa gu he hi ja kn ko ml mr ne pa ru ta te th uk ur"
    return not (in_other_script and sample.isascii())


def _sample(text: str) -> str:
    if len(text) <= _SAMPLE_PIECES * _PIECE_LENGTH:
        return text
    step = len(text) // _SAMPLE_PIECES
    return " ".join(text[step * i : step * i + _PIECE_LENGTH] for i in range(_SAMPLE_PIECES))


@cache
def _ranker() -> Callable[[str], list[tuple[str, float]]]:
    # Loading its model takes a second.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

    return LanguageIdentifier.from_model_file(MODEL_FILE).rank  # type: ignore[no-any-return]
