"""Moves that are played for a seat, and bots that follow the seed."""

from random import Random

import pytest

from referee.games import GAMES
from tests.matches.kit import BOT, DWARFS, HARMLESS, RACE, ROLL, causes, edit, summary
from tests.support.inprocess import ok

BOTH = {"auto": ["forced", "routine"]}


def test_orders_are_played_within_the_move_that_made_them_due(api):
    table = api.create(DWARFS, [{}, {"auto": ["routine"]}], options=HARMLESS)
    moved = ok(table.move(0, ROLL, key="k"))
    assert causes(moved["log"]) == [(0, "player"), (1, "auto")]
    assert ok(table.move(0, ROLL, key="k")) == moved


def test_a_new_order_is_played_at_once_and_can_be_withdrawn(memory_api):
    table = memory_api.create(DWARFS, options=HARMLESS)
    assert summary(edit(table, 0, 0, auto=["forced"]))["to_act"] == [1]
    assert summary(edit(table, 0, 0, auto=[]))["seats"][0]["auto"] == []


def test_the_dwarfs_ask_about_few_rolls_and_always_about_one_that_loses(memory_api):
    rolls = asked = 0
    for number in range(6):
        table, questioned = memory_api.create(DWARFS, [BOTH] * 3, seed=f"pace {number}"), set()
        while (match := table.read())["status"] == "playing":
            seat = match["to_act"][0]
            if table.read(seat)["version"] == match["version"]:
                questioned.add(match["view"]["rolls"])
                ok(table.move(seat, {"type": "keep", "roll": match["view"]["rolls"]}))
        rolls, asked = rolls + match["view"]["rolls"], asked + len(questioned)
        if not match["outcome"]["winners"]:
            assert match["view"]["rolls"] in questioned
    assert 0 < asked <= rolls / 5


def test_an_order_never_shows_that_a_hand_has_no_parry(memory_api):
    table, random, cornered = memory_api.create(RACE, [BOTH] * 4, seed="parries"), Random(1), 0
    while (match := table.read())["status"] == "playing":
        actions = [move["action"] for move in table.read(match["to_act"][0])["legal_actions"]]
        cornered += actions == [{"type": "take_hit"}]
        ok(table.move(match["to_act"][0], random.choice(actions)))
    moves = zip(table.log(), ok(table.get("/record"))["moves"], strict=True)
    assert {entry["cause"] for entry, move in moves if move["action"]["type"] == "take_hit"} == {
        "player"
    }
    assert cornered


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_the_same_moves_from_the_same_seed(memory_api, game):
    def moves(seed):
        seats = [{}, {"kind": "bot", "level": "random"}, BOT, {"kind": "bot"}]
        table = memory_api.create(game, seats, seed=seed)
        for _ in range(4):
            if table.read()["status"] == "playing":
                ok(table.move(0))
        table.post("/abort", seat="host")
        return ok(table.get("/record"))["moves"]

    assert moves("again") == moves("again") != moves("other")
