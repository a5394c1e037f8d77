"""The time that all servers share, and the outages during which none of them was running.

Running servers write a heartbeat to the store every second. A longer gap in it is an outage.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from .errors import StoreUnavailable

BEAT_MILLISECONDS = 1000
SHORTEST_OUTAGE_MILLISECONDS = 4000
OUTAGES_KEPT = 100

_FIRST_ANSWER_SECONDS = 0.25


class Outage(NamedTuple):
    start: int
    end: int


class Heartbeat(NamedTuple):
    last_beat: int | None = None
    outages: tuple[Outage, ...] = ()

    def outages_at(self, now: int) -> tuple[Outage, ...]:
        """The outages, with the one that is still going on if the last beat is long ago."""
        if self.last_beat is None or now - self.last_beat < SHORTEST_OUTAGE_MILLISECONDS:
            return self.outages
        return (*self.outages, Outage(self.last_beat, now))

    def after_beat(self, now: int, ttl_seconds: int) -> "Heartbeat":
        """Outages are dropped once no match can be old enough to have met them."""
        kept = [gap for gap in self.outages_at(now) if gap.end > now - 1000 * ttl_seconds]
        return Heartbeat(max(now, self.last_beat or 0), tuple(kept[-OUTAGES_KEPT:]))

    def encode(self) -> str:
        return " ".join(map(str, [self.last_beat, *(at for gap in self.outages for at in gap)]))

    @classmethod
    def decode(cls, text: str | bytes | None) -> "Heartbeat":
        """A damaged heartbeat counts as none, so the next beat replaces it."""
        try:
            last_beat, *times = map(int, (text or "").split())
        except ValueError:
            return cls()
        return cls(last_beat, tuple(map(Outage, times[::2], times[1::2])))


class HeartbeatStore(Protocol):
    def read_time(self) -> float | None:
        """The store's time in seconds, or None if the server's own time must do."""

    def read_heartbeat(self) -> Heartbeat: ...

    def write_heartbeat(self, now: int) -> Heartbeat:
        """Record a beat atomically, and return the result."""


class StoreClock:
    """Times are milliseconds since the epoch."""

    def __init__(self, store: HeartbeatStore, own_time: Callable[[], float] = time.time) -> None:
        self._store = store
        self._own_time = own_time
        self._offset = 0.0
        self._wound = 0.0
        self._has_asked_time = False
        self._has_heard_time = threading.Event()
        self._outages: tuple[Outage, ...] = ()
        self._beating_in: int | None = None
        self._stopped = threading.Event()

    def now(self) -> int:
        """Only the first call can ask the store. After that the heartbeat corrects the clock."""
        if not self._has_asked_time:
            with suppress(StoreUnavailable):
                self._synchronise()
        elif not self._has_heard_time.is_set():
            self._has_heard_time.wait(_FIRST_ANSWER_SECONDS)
            self._has_heard_time.set()  # If the store is silent, later calls needn't wait too.
        return int((self._own_time() + self._offset + self._wound) * 1000)

    def seconds(self) -> float:
        """`now`, in the unit of `time.time`."""
        return self.now() / 1000

    def outages(self, fresh: bool = False) -> tuple[Outage, ...]:
        """The outages as of this process's last beat, oldest first.

        `fresh` asks the store, so it may raise `StoreUnavailable`. The answer then also has an
        outage that no beat has ended yet, with the present as its end.
        """
        if fresh:
            self._outages = self._store.read_heartbeat().outages_at(self.now())
        return self._outages

    def beat(self) -> None:
        """Correct the clock, and write one heartbeat. Raises `StoreUnavailable`."""
        self._synchronise()
        self._outages = self._store.write_heartbeat(self.now()).outages

    def start(self) -> None:
        """Beat in a thread. It is cheap to call again, and a forked child must call it again."""
        if self._beating_in != os.getpid():
            self._beating_in = os.getpid()
            self._stopped = threading.Event()
            threading.Thread(
                target=self._beat_until, args=[self._stopped], name="heartbeat", daemon=True
            ).start()

    def stop(self) -> None:
        self._beating_in = None
        self._stopped.set()

    def wind(self, seconds: float) -> None:
        """For tests: jump ahead. After a `beat`, a long jump is an outage."""
        self._wound += seconds

    def _beat_until(self, stopped: threading.Event) -> None:
        while not stopped.is_set():
            with suppress(StoreUnavailable):  # The missing beat is the record of the failure.
                self.beat()
            stopped.wait(BEAT_MILLISECONDS / 1000)

    def _synchronise(self) -> None:
        """The store read its clock at some moment during the call, which bounds the offset.

        The offset moves only as far as those bounds demand, so a slow reply doesn't disturb it.
        """
        self._has_asked_time = True
        before = self._own_time()
        try:
            if (store_time := self._store.read_time()) is not None:
                lowest, highest = store_time - self._own_time(), store_time - before
                self._offset = min(max(self._offset, lowest), highest)
        finally:
            self._has_heard_time.set()
