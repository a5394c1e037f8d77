"""What the store's tests share."""

import secrets
import threading
from contextlib import closing
from dataclasses import replace

from referee.stores.address import parse_address
from referee.stores.interface import Commit
from referee.stores.redis.store import RedisStore


def open_redis(url, prefix="referee:", replicas=0, **changes):
    return closing(RedisStore(replace(parse_address(url), **changes), prefix, replicas))


def new_id():
    return f"game:{secrets.token_hex(8)}"


def after(parent=None, **changes):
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
