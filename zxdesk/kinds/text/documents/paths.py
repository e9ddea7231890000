"""Paths into a document: `items[0].name`, `items[*].price`, `items[kind=tool].price`, `$.total`."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator

from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.values import Value, as_text

_BRACKET = r"\[(?:\*|\d{1,6}|[^\[\]=]++=[^\[\]]*+)\]"
_NAME = r"[^.\[\]$]++"
_PATH = deferred(rf"(?:\$|{_NAME}|{_BRACKET})(?:\.{_NAME}|{_BRACKET})*")
_STEP = deferred(rf"{_BRACKET}|{_NAME}")


class NoValue(Exception):
    """The document has nothing suitable at the path that is the argument."""


def _checked(path: str) -> str:
    if not _PATH.fullmatch(path):
        raise ValueError(str(phrases.BAD_PATH(path=excerpt(path))))
    return path


Path: TypeAlias = Annotated[str, AfterValidator(_checked)]


def select(path: str, scope: Value, root: Value) -> list[Value]:
    """A path starts at `scope`, or at `root` if it opens with `$`."""
    found = [root if path.startswith("$") else scope]
    for step in _STEP.findall(path):
        found = [child for node in found for child in _children(node, step, path)]
    return found


def _children(node: Value, step: str, path: str) -> list[Value]:
    inside = step[1:-1]
    if isinstance(node, dict) and step in node:
        return [node[step]]
    if isinstance(node, list) and step.startswith("["):
        name, equals, wanted = inside.partition("=")
        if equals:
            return [item for item in node if as_text(_children(item, name, path)[0]) == wanted]
        if inside == "*":
            return node
        if int(inside) < len(node):
            return [node[int(inside)]]
    raise NoValue(path)
