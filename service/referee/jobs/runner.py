"""Runs the jobs of one process. Any number of processes may do so, and any may be killed."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial

from ..apps import App, Apps
from ..matches.service import MatchService
from ..stores.interface import Store, StoreUnavailable
from .deliveries import Deliveries
from .dispatcher import Dispatcher
from .metrics import JobMetrics
from .timers import Timers

_TIMER_POLL_SECONDS = 0.25
_RETRY_POLL_SECONDS = 1
"""A new event wakes the deliveries at once. This is for retries, and for a wake-up that is lost."""
_BATCHING_SECONDS = 0.05
_HOUSEKEEPING_SECONDS = 5
_RESTART_SECONDS = 1
_STOP_SECONDS = 12

_log = logging.getLogger(__name__)


class JobRunner:
    def __init__(
        self, apps: Apps, store: Store, services: Mapping[str, MatchService], metrics: JobMetrics
    ) -> None:
        self._apps = apps
        self._store = store
        self._timers = Timers(store, services, metrics)
        self._metrics = metrics
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        loops: list[Callable[[], None]] = [self._run_timers, self._run_housekeeping]
        loops += [partial(self._run_deliveries, app) for app in self._apps if app.webhook_url]
        self._threads = [
            threading.Thread(target=self._supervise, args=[loop], name="jobs", daemon=True)
            for loop in loops
        ]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Claim no more jobs, and wait a little for those in hand. Leases cover any others."""
        self._stopping.set()
        give_up = time.monotonic() + _STOP_SECONDS
        for thread in self._threads:
            thread.join(max(0, give_up - time.monotonic()))

    def _supervise(self, loop: Callable[[], None]) -> None:
        """A loop that ended for good would leave a server that looks healthy and runs no jobs."""
        while not self._stopping.is_set():
            try:
                loop()
            except Exception:
                _log.exception("The job runner failed, and starts again.")
                self._stopping.wait(_RESTART_SECONDS)

    def _tidy(self, app: App) -> None:
        """Remove what has expired, and measure the backlog."""
        self._store.apps.sweep(app.name)
        if app.webhook_url:
            oldest = self._store.apps.oldest_undelivered(app.name)
            age = 0 if oldest is None else self._store.clock.now() - oldest
            self._metrics.oldest_undelivered(app.name, age / 1000)

    def _run_timers(self) -> None:
        dispatcher = Dispatcher(self._timers, self._stopping)
        dispatcher.run(lambda: self._stopping.wait(_TIMER_POLL_SECONDS))

    def _run_deliveries(self, app: App) -> None:
        deliveries = Deliveries(app, self._store, self._metrics)
        with closing(deliveries), self._store.apps.watch_feed(app.name) as feed_grew:

            def wait_for_events() -> None:
                # Under load, one claim then takes the events of many moves.
                if not self._stopping.wait(_BATCHING_SECONDS):
                    feed_grew.wait(_RETRY_POLL_SECONDS)
                    feed_grew.clear()

            Dispatcher(deliveries, self._stopping).run(wait_for_events)

    def _run_housekeeping(self) -> None:
        while not self._stopping.is_set():
            for app in self._apps:
                with suppress(StoreUnavailable):
                    self._tidy(app)
            self._stopping.wait(_HOUSEKEEPING_SECONDS)
