from hashlib import sha256

import pytest

from referee.games import to_data
from referee.games.cool_runnings import GAME
from tests.games.cool_runnings.table import (
    TAKE_HIT,
    aimed,
    attack,
    cards,
    cubes,
    guess,
    kinds,
    legal,
    only,
    parry,
    play,
    player,
    table,
)

PILE = "polish+1 polish+2 polish+3 polish+4 shower+1 shower+2 shower+3 shower+4"


def hiding_hand(draws):
    """Where the cube is under the seed `test`, and where it is not."""
    odd = sha256(f"test:{draws}".encode()).digest()[-1] % 2
    return ("right", "left") if odd else ("left", "right")


def test_rulebook_example_cathy_attacks_tom_who_parries_to_marie_who_strikes_back():
    cathy, tom, marie = 0, 1, 2
    state = table(player(1, "pool+1"), player(2, "pool+2 salt+1"), player(3, "pool+3"), draw=PILE)
    state, _ = play(state, cathy, attack("pool+1", tom))
    state, _ = play(state, tom, parry("pool+2", marie))
    state, _ = play(state, marie, parry("pool+3", tom))
    assert legal(state, tom) == [TAKE_HIT]
    state, events = play(state, tom, TAKE_HIT)
    assert only("hit", events) == [{"kind": "pool", "by": marie, "target": tom}]
    assert cubes(state) == [6000, 5100, 6000]
    assert to_data(state.discard_pile) == cards("pool+1 pool+2 pool+3")


def test_the_target_is_asked_even_without_a_matching_card():
    after, events = play(table(player(0, "pool+1"), player()), 0, attack("pool+1", 1))
    assert kinds(events) == ["card_played", "attack_aimed"]
    assert only("attack_aimed", events) == [{"kind": "pool", "by": 0, "target": 1, "cost": 900}]
    assert (GAME.to_act(after), after.active) == ((1,), 0)


def test_a_played_card_goes_face_up_on_the_discard_pile_at_once():
    after, _ = play(table(player(0, "pool+1"), player(), discard="salt+1"), 0, attack("pool+1", 1))
    assert to_data(GAME.view(after).discard_pile) == cards("salt+1 pool+1")


def test_a_played_card_is_the_first_equal_one():
    after, _ = play(table(player(0, "pool+1 salt+2 pool+1"), player()), 0, attack("pool+1", 1))
    assert to_data(after.players[0].hand) == cards("salt+2 pool+1")


def test_a_parry_may_turn_the_attack_on_the_attacker():
    state = table(player(), player(0, "salt-1"), attack=aimed("salt", 0, 1))
    after, events = play(state, 1, parry("salt-1", 0))
    assert to_data(after.attack) == aimed("salt", 1, 0)
    assert events[0]["use"] == "parry"


def test_the_hit_may_be_taken_even_with_a_matching_card():
    state = table(player(), player(0, "salt-1 pool+1"), attack=aimed("salt", 0, 1))
    assert legal(state, 1) == [parry("salt-1", 0), TAKE_HIT]


def test_no_parry_is_possible_when_everyone_else_is_on_ice():
    state = table(player(1), player(0, "salt-1"), track="ice .", attack=aimed("salt", 0, 1))
    assert legal(state, 1) == [TAKE_HIT]


def test_a_pawn_on_ice_may_attack_and_a_pawn_at_the_start_may_be_attacked():
    state = table(player(1, "salt+1"), player(0), player(2), track="ice ice")
    assert [a for a in legal(state, 0) if a["type"] == "attack"] == [attack("salt+1", 1)]


@pytest.mark.parametrize(
    ("kind", "amount"),
    [
        ("polish", 400),
        ("squeeze", 700),
        ("breath", 450),
        ("shower", 500),
        ("salt", 650),
        ("pool", 900),
    ],
)
def test_a_hit_costs_the_amount_of_its_attack(kind, amount):
    _, events = play(table(player(), player(), attack=aimed(kind, 0, 1)), 1, TAKE_HIT)
    assert only("cube_shrank", events) == [
        {"seat": 1, "amount": amount, "remaining": 6000 - amount, "cause": kind}
    ]


def test_those_who_parried_draw_only_at_the_end_of_their_own_turn():
    state = table(player(0, "salt+1"), player(0, "salt+2 pool+1"), draw=PILE)
    state, _ = play(state, 0, attack("salt+1", 1))
    state, _ = play(state, 1, parry("salt+2", 0))
    state, _ = play(state, 0, TAKE_HIT)
    assert [len(each.hand) for each in state.players] == [4, 1]
    state, _ = play(state, 1, attack("pool+1", 0))
    state, _ = play(state, 0, TAKE_HIT)
    assert [len(each.hand) for each in state.players] == [4, 4]


def test_a_guess_hit_costs_nothing_itself_and_cannot_be_parried_afterwards():
    state = table(player(), player(0, "guess+1"), attack=aimed("guess", 0, 1))
    after, events = play(state, 1, TAKE_HIT)
    assert (kinds(events), cubes(after)) == (["hit"], [6000, 6000])
    assert legal(after, 1) == [guess("left"), guess("right")]


def test_every_guess_costs_ice_and_the_victim_guesses_until_right():
    state = table(player(), player(), attack=aimed("guess", 0, 1, guessing=True))
    for draws in range(6):
        wrong = hiding_hand(draws)[1]
        state, events = play(state, 1, guess(wrong))
        assert only("guessed", events) == [{"seat": 1, "hand": wrong, "correct": False}]
        assert state.attack.guessing
    state, events = play(state, 1, guess(hiding_hand(6)[0]))
    assert kinds(events) == ["guessed", "cube_shrank", "turn_started"]
    assert (state.attack, cubes(state)) == (None, [6000, 6000 - 7 * 350])


@pytest.mark.parametrize("hand", ["left", "right"])
def test_guessing_ends_when_the_cube_is_gone_even_on_a_right_guess(hand):
    state = table(player(), player(cube=350), player(), attack=aimed("guess", 0, 1, guessing=True))
    after, events = play(state, 1, guess(hand))
    assert kinds(events) == ["guessed", "cube_shrank", "player_out", "turn_started"]
    assert (after.attack, after.active) == (None, 2)
