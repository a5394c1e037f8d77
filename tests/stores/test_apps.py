"""What every kind of store keeps for apps. Time moves only when a test moves it."""

import itertools
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.stores.apps import AppDeletion, CreationRecord, MatchFilter
from referee.stores.errors import BadCursor, CursorExpired
from referee.stores.shards import app_match_id_from, new_app_match_id, shard_of
from tests.stores.app_kit import MATCH_TTL, Match, feed, listed
from tests.stores.kit import StoppedTime

EVENT_TTL = 1000
LEASE = 30_000


@pytest.fixture
def time():
    return StoppedTime()


@pytest.fixture
def store(open_store, time):
    with open_store(clock=time, event_ttl=EVENT_TTL) as opened:
        yield opened


@pytest.fixture
def other(open_store, time):
    with open_store(clock=time, event_ttl=EVENT_TTL) as opened:
        yield opened


def test_an_id_tells_its_shard():
    assert {shard_of(f"g:{app_match_id_from(f'{n:x}' * 32)}") for n in range(16)} == {*range(16)}
    assert shard_of(new_app_match_id("a", "key")) == shard_of(new_app_match_id("a", "key"))
    assert shard_of("g:" + "a" * 32) is None


def test_an_apps_match_is_loaded_like_any_other(store, other):
    match = Match(store).change().change()
    assert other.load(match.id) == (match.last.match, None)
    assert other.read(match.id, 0, 9).entries == [match.last.entry]


def test_every_filter_lists_its_matches_newest_first(store, time):
    made = []
    games, statuses, awaited = ["chess", "go"], ["playing", "finished"], [(), ("ann",), ("bob",)]
    for number, (game, status, ids) in enumerate(itertools.product(games, statuses, awaited)):
        time.seconds += 1
        match = Match(store, b"%d" % number, status="waiting", game=game, player_ids=("cy",))
        match.change(awaited_ids=("cy",))
        match.change(status=status, player_ids=("ann", *ids), awaited_ids=ids)
        made.insert(0, match.listing)
    Match(store, app="rival", game="go", player_ids=("ann",)).change()
    players = [(None, False), *itertools.product(["ann", "bob", "cy"], [False, True])]
    for game, status, (player, awaiting) in itertools.product(
        [None, "go"], [None, "playing", "waiting"], players
    ):
        assert listed(store, game=game, status=status, player_id=player, awaiting=awaiting) == [
            each.summary
            for each in made
            if game in (None, each.game)
            and status in (None, each.status)
            and player in (None, *(each.awaited_ids if awaiting else each.player_ids))
        ]


def test_pages_skip_and_repeat_nothing_among_matches_of_one_moment(store, time):
    names = [b"%d" % number for number in range(24)]
    for number, name in enumerate(names):
        Match(store, name, shard=number % 3).change()
        Match(store, b"expired", shard=number % 2).change(ttl=500)
    time.seconds += 501
    whole = listed(store)
    assert sorted(whole) == sorted(names)
    assert listed(store, limit=5) == listed(store, limit=8) == whole
    assert store.apps.list_matches("club", MatchFilter(), 24).cursor is None


def test_a_cursor_is_good_only_for_its_app_and_its_use(store):
    for _ in range(2):
        Match(store).change(b"event")
    page = store.apps.list_matches("club", MatchFilter(), 1).cursor
    place = feed(store)[1]
    for app, cursor in [("rival", page), ("club", place), ("club", page[:-2]), ("club", "é?")]:
        with pytest.raises(BadCursor):
            store.apps.list_matches(app, MatchFilter(), 1, cursor)
    for app, cursor in [("rival", place), ("club", page), ("club", "0")]:
        with pytest.raises(BadCursor):
            store.apps.read_events(app, cursor, 1)


def test_a_refused_or_repeated_commit_adds_nothing(store):
    match = Match(store, b"first").change(b"one")
    stale = match.next(b"lost", due_at=1, summary=b"lost")
    match.change(b"two", summary=b"second")
    assert not store.commit(match.id, stale)
    assert store.commit(match.id, match.last)
    assert feed(store)[0] == [b"one", b"two"]
    assert listed(store) == [b"second"]
    assert store.apps.claim_timers(9, LEASE) == []


@pytest.mark.parametrize("limit", [1, 7, 1000])
def test_the_feed_gives_each_event_once_and_in_its_matchs_order(store, other, time, limit):
    matches = [Match(store, shard=number % 3) for number in range(4)]
    found, cursor = [], None
    for step in range(0, 6, 2):
        for number, match in enumerate(matches):
            match.change(b"%d %d" % (number, step), b"%d %d" % (number, step + 1))
        Match(store, app="rival").change(b"secret")
        more, cursor = feed(other, cursor, limit=limit)
        found += more
        time.seconds -= 1  # The next writer's clock is behind.
    assert sorted(found, key=lambda event: event[:1]) == [
        b"%d %d" % pair for pair in itertools.product(range(4), range(6))
    ]


