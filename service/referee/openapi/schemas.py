"""JSON Schema for the documents, from msgspec's description of their types.

Each document is written twice. As input it is closed, and fields with a default are optional. As
output it is open, since fields may be added, and has every field that isn't left out as UNSET.
"""

import json
from typing import Any, get_args, get_origin

from msgspec import NODEFAULT, UNSET, inspect

from ..api.operations import type_prefix
from ..engine.game import AnyGame
from ..matches.events import MatchEvent
from .prose import describe_field, unwrap

Schema = dict[str, Any]

_PLAIN: dict[type, Schema] = {
    inspect.AnyType: {},
    inspect.BytesType: {"type": "string", "format": "binary"},
    inspect.BoolType: {"type": "boolean"},
    inspect.DateTimeType: {"type": "string", "format": "date-time"},
    inspect.FloatType: {"type": "number"},
    inspect.IntType: {"type": "integer"},
    inspect.NoneType: {"type": "null"},
    inspect.StrType: {"type": "string"},
}
_LITERALS = {bool: "boolean", int: "integer", str: "string", type(None): "null"}
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_TEXT_BOUNDS = {"min_length": "minLength", "max_length": "maxLength", "pattern": "pattern"}
_LIST_BOUNDS = {"min_length": "minItems", "max_length": "maxItems"}
_UNIONS = {
    "Action": "Something that a seat does; `type` says what.",
    "Event": "Something that an action did. More types may be added: on an unknown one, redraw.",
    "LogEvent": "An event of the game, or of the match around it. More types may be added.",
}


def reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


class Schemas:
    """Writes one game's schemas, or those of no game, into the components that all share."""

    def __init__(
        self, components: dict[str, Schema], game: AnyGame | None, *, inward: bool
    ) -> None:
        self._components = components
        self._inward = inward
        self._prefix = type_prefix(game) if game else ""
        self._own = _own_types(game) if game else {}
        self._unions = {
            frozenset(get_args(self._own[f"{name}T"])): name for name in _UNIONS if game
        }

    def of(self, kind: Any) -> Schema:
        """A generic document is given the game's own types, by its parameters' names."""
        return self._schema(inspect.type_info(self._specialise(kind)))

    def verdict(self, kind: Any) -> Schema:
        """msgspec has no unions on a boolean, so this one is written by hand."""
        members = [self.of(member) for member in get_args(kind)]
        description = "Whether an action would be accepted; `legal` says which."
        return self.add(f"{self._prefix}Verdict", {"description": description, "oneOf": members})

    def add(self, name: str, schema: Schema) -> Schema:
        if self._components.setdefault(name, schema) != schema:
            raise ValueError(f"Two different documents are both named {name}.")
        return reference(name)

    def _specialise(self, kind: Any) -> Any:
        parameters = getattr(kind, "__parameters__", ()) if isinstance(kind, type) else ()
        return kind[tuple(self._own[p.__name__] for p in parameters)] if parameters else kind

    def _schema(self, kind: inspect.Type) -> Schema:
        match kind:
            case inspect.Metadata():
                return self._schema(kind.type)
            case inspect.StructType():
                return self._struct(kind)
            case inspect.UnionType():
                return self._union(kind)
            case inspect.LiteralType():
                return {"type": _LITERALS[type(kind.values[0])], "enum": list(kind.values)}
            case inspect.EnumType():
                values = [member.value for member in kind.cls]
                return {"type": _LITERALS[type(values[0])], "enum": values}
            case inspect.TupleType():
                items = [self._schema(item) for item in kind.item_types]
                size = {"minItems": len(items), "maxItems": len(items)}
                return {"type": "array", "prefixItems": items, **size}
            case inspect.DictType():
                return {"type": "object", "additionalProperties": self._schema(kind.value_type)}
            case inspect.CollectionType():
                items_of = {"type": "array", "items": self._schema(kind.item_type)}
                return items_of | self._bounds(kind, _LIST_BOUNDS)
        return _PLAIN.get(type(kind), {}) | self._bounds(kind, _BOUNDS | _TEXT_BOUNDS)

    def _bounds(self, kind: inspect.Type, names: dict[str, str]) -> Schema:
        """Only input has limits. Those of output may grow without breaking anyone."""
        given = {theirs: getattr(kind, ours, None) for ours, theirs in names.items()}
        return {name: value for name, value in given.items() if value is not None and self._inward}

    def _union(self, kind: inspect.UnionType) -> Schema:
        members = [self._schema(member) for member in kind.types]
        name = self._unions.get(frozenset(getattr(member, "cls", None) for member in kind.types))
        if name is None:
            return {"anyOf": members}
        tags = [member.tag for member in kind.types if isinstance(member, inspect.StructType)]
        mapping = {tag: member["$ref"] for tag, member in zip(tags, members, strict=True)}
        schema = {
            "description": _UNIONS[name],
            "oneOf": members,
            "discriminator": {"propertyName": "type", "mapping": mapping},
            **({"x-open-set": True} if name.endswith("Event") else {}),
        }
        return self.add(self._directed(self._prefix + name), schema)

    def _struct(self, kind: inspect.StructType) -> Schema:
        cls = get_origin(kind.cls) or kind.cls
        properties, required = {}, []
        if kind.tag_field:
            about = f"Always `{kind.tag}`."
            properties[kind.tag_field] = {
                "type": "string",
                "enum": [kind.tag],
                "description": about,
            }
            required.append(kind.tag_field)
        defaults = dict(
            zip(reversed(cls.__struct_fields__), reversed(cls.__struct_defaults__), strict=False)
        )
        for field in kind.fields:
            about = describe_field(cls, field.name)
            if self._inward:
                about = _with_default(about, field.default)
            properties[field.encode_name] = self._schema(field.type) | {"description": about}
            always_sent = defaults.get(field.name, NODEFAULT) is not UNSET
            if field.required or (always_sent and not self._inward):
                required.append(field.encode_name)
        schema: Schema = {"type": "object", "description": unwrap(cls.__doc__)}
        schema |= {"properties": properties} | ({"required": required} if required else {})
        if self._inward:
            schema["additionalProperties"] = False
        is_the_games = cls is not kind.cls or not _is_shared(cls)
        return self.add(self._directed(self._prefix * is_the_games + cls.__name__), schema)

    def _directed(self, name: str) -> str:
        return f"{name.removesuffix('Input')}Input" if self._inward else name


def _is_shared(cls: type) -> bool:
    """Whether it is one of Referee's own documents, and no game's."""
    module = cls.__module__
    return module.startswith("referee.") and not module.startswith("referee.games.")


def _with_default(about: str, default: object) -> str:
    """In words, since generators take a field with a `default` keyword for a required one."""
    is_plain = default in (None, ()) or isinstance(default, bool | int | str)
    if not is_plain or "By default" in about or "Left out" in about:
        return about
    return f"{about} By default, `{json.dumps(default)}`."


def _own_types(game: AnyGame) -> dict[str, Any]:
    types = game.types
    return {
        "ActionT": types.action,
        "EventT": types.event,
        "LogEventT": types.event | MatchEvent,
        "OptionsT": types.options,
        "StateT": types.state,
        "ViewT": types.view,
    }
