"""Each scenario runs until it has been seen to work. Nothing here is timed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from referee.games import GAMES
from tests.support.processes import RedisServer, Referee, free_port, wait_until
from tests.support.programs import ROOT, redis_program

HERE = Path(__file__).parent
MODULES = ("locustfile", "users", "calls", "tables", "listening", "feed", "thresholds")
KEY = "load-test-key"
APP_KEY = "the-key-of-the-load-tests-app"
GAME = list(GAMES)[-1]
LIVES = """
local lives = {}
for n, key in ipairs(redis.call('KEYS', '*match:*')) do lives[n] = redis.call('TTL', key) end
return lives
"""
"""Each match's seconds to live, in one step, so that none expires in between."""
UNHURRIED = ("--think-seconds", "0", "--max-p99-ms", "1000000")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("load")) as redis:
        yield redis


@pytest.fixture(scope="module")
def keyed(tmp_path_factory, store):
    program = (sys.executable, str(HERE / "faulty.py"))
    folder = tmp_path_factory.mktemp("load")
    (folder / "apps.toml").write_text(f'[load]\nkeys = ["{APP_KEY}"]\n')
    settings = {"api_keys": KEY, "apps": folder / "apps.toml", "log_level": "warning"}
    with Referee(folder, program, store=store.url, **settings) as server:
        yield server


