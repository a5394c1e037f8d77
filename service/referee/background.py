"""Starts and stops the threads that a worker runs beside its requests."""

import atexit
import threading
from collections.abc import Sequence
from typing import Protocol


class Task(Protocol):
    def start(self) -> None:
        """Starts a daemon thread, and returns at once."""

    def stop(self) -> None:
        """Tells the thread to end, and waits a bounded time for it."""


class Background:
    """Tasks start once, in order, and stop in the opposite order."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        self._running: list[Task] = []
        self._started = False
        self._lock = threading.Lock()

    def start(self) -> None:
        if self._started:
            return
        with self._lock:
            was_started, self._started = self._started, True
        if not was_started:
            atexit.register(self.stop)
            for task in self._tasks:
                task.start()
                self._running.append(task)

    def stop(self) -> None:
        atexit.unregister(self.stop)
        while self._running:
            self._running.pop().stop()
