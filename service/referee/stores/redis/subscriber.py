"""One pub/sub connection per worker, however many matches are watched.

A message is only a wake-up, and so is Redis's confirmation of a subscription. That covers whatever
was published before the subscription, or while the connection was down.
"""

import logging
import threading
import time
from typing import Any

from ..address import RedisAddress
from ..interface import StoreUnavailable, Wake
from .connections import FAULTS, describe, new_connection
from .topology import Topology

_TICK_SECONDS = 0.05
_PING_SECONDS = 2.0
_RECONNECT_SECONDS = 0.25
_QUIET_SECONDS = 30

_log = logging.getLogger(__name__)


class Subscriber:
    def __init__(self, address: RedisAddress, topology: Topology) -> None:
        self._address = address
        self._topology = topology
        self._watchers: dict[bytes, Wake] = {}
        self._changed: set[bytes] = set()
        self._thread: threading.Thread | None = None
        self._closed = False

    def watch(self, channel: bytes, wake: Wake) -> None:
        self._watchers[channel] = wake
        self._changed.add(channel)
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def unwatch(self, channel: bytes) -> None:
        self._watchers.pop(channel, None)
        self._changed.add(channel)

    def close(self) -> None:
        self._closed = True

    def _run(self) -> None:
        quiet_until = 0.0
        while not self._closed:
            try:
                self._listen()
            except (*FAULTS, StoreUnavailable) as fault:
                self._topology.doubt()
                if time.monotonic() >= quiet_until and not self._closed:
                    quiet_until = time.monotonic() + _QUIET_SECONDS
                    _log.warning("The subscriber is reconnecting. %s", describe(fault))
                time.sleep(_RECONNECT_SECONDS)

    def _listen(self) -> None:
        """Returns when another server should be asked."""
        # A Cluster hands every message to every node, so any will do.
        host = self._topology.locate(b"")
        connection = new_connection(self._address, host)
        self._changed = set(self._watchers)
        try:
            connection.connect()
            heard_at, pinged = time.monotonic(), False
            while not self._closed and self._topology.locate(b"") == host:
                self._update_subscriptions(connection)
                if connection.can_read(_TICK_SECONDS):
                    self._dispatch(connection.read_response())
                    heard_at, pinged = time.monotonic(), False
                elif time.monotonic() > heard_at + _PING_SECONDS:
                    if pinged:
                        raise TimeoutError("Redis has gone silent")
                    connection.send_command(b"PING")
                    heard_at, pinged = time.monotonic(), True
        finally:
            connection.disconnect()

    def _dispatch(self, reply: Any) -> None:
        if reply[0] in (b"message", b"subscribe") and (wake := self._watchers.get(reply[1])):
            wake()

    def _update_subscriptions(self, connection: Any) -> None:
        while self._changed:
            channel = self._changed.pop()
            verb = b"SUBSCRIBE" if channel in self._watchers else b"UNSUBSCRIBE"
            connection.send_command(verb, channel)
