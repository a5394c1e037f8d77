"""Reads a request's body and query, within the limits."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from flask import Request
from marshmallow import ValidationError

from ..engine.reading import shorten
from ..games import InvalidInput, InvalidState
from ..parsing import check_depth
from ..words import find_language
from .fields import NOT_AN_OBJECT, Body, DocumentFault, RequestSchema
from .problems import ApiError, FieldError, invalid
from .responses import JSON
from .services import services

MAX_BODY_BYTES = 1024 * 1024

_MOST_ERRORS = 20


def read_body(request: Request, schema: RequestSchema) -> Body:
    """No body at all counts as `{}`."""
    raw = _receive(request)
    if not raw:
        return load(schema, {})
    _check_media_type(request)
    data = schema.parse(raw)
    try:
        return load(schema, data)
    except ApiError:
        check_depth(data)
        raise


def query_parameters(request: Request) -> dict[str, str]:
    """Of a parameter that is given twice, the last counts."""
    return {name: values[-1] for name, values in request.args.lists()}


def read_language(tag: str, *, strict: bool) -> str | None:
    try:
        return find_language(tag)
    except InvalidInput:
        if strict:
            raise
        return None


def _receive(request: Request) -> bytes:
    length = request.content_length
    if length is None:
        request.max_content_length = MAX_BODY_BYTES + 1  # Reading a chunked body stops there.
    elif length > MAX_BODY_BYTES:
        raise _too_large()
    try:
        raw = request.get_data()
    except Exception as error:  # The WSGI server's own errors share no narrower root.
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            seconds = services().settings.request_seconds
            detail = f"The body didn't arrive within the limit of {seconds} s."
            raise ApiError("request_timeout", detail) from None
        raise ApiError("malformed_request", "The body is cut short or badly chunked.") from None
    if len(raw) > MAX_BODY_BYTES:
        raise _too_large()
    if len(raw) < (length or 0):
        raise ApiError("malformed_request", "The body is shorter than its Content-Length.")
    return raw


def _too_large() -> ApiError:
    return ApiError("too_large", f"The body is over the limit of 1 MiB ({MAX_BODY_BYTES} bytes).")


def _check_media_type(request: Request) -> None:
    given = request.content_type or ""
    if given != JSON and given.partition(";")[0].strip().lower() != JSON:
        detail = f"Send the body with `Content-Type: {JSON}`, not `{shorten(given) or 'none'}`."
        raise ApiError("unsupported_media_type", detail)
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise ApiError("unsupported_media_type", "Send the body without a Content-Encoding.")


def load(schema: RequestSchema, data: Any) -> dict[str, Any]:
    """The fields that were given. A null one counts as left out."""
    if isinstance(data, dict) and len(data) > _MOST_ERRORS:
        data = _with_few_unknowns(data, schema)
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        faults = list(islice(_flatten(error.messages, ""), _MOST_ERRORS))
        only_the_state = all(in_state for _, in_state in faults)
        code = "invalid_state" if only_the_state else "invalid_request"
        raise invalid([fault for fault, _ in faults], code) from None
    return {name: value for name, value in loaded.items() if value is not None}


def _with_few_unknowns(data: dict[str, Any], schema: RequestSchema) -> dict[str, Any]:
    """marshmallow would write a message for each of a hundred thousand unknown fields."""
    known = {name: data[name] for name in schema.fields if name in data}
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
