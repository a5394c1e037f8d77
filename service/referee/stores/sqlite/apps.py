"""What is kept for apps. One file needs no shards, so the feed has only one."""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any

from ..apps import AppChange, AppDeletion, Delivery, ListingPage, MatchFilter, Timer
from ..clock import StoreClock
from ..feed import POSITIONS_PER_MILLISECOND, Feed, ShardPage
from ..interface import Wake
from ..listing import Place, page_of, place_in, term_for, term_for_former, terms_of
from .database import Database
from .polling import Poller

_ROWS_PER_TRANSACTION = 500
_AFTER_EVERY_MATCH = Place(2**62, "")
_HAS_ANYTHING = (
    "(EXISTS (SELECT 1 FROM listings WHERE app = :app)"
    " OR EXISTS (SELECT 1 FROM events WHERE app = :app))"
)


class SqliteAppStore(Feed):
    def __init__(self, database: Database, clock: StoreClock, event_ttl: int) -> None:
        super().__init__(clock, event_ttl, shards=1)
        self._database = database
        self._poller = Poller(self._read_last_positions)

    def claim_creation(self, db: Connection, change: AppChange) -> bool:
        """Part of a commit. False if the app already has a record with this key."""
        if change.creation is None:
            return True
        now, (key, value, ttl_seconds) = self._clock.seconds(), change.creation
        inserted = db.execute(
            "INSERT INTO creation_records VALUES (?, ?, ?, ?) ON CONFLICT (app, key)"
            " DO UPDATE SET value = excluded.value, expires = excluded.expires WHERE expires <= ?",
            (change.app, key, value, now + ttl_seconds, now),
        )
        return inserted.rowcount > 0

    def write_change(
        self, db: Connection, match_id: str, change: AppChange, expires: float
    ) -> None:
        """Part of a commit."""
        listing = change.listing
        db.execute(
            "REPLACE INTO listings VALUES (?, ?, ?, ?)",
            (match_id, change.app, expires, listing.summary),
        )
        rows = db.execute("SELECT term FROM listing_terms WHERE match_id = ?", (match_id,))
        old, new = {term for (term,) in rows}, set(terms_of(change.app, listing))
        db.executemany(
            "DELETE FROM listing_terms WHERE match_id = ? AND term = ?",
            [(match_id, term) for term in old - new],
        )
        db.executemany(
            "INSERT INTO listing_terms VALUES (?, ?, ?)",
            [(match_id, term, listing.created_at) for term in new - old],
        )
        if change.due_at is None:
            db.execute("DELETE FROM timers WHERE match_id = ?", (match_id,))
        else:
            db.execute("REPLACE INTO timers VALUES (?, ?)", (match_id, change.due_at))
        self.write_events(db, change)

    def write_events(self, db: Connection, change: AppChange | AppDeletion) -> None:
        """Part of a commit or a deletion."""
        app, now = change.app, self._clock.now()
        db.execute(
            "INSERT OR IGNORE INTO feed_histories VALUES (?, ?, 0)", (app, now - self._event_ttl_ms)
        )
        first = max(now * POSITIONS_PER_MILLISECOND, _last_position(db, app) + 1)
        for position, event in enumerate(change.events, first):
            db.execute("INSERT INTO events VALUES (?, ?, ?)", (app, position, event))
            if change.deliver:
                db.execute("INSERT INTO deliveries VALUES (?, ?, ?, 0)", (app, position, now))

    def load_creation(self, app: str, key: str) -> bytes | None:
        query = "SELECT value FROM creation_records WHERE app = ? AND key = ? AND expires > ?"
        rows = self._select(query, app, key, self._clock.seconds())
        return rows[0][0] if rows else None

    def list_matches(
        self, app: str, where: MatchFilter, limit: int, cursor: str | None = None
    ) -> ListingPage:
        rows = self._select(
            "SELECT created_at, match_id, summary"
            " FROM listing_terms CROSS JOIN listings USING (match_id)"
            " WHERE term = ? AND (created_at, match_id) < (?, ?) AND app = ? AND expires > ?"
            " ORDER BY created_at DESC, match_id DESC LIMIT ?",
            term_for(app, where),
            *(place_in(app, cursor) if cursor else _AFTER_EVERY_MATCH),
            app,
            self._clock.seconds(),
            limit + 1,
        )
        return page_of(app, [(Place(*place), summary) for *place, summary in rows], limit)

    def matches_of_player(self, app: str, player_id: str) -> list[str]:
        rows = self._select(
            "SELECT DISTINCT match_id FROM listing_terms WHERE term IN (?, ?)",
            term_for(app, MatchFilter(player_id=player_id)),
            term_for_former(app, player_id),
        )
        return [match_id for (match_id,) in rows]

    def rewrite_events(self, app: str, holding: bytes, rewrite: Callable[[bytes], bytes]) -> None:
        def rewrite_page(after: int, db: Connection) -> None:
            rows = db.execute(query, (app, after, _ROWS_PER_TRANSACTION))
            db.executemany(
                "UPDATE events SET data = ? WHERE app = ? AND position = ?",
                [(rewrite(event), app, position) for position, event in rows if holding in event],
            )

        self.sweep(app)  # Expired matches may also name the player.
        query = (
            "SELECT position, data FROM events WHERE app = ? AND position > ?"
            " ORDER BY position LIMIT ?"
        )
        after = 0
        while rows := self._select(query, app, after, _ROWS_PER_TRANSACTION):
            if any(holding in event for _, event in rows):
                self._database.write(partial(rewrite_page, after))
            after = rows[-1][0]
        self._database.empty_journal()

    def claim_timers(self, limit: int, lease_ms: int) -> list[Timer]:
        now = self._clock.now()
        query = "SELECT match_id, due_at FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?"

        def claim(db: Connection) -> list[Timer]:
            rows = db.execute(query, (now, limit))
            timers = [Timer(match_id, due_at, now + lease_ms) for match_id, due_at in rows]
            db.executemany(
                "UPDATE timers SET due_at = ? WHERE match_id = ?",
                [(timer.leased_until, timer.match_id) for timer in timers],
            )
            return timers

        return self._database.write(claim) if self._select(query, now, 1) else []

    def finish_timer(self, timer: Timer, due_at: int | None) -> None:
        leased = (timer.match_id, timer.leased_until)
        if due_at is None:
            self._change("DELETE FROM timers WHERE match_id = ? AND due_at = ?", *leased)
        else:
            query = "UPDATE timers SET due_at = ? WHERE match_id = ? AND due_at = ?"
            self._change(query, due_at, *leased)

    def claim_deliveries(self, app: str, limit: int, lease_ms: int) -> list[Delivery]:
        now = self._clock.now()
        query = (
            "SELECT position, data, attempts FROM deliveries INDEXED BY deliveries_by_time"
            " CROSS JOIN events USING (app, position)"
            " WHERE app = ? AND due_at <= ? AND position >= ? ORDER BY due_at, position LIMIT ?"
        )
        due = (app, now, self._oldest_position())

        def claim(db: Connection) -> list[Delivery]:
            deliveries = [
                Delivery(app, 0, position, event, position // POSITIONS_PER_MILLISECOND, made + 1)
                for position, event, made in db.execute(query, (*due, limit))
            ]
            db.executemany(
                "UPDATE deliveries SET due_at = ?, attempts = ? WHERE app = ? AND position = ?",
                [(now + lease_ms, each.attempt, app, each.position) for each in deliveries],
            )
            return deliveries

        return self._database.write(claim) if self._select(query, *due, 1) else []

    def finish_delivery(self, delivery: Delivery) -> None:
        query = "DELETE FROM deliveries WHERE app = ? AND position = ?"
        self._change(query, delivery.app, delivery.position)

    def retry_delivery(self, delivery: Delivery, due_at: int) -> None:
        query = "UPDATE deliveries SET due_at = ? WHERE app = ? AND position = ?"
        self._change(query, due_at, delivery.app, delivery.position)

    def oldest_undelivered(self, app: str) -> int | None:
        query = "SELECT min(position) FROM deliveries WHERE app = ? AND position >= ?"
        [(position,)] = self._select(query, app, self._oldest_position())
        return position // POSITIONS_PER_MILLISECOND if position else None

    def sweep(self, app: str) -> None:
        values = {
            "app": app,
            "now": self._clock.seconds(),
            "oldest": self._oldest_position(),
            "limit": _ROWS_PER_TRANSACTION,
        }
        while self._database.write(partial(_sweep_some, values)):
            pass

    def close(self) -> None:
        self._poller.close()

    def _read_shards(self, app: str, positions: Sequence[int], limit: int) -> list[ShardPage]:
        oldest = self._oldest_position()

        def read(db: Connection) -> ShardPage:
            query = "SELECT since, last_expired FROM feed_histories WHERE app = ?"
            since, removed = db.execute(query, (app,)).fetchone() or (None, 0)
            query = "SELECT max(position) FROM events WHERE app = ? AND position < ?"
            (expired,) = db.execute(query, (app, oldest)).fetchone()
            events = db.execute(
                "SELECT position, data FROM events WHERE app = ? AND position > ?"
                " ORDER BY position LIMIT ?",
                (app, max(positions[0], oldest - 1), limit),
            ).fetchall()
            return ShardPage(since, expired or removed, events, has_more=len(events) == limit)

        return [self._database.read(read)]

    def _watch(self, app: str, wake: Wake) -> None:
        self._poller.watch(app, wake)

    def _unwatch(self, app: str) -> None:
        self._poller.unwatch(app)

    def _read_last_positions(self, apps: list[str]) -> dict[str, int]:
        return self._database.read(lambda db: {app: _last_position(db, app) for app in apps})

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda db: db.execute(query, values).fetchall())

    def _change(self, query: str, *values: object) -> None:
        self._database.write(lambda db: db.execute(query, values).rowcount)


