"""The names of the keys. docs/stores.md says what each holds."""

from functools import cache
from typing import NamedTuple

from ..shards import shard_of

SHARD_TAGS = (18, 3, 65, 223, 19, 2, 64, 222, 265, 23, 218, 49, 264, 22, 219, 48)  # fmt: skip
"""Each shard's hash tag. Their slots are evenly spaced. Stored keys depend on them."""


class AppKeys(NamedTuple):
    """One app's keys in one shard, in the order in which the scripts take them."""

    timers: bytes
    """Shared by all apps."""
    terms: bytes
    listings: bytes
    expiries: bytes
    feed: bytes
    history: bytes
    deliveries: bytes
    undelivered: bytes


class Keys:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._shards = [f"{prefix}{{{tag}}}:" for tag in SHARD_TAGS]
        self.heartbeat = f"{prefix}heartbeat".encode()
        self.timers = [f"{shard}timers".encode() for shard in self._shards]
        self.of_app = cache(self._of_app)

    def match(self, match_id: str) -> bytes:
        """Also the channel on which the match's changes are published."""
        shard = shard_of(match_id)
        return f"{self._prefix if shard is None else self._shards[shard]}match:{match_id}".encode()

    def rate_counter(self, name: str) -> bytes:
        return f"{self._prefix}tally:{name}".encode()

    def feed_channel(self, app: str) -> bytes:
        return f"{self._prefix}feed:{app}".encode()

    def creation(self, app: str, shard: int, key: str) -> bytes:
        return f"{self._shards[shard]}app:{app}:creation:{key}".encode()

    def _of_app(self, app: str) -> list[AppKeys]:
        """By shard."""
        return [
            AppKeys(timers, *(f"{shard}app:{app}:{name}".encode() for name in AppKeys._fields[1:]))
            for shard, timers in zip(self._shards, self.timers, strict=True)
        ]
