"""Reads a request's body and query, within the limits."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

import gevent
from marshmallow import ValidationError

from ..engine.reading import shorten
from ..games import InvalidState
from ..parsing import check_depth
from .answers import JSON
from .fields import NOT_AN_OBJECT, DocumentFault, Envelope
from .problems import FieldError, Refusal, invalid

MAX_BODY_BYTES = 1024 * 1024

_MOST_ERRORS = 20


def read_body(environ: WSGIEnvironment, envelope: Envelope, seconds: float) -> dict[str, Any]:
    """No body at all counts as `{}`."""
    raw = _receive(environ, seconds)
    if not raw:
        return _load(envelope, {})
    _check_media_type(environ)
    data = envelope.parse(raw)
    try:
        return _load(envelope, data)
    except Refusal:
        check_depth(data)
        raise


def read_query(environ: WSGIEnvironment, envelope: Envelope) -> dict[str, Any]:
    query = environ.get("QUERY_STRING")
    return _load(envelope, dict(parse_qsl(query, keep_blank_values=True))) if query else {}


def _receive(environ: WSGIEnvironment, seconds: float) -> bytes:
    chunked = "HTTP_TRANSFER_ENCODING" in environ
    length = MAX_BODY_BYTES + 1 if chunked else int(environ.get("CONTENT_LENGTH") or 0)
    if not length:
        return b""
    if length > MAX_BODY_BYTES and not chunked:
        raise _too_large()
    timer = gevent.Timeout.start_new(seconds)
    try:
        raw: bytes = environ["wsgi.input"].read(length)
    except (gevent.Timeout, TimeoutError):
        detail = f"The body didn't arrive within the limit of {seconds} s."
        raise Refusal("request_timeout", detail) from None
    except Exception:  # The WSGI server's own errors, which share no narrower root.
        raise Refusal("malformed_request", "The body is cut short or badly chunked.") from None
    finally:
        timer.close()
    if len(raw) > MAX_BODY_BYTES:
        raise _too_large()
    if len(raw) < length and not chunked:
        raise Refusal("malformed_request", "The body is shorter than its Content-Length.")
    return raw


def _too_large() -> Refusal:
    return Refusal("too_large", f"The body is over the limit of 1 MiB ({MAX_BODY_BYTES} bytes).")


def _check_media_type(environ: WSGIEnvironment) -> None:
    given = environ.get("CONTENT_TYPE", "")
    if given != JSON and given.partition(";")[0].strip().lower() != JSON:
        detail = f"Send the body with `Content-Type: {JSON}`, not `{shorten(given) or 'none'}`."
        raise Refusal("unsupported_media_type", detail)
    if environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise Refusal("unsupported_media_type", "Send the body without a Content-Encoding.")


def _load(envelope: Envelope, data: Any) -> dict[str, Any]:
    """The fields that were given. A null one counts as left out."""
    if isinstance(data, dict) and len(data) > _MOST_ERRORS:
        data = _with_few_unknowns(data, envelope)
    try:
        loaded: dict[str, Any] = envelope.load(data)
    except ValidationError as error:
        faults = list(islice(_flatten(error.messages, ""), _MOST_ERRORS))
        only_the_state = all(in_state for _, in_state in faults)
        code = "invalid_state" if only_the_state else "invalid_request"
        raise invalid([fault for fault, _ in faults], code) from None
    return {name: value for name, value in loaded.items() if value is not None}


def _with_few_unknowns(data: dict[str, Any], envelope: Envelope) -> dict[str, Any]:
    """marshmallow would write a message for each of a hundred thousand unknown fields."""
    known = {name: data[name] for name in envelope.fields if name in data}
    return dict(islice(data.items(), _MOST_ERRORS)) | known


def _flatten(messages: Any, path: str) -> Iterator[tuple[FieldError, bool]]:
    """Each fault, and whether it is a state's."""
    if isinstance(messages, DocumentFault):
        error = messages.error
        yield FieldError(error.path, error.message), isinstance(error, InvalidState)
    elif isinstance(messages, dict):
        for key, inner in messages.items():
            step = f"[{key}]" if isinstance(key, int) else f".{shorten(key)}"
            yield from _flatten(inner, path if inner == [NOT_AN_OBJECT] else path + step)
    elif isinstance(messages, list):
        for inner in messages:
            yield from _flatten(inner, path)
    else:
        yield FieldError(path.removeprefix("."), messages), False
