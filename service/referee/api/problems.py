"""Every error, as an RFC 9457 problem document."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from ..engine.documents import Document
from ..games import IllegalAction, InvalidInput, InvalidState
from ..matches.errors import MatchError
from ..parsing import MalformedJson, NestedTooDeep
from ..stores.errors import DamagedMatch, StoreUnavailable

MEDIA_TYPE = "application/problem+json"
ILLEGAL_ACTION = "illegal_action"
"""Stands, in lists of codes, for all of a game's own. It is never sent."""

PHRASES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",  # RFC 9110's names, which Python has only from 3.13.
    422: "Unprocessable Content",
}


class Kind(NamedTuple):
    status: int
    meaning: str


KINDS = {
    "malformed_json": Kind(400, "The body is not JSON."),
    "malformed_request": Kind(400, "The request is not valid HTTP, or its body was cut short."),
    "unauthorized": Kind(401, "The token or the API key is missing or wrong."),
    "forbidden": Kind(403, "The token or the key is valid, but doesn't allow this."),
    "not_found": Kind(404, "There is no such route or match."),
    "method_not_allowed": Kind(405, "The route takes another method."),
    "request_timeout": Kind(408, "The request was sent too slowly."),
    "version_conflict": Kind(409, "The match is at another version, or the turn has timed out."),
    "match_full": Kind(409, "No seat is open."),
    "match_not_started": Kind(409, "A seat is still open."),
    "match_not_ended": Kind(409, "The match is still going."),
    "match_aborted": Kind(409, "The match was aborted."),
    "too_large": Kind(413, "The request is over a limit of size or depth."),
    "unsupported_media_type": Kind(415, "The body is not sent as application/json."),
    "invalid_request": Kind(422, "A field is wrong; `errors` names it."),
    "invalid_state": Kind(422, "No game could hold this state; `errors` names the field."),
    "idempotency_key_reused": Kind(422, "The key was used for another action."),
    ILLEGAL_ACTION: Kind(422, "The rules refuse the action; `code` names the rule."),
    "rate_limited": Kind(429, "Too many matches were created, or costly requests made."),
    "internal_error": Kind(500, "A fault in Referee."),
    "match_damaged": Kind(500, "What is stored for the match can't be used."),
    "store_unavailable": Kind(503, "The store failed. A write may or may not have landed."),
    "too_many_streams": Kind(503, "The worker holds all the streams that it may."),
    "draining": Kind(503, "The server is stopping."),
}


def define_problem(code: str, status: int, meaning: str) -> None:
    """Adds a code that only one resource answers with. Call it beside that resource's routes."""
    if KINDS.setdefault(code, Kind(status, meaning)) != (status, meaning):
        raise ValueError(f"The code {code} is already defined.")


class FieldError(Document, frozen=True):
    """What is wrong with one field."""

    path: str
    """The field, such as `state.players[1].position`. Empty for the body as a whole."""
    message: str
    """What is wrong with it."""


class Problem(Document, frozen=True):
    """A refusal (RFC 9457). Nothing was changed, unless `code` is `store_unavailable`."""

    type: str
    """Always `about:blank`: `code` tells refusals apart."""
    title: str
    """The HTTP status, in words."""
    status: int
    """The HTTP status."""
    code: str
    """The stable name of the refusal, or of the rule that was broken. More may be added."""
    detail: str
    """Why, in a sentence. For people; it may change."""
    errors: tuple[FieldError, ...] | UnsetType = UNSET
    """The fields at fault, with `invalid_request` and `invalid_state`."""
    move_index: int | UnsetType = UNSET
    """Which move of a replay was illegal, from 0."""


class ApiError(Exception):
    def __init__(
        self,
        code: str,
        detail: str,
        *,
        errors: Sequence[FieldError] = (),
        headers: Sequence[tuple[str, str]] = (),
        move_index: int | None = None,
        status: int | None = None,
    ) -> None:
        """The status follows from the code, unless it is given."""
        super().__init__(detail)
        status = status or KINDS.get(code, KINDS[ILLEGAL_ACTION]).status
        self.headers = [*headers]
        given = {name for name, _ in headers}
        if status == HTTPStatus.UNAUTHORIZED and "WWW-Authenticate" not in given:
            self.headers.append(("WWW-Authenticate", 'Bearer realm="referee"'))
        elif status == HTTPStatus.SERVICE_UNAVAILABLE and "Retry-After" not in given:
            self.headers.append(("Retry-After", "1"))
        self.problem = Problem(
            "about:blank",
            PHRASES[status],
            status,
            code,
            detail,
            tuple(errors) or UNSET,
            UNSET if move_index is None else move_index,
        )


def invalid(errors: Sequence[FieldError], code: str = "invalid_request") -> ApiError:
    sentences = [f"{e.path}: {e.message}" if e.path else e.message for e in errors[:3]]
    if len(errors) > len(sentences):
        sentences.append("See `errors` for more.")
    return ApiError(code, " ".join(sentences), errors=errors)


EXPECTED_ERRORS = (
    ApiError,
    IllegalAction,
    MatchError,
    InvalidInput,
    MalformedJson,
    StoreUnavailable,
)


def api_error_for(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case IllegalAction():
            return ApiError(error.code, error.detail, move_index=error.move_index)
        case MatchError():
            return ApiError(error.code, error.detail)
        case InvalidInput():
            code = "invalid_state" if isinstance(error, InvalidState) else "invalid_request"
            return invalid([FieldError(error.path, error.message)], code)
        case MalformedJson():
            too_deep = isinstance(error, NestedTooDeep)
            return ApiError("too_large" if too_deep else "malformed_json", str(error))
        case DamagedMatch() if error.kind != "newer_format":  # A newer server can read that one.
            return ApiError(
                "match_damaged",
                "What is stored for this match can't be used. Trying again won't help:"
                " the server's log has the cause.",
            )
        case StoreUnavailable():
            return ApiError(
                "store_unavailable",
                "The store failed, and a change may or may not have landed. Try again:"
                " a move is safe to repeat with the same Idempotency-Key.",
            )
    raise error


def internal_error() -> ApiError:
    return ApiError("internal_error", "Referee failed. Its log names this answer's X-Request-Id.")
