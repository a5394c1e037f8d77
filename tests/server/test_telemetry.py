"""Metrics over several workers, and logs that keep no secret."""

import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from referee.telemetry.logs import JsonHandler
from tests.server.wire import Wire, head, post
from tests.support.playing import GAME, SECONDS, Table, status_of
from tests.support.processes import Referee, free_port, wait_until
from tests.support.redis_setups import Node

API_KEY = {"X-API-Key": "secret-api-key"}
MOVES = f"/v1/games/{GAME}/matches/{{id}}/moves"


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Node(tmp_path_factory.mktemp("telemetry"), password="secret-password") as node:
        yield node


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis):
    port = free_port()
    settings = {"workers": 2, "metrics_port": port, "api_keys": API_KEY["X-API-Key"]}
    with Referee(tmp_path_factory.mktemp("telemetry"), store=redis.url, **settings) as referee:
        referee.metrics_url = f"http://127.0.0.1:{port}"
        wait_until(lambda: len(referee.workers()) == 2, "both workers")
        yield referee


def families(server):
    text = requests.get(f"{server.metrics_url}/metrics", timeout=SECONDS).text
    return list(text_string_to_metric_families(text))


def total(server, name, **labels):
    return sum(
        sample.value
        for family in families(server)
        for sample in family.samples
        if sample.name == f"referee_{name}" and labels.items() <= sample.labels.items()
    )


def on_each_worker(server, act):
    """While one worker is stopped, the other takes every connection."""
    for stopped in server.workers():
        stopped.suspend()
        try:
            wait_until(lambda w=stopped: w.status() == psutil.STATUS_STOPPED, "the worker to stop")
            act()
        finally:
            stopped.resume()


def test_moves_and_streams_add_up_over_workers_and_a_dead_ones_streams_do_not(server):
    def counts():
        return [
            total(server, "requests_total", route=MOVES, method="POST", status="200"),
            total(server, "moves_total", game=GAME, cause="player", outcome="applied"),
            total(server, "request_seconds_count", route=MOVES),
            total(server, "store_seconds_count", operation="commit"),
        ]

    table = Table(server.url, API_KEY)
    before = counts()
    with ExitStack() as streams:
        on_each_worker(server, lambda: [table.play(), next(streams.enter_context(table.stream()))])
        assert counts() == [count + 2 for count in before]
        assert total(server, "open_streams") == 2
        (victim := server.workers()[0]).kill()
        wait_until(lambda: not victim.is_running(), "the worker to die")
        wait_until(lambda: total(server, "open_streams") == 1, "its stream to be forgotten")
        assert counts() == [count + 2 for count in before]


def test_each_outcome_of_a_move_is_counted(server):
    outcomes = ["applied", "repeated", "conflict", "refused"]
    before = [total(server, "moves_total", outcome=outcome) for outcome in outcomes]
    table = Table(server.url, API_KEY)
    move = table.next_move()
    waiting = next(t for t in table.tokens if t not in move["headers"]["Authorization"])
    table.send(move | {"headers": {"Authorization": f"Bearer {waiting}"}})
    table.send(move | {"json": move["json"] | {"version": 9}})
    table.send(move)
    table.send(move)
    after = [total(server, "moves_total", outcome=outcome) for outcome in outcomes]
    assert after == [count + 1 for count in before]


def test_a_lost_race_is_counted(server, redis):
    def race():
        table = Table(server.url, API_KEY)
        move = table.next_move()
        with ThreadPoolExecutor(4) as threads:
            redis.client.client_pause(300, all=False)  # Loads pass, and commits queue up.
            assert all(answer.ok for answer in threads.map(table.send, [move] * 4))
        return total(server, "conflicts_total", game=GAME)

    wait_until(race, "a race")


def test_nothing_that_a_caller_sends_becomes_a_label(server):
    for number in range(5):
        for path in (f"/odd{number}", f"/v1/games/odd{number}", f"/docs/odd{number}.js"):
            requests.request(f"ODD{number}", server.url + path, timeout=SECONDS)
            requests.get(server.url + path, timeout=SECONDS)
        requests.get(f"{server.url}/v1/games/{GAME}/matches/odd{number}?odd=1", timeout=SECONDS)
    labels = str([sample.labels for family in families(server) for sample in family.samples])
    assert "odd" not in labels.lower()
    assert total(server, "requests_total", route="other", method="other") >= 5


