"""A second locustfile. It ends the test on a condition, where `--run-time` would be a race."""

import json
import os
import random
import re

import gevent
import locust.runners
from locust import events
from locust.runners import WorkerRunner

random.seed(0)
# Workers report at once, and a busy machine doesn't make their master give them up.
locust.runners.WORKER_REPORT_INTERVAL = 0.1
locust.runners.HEARTBEAT_LIVENESS = locust.runners.MASTER_HEARTBEAT_TIMEOUT = 600


@events.init.add_listener
def stop_once_seen(environment, **_):
    """UNTIL lists patterns, each to be found in a line of the statistics or of the failures.

    A line of the statistics is a method, a route, and `×` with the count of requests.
    """

    def lines():
        stats = environment.stats
        yield from (f"{e.method} {e.name} ×{e.num_requests}" for e in list(stats.entries.values()))
        yield from (error.to_name() for error in list(stats.errors.values()))

    def watch():
        for pattern in json.loads(os.environ["UNTIL"]):
            while not any(re.search(pattern, line) for line in lines()):
                gevent.sleep(0.05)
        environment.runner.quit()

    if not isinstance(environment.runner, WorkerRunner):
        gevent.spawn(watch)
