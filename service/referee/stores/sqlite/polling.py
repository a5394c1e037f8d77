"""SQLite can't tell one process of another's write, so one thread polls for all the watchers."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from ..interface import StoreUnavailable, Wake

_POLL_SECONDS = 0.03
_UNSEEN = object()


class Poller:
    """`look` gives a value for each name, and a watcher is woken when its value changes."""

    def __init__(self, look: Callable[[list[str]], Mapping[str, object]]) -> None:
        self._look = look
        self._watchers: dict[str, Wake] = {}
        self._seen: dict[str, object] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._closed = False

    def watch(self, name: str, wake: Wake) -> None:
        with self._lock:
            self._watchers[name] = wake
            self._seen.pop(name, None)
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="poller", daemon=True)
                self._thread.start()

    def unwatch(self, name: str) -> None:
        with self._lock:
            self._watchers.pop(name, None)
            self._seen.pop(name, None)

    def close(self) -> None:
        self._closed = True

    def _run(self) -> None:
        while not self._closed:
            if self._watchers:
                with suppress(StoreUnavailable):
                    self._wake_changed()
            time.sleep(_POLL_SECONDS)

    def _wake_changed(self) -> None:
        names = list(self._watchers)
        values = self._look(names)
        with self._lock:
            changed = [
                name
                for name in names
                if name in self._watchers and values.get(name) != self._seen.get(name, _UNSEEN)
            ]
            self._seen.update((name, values.get(name)) for name in changed)
            wakes = [self._watchers[name] for name in changed]
        for wake in wakes:
            wake()
