"""All that `Client` and `AsyncClient` don't share: sending, waiting, and stopping a stream.

Each name has a twin with `Async` in front. httpx is imported only when an `AsyncClient` is made.
"""

from typing import TYPE_CHECKING, Any

from requests import Session

from .async_streams import AsyncStop, AsyncStream
from .requests_network import Network
from .sync_streams import Stop, Stream

if TYPE_CHECKING:
    from httpx import AsyncClient as AsyncSession

    from .httpx_network import AsyncNetwork
else:
    AsyncSession = AsyncNetwork = Any

__all__ = [
    "AsyncNetwork",
    "AsyncSession",
    "AsyncStop",
    "AsyncStream",
    "Network",
    "Session",
    "Stop",
    "Stream",
    "make_network",
    "make_network_async",
]


def make_network(session: Session | None) -> Network:
    return Network(session)


def make_network_async(session: AsyncSession | None) -> AsyncNetwork:
    try:
        from . import httpx_network
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "AsyncClient needs httpx. Install the client with its extra: referee-client[async].",
            name=error.name,
        ) from error
    return httpx_network.AsyncNetwork(session)
