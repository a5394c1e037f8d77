"""Sends one event to one app, signed as the Standard Webhooks specification says."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import requests
import urllib3
from standardwebhooks import Webhook

from .. import __version__
from ..apps import App
from .time_limit import TimeLimit, TimeLimitedAdapter

TIME_LIMIT_SECONDS = 10.0
_MAX_BODY_BYTES = 16 * 1024

Result = Literal["delivered", "refused", "timeout", "unreachable"]


class Attempt(NamedTuple):
    result: Result
    detail: str
    """For the log. It never holds the URL, which may have a secret in it."""


class WebhookSender:
    """Keeps its connections open between events. Any number of threads may share it.

    It calls requests' adapter without a session, so it follows no redirect, keeps no cookie, and
    takes no proxy or `.netrc` from the environment.
    """

    def __init__(self, app: App, connections: int = 1, seconds: float = TIME_LIMIT_SECONDS) -> None:
        self._url = app.webhook_url
        self._signers = [Webhook(secret) for secret in app.webhook_secrets]
        self._seconds = seconds
        self._authorities: str | bool = os.environ.get("REQUESTS_CA_BUNDLE") or True
        self._adapter = TimeLimitedAdapter(pool_connections=1, pool_maxsize=connections)

    def send(self, event_id: str, body: bytes) -> Attempt:
        too_slow = Attempt("timeout", f"No answer within {self._seconds:g} s")
        with TimeLimit(self._seconds) as limit:
            try:
                response = self._post(event_id, body)
            except (OSError, ValueError, urllib3.exceptions.HTTPError) as fault:
                is_late = limit.has_passed or isinstance(fault, requests.Timeout)
                return too_slow if is_late else Attempt("unreachable", _describe(fault))
            with response:
                # Headers that were cut off by the time limit are read as if they were complete.
                if limit.has_passed:
                    return too_slow
                _read_short_body(response)
        result: Result = "delivered" if 200 <= response.status_code < 300 else "refused"
        return Attempt(result, f"Status {response.status_code}")

    def close(self) -> None:
        self._adapter.close()

    def _post(self, event_id: str, body: bytes) -> requests.Response:
        now = datetime.now(UTC)
        headers = {
            "Content-Type": "application/json",
            "User-Agent": f"Referee/{__version__}",
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(s.sign(event_id, now, body) for s in self._signers),
        }
        request = requests.Request("POST", self._url, headers, data=body).prepare()
        # Half the time to connect, so that a host's second address gets its turn.
        timeout = (self._seconds / 2, self._seconds)
        return self._adapter.send(request, stream=True, timeout=timeout, verify=self._authorities)


def _read_short_body(response: requests.Response) -> None:
    """Only the status counts. The body is read just so that the connection can be used again."""
    connection, length = response.raw.connection, response.raw.length_remaining
    if connection and not connection.is_closed and length is not None and length < _MAX_BODY_BYTES:
        with suppress(OSError, urllib3.exceptions.HTTPError):
            response.raw.read(decode_content=False)


def _describe(fault: BaseException) -> str:
    """The first cause, such as "Connection refused". requests' own message would quote the URL."""
    while cause := fault.__cause__ or fault.__context__:
        fault = cause
    return getattr(fault, "strerror", None) or type(fault).__name__
