"""Sends one command to the right server, within the time limit, following redirections."""

from collections.abc import Callable
from typing import Any

from redis import exceptions as faults

from ..address import Host, RedisAddress
from ..interface import StoreUnavailable
from ..time_limit import TimeLimit
from .batching import Batcher
from .connections import FAULTS, Command, Pool, T, call, describe
from .scripts import Script
from .topology import Topology

_WAIT_MILLISECONDS = 1000
_ATTEMPTS = 4
_WORTH_ANOTHER_LOOK = (faults.ConnectionError, faults.TimeoutError, faults.ReadOnlyError)


class Link:
    """A command may be sent twice when a reply is lost, so each must be safe to repeat."""

    def __init__(self, address: RedisAddress, topology: Topology) -> None:
        self._address = address
        self._topology = topology
        self._servers: dict[Host, Batcher] = {}

    def send(self, key: bytes, command: Command) -> Any:
        return _one_call(self._route, key, command, 0)

    def run(self, script: Script, key: bytes, arguments: Command, replicas: int = 0) -> Any:
        """The reply. With `replicas`, a truthy reply is held until so many have its writes."""
        return _one_call(self._evaluate, script, key, arguments, replicas)

    def ask_primaries(self, command: Command) -> list[Any]:
        primaries = self._topology.primaries
        return _one_call(lambda: [self._exchange(host, command) for host in primaries()])

    def close(self) -> None:
        for server in self._servers.values():
            server.pool.hang_up_idle()

    def _evaluate(self, script: Script, key: bytes, arguments: Command, replicas: int) -> Any:
        try:
            return self._route(key, (b"EVALSHA", script.sha, b"1", key, *arguments), replicas)
        except faults.NoScriptError:
            return self._route(key, (b"EVAL", script.source, b"1", key, *arguments), replicas)

    def _route(self, key: bytes, command: Command, replicas: int) -> Any:
        host, asking = self._topology.locate(key), False
        for _ in range(_ATTEMPTS - 1):
            try:
                return self._exchange(host, command, replicas, asking=asking)
            except faults.AskError as redirection:
                host = redirection.host or host[0], redirection.port
                asking = not isinstance(redirection, faults.MovedError)
                if not asking:
                    self._topology.doubt()
            except _WORTH_ANOTHER_LOOK:
                self._topology.doubt(wait=True)
                host, asking = self._topology.locate(key), False
        return self._exchange(host, command, replicas, asking=asking)

    def _exchange(
        self, host: Host, command: Command, replicas: int = 0, *, asking: bool = False
    ) -> Any:
        if (server := self._servers.get(host)) is None:
            server = self._servers[host] = Batcher(Pool(self._address, host))
        try:
            if replicas or asking:  # Several commands, which need a connection to themselves.
                return server.pool.use(_converse, command, replicas, asking)
            return server.call(command)
        except _WORTH_ANOTHER_LOOK:
            # The idle connections are no better: a firewall has forgotten them too, or the name
            # now leads to another primary, as after a hosted service's failover.
            server.pool.hang_up_idle()
            raise


def _converse(connection: Any, command: Command, replicas: int, asking: bool) -> Any:
    if asking:
        call(connection, (b"ASKING",))
    reply = call(connection, command)
    if replicas and reply:
        confirmed = call(connection, (b"WAIT", replicas, _WAIT_MILLISECONDS))
        if confirmed < replicas:
            raise StoreUnavailable(f"Redis: {confirmed} of {replicas} replicas confirmed")
    return reply


def _one_call(work: Callable[..., T], *arguments: object) -> T:
    try:
        with TimeLimit("Redis"):
            return work(*arguments)
    except FAULTS as fault:
        raise StoreUnavailable(f"Redis: {describe(fault)}") from None
