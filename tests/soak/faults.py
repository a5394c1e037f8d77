"""Each Redis set-up, and what goes wrong in it. A fault returns once all has been repaired."""

import time
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle

import redis

from referee.stores.redis.keys import Keys
from tests.support.processes import Referee, wait_until
from tests.support.redis_setups import MASTER_NAME, Cluster, Node, Sentinels

_PASSWORD = "soak"
"""Without one, Redis takes connections only from loopback."""
_DOWN_AFTER_MILLISECONDS = 3000
_OUTAGE_SECONDS = 5
_PATIENCE_SECONDS = 180


class Deployment(ExitStack):
    """Two servers and their Redis, each process on a host of its own."""

    def __init__(self, folder, network, ledger, **settings):
        super().__init__()
        self._folder, self._network, self._ledger = folder, network, ledger
        self._settings = {"log_level": "warning", **settings}
        self._options = {"password": _PASSWORD, "network": network}

    def start(self):
        self.redis = self.enter_context(self._new_redis())
        self.servers = [self.enter_context(self._new_server()) for _ in range(2)]
        self._next_server = cycle(self.servers).__next__

    def faults(self):
        return {"server killed": self.kill_server, "server cut off": self.cut_off_server}

    def kill_server(self):
        server = self._next_server()
        server.kill()
        server.start()

    def cut_off_server(self):
        with self._network.cut([self._next_server()], self._redis_processes()):
            time.sleep(_OUTAGE_SECONDS)

    def _new_server(self):
        server = Referee(
            self._folder, network=self._network, store=self.redis.url, **self._settings
        )
        server.environment["REFEREE_HOST"] = server.address
        return server


class SingleRedis(Deployment):
    def faults(self):
        return {**super().faults(), "Redis killed": self.kill_redis}

    def kill_redis(self):
        self.redis.kill()
        time.sleep(1)
        self.redis.start()

    def _new_redis(self):
        return Node(self._folder, **self._options)

    def _redis_processes(self):
        return [self.redis]


class _Replicated(Deployment):
    def faults(self):
        return {
            **super().faults(),
            "primary killed": self.kill_primary,
            "planned failover": self.hand_over,
            "partition": self.partition,
        }

    def kill_primary(self):
        old = self._next_primary()
        old.kill()
        self._await_successor(old)
        old.start()
        self._await_repair()

    def partition(self):
        """A primary and one server lose everyone else. Players still reach both servers."""
        old = self._next_primary()
        minority = [old, self._next_server()]
        majority = [p for p in (*self._redis_processes(), *self.servers) if p not in minority]
        with self._network.cut(minority, majority):
            self._await_successor(old)
            time.sleep(2)
        self._await_repair()


class SentinelRedis(_Replicated):
    """A master, two replicas and three sentinels."""

    def start(self):
        super().start()
        for sentinel in self.redis.sentinels:
            sentinel.ask("SET", MASTER_NAME, "down-after-milliseconds", _DOWN_AFTER_MILLISECONDS)

    def hand_over(self):
        self.redis.hand_over()
        self._await_repair()

    def _new_redis(self):
        return Sentinels(self._folder, 2, 3, sentinel_password=_PASSWORD, **self._options)

    def _new_server(self):
        self._settings["sentinel_password"] = _PASSWORD
        return super()._new_server()

    def _redis_processes(self):
        return [*self.redis.nodes, *self.redis.sentinels]

    def _next_primary(self):
        return self.redis.master()

    def _await_successor(self, old):
        _await(lambda: self.redis.master() is not old, "the sentinels to fail over")

    def _await_repair(self):
        def is_repaired():
            master = self.redis.master()
            return (
                self.redis.primaries() == [master]
                and _replicas_in_step(master) == 2
                and all(_follows(sentinel, master) for sentinel in self.redis.sentinels)
            )

        _await(is_repaired, "one master with two replicas")


class ClusterRedis(_Replicated):
    """Three primaries, each with a replica."""

    def faults(self):
        return {**super().faults(), "reshard": self.reshard}

    def hand_over(self):
        old = self._next_primary()
        successor = self._partner(old)

        def has_taken_over():
            if successor.is_primary():
                return True
            successor.client.execute_command("CLUSTER", "FAILOVER")
            time.sleep(2)
            return False

        _await(has_taken_over, "a replica to take over")
        self._await_repair()

    def reshard(self):
        """Moves the slots of the newest matches: two of an app's, and ten others."""
        keys = Keys("referee:")
        pause = partial(time.sleep, 0.2)
        for is_apps in (True, False) * 2 + (False,) * 8:
            match = next(m for m in reversed(self._ledger.matches) if m.plan.is_apps == is_apps)
            key = keys.match(f"{match.plan.game}:{match.id}")
            self.redis.move_slot(key, beforehand=pause, meanwhile=pause)
        self._await_repair()

    def _new_redis(self):
        cluster = Cluster(self._folder, replicated=True, **self._options)
        for node in cluster.nodes:
            node.arguments += [
                "--cluster-node-timeout",
                str(_DOWN_AFTER_MILLISECONDS),
                "--hz",
                "10",
            ]
        self._next_pair = cycle(cluster.nodes[:3]).__next__
        return cluster

    def _redis_processes(self):
        return self.redis.nodes

    def _partner(self, node):
        return self.redis.nodes[(self.redis.nodes.index(node) + 3) % 6]

    def _next_primary(self):
        node = self._next_pair()
        return node if node.is_primary() else self._partner(node)

    def _await_successor(self, old):
        _await(self._partner(old).is_primary, "the cluster to fail over")

    def _await_repair(self):
        def is_repaired():
            primaries = self.redis.primaries()
            return (
                [_replicas_in_step(primary) for primary in primaries] == [1, 1, 1]
                and self.redis.is_whole()
                and len({_slot_map(node) for node in self.redis.nodes}) == 1
            )

        _await(is_repaired, "three primaries with a replica each")


def _await(condition, what):
    def holds():
        time.sleep(0.2)
        with suppress(redis.RedisError):
            return condition()

    wait_until(holds, what, _PATIENCE_SECONDS)


def _replicas_in_step(primary):
    """How many confirm a write."""
    with primary.client.pipeline(transaction=False) as one_connection:
        wanted = primary.client.info("replication")["connected_slaves"]
        return one_connection.function_flush().wait(wanted, 500).execute()[1]


def _follows(sentinel, master):
    known = sentinel.client.sentinel_master(MASTER_NAME)
    return (known["port"], known["flags"]) == (master.port, "master") and sentinel.knows(2, 2)


def _slot_map(node):
    slots = node.client.execute_command("CLUSTER", "SLOTS")
    return frozenset((first, last, primary[1], len(rest)) for first, last, primary, *rest in slots)
