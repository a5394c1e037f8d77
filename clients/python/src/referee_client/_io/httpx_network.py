"""Sends `AsyncClient`'s requests, with httpx."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager, nullcontext
from typing import Any
from weakref import WeakSet

import httpx

from .._calls import Request, Response
from .._errors import ConnectionFailed, RefereeError, invalid_argument
from . import failures
from .async_streams import AsyncStop, AsyncStream

_REQUESTS_AT_ONCE = 32


class _Pools:
    """One event loop's connections. Streams have a pool of their own, so moves never wait on them.

    Requests queue at a semaphore, since httpx scans its whole queue whenever one of them ends.
    """

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.queue = asyncio.Semaphore(_REQUESTS_AT_ONCE)
        try:
            context = httpx.create_ssl_context()
        except OSError as failure:
            raise failures.unusable_certificates(failure) from failure
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        try:
            self.short = httpx.AsyncClient(verify=context, limits=limits)
            self.long = httpx.AsyncClient(verify=context, limits=limits)
        except (ValueError, ImportError, httpx.InvalidURL) as failure:
            raise failures.unusable_setting(failure) from None


class AsyncNetwork:
    """Cancelling a task interrupts it, so `stop` is taken only to match `Network`."""

    def __init__(self, session: httpx.AsyncClient | None) -> None:
        if not isinstance(session, httpx.AsyncClient | None):
            raise invalid_argument("`session` must be an `httpx.AsyncClient`.")
        self._session = session
        self._pools: _Pools | None = None
        self._streams: WeakSet[AsyncStream[Any]] = WeakSet()

    def track(self, stream: AsyncStream[Any]) -> None:
        self._streams.add(stream)

    async def close(self) -> None:
        await asyncio.gather(*(stream.aclose() for stream in self._streams))
        pools, self._pools = self._pools, None
        if pools and pools.loop is asyncio.get_running_loop():
            await pools.short.aclose()
            await pools.long.aclose()

    async def fetch(self, request: Request, stop: AsyncStop | None = None) -> Response:
        """The whole answer."""
        is_queued = not (self._session or request.is_long)
        async with self._own_pools().queue if is_queued else nullcontext():
            response = await self._send(request, stream=False)
        return Response(response.status_code, response.headers, response.content)

    @asynccontextmanager
    async def open(
        self, request: Request, stop: AsyncStop
    ) -> AsyncIterator[tuple[Response, AsyncIterator[bytes]]]:
        """The answer's head, and its body as it comes. A refusal's body is in the answer."""
        response = await self._send(request, stream=True)
        async with aclosing(response), aclosing(_chunks(request, response)) as chunks:
            with _explained(request):
                content = await response.aread() if response.status_code >= 400 else b""
            yield Response(response.status_code, response.headers, content), chunks

    async def _send(self, request: Request, stream: bool) -> httpx.Response:
        session, headers = self._session_for(request), dict(request.headers)
        if session.headers.get("User-Agent", "").startswith("python-httpx/"):
            headers["User-Agent"] = failures.USER_AGENT
        prepared = session.build_request(
            request.method,
            request.server + request.target,
            content=request.content,
            headers=headers,
            timeout=httpx.Timeout(request.read_timeout, connect=request.connect_timeout),
        )
        with _explained(request):
            return await session.send(
                prepared,
                stream=stream,
                auth=None if "Authorization" in headers else httpx.USE_CLIENT_DEFAULT,
                # A redirect would carry the API key to wherever it points.
                follow_redirects=False,
            )

    def _session_for(self, request: Request) -> httpx.AsyncClient:
        if self._session:
            return self._session
        return self._own_pools().long if request.is_long else self._own_pools().short

    def _own_pools(self) -> _Pools:
        """Another loop, as in a forked child or a second `asyncio.run`, needs new connections."""
        if self._pools is None or self._pools.loop is not asyncio.get_running_loop():
            self._pools = _Pools()
        return self._pools


async def _chunks(request: Request, response: httpx.Response) -> AsyncGenerator[bytes, None]:
    with _explained(request):
        async for chunk in response.aiter_bytes():
            yield chunk


@contextmanager
def _explained(request: Request) -> Iterator[None]:
    try:
        yield
    except httpx.LocalProtocolError as failure:
        raise failures.unusable_setting(failure) from None
    except (httpx.RequestError, OSError) as failure:
        raise _no_answer(request.server, failure) from failure


def _no_answer(url: str, failure: Exception) -> RefereeError:
    if isinstance(failure, httpx.PoolTimeout):
        detail = "The session had no free connection. Each stream holds one: raise its `limits`."
        return ConnectionFailed("timeout", detail)
    sent = not isinstance(failure, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError)
    if isinstance(failure, httpx.TimeoutException):
        return failures.timed_out(url, sent=sent)
    if isinstance(failure, httpx.ProxyError):
        return failures.broke(url, failure, sent=sent, proxied=True)
    return failures.broke(url, failures.causes_of(failure)[-1], sent=sent)
