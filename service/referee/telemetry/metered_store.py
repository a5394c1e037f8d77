"""A store that reports its time, its failures and its damaged matches."""

import logging
import time
from collections.abc import Callable
from functools import cached_property
from typing import ParamSpec, TypeVar

from ..stores.apps import AppStore
from ..stores.interface import DamagedMatch, Store, StoreUnavailable
from .metrics import Metrics

P = ParamSpec("P")
T = TypeVar("T")

_DAMAGE_QUIET_SECONDS = 60
_DAMAGED_MATCHES_REMEMBERED = 1000

_log = logging.getLogger(__name__)


class MeteredStore:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._store = store
        self._metrics = metrics
        self._quiet_until = 0.0
        self._damage_logged_at: dict[str, float] = {}
        self.clock = store.clock
        self.load = self._metered(store.load)
        self.read = self._metered(store.read)
        self.read_whole = self._metered(store.read_whole)
        self.commit = self._metered(store.commit)
        self.confirm = self._metered(store.confirm)
        self.pack = self._metered(store.pack)
        self.delete = self._metered(store.delete)
        # Dashboards know this label from 1.0.0.
        self.count_rate = self._metered(store.count_rate, "tally")
        self.ping = self._metered(store.ping)
        self.find = store.find
        self.watch = store.watch
        self.unwatch = store.unwatch
        self.warnings = store.warnings
        self.close = store.close

    @cached_property
    def apps(self) -> AppStore:
        return _MeteredAppStore(self._store.apps, self)

    def report_damage(self, damage: DamagedMatch) -> None:
        """It is counted each time, and logged once a minute for each match."""
        self._metrics.match_damaged(damage.kind)
        now, logged_at = time.monotonic(), self._damage_logged_at.get(damage.handle)
        if logged_at is None or now >= logged_at + _DAMAGE_QUIET_SECONDS:
            if len(self._damage_logged_at) >= _DAMAGED_MATCHES_REMEMBERED:
                self._damage_logged_at.clear()
            self._damage_logged_at[damage.handle] = now
            self._store.report_damage(damage)

    def _metered(self, call: Callable[P, T], label: str | None = None) -> Callable[P, T]:
        operation = label or call.__name__

        def metered(*args: P.args, **kwargs: P.kwargs) -> T:
            start = time.perf_counter()
            try:
                return call(*args, **kwargs)
            except DamagedMatch as damage:
                self.report_damage(damage)
                raise
            except StoreUnavailable as fault:
                self._metrics.store_failed(operation)
                self._log_once_a_second(operation, fault)
                raise
            finally:
                self._metrics.store_called(operation, time.perf_counter() - start)

        return metered

    def _log_once_a_second(self, operation: str, fault: StoreUnavailable) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 1
            _log.warning("The store failed to %s. %s", operation, fault)


class _MeteredAppStore:
    def __init__(self, apps: AppStore, store: MeteredStore) -> None:
        metered = store._metered
        self.load_creation = metered(apps.load_creation)
        self.list_matches = metered(apps.list_matches)
        self.read_events = metered(apps.read_events)
        self.watch_feed = apps.watch_feed
        self.claim_timers = metered(apps.claim_timers)
        self.finish_timer = metered(apps.finish_timer)
        self.claim_deliveries = metered(apps.claim_deliveries)
        self.finish_delivery = metered(apps.finish_delivery)
        self.retry_delivery = metered(apps.retry_delivery)
        self.oldest_undelivered = metered(apps.oldest_undelivered)
        self.matches_of_player = metered(apps.matches_of_player)
        self.rewrite_events = metered(apps.rewrite_events)
        self.sweep = metered(apps.sweep)
