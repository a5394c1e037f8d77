"""What only Redis can do wrong: lose a reply, a replica, or the subscriber's connection."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from redis.crc import key_slot

from referee.stores.interface import StoreUnavailable
from referee.stores.redis.keys import SHARD_TAGS
from tests.stores.app_kit import Match, feed
from tests.stores.kit import Watcher, after, create, open_redis
from tests.support.processes import wait_until
from tests.support.programs import ROOT
from tests.support.proxy import Proxy
from tests.support.redis_setups import BUILDS, Node


@pytest.fixture(scope="module", params=BUILDS)
def build(request):
    return request.param


@pytest.fixture
def redis(tmp_path, build):
    with Node(tmp_path, build=build) as node:
        yield node


@pytest.fixture
def direct(redis):
    with open_redis(redis.url) as store:
        yield store


@pytest.fixture
def proxy(redis):
    with Proxy(redis.port) as opened:
        yield opened


@pytest.fixture
def proxied(proxy):
    with open_redis(f"redis://127.0.0.1:{proxy.port}") as store:
        yield store


@contextmanager
def replica_of(redis, port, tmp_path, build):
    with Node(tmp_path, "--replicaof", "127.0.0.1", port, build=build) as replica:
        redis.await_replicas(1)
        yield replica


def test_a_commit_whose_reply_is_lost_lands_once(proxy, proxied):
    match_id, [first] = create(proxied)
    proxy.drop_reply(b"EVALSHA")
    second = after(first)
    assert proxied.commit(match_id, second)
    assert proxy.dropped == 1
    assert proxied.read(match_id, 0, 9) == (second.match, [second.entry])


def test_it_also_lands_once_under_another_commit(proxy, proxied, direct):
    match_id, [first] = create(proxied)
    second = after(first)
    third = after(second)
    proxy.drop_reply(b"EVALSHA", meanwhile=lambda: direct.commit(match_id, third))
    assert proxied.commit(match_id, second)
    assert direct.read(match_id, 0, 9) == (third.match, [second.entry, third.entry])


def test_a_lost_refusal_is_still_a_refusal(proxy, proxied):
    match_id, commits = create(proxied, 2)
    proxy.drop_reply(b"EVALSHA")
    assert not proxied.commit(match_id, after(commits[0]))
    assert proxy.dropped == 1


def test_forgotten_scripts_and_closed_connections_go_unnoticed(redis, direct):
    match_id, [first] = create(direct)
    redis.client.script_flush()
    redis.client.client_kill_filter(_type="normal", skipme=True)
    assert direct.commit(match_id, after(first))


def test_a_name_that_now_leads_to_another_primary_is_followed(
    redis, proxy, proxied, tmp_path, build
):
    with replica_of(redis, redis.port, tmp_path, build) as heir:
        with ThreadPoolExecutor(8) as threads:
            matches = list(threads.map(lambda _: create(proxied), range(8)))
        redis.await_replicas(1)
        heir.client.replicaof("NO", "ONE")
        redis.client.replicaof("127.0.0.1", heir.port)
        proxy.target_port = heir.port
        for match_id, [first] in matches:
            assert proxied.commit(match_id, after(first))
        assert redis.error_count("READONLY") == 1


def test_so_is_one_whose_old_primary_answers_masterdown(redis, proxy, proxied, tmp_path, build):
    with replica_of(redis, redis.port, tmp_path, build) as heir:
        match_id, [first] = create(proxied)
        redis.await_replicas(1)
        heir.client.replicaof("NO", "ONE")
        redis.client.config_set("replica-serve-stale-data", "no")
        with Proxy(heir.port) as unreachable:
            unreachable.refusing = True
            redis.client.replicaof("127.0.0.1", unreachable.port)
            proxy.target_port = heir.port
            assert proxied.load(match_id).match == first.match
            assert redis.error_count("MASTERDOWN") == 1


def test_a_connection_that_redis_closed_as_idle_fails_no_probe(redis, direct):
    for _ in range(3):
        direct.ping()
        assert redis.client.client_kill_filter(_type="normal", skipme=True) == 1
    assert direct.warnings() == []


def test_a_last_move_whose_reply_is_lost_is_recognised_in_the_packed_match(proxy, proxied, direct):
    match_id, [first] = create(proxied)
    last = after(first)
    proxy.drop_reply(b"EVALSHA", meanwhile=lambda: direct.pack(match_id, last.id, "p", b"packed"))
    assert proxied.commit(match_id, last)
    assert direct.read(match_id, 0, 9) == (b"packed", [])


def test_an_apps_commit_whose_reply_is_lost_has_its_events_once(proxy, proxied):
    match = Match(proxied).change(b"one")
    proxy.drop_reply(b"EVALSHA")
    match.change(b"two")
    assert (proxy.dropped, feed(proxied)[0]) == (1, [b"one", b"two"])


def test_a_move_is_two_round_trips_and_every_key_expires(redis, proxy, proxied):
    match = Match(proxied, player_ids=("ann",)).change(b"event", due_at=1)
    plain, [first] = create(proxied)
    proxied.clock.beat()
    proxied.apps.claim_deliveries("club", 1, 1)
    proxied.apps.sweep("club")
    before = proxy.requests
    for match_id, commit in [(plain, after(first)), (match.id, match.next(b"event", due_at=2))]:
        proxied.clock.now()
        proxied.load(match_id, "key")
        assert proxied.commit(match_id, commit)
    assert proxy.requests - before == 4
    assert all(redis.client.ttl(key) > 0 for key in redis.client.scan_iter())


def test_the_shards_are_spread_evenly_over_the_slots():
    assert [key_slot(b"%d" % tag) // 1024 for tag in SHARD_TAGS] == list(range(16))


FORKED = """
import os, sys
from tests.stores.kit import Watcher, create, open_redis

