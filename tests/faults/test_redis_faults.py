"""Redis dies, fails over, reshards or fills up, in the middle of play."""

import json
from functools import partial

import pytest

from tests.faults.crowd import CLIENTS, Crowd
from tests.support.playing import status_of
from tests.support.processes import Referee, wait_until
from tests.support.proxy import Proxy
from tests.support.redis_setups import Cluster, Node, Sentinels


def test_redis_killed_and_restarted(tmp_path, build):
    with (
        Node(tmp_path, "--appendfsync", "always", build=build) as redis,
        Referee(tmp_path, store=redis.url) as server,
    ):
        with Crowd(server.url) as crowd:
            for _ in range(2):
                crowd.play_on()
                redis.kill()
                crowd.await_failures(len(crowd.failures) + CLIENTS)
                redis.start()
            crowd.play_on()
        crowd.audit("kill -9 and restart of Redis, twice", redis.url)


def test_replies_from_redis_lost(tmp_path, build):
    with (
        Node(tmp_path, build=build) as redis,
        Proxy(redis.port) as proxy,
        Referee(tmp_path, store=f"redis://127.0.0.1:{proxy.port}") as server,
    ):
        with Crowd(server.url) as crowd:
            while proxy.dropped < 30:
                proxy.drop_reply(b"EVALSHA")
                crowd.play_on(5)
        crowd.audit("30 replies to writes lost", redis.url)


def test_redis_out_of_memory(tmp_path, build):
    with Node(tmp_path, build=build) as redis, Referee(tmp_path, store=redis.url) as server:
        with Crowd(server.url) as crowd:
            crowd.play_on()
            redis.client.config_set("maxmemory", redis.client.info()["used_memory"] + 50_000)
            crowd.await_failures(3 * CLIENTS)
            assert status_of(server.url + crowd.matches[0].path) == 200
            redis.client.config_set("maxmemory", 0)
            crowd.play_on()
        assert set(crowd.failures) == {"store_unavailable"}
        assert "maxmemory" in server.log.read_text()
        crowd.audit("Redis out of memory", redis.url)


def test_sentinels_master_killed(tmp_path, build):
    with (
        Sentinels(tmp_path, replicas=2, sentinels=3, build=build) as setup,
        Referee(tmp_path, store=setup.url, wait_replicas=1) as server,
    ):
        with Crowd(server.url) as crowd:
            crowd.play_on()
            old = setup.kill_master()
            crowd.play_on()
            old.start()  # It believes itself the master, until the sentinels correct it.
            crowd.play_on()
        assert set(crowd.failures) == {"store_unavailable"}
        crowd.audit("kill -9 of Sentinel's master", setup.url, exact_streams=False)


def test_a_planned_sentinel_failover(tmp_path, build):
    with (
        Sentinels(tmp_path, replicas=1, build=build) as setup,
        Referee(tmp_path, store=setup.url, wait_replicas=1) as server,
    ):
        with Crowd(server.url) as crowd:
            crowd.play_on()
            old = setup.hand_over()
            wait_until(lambda: not old.is_primary(), "the old master to follow")
            crowd.play_on()
        crowd.audit("SENTINEL FAILOVER", setup.url, exact_streams=False)


def test_a_cluster_resharded(tmp_path, build):
    with Cluster(tmp_path, build=build) as cluster, Referee(tmp_path, store=cluster.url) as server:
        with Crowd(server.url) as crowd:
            crowd.play_on()
            for turn in range(2 * CLIENTS):
                match = crowd.current[turn % len(crowd.current)]
                key = f"referee:match:{match.game}:{match.id}"
                play = partial(crowd.play_on, 20)
                cluster.move_slot(key, beforehand=play, meanwhile=play)
            crowd.play_on()
        for redirection in ("ASK", "MOVED"):
            assert any(node.error_count(redirection) for node in cluster.nodes)
        assert crowd.failures == []
        crowd.audit("12 live matches' slots moved", cluster.url)


def test_a_clusters_primary_killed(tmp_path, build):
    with (
        Cluster(tmp_path, replicated=True, build=build) as cluster,
        Referee(tmp_path, store=cluster.url, wait_replicas=1) as server,
    ):
        with Crowd(server.url) as crowd:
            crowd.play_on()
            busiest = max(range(3), key=lambda number: cluster.nodes[number].client.dbsize())
            cluster.kill_primary(busiest)
            crowd.await_failures(2)  # The new primary has no replica to wait for.
            cluster.nodes[busiest].start()
            cluster.nodes[busiest + 3].await_replicas(1)
            crowd.play_on()
        crowd.audit("kill -9 of a Cluster's primary", cluster.url, exact_streams=False)


def test_the_audit_notices_a_doubled_entry(tmp_path):
    with Node(tmp_path) as redis, Referee(tmp_path, store=redis.url, pack_matches="off") as server:
        with Crowd(server.url) as crowd:
            crowd.play_on(30)
        match = max(crowd.matches, key=lambda played: len(played.moves))
        key = f"referee:match:{match.game}:{match.id}"
        # With the right version, or the server would refuse the log before the audit saw it.
        doubled = json.loads(redis.client.hget(key, 1)) | {"version": 2}
        redis.client.hset(key, 2, json.dumps(doubled))
        assert status_of(f"{server.url}{match.path}/log") == 200
        with pytest.raises(AssertionError):
            crowd.audit("a spoilt log", redis.url)
