"""JSON Schema 2020-12 with exact numbers, no remote references and a time limit."""

import json
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.text import excerpt, well_formed
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.timed_patterns import compiled, find
from zxdesk.kinds.text.documents.values import Value, identity, parse_gold, written

CPU_LIMIT_S = 5.0
_FORMATS = ("date", "email", "ipv4", "ipv6", "uuid")
_PASSIVE_KEYWORDS = frozenset(
    {"$defs", "definitions", "$comment", "title", "description", "default", "examples", "deprecated"}
    | {"readOnly", "writeOnly", "then", "else", "minContains", "maxContains"}
)


@lru_cache(maxsize=256)
def load_schema(text: str) -> Any:
    """Refuses whatever would go unchecked. Raises the ValueError that pydantic reports."""
    from jsonschema import Draft202012Validator, FormatChecker, SchemaError

    parse_gold(text, "json_schema")
    schema = json.loads(text, parse_float=Decimal)
    if isinstance(schema, dict):  # `$schema` would bring back the stock validator, which has no time limit.
        schema = {name: part for name, part in schema.items() if name not in ("$schema", "$id")}
    try:
        Draft202012Validator.check_schema(schema, format_checker=FormatChecker(()))
    except SchemaError as error:
        raise _refusal(error.message) from error
    _vet(schema, schema, has_name_patterns='"patternProperties"' in json.dumps(schema, default=str))
    return schema


def _vet(part: Any, root: Any, *, has_name_patterns: bool) -> None:
    from jsonschema import Draft202012Validator
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    if not isinstance(part, dict):
        return
    # jsonschema matches name patterns for `unevaluatedProperties` with `re`, which can't be stopped.
    barred = {"$dynamicRef", *(["unevaluatedProperties"] if has_name_patterns else [])}
    known = (_PASSIVE_KEYWORDS | set(Draft202012Validator.VALIDATORS)) - barred
    if unknown := [name for name in part if name not in known and not name.startswith("x-")]:
        raise _refusal(unknown[0])
    if part.get("format", "date") not in (*_FORMATS, "date-time"):
        raise _refusal(f"format: {part['format']}")
    for pattern in (part.get("pattern", ""), *part.get("patternProperties", ())):
        compiled(pattern)
    if "$ref" in part:
        try:  # An empty registry retrieves nothing.
            Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(part["$ref"])
        except (Unresolvable, ValueError) as error:
            raise _refusal(f"$ref: {part['$ref']}") from error
    for child in DRAFT202012.subresources_of(part):
        _vet(child, root, has_name_patterns=has_name_patterns)


def _refusal(detail: str) -> ValueError:
    return ValueError(str(phrases.BAD_SCHEMA(detail=excerpt(detail))))


def first_violation(schema_text: str, value: Value) -> str:
    """Empty if the value fits. Raises `EnvironmentFault` if the schema takes too long."""
    try:
        error = next(_validator(load_schema(schema_text)).iter_errors(value), None)
    except (TimeoutError, RecursionError) as problem:
        raise EnvironmentFault(phrases.SLOW_SCHEMA()) from problem
    if error is None:
        return ""
    demand = excerpt(json.dumps(error.validator_value, default=float, ensure_ascii=False), 60)
    got = excerpt(written(error.instance), 60)
    return well_formed(f"{excerpt(error.json_path)} = {got} ✗ {error.validator or 'schema'}: {demand}")


def _validator(schema: Any) -> Any:
    from jsonschema import Draft202012Validator, FormatChecker, validators
    from referencing import Registry

    deadline = time.thread_time() + CPU_LIMIT_S

    def watch() -> None:
        if time.thread_time() > deadline:
            raise TimeoutError

    def timed(keyword: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            watch()
            return keyword(*arguments)

        return run

    def matches(pattern: str, text: str) -> bool:
        watch()
        return find(pattern, text) is not None

    keywords = {**Draft202012Validator.VALIDATORS, **_value_keywords(matches), **_name_keywords(matches)}
    types = Draft202012Validator.TYPE_CHECKER.redefine(
        "integer", lambda _, value: isinstance(value, Decimal) and value == value.to_integral_value()
    )
    formats = FormatChecker(_FORMATS)
    formats.checks("date-time", ValueError)(
        lambda text: not isinstance(text, str) or datetime.fromisoformat(text).tzinfo is not None
    )
    extend: Any = validators.extend
    own = extend(
        Draft202012Validator, {name: timed(each) for name, each in keywords.items()}, type_checker=types
    )
    return own(schema, registry=Registry(), format_checker=formats)


def _value_keywords(matches: Callable[[str, str], bool]) -> dict[str, Callable[..., Any]]:
    from jsonschema import ValidationError

    def keyword(applies_to: type, holds: Callable[[Any, Any], bool]) -> Callable[..., Any]:
        def check(_validator: Any, demand: Any, value: Any, _schema: Any) -> list[Any]:
            return [ValidationError("")] if isinstance(value, applies_to) and not holds(demand, value) else []

        return check

    return {
        "pattern": keyword(str, matches),
        "multipleOf": keyword(Decimal, lambda step, value: Fraction(value) % Fraction(step) == 0),
        "uniqueItems": keyword(
            list, lambda on, items: not on or len(set(map(identity, items))) == len(items)
        ),
    }


def _name_keywords(matches: Callable[[str, str], bool]) -> dict[str, Callable[..., Any]]:
    from jsonschema import ValidationError

    def by_pattern(validator: Any, patterns: Any, value: Any, _schema: Any) -> Iterator[Any]:
        for name in value if isinstance(value, dict) else ():
            for pattern, part in patterns.items():
                if matches(pattern, name):
                    yield from validator.descend(value[name], part, path=name)

    def additional(validator: Any, part: Any, value: Any, schema: Any) -> Iterator[Any]:
        for name in value if isinstance(value, dict) else ():
            patterns = schema.get("patternProperties", ())
            if name in schema.get("properties", ()) or any(matches(each, name) for each in patterns):
                continue
            if part is False:
                yield ValidationError("", path=[name], instance=value[name])
            else:
                yield from validator.descend(value[name], part, path=name)

    return {"patternProperties": by_pattern, "additionalProperties": additional}
