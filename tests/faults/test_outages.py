"""What a client sees while the store is down, or after it has lost something."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.support.playing import GAME, SECONDS, Table, status_of, versions
from tests.support.processes import Referee, wait_until
from tests.support.proxy import Proxy
from tests.support.redis_setups import MASTER_NAME, Node, Sentinels


def assert_only_matches_are_down(server, path, move):
    def ask(request):
        method, route, options = request
        return requests.request(method, server.url + route, timeout=SECONDS, **options)

    wanted = [
        ("POST", f"/v1/games/{GAME}/matches", {"json": {"seats": [{}, {}]}}),
        ("POST", f"{path}/moves", move),
        ("GET", f"{path}/stream", {}),
        ("GET", "/readyz/store", {}),
        *[("GET", path, {})] * 70,  # More than a worker has connections to Redis.
    ]
    with ThreadPoolExecutor(len(wanted)) as threads:
        answers = threads.map(ask, wanted)
        assert ask(("POST", f"/v1/games/{GAME}/new", {"json": {"player_count": 2}})).ok
        assert status_of(f"{server.url}/readyz") == 200
        answers = list(answers)
    assert {(a.status_code, a.json()["code"], a.headers["Retry-After"]) for a in answers} == {
        (503, "store_unavailable", "1")
    }
    # By the server's own clock, and the median: a busy machine may hold up any one request.
    times = sorted(line["ms"] for line in server.log_lines() if line.get("status") == 503)
    assert times[len(times) // 2] < 2000


@pytest.mark.parametrize("outage", ["refusing", "silent"])
def test_an_outage_fails_only_match_routes_and_ends_by_itself(tmp_path, outage):
    with (
        Node(tmp_path) as redis,
        Proxy(redis.port) as proxy,
        Referee(tmp_path, store=f"redis://127.0.0.1:{proxy.port}", create_rate="9/day") as server,
    ):
        table = Table(server.url)
        move = table.next_move()
        redis.kill() if outage == "refusing" else proxy.go_silent()
        assert_only_matches_are_down(server, table.path, move)
        redis.start() if outage == "refusing" else proxy.heal()
        wait_until(lambda: status_of(f"{server.url}/readyz/store") == 200, "the store")
        assert versions(table.send(move).json()) == [1]


@pytest.mark.parametrize("scheme", ["redis+sentinel", "redis+cluster"])
def test_silent_sentinels_or_nodes_fail_only_match_routes(tmp_path, scheme):
    with Node(tmp_path) as redis, Proxy(redis.port) as proxy:
        proxy.go_silent()
        master = f"/{MASTER_NAME}" if "sentinel" in scheme else ""
        with Referee(tmp_path, store=f"{scheme}://127.0.0.1:{proxy.port}{master}") as server:
            position = requests.post(
                f"{server.url}/v1/games/{GAME}/new",
                json={"player_count": 2, "with_legal_actions": True},
                timeout=SECONDS,
            ).json()
            move = {"json": {"action": position["legal_actions"][0]["action"]}}
            assert_only_matches_are_down(server, f"/v1/games/{GAME}/matches/{'0' * 32}", move)


def test_the_server_starts_before_redis_and_then_warns_about_it(tmp_path):
    redis = Node(tmp_path, "--appendonly", "no", "--maxmemory-policy", "allkeys-lru")
    with Referee(tmp_path, store=redis.url, workers=2) as server:

        def warnings():
            return [line["message"] for line in server.log_lines() if line["level"] == "warning"]

        assert status_of(f"{server.url}/readyz") == 200
        wait_until(lambda: any("503 until the store" in w for w in warnings()), "a warning")
        with redis:
            assert Table(server.url).play() == 1
            wait_until(lambda: any("appendonly" in w for w in warnings()), "the warnings")
        assert sum("allkeys-lru" in warning for warning in warnings()) == 1


def test_an_unconfirmed_move_is_a_503_that_is_safe_to_repeat(tmp_path, build):
    with (
        Node(tmp_path, build=build) as redis,
        Node(tmp_path, "--replicaof", "127.0.0.1", redis.port, build=build) as replica,
        Referee(tmp_path, store=redis.url, wait_replicas=1) as server,
    ):
        redis.await_replicas(1)
        table = Table(server.url)
        move = table.next_move()
        replica.kill()
        assert table.send(move).json()["code"] == "store_unavailable"
        redis.client.client_kill_filter(_type="normal", skipme=True)
        assert table.send(move).json()["code"] == "store_unavailable"
        replica.start()
        redis.await_replicas(1)
        assert versions(table.send(move).json()) == [1]
        assert versions(table.get("/log").json()) == [1]


def test_streams_start_afresh_when_a_failover_loses_what_they_were_sent(tmp_path, build):
    with (
        Sentinels(tmp_path, build=build) as setup,
        Referee(tmp_path, store=setup.url, heartbeat_seconds=300) as server,
    ):
        master, replica = setup.nodes
        table = Table(server.url)
        table.play()
        master.await_replicas(1)
        with table.stream() as updates:
            assert next(updates)["match"]["version"] == 1
            replica.client.config_set("masterauth", "wrong")
            master.client.client_kill_filter(_type="replica")
            for version in (2, 3):
                assert table.play() == version
                assert versions(next(updates)) == [version]
            setup.hand_over()
            afresh = next(updates)
            assert (afresh["match"]["version"], afresh["log"]) == (1, [])
            with table.stream(**{"Last-Event-ID": "3"}) as resumed:
                assert next(resumed) == afresh
                assert table.play() == 2
                assert versions(next(updates)) == versions(next(resumed)) == [2]


def test_an_open_stream_notices_a_version_that_came_round_twice(tmp_path):
    with (
        Node(tmp_path) as redis,
        Referee(tmp_path, store=redis.url, heartbeat_seconds=300) as server,
    ):
        table = Table(server.url)
        [key] = redis.client.keys("referee:match:*")
        at_0 = redis.client.dump(key)
        assert [table.play(), table.play()] == [1, 2]
        another_history = redis.client.dump(key)
        redis.client.restore(key, 0, at_0, replace=True)
        table.play()
        with table.stream() as updates:
            assert next(updates)["match"]["version"] == 1
            redis.client.restore(key, 0, another_history, replace=True)
            redis.client.client_kill_filter(_type="pubsub")
            afresh = next(updates)
            assert (afresh["match"]["version"], afresh["log"]) == (2, [])
