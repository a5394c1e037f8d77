"""Pig's tests. Run them with pytest, once the package is installed."""

from referee_pig import GAME

from referee.testing import check_game


def test_pig_keeps_the_promises_of_every_game():
    check_game(GAME)


def test_holding_banks_the_points_and_passes_the_die():
    state = {"goal": 30, "scores": [5, 0], "at_stake": 7, "rng": {"seed": "any"}}
    after, _ = GAME.apply(state, 0, {"type": "hold"})
    assert (after.scores, after.active, after.at_stake) == ((12, 0), 1, 0)
