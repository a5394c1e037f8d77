"""Which server holds a key: the only one, Sentinel's master, or a Cluster's primary."""

import random
import threading
import time
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from redis import ResponseError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from ..address import Host, RedisAddress
from ..interface import StoreUnavailable
from .connections import FAULTS, call, describe, new_connection, read_info

_LOOK_SECONDS = 1.0
_REST_SECONDS = 0.05
_REPLY_SECONDS = 0.5
_FIRST_LOOK_SECONDS = 1.5
_NEWS_SECONDS = 0.3


class Topology(Protocol):
    def locate(self, key: bytes) -> Host: ...

    def primaries(self) -> list[Host]: ...

    def doubt(self, *, wait: bool = False) -> None:
        """A server failed or redirected: look again now, and perhaps wait a moment for the news."""

    def close(self) -> None: ...


def find_topology(address: RedisAddress) -> Topology:
    if address.topology == "sentinel":
        sentinels = replace(address, db=0, username=None, password=address.sentinel_password)
        return _Lookout(sentinels, lambda connection: _ask_sentinel(connection, address))
    return _Lookout(address, _ask_node) if address.topology == "cluster" else _OneServer(address)


class _OneServer:
    def __init__(self, address: RedisAddress) -> None:
        self._host = address.hosts[0]

    def locate(self, key: bytes) -> Host:
        return self._host

    def primaries(self) -> list[Host]:
        return [self._host]

    def doubt(self, *, wait: bool = False) -> None:
        """There is nowhere else to look."""

    def close(self) -> None:
        """It holds no connection."""


class _Map(NamedTuple):
    last_slots: list[int]
    """Where each range of slots ends, in order."""
    owners: list[Host]
    informants: list[Host]
    """Who else can be asked, beside the URL's hosts."""


class _Lookout:
    """Asks every second, since a primary that was replaced may go on taking writes.

    It asks in the background, so a sentinel or a node that has gone silent delays no request. While
    nobody answers, the last map stands: a master may outlive its sentinels.
    """

    def __init__(self, address: RedisAddress, ask: Callable[[Any], _Map]) -> None:
        self._address = address
        self._ask = ask
        self._map: _Map | None = None
        self._failure = "none answered in time"
        self._informants = random.sample(address.hosts, len(address.hosts))
        self._connection: Any = None
        self._hurry = threading.Event()
        self._next_look = threading.Event()
        self._thread: threading.Thread | None = None
        self._closed = False

    def locate(self, key: bytes) -> Host:
        last_slots, owners, _ = self._map or self._first_map()
        # Whoever is sent a slot that nobody serves will say so.
        return owners[bisect_left(last_slots, key_slot(key), hi=len(owners) - 1)]

    def primaries(self) -> list[Host]:
        return list(dict.fromkeys((self._map or self._first_map()).owners))

    def doubt(self, *, wait: bool = False) -> None:
        self._look_now(_NEWS_SECONDS if wait else 0)

    def close(self) -> None:
        self._closed = True
        self._hurry.set()

    def _first_map(self) -> _Map:
        self._look_now(_FIRST_LOOK_SECONDS)
        if self._map is None:
            raise StoreUnavailable(f"Redis: no {self._address.topology} host: {self._failure}")
        return self._map

    def _look_now(self, patience: float) -> None:
        look = self._next_look
        self._hurry.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()
        if patience:
            look.wait(patience)

    def _run(self) -> None:
        while not self._closed:
            self._hurry.clear()
            look, self._next_look = self._next_look, threading.Event()
            self._look()
            look.set()
            time.sleep(_REST_SECONDS)
            self._hurry.wait(_LOOK_SECONDS)
        self._hang_up()

    def _look(self) -> None:
        """Whoever answered last is asked first."""
        for host in self._informants:
            try:
                if self._connection is None:
                    self._connection = new_connection(self._address, host, _REPLY_SECONDS)
                self._map = self._ask(self._connection)
            except (*FAULTS, ValueError, LookupError, TypeError) as fault:  # Or an odd reply.
                self._failure = describe(fault)
                self._hang_up()
            else:
                known = [host, *self._map.informants, *self._address.hosts]
                self._informants = list(dict.fromkeys(known))
                return

    def _hang_up(self) -> None:
        if self._connection is not None:
            self._connection.disconnect()
            self._connection = None


def _ask_sentinel(connection: Any, address: RedisAddress) -> _Map:
    name = address.master_name
    fields = call(connection, (b"SENTINEL", b"MASTER", name))
    known = dict(zip(fields[::2], fields[1::2], strict=True))
    # This names a promoted replica at once; the other, only when the whole failover is over.
    host, port = call(connection, (b"SENTINEL", b"GET-MASTER-ADDR-BY-NAME", name))
    if (host, port) == (known[b"ip"], known[b"port"]) and b"s_down" in known[b"flags"]:
        raise ResponseError(f"The master {name} is down")  # Or this sentinel is cut off.
    return _Map([REDIS_CLUSTER_HASH_SLOTS], [(host.decode(), int(port))], [])


def _ask_node(connection: Any) -> _Map:
    def host_of(node: list[Any]) -> Host:
        return node[0].decode() if node[0] else connection.host, node[1]

    healthy = read_info(call(connection, (b"CLUSTER", b"INFO")))["cluster_state"] == "ok"
    ranges = sorted(call(connection, (b"CLUSTER", b"SLOTS")), key=lambda slots: slots[0])
    if not (healthy and ranges):
        raise ResponseError("The cluster is down")  # Or this node is cut off.
    return _Map(
        [slots[1] for slots in ranges],
        [host_of(slots[2]) for slots in ranges],
        [host_of(node) for slots in ranges for node in slots[2:]],
    )
