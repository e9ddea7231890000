"""YAML as plain data whose scalars stay text, so that `no`, `007` and `1:30` mean what they say.

Values are built from the parser's events. So no tag can construct an object, nesting needs no recursion,
and an alias bomb is measured instead of expanded.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.content import check_size, read_bytes
from zxdesk.catalog.files.decoding import decode
from zxdesk.catalog.files.limits import MAX_DEPTH, MAX_VALUES
from zxdesk.catalog.files.table import Place, check_row_count
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.written import Boolean, Number

_SLOW_PARSER_CHARACTERS = 1_000_000
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLEANS = frozenset({"true", "True", "TRUE", "false", "False", "FALSE"})
_JSON_NUMBER = deferred(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_HARMLESS_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "timestamp", "null", "seq", "map")
)


@dataclass
class YamlStream:
    documents: list[object] = field(default_factory=list)
    lines: dict[int, int] = field(default_factory=dict)
    """The line on which each list and mapping starts, by its `id`."""


def load_yaml(path: Path) -> object:
    """A file's one document, as dicts, lists and text. An unquoted `null`, `~` or nothing at all is None."""
    text, _notes = decode(str(path), read_bytes(path))
    documents = parse_yaml(str(path), text).documents
    if len(documents) > 1:
        raise BadInput(phrases.YAML_DOCUMENTS(place=path))
    return documents[0] if documents else None


def parse_yaml(file: str, text: str) -> YamlStream:
    from ruamel.yaml.error import YAMLError

    try:
        try:
            return _Builder(file).build(text, pure=False)
        except YAMLError:
            # The C parser is far faster, but refuses some of YAML 1.2: [1:30], or an emoji in two escapes.
            if len(text) > _SLOW_PARSER_CHARACTERS:
                raise
            return _Builder(file).build(text, pure=True)
    # The Python parser asserts that a %YAML directive names a version it knows, and trusts \U escapes.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        cause = getattr(error, "problem", None) or excerpt(str(error))
        raise Place(file, phrases.LINE, _line_of(error, text)).refusal(
            phrases.BAD_YAML, cause=cause
        ) from error


def _line_of(error: Exception, text: str) -> int:
    # An unclosed quote is noticed far below the place where it was opened.
    in_quotes = "quoted scalar" in str(getattr(error, "context", ""))
    if mark := getattr(error, "context_mark" if in_quotes else "problem_mark", None):
        return int(mark.line) + 1
    return text.encode("utf-8").count(b"\n", 0, getattr(error, "position", 0)) + 1


def _marked(bare: str) -> str | None:
    """Still text, but an answer that is written out as JSON can tell `1` from `"1"`."""
    if bare in _NULLS:
        return None
    if bare in _BOOLEANS:
        return Boolean(bare)
    return Number(bare) if _JSON_NUMBER.fullmatch(bare) else bare


@dataclass(slots=True)
class _Node:
    """A value, with the size that it would have if every alias in it were written out."""

    value: Any
    line: int
    anchor: str | None
    values: int = 1
    characters: int = 0
    depth: int = 0
    written: str | None = None
    """A scalar's text, for use as a key."""
    key: str | None = None
    """In an open mapping, the key that waits for its value."""


class _Builder:
    def __init__(self, file: str) -> None:
        self._file = file
        self._stream = YamlStream()
        self._root = _Node(self._stream.documents, 1, None)
        self._open = [self._root]
        self._anchors: dict[str, _Node] = {}
        self._values = self._characters = 0

    def build(self, text: str, *, pure: bool) -> YamlStream:
        from ruamel.yaml import YAML, events

        for event in YAML(typ="safe", pure=pure).parse(text):
            if isinstance(event, events.ScalarEvent):
                self._finish(self._scalar(event))
            elif isinstance(event, events.CollectionStartEvent):
                self._start(event, {} if isinstance(event, events.MappingStartEvent) else [])
            elif isinstance(event, events.CollectionEndEvent):
                self._finish(self._merged(self._open.pop()))
            elif isinstance(event, events.AliasEvent):
                self._repeat(event)
        self._stream.documents = [each for each in self._stream.documents if each is not None]
        return self._stream

    def _at(self, line: int) -> Place:
        return Place(self._file, phrases.LINE, line)

    def _node(self, event: Any, value: object) -> _Node:
        line = event.start_mark.line + 1
        if event.ctag is not None and str(event.ctag) not in _HARMLESS_TAGS:
            raise self._at(line).refusal(phrases.YAML_TAG, tag=excerpt(str(event.ctag)))
        return _Node(value, line, event.anchor)

    def _scalar(self, event: Any) -> _Node:
        text = well_formed(event.value)
        is_bare = not event.style and not str(event.ctag).endswith(":str")
        node = self._node(event, _marked(text) if is_bare else text)
        node.written, node.characters = text, len(text)
        self._count(node)
        return node

    def _start(self, event: Any, value: object) -> None:
        node = self._node(event, value)
        if len(self._open) > MAX_DEPTH:
            raise self._at(node.line).refusal(phrases.TOO_DEEP, limit=MAX_DEPTH)
        self._count(node)
        self._stream.lines[id(value)] = node.line
        self._open.append(node)

    def _repeat(self, event: Any) -> None:
        place = self._at(event.start_mark.line + 1)
        node = self._anchors.get(event.anchor)
        if node is None:
            raise place.refusal(phrases.YAML_ALIAS, name=excerpt(event.anchor))
        if len(self._open) + node.depth > MAX_DEPTH + 1:
            raise place.refusal(phrases.TOO_DEEP, limit=MAX_DEPTH)
        self._count(node)
        self._finish(node)

    def _count(self, node: _Node) -> None:
        self._values += node.values
        self._characters += node.characters
        if self._values > MAX_VALUES:
            raise BadInput(phrases.TOO_MANY_VALUES(place=self._file, limit=MAX_VALUES))
        check_size(self._file, self._characters)

    def _merged(self, node: _Node) -> _Node:
        """Apply a mapping's `<<`: its own keys win, then those of the earlier mappings."""
        if isinstance(node.value, dict) and "<<" in node.value:
            merged = node.value.pop("<<")
            for mapping in merged if isinstance(merged, list) else [merged]:
                if not isinstance(mapping, dict):
                    raise self._at(node.line).refusal(phrases.YAML_KEY)
                for key, value in mapping.items():
                    node.value.setdefault(key, value)
        return node

    def _finish(self, node: _Node) -> None:
        if node.anchor:
            self._anchors[node.anchor] = node
        parent = self._open[-1]
        parent.values += node.values
        parent.characters += node.characters
        parent.depth = max(parent.depth, node.depth + 1)
        if isinstance(parent.value, list):
            parent.value.append(node.value)
            check_row_count(self._file, parent.value)
        elif parent.key is not None:
            parent.value[parent.key], parent.key = node.value, None
        elif node.written is None:
            raise self._at(node.line).refusal(phrases.YAML_KEY)
        elif node.written in parent.value:
            raise self._at(node.line).refusal(phrases.DUPLICATE_KEY, name=excerpt(node.written))
        else:
            parent.key = node.written
