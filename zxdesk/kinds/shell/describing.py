"""Rules and files in a few characters. Checks are stored as they are, so they use the schema's own words."""

import json
from datetime import UTC, datetime, timedelta

from zxdesk.kinds.shell.expectations import FileRule, TextRule
from zxdesk.kinds.shell.snapshots import text_of
from zxdesk.sandbox.job import Entry

_LONGEST = 400
_LONGEST_IN_CHECK = 120
_CONTEXT = 40
_VISIBLE = str.maketrans({"\n": "↵", "\r": "\\r", "\t": "\\t"})
_YEAR_10000 = 253_402_300_800


def described_rule(rule: TextRule) -> str:
    listed = {"contains": rule.contains, "lacks": rule.lacks}
    parts = [f"{name}: {json.dumps(texts, ensure_ascii=False)}" for name, texts in listed.items() if texts]
    return "\n".join(filter(None, [rule.whole, *parts, "not_empty" if rule.not_empty else ""]))


def described_file_rule(rule: FileRule) -> str:
    named = {"link": rule.link, "same_as": rule.same_as, "mode": rule.mode, "mtime": rule.mtime}
    parts = [f"{name}: {value}" for name, value in named.items() if value is not None]
    return "\n".join(filter(None, [rule.type, described_rule(rule), *parts]))


def described_entry(entry: Entry | None, rule: FileRule | None = None) -> str:
    """With its mode and time where a rule asks about them."""
    if entry is None:
        return "absent"
    text = text_of(entry)
    if entry.type == "link":
        text = f"link: {entry.content.decode(errors='replace')}"
    elif text is None:
        text = "folder" if entry.type == "folder" else f"file, {len(entry.content)} B"
    parts = [text]
    if rule and rule.mode is not None:
        parts.append(f"mode: {entry.mode or 0:03o}")
    if rule and rule.mtime is not None and 0 <= (entry.mtime or 0) < _YEAR_10000:
        moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=entry.mtime or 0)
        parts.append(f"mtime: {moment:%Y-%m-%d %H:%M:%S}")
    return "\n".join(parts)


def differing(expected: str, got: str, rule: TextRule | None) -> tuple[str, str]:
    """Both in short and on one line, from a little before the place where they part."""
    if rule is None or rule.exactly is None:
        expected, got = expected.removesuffix("\n"), got.removesuffix("\n")
    if rule and rule.lines is not None:
        expected, got = ("\n".join(sorted(text.split("\n"))) for text in (expected, got))
    expected, got = expected.translate(_VISIBLE), got.translate(_VISIBLE)
    is_long = max(len(expected), len(got)) > _LONGEST_IN_CHECK
    unequal = (at for at, (one, other) in enumerate(zip(expected, got, strict=False)) if one != other)
    start = max(0, next(unequal, min(len(expected), len(got))) - _CONTEXT) if is_long else 0
    return shortened(expected, start, _LONGEST_IN_CHECK), shortened(got, start, _LONGEST_IN_CHECK)


def shortened(text: str, start: int = 0, length: int = _LONGEST) -> str:
    end = start + length
    return ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "")