def test_each_port_serves_only_its_own(server):
    assert status_of(f"{server.url}/metrics") == 404
    assert status_of(f"{server.metrics_url}/v1/games") == 404
    as_if = {"Host": server.metrics_url.removeprefix("http://")}
    assert requests.get(f"{server.url}/metrics", headers=as_if, timeout=SECONDS).status_code == 404


@pytest.mark.parametrize(
    ("given", "kept"), [("trace-1.a_B", True), ('a" b', False), ("x" * 65, False), (None, False)]
)
def test_a_request_has_one_line_under_the_id_in_its_answer(server, given, kept):
    url = f"{server.url}/v1/games/{GAME}/matches/abc"
    request_id = requests.get(url, headers={"X-Request-Id": given}).headers["X-Request-Id"]
    assert request_id == given if kept else re.fullmatch("[0-9a-f]{16}", request_id)
    [line] = [line for line in server.log_lines() if line.get("request_id") == request_id]
    assert line.keys() >= {"time", "level", "message", "ms"}
    facts = [line[name] for name in ("method", "route", "status", "code")]
    assert facts == ["GET", f"/v1/games/{GAME}/matches/{{id}}", 404, "not_found"]


def test_logs_are_json_and_hold_no_secret(server, redis):
    table = Table(server.url, API_KEY, seed="secret-seed", seats=[{"name": "secret-name"}, {}])
    move = table.next_move()
    move["headers"]["Idempotency-Key"] = "secret-idempotency-key"
    table.send(move)
    table.get("?token=secret-query", headers={"Authorization": "Bearer secret-wrong-token"})
    for malformed in [
        b"secret-line\r\n\r\n",
        b"GET /secret-path secret-version\r\n\r\n",
        head("GET /healthz", "Authorization Bearer secret-no-colon"),
        head("GET /healthz", "Authorization: Bearer secret-\0-nul"),
        head("GET /healthz", "X-API-Key: secret-long" + "x" * 9000),
        post("secret-length", "X-API-Key: secret-api-key"),
        post(None, "X-API-Key: secret-api-key") + b"secret-chunk\r\n",
    ]:
        with Wire(server, malformed) as wire:
            reply = wire.reply()
        assert reply.status in (400, 413)
        assert reply.headers["X-Request-Id"] in server.log.read_text()
    [key] = redis.client.keys(f"*{table.id}")
    redis.client.hset(key, "match", redis.client.hget(key, "match").replace(b'"playing"', b"1"))
    assert table.get().json()["code"] == "match_damaged"
    redis.client.set(key, "of the wrong type")
    assert table.get().json()["code"] == "match_damaged"
    assert total(server, "damaged_matches_total") == 2

    log = server.log.read_text()
    for secret in ["secret-", table.id, table.host_token, *table.tokens]:
        assert secret not in log
    assert [line for line in log.splitlines() if not line.startswith("{")] == [
        f"Referee is at {server.url}, with matches in redis://127.0.0.1:{redis.port}"
    ]
    damage = [line for line in server.log_lines() if "can't be used" in line["message"]]
    assert damage and all("request_id" in line for line in damage)


def test_an_exceptions_message_is_not_logged(capfd):
    seed = "secret-seed"
    logger = logging.Logger("alone")
    logger.addHandler(JsonHandler())
    try:
        raise ValueError(seed)
    except ValueError:
        logger.exception("It failed.\nTwice.")
    [line] = capfd.readouterr().err.splitlines()
    assert json.loads(line)["exception"] == "ValueError"
    assert json.loads(line)["stack"]
    assert seed not in line


def test_a_higher_log_level_logs_no_requests(tmp_path):
    with Referee(tmp_path, log_level="warning") as quiet:
        Table(quiet.url).play()
        with Wire(quiet, b"hello there\r\n\r\n") as wire:
            assert wire.reply().status == 400
        assert quiet.log_lines() == []
