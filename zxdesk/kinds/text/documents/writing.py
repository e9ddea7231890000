"""Writing data in each format, for the baselines' sample replies."""

import csv
import io
from html import escape

from zxdesk.kinds.text.documents.values import Value, as_text, written


def write(value: Value, format_key: str, delimiter: str) -> str:
    """Data that a format can't hold comes out as something that won't read back the same."""
    if format_key == "toml" and isinstance(value, dict):
        return "\n".join(f"{written(name)} = {_toml(item)}" for name, item in value.items())
    if format_key == "xml" and isinstance(value, dict):
        return "".join(_xml(name, item) for name, item in value.items())
    if format_key in ("csv", "markdown_table") and isinstance(value, list):
        records = [row for row in value if isinstance(row, dict)]
        header = list(records[0]) if records else ["-"]
        rows = [[as_text(record.get(name, "")) for name in header] for record in records]
        if format_key == "csv":
            text = io.StringIO()
            csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
            return text.getvalue().rstrip("\n")
        rows = [[cell.replace("|", "\\|") for cell in row] for row in (header, ["---"] * len(header), *rows)]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return written(value)  # JSON is also YAML.


def _toml(value: Value) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{written(name)} = {_toml(item)}" for name, item in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else written(value)


def _xml(tag: str, value: Value) -> str:
    if tag == "#text":
        return escape(as_text(value))
    if isinstance(value, list):
        return "".join(_xml(tag, item) for item in value)
    fields = value if isinstance(value, dict) else {"#text": value}
    attributes = (
        f' {_qualified(name[1:], f"a{position}")}="{escape(as_text(item))}"'
        for position, (name, item) in enumerate(fields.items())
        if name[:1] == "@"
    )
    content = (_xml(name, item) for name, item in fields.items() if name[:1] != "@")
    uri, _, local = tag.removeprefix("{").rpartition("}")
    name, declaration = (f"n:{local}", f' xmlns:n="{escape(uri)}"') if uri else (tag, "")
    return f"<{name}{declaration}{''.join(attributes)}>{''.join(content)}</{name}>"


def _qualified(attribute: str, prefix: str) -> str:
    """The name of an attribute, after the declaration that `{namespace}name` needs."""
    uri, _, local = attribute.removeprefix("{").rpartition("}")
    if uri == "http://www.w3.org/XML/1998/namespace":
        return f"xml:{local}"
    return f'xmlns:{prefix}="{escape(uri)}" {prefix}:{local}' if uri else attribute
