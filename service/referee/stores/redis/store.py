"""A match is one hash, so it expires at once and moves whole between a Cluster's nodes.

Its fields are `head` (the last commit's id), `match` (the document), an entry under each version's
number, and `receipt:KEY` for each idempotency record.
"""

import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ..address import RedisAddress
from ..apps import AppDeletion
from ..clock import BEAT_MILLISECONDS, Heartbeat, StoreClock
from ..errors import DamagedMatch, StoreUnavailable, handle_for, log_damage
from ..interface import (
    DEFAULT_EVENT_TTL,
    DEFAULT_MATCH_TTL,
    Commit,
    Loaded,
    Page,
    RateCount,
    Wake,
    Whole,
)
from . import scripts
from .apps import RedisAppStore
from .batching import Command
from .executor import Call, Executor, Forbidden, WrongType, script_call
from .keys import Keys
from .subscriber import Subscriber

_RECORD = "receipt:"

_log = logging.getLogger(__name__)


class RedisStore:
    """A test's `clock`, in seconds, takes the place of Redis's TIME."""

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
        self._executor = Executor(address, wait_replicas)
        self._subscriber = Subscriber(self._executor)
        self._prefix = key_prefix
        self._keys = Keys(key_prefix)
        self._replicas = wait_replicas
        self._is_cluster = address.topology == "cluster"
        self._match_ttl = match_ttl
        self._asks_time = clock is None
        self._may_pack = True
        self.clock = StoreClock(self, clock or time.time)
        self.apps = RedisAppStore(
            self._executor, self._subscriber, self._keys, self.clock, event_ttl
        )

    def load(self, match_id: str, idempotency_key: str | None = None) -> Loaded | None:
        if not idempotency_key:
            match, _ = self._read_fields(match_id, ())
            return Loaded(match, None) if match else None
        match, [version] = self._read_fields(match_id, (_RECORD + idempotency_key,))
        return Loaded(match, _version(match_id, version) if version else None) if match else None

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        match, entries = self._read_fields(match_id, tuple(range(after + 1, after + 1 + limit)))
        return Page(match, [entry for entry in entries if entry]) if match else None

    def read_whole(self, match_id: str) -> Whole | None:
        if not self._may_pack:
            return None
        try:
            fields = self._read_hash(match_id, "HGETALL")
        except Forbidden:
            self._stop_packing("HGETALL")
            return None
        match = _document(match_id, fields.get(b"head"), fields.get(b"match"))
        versions = sorted(filter(bytes.isdigit, fields), key=int)
        records = {
            name.decode().removeprefix(_RECORD): _version(match_id, value)
            for name, value in fields.items()
            if name.startswith(_RECORD.encode())
        }
        return Whole(match, [fields[version] for version in versions], records) if match else None

    def commit(self, match_id: str, commit: Commit) -> bool:
        arguments: Command = (
            commit.parent,
            commit.id,
            commit.version,
            commit.match,
            commit.entry or b"",
            commit.ttl_seconds,
            _RECORD + commit.idempotency_key if commit.idempotency_key else b"",
            len(commit.rewritten_entries),
            *(part for rewritten in commit.rewritten_entries for part in rewritten),
        )
        if commit.app:
            return self._write(self.apps.commit_call(match_id, arguments, commit.app))
        return self._write(script_call(scripts.COMMIT, [self._keys.match(match_id)], *arguments))

    def confirm(self, match_id: str, commit_id: str) -> bool:
        key = self._keys.match(match_id)
        return not self._replicas or self._write(script_call(scripts.CONFIRM, [key], commit_id))

    def pack(self, match_id: str, parent: str, commit_id: str, packed: bytes) -> bool:
        # No replica is waited for: one that misses this still has the whole unpacked match.
        call = script_call(scripts.PACK, [self._keys.match(match_id)], parent, commit_id, packed)
        try:
            return bool(self._executor.run(call))
        except Forbidden:
            self._stop_packing("HDEL")
            return False

    def delete(self, match_id: str, app: AppDeletion | None = None, *, parent: str = "") -> bool:
        if app:
            return self._write(self.apps.delete_call(match_id, app))
        return self._write(script_call(scripts.DELETE, [self._keys.match(match_id)], parent))

    def find(self, handle: str) -> str | None:
        """The id of the match with this handle. It scans every key, so it needs SCAN."""
        pattern = re.sub(r"[\\*?\[\]]", r"\\\g<0>", self._prefix) + "*match:*"
        for client in self._executor.topology.primaries():
            cursor = None
            while cursor != 0:
                scan = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
                cursor, keys = self._executor.run(Call(b"", scan, client=client))
                for key in keys:
                    match_id = key.decode(errors="replace").rpartition("match:")[2]
                    if handle_for(match_id) == handle and self._keys.match(match_id) == key:
                        return str(match_id)
        return None

    def watch(self, match_id: str, wake: Wake) -> None:
        self._subscriber.watch(self._keys.match(match_id), wake)

    def unwatch(self, match_id: str) -> None:
        self._subscriber.unwatch(self._keys.match(match_id))

    def count_rate(self, name: str, window_seconds: int) -> RateCount:
        call = script_call(scripts.COUNT_RATE, [self._keys.rate_counter(name)], window_seconds)
        count, milliseconds = self._executor.run(call)
        return RateCount(count, milliseconds / 1000)

    def read_time(self) -> float | None:
        if not self._asks_time:
            return None
        try:
            # In a Cluster, every server asks the node that holds the heartbeat.
            seconds, microseconds = self._executor.run(Call(self._keys.heartbeat, ("TIME",)))
        except Forbidden:
            self._asks_time = False
            _log.warning("Redis forbids TIME, so this server judges deadlines by its own clock.")
            return None
        return float(seconds + microseconds / 1e6)

    def read_heartbeat(self) -> Heartbeat:
        return Heartbeat.decode(self._read_beats())

    def write_heartbeat(self, now: int) -> Heartbeat:
        stored = self._read_beats()
        heartbeat = Heartbeat.decode(stored)
        if now - (heartbeat.last_beat or 0) < BEAT_MILLISECONDS / 2:
            return heartbeat  # Another worker has just written it.
        if self._is_cluster:
            self.ping()  # Losing any primary is an outage, since its matches can't be played.
        new = heartbeat.after_beat(now, self._match_ttl).encode()
        call = script_call(scripts.BEAT, [self._keys.heartbeat], stored, new, self._match_ttl)
        return Heartbeat.decode(self._executor.run(call))

    def report_damage(self, damage: DamagedMatch) -> None:
        log_damage(damage)

    def ping(self) -> None:
        if not self._is_cluster:
            self._executor.ask_primaries(("PING",))
            return
        # A node answers PING even while it refuses every key.
        states = self._executor.ask_primaries(("CLUSTER", "INFO"))
        if not all(b"cluster_state:ok" in state for state in states):
            raise StoreUnavailable("Redis: the cluster is down")

    def warnings(self) -> list[str]:
        try:
            # INFO, because hosted Redis services often forbid CONFIG.
            infos = self._executor.ask_primaries(("INFO",))
        except StoreUnavailable as fault:
            self.ping()
            return [f"Redis's eviction policy and persistence couldn't be checked. {fault}"]
        return list(dict.fromkeys(risk for info in infos for risk in _risks(info)))

    def close(self) -> None:
        self.clock.stop()
        self._subscriber.close()
        self._executor.topology.close()

    def _read_fields(self, match_id: str, fields: Command) -> tuple[bytes | None, list[Any]]:
        head, match, *values = self._read_hash(match_id, "HMGET", b"head", b"match", *fields)
        return _document(match_id, head, match), values

    def _read_hash(self, match_id: str, command: str, *fields: bytes | str | int) -> Any:
        key = self._keys.match(match_id)
        try:
            return self._executor.run(Call(key, (command, key, *fields)))
        except WrongType:
            raise DamagedMatch(match_id, "wrong_type", "its key is not a hash") from None

    def _stop_packing(self, forbidden_command: str) -> None:
        self._may_pack = False
        _log.warning(
            "Redis forbids %s, so this server doesn't pack ended matches.", forbidden_command
        )

    def _read_beats(self) -> bytes:
        key = self._keys.heartbeat
        return self._executor.run(Call(key, ("HGET", key, "beats"))) or b""

    def _write(self, call: Call) -> bool:
        return bool(self._executor.run(call, durable=True))


def _document(match_id: str, head: bytes | None, match: bytes | None) -> bytes | None:
    if match and not head:
        raise DamagedMatch(match_id, "no_head", "its field `head` is missing")
    if head and not match:
        raise DamagedMatch(match_id, "no_document", "its field `match` is missing")
    return match


def _version(match_id: str, record: bytes) -> int:
    if not record.isdigit():
        raise DamagedMatch(match_id, "undecodable", "an idempotency record holds no version")
    return int(record)


def _risks(info: Mapping[str, object]) -> Iterator[str]:
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield (
            f"Redis's eviction policy is {policy}, which deletes live matches when memory runs out."
            " Set maxmemory-policy to noeviction."
        )
    if info.get("aof_enabled") == 0:
        yield (
            "Redis has no append-only persistence, so a restart loses every move since its last"
            " snapshot, if it takes any. Set appendonly to yes."
        )
    if info.get("role") == "slave":
        yield "This Redis is a replica, and will refuse every move. Name its primary instead."