def test_a_reader_waits_for_another_workers_event(store, other):
    assert store.apps.read_events("club", None, 9, wait_seconds=0.01).events == []
    with store.apps.watch_feed("club") as grown, ThreadPoolExecutor() as threads:
        assert grown.wait(60)  # The watch is in place.
        grown.clear()
        readers = [threads.submit(store.apps.read_events, "club", None, 9, 120) for _ in range(2)]
        Match(other).change(b"news")
        assert grown.wait(60)
        assert [reader.result(60).events for reader in readers] == [[b"news"]] * 2


@pytest.mark.parametrize("swept", [False, True])
def test_a_cursor_expires_only_if_it_missed_an_event(store, time, swept):
    match = Match(store).change(b"one")
    behind = feed(store)[1]
    match.change(b"two")
    caught_up = feed(store)[1]
    time.seconds += 2 * EVENT_TTL
    if swept:
        store.apps.sweep("club")
    assert feed(store, caught_up)[0] == []
    match.change(b"three")
    assert feed(store, caught_up)[0] == feed(store, limit=1)[0] == [b"three"]
    with pytest.raises(CursorExpired):
        feed(store, behind)


def test_a_cursor_expires_even_if_all_trace_of_what_it_missed_has_gone(store, time, contents):
    match = Match(store).change(b"one", b"two")
    time.seconds += EVENT_TTL - 1
    cursor = store.apps.read_events("club", None, 1).cursor
    assert match.delete()
    time.seconds += 2
    store.apps.sweep("club")
    assert contents() == {}
    for _ in range(2):
        with pytest.raises(CursorExpired):
            feed(store, cursor)
        Match(store).change(b"later")


def test_a_reader_that_keeps_asking_an_empty_feed_is_never_told_it_missed_anything(store, time):
    cursor = None
    for _ in range(4):
        cursor = feed(store, cursor)[1]
        time.seconds += EVENT_TTL / 2
    Match(store).change(b"first")
    assert feed(store, cursor)[0] == [b"first"]


def test_a_deletion_writes_its_event_once_and_only_on_the_last_commit(store):
    match = Match(store, player_ids=("ann",)).change(b"created")
    stale = AppDeletion("club", match.last.id, [b"stale"])
    match.change(due_at=1)
    assert not store.delete(match.id, stale)
    assert match.delete(b"deleted")
    assert match.delete(b"deleted")
    assert feed(store)[0] == [b"created", b"deleted"]
    assert store.load(match.id) is None
    assert listed(store) == store.apps.matches_of_player("club", "ann") == []
    assert store.apps.claim_timers(9, LEASE) == []


def test_a_creation_record_admits_one_match_and_outlasts_it(store):
    first, second = Match(store, b"first", key="k"), Match(store, b"second", key="k")
    assert store.apps.load_creation("club", "k") is None
    first.change(b"one", creation=CreationRecord("k", b"first", 600))
    assert store.commit(first.id, first.last)
    assert first.delete()
    assert not store.commit(second.id, second.next(b"two", creation=CreationRecord("k", b"2", 600)))
    assert store.apps.load_creation("club", "k") == b"first"
    assert (store.load(second.id), listed(store), feed(store)[0]) == (None, [], [b"one"])
    assert store.apps.load_creation("rival", "k") is None
    Match(store, app="rival", key="k").change(creation=CreationRecord("k", b"theirs", 600))


def test_a_creation_record_expires(store, time):
    for value in (b"first", b"second"):
        Match(store, key="k").change(creation=CreationRecord("k", value, 600))
        assert store.apps.load_creation("club", "k") == value
        time.seconds += 601
        assert store.apps.load_creation("club", "k") is None


def test_a_timer_is_leased_until_it_is_finished_or_replaced(store, other, time):
    due_at = store.clock.now() + 10_000
    match = Match(store).change(due_at=due_at)
    assert store.apps.claim_timers(9, LEASE) == []
    time.seconds += 10
    [timer] = store.apps.claim_timers(9, LEASE)
    assert timer == (match.id, due_at, due_at + LEASE)
    assert other.apps.claim_timers(9, LEASE) == []
    time.seconds += 30
    [timer] = other.apps.claim_timers(9, LEASE)
    other.apps.finish_timer(timer, 5)
    [timer] = store.apps.claim_timers(9, LEASE)
    match.change(due_at=7)
    store.apps.finish_timer(timer, None)
    [timer] = store.apps.claim_timers(9, LEASE)
    assert timer.due_at == 7
    store.apps.finish_timer(timer, None)
    Match(store).change(due_at=1).change()
    time.seconds += 60
    assert store.apps.claim_timers(9, LEASE) == []


