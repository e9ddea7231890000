"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.table import Place
from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_LENGTH = 20_000
_CONTROL = deferred("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NON_ASCII = deferred("[^\x00-\x7f]")
_LONE_HAN_IN_A_WORD = deferred("[A-Za-z][\u4e00-\u9fff][A-Za-z]")
_HAN_WORD = deferred("[\u4e00-\u9fff]{2}")
_NOT_WESTERN = deferred(
    r"[À-ÖØ-öø-ÿ]{4}"  # a word of another alphabet
    r"|[^\x00-\x7f]{8}"
    r"|[a-z][À-ÖØ-ÞŽŠŸˆƒ˜]"  # a capital or a stray accent in mid-word, as Mac Roman gives
    r"|[ÂÃ][\xa0-\xbf]|â€"  # UTF-8, in a file that mixes encodings
)


def decode(file: str, data: bytes) -> tuple[str, list[Message]]:
    """The text, and a note if its encoding had to be guessed."""
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _bare_utf16(data)
    notes = []
    try:
        text = well_formed(data.decode(declared or "utf-8", "surrogatepass"))
    except UnicodeDecodeError as error:
        _refuse_binary(file, data[:_SAMPLE_LENGTH].decode(declared or "utf-8", "replace"))
        guess = None if declared else _legacy_text(data)
        if guess is None:
            line = data.count(b"\n", 0, error.start) + 1
            raise Place(file, phrases.LINE, line).refusal(phrases.UNKNOWN_ENCODING) from error
        encoding, text = guess
        notes.append(phrases.GUESSED_ENCODING(place=file, encoding=encoding))
    _refuse_binary(file, text)
    # Old DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a"), notes


def _refuse_binary(file: str, text: str) -> None:
    if len(_CONTROL.findall(text, 0, 1000)) > min(20, len(text) // 20 + 1):
        raise BadInput(phrases.BINARY(place=file))
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise Place(file, phrases.LINE, line).refusal(phrases.NUL)


def _bare_utf16(data: bytes) -> str | None:
    """Without a mark, UTF-16 shows in the zero half of each ASCII character."""
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 20 <= len(data[:2000]) or min(even, odd) * 3 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _legacy_text(data: bytes) -> tuple[str, str] | None:
    """Most bytes decode in either encoding, so the text must also look like that encoding's languages."""
    chinese, western = _decoded(data, "gb18030"), _decoded(data, "cp1252")
    if chinese and _looks_chinese(chinese):
        return "GB18030", chinese
    if western and not _NOT_WESTERN.search(western):
        return "Windows-1252", western
    return None


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _looks_chinese(text: str) -> bool:
    first = _NON_ASCII.search(text)
    start = max(first.start() - 1, 0) if first else 0
    sample = text[start : start + _SAMPLE_LENGTH]
    if _LONE_HAN_IN_A_WORD.search(sample) and not _HAN_WORD.search(sample):
        return False
    codes = [character.encode("gb18030") for character in _NON_ASCII.findall(sample)]
    return sum(map(_is_everyday, codes)) >= 0.6 * len(codes)


def _is_everyday(code: bytes) -> bool:
    """GB2312's punctuation and its commonest 3,755 characters, or a four-byte code, which is no accident."""
    lead, trail = code[:2]
    return len(code) == 4 or (trail >= 0xA1 and (lead in b"\xa1\xa2\xa3\xa6\xa8" or 0xB0 <= lead <= 0xD7))
