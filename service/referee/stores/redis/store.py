"""A match is one hash, so it expires at once and moves whole between a Cluster's nodes.

Its fields: `head` (the last commit's id), `match`, an entry under each version's number, and
`receipt:…`, each naming a version. Changes are published on a channel named like the key.
"""

import time
from collections.abc import Callable, Iterator

from ..address import RedisAddress
from ..apps import AppDeletion, AppStore
from ..clock import Heartbeat, StoreClock
from ..errors import DamagedMatch, log_damage
from ..interface import (
    DEFAULT_EVENT_TTL,
    DEFAULT_MATCH_TTL,
    Commit,
    Loaded,
    Page,
    StoreUnavailable,
    Tally,
    Wake,
)
from . import scripts
from .connections import Command, read_info
from .link import Link
from .subscriber import Subscriber
from .topology import find_topology


class RedisStore:
    def __init__(
        self,
        address: RedisAddress,
        key_prefix: str,
        wait_replicas: int = 0,
        clock: Callable[[], float] | None = None,
        *,
        match_ttl: int = DEFAULT_MATCH_TTL,
        event_ttl: int = DEFAULT_EVENT_TTL,
    ) -> None:
        self.clock = StoreClock(self, clock or time.time)
        self._topology = find_topology(address)
        self._link = Link(address, self._topology)
        self._subscriber = Subscriber(address, self._topology)
        self._prefix = key_prefix
        self._replicas = wait_replicas

    def load(self, match_id: str, receipt: str | None = None) -> Loaded | None:
        key = self._key(match_id)
        match, version = self._link.send(key, (b"HMGET", key, b"match", f"receipt:{receipt or ''}"))
        return Loaded(match, int(version) if version else None) if match else None

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        key = self._key(match_id)
        versions = range(after + 1, after + 1 + limit)
        match, *entries = self._link.send(key, (b"HMGET", key, b"match", *versions))
        return Page(match, [entry for entry in entries if entry]) if match else None

    def commit(self, match_id: str, commit: Commit) -> bool:
        arguments: Command = (
            commit.parent,
            commit.id,
            commit.version,
            commit.match,
            commit.entry or b"",
            commit.ttl_seconds,
            *([f"receipt:{commit.idempotency_key}"] if commit.idempotency_key else []),
        )
        return self._write(scripts.COMMIT, match_id, arguments)

    def confirm(self, match_id: str, commit_id: str) -> bool:
        return not self._replicas or self._write(scripts.CONFIRM, match_id, (commit_id,))

    def delete(self, match_id: str, app: AppDeletion | None = None) -> bool:
        return self._write(scripts.DELETE, match_id, ())

    @property
    def apps(self) -> AppStore:
        raise StoreUnavailable("Apps need the SQLite store")

    def pack(self, match_id: str, parent: str, commit_id: str, packed: bytes) -> bool:
        return False

    def read_time(self) -> float | None:
        return None

    def read_heartbeat(self) -> Heartbeat:
        return Heartbeat()

    def write_heartbeat(self, now: int) -> Heartbeat:
        return Heartbeat()

    def report_damage(self, damage: DamagedMatch) -> None:
        log_damage(damage)

    def count_rate(self, name: str, window_seconds: int) -> Tally:
        return self.tally(name, window_seconds)

    def watch(self, match_id: str, wake: Wake) -> None:
        self._subscriber.watch(self._key(match_id), wake)

    def unwatch(self, match_id: str) -> None:
        self._subscriber.unwatch(self._key(match_id))

    def tally(self, name: str, window_seconds: int) -> Tally:
        key = f"{self._prefix}tally:{name}".encode()
        count, milliseconds = self._link.run(scripts.TALLY, key, (window_seconds,))
        return Tally(count, milliseconds / 1000)

    def ping(self) -> None:
        self._link.ask_primaries((b"PING",))

    def warnings(self) -> list[str]:
        try:
            # INFO, because hosted Redis services often forbid CONFIG.
            infos = self._link.ask_primaries((b"INFO",))
        except StoreUnavailable as fault:
            self.ping()
            return [f"Redis's eviction policy and persistence couldn't be checked. {fault}"]
        return list(dict.fromkeys(risk for info in infos for risk in _risks(read_info(info))))

    def close(self) -> None:
        self._subscriber.close()
        self._link.close()
        self._topology.close()

    def _key(self, match_id: str) -> bytes:
        return f"{self._prefix}match:{match_id}".encode()

    def _write(self, script: scripts.Script, match_id: str, arguments: Command) -> bool:
        return bool(self._link.run(script, self._key(match_id), arguments, self._replicas))


def _risks(info: dict[str, str]) -> Iterator[str]:
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield (
            f"Redis's eviction policy is {policy}, which deletes live matches when memory runs out."
            " Set maxmemory-policy to noeviction."
        )
    if info.get("aof_enabled") == "0":
        yield (
            "Redis has no append-only persistence, so a restart loses every move since its last"
            " snapshot, if it takes any. Set appendonly to yes."
        )
    if info.get("role") == "slave":
        yield "This Redis is a replica, and will refuse every move. Name its primary instead."
