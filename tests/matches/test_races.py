"""Requests that arrive at the same moment, at two servers on one store."""

import time
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from tests.matches.kit import DWARFS, RACE, ROLL
from tests.support.streams import RemoteTable, all_at_once


def outcomes(answers):
    return Counter(answer.json().get("code", "ok") for answer in answers)


def test_of_fifty_moves_on_one_version_exactly_one_lands(servers):
    table = RemoteTable(servers, DWARFS)
    answers = all_at_once(50, lambda n: table.move(0, ROLL, via=n, version=0))
    assert outcomes(answers) == {"ok": 1, "version_conflict": 49}
    assert len(table.read(tail="/log")["log"]) == 1


def test_a_move_sent_many_times_with_its_key_lands_once(servers):
    table = RemoteTable(servers, DWARFS)
    answers = all_at_once(20, lambda n: table.move(0, ROLL, via=n, key="once"))
    log = table.read(0, "/log")["log"]
    assert len(log) == 1
    assert [answer.json()["log"] for answer in answers] == [log] * 20


def test_the_last_seat_goes_to_exactly_one(servers):
    table = RemoteTable(servers, DWARFS, [{}, {"kind": "open"}])
    answers = all_at_once(20, lambda n: table.send("POST", "/join", via=n, json={"name": f"{n}"}))
    assert outcomes(answers) == {"ok": 1, "match_full": 19}
    assert table.read()["seats"][1]["name"] == str([answer.ok for answer in answers].index(True))


def test_three_players_keep_a_roll_at_the_same_moment(servers):
    for _ in range(5):
        table = RemoteTable(servers, DWARFS, [{}] * 4)
        table.move(0, ROLL)
        answers = all_at_once(3, lambda n, t=table: t.move(n + 1, {"type": "keep", "roll": 1}, n))
        assert outcomes(answers) == {"ok": 3}
        assert (table.read()["version"], table.read()["view"]["pending"]) == (4, None)


def test_of_two_jokers_at_the_same_moment_only_one_is_spent(servers):
    for _ in range(5):
        table = RemoteTable(servers, DWARFS, [{}] * 3)
        table.move(0, ROLL)
        answers = all_at_once(2, lambda n, t=table: t.move(n + 1, {"type": "joker", "roll": 1}, n))
        assert outcomes(answers) == {"ok": 1, "stale_roll": 1}
        assert sum(dwarf["jokers"] for dwarf in table.read()["view"]["dwarfs"]) == 2


def test_many_readers_who_find_a_bot_due_play_it_once(servers):
    table = RemoteTable(servers, DWARFS, [{"kind": "bot"}, {}])
    assert {match["version"] for match in all_at_once(20, lambda n: table.read(via=n))} == {1}


def happened(table):
    return [event["type"] for entry in table.read(tail="/log")["log"] for event in entry["events"]]


def race(*requests):
    """Each is sent to its own server, if there are two."""
    return all_at_once(len(requests), lambda n: requests[n](n))


@pytest.mark.parametrize("attempt", range(3))
class TestRacesHaveOneOutcome:
    def test_a_start_against_the_last_join(self, servers, attempt):
        table = RemoteTable(servers, DWARFS, [{}, {"kind": "open"}])
        started, joined = race(
            lambda n: table.send("POST", "/start", "host", n),
            lambda n: table.send("POST", "/join", via=n),
        )
        assert started.ok and happened(table).count("match_started") == 1
        assert table.read()["seats"][1]["kind"] == ("player" if joined.ok else "bot")

    def test_two_first_calls_for_a_rematch(self, servers, attempt):
        table = RemoteTable(servers, DWARFS, allow_rematch=True)
        table.send("POST", "/abort", "host")
        answers = [
            a.json() for a in all_at_once(4, lambda n: table.send("POST", "/rematch", n // 2, n))
        ]
        assert {answer["match"]["id"] for answer in answers} == {table.read()["rematch_id"]}
        assert [answer["seat"] for answer in answers] == [1, 1, 0, 0]
        assert happened(table).count("rematch_created") == 1
        assert table.send("POST", "/rematch", 0).json()["match"]["version"] == 2

    def test_an_undo_against_a_move(self, servers, attempt):
        table = RemoteTable(servers, DWARFS, allow_undo=True)
        table.move(0, ROLL)
        table.send("POST", "/undo", 0, json={"move_version": 1})
        agreed, moved = race(
            lambda n: table.send("POST", "/undo", 1, n, json={"move_version": 1}),
            lambda n: table.move(1, {"type": "keep", "roll": 1}, n, version=1),
        )
        assert agreed.ok and moved.ok != ("moves_undone" in happened(table))
        assert table.read()["view"]["rolls"] == moved.ok

    def test_one_invitation_used_twice(self, servers, attempt):
        table = RemoteTable(servers, DWARFS)
        body = {"invite": table.send("POST", "/seats/0/invite", 0).json()["code"]}
        answers = all_at_once(6, lambda n: table.send("POST", "/join", via=n, json=body))
        assert outcomes(answers) == {"ok": 1, "invalid_invite": 5}


def test_resigning_against_a_timeout_has_one_outcome(servers):
    tables = [RemoteTable(servers, RACE, turn_seconds=1, forfeit_after=1) for _ in range(4)]
    time.sleep(0.95)  # This only makes the race likely: every order passes.
    for table in tables:
        race(lambda n, t=table: t.send("POST", "/resign", 1, n), lambda n, t=table: t.read(via=n))
        outcome = table.read()["outcome"]
        assert sorted(outcome["forfeited"] + outcome["winners"]) == [0, 1]
        assert happened(table) == ["seat_resigned", "match_aborted"]


def test_a_server_killed_during_a_rematch_leaves_one_for_the_next_call(servers):
    tables = [RemoteTable(servers, DWARFS, allow_rematch=True) for _ in range(12)]
    for table in tables:
        table.send("POST", "/abort", "host")
    with ThreadPoolExecutor(len(tables)) as pool:
        calls = [pool.submit(table.send, "POST", "/rematch", 0, 1) for table in tables]
        wait(calls, return_when=FIRST_COMPLETED)
        servers[1].kill()
    servers[1].start()
    for table, call in zip(tables, calls, strict=True):
        answers = [table.send("POST", "/rematch", seat) for seat in (0, 1)]
        ids = {answer.json()["match"]["id"] for answer in answers}
        if not call.exception() and call.result().content:
            ids.add(call.result().json()["match"]["id"])
        assert ids == {table.read()["rematch_id"]}
        assert answers[1].json()["match"]["status"] == "playing"


def test_a_match_goes_on_after_both_servers_restart(servers):
    table = RemoteTable(servers, DWARFS)
    first = table.move(0, ROLL, key="before").json()
    assert servers[0].stop() == 0
    servers[1].kill()
    for server in servers:
        server.start()
    assert table.move(0, ROLL, via=1, key="before").json() == first
    assert [table.play_one(via)["version"] for via in (0, 1)] == [2, 3]
