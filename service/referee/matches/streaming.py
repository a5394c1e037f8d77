"""A worker's open streams: each sends one reader every change to a match, once and in order."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from threading import Event, Lock
from typing import Any, NamedTuple

from ..stores.interface import StoreUnavailable
from .access import Credentials, identify
from .documents import Entry, Match
from .errors import MatchError, too_busy
from .presenter import Viewer, show_entries, show_match, viewer_for
from .repository import MatchRepository, Observer
from .service import MatchService
from .stored import AnyEntry, AnyMatch
from .watcher import MatchWatcher


class StreamCommand(NamedTuple):
    credentials: Credentials
    after: int | None
    previews: bool


class PagedUpdate(NamedTuple):
    """An Update whose log is read a page at a time, as it is sent."""

    match: Match[Any, Any, Any]
    pages: Iterator[list[Entry[Any]]]
    """It raises `MatchError` or `StoreUnavailable` if the log can't be completed."""


class Streams:
    def __init__(self, observer: Observer, limit: int, heartbeat_seconds: float) -> None:
        self._observer = observer
        self._limit = limit
        self._heartbeat_seconds = heartbeat_seconds
        self._watchers: dict[str, MatchWatcher] = {}
        self._lock = Lock()
        self._count = 0
        self._closing = False

    def follow(
        self, service: MatchService, match_id: str, command: StreamCommand
    ) -> Generator[PagedUpdate | None, None, None]:
        """Updates, and None for a heartbeat. Refusals are raised before the first update."""
        with self._counted():
            match, caller = service.read(match_id, command.credentials)
            viewer = viewer_for(match, caller, previews=command.previews)
            after = match.version if command.after is None else command.after
            pages = service.repository.pages(match_id, after, match.version)
            yield PagedUpdate(show_match(service.game, match, viewer), _shown(pages, viewer))
            if match.has_ended:
                return
            with self._watching(service.repository, match) as (watcher, waiter):
                try:
                    yield from self._updates(watcher, waiter, match, command)
                except (MatchError, StoreUnavailable):
                    return  # The match, the token or the store is gone. Reconnecting tells which.

    def close(self) -> None:
        """Ends every stream, so that its client reconnects elsewhere."""
        self._closing = True
        for watcher in tuple(self._watchers.values()):
            watcher.wake()

    @contextmanager
    def _counted(self) -> Iterator[None]:
        with self._lock:
            if self._count >= self._limit:
                detail = (
                    f"This worker holds its limit of {self._limit} streams. Try again, or poll."
                )
                raise MatchError("too_many_streams", detail)
            self._count += 1
            self._observer.streams_open(self._count)
        try:
            yield
        finally:
            with self._lock:
                self._count -= 1
                self._observer.streams_open(self._count)

    @contextmanager
    def _watching(
        self, repository: MatchRepository, match: AnyMatch
    ) -> Iterator[tuple[MatchWatcher, Event]]:
        key, waiter = repository.key(match.id), Event()
        with self._lock:
            watcher = self._watchers.get(key)
            if watcher is None:
                watcher = MatchWatcher(repository, match, self._heartbeat_seconds)
                self._watchers[key] = watcher
                repository.store.watch(key, watcher.wake)
            watcher.waiters.add(waiter)
        watcher.stale = True  # It may be behind the match that this stream has just read.
        try:
            yield watcher, waiter
        finally:
            with self._lock:
                watcher.waiters.remove(waiter)
                if not watcher.waiters:
                    del self._watchers[key]
                    repository.store.unwatch(key)

    def _updates(
        self, watcher: MatchWatcher, waiter: Event, sent: AnyMatch, command: StreamCommand
    ) -> Iterator[PagedUpdate | None]:
        heartbeat_at = time.monotonic() + self._heartbeat_seconds
        viewer: Viewer | None = None
        while not self._closing:
            waiter.clear()
            match = watcher.latest()
            if match.head != sent.head:
                if viewer is None or _holders(match) != _holders(sent):
                    caller = identify(match, command.credentials)
                    viewer = viewer_for(match, caller, previews=command.previews)
                if match.commit != sent.commit:
                    pages = _following(sent, match, watcher.pages(sent.version, match))
                    yield PagedUpdate(watcher.presenter(match).to(viewer), _shown(pages, viewer))
                    if match.has_ended:
                        return
                    heartbeat_at = time.monotonic() + self._heartbeat_seconds
                sent = match
            elif time.monotonic() >= heartbeat_at:
                yield None
                heartbeat_at = time.monotonic() + self._heartbeat_seconds
            seconds_to_heartbeat = max(heartbeat_at - time.monotonic(), 0.001)
            waiter.wait(min(watcher.seconds_to_next_read(), seconds_to_heartbeat))


def _holders(match: AnyMatch) -> object:
    """All that decides what a token may see."""
    return match.seats, match.host_hash


def _following(
    sent: AnyMatch, match: AnyMatch, pages: Iterator[list[AnyEntry]]
) -> Iterator[list[AnyEntry]]:
    """No entries where a failover lost what was sent: the reader starts afresh from the match."""
    first = next(pages, [])
    if not first or first[0].parent not in (sent.commit, ""):  # Packing drops old ids.
        return
    for page in chain([first], pages):
        if not page or (page[-1].version == match.version and page[-1].commit != match.commit):
            raise too_busy()  # A failover came between two reads.
        yield page


def _shown(pages: Iterable[list[AnyEntry]], viewer: Viewer) -> Iterator[list[Entry[Any]]]:
    return (show_entries(page, viewer.seat) for page in pages)
