"""One pub/sub connection per worker, however many matches are watched.

A message is only a wake-up, and so is Redis's confirmation of a subscription. That covers whatever
was published before the subscription, or while the connection was down.
"""

import logging
import threading
import time
from contextlib import closing

from redis.client import PubSub

from ..interface import StoreUnavailable, Wake
from .executor import Executor
from .options import FAULTS, describe

_TICK_SECONDS = 0.05
_PING_SECONDS = 2.0
_RECONNECT_SECONDS = 0.25
_QUIET_SECONDS = 30

_log = logging.getLogger(__name__)


class Subscriber:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._watchers: dict[bytes, Wake] = {}
        self._changed: set[bytes] = set()
        self._starting = threading.Lock()
        self._thread: threading.Thread | None = None
        self._closed = False

    def watch(self, channel: bytes, wake: Wake) -> None:
        self._watchers[channel] = wake
        self._changed.add(channel)
        with self._starting:
            if self._thread is None or not self._thread.is_alive():  # A fork ends the thread.
                self._thread = threading.Thread(target=self._run, name="subscriber", daemon=True)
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
                self._executor.topology.refresh()
                if time.monotonic() >= quiet_until and not self._closed:
                    quiet_until = time.monotonic() + _QUIET_SECONDS
                    _log.warning("The subscriber is reconnecting. %s", describe(fault))
                time.sleep(_RECONNECT_SECONDS)

    def _listen(self) -> None:
        """Returns when the primary has changed."""
        # A Cluster hands every message to every node, so any will do.
        topology = self._executor.topology
        client = topology.client_for(b"")
        self._changed.update(list(self._watchers))
        with closing(client.pubsub()) as pubsub:
            heard_at, pinged = time.monotonic(), False
            while not self._closed and topology.client_for(b"") is client:
                self._update_subscriptions(pubsub)
                if self._receive(pubsub) or not pubsub.subscribed:
                    heard_at, pinged = time.monotonic(), False
                elif time.monotonic() > heard_at + _PING_SECONDS:
                    if pinged:
                        raise TimeoutError("Redis has gone silent")
                    pubsub.ping()
                    heard_at, pinged = time.monotonic(), True

    def _receive(self, pubsub: PubSub) -> bool:
        message = pubsub.get_message(timeout=_TICK_SECONDS)
        if message is None:
            return False
        wake = self._watchers.get(message["channel"])
        if wake and message["type"] in ("message", "subscribe"):
            wake()
        return True

    def _update_subscriptions(self, pubsub: PubSub) -> None:
        while self._changed:
            channel = self._changed.pop()
            if channel in self._watchers:
                pubsub.subscribe(channel)
            elif channel in pubsub.channels:
                pubsub.unsubscribe(channel)
