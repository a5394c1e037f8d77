"""The shared clock, and the outages that gaps in the heartbeat show."""

import pytest

from referee.stores.clock import OUTAGES_KEPT, Heartbeat, StoreClock
from tests.stores.kit import StoppedTime
from tests.support.processes import wait_until


@pytest.fixture
def time():
    return StoppedTime()


def test_a_gap_in_the_heartbeat_is_an_outage_for_every_server(open_store, time):
    with open_store(clock=time) as one, open_store(clock=time) as another:
        assert one.clock.outages(fresh=True) == ()
        for store in (one, another, one):
            time.seconds += 3
            store.clock.beat()
        start = one.clock.now()
        time.seconds += 60
        assert one.clock.outages() == ()
        assert one.clock.outages(fresh=True) == ((start, start + 60_000),)
        time.seconds += 10
        one.clock.beat()
        time.seconds += 1
        another.clock.beat()
        assert another.clock.outages() == one.clock.outages() == ((start, start + 70_000),)
        assert one.clock.outages(fresh=True) == ((start, start + 70_000),)


def test_an_outage_is_dropped_once_no_match_can_have_met_it(open_store, time):
    with open_store(clock=time, match_ttl=600) as store:
        for _ in range(5):
            store.clock.beat()
            time.seconds += 250
        assert len(store.clock.outages()) == 3


def test_the_thread_beats_until_it_is_stopped(store):
    store.clock.start()
    store.clock.start()
    first = wait_until(lambda: store.read_heartbeat().last_beat, "the first beat")
    assert first <= store.clock.now() + 1000
    store.clock.stop()


def test_only_the_latest_outages_are_kept():
    heartbeat = Heartbeat()
    for minute in range(1, 2 * OUTAGES_KEPT):
        heartbeat = Heartbeat.decode(heartbeat.after_beat(60_000 * minute, 10**6).encode())
    assert len(heartbeat.outages) == OUTAGES_KEPT
    assert heartbeat.outages[-1].end == heartbeat.last_beat


class SkewedStore:
    def __init__(self, time, skew):
        self.time, self.skew, self.reply_seconds, self.calls = time, skew, 0, 0

    def read_time(self):
        self.calls += 1
        read = self.time() + self.skew
        self.time.seconds += self.reply_seconds
        return read

    def write_heartbeat(self, now):
        return Heartbeat(now)


@pytest.mark.parametrize("skew", [-300, 0, 300])
def test_the_clock_follows_the_store_and_asks_only_once_between_beats(time, skew):
    store = SkewedStore(time, skew)
    clock = StoreClock(store, time)
    for _ in range(3):
        time.seconds += 1
        assert clock.now() == 1000 * (time() + skew)
    assert store.calls == 1
    store.reply_seconds = 2
    clock.beat()
    assert clock.now() == 1000 * (time() + skew)
    clock.wind(5)
    clock.beat()
    assert clock.now() == 1000 * (time() + skew + 5)
