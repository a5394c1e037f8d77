"""Reading an app's feed, which both stores do in the same way.

An event has a position in its shard: its time in microseconds, raised if need be to follow the
shard's last event. So positions keep rising even after a failover has lost the last few. A cursor
holds a position for each shard, and a time before which every event has been read.

Each shard keeps a history of what has expired from it, for as long as the app has any match or
event. That is how an old cursor that missed nothing is told from one that did.
"""

import struct
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from .apps import FeedPage
from .clock import StoreClock
from .cursors import decode_cursor, encode_cursor
from .errors import BadCursor, CursorExpired
from .interface import Wake

POSITIONS_PER_MILLISECOND = 1000

_REREAD_SECONDS = 5.0


class ShardPage(NamedTuple):
    history_since: int | None
    """From when the shard knows what has expired. None if it has no history."""
    last_expired: int
    """The position of the newest event that has expired, whether or not it has been removed."""
    events: list[tuple[int, bytes]]
    has_more: bool


class Feed(ABC):
    def __init__(self, clock: StoreClock, event_ttl: int, shards: int) -> None:
        self._clock = clock
        self._event_ttl_ms = 1000 * event_ttl
        self._shards = shards
        self._cursor_layout = struct.Struct(f">{1 + shards}q")
        self._waiters: dict[str, set[threading.Event]] = {}
        self._waiters_lock = threading.Lock()

    def read_events(
        self, app: str, cursor: str | None, limit: int, wait_seconds: float = 0
    ) -> FeedPage:
        deadline = time.monotonic() + wait_seconds
        page = self._read_page(app, cursor, limit)
        if page.events or wait_seconds <= 0:
            return page
        with self.watch_feed(app) as grown:
            while True:
                grown.clear()
                page = self._read_page(app, page.cursor, limit)
                seconds_left = deadline - time.monotonic()
                if page.events or seconds_left <= 0:
                    return page
                grown.wait(min(seconds_left, _REREAD_SECONDS))

    @contextmanager
    def watch_feed(self, app: str) -> Iterator[threading.Event]:
        grown = threading.Event()
        with self._waiters_lock:
            waiters = self._waiters.setdefault(app, set())
            waiters.add(grown)
            if len(waiters) == 1:
                self._watch(app, lambda: _set_all(waiters))
        try:
            yield grown
        finally:
            with self._waiters_lock:
                waiters.remove(grown)
                if not waiters:
                    self._unwatch(app)

    @abstractmethod
    def sweep(self, app: str) -> None:
        """Also gives every shard a history, if the app has any match or event."""

    @abstractmethod
    def _read_shards(self, app: str, positions: Sequence[int], limit: int) -> list[ShardPage]:
        """Each shard's first unexpired events after its position; at least one if it has any."""

    @abstractmethod
    def _watch(self, app: str, wake: Wake) -> None: ...

    @abstractmethod
    def _unwatch(self, app: str) -> None: ...

    def _oldest_position(self) -> int:
        """Events at lower positions have expired."""
        return (self._clock.now() - self._event_ttl_ms) * POSITIONS_PER_MILLISECOND

    def _read_page(self, app: str, cursor: str | None, limit: int) -> FeedPage:
        now = self._clock.now()
        read_until, *positions = self._decode(app, cursor) if cursor else [now] + [0] * self._shards
        shards = self._read_shards(app, positions, limit)
        for shard, position in zip(shards, positions, strict=True):
            known_since = shard.history_since or now - self._event_ttl_ms
            if cursor and (shard.last_expired > position or read_until < known_since):
                raise CursorExpired
        if len({shard.history_since is None for shard in shards}) > 1:
            self.sweep(app)
        positions = [max(p, shard.last_expired) for p, shard in zip(positions, shards, strict=True)]
        merged, unread_from = _merge(shards, limit)
        for position, number, _ in merged:
            positions[number] = position
        read_until = min(now, unread_from // POSITIONS_PER_MILLISECOND) if unread_from else now
        content = self._cursor_layout.pack(read_until, *positions)
        return FeedPage([event for _, _, event in merged], encode_cursor(f"feed {app}", content))

    def _decode(self, app: str, cursor: str) -> list[int]:
        content = decode_cursor(f"feed {app}", cursor)
        if len(content) != self._cursor_layout.size:
            raise BadCursor
        return list(self._cursor_layout.unpack(content))


def _merge(shards: list[ShardPage], limit: int) -> tuple[list[tuple[int, int, bytes]], int | None]:
    """The oldest events with their shards, and a position that no event left unread is below."""
    merged = sorted(
        (position, number, event)
        for number, shard in enumerate(shards)
        for position, event in shard.events
    )
    unread = [shard.events[-1][0] for shard in shards if shard.has_more]
    unread += [position for position, _, _ in merged[limit : limit + 1]]
    return merged[:limit], min(unread, default=None)


def _set_all(waiters: set[threading.Event]) -> None:
    for waiter in list(waiters):
        waiter.set()
