"""Reads JSON as people really save it, or says what is wrong with it."""

import json
import re
from typing import Any

import msgspec

MAX_DEPTH = 32

_CONTAINERS = frozenset([dict, list])
_decode = msgspec.json.Decoder().decode
_FAULT = re.compile(r"(?:JSON is malformed: )?(?P<cause>.*?)(?: \(byte (?P<byte>\d+)\))?", re.S)
_ESCAPE = re.compile(
    r"\\(?:ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(?P<half>ud[89a-f][0-9a-f]{2})|.)", re.I
)
_SLIPS = {
    "'": "text takes double quotes",
    "“": "text takes straight double quotes",
    "”": "text takes straight double quotes",
    "/": "JSON has no comments",
    "#": "JSON has no comments",
    "\xa0": "a no-break space is not a space",
    "```": "leave out Markdown's code fence",
    **dict.fromkeys(["True", "False", "None"], "JSON writes true, false and null"),
    **dict.fromkeys(["NaN", "Infinity", "-Infinity"], "JSON has no NaN or Infinity"),
    **dict.fromkeys("\r\n\t", r"inside text, write a line break as \n and a tab as \t"),
}
_WHERE_TEXT_MAY_START = ("invalid character", "object keys must be strings")
_UNQUOTED = "text takes double quotes, which a shell may have removed"


class MalformedJson(ValueError):
    """Its text is a sentence that names the cause."""


class NestedTooDeep(MalformedJson):
    def __init__(self) -> None:
        super().__init__(f"The JSON is nested more than {MAX_DEPTH} deep, which is the limit.")


def parse_json(raw: bytes) -> object:
    """UTF-8 with or without a byte-order mark, or UTF-16 as PowerShell writes it."""
    try:
        return _decode(raw)
    except (ValueError, RecursionError):
        return _parse_carefully(raw)


def check_depth(data: object) -> None:
    """No valid document is this deep, so only one that was refused needs the check."""
    level: list[Any] = [data] if type(data) in _CONTAINERS else []
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            if outer
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in _CONTAINERS
        ]
    if level:
        raise NestedTooDeep


def _parse_carefully(raw: bytes) -> object:
    try:
        utf8 = raw.decode(json.detect_encoding(raw)).encode()
    except UnicodeDecodeError as fault:
        raise MalformedJson(
            f"The text is not UTF-8 (byte {fault.start}). Save or send it as UTF-8."
        ) from None
    if not utf8.strip():
        raise MalformedJson("The text is empty, where JSON was expected.")
    try:
        return _decode(utf8)
    except RecursionError:
        raise NestedTooDeep from None
    except ValueError as fault:
        raise MalformedJson(_explain(str(fault), utf8)) from None


def _explain(fault: str, utf8: bytes) -> str:
    parts = _FAULT.fullmatch(fault)
    assert parts is not None
    cause, text = parts["cause"], utf8.decode()
    at = len(utf8[: int(parts["byte"] or len(utf8))].decode(errors="ignore"))
    if half := _find_half_character(text, at):
        cause = f"{half[0]} is half of a character, such as an emoji that was cut in two"
        return _at_position(text, half.start(), cause)
    if parts["byte"] is None:
        return f"Not valid JSON: {cause[:100]}."
    if cause == "invalid character":
        at = _find_invalid_character(text, at)
    if slip := _name_slip(text[at:], cause):
        cause = f"{cause} ({slip})"
    return _at_position(text, at, cause)


def _at_position(text: str, at: int, cause: str) -> str:
    lines = text[:at].split("\n")
    return f"Not valid JSON at line {len(lines)}, column {len(lines[-1]) + 1}: {cause}."


def _find_half_character(text: str, before: int) -> re.Match[str] | None:
    """msgspec blames a lone surrogate on what follows it, or calls the whole text truncated."""
    half = next((escape for escape in _ESCAPE.finditer(text) if escape["half"]), None)
    return half if half and half.start() <= before and '"' in text[half.end() :] else None


def _find_invalid_character(text: str, near: int) -> int:
    """msgspec points past a word that starts like true, false or null. Python's parser doesn't."""
    try:
        json.loads(text[: near + 2])
    except (ValueError, RecursionError) as fault:
        return getattr(fault, "pos", near)
    return near


def _name_slip(rest: str, cause: str) -> str | None:
    if cause == "invalid number":  # What follows a number that was cut short is not at fault.
        return None
    known = next((slip for start, slip in _SLIPS.items() if rest.startswith(start)), None)
    is_bare_word = rest[:1].isalpha() and cause in _WHERE_TEXT_MAY_START
    return known or (_UNQUOTED if is_bare_word else None)
