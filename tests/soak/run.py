"""One set-up's soak: play, break things meanwhile, then audit."""

import gc
import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import NamedTuple

import click

from tests.soak.app import App, FeedReader
from tests.soak.audit import audit
from tests.soak.connection import Connection
from tests.soak.faults import ClusterRedis, SentinelRedis, SingleRedis
from tests.soak.network import Network
from tests.soak.players import Ledger, Player

_PLAYERS = 32


class Setup(NamedTuple):
    deployment: type
    wait_replicas: int
    share: float
    """Of all the moves."""
    may_lose: tuple[str, ...] = ()
    """The faults in which docs/stores.md says that acknowledged moves can be lost."""


SETUPS = {
    "single": Setup(SingleRedis, 0, 0.25, ("Redis killed",)),
    "sentinel": Setup(SentinelRedis, 0, 0.15, ("primary killed", "planned failover", "partition")),
    "sentinel-wait-1": Setup(SentinelRedis, 1, 0.15, ("planned failover",)),
    "sentinel-wait-2": Setup(SentinelRedis, 2, 0.15),
    "cluster": Setup(ClusterRedis, 0, 0.15, ("primary killed", "partition")),
    "cluster-wait-1": Setup(ClusterRedis, 1, 0.15),
}


def soak(setup, moves, rounds, minutes, folder):
    """Gives the result, ready for JSON. The processes keep their files and logs in `folder`."""
    os.environ["no_proxy"] = "*"
    gc.set_threshold(100_000)  # The ledger only grows.
    started, ledger = time.monotonic(), Ledger()
    with ExitStack() as stack:
        network = stack.enter_context(Network())
        app = stack.enter_context(App(folder, network.address))
        settings = {"wait_replicas": setup.wait_replicas, **app.settings}
        deployment = stack.enter_context(setup.deployment(folder, network, ledger, **settings))
        deployment.start()
        connections = [
            stack.enter_context(closing(Connection(deployment.servers, number)))
            for number in range(_PLAYERS + 2)
        ]
        follower = FeedReader(connections[0], app.keys.app)
        players = [Player(c, ledger, app.keys, seed) for seed, c in enumerate(connections[2:])]
        tasks = [follower.follow_until, *(player.play_until for player in players)]
        with _Crowd(tasks, ledger, 60 * minutes) as crowd:
            faults = _inflict(deployment.faults(), rounds, moves, ledger, crowd)
        click.echo(f"{ledger.moves:>9,} moves: checking", err=True)
        findings = audit(connections[1], ledger, app, follower)
        logged = [line for server in deployment.servers for line in server.log_lines()]
    return {
        **vars(findings),
        "faults": faults,
        "repeats": sum((connection.repeats for connection in connections), Counter()),
        "server_errors": Counter(e["message"] for e in logged if "exception" in e),
        "seconds": round(time.monotonic() - started),
    }


def _inflict(faults, rounds, moves, ledger, crowd):
    """Each fault in turn, evenly spaced over the moves. Gives how often each came."""
    schedule = list(faults) * rounds
    spacing = moves // (len(schedule) + 1)
    inflicted = Counter()
    for number, name in enumerate(schedule, 1):
        # However many moves the last fault took, play gets back to full speed before the next.
        goal = max(number * spacing, ledger.moves + spacing // 4)
        if not crowd.reaches(goal - spacing // 8):
            break
        ledger.phase = name  # A failure can lose moves from just before it.
        crowd.reaches(goal)
        click.echo(f"{ledger.moves:>9,} moves: {name}", err=True)
        faults[name]()
        inflicted[name] += 1
    crowd.reaches(moves)
    return inflicted


class _Crowd:
    """Runs each task in a thread, and gives it an event that says when to stop."""

    def __init__(self, tasks, ledger, seconds):
        self._ledger, self._deadline = ledger, time.monotonic() + seconds
        self._stopping = threading.Event()
        self._threads = ThreadPoolExecutor(len(tasks))
        self._futures = [self._threads.submit(task, self._stopping) for task in tasks]

    def reaches(self, moves):
        """Waits for that many acknowledged moves. False if the time is up first."""
        while time.monotonic() < self._deadline:
            if self._ledger.moves >= moves:
                return True
            for future in self._futures:
                if future.done():
                    future.result()
            time.sleep(0.25)
        return False

    def __enter__(self):
        return self

    def __exit__(self, kind, *exception):
        self._stopping.set()
        if kind is None:
            for future in self._futures:
                future.result()
        self._threads.shutdown(wait=False)
