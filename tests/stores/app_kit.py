"""Apps' matches, for the store's tests."""

from referee.stores.apps import AppChange, AppDeletion, Listing, MatchFilter
from referee.stores.shards import SHARDS, app_match_id_from, new_app_match_id
from tests.stores.kit import after

MATCH_TTL = 5000


class Match:
    """An app's match. Each `change` is a commit."""

    def __init__(self, store, name=b"match", app="club", shard=None, key=None, **listing):
        self.store, self.app, self.last = store, app, None
        match_id = new_app_match_id(app, key)
        if shard is not None:
            match_id = app_match_id_from(f"{shard % SHARDS:x}{match_id[2:]}")
        self.id = f"game:{match_id}"
        self.listing = Listing("game", "playing", store.clock.now(), name)._replace(**listing)

    def next(self, *events, ttl=MATCH_TTL, due_at=None, creation=None, deliver=True, **listing):
        self.listing = self.listing._replace(**listing)
        part = AppChange(self.app, self.listing, due_at, events, deliver, creation)
        return after(self.last, ttl_seconds=ttl, app=part)

    def change(self, *events, **changes):
        self.last = self.next(*events, **changes)
        assert self.store.commit(self.id, self.last)
        return self

    def delete(self, *events):
        return self.store.delete(self.id, AppDeletion(self.app, self.last.id, events, True))


def listed(store, app="club", limit=200, **where):
    found, cursor = [], None
    while True:
        page, cursor = store.apps.list_matches(app, MatchFilter(**where), limit, cursor)
        found += page
        if cursor is None:
            return found
        assert len(page) == limit


def feed(store, cursor=None, app="club", limit=1000):
    found = []
    while True:
        page, cursor = store.apps.read_events(app, cursor, limit)
        assert len(page) <= limit
        found += page
        if not page:
            return found, cursor
