"""What the worker does to one connection's bytes, beyond what gunicorn does."""

import math
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import gevent
from gunicorn.http.body import ChunkedReader

if TYPE_CHECKING:
    from flask import Response

_LINGER_SECONDS = 2
_CHUNKS_PER_TURN = 500


class TimedBody:
    """A request's body, which raises `TimeoutError` if it isn't all there in time."""

    def __init__(self, body: Any, seconds: float) -> None:
        self._body = body
        self._deadline = time.monotonic() + seconds

    def read(self, size: int | None = None) -> bytes:
        with gevent.Timeout(max(self._deadline - time.monotonic(), 0.001), TimeoutError):
            data: bytes = self._body.read(size)
        return data


def raw_response(response: "Response") -> bytes:
    """A whole HTTP response, for a request that never got as far as the app."""
    headers = map(": ".join, response.headers)
    head = [f"HTTP/1.1 {response.status}", *headers, "Connection: close", "", ""]
    return "\r\n".join(head).encode() + response.get_data()


def unread_bytes(body: Any) -> float:
    reader = body.reader
    if isinstance(reader, ChunkedReader):
        return math.inf if reader.parser else 0
    return getattr(reader, "length", 0)


def with_pauses(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A body sent in chunks of one byte takes seconds to read, and never waits for the network."""
    for count, chunk in enumerate(chunks, 1):
        if count % _CHUNKS_PER_TURN == 0:
            gevent.sleep(1e-6)
        yield chunk


def linger(client: socket.socket, seconds: float) -> None:
    """Closing with unread bytes resets the connection, and the client would lose our answer."""
    with suppress(OSError), gevent.Timeout(max(seconds, _LINGER_SECONDS), TimeoutError):
        client.shutdown(socket.SHUT_WR)
        client.settimeout(_LINGER_SECONDS)
        while client.recv(256 * 1024):
            gevent.sleep(1e-6)
