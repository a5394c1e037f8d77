"""Gives each request an id, a line in the log and a place in the metrics."""

import os
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import flask

from ..telemetry import logs
from ..telemetry.metrics import Metrics

CODE = "referee.code"

_METHODS = frozenset(["GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"])
_PLAIN_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


def observe_requests(app: flask.Flask, metrics: Metrics, *, log_requests: bool) -> None:
    """As middleware, so that the id is there for every hook, and the time includes them all."""
    wsgi_app = app.wsgi_app

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _PLAIN_ID.fullmatch(request_id)):
            request_id = os.urandom(8).hex()
        logs.request_id.set(request_id)

        def respond(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds = time.perf_counter() - start
            route, method = _route(app, environ["werkzeug.request"]), environ["REQUEST_METHOD"]
            method = method if method in _METHODS else "other"
            metrics.answered(route, method, status[:3], seconds)
            if log_requests:
                logs.write_line(
                    "info",
                    "request",
                    request_id=request_id,
                    method=method,
                    route=route,
                    status=int(status[:3]),
                    code=environ.get(CODE),
                    ms=round(seconds * 1000, 2),
                )
            headers += (("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff"))
            return start_response(status, headers, exc_info)

        return wsgi_app(environ, respond)

    app.wsgi_app = observe  # type: ignore[method-assign]


def _route(app: flask.Flask, request: flask.Request) -> str:
    """The operation's path as the OpenAPI document has it. A real path may hold a match's id."""
    operation = getattr(app.view_functions.get(request.endpoint or ""), "operation", None)
    if operation is None or request.method == "OPTIONS":
        return "other"
    path: str = operation.path
    game = (request.view_args or {}).get("game")
    return path.replace("{game}", game.id) if game and operation.is_per_game else path
