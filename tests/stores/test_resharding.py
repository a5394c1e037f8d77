"""Scripts that empty a key while its slot is about to leave, when Redis refuses any missing key."""

from contextlib import suppress

import pytest

from referee.stores.interface import StoreUnavailable
from referee.stores.redis.keys import Keys
from tests.stores.app_kit import Match, listed
from tests.stores.kit import create
from tests.support.redis_setups import BUILDS

pytestmark = pytest.mark.parametrize(
    "setup", [f"cluster-{build}" for build in BUILDS], indirect=True
)


@pytest.fixture
def while_leaving(setup, prefix):
    """Calls `work` when the match's slot is marked as migrating, and no key has moved yet."""
    return lambda match_id, work: setup.move_slot(Keys(prefix).match(match_id), beforehand=work)


def test_a_match_is_packed(store, while_leaving):
    match_id, commits = create(store, 2, idempotency_key="r")
    while_leaving(match_id, lambda: store.pack(match_id, commits[-1].id, "packed", b"everything"))
    assert store.read(match_id, -1, 9) == (b"everything", [])


def test_the_shards_last_clock_is_stopped(store, while_leaving):
    match = Match(store).change(b"started", due_at=1)
    while_leaving(match.id, lambda: match.change(b"ended", status="finished"))
    assert listed(store, status="finished") == [b"match"]
    assert store.apps.claim_timers(9, 1000) == []


def test_expired_matches_leave_the_listing_whole(store, while_leaving, contents):
    Match(store, b"kept", shard=0).change(b"started")
    timed = Match(store, b"timed out", shard=0).change(ttl=600, due_at=1)
    Match(store, b"untimed", shard=0).change(ttl=601)
    store.clock.wind(700)

    def sweep():
        with suppress(StoreUnavailable):
            store.apps.sweep("club")

    while_leaving(timed.id, sweep)
    store.apps.sweep("club")
    [listings] = [text for key, text in contents().items() if key.endswith("listings")]
    assert "kept" in listings and "timed" not in listings
