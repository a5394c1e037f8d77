"""One game's matches in a store: typed on this side, bytes on the other."""

import time
from collections.abc import Callable
from typing import Protocol

from ..engine.game import AnyGame
from ..stores.interface import Commit, Store
from .changes import Change
from .errors import no_such_match
from .stored import AnyEntry, AnyMatch, Decoder, encode

Clock = Callable[[], float]

_PAGE = 500


class Observer(Protocol):
    def moved(self, game: str, cause: str, outcome: str) -> None: ...

    def lost_race(self, game: str) -> None: ...

    def streams_open(self, count: int) -> None: ...


class MatchRepository:
    def __init__(
        self, game: AnyGame, store: Store, observer: Observer, clock: Clock = time.time
    ) -> None:
        self.game = game
        self.store = store
        self.observer = observer
        self._clock = clock
        self._decoder = Decoder(game)

    def now(self) -> int:
        return int(self._clock() * 1000)

    def key(self, match_id: str) -> str:
        return f"{self.game.id}:{match_id}"

    def load(self, match_id: str) -> AnyMatch:
        return self.load_with_receipt(match_id, None)[0]

    def load_with_receipt(self, match_id: str, receipt: str | None) -> tuple[AnyMatch, int | None]:
        loaded = self.store.load(self.key(match_id), receipt)
        if loaded is None:
            raise no_such_match()
        return self._open(loaded.match), loaded.receipt_version

    def read(self, match_id: str, after: int, limit: int) -> tuple[AnyMatch, list[AnyEntry]]:
        page = self.store.read(self.key(match_id), after, limit)
        if page is None:
            raise no_such_match()
        return self._open(page.match), self._decoder.entries(page.entries)

    def entries(self, match_id: str, after: int, until: int) -> list[AnyEntry]:
        found: list[AnyEntry] = []
        for start in range(after, until, _PAGE):
            found += self.read(match_id, start, min(_PAGE, until - start))[1]
        return found

    def commit(self, change: Change, receipt: str | None = None) -> bool:
        """False if the match has changed since it was loaded."""
        match, entry = change
        commit = Commit(
            match.commit,
            entry.parent,
            match.version,
            encode(match),
            encode(entry),
            match.ttl_seconds,
            receipt,
        )
        if not self.store.commit(self.key(match.id), commit):
            self.observer.lost_race(self.game.id)
            return False
        if entry.action is not None:
            self.observer.moved(self.game.id, entry.cause, "applied")
        return True

    def confirm(self, match: AnyMatch) -> bool:
        return self.store.confirm(self.key(match.id), match.commit)

    def delete(self, match: AnyMatch) -> None:
        self.store.delete(self.key(match.id))

    def _open(self, data: bytes) -> AnyMatch:
        match = self._decoder.match(data)
        if match.expires_at <= self.now():
            raise no_such_match()
        return match
