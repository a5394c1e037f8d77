"""The jobs' Prometheus metrics. The `app` label holds only names from the operator's file."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_LATENESS_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300)


class JobMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self._lateness = Histogram(
            "referee_timer_lateness_seconds",
            "Time from when a timeout or a bot's move was due until it had been played.",
            registry=registry,
            buckets=_LATENESS_SECONDS,
        )
        self._deliveries = Counter(
            "referee_webhook_deliveries",
            "Attempts to deliver an event.",
            ["app", "result"],
            registry=registry,
        )
        self._oldest = Gauge(
            "referee_oldest_undelivered_seconds",
            "Age of the oldest event that an app's webhook hasn't accepted; 0 if there is none.",
            ["app"],
            registry=registry,
            multiprocess_mode="livemostrecent",
        )

    def timer_fired(self, seconds_late: float) -> None:
        self._lateness.observe(max(seconds_late, 0))

    def delivery_attempted(self, app: str, result: str) -> None:
        self._deliveries.labels(app, result).inc()

    def oldest_undelivered(self, app: str, seconds: float) -> None:
        self._oldest.labels(app).set(max(seconds, 0))
