"""Connections and transactions.

SQLite's own wait for a lock is in C, where it would stop an event loop. So it is turned off, and a
transaction that meets a lock is tried again after `time.sleep`.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ..errors import StoreUnavailable
from .schema import SCHEMA

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
RunBlocking = Callable[[Callable[[], Any]], Any]
"""Calls a function that may wait for the disk, and returns its result."""

_WAIT_SECONDS = 1.5
_FEWEST_ATTEMPTS = 4
_PAGES_CHECKED_IN_FULL = 1000
# secure_delete overwrites deleted rows, so that an erased name doesn't stay in the file.
_PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"


class Database(Protocol):
    def read(self, work: Work[T]) -> T: ...

    def write(self, work: Work[T]) -> T: ...

    def check(self) -> None:
        """Raises `StoreUnavailable` if the database can't be trusted with a move."""

    def empty_journal(self) -> None:
        """Remove the old copies of changed rows from the disk, if no reader needs them."""

    def close(self) -> None: ...


def prepare(path: Path) -> None:
    """Create the file and its tables if need be. Raises `StoreUnavailable`."""

    def create() -> None:
        with closing(sqlite3.connect(path, timeout=10, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            db.executescript(f"BEGIN; {SCHEMA} COMMIT;")

    try:
        _retry_while_locked(create, time.monotonic() + 10)
    except sqlite3.Error as fault:
        raise StoreUnavailable(f"SQLite: {fault}") from None


class _Connection(sqlite3.Connection):
    files: tuple[int, int] | None = None
    """The inodes of the database and of its write-ahead log, when the connection was opened."""


class FileDatabase:
    """The file must have been through `prepare`."""

    def __init__(self, path: Path, run_blocking: RunBlocking | None = None) -> None:
        self._path = path.resolve()
        self._run_blocking: RunBlocking = run_blocking or (lambda call: call())
        self._inode: int | None = None
        self._idle: dict[int, list[_Connection]] = {}
        """By process, since a forked child must neither use nor close its parent's."""
        self._writing = threading.Lock()
        self._writes_ended = 0
        self._corruption: str | None = None

    def read(self, work: Work[T]) -> T:
        return self._run(lambda: self._transact("BEGIN", work), time.monotonic())

    def write(self, work: Work[T]) -> T:
        # A read that turned into a write could fail halfway, so the lock is taken at the start.
        return self._run_as_writer(lambda: self._transact("BEGIN IMMEDIATE", work))

    def check(self) -> None:
        def check_anew() -> None:
            with closing(self._connect()) as db:  # An open connection would answer from its cache.
                _check_pages(db)

        if self._corruption:
            raise StoreUnavailable(f"SQLite: {self._corruption}")
        self.read(lambda db: None)
        self._run(check_anew, time.monotonic())

    def empty_journal(self) -> None:
        def truncate(db: sqlite3.Connection) -> None:
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise _Locked("database is locked")

        with suppress(StoreUnavailable):  # A backup may be reading. Later writes reuse the journal.
            self._run_as_writer(lambda: self._transact("", truncate))

    def close(self) -> None:
        for db in self._idle.pop(os.getpid(), []):
            db.close()

    def _run_as_writer(self, attempt: Callable[[], T]) -> T:
        started, ended_before = time.monotonic(), self._writes_ended
        while not self._writing.acquire(timeout=_WAIT_SECONDS + 0.2):
            # A queue that is moving is this worker's delay. One that isn't is the disk's.
            if self._writes_ended == ended_before and self._is_stuck():
                raise StoreUnavailable("SQLite: an earlier write is still waiting for the disk")
            ended_before = self._writes_ended
        try:
            return self._run(lambda: self._off_the_loop(attempt), started)
        finally:
            self._writes_ended += 1
            self._writing.release()

    def _is_stuck(self) -> bool:
        """Lets the writer finish first, in case this worker was too busy to run it."""
        ended_before = self._writes_ended
        for _ in range(2 * _FEWEST_ATTEMPTS):
            time.sleep(0.01)
        return self._writes_ended == ended_before

    def _off_the_loop(self, attempt: Callable[[], T]) -> T:
        def outcome() -> T | Exception:
            try:
                return attempt()
            except (sqlite3.Error, StoreUnavailable) as fault:
                return fault  # A thread pool would print it if it were raised.

        result: T | Exception = self._run_blocking(outcome)
        if isinstance(result, Exception):
            raise result
        return result

    def _run(self, attempt: Callable[[], T], started: float) -> T:
        try:
            return _retry_while_locked(attempt, started + _WAIT_SECONDS)
        except sqlite3.Error as fault:
            if type(fault) is sqlite3.DatabaseError:  # SQLITE_CORRUPT or SQLITE_NOTADB.
                self._corruption = str(fault)
            raise StoreUnavailable(f"SQLite: {fault}") from None

    def _transact(self, begin: str, work: Work[T]) -> T:
        idle = self._idle.setdefault(os.getpid(), [])
        db = _pop(idle) or self._connect()
        try:
            with db:
                db.execute(begin)
                outcome = work(db)
            # After the commit, because SQLite goes on writing to a file that has been removed.
            if self._find_files() != db.files:
                raise StoreUnavailable("SQLite: the write-ahead log was removed while in use")
        except BaseException as fault:
            # On a full disk, a new connection couldn't even read. So a sound one is kept.
            if isinstance(fault, sqlite3.OperationalError) and not db.in_transaction:
                idle.append(db)
            else:
                db.close()
            raise
        idle.append(db)
        return outcome

    def _connect(self) -> _Connection:
        if self._inode is not None:
            self._find_files()
        db = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            timeout=0,
            isolation_level=None,
            check_same_thread=False,
            factory=_Connection,
        )
        try:
            db.executescript(f"{_PRAGMAS}; SELECT 1 FROM matches LIMIT 1")
            db.files = self._find_files()
        except BaseException:
            db.close()
            raise
        return db

    def _find_files(self) -> tuple[int, int]:
        inode = _inode(str(self._path))
        self._inode = self._inode or inode
        if not inode or inode != self._inode:
            raise StoreUnavailable(
                f"SQLite: {self._path} was removed or replaced while in use. Restart the server"
            )
        return inode, _inode(f"{self._path}-wal")


class MemoryDatabase:
    def __init__(self) -> None:
        self._db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._db.executescript(f"{_PRAGMAS}; {SCHEMA}")
        self._lock = threading.Lock()

    def read(self, work: Work[T]) -> T:
        try:
            with self._lock, self._db:
                self._db.execute("BEGIN")
                return work(self._db)
        except sqlite3.Error as fault:
            raise StoreUnavailable(f"SQLite: {fault}") from None

    write = read

    def check(self) -> None:
        self.read(_check_pages)

    def empty_journal(self) -> None:
        """It has no journal."""

    def close(self) -> None:
        with self._lock:
            self._db.close()


class _Locked(sqlite3.OperationalError):
    """A lock that SQLite reports in a result, not as an error."""

    sqlite_errorcode = sqlite3.SQLITE_BUSY


def _is_locked(fault: BaseException) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _retry_while_locked(attempt: Callable[[], T], deadline: float) -> T:
    """A busy worker can pass the deadline in one sleep, so a few attempts are always made."""
    number = 0
    while True:
        number += 1
        try:
            return attempt()
        except sqlite3.Error as fault:
            is_late = number >= _FEWEST_ATTEMPTS and time.monotonic() > deadline
            if is_late or not _is_locked(fault):
                raise
        time.sleep(min(number, 5) / 1000)


def _check_pages(db: sqlite3.Connection) -> None:
    """A small file is checked in full. A large one is sampled, to keep the check quick."""
    for table in ("matches", "entries"):
        for order in ("ASC", "DESC"):
            db.execute(f"SELECT * FROM {table} ORDER BY rowid {order} LIMIT 1").fetchall()
    is_small = db.execute("PRAGMA page_count").fetchone()[0] <= _PAGES_CHECKED_IN_FULL
    if is_small and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")


def _pop(idle: list[_Connection]) -> _Connection | None:
    with suppress(IndexError):
        return idle.pop()
    return None


def _inode(path: str) -> int:
    try:
        return os.stat(path).st_ino  # noqa: PTH116
    except OSError:
        return 0
