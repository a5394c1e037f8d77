"""Matches, rate counters and the heartbeat."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from ..apps import AppDeletion
from ..clock import BEAT_MILLISECONDS, Heartbeat, StoreClock
from ..errors import DamagedMatch, handle_for, log_damage
from ..interface import (
    DEFAULT_EVENT_TTL,
    DEFAULT_MATCH_TTL,
    Commit,
    Loaded,
    Page,
    RateCount,
    Wake,
    Whole,
)
from .apps import SqliteAppStore
from .database import Database, FileDatabase
from .polling import Poller

_PURGED_PER_CREATION = 8
_PURGED_PER_BEAT = 50


class SqliteStore:
    """A file must have been through `prepare`."""

    def __init__(
        self,
        database: Path | Database,
        clock: Callable[[], float] = time.time,
        *,
        match_ttl: int = DEFAULT_MATCH_TTL,
        event_ttl: int = DEFAULT_EVENT_TTL,
    ) -> None:
        self._database = FileDatabase(database) if isinstance(database, Path) else database
        self._match_ttl = match_ttl
        self._poller = Poller(self._read_heads)
        self.clock = StoreClock(self, clock)
        self.apps = SqliteAppStore(self._database, self.clock, event_ttl)

    def load(self, match_id: str, idempotency_key: str | None = None) -> Loaded | None:
        row = self._database.read(
            lambda db: db.execute(
                "SELECT head, data, coalesce("
                " (SELECT version FROM idempotency_records WHERE match_id = id AND key = :key),"
                " (SELECT version FROM entries WHERE match_id = id AND receipt = :key)"
                ") FROM matches WHERE id = :id AND expires > :now",
                {"key": idempotency_key, "id": match_id, "now": self.clock.seconds()},
            ).fetchone()
        )
        return Loaded(_document(match_id, row[0], row[1]), row[2]) if row else None

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        def page(db: Connection) -> tuple[tuple[str, bytes] | None, list[tuple[bytes]]]:
            match = db.execute(
                "SELECT head, data FROM matches WHERE id = ? AND expires > ?",
                (match_id, self.clock.seconds()),
            ).fetchone()
            entries = db.execute(
                "SELECT CAST(data AS BLOB) FROM entries"
                " WHERE match_id = ? AND version > ? AND version <= ? ORDER BY version",
                (match_id, after, after + limit),
            ).fetchall()
            return match, entries

        match, entries = self._database.read(page)
        return Page(_document(match_id, *match), [entry for (entry,) in entries]) if match else None

    def read_whole(self, match_id: str) -> Whole | None:
        def whole(db: Connection) -> Whole | None:
            query = "SELECT head, data FROM matches WHERE id = ? AND expires > ?"
            if not (match := db.execute(query, (match_id, self.clock.seconds())).fetchone()):
                return None
            query = (
                "SELECT CAST(data AS BLOB), receipt, version FROM entries"
                " WHERE match_id = ? ORDER BY version"
            )
            rows = db.execute(query, (match_id,)).fetchall()
            records = {key: version for _, key, version in rows if key}
            query = "SELECT key, version FROM idempotency_records WHERE match_id = ?"
            records.update(db.execute(query, (match_id,)))
            return Whole(_document(match_id, *match), [entry for entry, _, _ in rows], records)

        return self._database.read(whole)

    def commit(self, match_id: str, commit: Commit) -> bool:
        def compare_and_set(db: Connection) -> bool:
            now = self.clock.seconds()
            head = _head(db, match_id, now)
            if head != commit.parent:
                return bool(head) and _has_landed(db, match_id, commit, head)
            if commit.app and not self.apps.claim_creation(db, commit.app):
                return False
            if not head:
                db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
                _purge(db, now, _PURGED_PER_CREATION)
            expires = now + commit.ttl_seconds
            _write_commit(db, match_id, commit, expires)
            if commit.app:
                self.apps.write_change(db, match_id, commit.app, expires)
            return True

        return self._database.write(compare_and_set)

    def confirm(self, match_id: str, commit_id: str) -> bool:
        return True  # Nothing can be read before it is on disk.

    def pack(self, match_id: str, parent: str, commit_id: str, packed: bytes) -> bool:
        def compare_and_set(db: Connection) -> bool:
            head = _head(db, match_id, self.clock.seconds())
            if head != parent:
                return head == commit_id
            db.execute(
                "UPDATE matches SET head = ?, data = ? WHERE id = ?", (commit_id, packed, match_id)
            )
            db.execute("DELETE FROM entries WHERE match_id = ?", (match_id,))
            db.execute("DELETE FROM idempotency_records WHERE match_id = ?", (match_id,))
            return True

        return self._database.write(compare_and_set)

    def delete(self, match_id: str, app: AppDeletion | None = None, *, parent: str = "") -> bool:
        def remove(db: Connection) -> bool:
            head, expected = (
                _head(db, match_id, self.clock.seconds()),
                app.parent if app else parent,
            )
            if head and expected and head != expected:
                return False
            if head and app:
                self.apps.write_events(db, app)
            db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
            return True

        return self._database.write(remove)

    def find(self, handle: str) -> str | None:
        """The id of the match with this handle. It reads every id."""
        ids = self._database.read(lambda db: db.execute("SELECT id FROM matches").fetchall())
        return next((match_id for (match_id,) in ids if handle_for(match_id) == handle), None)

    def watch(self, match_id: str, wake: Wake) -> None:
        self._poller.watch(match_id, wake)

    def unwatch(self, match_id: str) -> None:
        self._poller.unwatch(match_id)

    def count_rate(self, name: str, window_seconds: int) -> RateCount:
        def count(db: Connection) -> RateCount:
            now = self.clock.seconds()
            db.execute("DELETE FROM tallies WHERE expires <= ?", (now,))
            db.execute(
                "INSERT INTO tallies VALUES (?, 1, ?)"
                " ON CONFLICT (name) DO UPDATE SET count = count + 1",
                (name, now + window_seconds),
            )
            query = "SELECT count, expires - ? FROM tallies WHERE name = ?"
            return RateCount(*db.execute(query, (now, name)).fetchone())

        return self._database.write(count)

    def read_time(self) -> None:
        """Every worker is on this machine, and shares its time."""

    def read_heartbeat(self) -> Heartbeat:
        return self._database.read(self._heartbeat_in)

    def write_heartbeat(self, now: int) -> Heartbeat:
        def beat(db: Connection) -> Heartbeat:
            heartbeat = self._heartbeat_in(db).after_beat(now, self._match_ttl)
            db.execute(
                "REPLACE INTO heartbeat VALUES (1, ?, ?)",
                (heartbeat.encode(), now / 1000 + self._match_ttl),
            )
            _purge(db, now / 1000, _PURGED_PER_BEAT)
            db.execute("DELETE FROM tallies WHERE expires <= ?", (now / 1000,))
            return heartbeat

        heartbeat = self.read_heartbeat()
        if now - (heartbeat.last_beat or 0) < BEAT_MILLISECONDS / 2:
            return heartbeat  # Another worker has just written it, and a write waits for the disk.
        return self._database.write(beat)

    def report_damage(self, damage: DamagedMatch) -> None:
        log_damage(damage)

    def ping(self) -> None:
        self._database.check()

    def warnings(self) -> list[str]:
        return []

    def close(self) -> None:
        self.clock.stop()
        self._poller.close()
        self.apps.close()
        self._database.close()

    def _heartbeat_in(self, db: Connection) -> Heartbeat:
        query = "SELECT data FROM heartbeat WHERE expires > ?"
        row = db.execute(query, (self.clock.seconds(),)).fetchone()
        return Heartbeat.decode(row and row[0])

    def _read_heads(self, match_ids: list[str]) -> dict[str, str]:
        query = "SELECT id, head FROM matches WHERE id IN (SELECT value FROM json_each(?))"
        return self._database.read(lambda db: dict(db.execute(query, (json.dumps(match_ids),))))


def _document(match_id: str, head: str, data: object) -> bytes:
    if not head:
        raise DamagedMatch(match_id, "no_head", "the id of its last commit is missing")
    if not data:
        raise DamagedMatch(match_id, "no_document", "its document is empty")
    if not isinstance(data, bytes | str):  # A hand-written UPDATE leaves text, which is as good.
        raise DamagedMatch(match_id, "wrong_type", "its document is a number")
    return data.encode() if isinstance(data, str) else data


def _head(db: Connection, match_id: str, now: float) -> str:
    query = "SELECT head FROM matches WHERE id = ? AND expires > ?"
    row = db.execute(query, (match_id, now)).fetchone()
    return row[0] if row else ""


def _has_landed(db: Connection, match_id: str, commit: Commit, head: str) -> bool:
    query = "SELECT 1 FROM entries WHERE match_id = ? AND version = ? AND data = ?"
    entry = db.execute(query, (match_id, commit.version, commit.entry)).fetchone()
    return head == commit.id or entry is not None


def _write_commit(db: Connection, match_id: str, commit: Commit, expires: float) -> None:
    db.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET head = excluded.head, expires = excluded.expires, data = excluded.data",
        (match_id, commit.id, expires, commit.match),
    )
    if commit.entry is not None:
        db.execute(
            "REPLACE INTO entries VALUES (?, ?, ?, ?)",
            (match_id, commit.version, commit.idempotency_key, commit.entry),
        )
    elif commit.idempotency_key:
        db.execute(
            "REPLACE INTO idempotency_records VALUES (?, ?, ?)",
            (match_id, commit.idempotency_key, commit.version),
        )
    for version, entry in commit.rewritten_entries:
        db.execute(
            "UPDATE entries SET data = ? WHERE match_id = ? AND version = ?",
            (entry, match_id, version),
        )


def _purge(db: Connection, now: float, limit: int) -> None:
    db.execute(
        "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE expires <= ? LIMIT ?)",
        (now, limit),
    )
