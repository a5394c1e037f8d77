"""Plain words made from a document's type and fields, for a game that brings none of its own."""

import msgspec
from msgspec import UNSET

from ..documents import Tagged
from .speaker import Speaker

_SEAT_FIELDS = frozenset(("seat", "seats", "player", "players", "by", "target", "winners", "order"))


def spaced(code: str) -> str:
    """`take_hit` as "take hit"."""
    return code.replace("_", " ").replace("-", " ").strip()


def titled(code: str) -> str:
    """`take_hit` as "Take hit"."""
    words = spaced(code)
    return words[:1].upper() + words[1:]


def describe(speaker: Speaker, document: Tagged) -> str:
    """Such as "Stones taken: Ann, count 3"."""
    kind, fields = speaker.translate_own(titled(document.type)), _fields(speaker, document)
    return speaker.say("{kind}: {details}", kind=kind, details=fields) if fields else kind


def _fields(speaker: Speaker, document: msgspec.Struct) -> str:
    parts = []
    for name in document.__struct_fields__:
        value, title = getattr(document, name), speaker.translate_own(spaced(name))
        if value is UNSET or value is None or value is False or value == ():
            continue
        shown = _value(speaker, value, is_seat=name in _SEAT_FIELDS or name.endswith("_seat"))
        parts.append(title if value is True else shown if name == "seat" else f"{title} {shown}")
    return ", ".join(parts)


def _value(speaker: Speaker, value: object, *, is_seat: bool) -> str:
    match value:
        case int() if is_seat:
            return speaker.name(value)
        case float():
            return speaker.number(value)
        case str():
            return speaker.translate_own(spaced(value) if value.isidentifier() else value)
        case tuple() | list():
            return speaker.all_of(_value(speaker, item, is_seat=is_seat) for item in value)
        case msgspec.Struct():
            return f"({_fields(speaker, value)})"
    return str(value)
