"""One game's matches in a store: typed on this side, bytes on the other."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

import msgspec

from ..engine.game import AnyGame
from ..stores.apps import AppChange, AppDeletion, CreationRecord
from ..stores.errors import Damage, DamagedMatch
from ..stores.interface import Commit, Store
from . import clocks, history
from .codec import Codec, NewerFormat
from .errors import no_such_match, too_busy
from .stored import AnyEntry, AnyMatch, encode
from .transitions.change import Change

ATTEMPTS = 100

_PAGE = 200


class Observer(Protocol):
    def moved(self, game: str, cause: str, outcome: str) -> None: ...

    def lost_race(self, game: str) -> None: ...

    def streams_open(self, count: int) -> None: ...


class Outbox(Protocol):
    """Works out what a change to an app's match writes to that app's listing, timers and feed."""

    def on_change(
        self, game: AnyGame, before: AnyMatch | None, change: Change, now: int
    ) -> tuple[AnyMatch, AppChange]:
        """The match to store, with its `event_count`, and what to write with it."""

    def on_delete(self, game: AnyGame, match: AnyMatch, now: int) -> AppDeletion: ...


class Loaded(NamedTuple):
    """What a transition starts from."""

    match: AnyMatch
    now: int
    recorded_version: int | None = None
    """The version that the request's idempotency key was first used for, if it has been."""


Transition = Callable[[Loaded], Change | None]
"""None means that there is nothing to change. It may be called again, with a newer match."""


class MatchRepository:
    def __init__(
        self,
        game: AnyGame,
        store: Store,
        observer: Observer,
        max_ttl_seconds: int,
        outbox: Outbox | None = None,
    ) -> None:
        self.game = game
        self.store = store
        self.observer = observer
        self.max_ttl_seconds = max_ttl_seconds
        self.now = store.clock.now
        self._outbox = outbox
        self._codec = Codec(game)
        self._with_totals = lru_cache(maxsize=256)(self._restore_totals)

    def key(self, match_id: str) -> str:
        return f"{self.game.id}:{match_id}"

    def insert(self, change: Change, creation: CreationRecord | None = None) -> AnyMatch | None:
        """Stores a new match. None if its id, or the creation's key, is taken."""
        landed = self._commit(None, change, creation)
        return landed.match if landed else None

    def update(
        self,
        match_id: str,
        transition: Transition,
        *,
        idempotency_key: str | None = None,
        start_from: AnyMatch | None = None,
        confirm: bool = True,
    ) -> Change:
        """The one way to change a match: load it, run the transition, then compare and set.

        If another request got in first, it starts again. If there is nothing to change, the answer
        has no entry. That may acknowledge an earlier request, so unless `confirm` is off, the match
        is first made as durable as a new write. `start_from` saves the first load.
        """
        for _ in range(ATTEMPTS):
            if start_from is None:
                loaded = self.load(match_id, idempotency_key)
            else:
                loaded, start_from = Loaded(start_from, self.now()), None
            if change := transition(loaded):
                if landed := self._commit(loaded.match, change):
                    return landed
            elif not confirm or self.confirm(loaded.match):
                return Change(loaded.match, None)
        raise too_busy()

    def load(self, match_id: str, idempotency_key: str | None = None) -> Loaded:
        found = self.store.load(self.key(match_id), idempotency_key)
        if found is None:
            raise no_such_match()
        return Loaded(self._open(match_id, found.match), self.now(), found.recorded_version)

    def read(self, match_id: str, after: int, limit: int) -> tuple[AnyMatch, list[AnyEntry]]:
        """The match, and up to `limit` entries after a version, as of one moment."""
        data, entries = self._read(match_id, after, limit)
        return self._open(match_id, data), entries

    def pages(self, match_id: str, after: int, until: int) -> Iterator[list[AnyEntry]]:
        for start in range(after, until, _PAGE):
            yield self._read(match_id, start, min(_PAGE, until - start))[1]

    def entries(self, match_id: str, after: int, until: int) -> list[AnyEntry]:
        return [entry for page in self.pages(match_id, after, until) for entry in page]

    def confirm(self, match: AnyMatch) -> bool:
        return self.store.confirm(self.key(match.id), match.head)

    def delete(self, match: AnyMatch) -> bool:
        """False if an app's match has changed since it was loaded."""
        if match.app and self._outbox:
            deletion = self._outbox.on_delete(self.game, match, self.now())
            return self.store.delete(self.key(match.id), deletion)
        return self.store.delete(self.key(match.id))

    def _commit(
        self, before: AnyMatch | None, change: Change, creation: CreationRecord | None = None
    ) -> Change | None:
        """The change as it was stored, or None if another got in first."""
        match, entry, app, now = change.match, change.entry, None, self.now()
        if entry:
            match = clocks.outlast_turn(match, self.max_ttl_seconds)
        if match.app and self._outbox:
            match, app = self._outbox.on_change(
                self.game, before, change._replace(match=match), now
            )
            app = app._replace(creation=creation)
        encode_entry = self._codec.encode_entry
        commit = Commit(
            match.head,
            before.head if before else "",
            match.version,
            encode(match),
            encode_entry(entry) if entry else None,
            max(-((now - match.expires_at) // 1000), 1),
            change.idempotency_key,
            app,
            [(old.version, encode_entry(old)) for old in change.rewritten],
        )
        if not self.store.commit(self.key(match.id), commit):
            self.observer.lost_race(self.game.id)
            return None
        if entry and entry.action is not None:
            self.observer.moved(self.game.id, entry.cause, "applied")
        return Change(match, entry)

    def _read(self, match_id: str, after: int, limit: int) -> tuple[bytes, list[AnyEntry]]:
        page = self.store.read(self.key(match_id), after, limit)
        if page is None:
            raise no_such_match()
        last = min(self._decode(match_id, page.match).version, after + limit)
        try:
            entries = [self._codec.decode_entry(data) for data in page.entries]
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self._damaged(match_id, "undecodable", "An entry can't be read.") from None
        if [entry.version for entry in entries] != list(range(after + 1, last + 1)):
            cause = f"An entry from {after + 1} to {last} is missing."
            raise self._damaged(match_id, "log_gap", cause)
        return page.match, entries

    def _open(self, match_id: str, data: bytes) -> AnyMatch:
        match, now = self._decode(match_id, data), self.now()
        if match.expires_at <= now:
            raise no_such_match()
        if not match.created_at:
            match = self._with_totals(match_id, data)
        if match.deadline:
            # Nobody is timed out on the strength of an old list of outages.
            match = clocks.give_back(match, self.store.clock.outages())
            if clocks.is_overdue(match, now):
                match = clocks.give_back(match, self.store.clock.outages(fresh=True))
        return match

    def _restore_totals(self, match_id: str, data: bytes) -> AnyMatch:
        """For a match that 1.0.0 wrote last. The next commit stores them, if there is one."""
        match = self._decode(match_id, data)
        return history.restore_totals(match, self.entries(match_id, -1, match.version))

    def _decode(self, match_id: str, data: bytes) -> AnyMatch:
        try:
            return self._codec.decode_match(data)
        except NewerFormat as newer:
            raise self._damaged(match_id, "newer_format", str(newer)) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self._damaged(match_id, "undecodable", "Its document can't be read.") from None

    def _damaged(self, match_id: str, kind: Damage, cause: str) -> DamagedMatch:
        damage = DamagedMatch(self.key(match_id), kind, cause)
        self.store.report_damage(damage)
        return damage
