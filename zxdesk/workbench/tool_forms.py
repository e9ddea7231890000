"""A tool's JSON Schema as the fields of a form, and what was typed into them as arguments."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Tool
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.providers.tools.arguments import as_object, as_text
from zxdesk.workbench import phrases

__all__ = ["Parameter", "arguments_from", "as_object", "parameters_of", "signature"]

_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


@dataclass(frozen=True)
class Parameter:
    name: str
    schema: JsonObject
    required: bool = False

    @property
    def description(self) -> str:
        return str(self.schema.get("description", ""))

    @property
    def types(self) -> list[str]:
        """Empty where any value will do."""
        declared = (option.get("type", []) for option in self._options)
        names = [name for each in declared for name in (each if isinstance(each, list) else [each])]
        return [name for name in dict.fromkeys(names) if name in _TYPES]

    @property
    def choices(self) -> list[str]:
        if self.types == ["boolean"]:
            return ["true", "false"]
        return [self.text_of(each) for option in self._options for each in option.get("enum", ())]

    @property
    def form(self) -> str:
        """What it takes, in brief."""
        if self.choices:
            return " | ".join(self.choices)
        return (
            " | ".join(f"[{self._item.form}, …]" if name == "array" else name for name in self.types)
            or "JSON"
        )

    def text_of(self, value: Any) -> str:
        return value if isinstance(value, str) else as_text(value)

    def value_of(self, text: str) -> Any:
        """Only the type is checked here. The rest is for the tool to answer, as it would to a model."""
        types = self.types
        parsed = as_object(f'{{"value": {text}}}') or {}
        allowed = tuple(each for name in types for each in _TYPES[name])
        if parsed.keys() == {"value"} and (not types or type(parsed["value"]) in allowed):
            # Quotation marks are part of a text, except that "" is the only way to give an empty one.
            is_text_as_typed = "string" in types and isinstance(parsed["value"], str) and parsed["value"]
            return text if is_text_as_typed else parsed["value"]
        if not types or "string" in types:
            return text
        if "array" in types and not text.lstrip().startswith("["):
            with suppress(BadInput):
                return [self._item.value_of(each.strip()) for each in text.replace("，", ",").split(",")]
        raise BadInput(phrases.BAD_ARGUMENT(name=self.name, form=self.form, text=excerpt(text, 40)))

    @property
    def _options(self) -> list[JsonObject]:
        options = [self.schema, *self.schema.get("anyOf", ()), *self.schema.get("oneOf", ())]
        return [each for each in options if isinstance(each, dict)]

    @property
    def _item(self) -> "Parameter":
        items = (option.get("items") for option in self._options)
        return Parameter(self.name, next((each for each in items if isinstance(each, dict)), {}))


def parameters_of(tool: Tool) -> list[Parameter]:
    required = tool.parameters.get("required", ())
    return [
        Parameter(name, schema if isinstance(schema, dict) else {}, name in required)
        for name, schema in tool.parameters.get("properties", {}).items()
    ]


def signature(tool: Tool) -> str:
    listed = (f"{each.name}{'' if each.required else '?'}: {each.form}" for each in parameters_of(tool))
    return f"{tool.name}({', '.join(listed)})"


def arguments_from(tool: Tool, typed: Mapping[str, str], indent: int | None = None) -> str:
    """JSON. A field that was left empty is left out."""
    known = {each.name: each for each in parameters_of(tool)}
    values = {
        name: known.get(name, Parameter(name, {})).value_of(text) for name, text in typed.items() if text
    }
    return json.dumps(values, ensure_ascii=False, indent=indent)
