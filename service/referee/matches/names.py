"""The names that people give their seats."""

from unicodedata import category

_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
"""Hangul's fillers and the empty Braille cell, which Unicode counts as letters or symbols."""


def visible_name(name: str | None) -> str | None:
    """None for a name with nothing to see: only spaces, controls, joiners and bare marks."""
    for character in name or "":
        kind = category(character)
        if kind[0] not in "ZM" and kind not in ("Cc", "Cf") and character not in _BLANK_LETTERS:
            return name
    return None
