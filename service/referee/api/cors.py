"""Lets pages from other origins call the API."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import flask
from flask_cors import CORS, cross_origin

_REQUEST_HEADERS = [
    "Authorization",
    "Content-Type",
    "Idempotency-Key",
    "If-Match",
    "If-None-Match",
    "Last-Event-ID",
    "X-API-Key",
    "X-Request-Id",
]
_ANSWER_HEADERS = ["Date", "ETag", "Location", "Retry-After", "X-Request-Id"]
_ANY_ORIGIN = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", ", ".join(_ANSWER_HEADERS)),
]
_OPTIONS: dict[str, Any] = {
    "methods": ["GET", "POST", "PATCH", "DELETE"],
    "allow_headers": _REQUEST_HEADERS,
    "expose_headers": _ANSWER_HEADERS,
    "max_age": 7200,
    "vary_header": False,
}


def allow_origins(app: flask.Flask, origins: Sequence[str]) -> None:
    if "*" in origins:
        _allow_any_origin(app)
    elif origins:
        app.after_request(_vary_by_origin)
        # flask-cors takes some plain texts for patterns, and doesn't anchor patterns at their end.
        exactly = [re.compile(rf"{re.escape(origin)}\Z", re.IGNORECASE) for origin in origins]
        CORS(app, origins=exactly, intercept_exceptions=False, **_OPTIONS)


def _allow_any_origin(app: flask.Flask) -> None:
    """flask-cors answers preflights. Every other answer gets the same two headers."""
    allow = cross_origin(send_wildcard=True, automatic_options=False, **_OPTIONS)
    app.make_default_options_response = allow(app.make_default_options_response)  # type: ignore[method-assign]
    wsgi_app = app.wsgi_app

    def add_headers(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def respond(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            return start_response(status, headers + _ANY_ORIGIN, exc_info)

        is_preflight = environ["REQUEST_METHOD"] == "OPTIONS"
        return wsgi_app(environ, start_response if is_preflight else respond)

    app.wsgi_app = add_headers  # type: ignore[method-assign]


def _vary_by_origin(answer: flask.Response) -> flask.Response:
    """flask-cors says so only to allowed origins, so a cache could hand them another's answer."""
    answer.headers.add("Vary", "Origin")
    return answer
