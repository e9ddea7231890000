"""The ways in which a reply names a file, and which names are safe."""

import re
from collections.abc import Collection

from zxdesk.core.patterns import deferred
from zxdesk.kinds.submission.languages import is_language, is_plain_file, language_of_path

LONGEST_PATH = 240
_SEEN = 400
_DEVICE = deferred(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?")
_TOKEN = deferred(r"(?:\b[A-Za-z]:(?=[\\/]))?(?:[\w.~@$+/\\-]|\[[\w.]++\]|\(\w++\)(?=/))++", re.ASCII)
_QUOTED = deferred(r"`([^`]++)`|\"([^\"]++)\"|'([^'\s]++)'|\*\*([^*`\s:：]++)\*\*|[「“《]([^」”》]++)[」”》]")
_EXTENSION = deferred(r"\.[A-Za-z][A-Za-z0-9]{0,9}$")
_NOT_FILES = frozenset({"e.g", "i.e", "node.js", "vue.js", "next.js", "react.js", "express.js", "three.js"})
_LABEL = (
    r"(?:(?:new|updated|modified|fixed|final) )?(?:file(?: ?(?:name|path))?|path)\s*+\d*+\s*+[:：=]?\s"
    r"|(?:file(?: ?(?:name|path))?|path)\s*+[:：=]|(?:新建|新增|修改)?(?:文件(?:名|路径)?"
    r"|路径)\s*+\d*+\s*+[:：]?"
)
_DECORATION = " \t#*`\"'=->:：【】「」"
_ALONE = deferred(
    rf"(?i)(?:\d{{1,2}}[.)、]\s*+)?[*`\s]*+(?P<label>{_LABEL})?[*`\"'\s]*+(?P<path>[^\s*`\"'（]++)[*`\"'\s:：]*+"
    r"(?:[(（][^()（）]*+[)）])?"
)
_TAG = deferred(r"<file\s++(?:path|name)=[\"']([^\"']++)[\"']\s*+>")
_COMMENT = deferred(r"\s*+(?:#|//|--|/\*+|<!--|;)(.*?)(?:\*/|-->)?\s*")
_IN_INFO = deferred(r"(?:title|file(?:name|path)?|path|name)=(?:\"([^\"]++)\"|'([^']++)'|([^\s}]++))")


def contained(path: str) -> str | None:
    """The path in its plain form, or None if it could lead out of the project on any system."""
    plain = path.replace("\\", "/")
    parts = [part for part in plain.split("/") if part not in ("", ".")]
    if not parts or len(plain) > LONGEST_PATH or plain.startswith(("/", "~")):
        return None
    if re.search(r'[\x00-\x1f:<>"|?*]', plain):
        return None
    if any(part.endswith((".", " ")) or part.lower() == ".git" or _DEVICE.fullmatch(part) for part in parts):
        return None
    return "/".join(parts)


def in_info(info: str, known: Collection[str]) -> str | None:
    """As in `js:src/a.js`, `python title="a.py"` or plain `a.py`."""
    info = info[:_SEEN]
    if named := _IN_INFO.search(info):
        return named[named.lastindex or 0]
    label, colon, rest = info.partition(":")
    if (
        colon
        and re.fullmatch(r"[\w+#]{2,}|c(?!:[\\/])", label)
        and not (len(label) == 1 and rest[:1] in "\\/")
    ):
        info = rest
    words = (word.strip("{}()\"'") for word in info.split())
    return next((word for word in words if not is_language(word.lstrip(".")) and _is_path(word, known)), None)


def alone_on(line: str, known: Collection[str]) -> str | None:
    """A line that is a path, however it is dressed."""
    if len(line) > _SEEN:
        return None
    if tag := _TAG.fullmatch(line.strip()):
        return tag[1]
    bare = (
        line.strip(_DECORATION).replace("\\_", "_")
        if "/" in line or "\\_\\_" in line
        else line.strip(_DECORATION)
    )
    if bare in known:
        return bare
    found = _ALONE.fullmatch(bare)
    if found is None:
        return None
    path = found["path"].rstrip(":：")
    if path.startswith("[") and path.endswith("]"):
        path = path[1:-1]
    # Chinese has no spaces, so that a whole sentence can end in a path.
    if not (path.isascii() or found["label"] or "`" in line or not re.match(r"[^\x00-\x7f]+[A-Za-z]", path)):
        return None
    return path if _is_path(path, known, sure=bool(found["label"])) else None


def in_comment(line: str, known: Collection[str]) -> str | None:
    comment = _COMMENT.fullmatch(line) if len(line) <= _SEEN and not line.startswith("#!") else None
    return alone_on(comment[1], known) if comment else None


def is_labelled(line: str) -> bool:
    """It says that it marks a file, as "# File: a.py" and "=== a.py ===" do."""
    return bool(re.search(rf"(?i){_LABEL}|===|---|<file", line[:_SEEN]))


def mentioned(line: str, known: Collection[str]) -> list[str]:
    line = re.sub(r"\w++://\S++", "", line[-_SEEN:])
    quoted = [each[each.lastindex or 0] for each in _QUOTED.finditer(line)]
    paths = [each for each in quoted if (" " not in each or each in known) and _is_path(each, known)]
    bare = (each.rstrip(".") for each in _TOKEN.findall(_QUOTED.sub(" ", line)))
    return [*paths, *(each for each in bare if _is_path(each, known))]


def _is_path(word: str, known: Collection[str], *, sure: bool = False) -> bool:
    if contained(word) in known:
        return True
    name = re.split(r"[/\\]", word)[-1]
    if word.lower() in _NOT_FILES or "://" in word or re.search(r"[=,;{}]|\(\)", word) or not name:
        return False
    if (
        is_plain_file(name)
        or language_of_path(name)
        or re.fullmatch(r"\.[a-z]+(?:rc|ignore)|\.env|go\.mod", name)
    ):
        return True
    escapes = word.startswith(("../", "..\\", "/", "~/"))
    return (escapes and name != word) or (bool(_EXTENSION.search(name)) and (sure or name != word))
