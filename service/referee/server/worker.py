"""gunicorn's gevent worker, with time limits for slow clients, fair turns, and a quick stop.

gunicorn has no hooks for these. Each part is needed by a test in tests/server.
"""

import os
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from wsgiref.types import WSGIEnvironment

import gevent
import gevent.pool
import gevent.server
import gevent.socket
from gunicorn import http
from gunicorn.http import errors
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from ..telemetry import logs
from .connection import TimedBody, linger, raw_response, unread_bytes, with_pauses
from .temporary import restore_folders

if TYPE_CHECKING:
    from .dispatcher import Dispatcher

_READABLE = 1
_SEND_TIMEOUT_FACTOR = 3
"""A reader has this many times `request_seconds` to take an answer, or one event of a stream."""
_UNREAD_BYTES = 64 * 1024
"""An unread body up to this size is skipped. A longer one closes the connection."""
_LAST_REQUEST_SECONDS = 0.25
"""At the stop, how long an open connection has to start one more request."""
_RESERVED_CONNECTIONS = 16


class Worker(GeventWorker):  # type: ignore[misc]
    dispatcher: "Dispatcher"

    def __init__(self, *arguments: Any) -> None:
        restore_folders()  # gunicorn makes a temporary file here, before it calls any hook.
        super().__init__(*arguments)
        self._idle: dict[socket.socket, None] = {}
        self._stop_at: float | None = None
        self._stopped = False

    def load_wsgi(self) -> None:
        self.dispatcher = self.app.wsgi()
        self.wsgi = self._call_app

    def handle_exit(self, number: int, frame: object) -> None:
        if self._stop_at is None:
            self._stop_at = time.monotonic() + self.app.settings.drain_seconds
        # From here gunicorn closes each connection after its answer, so busy clients move on.
        self.alive = False
        self.dispatcher.services.draining = True

    def run(self) -> None:
        self._pool = gevent.pool.Pool(self.worker_connections)
        servers = [self._start_server(listener) for listener in self.sockets]
        while self.alive or time.monotonic() < (self._stop_at or 0):
            self.notify()
            gevent.sleep(0.2)
        for server in servers:
            server.close()
        self._finish()

    def handle(self, listener: socket.socket, client: socket.socket, address: Any) -> None:
        self._make_room()
        request_seconds = timeout = self.app.settings.request_seconds
        client.settimeout(_SEND_TIMEOUT_FACTOR * request_seconds)
        parser = http.get_parser(self.cfg, client, address)
        readable = gevent.get_hub().loop.io(client.fileno(), _READABLE)
        listener_name = listener.getsockname()
        refused = False
        try:
            while self._await_request(client, parser, readable, timeout):
                self.handle_request(listener_name, self._read_head(parser), client, address)
                if not self._skip_body(parser):
                    break
                timeout = self.cfg.keepalive
        except (StopIteration, errors.NoMoreData):
            pass
        except OSError:
            return
        except Exception as error:
            self._refuse(client, error)
            refused = True
        finally:
            readable.close()
        if refused or (parser.mesg and unread_bytes(parser.mesg.body)):
            linger(client, request_seconds)

    def _start_server(self, listener: socket.socket) -> gevent.server.StreamServer:
        def handle(client: Any, address: Any) -> None:
            self.handle(listener, client, address)

        listener.setblocking(True)
        server = gevent.server.StreamServer(listener, handle, spawn=self._pool)
        if self.cfg.workers > 1:
            server.max_accept = 1  # Or one worker would take a whole burst.
        server.start()
        return server

    def _call_app(self, environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        body, response = environ["wsgi.input"], start_response.__self__
        if isinstance(body.reader, ChunkedReader):
            body.reader.parser = with_pauses(body.reader.parser)

        def respond(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            if not self.alive or status.startswith("408") or unread_bytes(body) > _UNREAD_BYTES:
                response.force_close()
            return start_response(status, headers, exc_info)

        environ["wsgi.input"] = TimedBody(body, self.app.settings.request_seconds)
        return self.dispatcher(environ, respond)

    def _await_request(
        self, client: socket.socket, parser: Any, readable: Any, seconds: int
    ) -> bool:
        """Always goes through the event loop, so a busy connection can't starve the others."""
        if pipelined := parser.unreader.take_buffered():
            parser.unreader.unread(pipelined)
            gevent.sleep(1e-6)
            return True
        if self._stopped:
            return False
        self._idle[client] = None
        try:
            gevent.socket.wait(readable, seconds)
        except TimeoutError:
            return False
        finally:
            self._idle.pop(client, None)
        return True

    def _read_head(self, parser: Any) -> Any:
        with gevent.Timeout(self.app.settings.request_seconds, _TooSlow):
            return next(parser)

    def _skip_body(self, parser: Any) -> bool:
        """False if the rest of it doesn't come in time."""
        if not unread_bytes(parser.mesg.body):
            return True
        with suppress(OSError), gevent.Timeout(self.app.settings.request_seconds, TimeoutError):
            return bool(parser.finish_body())
        return False

    def _make_room(self) -> None:
        """When connections run short, the one that has been idle longest gives way."""
        if self._idle and self._pool.free_count() < _RESERVED_CONNECTIONS:
            self._close_idle(next(iter(self._idle)))

    def _close_idle(self, client: socket.socket) -> None:
        del self._idle[client]
        with suppress(OSError):
            client.shutdown(socket.SHUT_RD)  # A request that has just arrived is still read.

    def _finish(self) -> None:
        self.dispatcher.services.streams.close()
        self._pool.join(timeout=_LAST_REQUEST_SECONDS)
        self._stopped = True
        for client in list(self._idle):
            self._close_idle(client)
        give_up = time.monotonic() + self.cfg.graceful_timeout - self.app.settings.drain_seconds - 2
        while not self._pool.join(timeout=1) and time.monotonic() < give_up:
            self.notify()
        self.dispatcher.services.background.stop()
        self.dispatcher.services.store.close()

    def _refuse(self, client: socket.socket, error: Exception) -> None:
        """gunicorn's own answer is HTML, and its log line quotes the header at fault."""
        from ..api.problems import ApiError, internal_error
        from ..api.responses import problem_response

        logs.request_id.set(request_id := os.urandom(8).hex())
        if isinstance(error, _TooSlow):
            seconds = self.app.settings.request_seconds
            refusal = ApiError(
                "request_timeout", f"The headers took over the limit of {seconds} s."
            )
        elif isinstance(error, errors.LimitRequestLine | errors.LimitRequestHeaders):
            detail = "The limits are 4094 bytes for the URL, and 100 headers of 8190 bytes."
            refusal = ApiError("too_large", detail)
        elif isinstance(error, errors.ParseException):
            refusal = ApiError("malformed_request", f"Not valid HTTP: {type(error).__name__}.")
        else:
            self.log.error("A request failed.", exc_info=error)
            refusal = internal_error()
        problem = refusal.problem
        refusal.headers.append(("X-Request-Id", request_id))
        self.log.info("Refused a request. %s", problem.detail)
        self.dispatcher.services.metrics.answered("other", "other", str(problem.status), 0)
        with suppress(OSError):
            client.sendall(raw_response(problem_response(refusal)))


class _TooSlow(Exception):
    pass
