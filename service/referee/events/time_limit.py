"""A limit on the whole of an HTTP exchange.

The `timeout` of requests limits each wait for the network, so a receiver that sends a byte now and
then could hold a connection for ever. Here a timer shuts the socket down instead.
"""

import http.client
import socket
import threading
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, Self

from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection

_MAX_STATUS_LINES = 10

_current: ContextVar["TimeLimit"] = ContextVar("time_limit")


class TimeLimit:
    """Within `with`, ends any exchange of a `TimeLimitedAdapter` when the time is up."""

    def __init__(self, seconds: float) -> None:
        self.has_passed = False
        self._socket: socket.socket | None = None
        self._timer = threading.Timer(seconds, self._expire)
        self._timer.daemon = True

    def __enter__(self) -> Self:
        self._token = _current.set(self)
        self._timer.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._timer.cancel()
        self._socket = None
        _current.reset(self._token)

    def cover(self, connected: socket.socket) -> None:
        self._socket = connected
        if self.has_passed:
            self._expire()

    def _expire(self) -> None:
        self.has_passed = True
        if connected := self._socket:
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)


class TimeLimitedAdapter(HTTPAdapter):
    def init_poolmanager(self, *args: Any, **kwargs: Any) -> None:
        super().init_poolmanager(*args, **kwargs)
        self.poolmanager.pool_classes_by_scheme = {"http": _Pool, "https": _TlsPool}


class _Response(http.client.HTTPResponse):
    """Gives up on endless `100 Continue` answers, whose reading could starve other greenlets."""

    _status_lines = 0

    def _read_status(self) -> Any:
        self._status_lines += 1
        if self._status_lines > _MAX_STATUS_LINES:
            raise http.client.HTTPException("Too many interim answers")
        return super()._read_status()  # type: ignore[misc]


class _Connection(HTTPConnection):
    response_class = _Response
    _duplicate: socket.socket | None = None
    """TLS takes over the original socket object, so the timer needs one of its own."""

    def _new_conn(self) -> socket.socket:
        connected = super()._new_conn()
        self._duplicate = connected.dup()
        _current.get().cover(self._duplicate)
        return connected

    def request(self, *args: Any, **kwargs: Any) -> None:
        if self._duplicate:
            _current.get().cover(self._duplicate)
        super().request(*args, **kwargs)

    def close(self) -> None:
        if self._duplicate:
            self._duplicate.close()
            self._duplicate = None
        super().close()


class _TlsConnection(_Connection, HTTPSConnection):
    pass


class _Pool(HTTPConnectionPool):
    ConnectionCls = _Connection


class _TlsPool(HTTPSConnectionPool):
    ConnectionCls = _TlsConnection
