"""Lets pages from other origins call the API."""

import re
from collections.abc import Sequence

import flask
from flask_cors import CORS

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


def allow_origins(app: flask.Flask, origins: Sequence[str]) -> None:
    if not origins:
        return
    if "*" not in origins:
        app.after_request(_vary_by_origin)
    # flask-cors takes some plain texts for patterns, and doesn't anchor patterns at their end.
    exactly = [re.compile(rf"{re.escape(origin)}\Z", re.IGNORECASE) for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exactly,
        send_wildcard="*" in origins,
        methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=_REQUEST_HEADERS,
        expose_headers=_ANSWER_HEADERS,
        max_age=7200,
        vary_header=False,
        intercept_exceptions=False,
    )
    if "*" in origins:
        app.after_request(_allow_any_origin)  # Flask runs the last hook first.


def _allow_any_origin(answer: flask.Response) -> flask.Response:
    """Only a preflight needs a decision. flask-cors skips an answer that has these headers."""
    if flask.request.method != "OPTIONS":
        answer.headers.extend(_ANY_ORIGIN)
    return answer


def _vary_by_origin(answer: flask.Response) -> flask.Response:
    """flask-cors says so only to allowed origins, so a cache could hand them another's answer."""
    answer.headers.add("Vary", "Origin")
    return answer
