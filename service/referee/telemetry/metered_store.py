"""A store that reports its time and its failures."""

import logging
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from ..stores.interface import Store, StoreUnavailable
from .metrics import Metrics

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger(__name__)


class MeteredStore:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._metrics = metrics
        self._quiet_until = 0.0
        self.load = self._metered(store.load)
        self.read = self._metered(store.read)
        self.commit = self._metered(store.commit)
        self.confirm = self._metered(store.confirm)
        self.delete = self._metered(store.delete)
        self.tally = self._metered(store.tally)
        self.ping = self._metered(store.ping)
        self.watch = store.watch
        self.unwatch = store.unwatch
        self.warnings = store.warnings
        self.close = store.close

    def _metered(self, call: Callable[P, T]) -> Callable[P, T]:
        operation = call.__name__

        def metered(*args: P.args, **kwargs: P.kwargs) -> T:
            start = time.perf_counter()
            try:
                return call(*args, **kwargs)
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
