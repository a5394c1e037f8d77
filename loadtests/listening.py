"""Every seat of a table on its stream, and the delay from a move to its delivery."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any, Self

import gevent
from gevent.event import Event

from .calls import Caller, GiveUp, Wrong, bearer, describe, expect
from .tables import Json, Table, check_match

DELIVERY = "DELIVERY"

_PATIENCE_SECONDS = 30
_RECONNECT_SECONDS = 0.1


class Listener:
    """One seat's stream, read by a greenlet of its own."""

    def __init__(self, caller: Caller, table: Table, seat: int) -> None:
        self.match: Json = {}
        self.arrived_at = 0.0
        self._client = caller.client
        self._route = table.route / "stream"
        self._seat = seat
        self._headers = {**bearer(table.tokens[seat]), "Accept-Encoding": "identity"}
        self._news = Event()
        self._fault: Exception | None = None
        self.greenlet = gevent.spawn(self._listen)

    def await_version(self, version: int) -> None:
        while self.match.get("version", -1) < version:
            if self._fault:
                raise self._fault
            self._news.clear()
            expect(self._news.wait(_PATIENCE_SECONDS), f"Nothing came in {_PATIENCE_SECONDS} s")

    def _listen(self) -> None:
        try:
            self._read_stream()
            while self.match.get("status") == "playing":
                # A server that is shutting down ends its streams, and clients carry on elsewhere.
                time.sleep(_RECONNECT_SECONDS)
                self._headers["Last-Event-ID"] = str(self.match["version"])
                self._read_stream()
            self._fault = Wrong("The stream ended too soon")
        except (Wrong, GiveUp) as fault:
            self._fault = fault
        except (LookupError, TypeError, ValueError) as fault:
            self._fault = Wrong(f"An update has the wrong shape: {fault!r}")
        self._news.set()

    def _read_stream(self) -> None:
        path, name = self._route
        response: Any = self._client.request(
            "GET", path, name, headers=self._headers, stream=True, catch_response=True
        )
        with response:
            if response.status_code != 200:
                response.failure(f"Expected 200, got {describe(response)}")
        if response.status_code != 200:
            raise GiveUp
        try:
            for line in _lines(response):
                if line.startswith(b"data:"):
                    self._take(line[5:])
        finally:
            response.release()

    def _take(self, data: bytes) -> None:
        arrived_at, update = time.perf_counter(), json.loads(data)
        match = update["match"]
        check_match(match, self._seat)
        if self.match:
            wanted = list(range(self.match["version"] + 1, match["version"] + 1))
            versions = [entry["version"] for entry in update["log"]]
            unbroken = versions == wanted and match["version"] >= self.match["version"]
            expect(unbroken, "The stream skipped or repeated a version")
        self.match, self.arrived_at = match, arrived_at
        self._news.set()


class Audience:
    def __init__(self, caller: Caller, table: Table) -> None:
        self._caller = caller
        self._table = table
        self._name = f"{table.route.name}: move to stream"
        self.listeners = {seat: Listener(caller, table, seat) for seat in table.tokens}

    def catch_up(self, moved_at: float | None = None) -> None:
        """Waits until every seat has heard of the table's version, and logs how long each took."""
        for listener in self.listeners.values():
            try:
                listener.await_version(self._table.match["version"])
            except Wrong as fault:
                self._caller.count_failure(DELIVERY, self._name, fault)
                raise GiveUp from None
            if moved_at is not None:
                # Not as a request event, which would count towards the total of requests.
                delay = 1000 * (listener.arrived_at - moved_at)
                self._caller.environment.stats.get(self._name, DELIVERY).log(round(delay), 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        gevent.killall([listener.greenlet for listener in self.listeners.values()], block=False)


def _lines(response: Any) -> Iterator[bytes]:
    """Until the stream ends or breaks. The public `readline` only splits at CRLF."""
    with suppress(OSError, HTTPException):
        while (line := response._response.readline(b"\n")).endswith(b"\n"):
            yield line
