"""A clock gives back the time for which no server was running, and outlasts a short expiry."""

from datetime import datetime

import pytest

from tests.matches.kit import DWARFS, HARMLESS, ROLL, causes, seconds_left, summary
from tests.support.inprocess import ok, refused, running


@pytest.fixture
def api(store_url, tmp_path):
    """With a heartbeat of its own, which the test sends."""
    url = store_url if store_url.startswith("redis") else f"sqlite:///{tmp_path}/own.db"
    with running(url, match_ttl=3600) as own:
        own.store.clock.beat()
        yield own


def run_for(api, seconds):
    for _ in range(seconds // 2):
        api.clock.now += 2
        api.store.clock.beat()


@pytest.mark.parametrize("has_beaten_since", [True, False])
def test_a_running_turn_gets_an_outage_back(api, has_beaten_since):
    table = api.create(DWARFS, turn_seconds=30)
    run_for(api, 10)
    tag = table.get().headers["ETag"]
    api.clock.now += 600
    if has_beaten_since:
        api.store.clock.beat()
    match = ok(table.get(headers={"If-None-Match": tag}))
    assert (match["version"], seconds_left(api, match)) == (0, 20)
    api.store.clock.beat()
    run_for(api, 18)
    assert seconds_left(api, table.read()) == 2
    run_for(api, 2)
    assert causes(table.log()) == [(0, "timeout")]


def test_an_outage_is_given_back_only_once(api):
    table = api.create(DWARFS, [{}] * 3, turn_seconds=30, options=HARMLESS)
    ok(table.move(0, ROLL))
    api.clock.now += 20
    api.store.clock.beat()
    assert seconds_left(api, summary(table.move(1))) == seconds_left(api, table.read()) == 30


def test_a_turn_that_was_over_or_paused_gets_nothing(api):
    late, paused = api.create(DWARFS, turn_seconds=4), api.create(DWARFS, turn_seconds=30)
    run_for(api, 6)
    ok(paused.post("/pause", seat="host"))
    api.clock.now += 10
    api.store.clock.beat()
    assert causes(late.log()) == [(0, "timeout")]
    ok(paused.post("/resume", seat="host"))
    assert seconds_left(api, paused.read()) == 24


def test_a_match_outlasts_its_running_turn_within_the_servers_limit(api):
    def seconds_kept(table):
        return datetime.fromisoformat(table.read()["expires_at"]).timestamp() - api.clock.now

    table = api.create(DWARFS, turn_seconds=200, ttl_seconds=100)
    assert seconds_kept(table) == 300
    assert seconds_kept(api.create(DWARFS, turn_seconds=86_400, ttl_seconds=100)) == 3600
    run_for(api, 200)
    assert causes(table.log()) == [(0, "timeout")]
    ok(table.post("/abort", seat="host"))
    api.clock.now += 100
    refused(table.get(), 404, "not_found")
