"""One match, followed once per worker on behalf of all its streams."""

from collections import deque

from gevent.event import Event
from gevent.lock import Semaphore

from ..stores.interface import StoreUnavailable
from . import autoplay
from .presenter import MatchPresenter
from .repository import MatchRepository
from .stored import AnyEntry, AnyMatch

_ENTRIES_PER_READ = 4
_ENTRIES_KEPT = 16
_REST_MILLISECONDS = 1000
_BOT_GRACE_MILLISECONDS = 500
"""The request that made a bot due is playing it. Only if that stalls does a stream step in."""


class MatchWatcher:
    """Nothing is queued for a stream: each keeps its own place, and asks for what follows it."""

    def __init__(self, repository: MatchRepository, match: AnyMatch, reread_seconds: float) -> None:
        self.repository = repository
        self.bells: set[Event] = set()
        self._match = match
        self._recent: deque[AnyEntry] = deque(maxlen=_ENTRIES_KEPT)
        self._reading = Semaphore()
        self._reread_milliseconds = int(reread_seconds * 1000)
        self._next_read = 0
        self._read_at = repository.now()
        """When this version was first seen, in case its writer's clock is ahead of ours."""
        self._showing: MatchPresenter | None = None
        self._own_commit = ""
        self._resting_until = 0
        self.stale = True

    def wake(self) -> None:
        self.stale = True
        for bell in self.bells:
            bell.set()

    def seconds_to_next_read(self) -> float:
        return max(self._next_read - self.repository.now(), 1) / 1000

    def latest(self) -> AnyMatch:
        """The first stream to ask after a wake-up reads the store; the others share that read."""
        with self._reading:
            if self.stale or self._next_read <= self.repository.now():
                self.stale = False
                try:
                    self._read()
                    self._play_if_due()
                except BaseException:
                    self.stale = True
                    raise
                self._next_read = min(
                    self.repository.now() + self._reread_milliseconds, self._due_at()
                )
            return self._match

    def show(self, match: AnyMatch) -> MatchPresenter:
        if self._showing is None or self._showing.match is not match:
            self._showing = MatchPresenter(self.repository.game, match)
        return self._showing

    def entries(self, after: int, match: AnyMatch) -> list[AnyEntry]:
        """The entries from a version up to the match's."""
        recent = [entry for entry in self._recent if after < entry.version <= match.version]
        if len(recent) == match.version - after:
            return recent
        return self.repository.entries(match.id, after, match.version)

    def _read(self) -> None:
        known = self._match
        match, entries = self.repository.read(known.id, known.version, _ENTRIES_PER_READ)
        if match.commit != known.commit:
            unbroken = entries and entries[0].parent == known.commit
            if not unbroken or entries[-1].commit != match.commit:
                self._recent.clear()
            self._recent.extend(entries)
            self._match, self._read_at = match, self.repository.now()

    def _play_if_due(self) -> None:
        now = self.repository.now()
        due = autoplay.find_due(self.repository.game, self._match, now)
        if due and self._due_at() <= now:
            try:
                played = autoplay.play(self.repository, self._match, due)
            except StoreUnavailable:  # It takes no writes, which needn't end anyone's stream.
                self._resting_until = self.repository.now() + _REST_MILLISECONDS
                return
            if played:
                self._match, self._read_at = played.match, played.match.changed_at
                self._own_commit = played.match.commit
                self._recent.append(played.entry)
            self.wake()

    def _due_at(self) -> int:
        match = self._match
        due_at = match.deadline or match.expires_at
        if autoplay.find_due(self.repository.game, match, now=0):
            grace = 0 if match.commit == self._own_commit else _BOT_GRACE_MILLISECONDS
            due_at = min(match.changed_at, self._read_at) + grace
        return min(max(due_at, self._resting_until), match.expires_at)