def test_racing_workers_claim_each_timer_and_delivery_once(store, other):
    matches = [Match(store, shard=n).change(b"%d" % n, due_at=100 - n) for n in range(24)]
    start = threading.Barrier(4)

    def claim_all(apps):
        start.wait(60)
        timers, deliveries = [], []
        while any(found := (apps.claim_timers(3, LEASE), apps.claim_deliveries("club", 3, LEASE))):
            assert max(map(len, found)) <= 3
            timers += found[0]
            deliveries += found[1]
        return [timer.match_id for timer in timers] + [each.event.decode() for each in deliveries]

    with ThreadPoolExecutor(4) as threads:
        claimed = itertools.chain(*threads.map(claim_all, [store.apps, other.apps] * 2))
    assert sorted(claimed) == sorted([*(match.id for match in matches), *map(str, range(24))])


def test_a_failing_delivery_is_retried_and_holds_up_no_other(store, time):
    apps, created_at = store.apps, store.clock.now()
    match = Match(store).change(b"bad").change(b"unsent", deliver=False)
    Match(store, app="rival").change(b"theirs")
    [bad] = apps.claim_deliveries("club", 9, LEASE)
    assert (bad.event, bad.attempt, bad.created_at) == (b"bad", 1, created_at)
    apps.retry_delivery(bad, created_at + 5000)
    time.seconds += 1
    match.change(b"good")
    [good] = apps.claim_deliveries("club", 9, LEASE)
    assert apps.oldest_undelivered("club") == created_at
    apps.finish_delivery(good)
    apps.retry_delivery(good, 0)
    for attempt, seconds in [(2, 4), (3, 30)]:  # Its retry time, then the end of its lease.
        time.seconds += seconds
        [bad] = apps.claim_deliveries("club", 9, LEASE)
        assert (bad.event, bad.attempt) == (b"bad", attempt)
    time.seconds += EVENT_TTL
    assert apps.claim_deliveries("club", 9, LEASE) == []
    assert apps.oldest_undelivered("club") is None


def test_erasure_can_reach_everything_that_names_a_player(store, time, contents, setup, tmp_path):
    seated = Match(store, b"ann-77", player_ids=("ann-77",)).change(b"1 ann-77", b"2 bob")
    left = Match(store, former_ids=("ann-77",)).change()
    Match(store, b"ann-77", player_ids=("ann-77",)).change(b"3 ann-77").delete()
    Match(store, b"ann-77", player_ids=("ann-77",)).change(ttl=500)
    Match(store, shard=0).change(*[b"filler"] * 600, b"4 ann-77", deliver=False)
    time.seconds += 501
    assert listed(store, player_id="ann-77") == [b"ann-77"]
    assert {seated.id, left.id} <= {*store.apps.matches_of_player("club", "ann-77")}
    assert store.apps.matches_of_player("rival", "ann-77") == []
    before = feed(store)[0]
    seated.change(summary=b"nobody", player_ids=())
    left.change(former_ids=())
    store.apps.rewrite_events("club", b"ann-77", lambda event: event.replace(b"ann-77", b"?"))
    assert feed(store)[0] == [event.replace(b"ann-77", b"?") for event in before]
    deliveries = store.apps.claim_deliveries("club", 9, LEASE)
    assert sorted(each.event for each in deliveries) == [b"1 ?", b"2 bob", b"3 ?"]
    assert store.apps.matches_of_player("club", "ann-77") == []
    assert "ann-77" not in str(contents())
    if not setup:  # In another process, since closing the file here would drop SQLite's locks.
        files = subprocess.check_output(["cat", *tmp_path.glob("referee.db*")])
        assert b"2 bob" in files
        assert b"ann-77" not in files


def test_a_packed_match_stays_listed(store):
    match = Match(store).change()
    assert store.pack(match.id, match.last.id, "packed", b"everything")
    assert listed(store) == [b"match"]


def test_sweeping_leaves_nothing_of_what_has_expired(store, time, contents, setup):
    for shard in range(3):
        Match(store, shard=shard, player_ids=("ann",)).change(b"event", due_at=1)
    Match(store, key="k").change(*[b"event"] * 600, creation=CreationRecord("k", b"value", 600))
    store.apps.claim_deliveries("club", 2, LEASE)
    store.apps.sweep("club")
    assert len(listed(store)) == 4
    time.seconds += MATCH_TTL + 1
    store.apps.sweep("club")
    # Redis removes these two kinds of key by its own clock, which the test doesn't move.
    assert [
        key for key in contents() if not (setup and ("match:" in key or "creation:" in key))
    ] == []
