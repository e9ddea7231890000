"""A row's options, from a list, a mapping, columns, or a list written out in one cell."""

import ast
import json
import re
import warnings
from dataclasses import dataclass
from string import ascii_uppercase

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import is_option_label
from zxdesk.catalog.files.json_text import checked
from zxdesk.catalog.files.table import Place, Row, is_blank
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt

_NUMBERS = tuple(str(number) for number in range(1, 27))
_LABEL_MARK = r"[.)）．、:：]"
_LABELLED = deferred(rf"[(（]?([A-Za-z]){_LABEL_MARK}\s*(\S.*)", re.DOTALL)
_INLINE_LABEL = deferred(rf"(?:^|(?<=[\s;|,；，]))[(（]?([A-Z]){_LABEL_MARK}")
_LIST_ITEM = deferred(r"""\s*+('(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|[^\s,'"\[\]][^,\[\]]*+)\s*+,?""")


@dataclass(frozen=True)
class Options:
    texts: dict[str, str]
    """By letter, from A."""
    first_number: int | None
    """The number that stands for A: 0 in a list, 1 under the labels 1, 2, 3…, and none under letters."""


def options_of(row: Row) -> Options | None:
    given = row.cells.get("choices")
    columns = {name: value for name, value in row.cells.items() if is_option_label(name)}
    if all(map(is_blank, columns.values())):
        return None if is_blank(given) else _options(given, row.place)
    if not is_blank(given):
        raise row.place.refusal(phrases.RIVAL_COLUMNS, first="choices", second="A, B…", field="choices")
    last = max(name for name, value in columns.items() if not is_blank(value))
    labels = ascii_uppercase if last.isalpha() else "123456789"
    return _options({label: columns.get(label) for label in labels[: labels.index(last) + 1]}, row.place)


def lists_options(question: str) -> str:
    """The letters of the options that a question's own text lists; empty if it lists none."""
    labels = {label[1] for label in _INLINE_LABEL.finditer(question)}
    count = next((i for i, letter in enumerate(ascii_uppercase) if letter not in labels), 26)
    return ascii_uppercase[:count] if count >= 2 else ""


def _options(given: object, place: Place) -> Options:
    value = _by_label(_parsed(given.strip(), place) if isinstance(given, str) else given)
    first_number: int | None = 0
    if isinstance(value, dict):
        value, first_number = _in_order(value)
    if not isinstance(value, list) or not 2 <= len(value) <= len(ascii_uppercase):
        raise _unreadable(given, place)
    texts = {}
    for letter, item in zip(ascii_uppercase, value, strict=False):
        if is_blank(item):
            raise place.refusal(phrases.EMPTY_OPTION, letter=letter)
        if not isinstance(item, str):
            raise _unreadable(given, place)
        texts[letter] = item.strip()
    return Options(_without_labels(texts), first_number)


def _unreadable(given: object, place: Place) -> BadInput:
    return place.refusal(phrases.BAD_CHOICES, value=excerpt(str(given), 60))


def _by_label(value: object) -> object:
    """ARC and its like give each option a label and a text, as two lists or as a list of pairs."""
    if isinstance(value, dict) and value.keys() == {"label", "text"}:
        labels, texts = value["label"], value["text"]
    elif isinstance(value, list) and all(
        isinstance(i, dict) and {"label", "text"} <= i.keys() for i in value
    ):
        labels, texts = [item["label"] for item in value], [item["text"] for item in value]
    else:
        return value
    if not isinstance(labels, list) or not isinstance(texts, list) or len(labels) != len(texts):
        return None
    mapping = dict(zip(map(str, labels), texts, strict=True))
    return mapping if len(mapping) == len(labels) else None


def _in_order(mapping: dict[str, object]) -> tuple[list[object] | None, int | None]:
    by_label = {label.strip(" ().").upper(): text for label, text in mapping.items()}
    for alphabet, first_number in ((tuple(ascii_uppercase), None), (_NUMBERS, 1)):
        labels = alphabet[: len(mapping)]
        if len(labels) == len(mapping) and by_label.keys() == set(labels):
            texts = [by_label[label] for label in labels]
            while texts and is_blank(texts[-1]):
                texts.pop()
            return texts, first_number
    return None, None


def _without_labels(texts: dict[str, str]) -> dict[str, str]:
    """Options that already start with their own letters would be lettered twice."""
    bare = {}
    for letter, text in texts.items():
        match = _LABELLED.fullmatch(text)
        if not match or match[1].upper() != letter:
            return texts
        bare[letter] = match[2]
    return bare


def _parsed(text: str, place: Place) -> object:
    if text[0] + text[-1] in ("[]", "{}"):
        return literal_in(text, place)
    labels = list(_INLINE_LABEL.finditer(text))
    letters = "".join(label[1] for label in labels)
    if len(labels) >= 2 and labels[0].start() == 0 and ascii_uppercase.startswith(letters):
        ends = [label.start() for label in labels[1:]] + [len(text)]
        return [
            text[label.end() : end].strip().rstrip(";|,；，") for label, end in zip(labels, ends, strict=True)
        ]
    # Commas are too common inside options to part them.
    return next((text.split(mark) for mark in "\n|;；" if mark in text), None)


def literal_in(text: str, place: Place) -> object:
    """JSON, or what Python and NumPy print. NumPy leaves out the commas, so ast would join its items."""
    try:
        return checked(json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_unique), place)
    except (ValueError, RecursionError):
        pass
    if text.startswith("{"):
        text = re.sub(r"""(^\{|,)\s*(['"]\w['"]):""", r"\1\2,", text)
    items, position = [], 1
    while match := _LIST_ITEM.match(text, position, len(text) - 1):
        items.append(_item(match[1]))
        position = match.end()
    if text[position:-1].strip():
        return None
    if text.startswith("{"):
        pairs = list(zip(map(str, items[::2]), items[1::2], strict=False))
        return checked(_unique(pairs), place) if len(items) % 2 == 0 else None
    return checked(items, place)


def _unique(pairs: list[tuple[str, object]]) -> object:
    mapping = dict(pairs)
    return mapping if len(mapping) == len(pairs) else None


def _item(written: str) -> object:
    if written[0] not in "'\"":
        return written
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            return ast.literal_eval(written)
    except (SyntaxError, ValueError):
        # Not Python's own escaping: a backslash typed by hand, as in LaTeX.
        return written[1:-1]
