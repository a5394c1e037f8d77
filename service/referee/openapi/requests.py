"""JSON Schema for bodies and queries: apispec reads their fields, and msgspec their documents."""

from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import fields

from ..api.fields import DocumentField, RequestSchema
from ..api.operations import type_prefix
from ..engine.game import AnyGame
from .prose import unwrap
from .schemas import Schema, Schemas


class Requests:
    def __init__(self, schemas: Schemas, game: AnyGame | None) -> None:
        self._schemas = schemas
        self._game = game
        plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: None)  # type: ignore[arg-type, return-value]
        APISpec("", "", "3.1.0", [plugin])
        self._converter: Any = plugin.converter

    def body(self, schema_type: type[RequestSchema]) -> Schema:
        request = schema_type(self._game)
        declared = request.fields
        schema: Schema = {
            "type": "object",
            "description": unwrap(schema_type.__doc__),
            "properties": {name: self._property(field) for name, field in declared.items()},
            "additionalProperties": False,
        }
        if self._game and "player_count" in declared:
            counts = self._game.about.player_counts
            schema["properties"]["player_count"] |= {"minimum": min(counts), "maximum": max(counts)}
        if required := [name for name, field in declared.items() if field.required]:
            schema["required"] = required
        is_the_games = any(isinstance(field, DocumentField) for field in declared.values())
        prefix = type_prefix(self._game) if self._game and is_the_games else ""
        return self._schemas.add(prefix + schema_type.__name__, schema)

    def query(self, schema_type: type[RequestSchema]) -> list[Schema]:
        parameters = []
        for name, field in schema_type(self._game).fields.items():
            schema = self._property(field)
            about = schema.pop("description")
            parameters.append({"name": name, "in": "query", "description": about, "schema": schema})
        return parameters

    def _property(self, field: fields.Field[Any]) -> Schema:
        if isinstance(field, DocumentField):
            schema = self._schemas.of(field.kind)
            schema = {"anyOf": [schema, {"type": "null"}]} if field.allow_none else schema
            return schema | {"description": field.metadata["description"]}
        described: Schema = self._converter.field2property(field)
        if "pattern" in described:
            # Only Python's `$` needs this guard, and Go's and Rust's patterns can't look ahead.
            described["pattern"] = described["pattern"].removesuffix(r"(?!\n)")
        if isinstance(field, fields.List) and isinstance(field.inner, fields.Nested):
            described["items"] = self.body(type(field.inner.schema))  # type: ignore[arg-type]
        return described
