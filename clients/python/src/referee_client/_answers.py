"""Turns an answer into a document or a typed error."""

import json
import time
from contextlib import suppress
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from ._calls import EVENT_STREAM, JSON, NO_CONTENT, Call, Response
from ._errors import ConnectionFailed, RefereeError, UnexpectedAnswer, refusal_class


def checked(url: str, call: Call, response: Response) -> Response:
    """A successful answer of the type that the call accepts, with its document."""
    if not _is_wanted(call, response):
        raise _error_in(response) if response.status >= 400 else _unexpected(response)
    if call.accept != JSON or response.status == 304:
        return response
    document = json_object(response.content)
    if document is None:
        # Where a body has no length, broken JSON is the only sign that it was cut short.
        error = ConnectionFailed("connection_failed", f"The answer from {url} is not whole JSON.")
        error.uncertain = True
        raise error
    return replace(response, document=document)


def update_in(response: Response, event: bytes) -> Any:
    update = json_object(event) or {}
    if not update.keys() >= {"match", "log"}:
        raise _unexpected(response)
    return update


def json_object(data: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(data), dict):
            return found
    return None


def _is_wanted(call: Call, response: Response) -> bool:
    if response.status == 204:
        return call.accept in (NO_CONTENT, EVENT_STREAM)
    if response.status == 304:
        return "If-None-Match" in call.headers
    return response.status in (200, 201) and response.media_type == call.accept


def _error_in(response: Response) -> RefereeError:
    problem = json_object(response.content) or {}
    code, detail = problem.get("code"), problem.get("detail")
    is_problem = response.media_type == "application/problem+json"
    if not (is_problem and isinstance(code, str) and isinstance(detail, str)):
        return _unexpected(response)
    refusal = refusal_class(response.status, code)(code, detail)
    refusal.errors = problem.get("errors", ())
    refusal.move_index = problem.get("move_index")
    refusal.uncertain = code in ("store_unavailable", "internal_error")
    return _with_head(refusal, response)


def _unexpected(response: Response) -> RefereeError:
    """The body is left out, since some error pages repeat the request's headers."""
    advice = "Check the URL, and any proxy in front of the server."
    if 300 <= response.status < 400 and "Location" in response.headers:
        advice = "Redirects are not followed: give the client the final URL."
    elif response.status == 407:
        advice = "A proxy asks for a user and a password: put them in the proxy's URL."
    what = f"{response.status}, {response.media_type[:60] or 'no content type'}"
    error = UnexpectedAnswer("unexpected_answer", f"The answer ({what}) isn't Referee's. {advice}")
    error.uncertain = not 300 <= response.status < 500
    return _with_head(error, response)


def _with_head(error: RefereeError, response: Response) -> RefereeError:
    error.status = response.status
    error.request_id = response.headers.get("X-Request-Id")
    error.retry_after = _retry_after(response)
    return error


def _retry_after(response: Response) -> float | None:
    """A date is measured from the answer's own `Date`, since the caller's clock may be wrong."""
    asked = response.headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return float(asked)
    until = _timestamp(asked)
    if until is None:
        return None
    return max(until - (_timestamp(response.headers.get("Date", "")) or time.time()), 0)


def _timestamp(http_date: str) -> float | None:
    with suppress(ValueError, OverflowError):
        if parsed := parsedate_tz(http_date):
            return mktime_tz(parsed)
    return None
