"""Starting without a no-show, pausing, and changing or removing a seat."""

import pytest

from referee.matches.transitions import change
from tests.matches.kit import (
    BOT,
    DWARFS,
    HARMLESS,
    OPEN,
    RACE,
    ROLL,
    causes,
    edit,
    play,
    seconds_left,
    send,
    summary,
)
from tests.support.inprocess import event_types, faults, ok, refused


def test_a_start_puts_bots_in_the_open_seats_and_starts_the_clock(api):
    table = api.create(RACE, [{}, OPEN | {"name": "Late"}, OPEN], turn_seconds=30)
    match = summary(table.post("/start", {"level": "easy"}, "host"))
    assert (match["status"], seconds_left(api, match)) == ("playing", 30)
    assert [(s["kind"], s["level"], s["name"]) for s in match["seats"][1:]] == [
        ("bot", "easy", None)
    ] * 2
    assert not {"you", "view", "legal_actions"} & set(match)
    assert event_types(table.log()[0]) == ["bot_seated", "bot_seated", "match_started"]
    assert summary(table.post("/start", seat="host")) == match
    refused(table.post("/join"), 409, "match_full")


def test_a_start_uses_the_stand_in_and_plays_a_bot_that_begins(memory_api):
    table = memory_api.create(DWARFS, [OPEN, {}], stand_in="random")
    match = summary(table.post("/start", seat="host"))
    assert (match["seats"][0]["level"], match["to_act"]) == ("random", [1])


def test_a_start_needs_a_person_and_a_game_that_takes_bots(memory_api):
    empty = memory_api.create(RACE, [OPEN, OPEN])
    refused(empty.post("/start", seat="host"), 409, "match_not_started")
    real = memory_api.create(DWARFS, [{}, OPEN], options={"rolling": "reported"})
    assert "no bots" in faults(real.post("/start", seat="host"))["seats"]
    assert empty.read()["version"] == real.read()["version"] == 0


@pytest.mark.parametrize(
    ("method", "tail"),
    [("POST", "/start"), ("POST", "/pause"), ("POST", "/resume"), ("DELETE", "/seats/1")],
)
def test_only_the_host_runs_a_match(memory_api, method, tail):
    table = memory_api.create(RACE)
    refused(send(table, method, tail), 401, "unauthorized")
    refused(send(table, method, tail, 0), 403, "forbidden")
    assert table.read()["version"] == 0


def test_a_pause_keeps_the_time_that_was_left(api):
    table = api.create(DWARFS, turn_seconds=30)
    api.clock.now += 10
    paused = summary(table.post("/pause", seat="host"))
    assert (paused["paused"], paused["deadline"]) == (True, None)
    api.clock.now += 1000
    assert summary(table.post("/pause", seat="host")) == paused
    resumed = summary(table.post("/resume", seat="host"))
    assert (resumed["paused"], seconds_left(api, resumed)) == (False, 20)
    assert summary(table.post("/resume", seat="host")) == resumed
    assert list(map(event_types, table.log())) == [["match_paused"], ["match_resumed"]]


def test_a_move_during_a_pause_gives_the_next_decision_its_whole_time(memory_api):
    table = memory_api.create(DWARFS, turn_seconds=30)
    memory_api.clock.now += 10
    ok(table.post("/pause", seat="host"))
    assert summary(table.move(0, ROLL, version=0))["deadline"] is None
    assert seconds_left(memory_api, summary(table.post("/resume", seat="host"))) == 30


def test_a_pause_cannot_save_someone_whose_time_has_run_out(memory_api):
    table = memory_api.create(DWARFS, turn_seconds=30)
    memory_api.clock.now += 30
    ok(table.post("/pause", seat="host"))
    assert causes(table.log()) == [(0, "timeout"), (None, "host")]


def test_a_handover_is_free_once_a_move_and_ends_with_the_next_move(memory_api, monkeypatch):
    monkeypatch.setattr(change, "MAX_CHANGES", 0)
    table = memory_api.create(DWARFS, turn_seconds=30, options=HARMLESS)
    assert summary(table.post("/pause", {"handover": True}, "host"))["paused"]
    ok(table.post("/resume", seat="host"))
    refused(table.post("/pause", {"handover": True}, "host"), 409, "too_many_changes")
    play(table)
    ok(table.post("/pause", {"handover": True}, "host"))
    play(table)
    assert (table.read()["paused"], seconds_left(memory_api, table.read())) == (False, 30)


