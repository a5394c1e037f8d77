"""Opens the store that the settings name."""

import time
from collections.abc import Callable
from typing import Protocol

from .address import RedisAddress, SqliteAddress
from .interface import Store
from .redis.store import RedisStore
from .sqlite import SqliteStore, prepare
from .sqlite.database import FileDatabase, RunBlocking


class StoreSettings(Protocol):
    @property
    def store(self) -> SqliteAddress | RedisAddress: ...

    @property
    def key_prefix(self) -> str: ...

    @property
    def wait_replicas(self) -> int: ...

    @property
    def match_ttl(self) -> int: ...

    @property
    def event_ttl(self) -> int: ...


def open_store(
    settings: StoreSettings,
    clock: Callable[[], float] | None = None,
    run_blocking: RunBlocking | None = None,
) -> Store:
    """Raises `StoreUnavailable` if a SQLite file can't be prepared. Redis isn't contacted yet.

    A test's `clock`, in seconds, takes the place of the store's time. A server with an event loop
    can give `run_blocking`, to have SQLite wait for the disk in another thread.
    """
    ttls = {
        "match_ttl": settings.match_ttl,
        "event_ttl": settings.event_ttl,
    }
    if isinstance(settings.store, SqliteAddress):
        prepare(settings.store.path)
        database = FileDatabase(settings.store.path, run_blocking)
        return SqliteStore(database, clock or time.time, **ttls)
    return RedisStore(settings.store, settings.key_prefix, settings.wait_replicas, clock, **ttls)
