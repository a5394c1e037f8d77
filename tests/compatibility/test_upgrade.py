"""A rolling upgrade: a real server of release 1.0.0 and one of today's, on one Redis."""

import subprocess
import sys
from uuid import uuid4

import pytest

from referee.games import GAMES, to_data
from tests.compatibility.releases import known_part
from tests.support.checkout import git
from tests.support.inprocess import running
from tests.support.processes import Referee
from tests.support.programs import ROOT, find_program
from tests.support.streams import RemoteTable

OLD, NEW = 0, 1
RACE = "cool-runnings"
WITH_THE_OLD_CLIENT = """
import sys, referee_client
assert referee_client.__version__ == "1.0.0"
game = referee_client.Client(sys.argv[1]).game("snow-tails")
match = game.create_match([{"kind": "open"}, {"kind": "bot", "level": "easy"}], seed="old")
seat = game.match(match.id).join("Old")
while (now := seat.read())["status"] == "playing":
    seat.play(now["legal_actions"][0]["action"])
assert [len(update["log"]) for update in seat.stream(after=0)] == [now["version"]]
assert not any(update["log"] for update in seat.stream(after=now["version"]))
assert game.replay(match.record())["state"]["result"] == now["view"]["result"]
"""


@pytest.fixture(scope="module")
def old_tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    git(ROOT, "archive", "--output", folder / "files.tar", "69e26c4", "service", "clients")
    subprocess.run([find_program("tar"), "-xf", "files.tar"], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def servers(old_tree, redis_server):
    """Packing is off, as the upgrade's steps say."""
    settings = {"store": redis_server.url, "key_prefix": f"{uuid4()}:", "heartbeat_seconds": 300}
    old = Referee(old_tree, **settings)
    old.environment["PYTHONPATH"] = str(old_tree / "service")
    with old, Referee(old_tree, pack_matches="off", **settings) as new:
        yield [old, new]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_goes_from_one_release_to_the_other_at_every_move(servers, game):
    table = RemoteTable(servers[::-1], game.id, [{}, {"kind": "open"}], seed="rolling")
    table.servers = servers
    table.tokens[1] = table.send("POST", "/join", via=OLD).json()["token"]
    assert "outcome" not in table.read(via=OLD) and "outcome" in table.read(via=NEW)
    streams = [table.stream(0, via, "?after=0") for via in (OLD, NEW)]
    for number in range(30):
        if (match := table.read(via=number))["status"] != "playing":
            break
        seat = match["to_act"][0]
        action = table.read(seat, via=number)["legal_actions"][0]["action"]
        first, again = (
            table.move(seat, action, number + n, key=str(number)).json() for n in (0, 1)
        )
        assert first["match"]["version"] == again["match"]["version"] == match["version"] + 1
    table.send("POST", "/abort", "host", NEW)
    old_log, new_log = ([entry for update in s for entry in update["log"]] for s in streams)
    assert known_part(new_log, old_log) == old_log == table.read(0, "/log", OLD)["log"]
    record = table.read(tail="/record", via=OLD)
    assert record == table.read(tail="/record", via=NEW)
    assert to_data(game.view(game.replay(game.read_record(record)))) == table.read()["view"]


def test_what_the_old_release_drops_is_worked_out_again(servers):
    table = RemoteTable(servers[::-1], "seven-dwarfs", [{}] * 3, turn_seconds=1)
    table.servers = servers
    created_at = table.read(via=NEW)["created_at"]
    with table.stream(via=NEW, query="?after=0") as stream:
        stream.entries_until(1)
    assert table.send("POST", "/leave", 2, NEW).ok
    assert table.send("POST", "/abort", "host", OLD).ok
    match, log = table.read(via=NEW), table.read(tail="/log?limit=1000")["log"]
    timeouts = [sum(e["cause"] == "timeout" and e["seat"] == s for e in log) for s in range(3)]
    assert [seat["timeouts"] for seat in match["seats"]] == timeouts != [0, 0, 0]
    assert [seat["forfeited"] for seat in match["seats"]] == [False, False, True]
    assert match["created_at"] == created_at


@pytest.mark.parametrize(
    ("settings", "method", "tail", "caller", "body"),
    [
        ({"allow_hints": True}, "GET", "", None, None),
        ({}, "POST", "/pause", "host", None),
        ({}, "POST", "/resign", 1, None),
        ({}, "POST", "/seats/1/invite", 1, None),
        ({}, "PATCH", "/seats/1", 1, {"name": "New"}),
        ({}, "DELETE", "/seats/1", "host", None),
    ],
)
def test_the_old_release_refuses_a_match_that_used_anything_new(
    servers, settings, method, tail, caller, body
):
    table = RemoteTable(servers[::-1] if settings else servers, RACE, [{}] * 3, **settings)
    table.servers = servers
    assert table.send(method, tail, caller, NEW, json=body).ok
    before = table.read(0, via=NEW)
    action = before["legal_actions"][0]["action"]
    answers = [
        table.send("GET", via=OLD),
        table.move(0, action, OLD),
        table.send("DELETE", "", "host", OLD),
    ]
    assert [answer.status_code for answer in answers] == [503] * 3
    assert table.read(0, via=NEW) == before


def test_the_old_release_refuses_a_packed_match(servers):
    settings = {
        name: servers[NEW].environment[f"REFEREE_{name.upper()}"]
        for name in ("store", "key_prefix")
    }
    table = RemoteTable(servers, RACE)
    with running(**settings) as packing:
        assert packing.post(f"{table.path}/abort", token=table.tokens["host"]).status_code == 200
    assert table.send("GET", via=OLD).status_code == 503
    assert table.read(via=NEW)["status"] == "aborted"


def test_the_old_client_plays_on_the_new_server(servers, old_tree):
    command = [sys.executable, "-c", WITH_THE_OLD_CLIENT, servers[NEW].url]
    subprocess.run(command, cwd=old_tree / "clients/python/src", check=True)
