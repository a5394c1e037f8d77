"""Sends `Client`'s requests, with requests."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakSet

import requests
from requests.auth import AuthBase
from urllib3.exceptions import ConnectTimeoutError, ProxyError, ReadTimeoutError

from .._calls import Request, Response
from .._errors import RefereeError, invalid_argument
from . import failures
from .sync_streams import Stop, Stream


class Network:
    def __init__(self, session: requests.Session | None, owns_session: bool = False) -> None:
        if session is not None and not hasattr(session, "adapters"):
            raise invalid_argument("`session` must be a `requests.Session`.")
        self._owns_session = owns_session or session is None
        self._session = session or requests.Session()
        self._streams: WeakSet[Stream[Any]] = WeakSet()
        self._pid = os.getpid()

    def __reduce__(self) -> tuple[object, ...]:
        """A client that is sent to another process takes no stream along."""
        return Network, (self._session, self._owns_session)

    def track(self, stream: Stream[Any]) -> None:
        self._leave_parent_connections()
        self._streams.add(stream)

    def close(self) -> None:
        self._leave_parent_connections()
        while True:
            try:
                stream = self._streams.pop()
            except KeyError:
                break
            stream.close()
        if self._owns_session:
            self._session.close()

    def fetch(self, request: Request, stop: Stop | None = None) -> Response:
        """The whole answer."""
        send = partial(self._send, request, stream=False)
        response = stop.run(send, requests.Response.close) if stop else send()
        return Response(response.status_code, response.headers, response.content)

    @contextmanager
    def open(self, request: Request, stop: Stop) -> Iterator[tuple[Response, Iterator[bytes]]]:
        """The answer's head, and its body as it comes. A refusal's body is in the answer."""
        response = stop.run(partial(self._send, request, stream=True), requests.Response.close)
        with response, stop.interrupting(partial(_interrupt, response)):
            with _explained(request):
                content = response.content if response.status_code >= 400 else b""
            head = Response(response.status_code, response.headers, content)
            yield head, _chunks(request, response)

    def _send(self, request: Request, stream: bool) -> requests.Response:
        self._leave_parent_connections()
        session, headers = self._session, dict(request.headers)
        if session.headers.get("User-Agent") == requests.utils.default_user_agent():
            headers["User-Agent"] = failures.USER_AGENT
        with _explained(request):
            return session.request(
                request.method,
                request.server + request.target,
                data=request.content,
                headers=headers,
                auth=_AsGiven() if "Authorization" in headers or not session.auth else None,
                timeout=(request.connect_timeout, request.read_timeout),
                stream=stream,
                # A redirect would carry the API key to wherever it points.
                allow_redirects=False,
                # requests lets the environment override a session, but not a request.
                verify=None if session.verify is True else session.verify,
                proxies=_proxies(session, request.server),
            )

    def _leave_parent_connections(self) -> None:
        """After a fork, two processes on one socket would read each other's answers.

        Closing an adapter drops only this process's handles, and the adapter stays usable.
        """
        if self._pid != os.getpid():
            for adapter in self._session.adapters.values():
                adapter.close()
            self._streams = WeakSet()
            self._pid = os.getpid()


class _AsGiven(AuthBase):
    """Leaves `Authorization` alone. With no `auth`, requests would fill it in from ~/.netrc."""

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        return request


def _proxies(session: requests.Session, url: str) -> dict[str, str]:
    """The session's choice for this URL, under the most specific key, which always wins."""
    parts = urlsplit(url)
    keys = [f"{parts.scheme}://{parts.hostname}", parts.scheme, f"all://{parts.hostname}", "all"]
    chosen = [session.proxies[key] or "" for key in keys if key in session.proxies]
    return {**session.proxies, keys[0]: chosen[0]} if chosen else dict(session.proxies)


def _chunks(request: Request, response: requests.Response) -> Iterator[bytes]:
    # On a body that isn't chunked, requests holds bytes back until it has as many as were asked.
    chunked = "chunked" in response.headers.get("Transfer-Encoding", "").lower()
    with _explained(request):
        yield from response.iter_content(None if chunked else 1)


def _interrupt(response: requests.Response) -> None:
    """Wakes the thread that reads. urllib3 refuses if the body has ended meanwhile."""
    with suppress(OSError, ValueError, RuntimeError, TypeError):
        response.raw.shutdown()


@contextmanager
def _explained(request: Request) -> Iterator[None]:
    try:
        yield
    except requests.RequestException as failure:
        if isinstance(failure, ValueError):
            raise failures.unusable_setting(failure) from None
        raise _no_answer(request.server, failure) from failure
    except OSError as failure:
        if "TLS" not in str(failure):
            raise
        raise failures.unusable_certificates(failure) from failure


def _no_answer(url: str, failure: requests.RequestException) -> RefereeError:
    causes = failures.causes_of(failure)

    def any_is(kind: type[Exception]) -> bool:
        return any(isinstance(cause, kind) for cause in causes)

    # urllib3 files every failure to connect under this class, and then nothing was sent.
    sent = not any_is(ConnectTimeoutError)
    if isinstance(failure, requests.Timeout) or any_is(ReadTimeoutError):
        return failures.timed_out(url, sent=sent)
    return failures.broke(url, causes[-1], sent=sent, proxied=any_is(ProxyError))
