"""Everything that a store holds, as bytes."""

import subprocess
from pathlib import Path

import redis

_READERS = {
    b"string": ("GET",),
    b"hash": ("HGETALL",),
    b"set": ("SMEMBERS",),
    b"zset": ("ZRANGE", 0, -1),
    b"list": ("LRANGE", 0, -1),
    b"stream": ("XRANGE", "-", "+"),
}


def scan(store_url, prefix=""):
    """SQLite's files as they are on disk, free pages included; or Redis's keys and values."""
    if store_url.startswith("sqlite"):
        database = Path(store_url.removeprefix("sqlite:///"))
        return _read_files(database.parent.glob(f"{database.name}*"))
    with redis.from_url(store_url, protocol=2) as client:
        found = []
        for key in client.scan_iter(f"{prefix}*"):
            if reader := _READERS.get(client.type(key)):
                found += [key, client.execute_command(reader[0], key, *reader[1:])]
                found.append(client.dump(key))  # It also has the stream entries that were deleted.
        return b"\n".join(_flatten(found))


def _read_files(paths):
    """In another process: closing a file here would release this process's SQLite locks."""
    return subprocess.run(["cat", *paths], capture_output=True, check=True).stdout


def _flatten(value):
    if isinstance(value, bytes):
        yield value
    elif isinstance(value, dict):
        yield from _flatten(list(value.items()))
    elif value is not None:
        for item in value:
            yield from _flatten(item)
