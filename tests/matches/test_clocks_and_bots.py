"""Timeouts and bots' turns, which whoever finds them due plays."""

from threading import Timer

import pytest

from referee.games import GAMES
from referee.matches import autoplay
from referee.stores.interface import StoreUnavailable
from tests.matches.kit import BOT, DWARFS, HARMLESS, ROLL, causes, seconds_left
from tests.support.inprocess import ok, refused

KEEP = {"type": "keep", "roll": 1}


def test_a_read_finds_the_timeout_once_however_late(api):
    table = api.create(DWARFS, turn_seconds=30)
    api.clock.now += 29
    assert (table.read()["version"], seconds_left(api, table.read())) == (0, 1)
    api.clock.now += 3000
    assert seconds_left(api, table.read(1)) == 30
    assert causes(table.log()) == [(0, "timeout")]


def test_an_answer_that_leaves_others_to_answer_keeps_the_deadline(api):
    table = api.create(DWARFS, [{}] * 4, turn_seconds=30)
    api.clock.now += 10
    assert seconds_left(api, ok(table.move(0, ROLL))["match"]) == 30
    api.clock.now += 10
    assert seconds_left(api, ok(table.move(2, KEEP))["match"]) == 20


def test_everyone_who_is_late_is_answered_for_at_once(api):
    table = api.create(DWARFS, [{}] * 4, turn_seconds=30, options=HARMLESS)
    ok(table.move(0, ROLL))
    ok(table.move(2, KEEP))
    api.clock.now += 30
    assert seconds_left(api, table.read()) == 30
    assert causes(table.log()[2:]) == [(1, "timeout"), (3, "timeout")]


@pytest.mark.parametrize("version", [None, 0])
@pytest.mark.parametrize("noticed_first", [False, True])
def test_a_late_move_is_a_conflict_and_never_lands_on_the_next_turn(api, version, noticed_first):
    table = api.create(DWARFS, turn_seconds=30)
    api.clock.now += 30
    if noticed_first:
        table.read()
    late = table.move(0, ROLL, version=version)
    assert "time ran out" in refused(late, 409, "version_conflict")["detail"]
    assert causes(table.log()) == [(0, "timeout")]


def test_a_late_move_is_a_conflict_even_if_the_seat_is_to_act_again(api):
    table = api.create(DWARFS, [{}, BOT], turn_seconds=30)
    api.clock.now += 30
    refused(table.move(0, ROLL), 409, "version_conflict")
    assert table.read()["to_act"] == [0]
    assert causes(ok(table.move(0))["log"])[0] == (0, "player")


def test_a_deadline_that_passes_during_a_move_has_one_outcome(api, monkeypatch):
    table = api.create(DWARFS, turn_seconds=30)
    commit = api.store.commit

    def commit_after_a_reader(match_id, change):
        monkeypatch.undo()
        api.clock.now += 30
        table.read()
        return commit(match_id, change)

    monkeypatch.setattr(api.service.store, "commit", commit_after_a_reader)
    refused(table.move(0, ROLL), 409, "version_conflict")
    assert causes(table.log()) == [(0, "timeout")]


def test_another_seats_timeout_does_not_fail_a_move(api):
    table = api.create(DWARFS, turn_seconds=30)
    api.clock.now += 30
    assert causes(ok(table.move(1, KEEP))["log"]) == [(1, "player")]


@pytest.mark.parametrize("game", GAMES)
def test_bots_answer_within_a_persons_move_and_finish_the_match(api, game):
    table = api.create(game, [{}, BOT, {"kind": "bot", "level": "random"}], seed="bots")
    action = table.first_action(0)
    moved = ok(table.move(0, action, key="k"))
    assert [entry["cause"] for entry in moved["log"][:2]] == ["player", "bot"]
    assert [e["version"] for e in moved["log"]] == list(range(1, moved["match"]["version"] + 1))
    assert ok(table.move(0, action, key="k")) == moved
    assert table.play_out()["status"] == "finished"


def test_a_bot_that_starts_is_played_by_the_first_read(api):
    table = api.create(DWARFS, [BOT, {}])
    assert table.created["match"]["version"] == 0
    assert table.read()["to_act"] == [1]


def test_one_request_plays_only_so_many_bots_and_the_next_carries_on(api, monkeypatch):
    monkeypatch.setattr(autoplay, "MOVES_PER_REQUEST", 1)
    table = api.create(DWARFS, [{}, BOT, BOT], options=HARMLESS)
    assert ok(table.move(0, ROLL))["match"]["version"] == 2
    assert table.read()["version"] == 3


@pytest.mark.parametrize("fault", [StoreUnavailable("down"), ZeroDivisionError()])
def test_a_persons_move_stands_whatever_happens_to_the_bots_after_it(api, monkeypatch, fault):
    def fail(*arguments):
        raise fault

    table = api.create(DWARFS, [{}, BOT])
    with monkeypatch.context() as patch:
        patch.setattr(autoplay, "play", fail)
        assert causes(ok(table.move(0, ROLL, key="k"))["log"]) == [(0, "player")]
    assert causes(ok(table.move(0, ROLL, key="k"))["log"][:2]) == [(0, "player"), (1, "bot")]


def test_a_move_that_fits_only_the_turn_it_missed_is_told_so(api):
    table = api.create(DWARFS, [{}, BOT], turn_seconds=30, options=HARMLESS)
    api.clock.now += 30
    assert table.read()["to_act"] == [0]
    assert "time ran out" in refused(table.move(0, ROLL), 409, "version_conflict")["detail"]
    refused(table.move(0, KEEP), 422, "stale_roll")
    ok(table.move(0))


def test_a_move_out_of_turn_plays_only_so_many_forgotten_bots(api, monkeypatch):
    monkeypatch.setattr(autoplay, "MOVES_PER_REQUEST", 1)
    table = api.create("snow-tails", [BOT, BOT, BOT, {}])
    assert "seat 1" in refused(table.move(3, {"type": "play"}), 422, "not_your_turn")["detail"]


def test_a_stream_outlasts_a_store_that_takes_no_writes(api, monkeypatch):
    table, commit, tries = api.create(DWARFS, turn_seconds=30), api.store.commit, []
    chunks = table.get("/stream").iter_encoded()
    next(chunks)

    def full_at_first(match_id, change):
        tries.append(api.clock.now)
        if len(tries) > 1:
            return commit(match_id, change)
        Timer(0.3, setattr, (api.clock, "now", api.clock.now + 1)).start()
        raise StoreUnavailable("full")

    monkeypatch.setattr(api.service.store, "commit", full_at_first)
    api.clock.now += 30
    assert b'"cause":"timeout"' in next(chunks)
    assert tries[1] - tries[0] == 1
