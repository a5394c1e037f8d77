"""Finding the right server, under Sentinel and in a Cluster."""

from contextlib import closing, suppress

import pytest

from referee.settings import read_settings
from referee.stores.interface import StoreUnavailable
from referee.stores.opening import open_store
from tests.stores.app_kit import Match
from tests.stores.kit import Watcher, after, create, open_redis
from tests.support.processes import free_port, wait_until
from tests.support.proxy import Proxy
from tests.support.redis_setups import BUILDS, MASTER_NAME, Cluster, Node, Sentinels


def answers(store):
    with suppress(StoreUnavailable):
        store.ping()
        return True


def failure_naming(cause, store):
    """On a busy machine, the first attempts may end before discovery has its answer."""

    def failure():
        with pytest.raises(StoreUnavailable) as fault:
            store.load("secret-id")
        return cause in str(fault.value) and str(fault.value)

    return wait_until(failure, f"a failure that says {cause}")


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
            with open_redis(url) as store:
                assert "secret-id" not in failure_naming(cause, store)


def test_a_cluster_may_form_late_and_lose_the_urls_only_host(tmp_path):
    cluster = Cluster(tmp_path, replicated=True)
    cluster.start = cluster.start_nodes
    with cluster, open_redis(cluster.nodes[0].url_for("+cluster", cluster.nodes[:1])) as store:
        failure_naming("cluster is down", store)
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


def test_sentinels_may_have_a_user_of_their_own(tmp_path):
    with Sentinels(tmp_path, replicas=0, sentinel_password="root") as setup:
        rules = ["on", ">hunter2", "+sentinel|masters", "+sentinel|get-master-addr-by-name"]
        setup.sentinels[0].client.execute_command("ACL", "SETUSER", "finder", *rules)
        given = {"store": setup.url, "sentinel_password": "hunter2"}
        with closing(open_store(read_settings(given | {"sentinel_username": "finder"}))) as store:
            wait_until(lambda: answers(store), "the master to be found")
        with closing(open_store(read_settings(given))) as store:
            assert "hunter2" not in failure_naming("invalid username-password", store)


def test_a_slot_moves_to_a_new_node_and_a_lost_node_holds_up_only_its_own_jobs(tmp_path):
    with Cluster(tmp_path) as cluster, open_redis(cluster.url) as store:
        wait_until(lambda: answers(store), "the cluster to be found")
        match_id, commits = create(store)

        def play():
            commits.append(after(commits[-1]))
            assert store.commit(match_id, commits[-1])

        new = cluster.add_empty_primary(tmp_path)
        cluster.move_slot(f"referee:match:{match_id}", meanwhile=play, target=new)
        play()
        assert new.client.dbsize() == 1
        assert store.read(match_id, 0, 9).entries == [commit.entry for commit in commits[1:]]

        for shard in range(16):
            Match(store, shard=shard).change(b"event", due_at=1)
        lost = len(cluster.nodes[2].client.keys("*:timers"))
        cluster.nodes[2].kill()
        assert 0 < lost < 16
        assert len(store.apps.claim_timers(99, 60_000)) == 16 - lost
        assert len(store.apps.claim_deliveries("club", 99, 60_000)) == 16 - lost
        with pytest.raises(StoreUnavailable):
            store.clock.beat()
