"""A worker's open streams: each sends one reader every change to a match, once and in order."""

import time
from collections.abc import Generator, Iterator
from typing import NamedTuple

from gevent.event import Event

from ..stores.interface import StoreUnavailable
from .documents import Update
from .errors import MatchError
from .presenter import Viewer, show_entries, show_update
from .repository import Observer
from .service import AnyUpdate, MatchService
from .stored import AnyMatch
from .tokens import identify
from .watcher import MatchWatcher


class StreamCommand(NamedTuple):
    token: str | None
    after: int | None
    previews: bool


class Streams:
    def __init__(self, observer: Observer, limit: int, heartbeat_seconds: float) -> None:
        self._observer = observer
        self._limit = limit
        self._heartbeat_seconds = heartbeat_seconds
        self._feeds: dict[str, MatchWatcher] = {}
        self._count = 0
        self._closing = False

    def follow(
        self, service: MatchService, match_id: str, wanted: StreamCommand
    ) -> Generator[AnyUpdate | None, None, None]:
        """Updates, and None for a heartbeat. Refusals are raised before the first update."""
        if self._count >= self._limit:
            detail = f"This worker holds its limit of {self._limit} streams. Try again, or poll."
            raise MatchError("too_many_streams", detail)
        self._count += 1
        self._observer.streams_open(self._count)
        try:
            match, seat = service.read(match_id, wanted.token)
            reader = Viewer(seat, wanted.previews)
            after = match.version if wanted.after is None else wanted.after
            missed = service.repository.entries(match_id, after, match.version)
            yield show_update(service.game, match, missed, reader)
            del missed
            if not match.has_ended:
                yield from self._follow_feed(service, match, wanted.token, reader)
        finally:
            self._count -= 1
            self._observer.streams_open(self._count)

    def close(self) -> None:
        """Ends every stream, so that its client reconnects elsewhere."""
        self._closing = True
        for feed in self._feeds.values():
            feed.wake()

    def _follow_feed(
        self, service: MatchService, match: AnyMatch, token: str | None, reader: Viewer
    ) -> Iterator[AnyUpdate | None]:
        repository, key, bell = service.repository, service.repository.key(match.id), Event()
        feed = self._feeds.get(key)
        if feed is None:
            feed = self._feeds[key] = MatchWatcher(repository, match, self._heartbeat_seconds)
            repository.store.watch(key, feed.wake)
        feed.bells.add(bell)
        feed.stale = True  # It may be behind the match that this stream has just read.
        try:
            yield from self._updates(feed, bell, match, token, reader)
        except (MatchError, StoreUnavailable):
            return  # The match or the token is gone, or the store. Reconnecting tells which.
        finally:
            feed.bells.remove(bell)
            if not feed.bells:
                del self._feeds[key]
                repository.store.unwatch(key)

    def _updates(
        self, feed: MatchWatcher, bell: Event, sent: AnyMatch, token: str | None, reader: Viewer
    ) -> Iterator[AnyUpdate | None]:
        heartbeat_at = time.monotonic() + self._heartbeat_seconds
        while not self._closing:
            bell.clear()
            match = feed.latest()
            if match.commit != sent.commit:
                identify(match, token)
                yield _update(feed, sent, match, reader)
                if match.has_ended:
                    return
                sent, heartbeat_at = match, time.monotonic() + self._heartbeat_seconds
            elif time.monotonic() >= heartbeat_at:
                yield None
                heartbeat_at = time.monotonic() + self._heartbeat_seconds
            bell.wait(min(feed.seconds_to_next_read(), max(heartbeat_at - time.monotonic(), 0.001)))


def _update(feed: MatchWatcher, sent: AnyMatch, match: AnyMatch, reader: Viewer) -> AnyUpdate:
    """No entries where a failover lost what was sent: the reader starts afresh from the match."""
    entries = feed.entries(sent.version, match)
    unbroken = entries and (entries[0].parent, entries[-1].commit) == (sent.commit, match.commit)
    return Update(
        feed.show(match).to(reader), show_entries(entries if unbroken else [], reader.seat)
    )
