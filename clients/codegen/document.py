"""Reads the OpenAPI document for what the clients' types need."""

import re
from typing import Any

Schema = dict[str, Any]

NOTICE = "Generated from the OpenAPI document by `make openapi`. Don't edit."
# What each game shapes in its own way. The other documents only wrap these.
GAMES_OWN = ("State", "View", "Action", "Event", "LogEvent", "Options")
_REFERENCE = "#/components/schemas/"


def games_in(document: Schema) -> dict[str, str]:
    """Each game's id, and the prefix of its schemas."""
    found = (re.fullmatch(r"/v1/games/([^/{]+)", path) for path in document["paths"])
    return {
        path[1]: document["paths"][path[0]]["get"]["operationId"].removeprefix("describe")
        for path in found
        if path
    }


def narrowed_schemas(document: Schema) -> dict[str, Schema]:
    """The schemas, as exact as today's answers.

    The document is looser than that, for generated clients that check answers when they run. Ours
    check nothing, and a type checker can narrow a union only by exact values.
    """
    schemas: dict[str, Schema] = document["components"]["schemas"]
    narrowed = {name: _without_catch_all(schema, schemas) for name, schema in schemas.items()}
    for name, schema in narrowed.items():
        if legal := schema.get("properties", {}).get("legal"):
            exact = legal | {"const": not name.endswith("Illegal")}
            narrowed[name] = schema | {"properties": schema["properties"] | {"legal": exact}}
    return narrowed


def shared_schemas(schemas: dict[str, Schema], prefixes: list[str]) -> dict[str, Schema]:
    """Those that belong to no game, and those that every game has, with its own parts left open."""
    first = prefixes[0]
    unowned = {name: s for name, s in schemas.items() if not name.startswith(tuple(prefixes))}
    common = {
        short
        for short in (name.removeprefix(first) for name in schemas if name.startswith(first))
        if short.removesuffix("Input") not in GAMES_OWN
        and short not in unowned
        and len({_fields(schemas.get(prefix + short)) for prefix in prefixes}) == 1
    }
    return unowned | {
        short: _opened(schemas[first + short], first, common) for short in sorted(common)
    }


def referred_name(schema: Schema) -> str:
    return str(schema.get("$ref", "")).removeprefix(_REFERENCE)


def _without_catch_all(schema: Schema, schemas: dict[str, Schema]) -> Schema:
    """A union of events may end with one for any other `type`."""

    def is_catch_all(choice: Schema) -> bool:
        tag = schemas.get(referred_name(choice), choice).get("properties", {}).get("type")
        return tag is not None and not {"const", "enum"} & tag.keys()

    for keyword in {"oneOf", "anyOf"} & schema.keys():
        if known := [choice for choice in schema[keyword] if not is_catch_all(choice)]:
            return schema | {keyword: known}
    return schema


def _fields(schema: Schema | None) -> frozenset[str] | None:
    return None if schema is None else frozenset(schema.get("properties", ()))


def _opened(node: Any, prefix: str, common: set[str]) -> Any:
    if isinstance(node, list):
        return [_opened(item, prefix, common) for item in node]
    if not isinstance(node, dict):
        return node
    opened = {key: _opened(value, prefix, common) for key, value in node.items()}
    if referred_name(node).startswith(prefix):
        short = referred_name(node).removeprefix(prefix)
        del opened["$ref"]
        return opened | {"$ref": _REFERENCE + short} if short in common else opened
    if "game" in opened.get("properties", ()):
        opened["properties"]["game"] = {"type": "string", "description": "The game's id."}
    return opened
