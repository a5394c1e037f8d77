"""Turns JSON Schemas into Python's types."""

import keyword
import textwrap
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
# Inputs that are not named after the document that they also take.
SENT_AS = {"ReportedOutcomeInput": "Outcome"}


class Module:
    """The definitions of one game's schemas, or of the shared ones, each after those it uses."""

    def __init__(self, schemas: dict[str, Schema], prefix: str, shared: "Module | None") -> None:
        self.schemas = schemas
        self.prefix = prefix
        self.shared = shared
        self.definitions: dict[str, str] = {}
        self.imports: set[str] = set()

    def use(self, name: str) -> str:
        """The annotation for a schema. An input also takes whatever the service sent."""
        sent = SENT_AS.get(name) or name.removesuffix("Input")
        if sent == name or sent not in self.schemas:
            return self.define(name)
        written = self.define(name)
        if self.is_twin(name):
            return self.define(sent)
        return f"{written} | {self.define(sent)}" if "properties" in self.schemas[name] else written

    def define(self, name: str) -> str:
        if self.shared and not name.startswith(self.prefix):
            self.shared.define(name)
            alias = f"Shared{name}" if self.prefix + name in self.schemas else name
            self.imports.add(name if alias == name else f"{name} as {alias}")
            return alias
        short = name.removeprefix(self.prefix)
        if short not in self.definitions:
            self.definitions[short] = self.definition(name, short)
        return short

    def is_twin(self, name: str) -> bool:
        """Whether an input has exactly the shape of the document that the service sends."""
        sent = name.removesuffix("Input")
        if sent == name or sent not in self.schemas:
            return False
        written, read = self.schemas[name], self.schemas[sent]
        if "properties" in written:
            return self.fields(written, "list") == self.fields(read, "list")
        return self.annotation(written, "list") == self.annotation(read, "list")

    def definition(self, name: str, short: str) -> str:
        schema = self.schemas[name]
        array = "Sequence" if name.endswith(("Input", "Request")) else "list"
        if self.is_twin(name):
            return f"{short}: TypeAlias = {self.use(name.removesuffix('Input'))}\n"
        if not schema.get("properties"):
            return f"{short}: TypeAlias = {self.annotation(schema, array)}\n{docstring(schema)}"
        fields, described = self.fields(schema, array), schema["properties"]
        if any(keyword.iskeyword(key) or not key.isidentifier() for key in fields):
            items = "".join(f"{comment(described[k])}{k!r}: {v},\n" for k, v in fields.items())
            return f"{short} = TypedDict({short!r}, {{\n{items}}})\n{docstring(schema)}"
        lines = "".join(f"{k}: {v}\n{docstring(described[k])}" for k, v in fields.items())
        return f"class {short}(TypedDict):\n" + textwrap.indent(docstring(schema) + lines, "    ")

    def fields(self, schema: Schema, array: str) -> dict[str, str]:
        properties, required = schema.get("properties", {}), schema.get("required", ())
        fields = {key: self.annotation(inner, array) for key, inner in properties.items()}
        return {k: v if k in required else f"NotRequired[{v}]" for k, v in fields.items()}

    def annotation(self, schema: Schema, array: str) -> str:
        kind = schema.get("type")
        if "$ref" in schema:
            return self.use(schema["$ref"].rpartition("/")[2])
        if choices := schema.get("oneOf") or schema.get("anyOf"):
            return union(self.annotation(choice, array) for choice in choices)
        if values := [schema["const"]] if "const" in schema else schema.get("enum"):
            literal = f"Literal{[value for value in values if value is not None]!r}"
            return f"{literal} | None" if None in values else literal
        if isinstance(kind, list):
            return union(self.annotation(schema | {"type": one}, array) for one in kind)
        if kind in ("array", "object"):
            return self.container(schema, array)
        return SCALARS.get(kind or "", "Any")

    def container(self, schema: Schema, array: str) -> str:
        if schema["type"] == "array":
            items = schema.get("prefixItems") or [schema.get("items", {})]
            return f"{array}[{union(self.annotation(item, array) for item in items)}]"
        values = schema.get("additionalProperties")
        inner = self.annotation(values, array) if isinstance(values, dict) else "Any"
        return f"{'dict' if array == 'list' else 'Mapping'}[str, {inner}]"


def union(annotations: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(annotations))
    return "Any" if "Any" in distinct else " | ".join(distinct)


def description(schema: Schema) -> list[str]:
    return textwrap.wrap(" ".join(schema.get("description", "").split()), 88)


def docstring(schema: Schema) -> str:
    text = "\n".join(description(schema)).replace("\\", "\\\\").replace('"', '\\"')
    return f'"""{text}"""\n' if text else ""


def comment(schema: Schema) -> str:
    return "".join(f"# {line}\n" for line in description(schema))
