"""A request and its answer, whichever library sends it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from ._errors import invalid_argument

JSON = "application/json"
SVG = "image/svg+xml"
PNG = "image/png"
EVENT_STREAM = "text/event-stream"
NO_CONTENT = "*/*"


@dataclass(frozen=True, repr=False)
class Call:
    """What a method asks for. Fields of the body and the query that are None are left out."""

    method: str
    path: str
    body: Mapping[str, object] | None = None
    query: Mapping[str, object] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    token: str | None = None
    accept: str = JSON
    wait: float = 0
    """The seconds for which the server may hold the request on purpose."""


@dataclass(frozen=True, repr=False)
class Request:
    """A call, ready to send."""

    method: str
    server: str
    """The server's URL. Errors name only this, since a path may hold a match's id."""
    target: str
    headers: Mapping[str, str]
    content: bytes | None
    connect_timeout: float
    read_timeout: float
    is_long: bool
    """Whether it may hold its connection for long, as a stream or a long poll does."""


@dataclass(frozen=True, repr=False)
class Response:
    status: int
    headers: Mapping[str, str]
    """Names are matched in any case."""
    content: bytes = b""
    document: Any = None
    """The body's JSON, if the call asked for JSON."""

    @property
    def media_type(self) -> str:
        return self.headers.get("Content-Type", "").partition(";")[0].strip().lower()


def encode_body(body: Mapping[str, object] | None) -> bytes | None:
    if body is None:
        return None
    given = {name: value for name, value in body.items() if value is not None}
    try:
        return json.dumps(given, separators=(",", ":"), allow_nan=False).encode()
    except (TypeError, ValueError) as error:
        raise invalid_argument(f"The request can't be written as JSON: {error}.") from None


def encode_query(query: Mapping[str, object]) -> str:
    """With its `?`, or empty. A flag that is False is left out, as None is."""
    given = {
        name: "true" if value is True else value
        for name, value in query.items()
        if value is not None and value is not False
    }
    try:
        return f"?{urlencode(given)}" if given else ""
    except UnicodeEncodeError:
        raise invalid_argument("The query holds half of a character, such as an emoji.") from None
