"""How a check fails."""

from typing import Any

import msgspec

_LONGEST_QUOTE = 200


class ConformanceError(AssertionError):
    """A game breaks a promise. The message lists each broken one, where, and what to fix."""


class Fault(Exception):
    """Raised by one check. Its text says what is wrong and what to fix."""


def require(condition: object, message: str, *quoted: object) -> None:
    """`quoted` fills the message's `{}`. It is only formatted if the check fails."""
    if not condition:
        raise Fault(message.format(*map(_quote, quoted)))


def first_difference(one: Any, other: Any, path: str = "") -> str:
    """The path at which two JSON values first differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if one.get(key) != other.get(key):
                return first_difference(one.get(key), other.get(key), f"{path}.{key}")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            if pair[0] != pair[1]:
                return first_difference(*pair, f"{path}[{index}]")
    return path.lstrip(".")


def _quote(value: object) -> str:
    text = value if isinstance(value, str) else msgspec.json.encode(value, enc_hook=repr).decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
