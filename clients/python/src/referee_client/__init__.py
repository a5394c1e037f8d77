"""A client for Referee. Start from `Client` or `AsyncClient`.

The documents' types are in `referee_client.types`.
"""

from ._async.client import AsyncClient
from ._async.game import AsyncGameClient
from ._async.match import AsyncHostClient, AsyncMatchClient, AsyncSeatClient
from ._errors import (
    Conflict,
    ConnectionFailed,
    CursorExpired,
    Forbidden,
    IllegalAction,
    InvalidArgument,
    InvalidRequest,
    InvalidWebhook,
    NotFound,
    RateLimited,
    RefereeError,
    Refusal,
    Unauthorized,
    Unavailable,
    UnexpectedAnswer,
)
from ._io.async_streams import AsyncStream
from ._io.sync_streams import Stream
from ._retry import Retry
from ._sync.client import Client
from ._sync.game import GameClient
from ._sync.match import HostClient, MatchClient, SeatClient
from ._version import __version__
from ._webhooks import verify_webhook

__all__ = [
    "AsyncClient",
    "AsyncGameClient",
    "AsyncHostClient",
    "AsyncMatchClient",
    "AsyncSeatClient",
    "AsyncStream",
    "Client",
    "Conflict",
    "ConnectionFailed",
    "CursorExpired",
    "Forbidden",
    "GameClient",
    "HostClient",
    "IllegalAction",
    "InvalidArgument",
    "InvalidRequest",
    "InvalidWebhook",
    "MatchClient",
    "NotFound",
    "RateLimited",
    "RefereeError",
    "Refusal",
    "Retry",
    "SeatClient",
    "Stream",
    "Unauthorized",
    "Unavailable",
    "UnexpectedAnswer",
    "__version__",
    "verify_webhook",
]
