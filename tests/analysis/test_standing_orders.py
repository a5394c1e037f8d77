"""What each game lets a standing order play."""

from random import Random

import pytest

from referee.games import GAMES, to_data
from tests.analysis.positions import played, with_other_secrets
from tests.games.cool_runnings import table as ice
from tests.games.seven_dwarfs.table import black, red, table
from tests.games.snow_tails import tables as snow

ICE, DWARFS, SNOW = (GAMES[name] for name in ("cool-runnings", "seven-dwarfs", "snow-tails"))


def test_an_empty_hand_is_forced_to_pass_unless_it_could_report_a_melt():
    state = ice.table(ice.player(), ice.player())
    assert to_data([ICE.forced_action(state, seat) for seat in (0, 1)]) == [ice.PASS, None]
    assert ICE.forced_action(ice.table(ice.player(), ice.player(), melting="reported"), 0) is None


@pytest.mark.parametrize("hand", ["", "pool+1"])
def test_a_hit_is_never_taken_automatically(hand):
    state = ice.table(ice.player(0, hand), ice.player(), active=1, attack=ice.aimed("salt", 1, 0))
    assert ice.legal(state, 0) == [ice.TAKE_HIT]
    assert ICE.forced_action(state, 0) is ICE.routine_action(state, 0) is None


def test_a_sled_is_forced_only_with_no_card_and_one_way_to_go():
    state = snow.race(snow.sled("1-1-1", "122"))
    assert [SNOW.forced_action(state, 0)] == list(SNOW.legal_actions(state, 0))
    assert SNOW.forced_action(state, 1) is None
    assert SNOW.forced_action(snow.race(snow.sled("1-1-1", "333")), 0) is None


def test_a_discard_is_never_forced_since_it_would_show_equal_cards():
    state = snow.race(snow.sled("1-1-1", hand=[2, 2, 2], dents=3), phase="discard")
    assert len(SNOW.legal_actions(state, 0)) == 1
    assert SNOW.forced_action(state, 0) is None


def test_a_simulated_roll_is_forced_and_a_real_one_never():
    assert DWARFS.forced_action(table(0, 0, rolling="simulated"), 0).type == "roll"
    assert DWARFS.forced_action(table(0, 0, die=[red(1)]), 0) is None


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_standing_orders_depend_on_nothing_that_a_spectator_cannot_see(game):
    random = Random(0)
    for state in played(game.id, 3, level="random")[1][:120]:
        twin = with_other_secrets(game, state, None, random)
        for order in (game.forced_action, game.routine_action):
            assert [order(twin, s) for s in range(3)] == [order(state, s) for s in range(3)]


def routine(face, *cells, seat=1, rolling="simulated", **more):
    pending = {"face": face, "waiting": [1]}
    state = table(*cells, jokers=(1, 1), rolling=rolling, pending=pending, **more)
    return to_data(DWARFS.routine_action(state, seat))


@pytest.mark.parametrize(("rolling", "worst"), [("simulated", black(4)), ("reported", black(6))])
def test_routine_keeps_an_ordinary_roll_and_asks_about_a_setback(rolling, worst):
    keep = {"type": "keep", "roll": 0}
    assert routine(black(3), 25, 25, witch=10, rolling=rolling) == keep
    assert routine(red(2), 89, 20, witch=88, rolling=rolling) == keep
    assert routine(black(1), 60, 31, witch=68, rolling=rolling) == keep, "the witch falls"
    assert routine(black(1), 20, 20, witch=89, rolling=rolling) is None, "it loses the game"
    assert routine(red(2), 28, 70, witch=60, rolling=rolling) is None, "a straggler falls"
    assert routine(worst, 86, 20, witch=83, rolling=rolling) is None, "it is worth a joker"
    assert routine(black(3), 25, 25, seat=0, rolling=rolling) is None, "it is the seat's own"


def test_routine_asks_about_a_losing_roll_even_when_every_face_loses():
    assert routine(black(1), 20, 20, witch=89, die=[black(1)]) is None


@pytest.mark.parametrize(
    ("players", "rolling"), [(2, "simulated"), (3, "simulated"), (4, "simulated"), (4, "reported")]
)
def test_people_who_spend_no_joker_are_asked_about_at_most_one_roll_in_five(players, rolling):
    """Such people are asked most, since their jokers last to the end."""
    rolls, asked = 0, set()
    for number in range(4):
        state, random = DWARFS.new(players, {"rolling": rolling}, f"pace {number}"), Random(number)
        while not state.result:
            seat = DWARFS.to_act(state)[0]
            action = DWARFS.routine_action(state, seat)
            if not state.pending:
                action = random.choice(DWARFS.legal_actions(state, seat))
            is_asked = action is None
            if is_asked:
                asked.add((number, state.rolls))
                action = {"type": "keep", "roll": state.rolls}
            state = DWARFS.apply(state, seat, action).state
        assert is_asked or state.result.winners
        rolls += state.rolls
    assert 0 < len(asked) <= rolls / 5
