"""Matches in one SQLite file, shared by the workers of one machine."""

import json
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import gevent

from .interface import Commit, Loaded, Page, StoreUnavailable, Tally, Wake
from .time_limit import TimeLimit

T = TypeVar("T")

_LOCK_SECONDS = 1.5
_POLL_SECONDS = 0.03
_PURGED_PER_CREATION = 8

_SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY, head TEXT NOT NULL, expires REAL NOT NULL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS matches_by_expiry ON matches (expires);
CREATE TABLE IF NOT EXISTS entries (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version INTEGER NOT NULL, receipt TEXT, data BLOB NOT NULL,
    PRIMARY KEY (match_id, version)
);
CREATE INDEX IF NOT EXISTS receipts ON entries (match_id, receipt) WHERE receipt IS NOT NULL;
CREATE TABLE IF NOT EXISTS tallies (
    name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires REAL NOT NULL
);
"""


def prepare(path: Path) -> None:
    """Create the file and its tables if need be. Raises `StoreUnavailable`."""
    try:
        with closing(sqlite3.connect(path, timeout=10, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            db.executescript(_SCHEMA)
    except sqlite3.Error as fault:
        raise StoreUnavailable(f"SQLite: {fault}") from None


class SqliteStore:
    """The file must have been through `prepare`."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self._path = path
        self._clock = clock
        self._idle: list[sqlite3.Connection] = []
        self._writing = threading.Lock()
        self._watchers: dict[str, Wake] = {}
        self._heads: dict[str, str | None] = {}
        self._poller: threading.Thread | None = None
        self._closed = False

    def load(self, match_id: str, receipt: str | None = None) -> Loaded | None:
        row = self._read(
            lambda db: db.execute(
                "SELECT data, (SELECT version FROM entries WHERE match_id = id AND receipt = ?)"
                " FROM matches WHERE id = ? AND expires > ?",
                (receipt, match_id, self._clock()),
            ).fetchone()
        )
        return Loaded(*row) if row else None

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        def page(db: sqlite3.Connection) -> Page | None:
            match = db.execute(
                "SELECT data FROM matches WHERE id = ? AND expires > ?", (match_id, self._clock())
            ).fetchone()
            entries = db.execute(
                "SELECT data FROM entries WHERE match_id = ? AND version > ?"
                " ORDER BY version LIMIT ?",
                (match_id, after, limit),
            ).fetchall()
            return Page(match[0], [entry for (entry,) in entries]) if match else None

        return self._read(page)

    def commit(self, match_id: str, commit: Commit) -> bool:
        return self._write(lambda db: _compare_and_set(db, match_id, commit, self._clock()))

    def confirm(self, match_id: str, commit_id: str) -> bool:
        return True  # Nothing can be read before it is on disk.

    def delete(self, match_id: str) -> None:
        self._write(lambda db: db.execute("DELETE FROM matches WHERE id = ?", (match_id,)).rowcount)

    def tally(self, name: str, window_seconds: int) -> Tally:
        def count(db: sqlite3.Connection) -> Tally:
            now = self._clock()
            db.execute("DELETE FROM tallies WHERE expires <= ?", (now,))
            db.execute(
                "INSERT INTO tallies VALUES (?, 1, ?)"
                " ON CONFLICT (name) DO UPDATE SET count = count + 1",
                (name, now + window_seconds),
            )
            query = "SELECT count, expires - ? FROM tallies WHERE name = ?"
            return Tally(*db.execute(query, (now, name)).fetchone())

        return self._write(count)

    def watch(self, match_id: str, wake: Wake) -> None:
        self._watchers[match_id] = wake
        if self._poller is None:
            self._poller = threading.Thread(target=self._poll, daemon=True)
            self._poller.start()

    def unwatch(self, match_id: str) -> None:
        self._watchers.pop(match_id, None)
        self._heads.pop(match_id, None)

    def ping(self) -> None:
        self._read(lambda db: db.execute("SELECT 1 FROM matches LIMIT 1").fetchall())

    def warnings(self) -> list[str]:
        return []

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()

    def _poll(self) -> None:
        while not self._closed:
            time.sleep(_POLL_SECONDS)
            if self._watchers:
                with suppress(StoreUnavailable):
                    self._wake_changed()

    def _wake_changed(self) -> None:
        watched = list(self._watchers)
        query = "SELECT id, head FROM matches WHERE id IN (SELECT value FROM json_each(?))"
        heads = dict(self._read(lambda db: db.execute(query, (json.dumps(watched),)).fetchall()))
        for match_id in watched:
            head, wake = heads.get(match_id), self._watchers.get(match_id)
            if wake and head != self._heads.get(match_id, ""):
                self._heads[match_id] = head
                wake()

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with TimeLimit("SQLite"):
            return self._in_real_thread("BEGIN", work)

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # Writes queue here, so that they can't take every thread from the reads.
        with TimeLimit("SQLite"), self._writing:
            # A read that turned into a write would fail at once instead of waiting its turn.
            return self._in_real_thread("BEGIN IMMEDIATE", work)

    def _in_real_thread(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        """sqlite3 waits for locks and the disk in C, which would freeze every greenlet."""
        threads = gevent.get_hub().threadpool
        outcome: T | sqlite3.Error = threads.apply(self._transact, (begin, work))
        if isinstance(outcome, sqlite3.Error):
            raise StoreUnavailable(f"SQLite: {outcome}")
        return outcome

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T | sqlite3.Error:
        try:
            db = self._take_connection()
            with db:
                db.execute(begin)
                outcome = work(db)
        except sqlite3.Error as fault:
            return fault  # Raised here, gevent would print it too.
        self._idle.append(db)
        return outcome

    def _take_connection(self) -> sqlite3.Connection:
        with suppress(IndexError):
            return self._idle.pop()
        db = sqlite3.connect(
            self._path, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        return db


def _compare_and_set(db: sqlite3.Connection, match_id: str, commit: Commit, now: float) -> bool:
    head = db.execute(
        "SELECT head FROM matches WHERE id = ? AND expires > ?", (match_id, now)
    ).fetchone()
    if (head[0] if head else "") != commit.parent:
        landed = db.execute(
            "SELECT 1 FROM entries WHERE match_id = ? AND version = ? AND data = ?",
            (match_id, commit.version, commit.entry),
        ).fetchone()
        return bool(head and landed)
    if not head:
        db.execute(
            "DELETE FROM matches WHERE id = ?"
            " OR id IN (SELECT id FROM matches WHERE expires <= ? LIMIT ?)",
            (match_id, now, _PURGED_PER_CREATION),
        )
    db.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET head = excluded.head, expires = excluded.expires, data = excluded.data",
        (match_id, commit.id, now + commit.ttl_seconds, commit.match),
    )
    db.execute(
        "INSERT INTO entries VALUES (?, ?, ?, ?)",
        (match_id, commit.version, commit.receipt, commit.entry),
    )
    return True
