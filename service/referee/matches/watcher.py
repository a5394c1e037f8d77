"""One match, followed once per worker on behalf of all its streams."""

from collections import deque
from collections.abc import Iterator
from threading import Event, Lock

from ..stores.interface import DamagedMatch, StoreUnavailable
from . import autoplay
from .presenter import MatchPresenter
from .repository import MatchRepository
from .stored import AnyEntry, AnyMatch

_ENTRIES_PER_READ = 4
_ENTRIES_KEPT = 16
_REST_MILLISECONDS = 1000
_BOT_GRACE_MILLISECONDS = 500
"""The request that made a bot due is playing it. A stream steps in only if that request stalls."""


class MatchWatcher:
    """Nothing is queued for a stream: each keeps its own place, and asks for what follows it."""

    def __init__(self, repository: MatchRepository, match: AnyMatch, reread_seconds: float) -> None:
        self.waiters: set[Event] = set()
        self.stale = True
        self._repository = repository
        self._match = match
        self._recent: deque[AnyEntry] = deque(maxlen=_ENTRIES_KEPT)
        self._reading = Lock()
        self._reread_milliseconds = int(reread_seconds * 1000)
        self._next_read = 0
        self._read_at = repository.now()
        """When this version was first seen, in case its writer's clock is ahead of ours."""
        self._presenter: MatchPresenter | None = None
        self._own_commit = ""
        self._resting_until = 0

    def wake(self) -> None:
        self.stale = True
        for waiter in tuple(self.waiters):
            waiter.set()

    def seconds_to_next_read(self) -> float:
        return max(self._next_read - self._repository.now(), 1) / 1000

    def latest(self) -> AnyMatch:
        """The first stream to ask after a wake-up reads the store; the others share that read."""
        now = self._repository.now
        with self._reading:
            if self.stale or self._next_read <= now():
                self.stale = False
                try:
                    self._read()
                    self._play_if_due()
                except BaseException:
                    self.stale = True
                    raise
                self._next_read = min(now() + self._reread_milliseconds, self._due_at())
            return self._match

    def presenter(self, match: AnyMatch) -> MatchPresenter:
        presenter = self._presenter
        if presenter is None or presenter.match is not match:
            presenter = self._presenter = MatchPresenter(self._repository.game, match)
        return presenter

    def pages(self, after: int, match: AnyMatch) -> Iterator[list[AnyEntry]]:
        """The entries from a version up to the match's."""
        recent = [entry for entry in tuple(self._recent) if after < entry.version <= match.version]
        if len(recent) == match.version - after:
            return iter([recent])
        return self._repository.pages(match.id, after, match.version)

    def _read(self) -> None:
        known = self._match
        match, entries = self._repository.read(known.id, known.version, _ENTRIES_PER_READ)
        if match.commit != known.commit:
            self._advance(match, entries)
            self._read_at = self._repository.now()
        elif match.head != known.head:  # It may have been an erasure, which rewrites entries.
            self._recent.clear()
        self._match = match

    def _advance(self, match: AnyMatch, entries: list[AnyEntry]) -> None:
        unbroken = entries and entries[0].parent == self._match.commit
        if not unbroken or entries[-1].commit != match.commit:
            self._recent.clear()
        self._recent.extend(entries)
        self._match = match

    def _play_if_due(self) -> None:
        repository, now = self._repository, self._repository.now()
        if not autoplay.find_due(repository.game, self._match, now) or self._due_at() > now:
            return
        try:
            played = autoplay.play(repository, self._match)
        except DamagedMatch:
            raise
        except StoreUnavailable:  # It takes no writes, which needn't end anyone's stream.
            self._resting_until = repository.now() + _REST_MILLISECONDS
            return
        if played.entry:
            self._advance(played.match, [played.entry])
            self._read_at, self._own_commit = played.match.changed_at, played.match.commit
        self.wake()

    def _due_at(self) -> int:
        match = self._match
        due_at = match.deadline or match.expires_at
        if autoplay.find_due(self._repository.game, match, now=0):
            grace = 0 if match.commit == self._own_commit else _BOT_GRACE_MILLISECONDS
            due_at = min(match.changed_at, self._read_at) + grace
        return min(max(due_at, self._resting_until), match.expires_at)
