"""Finding the right server, under Sentinel and in a Cluster."""

from contextlib import suppress

import pytest

from referee.stores.interface import StoreUnavailable
from tests.stores.kit import Watcher, after, create, open_redis
from tests.support.processes import free_port, wait_until
from tests.support.proxy import Proxy
from tests.support.redis_setups import BUILDS, MASTER_NAME, Cluster, Node, Sentinels


def answers(store):
    with suppress(StoreUnavailable):
        store.ping()
        return True


def test_dead_and_silent_sentinels_are_passed_over_and_the_master_outlives_the_rest(tmp_path):
    with Sentinels(tmp_path, replicas=0) as setup, Proxy(setup.sentinels[0].port) as silent:
        silent.go_silent()
        ports = [free_port(), silent.port, setup.sentinels[0].port]
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        with open_redis(f"redis+sentinel://{hosts}/{MASTER_NAME}/2") as store:
            wait_until(lambda: answers(store), "the master to be found")
            match_id, [first] = create(store)
            setup.sentinels[0].kill()
            setup.nodes[0].client.client_kill_filter(_type="normal", skipme=True)
            assert store.commit(match_id, after(first))
        assert setup.nodes[0].client.info("keyspace")["db2"]["keys"] == 1


@pytest.mark.parametrize("build", BUILDS)
def test_an_idle_store_and_its_watchers_follow_a_planned_failover(tmp_path, build):
    with Sentinels(tmp_path, build=build) as setup, open_redis(setup.url) as store:
        match_id, [first] = create(store)
        watcher = Watcher(store, match_id)
        setup.master().await_replicas(1)
        setup.hand_over()
        channel = f"referee:match:{match_id}".encode()
        wait_until(lambda: channel in setup.master().client.pubsub_channels(), "the subscriber")
        second = after(first)
        assert store.commit(match_id, second)
        assert setup.master().client.hget(channel, "match") == second.match
        watcher.await_entry(second)


def test_a_wrong_kind_of_server_or_master_is_named(tmp_path):
    with Sentinels(tmp_path, replicas=0) as setup:
        redis, sentinel = (f"127.0.0.1:{n.port}" for n in (setup.nodes[0], setup.sentinels[0]))
        for url, cause in [
            (f"redis+sentinel://{sentinel}/other", "No such master"),
            (f"redis+sentinel://{redis}/{MASTER_NAME}", "unknown command 'SENTINEL'"),
            (f"redis+cluster://{redis}", "cluster support disabled"),
            (f"redis://{sentinel}", "unknown command 'HMGET'"),
        ]:
            with open_redis(url) as store, pytest.raises(StoreUnavailable, match=cause) as fault:
                store.load("secret-id")
            assert "secret-id" not in str(fault.value)


def test_a_cluster_may_form_late_and_lose_the_urls_only_host(tmp_path):
    cluster = Cluster(tmp_path, replicated=True)
    cluster.start = cluster.start_nodes
    with cluster, open_redis(cluster.nodes[0].url_for("+cluster", cluster.nodes[:1])) as store:
        with pytest.raises(StoreUnavailable, match="cluster is down"):
            store.load("early")
        cluster.form()
        wait_until(lambda: answers(store), "the cluster to be found")
        matches = [create(store) for _ in range(40)]
        watchers = [Watcher(store, match_id) for match_id, _ in matches[:5]]
        cluster.nodes[0].await_replicas(1)
        assert cluster.nodes[0].client.dbsize()
        cluster.kill_primary(0)
        wait_until(lambda: answers(store), "the new primary to be found")
        seconds = [after(first) for _, [first] in matches]
        for (match_id, _), second in zip(matches, seconds, strict=True):
            assert store.commit(match_id, second)
        for watcher, second in zip(watchers, seconds, strict=False):
            watcher.await_entry(second)


def test_a_cluster_of_one_node_that_knows_no_name_for_itself(tmp_path):
    arguments = ["--cluster-enabled", "yes", "--cluster-port", free_port()]
    with (
        Node(tmp_path, *arguments, "--cluster-preferred-endpoint-type", "unknown-endpoint") as node,
        open_redis(node.url_for("+cluster", [node])) as store,
    ):
        node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        wait_until(lambda: answers(store), "the cluster to be found")
        match_id, [first] = create(store)
        assert store.load(match_id).match == first.match
