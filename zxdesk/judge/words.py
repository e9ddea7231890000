"""Text made ready for the cues, and the words by which two passages are seen to be about one thing."""

import re
import unicodedata

from zxdesk.core.patterns import HAN, deferred

# With the Cyrillic and Greek letters that look like those of `not` and `never`.
_UNIFORM = str.maketrans("\u043e\u03bf\u0435\u0430\u0456", "ooeai") | str.maketrans(
    "“”„「」『』«»‘’ʼ−–‑", '"""""""""\'\'\'---'
)
_UNSEEN = deferred(r"[*`\u00ad\u200b-\u200f\u2060\ufeff]|(?<![^\W_])_+|_+(?![^\W_])|</?(?:b|i|u|em|strong)>")
_WORD = deferred(rf"[a-z]+|\d+(?:\.\d+)?|[{HAN}]+")
_ENDING = deferred(r"(?<=[a-z]{3})(?:ing|ed|es|e|s)$")
_HAN_FILLER = deferred("已经|没有|[的了已是在和与及被把将为也都就不没未无并我你您]")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an the of to in on at by for from with and or but as is are was were be been being has have had "
        "do does did it its this that these those i we you your my our he she they their not no never t s "
        "didn doesn don isn wasn weren hasn haven any all there which who will would should must can reply",
    )
)


def bare(text: str) -> str:
    """Without emphasis, invisible characters and width variants."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", text).translate(_UNIFORM))


def words_of(text: str) -> set[str]:
    """Rough stems, and pairs of Chinese characters."""
    words: set[str] = set()
    for word in _WORD.findall(re.sub(r"(?<=\d),(?=\d{3})|\.0+\b", "", text.lower())):
        if not word.isascii():
            for run in _HAN_FILLER.split(word):
                words.update(run[at : at + 2] for at in range(len(run) - 1))
        elif word not in _FILLER:
            words.add(_ENDING.sub("", word))
    return words
