"""What the store's tests share."""

import secrets
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

from referee.stores.address import parse_address
from referee.stores.interface import Commit
from referee.stores.redis.store import RedisStore


def open_redis(url, prefix="referee:", replicas=0, options=None, **changes):
    address = replace(parse_address(url), **changes)
    return closing(RedisStore(address, prefix, replicas, **options or {}))


def dump_redis(setup, prefix):
    nodes = getattr(setup, "nodes", [setup])
    clients = [node.client for node in nodes if node.client.role()[0] == b"master"]
    return {
        key.decode().removeprefix(prefix): str(
            client.hgetall(key) if client.type(key) == b"hash" else client.zrange(key, 0, -1)
        )
        for client in clients
        for key in client.keys(f"{prefix}*")
    }


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}
    return {name: str(found) for name, found in rows.items() if found}


def new_id():
    return f"game:{secrets.token_hex(8)}"


def after(parent=None, /, **changes):
    """The commit that follows another, or a match's first."""
    name = secrets.token_hex(8)
    link = (parent.id, parent.version + 1) if parent else ("", 0)
    commit = Commit(name, *link, f"match {name}".encode(), f"entry {name}".encode(), 600)
    return commit._replace(**changes)


def create(store, length=1, **changes):
    """A new match's id, and its commits."""
    match_id, commits = new_id(), []
    for _ in range(length):
        commits.append(after(commits[-1] if commits else None, **changes))
        assert store.commit(match_id, commits[-1])
    return match_id, commits


class StoppedTime:
    """A time that only the test moves, in seconds."""

    def __init__(self):
        self.seconds = 1_800_000_000

    def __call__(self):
        return self.seconds


class Watcher:
    """Reads the log when woken, and only then, as a stream does."""

    def __init__(self, store, match_id):
        self._store, self._match_id = store, match_id
        self._bell = threading.Event()
        self.entries = []
        store.watch(match_id, self._bell.set)
        self.await_wake()

    def await_wake(self):
        assert self._bell.wait(60), "The watcher was not woken."
        self._bell.clear()

    def await_entry(self, commit):
        while commit.entry not in self.entries:
            self.await_wake()
            self.entries += self._store.read(self._match_id, len(self.entries), 100).entries
