"""The id of an app's match tells its shard: `x`, the shard's hex digit, and 30 random ones.

A shard's matches, index, timers and feed share a Redis Cluster slot, so that one script can write
them all. Other matches have ids of hex digits only.
"""

import re
import secrets
from hashlib import sha256

SHARDS = 16

_APP_MATCH_ID = re.compile(r"x([0-9a-f])[0-9a-f]{30}")


def new_app_match_id(app: str, creation_key: str | None = None) -> str:
    """A match with a `CreationRecord` must be given that record's key, to share its shard."""
    shard = shard_of_creation(app, creation_key) if creation_key else secrets.randbelow(SHARDS)
    return f"x{shard:x}{secrets.token_hex(15)}"


def app_match_id_from(digits: str) -> str:
    """The same id for the same hex digits, of which there must be 31 or more."""
    return f"x{digits[:31]}"


def shard_of(match_id: str) -> int | None:
    """None unless the match is an app's. The id may have its game in front, as `game:id`."""
    found = _APP_MATCH_ID.fullmatch(match_id.rpartition(":")[2])
    return int(found[1], 16) if found else None


def shard_of_creation(app: str, creation_key: str) -> int:
    return sha256(f"{app} {creation_key}".encode()).digest()[0] % SHARDS
