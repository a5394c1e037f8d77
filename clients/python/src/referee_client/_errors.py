"""Everything that the client raises."""

from collections.abc import Sequence

from .types import FieldError


class RefereeError(Exception):
    """The root of the client's errors."""

    code: str
    """A stable name for what went wrong. For an illegal action, the rule that it breaks."""
    detail: str
    """Why, in a sentence for people. It may change."""
    status: int | None = None
    """The answer's HTTP status, if there was an answer."""
    retry_after: float | None = None
    """The seconds that the answer asked the caller to wait."""
    request_id: str | None = None
    """Finds the request in the server's log."""
    uncertain: bool = False
    """True if an attempt may have taken effect unseen, as when its answer was lost."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class InvalidArgument(RefereeError, ValueError):
    """The client can't use this value."""


class ConnectionFailed(RefereeError):
    """No whole answer came.

    Its code is `connection_failed`, `timeout`, `untrusted_certificate` or `proxy_refused`.
    """


class InvalidWebhook(RefereeError):
    """The request is not a recent webhook, signed with your secret."""


class UnexpectedAnswer(RefereeError):
    """The answer is not Referee's: a proxy's error page, say, or a redirect."""


class Refusal(RefereeError):
    """Referee answered with a problem document."""

    status: int
    errors: Sequence[FieldError] = ()
    """The fields at fault, with `invalid_request` and `invalid_state`."""
    move_index: int | None = None
    """Which move of a replay was illegal, from 0."""


class InvalidRequest(Refusal):
    """The request, or the state in it, is malformed or past a limit."""


class IllegalAction(Refusal):
    """The game's rules refuse the action."""


class Unauthorized(Refusal):
    """The token or the API key is missing, wrong or dead."""


class Forbidden(Refusal):
    """The token is this match's, but doesn't allow this."""


class NotFound(Refusal):
    """There is no such game or match. A match may have expired or been deleted."""


class Conflict(Refusal):
    """The match has moved on, is full, has not started, has not ended, or was aborted."""


class CursorExpired(Refusal):
    """The feed no longer keeps some of the events after this cursor."""


class RateLimited(Refusal):
    """Too many matches were created, or too much costly work was asked for."""


class Unavailable(Refusal):
    """The server or its store can't serve this now."""


_BY_STATUS: dict[int, type[Refusal]] = {
    400: InvalidRequest,
    401: Unauthorized,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    410: CursorExpired,
    412: Conflict,
    413: InvalidRequest,
    415: InvalidRequest,
    422: IllegalAction,
    429: RateLimited,
    503: Unavailable,
}
_NOT_RULES = frozenset(
    {"invalid_request", "invalid_state", "idempotency_key_reused", "invalid_invite"}
)


def refusal_class(status: int, code: str) -> type[Refusal]:
    return InvalidRequest if code in _NOT_RULES else _BY_STATUS.get(status, Refusal)


def invalid_argument(detail: str) -> InvalidArgument:
    return InvalidArgument("invalid_argument", detail)
