"""An ended match's log and idempotency records, as one small value. Part of format 2.

Entries are kept as they were written, never replayed, so every release reads the same log from it.
What is random can't be compressed, so it is set apart and stored as bytes, not as hex.
"""

import bz2
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec

_COMMIT_BYTES = 8
_COMMITS_KEPT = 4
"""Streams use commit ids to notice a failover. Only those that see the end still need them."""
_KEY_BYTES = 8
"""Keys are hashes. Among the few thousand of one match, 64 bits tell them apart."""


class _Entry(msgspec.Struct, omit_defaults=True, gc=False):
    commit: str
    parent: str
    version: int
    at: int
    seat: int | None
    cause: str
    action: msgspec.Raw
    events: msgspec.Raw
    added: msgspec.Raw = msgspec.Raw(b"{}")


class _Columns(msgspec.Struct, array_like=True, gc=False):
    commits: bytes
    time_steps: list[int]
    keys: bytes
    key_version_steps: list[int]
    bodies: bytes
    """A JSON list of each entry's seat, cause, action, events and added fields, compressed."""


_Body = tuple[int | None, str, msgspec.Raw, msgspec.Raw, msgspec.Raw]


class PackedLog(NamedTuple):
    entries: Sequence[bytes]
    """By version, from 0. Once packed, all but the last few have empty commit ids."""
    records: Mapping[str, int]

    def recorded_version(self, key: str) -> int | None:
        return self.records.get(key[: 2 * _KEY_BYTES])


def pack(log: PackedLog) -> bytes:
    entries = [msgspec.json.decode(data, type=_Entry) for data in log.entries]
    records = sorted(log.records.items(), key=lambda record: record[1])
    bodies: list[_Body] = [(e.seat, e.cause, e.action, e.events, e.added) for e in entries]
    columns = _Columns(
        b"".join(bytes.fromhex(entry.commit) for entry in entries[-_COMMITS_KEPT:]),
        _steps([entry.at for entry in entries]),
        b"".join(bytes.fromhex(key)[:_KEY_BYTES] for key, _ in records),
        _steps([version for _, version in records]),
        bz2.compress(msgspec.json.encode(bodies), 1),
    )
    return msgspec.msgpack.encode(columns)


@lru_cache(maxsize=8)
def unpack(packed: bytes) -> PackedLog:
    """Raises `OSError` or `ValueError` if the value is damaged."""
    columns = msgspec.msgpack.decode(packed, type=_Columns)
    commits = _split(columns.commits, _COMMIT_BYTES)
    commits[:0] = [""] * (len(columns.time_steps) - len(commits))
    bodies = msgspec.json.decode(bz2.decompress(columns.bodies), type=list[_Body])
    rows = zip(commits, ["", *commits[:-1]], accumulate(columns.time_steps), bodies, strict=True)
    entries = [
        msgspec.json.encode(_Entry(commit, parent, version, at, *body))
        for version, (commit, parent, at, body) in enumerate(rows)
    ]
    versions = accumulate(columns.key_version_steps)
    return PackedLog(entries, dict(zip(_split(columns.keys, _KEY_BYTES), versions, strict=True)))


def rewrite(packed: bytes, replacements: Mapping[int, bytes]) -> bytes:
    """The same log, with some of its entries replaced."""
    log = unpack(packed)
    entries = [replacements.get(version, data) for version, data in enumerate(log.entries)]
    return pack(PackedLog(entries, log.records))


def _steps(numbers: list[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *numbers])]


def _split(data: bytes, size: int) -> list[str]:
    return [data[start : start + size].hex() for start in range(0, len(data), size)]
