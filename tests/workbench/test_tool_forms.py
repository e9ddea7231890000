"""What is typed into a field becomes a value of the type that the schema asks for."""

import json

import pytest

from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Tool
from zxdesk.workbench.tool_forms import arguments_from

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def arguments(schema, text):
    tool = Tool(name="t", description="", parameters={"properties": {"a": schema}})
    return json.loads(arguments_from(tool, {"a": text}))


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        (TEXT, "007", "007"),
        (TEXT, "12", "12"),
        (TEXT, '"quoted"', '"quoted"'),
        (TEXT, '""', ""),
        (WHOLE, "12", 12),
        (WHOLE | {"minimum": 1}, "-3", -3),
        ({"type": "number"}, "612.90", 612.9),
        ({"type": "boolean"}, "false", False),
        ({"type": ["string", "null"]}, "null", None),
        ({"anyOf": [WHOLE, TEXT]}, "7", 7),
        ({"type": "array", "items": TEXT}, "a, 1，b", ["a", "1", "b"]),
        ({"type": "array", "items": WHOLE}, "1,2", [1, 2]),
        ({"type": "array"}, '["a, b"]', ["a, b"]),
        ({"type": "object"}, '{"b": 1}', {"b": 1}),
        (True, "plain", "plain"),
    ],
)
def test_values(schema, text, value):
    assert arguments(schema, text) == {"a": value}


def test_an_empty_field_is_left_out():
    assert arguments(TEXT, "") == {}


@pytest.mark.parametrize("text", ["1.5", "true", "ten", "NaN", '1, "b": 2'])
def test_what_is_not_of_the_type_is_refused(text):
    with pytest.raises(BadInput, match="“a” takes integer"):
        arguments(WHOLE, text)
