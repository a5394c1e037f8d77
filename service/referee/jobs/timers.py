"""Plays what falls due in apps' matches: timeouts, bots' moves and standing orders."""

import logging
from collections.abc import Mapping

from ..matches.errors import MatchError
from ..matches.service import MatchService
from ..stores.apps import Timer
from ..stores.interface import DamagedMatch, Store, StoreUnavailable
from .metrics import JobMetrics

LEASE_MILLISECONDS = 5000
"""Short, since it is how late a killed process makes its timers. Firing one twice does no harm."""

_REST_MILLISECONDS = 60_000
"""Before a match that couldn't be played is tried again."""

_log = logging.getLogger(__name__)


class Timers:
    threads = 4
    capacity = 32

    def __init__(
        self, store: Store, services: Mapping[str, MatchService], metrics: JobMetrics
    ) -> None:
        self._store = store
        self._services = services
        self._metrics = metrics

    def claim(self, limit: int) -> list[Timer]:
        return self._store.apps.claim_timers(limit, LEASE_MILLISECONDS)

    def run(self, job: Timer) -> None:
        game, _, match_id = job.match_id.rpartition(":")
        if game not in self._services:
            return  # Once the lease has ended, a server that has the game can take it.
        try:
            due_at = self._services[game].play_due(match_id)
        except MatchError as fault:
            if fault.code != "not_found":
                raise
            due_at = None
        except DamagedMatch:
            due_at = self._store.clock.now() + _REST_MILLISECONDS
        except StoreUnavailable:
            raise
        except Exception:
            _log.exception("A bot failed in an app's match.")
            due_at = self._store.clock.now() + _REST_MILLISECONDS
        else:
            self._metrics.timer_fired((self._store.clock.now() - job.due_at) / 1000)
        self._store.apps.finish_timer(job, due_at)
