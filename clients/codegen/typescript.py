"""Writes the JavaScript package's declarations of the API's documents."""

import json
import re
import textwrap

from .document import (
    NOTICE,
    Schema,
    games_in,
    referred_name,
    shared_schemas,
)

SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}
# The members of `Documents`, through which index.d.ts finds one game's types.
OF_A_GAME = [
    *["Action", "ActionInput", "Entry", "LegalMove", "Match", "Move", "MoveInput", "OptionsInput"],
    *["Position", "Record", "State", "StateInput", "Step", "Update", "Verdict", "View"],
    *["PastPosition", "Evaluation", "Review"],
]


def declarations(document: Schema) -> str:
    schemas, games = document["components"]["schemas"], games_in(document)
    everything = shared_schemas(schemas, list(games.values())) | schemas
    parts = [
        declaration(name, schema)
        for name, schema in sorted(everything.items())
        if name == "SeatRequest" or not name.endswith("Request")
    ]
    known = "".join(f'  "{key}": {prefix}Documents;\n' for key, prefix in games.items())
    parts.append(
        f"/** The games that this release knows. */\nexport interface Games {{\n{known}}}\n"
    )
    parts += [documents(prefix, everything) for prefix in [*games.values(), ""]]
    return "\n".join([f"// {NOTICE}\n", *parts])


def documents(prefix: str, schemas: dict[str, Schema]) -> str:
    def member(name: str) -> str:
        found = (own for own in (prefix + name, name) if own in schemas)
        return f"  {name}: {next(found, 'any')};\n"

    members = "".join(map(member, OF_A_GAME))
    return f"export interface {prefix or 'AnyGame'}Documents {{\n{members}}}\n"


def declaration(name: str, schema: Schema) -> str:
    is_input = name.endswith(("Input", "Request"))
    if schema.get("properties"):
        return f"{comment(schema)}export interface {name} {members(schema, is_input)}\n"
    return f"{comment(schema)}export type {name} = {type_of(schema, is_input)};\n"


def members(schema: Schema, is_input: bool) -> str:
    lines = "".join(
        f"{comment(inner)}{key if re.fullmatch('[a-z_]+', key) else json.dumps(key)}"
        f"{'' if key in schema.get('required', ()) else '?'}: {type_of(inner, is_input)};\n"
        for key, inner in schema["properties"].items()
    )
    return f"{{\n{textwrap.indent(lines, '  ')}}}"


def type_of(schema: Schema, is_input: bool) -> str:
    kind = schema.get("type")
    if name := referred_name(schema):
        return name
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return " | ".join(dict.fromkeys(type_of(choice, is_input) for choice in choices))
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        return " | ".join(map(json.dumps, values))
    if isinstance(kind, list):
        return " | ".join(type_of(schema | {"type": one}, is_input) for one in kind)
    if kind == "array":
        return array_of(schema, is_input)
    if kind == "object":
        return object_of(schema, is_input)
    return "null" if kind == "null" else SCALARS.get(kind or "", "any")


def array_of(schema: Schema, is_input: bool) -> str:
    readonly = "readonly " if is_input else ""
    if items := schema.get("prefixItems"):
        return f"{readonly}[{', '.join(type_of(item, is_input) for item in items)}]"
    item = type_of(schema.get("items", {}), is_input)
    return f"{readonly}({item})[]" if " " in item else f"{readonly}{item}[]"


def object_of(schema: Schema, is_input: bool) -> str:
    if schema.get("properties"):
        return members(schema, is_input)
    values = schema.get("additionalProperties")
    return (
        f"{{ [key: string]: {type_of(values, is_input) if isinstance(values, dict) else 'any'} }}"
    )


def comment(schema: Schema) -> str:
    lines = textwrap.wrap(" ".join(schema.get("description", "").split()).replace("*/", "* /"), 90)
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
