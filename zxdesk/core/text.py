"""Small facts about text that comes from users and models."""

from zxdesk.core.patterns import HAN, deferred

_SURROGATE = deferred("[\ud800-\udfff]")
_HAN = deferred(f"[{HAN}]")


def well_formed(text: str) -> str:
    """Join split surrogate pairs and replace lone ones, which neither pydantic nor SQLite accepts."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def excerpt(text: str, length: int = 80) -> str:
    """The start of a text on one line, for titles and one-sentence reasons."""
    line = " ".join(text.lstrip()[: length * 4].split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def locale_of(text: str) -> str:
    """`zh` when Chinese characters carry a fair share of the text, otherwise `en`."""
    sample = text[:2000]
    return "zh" if len(_HAN.findall(sample)) * 10 > len(sample) else "en"
