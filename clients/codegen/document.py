"""Reads the OpenAPI document for what the clients' types need."""

import json
import re
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

NOTICE = "Generated from the OpenAPI document by `make openapi`. Don't edit."
# What each game shapes in its own way. The other documents only wrap these.
GAMES_OWN = ("State", "View", "Action", "Event", "LogEvent", "Options")
_REFERENCE = "#/components/schemas/"


def read_document(path: Path) -> Schema:
    """With each schema as exact as today's answers.

    The published schemas are looser, for generated clients that check answers when they run. Ours
    check nothing, and a type checker can narrow a union only by exact values.
    """
    document: Schema = json.loads(path.read_bytes(), object_hook=_exact)
    return document


def games_in(document: Schema) -> dict[str, str]:
    """Each game's id, and the prefix of its schemas."""
    found = (re.fullmatch(r"/v1/games/([^/{]+)", path) for path in document["paths"])
    return {
        path[1]: document["paths"][path[0]]["get"]["operationId"].removeprefix("describe")
        for path in found
        if path
    }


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


def _exact(part: Schema) -> Schema:
    if "x-strict" not in part:
        return part
    exact: Schema = part["x-strict"]
    return exact | {"description": part["description"]} if "description" in part else exact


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
