"""Shortens long answers, since one board's polygons would outweigh the rest of the document."""

from itertools import accumulate
from typing import Any

from ..api.responses import encode

_LIST_BYTES = 600
_PICTURE_CHARACTERS = 200
_KEPT_WHOLE = ("state", "view")


def abridge(answer: Any) -> tuple[Any, str]:
    """The answer, and a sentence on what was cut from it, if anything was."""
    if isinstance(answer, bytes):
        return f"{answer[:8]!r}"[2:-1] + "…", "Abridged: only its first bytes are shown, escaped."
    if isinstance(answer, str):
        return answer[:_PICTURE_CHARACTERS] + "…", "Abridged: only its start is shown."
    cut: dict[str, None] = {}
    shorter = _shorten(answer, "", cut)
    names = ", ".join(f"`{name}`" for name in cut)
    return shorter, f"Abridged: only the first items of {names} are shown." if cut else ""


def _shorten(value: Any, name: str, cut: dict[str, None]) -> Any:
    if name in _KEPT_WHOLE:
        return value
    if isinstance(value, dict):
        return {key: _shorten(inner, key, cut) for key, inner in value.items()}
    if not isinstance(value, list):
        return value
    sizes = accumulate(len(encode(item)) for item in value)
    kept = max(1, sum(size <= _LIST_BYTES for size in sizes))
    if kept < len(value):
        cut[name] = None
    return [_shorten(item, name, cut) for item in value[:kept]]