def test_a_removal_is_a_leave_that_is_no_forfeit(api):
    table = api.create(RACE, [{}, {"name": "Zoë"}, {}], stand_in="easy")
    match = summary(send(table, "DELETE", "/seats/1", "host"))
    seat = match["seats"][1]
    assert (seat["kind"], seat["level"], seat["left"], seat["forfeited"]) == (
        "bot",
        "easy",
        True,
        False,
    )
    assert (causes(table.log()), event_types(table.log()[0])) == ([(1, "host")], ["seat_left"])
    refused(table.get(seat=1), 401, "unauthorized")
    assert summary(send(table, "DELETE", "/seats/1", "host")) == match


def test_a_removal_before_the_start_opens_the_seat(memory_api):
    table = memory_api.create(RACE, [{"name": "Zoë"}, OPEN, BOT])
    seat = summary(send(table, "DELETE", "/seats/0", "host"))["seats"][0]
    assert (seat["kind"], seat["name"]) == ("open", None)
    assert "bot" in faults(send(table, "DELETE", "/seats/2", "host"))["seat"]
    refused(send(table, "DELETE", "/seats/3", "host"), 404, "not_found")


def test_a_seat_changes_itself_and_the_host_only_names(api):
    table = api.create(DWARFS)
    seat = summary(edit(table, 1, 1, name="Zoë", auto=["routine", "forced"]))["seats"][1]
    assert (seat["name"], seat["auto"]) == ("Zoë", ["forced", "routine"])
    assert summary(edit(table, 1, 1, name="Zoë", auto=None))["version"] == 1
    seat = summary(edit(table, 1, "host", name="Zed"))["seats"][1]
    assert (seat["name"], seat["auto"]) == ("Zed", ["forced", "routine"])
    refused(edit(table, 1, "host", auto=[]), 403, "forbidden")
    refused(edit(table, 1, 0, name="Rude"), 403, "forbidden")
    refused(edit(table, 1, 1, player_id="p"), 403, "forbidden")
    refused(edit(table, 1, None, name="Rude"), 401, "unauthorized")
    assert causes(table.log()) == [(1, "player"), (None, "host")]


@pytest.mark.parametrize("auto", ["forced", ["always"], [None], ["forced"] * 9])
def test_bad_standing_orders_are_named(memory_api, auto):
    assert all(
        path.startswith("auto") for path in faults(edit(memory_api.create(RACE), 0, 0, auto=auto))
    )


@pytest.mark.parametrize("name", ["  ", "\u200b", "\u3164\u2800", "\u00a0\t\ufe0f\u2028"])
def test_a_name_with_nothing_to_see_is_null(memory_api, name):
    table = memory_api.create(RACE, [{"name": name}, {"name": "Zoë"}, OPEN])
    table.join(name=name)
    ok(edit(table, 1, 1, name=name))
    assert [seat["name"] for seat in table.read()["seats"]] == [None] * 3
    assert table.log()[0]["events"][0]["name"] is None


@pytest.mark.parametrize("name", [" Zoë ", "👩\u200d🚀", "-", "م"])
def test_any_other_name_is_kept_as_it_is(memory_api, name):
    assert memory_api.create(RACE, [{"name": name}, {}]).read()["seats"][0]["name"] == name


def test_a_match_shows_its_settings_and_times(memory_api):
    settings = {"forfeit_after": 2, "stand_in": "easy", "allow_undo": True, "allow_hints": True}
    table = memory_api.create(RACE, turn_seconds=30, allow_rematch=True, **settings)
    created = table.read()
    memory_api.clock.now += 5
    play(table)
    match = table.read()
    assert match.items() >= (settings | {"allow_rematch": True, "owned": False}).items()
    assert (
        match["created_at"] == created["created_at"] == created["updated_at"] < match["updated_at"]
    )
    assert "metadata" not in match and "player_id" not in match["seats"][0]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("forfeit_after", {"forfeit_after": 2}),
        ("metadata", {"metadata": {"club": "north"}}),
        ("seats[0].player_id", {"seats": [{"player_id": "p"}, {}]}),
        ("seats[1].auto", {"seats": [{}, BOT | {"auto": ["forced"]}]}),
    ],
)
def test_settings_that_cannot_apply_are_refused(memory_api, path, body):
    answer = memory_api.post(f"/v1/games/{RACE}/matches", {"seats": [{}, {}]} | body)
    assert list(faults(answer)) == [path]


def test_a_delete_heeds_if_match(api):
    table = api.create(DWARFS)
    old = table.get().headers["ETag"]
    play(table)
    current = table.get(seat=0).headers["ETag"]
    for tag in (old, '"other"', f"W/{current}"):
        refused(
            send(table, "DELETE", "", "host", headers={"If-Match": tag}), 412, "precondition_failed"
        )
    assert (
        send(table, "DELETE", "", "host", headers={"If-Match": f"{old}, {current}"}).status_code
        == 204
    )
    assert (
        send(api.create(DWARFS), "DELETE", "", "host", headers={"If-Match": "*"}).status_code == 204
    )