def _last_position(db: Connection, app: str) -> int:
    query = "SELECT max(position) FROM events WHERE app = ?"
    return db.execute(query, (app,)).fetchone()[0] or 0


def _sweep_some(values: dict[str, object], db: Connection) -> bool:
    """True if there may be more."""
    removals = [
        "DELETE FROM matches WHERE id IN"
        " (SELECT match_id FROM listings WHERE app = :app AND expires <= :now LIMIT :limit)",
        "DELETE FROM creation_records WHERE rowid IN"
        " (SELECT rowid FROM creation_records WHERE expires <= :now LIMIT :limit)",
        "DELETE FROM events WHERE rowid IN"
        " (SELECT rowid FROM events WHERE app = :app AND position < :oldest LIMIT :limit)",
    ]
    db.execute(
        "UPDATE feed_histories SET last_expired = max(last_expired,"
        " (SELECT max(position) FROM events WHERE app = :app AND position < :oldest))"
        " WHERE app = :app"
        " AND EXISTS (SELECT 1 FROM events WHERE app = :app AND position < :oldest)",
        values,
    )
    counts = [db.execute(removal, values).rowcount for removal in removals]
    db.execute(f"DELETE FROM feed_histories WHERE app = :app AND NOT {_HAS_ANYTHING}", values)
    return _ROWS_PER_TRANSACTION in counts