with open_redis(sys.argv[1]) as store:
    Watcher(store, create(store)[0])
    child = os.fork()
    for _ in range(50):
        match_id, [first] = create(store)
        assert store.load(match_id).match == first.match
    Watcher(store, match_id)
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) if child else 0)
"""


def test_a_forked_child_has_connections_and_a_subscriber_of_its_own(redis):
    subprocess.run([sys.executable, "-c", FORKED, redis.url], cwd=ROOT, check=True, timeout=120)


def test_more_callers_than_connections_wait_their_turn(redis, direct):
    match_id, [first] = create(direct)
    with ThreadPoolExecutor(150) as threads:
        redis.client.client_pause(300)
        loads = list(threads.map(direct.load, [match_id] * 150))
    assert loads == [(first.match, None)] * 150
    assert redis.client.info("clients")["connected_clients"] <= 64 + 1


def test_a_write_waits_for_its_replica_and_so_does_its_repeat(redis, proxy, tmp_path, build):
    with (
        replica_of(redis, proxy.port, tmp_path, build) as replica,
        open_redis(redis.url, replicas=1) as store,
        open_redis(replica.url) as copy,
    ):
        match_id, [first] = create(store)
        assert copy.load(match_id).match == first.match
        proxy.go_silent()
        second = after(first)
        with pytest.raises(StoreUnavailable, match="0 of 1 replicas confirmed"):
            store.commit(match_id, second)
        # On a connection that has written nothing, Redis 8's WAIT would succeed at once.
        repeats = [lambda s: s.commit(match_id, second), lambda s: s.confirm(match_id, second.id)]
        for repeat in repeats:
            with (
                open_redis(redis.url, replicas=1) as another_worker,
                pytest.raises(StoreUnavailable, match="0 of 1 replicas confirmed"),
            ):
                repeat(another_worker)
        assert copy.load(match_id).match == first.match
        proxy.heal()
        proxy.cut()
        redis.await_replicas(1)
        assert not store.confirm(match_id, first.id)
        assert store.confirm(match_id, second.id)
        assert copy.read(match_id, 0, 9) == (second.match, [second.entry])


def test_a_full_redis_writes_nothing_and_still_reads_and_deletes(redis, direct):
    match_id, [first] = create(direct)
    redis.client.config_set("maxmemory", 1)
    with pytest.raises(StoreUnavailable, match="maxmemory"):
        direct.commit(match_id, after(first, idempotency_key="r"))
    assert direct.load(match_id, "r") == (first.match, None)
    assert direct.read(match_id, 0, 9).entries == []
    direct.delete(match_id)
    assert redis.client.keys() == []


def test_a_prefix_and_a_database_keep_stores_apart(redis):
    with (
        open_redis(f"{redis.url}/3", "a:") as store,
        open_redis(f"{redis.url}/3", "b:") as other_prefix,
        open_redis(redis.url, "a:") as other_database,
    ):
        match_id, _ = create(store)
        store.count_rate("name", 600)
        assert other_prefix.load(match_id) is None
        assert other_database.load(match_id) is None
    redis.client.select(3)
    assert sorted(redis.client.keys()) == [f"a:match:{match_id}".encode(), b"a:tally:name"]


def test_one_connection_watches_every_match(redis, direct):
    watched = [create(direct)[0] for _ in range(150)]
    for match_id in watched:
        direct.watch(match_id, lambda: None)
    wait_until(lambda: len(redis.client.pubsub_channels()) == 150, "the subscriptions")
    assert len(redis.client.client_list("pubsub")) == 1
    for match_id in watched:
        direct.unwatch(match_id)
    wait_until(lambda: not redis.client.pubsub_channels(), "the subscriptions to end")


@pytest.mark.parametrize("fault", ["killed", "silent", "refused"])
def test_a_subscriber_that_loses_its_connection_misses_no_entry(
    redis, proxy, proxied, direct, fault
):
    match_id, commits = create(direct)
    watcher = Watcher(proxied, match_id)
    if fault == "killed":
        assert redis.client.client_kill_filter(_type="pubsub") == 1
    elif fault == "silent":
        proxy.mute()
    else:
        proxy.refusing = True
        proxy.cut()
    for _ in range(2):  # One while it is away, and one when it is back.
        commits.append(after(commits[-1]))
        assert direct.commit(match_id, commits[-1])
        proxy.heal()
        watcher.await_entry(commits[-1])
    assert watcher.entries == [commit.entry for commit in commits[1:]]


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("CONFIG SET maxmemory-policy volatile-lru", "eviction policy is volatile-lru"),
        ("CONFIG SET appendonly no", "no append-only persistence"),
        ("ACL SETUSER default -info", "couldn't be checked"),
    ],
)
def test_a_risky_redis_is_warned_of(redis, direct, command, warning):
    redis.client.execute_command(*command.split())
    [found] = direct.warnings()
    assert warning in found


def test_a_replica_is_warned_of(redis, tmp_path, build):
    with replica_of(redis, redis.port, tmp_path, build) as replica, open_redis(replica.url) as copy:
        assert "is a replica" in copy.warnings()[-1]


def test_a_redis_that_is_down_is_not_warned_of_but_unavailable(redis, direct):
    redis.kill()
    with pytest.raises(StoreUnavailable, match="refused"):
        direct.warnings()
