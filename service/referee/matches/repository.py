"""One game's matches in a store: typed on this side, bytes on the other."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from ..engine.game import AnyGame
from ..stores.apps import AppChange, AppDeletion, CreationRecord
from ..stores.errors import Damage, DamagedMatch
from ..stores.interface import Commit, Store, StoreUnavailable
from . import clocks, history, packing
from .codec import DECODING_ERRORS, Codec, NewerFormat
from .errors import no_such_match, too_busy
from .stored import AnyEntry, AnyMatch
from .transitions.change import Change, unlogged

ATTEMPTS = 100

_PAGE = 200
_UNREADABLE = (NewerFormat, *DECODING_ERRORS)
_SETTLED_MILLISECONDS = 60_000
"""By now no request can still be retrying the last commit, which it knows by its entry."""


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
        *,
        packs: bool = False,
    ) -> None:
        self.game = game
        self.store = store
        self.observer = observer
        self.max_ttl_seconds = max_ttl_seconds
        self.now = store.clock.now
        self._outbox = outbox
        self._packs = packs
        self._codec = Codec(game)
        self._totals = lru_cache(maxsize=256)(self._read_totals)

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
        lost_from: list[str] = []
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
            lost_from.append(loaded.match.head)
            if lost_from.count(loaded.match.head) == 3:  # A race that we lose changes the head.
                raise self._damaged(match_id, "no_head", "Its head is not its document's.")
        raise too_busy()

    def load(self, match_id: str, idempotency_key: str | None = None) -> Loaded:
        found = self.store.load(self.key(match_id), idempotency_key)
        if found is None:
            raise no_such_match()
        try:
            match, recorded = self._codec.decode_match(found.match), found.recorded_version
            if match.packed and idempotency_key and recorded is None:
                recorded = packing.unpack(match.packed).recorded_version(idempotency_key)
        except _UNREADABLE as fault:
            raise self._unreadable(match_id, fault) from None
        return Loaded(self._bring_up_to_date(match), self.now(), recorded)

    def read(self, match_id: str, after: int, limit: int) -> tuple[AnyMatch, list[AnyEntry]]:
        """The match, and up to `limit` entries after a version, as of one moment."""
        match, entries = self._read(match_id, after, limit)
        return self._bring_up_to_date(match), entries

    def pages(self, match_id: str, after: int, until: int) -> Iterator[list[AnyEntry]]:
        for start in range(after, until, _PAGE):
            yield self._read(match_id, start, min(_PAGE, until - start))[1]

    def entries(self, match_id: str, after: int, until: int) -> list[AnyEntry]:
        return [entry for page in self.pages(match_id, after, until) for entry in page]

    def confirm(self, match: AnyMatch) -> bool:
        return self.store.confirm(self.key(match.id), match.head)

    def pack_if_missed(self, match: AnyMatch) -> None:
        """For a match that ended while packing was off, or whose server died before it packed."""
        if match.has_ended and match.changed_at + _SETTLED_MILLISECONDS < self.now():
            self._pack(match)

    def delete(self, match: AnyMatch) -> bool:
        """False if the match has changed since it was loaded."""
        deletion = None
        if match.app and self._outbox:
            deletion = self._outbox.on_delete(self.game, match, self.now())
        return self.store.delete(self.key(match.id), deletion, parent=match.head)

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
        rewritten = {old.version: encode_entry(old) for old in change.rewritten}
        if rewritten and match.packed:
            match = replace(match, packed=packing.rewrite(match.packed, rewritten))
        commit = Commit(
            match.head,
            before.head if before else "",
            match.version,
            self._codec.encode_match(match),
            encode_entry(entry) if entry else None,
            max(-((now - match.expires_at) // 1000), 1),
            change.idempotency_key,
            app,
            list(rewritten.items()),
        )
        if not self.store.commit(self.key(match.id), commit):
            self.observer.lost_race(self.game.id)
            return None
        if entry and entry.action is not None:
            self.observer.moved(self.game.id, entry.cause, "applied")
        if match.has_ended:
            self._pack(match)
        return Change(match, entry)

    def _pack(self, match: AnyMatch) -> None:
        """One atomic step, after the commit that ended the match. If it fails, nothing is lost."""
        if not self._packs or match.packed:
            return
        with suppress(StoreUnavailable):
            whole = self.store.read_whole(self.key(match.id))
            if whole is None or len(whole.entries) != match.version + 1:
                return
            with self._decoding(match.id):
                log = packing.pack(packing.PackedLog(whole.entries, whole.records))
            packed = unlogged(replace(match, packed=log)).match
            data = self._codec.encode_match(packed)
            self.store.pack(self.key(match.id), match.head, packed.head, data)

    def _read(self, match_id: str, after: int, limit: int) -> tuple[AnyMatch, list[AnyEntry]]:
        page = self.store.read(self.key(match_id), after, limit)
        if page is None:
            raise no_such_match()
        with self._decoding(match_id):
            match, stored = self._codec.decode_match(page.match), page.entries
            last = min(match.version, after + limit)
            if match.packed:
                stored = [*packing.unpack(match.packed).entries[after + 1 : last + 1], *stored]
            entries = [self._codec.decode_entry(data) for data in stored]
        if [entry.version for entry in entries] != list(range(after + 1, last + 1)):
            cause = f"An entry from {after + 1} to {last} is missing."
            raise self._damaged(match_id, "log_gap", cause)
        return match, entries

    def _bring_up_to_date(self, match: AnyMatch) -> AnyMatch:
        now = self.now()
        if match.expires_at <= now:
            raise no_such_match()
        if not match.created_at:  # 1.0.0 wrote it last. The next commit stores what it lacks.
            match = history.with_totals(match, self._totals(match.id, match.version, match.commit))
        if match.deadline:
            match = clocks.give_back(match, self.store.clock.outages())
            if clocks.is_overdue(match, now):  # Nobody is timed out on an old list of outages.
                match = clocks.give_back(match, self.store.clock.outages(fresh=True))
        return match

    def _read_totals(self, match_id: str, version: int, commit: str) -> history.Totals:
        """The commit is there to tell versions apart in the cache."""
        return history.totals_of(self.entries(match_id, -1, version))

    @contextmanager
    def _decoding(self, match_id: str) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE as fault:
            raise self._unreadable(match_id, fault) from None

    def _unreadable(self, match_id: str, fault: Exception) -> DamagedMatch:
        """A decoder's own message may quote what is stored, so it stays out of the log."""
        if isinstance(fault, NewerFormat):
            return self._damaged(match_id, "newer_format", str(fault))
        return self._damaged(match_id, "undecodable", "Its document or its log can't be read.")

    def _damaged(self, match_id: str, kind: Damage, cause: str) -> DamagedMatch:
        damage = DamagedMatch(self.key(match_id), kind, cause)
        self.store.report_damage(damage)
        return damage
