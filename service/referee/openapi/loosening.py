"""Rewrites the schemas that are exact, but from which generators make fragile or broken clients.

Each rewritten schema keeps its exact form under `x-strict`. `strict` puts those back, for tools
that want them, such as the tests and the generators of Referee's own clients.
"""

from collections.abc import Iterator
from typing import Any

from .schemas import Schema, reference

STRICT = "x-strict"

_NULL: Schema = {"type": "null"}
_OPEN_FIELDS = ("cause", "reason", "rules")
"""The fields of answers that may gain values."""
_UNKNOWN_EVENT: Schema = {
    "type": "object",
    "description": "An event of a type that was added after this document. On one, redraw.",
    # With a `type` property or `additionalProperties`, TypeScript could no longer tell the other
    # events apart. With no `allOf`, OpenAPI Generator's Java would read each as a plain map.
    "allOf": [{"type": "object"}],
    "unevaluatedProperties": True,
}


def loosen(schemas: dict[str, Schema], states: list[str]) -> dict[str, Schema]:
    """`states` names the answers that a client sends back whole."""
    kept_whole = {name for state in states for name in _reachable(schemas, state)}
    loose = {"UnknownEvent": _UNKNOWN_EVENT}
    for name, schema in schemas.items():
        if schema.get("x-open-set"):
            schema = _instead(schema, {"anyOf": [*schema["oneOf"], reference("UnknownEvent")]})
        if name.endswith("Verdict"):
            schema = _instead(schema, _merged(schemas, schema["oneOf"]))
        elif "properties" in schema:
            fields = {
                field: _instead(exact, _loosen_field(schemas, name, field))
                for field, exact in schema["properties"].items()
            }
            schema = schema | {"properties": fields}
            if name in kept_whole:
                schema["additionalProperties"] = True  # Or generated models drop unknown fields.
        loose[name] = schema
    return loose


def strict(part: Any) -> Any:
    """The document, or any part of it, with every schema in its exact form."""
    if isinstance(part, list):
        return [strict(item) for item in part]
    if not isinstance(part, dict):
        return part
    if STRICT in part:
        return part[STRICT] | {key: part[key] for key in ("description",) if key in part}
    return {key: strict(inner) for key, inner in part.items()}


def _instead(exact: Schema, loose: Schema) -> Schema:
    if loose == exact:
        return exact
    bare = {key: value for key, value in exact.items() if key != "description"}
    return loose | {"description": exact["description"], STRICT: bare}


def _merged(schemas: dict[str, Schema], members: list[Schema]) -> Schema:
    """Generators can't tell a verdict's two forms apart by a boolean, so it is one object."""
    fields: Schema = {}
    for name in _references(members):
        fields |= schemas[name]["properties"]
    legal = {"type": "boolean", "description": "With `preview` if true; else `code` and `detail`."}
    return {"type": "object", "properties": fields | {"legal": legal}, "required": ["legal"]}


def _loosen_field(schemas: dict[str, Schema], owner: str, field: str) -> Schema:
    schema: Schema = schemas[owner]["properties"][field]
    if _mixes_text_and_list(schema):
        return {}  # OpenAPI Generator's Java for such a union doesn't compile.
    if not owner.endswith(("Input", "Request")):
        if field == "type" and len(schema.get("enum", ())) == 1:
            return schema | {"const": schema["enum"][0]}  # Or pydantic's wouldn't equal its text.
        return _without_enum(schema) if field in _OPEN_FIELDS or field == "legal" else schema
    if field == "rules":
        schema = _without_enum(schema)  # Or an `X`, in which it is open, would be no `XInput`.
    if owner.removesuffix("Input") not in schemas or owner.endswith("Request"):
        schema = _or_as_answered(schemas, schema)
    return schema if field in schemas[owner].get("required", ()) else _or_null(schema)


def _mixes_text_and_list(schema: Schema) -> bool:
    return {"string", "array"} <= {member.get("type") for member in schema.get("anyOf", ())}


def _without_enum(schema: Schema) -> Schema:
    """A generated enum refuses new values, and its member for `false` counts as true in Python."""
    if "anyOf" in schema:
        return schema | {"anyOf": [_without_enum(member) for member in schema["anyOf"]]}
    return {key: value for key, value in schema.items() if key != "enum"}


def _or_as_answered(schemas: dict[str, Schema], schema: Schema) -> Schema:
    """Where an `XInput` is taken, so is an `X`. To generators they are unrelated classes."""
    if "items" in schema:
        return schema | {"items": _or_as_answered(schemas, schema["items"])}
    members = _members(schema)
    names = [member["$ref"].rpartition("/")[2] for member in members if "$ref" in member]
    answered = [name.removesuffix("Input") for name in names if name.endswith("Input")]
    twins = [reference(name) for name in answered if name in schemas]
    return {"anyOf": [*twins, *members]} if twins else schema


def _or_null(schema: Schema) -> Schema:
    """Generated clients write null for a field that wasn't set."""
    members = _members(schema)
    if _NULL in members or isinstance(schema.get("type"), list) or members == [{}]:
        return schema
    return {"anyOf": [*members, _NULL]}


def _members(schema: Schema) -> list[Schema]:
    members: list[Schema] = schema.get("anyOf") or [
        {key: value for key, value in schema.items() if key != "description"}
    ]
    return members


def _reachable(schemas: dict[str, Schema], start: str) -> set[str]:
    found, pending = set(), [start]
    while pending:
        if (name := pending.pop()) in schemas and name not in found:
            found.add(name)
            pending += _references(schemas[name])
    return found


def _references(part: Any) -> Iterator[str]:
    if isinstance(part, dict) and "$ref" in part:
        yield part["$ref"].rpartition("/")[2]
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _references(inner)
