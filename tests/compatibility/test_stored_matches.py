"""Matches that earlier releases stored open whole, in both real stores, and play on."""

from contextlib import closing
from hashlib import sha256
from random import Random
from types import SimpleNamespace

import pytest

from referee.games import GAMES, to_data
from tests.compatibility import stores
from tests.compatibility.releases import GAME_FOLDERS, known_part, read
from tests.support.inprocess import Clock
from tests.support.processes import RedisServer

DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def quiet_redis(tmp_path_factory):
    """In the shared one, a real server's heartbeat would make each jump of the clock an outage."""
    with RedisServer(tmp_path_factory.mktemp("frozen")) as redis:
        yield redis


@pytest.fixture(params=GAME_FOLDERS.values(), ids=GAME_FOLDERS)
def folder(request):
    return request.param


@pytest.fixture(params=["redis", "sqlite"])
def frozen(request, folder, tmp_path):
    """The store as the release left it, a minute later."""
    noted = read(folder / "matches.json")
    clock = Clock()
    clock.now = noted["frozen_at"] + 60
    if request.param == "redis":
        server = request.getfixturevalue("quiet_redis")
        stores.load_redis(server, (folder / "redis.json").read_text("utf-8"))
        store = stores.open_redis(server, clock)
    else:
        stores.load_sqlite(tmp_path / "old.db", (folder / "sqlite.sql").read_text("utf-8"))
        store = stores.open_sqlite(tmp_path / "old.db", clock)
    with closing(store):
        api = stores.Matches(folder.name, store, clock)
        yield SimpleNamespace(api=api, game=GAMES[folder.name], matches=noted["matches"])


def test_every_reader_is_told_what_they_were_told_then(frozen):
    api = frozen.api
    assert set(frozen.matches) == {"waiting", "playing", "finished", "aborted"}
    for match in frozen.matches.values():
        path, tokens, then = f"/{match['id']}", match["seat_tokens"], match["answers"]
        now = {
            "host": api.get(path, match["host_token"]),
            "seats": [token and api.get(path, token) for token in tokens],
            "log_of_seat_0": api.log(match["id"], tokens[0]),
            "record": api.send("GET", f"{path}/record").json,
        }
        assert known_part(now, then) == then
        assert api.get(path) == now["host"]


def test_tokens_allow_what_they_did(frozen):
    api, match = frozen.api, frozen.matches["playing"]
    path, host = f"/{match['id']}", match["host_token"]
    assert api.send("GET", path, match["dead_tokens"][0]).status_code == 401
    assert api.send("POST", f"{path}/abort", match["seat_tokens"][0]).status_code == 403
    assert api.post(f"{path}/abort", host)["match"]["status"] == "aborted"
    assert api.send("DELETE", path, host).status_code == 204
    assert api.send("GET", path).status_code == 404


def test_repeating_a_move_or_a_join_changes_nothing(frozen):
    api, repeated = frozen.api, 0
    for match in frozen.matches.values():
        path, tokens = f"/{match['id']}", match["seat_tokens"]
        for join in match["joins"]:
            assert tokens[api.post(f"{path}/join", body=join)["seat"]] == join["token"]
        for move in match["moves"]:
            if token := tokens[move["seat"]]:
                update = api.post(f"{path}/moves", token, {"action": move["action"]}, move["key"])
                assert update["log"][0]["version"] == move["version"]
                repeated += 1
        assert api.get(path)["version"] == match["answers"]["host"]["version"]
    assert repeated >= 5


@pytest.mark.parametrize("status", ["waiting", "playing"])
def test_it_plays_on_to_an_end_that_its_record_replays_to(frozen, status):
    api, game, match = frozen.api, frozen.game, frozen.matches[status]
    path, tokens, random = f"/{match['id']}", match["seat_tokens"], Random(0)
    while api.get(path)["status"] == "waiting":
        joined = api.post(f"{path}/join")
        tokens[joined["seat"]] = joined["token"]
    while move := api.next_move(match["id"], tokens, random):
        api.post(f"{path}/moves", move[0], {"action": move[1]})
    ended, record = api.get(path), api.get(f"{path}/record")
    assert ended["status"] == "finished"
    assert to_data(game.view(game.replay(game.read_record(record)))) == ended["view"]
    assert sha256(record["seed"].encode()).hexdigest() == match["answers"]["host"]["seed_hash"]
    then, log = match["answers"]["log_of_seat_0"], api.log(match["id"], tokens[0])
    assert known_part(log[: len(then)], then) == then
    assert [entry["version"] for entry in log] == list(range(1, ended["version"] + 1))


def test_its_clock_runs_on_and_it_expires(frozen):
    api, match = frozen.api, frozen.matches["playing"]
    version = match["answers"]["host"]["version"]
    api.clock.now += DAY
    assert api.get(f"/{match['id']}/log?after={version}")["log"][0]["cause"] == "timeout"
    api.clock.now += 31 * DAY
    assert api.send("GET", f"/{match['id']}").status_code == 404
