"""A store in one process's memory, for making the OpenAPI document's examples and for tests."""

import time
from collections.abc import Callable

from .interface import DEFAULT_EVENT_TTL, DEFAULT_MATCH_TTL
from .sqlite.database import MemoryDatabase
from .sqlite.store import SqliteStore


class MemoryStore(SqliteStore):
    """It does all that the SQLite store does, without a file."""

    def __init__(
        self,
        clock: Callable[[], float] = time.time,
        *,
        match_ttl: int = DEFAULT_MATCH_TTL,
        event_ttl: int = DEFAULT_EVENT_TTL,
    ) -> None:
        super().__init__(MemoryDatabase(), clock, match_ttl=match_ttl, event_ttl=event_ttl)
