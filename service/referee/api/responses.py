"""Builds responses."""

from collections.abc import Iterable, Sequence

import flask
import msgspec

from .problems import MEDIA_TYPE, PHRASES, ApiError

Headers = Sequence[tuple[str, str]]

JSON = "application/json"
SVG = "image/svg+xml"
PNG = "image/png"
EVENT_STREAM = "text/event-stream"

PRIVATE = (("Cache-Control", "private, no-cache"), ("Vary", "Authorization"))
"""The headers of an answer that depends on who asks."""

encode = msgspec.json.Encoder().encode

_STATUS_LINES = {status: f"{status} {phrase}" for status, phrase in PHRASES.items()}
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"


def json_response(document: object, headers: Headers = (), status: int = 200) -> flask.Response:
    return _response(encode(document) + b"\n", JSON, headers, status)


def empty_response(status: int, headers: Headers = ()) -> flask.Response:
    response = _response(b"", JSON, headers, status)
    del response.headers["Content-Type"]
    return response


def stream_response(events: Iterable[bytes], headers: Headers = ()) -> flask.Response:
    own = [("X-Accel-Buffering", "no"), *headers]
    return _response(events, f"{EVENT_STREAM}; charset=utf-8", own)


def svg_response(picture: str, headers: Headers = ()) -> flask.Response:
    own = [("Content-Security-Policy", _PICTURE_POLICY), *headers]
    return _response(picture.encode(), f"{SVG}; charset=utf-8", own)


def png_response(picture: bytes, headers: Headers = ()) -> flask.Response:
    return _response(picture, PNG, headers)


def problem_response(error: ApiError) -> flask.Response:
    headers = [("Cache-Control", "no-store"), *error.headers]
    return _response(encode(error.problem) + b"\n", MEDIA_TYPE, headers, error.problem.status)


def _response(
    body: bytes | Iterable[bytes], content_type: str, headers: Headers, status: int = 200
) -> flask.Response:
    return flask.Response(body, _STATUS_LINES[status], headers or None, content_type=content_type)
