"""Requests that are grouped by route, and count as failures unless their answers are right."""

import json
import os
import random
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from locust import FastHttpUser

KEY_VARIABLE = "REFEREE_API_KEY"
RATE_LIMITED = " (rate limited)"


class Wrong(Exception):
    """An answer that breaks the contract. Its message is a line in locust's table of failures."""


class GiveUp(Exception):
    """A failure has been counted, and this game can't go on."""


class Route(NamedTuple):
    path: str
    name: str

    def __truediv__(self, tail: str) -> "Route":
        return Route(f"{self.path}/{tail}", f"{self.name}/{tail}")

    def noted(self, note: str) -> "Route":
        """The same route, on a line of its own in the statistics."""
        return Route(self.path, f"{self.name} ({note})")


class Answer(NamedTuple):
    body: Any
    """Parsed, if it is JSON."""
    headers: Mapping[str, str]


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Wrong(otherwise)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


class Caller:
    def __init__(self, user: FastHttpUser) -> None:
        self.client = user.client
        self.environment = user.environment
        self.options: Any = user.environment.parsed_options
        key = (self.options.api_key or os.environ.get(KEY_VARIABLE, "")).strip()
        self._key_header = {"X-API-Key": key} if key else {}

    @contextmanager
    def call(
        self,
        method: str,
        route: Route,
        body: object = None,
        headers: Mapping[str, str] | None = None,
        status: int = 200,
    ) -> Iterator[Answer]:
        """Check the answer inside the `with`: a `Wrong` there fails the request."""
        with self._send(method, route, body, {**self._key_header, **(headers or {})}) as response:
            try:
                if response.status_code != status:
                    raise Wrong(f"Expected {status}, got {describe(response)}")
                is_json = "json" in response.headers.get("Content-Type", "")
                content = response.content
                yield Answer(json.loads(content) if is_json else content, response.headers)
            except Wrong as fault:
                response.failure(str(fault))
            except (LookupError, TypeError, ValueError) as fault:
                response.failure(f"The answer has the wrong shape: {fault!r}")
            else:
                response.success()
                return
        raise GiveUp

    def count_failure(self, kind: str, name: str, fault: Wrong) -> None:
        """For a check that belongs to no single request."""
        self.environment.events.request.fire(
            request_type=kind, name=name, response_time=None, response_length=0, exception=fault
        )

    def _send(self, method: str, route: Route, body: object, headers: dict[str, str]) -> Any:
        """Waits out the limit on new matches, as a client should: the server is doing its job."""
        while True:
            response: Any = self.client.request(
                method, route.path, route.name, json=body, headers=headers, catch_response=True
            )
            if response.status_code != 429 or b'"rate_limited"' not in response.content:
                return response
            with response:
                response.request_meta["name"] += RATE_LIMITED
                response.success()
            time.sleep(float(response.headers.get("Retry-After", 1)) + random.random())


def describe(response: Any) -> str:
    if not response.status_code:
        return f"no answer: {response.error!r}"
    try:
        problem = json.loads(response.content)
        return f"{response.status_code} {problem['code']}: {problem['detail']}"
    except (LookupError, TypeError, ValueError):
        return str(response.status_code)
