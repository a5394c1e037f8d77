"""The example game, installed beside Referee with no edit to Referee, works everywhere."""

import json
import os
import re
import runpy
import subprocess
import sys

import pytest
import requests
from jsonschema import Draft202012Validator

import referee.engine
import referee.testing
from referee.games import GAMES
from referee_client import Client
from tests.support.plugins import EXAMPLE, install_example_game, with_example_game
from tests.support.processes import Referee
from tests.support.programs import ROOT

PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return with_example_game(tmp_path_factory)


@pytest.fixture(scope="module")
def server(tmp_path_factory, environment):
    server = Referee(tmp_path_factory.mktemp("plugged"))
    server.environment |= environment
    with server:
        yield server


@pytest.fixture
def importable(tmp_path_factory, monkeypatch):
    assert "pig" not in GAMES
    monkeypatch.syspath_prepend(install_example_game(tmp_path_factory))
    yield
    sys.modules.pop("referee_pig", None)


def get(server, path):
    answer = requests.get(server.url + path, timeout=60)
    assert answer.ok, answer.text
    return answer


def run(*arguments, environment, folder=None):
    done = subprocess.run(
        [sys.executable, "-m", *arguments],
        env=os.environ | environment,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_its_own_tests_pass(importable):
    names = runpy.run_path(str(EXAMPLE / "test_pig.py"))
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert len(tests) == 2
    for test in tests:
        test()


def test_it_follows_the_built_in_games_in_the_catalogue(server):
    for query in ("", "?lang=fr"):
        games = get(server, f"/v1/games{query}").json()["games"]
        assert [game["id"] for game in games] == [*GAMES, "pig"]


def test_the_openapi_document_describes_it_truly(server):
    document = get(server, "/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert schemas["PigState"]["properties"]["goal"]["description"] == "The score that wins."
    operation = document["paths"]["/v1/games/pig/new"]["post"]
    schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
    body = {"player_count": 2, "with_legal_actions": True}
    answer = requests.post(f"{server.url}/v1/games/pig/new", json=body, timeout=60)
    Draft202012Validator(schema | {"components": document["components"]}).validate(answer.json())


def test_the_python_client_plays_it_against_every_bot(server):
    bots = [{"kind": "bot", "level": level} for level in ("random", "easy", "strong")]
    with Client(server.url) as client:
        match = client.game("pig").create_match([{"name": "Red"}, *bots], options={"goal": 15})
        seat = match.seat(0)
        for update in seat.stream():
            if moves := update["match"]["legal_actions"]:
                seat.play(moves[-1]["action"])
        ended = seat.read()
    assert (ended["status"], ended["view"]["result"]["reason"]) == ("finished", "goal_reached")
    path = f"/v1/games/pig/matches/{ended['id']}"
    assert "1. Red" in get(server, f"{path}/picture.svg").text
    assert get(server, f"{path}/layout").json()["cells"]


def test_it_runs_under_simulate(environment):
    words = ["simulate", "pig", "--matches", "20", "--jobs", "2", "--seed", "s", "--json"]
    summary = json.loads(run("referee", *words, environment=environment))
    assert [(each["reason"], each["matches"]["count"]) for each in summary["endings"]] == [
        ("goal_reached", 20)
    ]


def test_it_runs_under_the_load_tests(server, tmp_path):
    files = f"{ROOT / 'loadtests' / 'locustfile.py'},{ROOT / 'tests' / 'loadtests' / 'until.py'}"
    seen = ["POST /v1/games/pig/replay", "GET /v1/games/pig/matches/{id}/record", "DELIVERY"]
    words = "--headless --only-summary --users 4 --spawn-rate 100 --think-seconds 0 --games pig"
    arguments = ["-f", files, "--host", server.url, *words.split(), "--max-p99-ms", "1000000"]
    run("locust", *arguments, environment={"UNTIL": json.dumps(seen)}, folder=tmp_path)


def test_the_page_quotes_the_example_as_it_is():
    source = "".join(file.read_text() for file in sorted(EXAMPLE.glob("*.*")) if file.is_file())
    lines = {line.strip() for line in source.splitlines()}
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", PAGE, re.DOTALL)
    assert blocks
    assert {line.strip() for block in blocks for line in block.splitlines()} <= lines


def test_the_page_names_all_that_is_public():
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))
    assert {*referee.engine.__all__, *referee.testing.__all__} <= words
