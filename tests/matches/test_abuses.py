"""Each way that we can think of to cheat with the routes that run a match, and why it fails."""

import pytest

from referee.matches.transitions import undo as undoing
from referee.matches.transitions.change import MAX_CHANGES
from tests.matches.kit import (
    BOT,
    DWARFS,
    HARMLESS,
    OPEN,
    RACE,
    ROLL,
    edit,
    invite,
    play,
    rematch_of,
    seconds_left,
    send,
    summary,
    undo,
)
from tests.support.inprocess import faults, ok, refused


@pytest.fixture
def api(memory_api):
    return memory_api


def test_filling_the_log_with_changes_to_void_the_match(api):
    table = api.create(DWARFS, allow_undo=True)
    play(table)
    for number in range(MAX_CHANGES):
        ok(edit(table, 0, 0, name=str(number)))
    for answer in (edit(table, 0, 0, name="more"), undo(table, 0, 1)):
        refused(answer, 409, "too_many_changes")
    ok(edit(table, 1, 1, name="The rival's allowance is whole"))
    assert summary(table.post("/resign", seat=0))["seats"][0]["forfeited"]


def test_the_host_filling_the_log_with_pauses(api):
    table = api.create(DWARFS)
    for _ in range(MAX_CHANGES // 2):
        ok(table.post("/pause", seat="host"))
        ok(table.post("/resume", seat="host"))
    refused(table.post("/pause", seat="host"), 409, "too_many_changes")
    refused(send(table, "DELETE", "/seats/0", "host"), 409, "too_many_changes")
    ok(table.post("/abort", seat="host"))


def test_filling_the_log_with_undone_moves_against_bots(api, monkeypatch):
    monkeypatch.setattr(undoing, "MAX_SPENT_ENTRIES", 5)
    table = api.create(DWARFS, [{}, BOT], allow_undo=True, options=HARMLESS)
    codes = [undo(table, 0, play(table)).json.get("code") for _ in range(4)]
    assert (codes[0], codes[-1], table.read()["status"]) == (None, "cannot_undo", "playing")


def test_making_a_rivals_version_stale(api):
    table = api.create(DWARFS, [{}, {}, {}], allow_undo=True, options=HARMLESS)
    version = play(table)
    for answer in (
        edit(table, 0, 0, name="Noise"),
        undo(table, 0, 1),
        send(table, "DELETE", "/undo", 0),
        table.post("/pause", seat="host"),
        table.post("/resign", seat=0),
    ):
        ok(answer)
    refused(table.move(1, version=version - 1), 409, "version_conflict")
    ok(table.move(1, version=version))


def test_winning_time_with_changes_and_requests(api):
    table = api.create(DWARFS, allow_undo=True, turn_seconds=30, options=HARMLESS)
    play(table)
    api.clock.now += 20
    invite(table, 1)
    for answer in (
        edit(table, 1, 1, name="Slow"),
        undo(table, 1, 1),
        send(table, "DELETE", "/undo", 1),
    ):
        assert seconds_left(api, summary(answer)) == 10


def test_hiding_an_absence_behind_standing_orders(api):
    seats = [{"auto": ["forced"]}, BOT]
    table = api.create(DWARFS, seats, turn_seconds=30, forfeit_after=2, options=HARMLESS)
    for _ in range(2):
        table.read()
        api.clock.now += 30
    assert table.read()["outcome"]["forfeited"] == [0]
    assert "auto" in [entry["cause"] for entry in table.log()[3:]]


def test_undoing_alone_by_switching_the_move_after_others_agreed(api):
    table = api.create(DWARFS, [{}, {}, {}], allow_undo=True, options=HARMLESS)
    play(table, 2)
    ok(undo(table, 1, 2))
    ok(undo(table, 2, 2))
    assert summary(undo(table, 0, 1))["undo"] == {"move_version": 1, "agreed": [0]}


def test_the_host_removing_an_objector_to_force_an_undo(api):
    table = api.create(RACE, [{}, {}, {}], allow_undo=True)
    play(table)
    ok(undo(table, 0, 1))
    ok(send(table, "DELETE", "/seats/2", "host"))
    refused(undo(table, 1, 1), 409, "cannot_undo")


def test_undoing_a_lost_game(api):
    table = api.create(RACE, [{}, BOT], allow_undo=True, seed="lost")
    table.play_out()
    refused(undo(table, 0, 1), 422, "game_over")


def test_resigning_then_leaving_to_void_the_match(api):
    table = api.create(RACE, [{}, {}, {}], options={"melting": "reported"})
    outcome = summary(table.post("/resign", seat=0))["outcome"]
    refused(table.post("/leave", seat=0), 403, "forbidden")
    assert table.read()["outcome"] == outcome is not None


@pytest.mark.parametrize("how", ["leave", "resign", "removed"])
@pytest.mark.parametrize("seats", [[{}, {}, {}], [{}, OPEN, OPEN]], ids=["playing", "waiting"])
def test_coming_back_to_a_seat_with_a_code_kept_from_before(api, seats, how):
    table = api.create(RACE, seats)
    code = invite(table, 0)
    if how == "resign" and OPEN in seats:
        how = "leave"
    ok(
        send(table, "DELETE", "/seats/0", "host")
        if how == "removed"
        else table.post(f"/{how}", seat=0)
    )
    refused(table.post("/join", {"invite": code}), 422, "invalid_invite")
    assert table.post("/seats/0/invite", seat=0).status_code in (401, 403)


def test_leaving_from_one_device_and_staying_on_another(api):
    table = api.create(RACE, [{}, {}, {}])
    phone = ok(table.post("/join", {"invite": invite(table, 0)}))["token"]
    ok(table.post("/leave", seat=0))
    refused(api.get(table.path, phone), 401, "unauthorized")
    assert list(faults(table.post("/join", {"token": phone}))) == ["token"]


def test_seeing_a_hand_before_the_start_and_then_changing_seats(api):
    table = api.create(RACE, [{}, OPEN])
    assert ok(table.get("/positions/0", 0)) == ok(table.get("/positions/0"))


def test_retaking_a_rematchs_seat_through_the_old_match(api):
    old = api.create(RACE, [{}, {}, {}], allow_rematch=True)
    ok(old.post("/abort", seat="host"))
    new = rematch_of(old, 0)
    ok(new.post("/leave", seat=1))
    assert ok(new.post("/join"))["seat"] == 1
    refused(old.post("/rematch", seat=0), 403, "forbidden")
    fresh = ok(old.post("/join", {"invite": invite(old, 0)}))["token"]
    refused(api.post(f"{old.path}/rematch", token=fresh), 403, "forbidden")


def test_a_revoked_device_reaching_the_rematch_through_the_old_match(api):
    old = api.create(RACE, allow_rematch=True)
    ok(old.post("/abort", seat="host"))
    lost_phone = ok(old.post("/join", {"invite": invite(old, 0)}))["token"]
    invite(rematch_of(old, 0), 1, revoke=True)
    refused(api.post(f"{old.path}/rematch", token=lost_phone), 403, "forbidden")


def test_moving_for_a_seat_after_resigning_it(api):
    table = api.create(DWARFS, [{}, {}, {}], options=HARMLESS)
    ok(table.post("/resign", seat=1))
    refused(table.move(1, ROLL), 403, "forbidden")
    refused(edit(table, 1, 1, name="Back"), 403, "forbidden")
