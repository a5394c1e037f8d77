"""Prometheus metrics. Every label comes from a short, fixed list."""

import os
from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()

        # `labels` costs several times more than the count that follows it, hence the caches.
        def counter(name: str, about: str, *labels: str) -> Callable[..., Counter]:
            return cache(Counter(f"referee_{name}", about, labels, registry=registry).labels)

        def histogram(name: str, about: str, label: str) -> Callable[..., Histogram]:
            return cache(
                Histogram(
                    f"referee_{name}", about, [label], registry=registry, buckets=_SECONDS
                ).labels
            )

        self._requests = counter("requests", "Requests answered.", "route", "method", "status")
        self._request_time = histogram("request_seconds", "Time until the answer began.", "route")
        self._moves = counter("moves", "Moves judged.", "game", "cause", "outcome")
        self._conflicts = counter("conflicts", "Writes that another request beat.", "game")
        self._store_time = histogram("store_seconds", "Time spent on the store.", "operation")
        self._store_errors = counter("store_errors", "Calls that the store failed.", "operation")
        self._damaged = counter("damaged_matches", "Reads that found a match damaged.", "kind")
        self._streams = Gauge(
            "referee_open_streams", "Streams open.", registry=registry, multiprocess_mode="livesum"
        )
        # The first counter and histogram each open a file, and its folder may be gone later.
        self._requests("/healthz", "GET", "200")
        self._request_time("/healthz")

    def answered(self, route: str, method: str, status: str, seconds: float) -> None:
        self._requests(route, method, status).inc()
        self._request_time(route).observe(seconds)

    def moved(self, game: str, cause: str, outcome: str) -> None:
        self._moves(game, cause, outcome).inc()

    def lost_race(self, game: str) -> None:
        self._conflicts(game).inc()

    def streams_open(self, count: int) -> None:
        self._streams.set(count)

    def store_called(self, operation: str, seconds: float) -> None:
        self._store_time(operation).observe(seconds)

    def store_failed(self, operation: str) -> None:
        self._store_errors(operation).inc()

    def match_damaged(self, kind: str) -> None:
        self._damaged(kind).inc()

    def render(self) -> bytes:
        """Every worker's metrics where they share a folder, and otherwise this process's."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self.registry)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)
        return generate_latest(registry)
