"""One app's webhook deliveries. Each app has its own threads, so none can hold up another."""

import logging
import random
import time

from ..apps import App
from ..events.documents import read_event_id
from ..events.webhook import TIME_LIMIT_SECONDS, Attempt, WebhookSender
from ..stores.apps import Delivery
from ..stores.interface import Store
from .metrics import JobMetrics

LEASE_MILLISECONDS = 15_000
"""Longer than an attempt may take."""

_LONGEST_DELAY_SECONDS = 300
_FAILURES_BEFORE_SLOWING = 100
_SLOWING_SECONDS = 0.25
_LOG_INTERVAL_SECONDS = 10

_log = logging.getLogger(__name__)


class Deliveries:
    threads = capacity = 16

    def __init__(self, app: App, store: Store, metrics: JobMetrics) -> None:
        self.app = app
        self._store = store
        self._metrics = metrics
        self._sender = WebhookSender(app, self.threads, TIME_LIMIT_SECONDS)
        self._failures_in_a_row = 0
        self._quiet_until = 0.0

    def claim(self, limit: int) -> list[Delivery]:
        return self._store.apps.claim_deliveries(self.app.name, limit, LEASE_MILLISECONDS)

    def run(self, job: Delivery) -> None:
        attempt = self._sender.send(read_event_id(job.event), job.event)
        self._metrics.delivery_attempted(self.app.name, attempt.result)
        if attempt.result == "delivered":
            self._failures_in_a_row = 0
            self._store.apps.finish_delivery(job)
            return
        self._failures_in_a_row += 1
        self._log_failure(attempt)
        self._store.apps.retry_delivery(job, self._store.clock.now() + retry_delay(job.attempt))
        if self._failures_in_a_row > _FAILURES_BEFORE_SLOWING:
            # A backlog for a receiver that is down must not take the processor from moves.
            time.sleep(_SLOWING_SECONDS)

    def close(self) -> None:
        self._sender.close()

    def _log_failure(self, attempt: Attempt) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _LOG_INTERVAL_SECONDS
            _log.warning("A webhook of the app %s failed: %s.", self.app.name, attempt.detail)


def retry_delay(attempt: int) -> int:
    """Milliseconds: 1 s, then twice as long each time. The jitter spreads a backlog out."""
    seconds = min(2 ** min(attempt - 1, 16), _LONGEST_DELAY_SECONDS)
    return int(1000 * seconds * random.uniform(0.8, 1))
