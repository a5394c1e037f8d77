"""Turns parsed JSON into typed documents, or says which field is wrong and how to fix it."""

import re
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import inspect

from .errors import InvalidInput

_FAULT = re.compile(r"(?P<message>.*?)(?: - at `\$(?P<path>[\w.\[\]]*)`)?", re.DOTALL)
_FIELD = re.compile(r"Object (contains unknown|missing required) field `(.*)`", re.DOTALL)
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")
_WRONG_TYPE = re.compile(r"Expected `(.+)`, got `.+`")
_BOUND = re.compile(r"Expected `\w+`( of length)? ([<>]=?) (\S+)")
_TYPES = {
    "array": "a list",
    "bool": "true or false",
    "float": "a number",
    "int": "a whole number",
    "object": "an object",
    "str": "text",
}
_COMPARISONS = {"<=": "at most", ">=": "at least", "<": "less than", ">": "more than"}
_LONGEST_QUOTE = 64


def read(data: object, kind: Any, path: str, error: type[InvalidInput] = InvalidInput) -> Any:
    """`data` as a `kind`. Nothing is coerced: 2.0 and "2" are not 2.

    Null in an optional field that can't hold null means "not given", as generated clients write it.
    """
    try:
        return msgspec.convert((data,), _holder(kind)).value
    except msgspec.ValidationError as first:
        fault = str(first)
    # Only a document that was refused for a null pays for the search for nulls.
    if "got `null`" in fault:
        data = _without_nulls(data, _alternatives(_describe(kind)))
        try:
            return msgspec.convert((data,), _holder(kind)).value
        except msgspec.ValidationError as second:
            fault = str(second)
    # The fault's own path comes last, and starts at the holder's one item.
    where, message = _explain("`$".join(fault.rsplit("`$[0]", 1)), data, kind)
    raise error(f"{path}{where}".lstrip("."), message)


def _without_nulls(value: Any, kinds: list[inspect.Type]) -> Any:
    """A copy of `value` without the nulls that stand for fields that were not given."""
    for kind in _tagged_like(value, kinds):
        if isinstance(value, dict) and isinstance(kind, inspect.StructType):
            return _fields_without_nulls(value, kind)
        if isinstance(value, dict) and isinstance(kind, inspect.DictType):
            inner = _alternatives(kind.value_type)
            return {key: _without_nulls(item, inner) for key, item in value.items()}
        if isinstance(value, list | tuple) and isinstance(kind, inspect.CollectionType):
            if kind.max_length is not None and len(value) > kind.max_length:
                return value
            inner = _alternatives(kind.item_type)
            return [_without_nulls(item, inner) for item in value]
        if isinstance(value, list | tuple) and isinstance(kind, inspect.TupleType):
            pairs = zip(value, map(_alternatives, kind.item_types), strict=False)
            return [*(_without_nulls(*pair) for pair in pairs), *value[len(kind.item_types) :]]
    return value


def _fields_without_nulls(given: dict[Any, Any], kind: inspect.StructType) -> dict[Any, Any]:
    kept = dict(given)
    for field in kind.fields:
        name = field.encode_name
        if isinstance(given.get(name), dict | list | tuple):
            kept[name] = _without_nulls(given[name], _alternatives(field.type))
        elif name in given and given[name] is None and not (field.required or _takes_null(field)):
            del kept[name]
    return kept


def _takes_null(field: inspect.Field) -> bool:
    return any(
        isinstance(kind, inspect.NoneType | inspect.AnyType) or None in getattr(kind, "values", ())
        for kind in _alternatives(field.type)
    )


@lru_cache(maxsize=128)
def _holder(kind: Any) -> Any:
    """msgspec analyses a union or a list anew at each conversion, but a Struct only once."""
    return msgspec.defstruct("Holder", [("value", kind)], array_like=True)


def shorten(text: str) -> str:
    """A caller's own text, cut to a length that is fit to quote."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def mismatch(expected: str, value: object) -> str:
    if isinstance(value, str):
        got = f"the text {shorten(value)!r}"
    elif isinstance(value, list | tuple | dict):
        got = "an object" if isinstance(value, dict) else "a list"
    else:
        got = shorten(msgspec.json.encode(value, enc_hook=repr).decode())
    return f"Expected {expected}, got {got}."


def _explain(fault: str, data: object, kind: Any) -> tuple[str, str]:
    parts = _FAULT.fullmatch(fault)
    assert parts is not None
    where, message = parts["path"] or "", parts["message"]
    value, expected = _follow(where, data, _describe(kind))
    if field := _FIELD.fullmatch(message):
        where = f"{where}.{shorten(field[2])}"
        if field[1] == "missing required":
            return where, "This field is required."
        known = [f.encode_name for t in expected for f in getattr(t, "fields", ())]
        return where, f"Unknown field. The fields here are: {', '.join(known) or 'none'}."
    choices = [v for t in expected if isinstance(t, inspect.LiteralType) for v in t.values]
    if choices and message.startswith("Invalid"):
        return where, f"{shorten(repr(value))} is not one of: {', '.join(map(str, choices))}."
    return where, _in_plain_words(message, value)


def _in_plain_words(message: str, value: Any) -> str:
    if wrong_type := _WRONG_TYPE.fullmatch(message):
        return mismatch(" or ".join(_TYPES.get(t, t) for t in wrong_type[1].split(" | ")), value)
    if bound := _BOUND.fullmatch(message):
        limit = f"{_COMPARISONS[bound[2]]} {bound[3]}"
        if not bound[1]:
            return f"Must be {limit}."
        unit = "character" if isinstance(value, str) else "item"
        return f"Must have {limit} {unit}{'s' * (bound[3] != '1')}, not {len(value)}."
    return f"{message[: 2 * _LONGEST_QUOTE]}."


@lru_cache(maxsize=128)
def _describe(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _follow(path: str, value: Any, root: inspect.Type) -> tuple[Any, list[inspect.Type]]:
    """The value at `path`, and the types that it may have there."""
    expected = _alternatives(root)
    for name, index in _STEP.findall(path):
        if name == "type" and any(getattr(t, "tag", None) for t in expected):
            tags = tuple(t.tag for t in expected if isinstance(t, inspect.StructType) and t.tag)
            return value[name], [inspect.LiteralType(tuple(map(str, tags)))]
        inner = [_inside(t, name) for t in _tagged_like(value, expected)]
        expected = [each for t in inner if t for each in _alternatives(t)]
        value = value[name or int(index)]
    return value, _tagged_like(value, expected)


def _alternatives(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _alternatives(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [each for member in kind.types for each in _alternatives(member)]
    return [kind]


def _tagged_like(value: object, kinds: list[inspect.Type]) -> list[inspect.Type]:
    tag = value.get("type") if isinstance(value, dict) else None
    return [k for k in kinds if getattr(k, "tag", None) is None or getattr(k, "tag", None) == tag]


def _inside(kind: inspect.Type, name: str) -> inspect.Type | None:
    if isinstance(kind, inspect.StructType):
        return next((f.type for f in kind.fields if f.encode_name == name), None)
    return kind.item_type if isinstance(kind, inspect.CollectionType) else None