class Locust:
    """Runs copies of the modules from a folder of another name, where Referee can't be imported."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "mounted").mkdir()
        for module in MODULES:
            shutil.copy(ROOT / "loadtests" / f"{module}.py", folder / "mounted")
        for name in ("referee", "referee_client", "redis", "msgspec"):
            (folder / f"{name}.py").write_text("raise ImportError('Only locust is installed.')")
        files = f"mounted/locustfile.py,{HERE / 'until.py'}"
        self.command = [sys.executable, "-m", "locust", "-f", files, *UNHURRIED]

    def environment(self, until, key=KEY):
        return {**os.environ, "UNTIL": json.dumps(until), "REFEREE_API_KEY": key}

    def run(self, host, *arguments, until, users=1, key=KEY):
        options = ["--host", host, "--users", str(users), "--spawn-rate", "100", "--only-summary"]
        done = subprocess.run(
            [*self.command, "--headless", *options, *arguments],
            cwd=self.folder,
            env=self.environment(until, key),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=200,
        )
        self.output = done.stdout + done.stderr
        rows = re.findall(r"^([A-Z]+) +(/.*?) +(\d+) +\d+\([\d.]+%\)", self.output, re.MULTILINE)
        self.counts = {f"{method} {name}": int(count) for method, name, count in rows}
        return done.returncode


@pytest.fixture
def locust(tmp_path):
    return Locust(tmp_path)


def test_stateless_plays_every_game_to_its_end(locust, keyed):
    until = [f"{game}/replay" for game in GAMES]
    arguments = ("Stateless", "--api-key", KEY)
    assert locust.run(f"{keyed.url}/", *arguments, until=until, key="") == 0, locust.output
    assert all(locust.counts[f"POST /v1/games/{game}/apply"] > 1 for game in GAMES)
    assert KEY not in locust.output


def test_stored_plays_every_game_with_requests_grouped_by_route(locust, keyed):
    until = [f"DELETE .*{game}" for game in GAMES]
    assert locust.run(keyed.url, "Stored", until=until) == 0, locust.output
    routes = ("POST {}", "GET {}/{{id}}", "POST {}/{{id}}/moves", "GET {}/{{id}}/record")
    assert set(locust.counts) == {
        "GET /v1/games",
        *(
            route.format(f"/v1/games/{game}/matches")
            for game in GAMES
            for route in (*routes, "DELETE {}/{{id}}")
        ),
    }


def test_streamed_reports_deliveries_and_resumes_streams_that_end(locust, keyed):
    until = [f"DELETE .*{game}" for game in GAMES]
    assert locust.run(f"{keyed.url}/restless", "Streamed", until=until) == 0, locust.output
    for game in GAMES:
        match = f"/v1/games/{game}/matches/{{id}}"
        moves = locust.counts[f"POST {match}/moves"]
        assert locust.counts[f"DELIVERY {match}: move to stream"] >= 2 * (moves - 1) > 0
        assert locust.counts[f"GET {match}/stream"] >= 2 * (moves // 10)


def test_mixed_reads_and_moves_illegally_without_failing(locust, keyed):
    until = ["/join", "illegal", "repeated", "unchanged", "/validate", "/log", "/picture", "DELETE"]
    until += [f"{game}.*/moves" for game in GAMES]
    assert locust.run(keyed.url, "Mixed", until=until) == 0, locust.output
    assert "PASSED" in locust.output


def test_app_lists_its_matches_and_shares_one_feed(locust, keyed):
    arguments = ("App", "--games", GAME)
    until = [r"DELETE.* ×([3-9]|\d\d+)$"]
    assert locust.run(keyed.url, *arguments, until=until, users=2, key=APP_KEY) == 0, locust.output
    for route in ("/v1/matches (awaiting)", "/v1/matches (ended)", "/v1/events"):
        assert locust.counts[f"GET {route}"] > 0


@pytest.mark.parametrize(
    ("mood", "fault"), [("lying", "The feed differs"), ("forgetful", "The listing differs")]
)
def test_app_notices_a_missing_event_or_match(locust, keyed, mood, fault):
    arguments = ("App", "--games", GAME)
    assert locust.run(f"{keyed.url}/{mood}", *arguments, until=[fault], key=APP_KEY) == 1
    assert fault in locust.output


def test_every_scenario_notices_a_wrong_answer_and_what_it_abandons_expires(locust, keyed, store):
    faults = [
        "The replay ends in another state",
        "The Record differs from the moves",
        "The stream skipped or repeated a version",
        "The answer has the wrong shape",
    ]
    assert locust.run(f"{keyed.url}/lying", "--games", GAME, until=faults, users=4) == 1
    assert all(fault in locust.output for fault in faults)
    assert "over --max-failure-percent 0." in locust.output
    assert '"App"' not in locust.output  # It runs only if it is named.
    assert '"Stored": 1' in locust.output
    lives = store.client.eval(LIVES, 0)
    assert lives
    assert all(0 <= seconds <= 300 for seconds in lives)


def test_failures_under_the_threshold_pass(locust, keyed):
    arguments = ("Stateless", "--games", GAME, "--max-failure-percent", "50")
    assert locust.run(f"{keyed.url}/lying", *arguments, until=["another state"]) == 0
    assert "The replay ends in another state" in locust.output


def test_the_master_judges_what_its_workers_measured(locust, keyed):
    port = str(free_port())
    distributed = ("--processes", "2", "--master-bind-host", "127.0.0.1")
    distributed += ("--master-bind-port", port, "--master-port", port)
    arguments = ("Streamed", "--games", GAME, "--api-key", KEY, "--max-p99-ms", "0", *distributed)
    assert locust.run(keyed.url, *arguments, until=["DELIVERY"], users=2, key="") == 1
    assert locust.output.count("FAILED: The p99 of all requests") == 1
    assert f"FAILED: The p99 of /v1/games/{GAME}/matches/{{id}}: move to stream" in locust.output
    assert "requests failed" not in locust.output


@pytest.mark.parametrize(
    ("arguments", "key", "cause"),
    [
        ((), "wrong", "401 unauthorized"),
        (("--games", "chess"), KEY, "'chess' is none of"),
    ],
)
def test_a_test_that_cannot_play_says_why_and_fails(locust, keyed, arguments, key, cause):
    arguments = (*arguments, "--max-failure-percent", "100")
    assert locust.run(keyed.url, "Stored", *arguments, until=[cause], key=key) == 1
    assert cause in locust.output
    assert "No move was played" in locust.output


def test_a_server_that_is_down_fails_the_test(locust):
    assert locust.run(f"http://127.0.0.1:{free_port()}", until=["no answer"]) == 1
    assert "ConnectionRefusedError" in locust.output


def test_the_web_page_starts_a_test_and_keeps_the_key(locust, keyed):
    port = free_port()
    page = f"http://127.0.0.1:{port}"
    command = [*locust.command, "--web-host", "127.0.0.1", "--web-port", str(port)]

    def get(path):
        try:
            return requests.get(page + path, timeout=30).text
        except requests.ConnectionError:
            return ""

    with subprocess.Popen(
        [*command, "--api-key", KEY], cwd=locust.folder, env=locust.environment(["never"], key="")
    ) as process:
        try:
            form = wait_until(lambda: get("/"), "locust's page")
            fields = {"user_count": 4, "spawn_rate": 100, "host": keyed.url, "games": GAME}
            fields |= {"think_seconds": "0.01", "match_ttl": "120", "max_p99_ms": "1000000"}
            assert requests.post(f"{page}/swarm", fields, timeout=30).json()["success"]
            wait_until(lambda: f"{GAME}/matches/{{id}}/moves" in get("/stats/requests"), "a move")
            assert "think_seconds" in form
            assert KEY not in form + get("/stats/report")
        finally:
            process.terminate()
    assert process.returncode == 0


def test_make_loadtest_waits_out_the_creation_limit_and_leaves_a_report(tmp_path):
    redis_program()
    files = f"{ROOT / 'loadtests' / 'locustfile.py'},{HERE / 'until.py'}"
    arguments = ["--workers", "1", "--create-rate", "1/hour", "--html", tmp_path / "report.html"]
    arguments += ["-f", files, "--users", "2", "--run-time", "200s"]
    done = subprocess.run(
        [sys.executable, "-m", "loadtests.local", *arguments, *UNHURRIED, "Stored", "App"],
        cwd=ROOT,
        env={**os.environ, "UNTIL": json.dumps(["rate limited", "/moves"])},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "REFEREE_CREATE_RATE=off" in done.stderr
    assert "/matches (rate limited)" in (tmp_path / "report.html").read_text()
