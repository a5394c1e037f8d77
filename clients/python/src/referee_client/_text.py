"""Checks the caller's arguments before they go into a request. No message repeats one."""

import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote, urlsplit

import requests

from ._errors import invalid_argument

ItemT = TypeVar("ItemT")


def base_url(url: str) -> str:
    url = _trim(url, "The URL").rstrip("/")
    try:
        parts = urlsplit(url)
        requests.Request("GET", url).prepare()
        (parts.hostname or "").encode("idna")
        usable = parts.scheme in ("http", "https") and not {"?", "#", " "} & set(url)
    except ValueError:
        usable = False
    if not usable:
        raise invalid_argument("The URL must look like `https://host` or `http://host:8000/path`.")
    if "@" in parts.netloc:
        raise invalid_argument("The URL can't hold a password: tokens need `Authorization`.")
    return url


def path_segment(text: str, what: str) -> str:
    """Quoting is not enough: servers route on `%2F` as on `/`, and libraries resolve `..`."""
    text = _trim(text, what)
    if not text.strip(".") or "/" in text or "\\" in text or not text.isprintable():
        raise invalid_argument(f"{what} can't be empty, or hold a slash or a control character.")
    return quote(text, safe="")


def player_segment(player_id: str) -> str:
    """An app's own id is sent exactly as it is, with its spaces and slashes."""
    if isinstance(player_id, str) and player_id not in ("", ".", ".."):
        with suppress(UnicodeEncodeError):
            return quote(player_id, safe="")
    raise invalid_argument("A player's id must be a str, and can't be empty, `.` or `..`.")


def whole_number(number: int, what: str) -> int:
    if isinstance(number, bool) or not isinstance(number, int) or number < 0:
        raise invalid_argument(f"{what} must be an int, 0 or more.")
    return number


def listed(items: Iterable[ItemT] | None, what: str) -> list[ItemT] | None:
    """A str or a dict is iterable too, but would be sent as its letters or its keys."""
    if items is None:
        return None
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        raise invalid_argument(f"`{what}` must be a list, not {type(items).__name__}.")
    return list(items)


def idempotency_header(key: str | None) -> dict[str, str]:
    key = secrets.token_hex(16) if key is None else header_value(key, "An idempotency key")
    return {"Idempotency-Key": key}


def header_value(text: str, what: str) -> str:
    text = _trim(text, what)
    if not (text and text.isascii() and text.isprintable()):
        raise invalid_argument(f"{what} must be printable ASCII, and not empty.")
    return text


def _trim(text: object, what: str) -> str:
    """Text that was pasted or read from a file brings spaces, a line end or a BOM."""
    if not isinstance(text, str):
        raise invalid_argument(f"{what} must be a str, not {type(text).__name__}.")
    return text.removeprefix("\ufeff").strip()
