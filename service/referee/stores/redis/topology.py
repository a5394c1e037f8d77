"""Finds the redis-py client for a key: of one server, Sentinel's master or a Cluster's node."""

import threading
import time
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

import redis
from redis.cluster import ClusterNode, RedisCluster
from redis.exceptions import AskError, MovedError, RedisClusterException
from redis.sentinel import MasterNotFoundError, Sentinel

from ..address import Host, RedisAddress
from ..errors import StoreUnavailable
from .options import FAULTS, connection_options, describe, new_client

_REST_SECONDS = 0.05
_STEP_SECONDS = 0.1
_FIRST_DISCOVERY_SECONDS = 1.2
_REDISCOVERY_SECONDS = 0.2


class Topology:
    """One server. The subclasses have several."""

    def __init__(self, address: RedisAddress) -> None:
        self._address = address
        self._clients: dict[Host, redis.Redis] = {}

    def client_for(self, key: bytes) -> redis.Redis:
        return self._client_at(self._address.hosts[0])

    def primaries(self) -> list[redis.Redis]:
        return [self.client_for(b"")]

    def follow(self, redirection: AskError, sender: redis.Redis) -> redis.Redis:
        raise StoreUnavailable("Redis: this is a node of a Cluster, so use redis+cluster://")

    def refresh(self, *, wait: bool = False) -> None:
        """A server has failed: ask again who the primaries are, and perhaps wait a moment."""

    def close(self) -> None:
        for client in list(self._clients.values()):
            client.connection_pool.disconnect(inuse_connections=False)

    def _client_at(self, host: Host) -> redis.Redis:
        return self._clients.get(host) or self._clients.setdefault(
            host, new_client(self._address, host)
        )


class _Discovered(Topology, ABC):
    """Runs redis-py's discovery in a thread.

    So a silent sentinel or node delays no request, and a primary that was replaced but still takes
    writes is noticed. While nobody answers, the last answer stands.
    """

    _interval_seconds: float

    def __init__(self, address: RedisAddress) -> None:
        super().__init__(address)
        self._is_known = False
        self._failure = "none answered in time"
        self._wanted = threading.Event()
        self._next_done = threading.Event()
        self._closed = False
        threading.Thread(target=self._run, name="discovery", daemon=True).start()

    def refresh(self, *, wait: bool = False) -> None:
        self._ask(_REDISCOVERY_SECONDS if wait else 0)

    def close(self) -> None:
        self._closed = True
        self._wanted.set()
        super().close()

    @abstractmethod
    def _discover(self) -> None: ...

    def _require_known(self) -> None:
        if not self._is_known:
            self._ask(_FIRST_DISCOVERY_SECONDS)
        if not self._is_known:
            raise StoreUnavailable(f"Redis: no {self._address.topology} host: {self._failure}")

    def _ask(self, seconds: float) -> None:
        done = self._next_done
        self._wanted.set()
        # In steps, so that time in which this worker was too busy to ask counts only once.
        for _ in range(round(seconds / _STEP_SECONDS)):
            if done.wait(_STEP_SECONDS):
                return

    def _run(self) -> None:
        self._wanted.wait()
        while not self._closed:
            self._wanted.clear()
            done, self._next_done = self._next_done, threading.Event()
            try:
                self._discover()
                self._is_known = True
            except (*FAULTS, ValueError, LookupError, TypeError) as fault:  # Or an odd reply.
                self._failure = describe(fault)
            done.set()
            time.sleep(_REST_SECONDS)
            self._wanted.wait(self._interval_seconds)


class _SentinelTopology(_Discovered):
    _interval_seconds = 1
    _master: Host

    def __init__(self, address: RedisAddress) -> None:
        own = replace(
            address, db=0, username=address.sentinel_username, password=address.sentinel_password
        )
        self._sentinel: Any = Sentinel([])
        self._sentinel.sentinels = [new_client(own, host) for host in address.hosts]
        super().__init__(address)

    def client_for(self, key: bytes) -> redis.Redis:
        self._require_known()
        return self._client_at(self._master)

    def _discover(self) -> None:
        name = self._address.master_name
        try:
            self._sentinel.discover_master(name)  # It puts the sentinel that answered first.
        except MasterNotFoundError as fault:
            raise MasterNotFoundError(f"No such master is known to be up. {fault}") from None
        # `discover_master` names the old master until a failover is over. This doesn't.
        host, port = self._sentinel.sentinels[0].execute_command(
            "SENTINEL", "GET-MASTER-ADDR-BY-NAME", name
        )
        self._master = host.decode(), int(port)


class _Cluster(RedisCluster):
    def command(self, **options: Any) -> dict[str, Any]:
        """1.0.0's ACL forbids COMMAND. redis-py uses it only to find keys, which we name."""
        return {}


class _ClusterTopology(_Discovered):
    """Commands go to a node's own client, since WAIT must share a connection with its write."""

    _interval_seconds = 5
    _cluster: Any

    def client_for(self, key: bytes) -> redis.Redis:
        self._require_known()
        return self._client_of(self._cluster.get_node_from_key(key))

    def primaries(self) -> list[redis.Redis]:
        self._require_known()
        return [self._client_of(node) for node in self._cluster.get_primaries()]

    def follow(self, redirection: AskError, sender: redis.Redis) -> redis.Redis:
        redirection.host = redirection.host or sender.get_connection_kwargs()["host"]
        if isinstance(redirection, MovedError):
            self._cluster.nodes_manager.move_slot(redirection)
            self.refresh()
        node = self._cluster.get_node(redirection.host, redirection.port)
        # redis-py doesn't know a new node until its first slot has arrived in full.
        host = redirection.host, redirection.port
        return self._client_of(node) if node else self._client_at(host)

    def close(self) -> None:
        super().close()
        if self._is_known:
            for node in self._cluster.get_nodes():
                self._client_of(node).connection_pool.disconnect(inuse_connections=False)

    def _client_of(self, node: ClusterNode) -> redis.Redis:
        client: redis.Redis = self._cluster.get_redis_connection(node)
        return client

    def _discover(self) -> None:
        try:
            if self._is_known:
                self._cluster.nodes_manager.initialize(disconnect_startup_nodes_pools=False)
                return
        except RedisClusterException:
            pass  # Every node may have a new address, to which the URL's names now lead.
        nodes = [ClusterNode(host, port) for host, port in self._address.hosts]
        try:
            self._cluster = _Cluster(  # type: ignore[abstract, unused-ignore]
                startup_nodes=nodes, **connection_options(self._address)
            )
        except RedisClusterException as fault:
            if "not covered" in str(fault):
                raise redis.ResponseError(f"The cluster is down. {fault}") from None
            raise


def open_topology(address: RedisAddress) -> Topology:
    kinds = {"": Topology, "sentinel": _SentinelTopology, "cluster": _ClusterTopology}
    return kinds[address.topology](address)
