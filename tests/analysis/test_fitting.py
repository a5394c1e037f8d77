"""The released weights are accurate, and the scripts that made them still work."""

import doctest
import json
from statistics import fmean

import msgspec
import numpy as np
import pytest

from fitting import calibration, cool_runnings, seven_dwarfs, snow_tails_pace, solve_dwarfs
from referee.analysis import evaluate
from referee.engine.analysis_network import Layers, Network
from referee.games import GAMES
from referee.games.cool_runnings import value_function as ice_values
from referee.games.cool_runnings.components import DECK
from referee.games.seven_dwarfs import value_function as dwarfs_values
from referee.games.seven_dwarfs.components import Board, Face, Link
from referee.games.snow_tails.components import COURSES
from tests.support.programs import ROOT

DWARFS = GAMES["seven-dwarfs"]


def test_the_dwarfs_value_function_is_close_to_the_exact_solution():
    errors, losses = [], []
    for row in json.loads(solve_dwarfs.REFERENCE.read_text()):
        state, exact = DWARFS.read_state(row["state"]), row["exact"]
        found = evaluate(DWARFS, state, DWARFS.to_act(state)[0])
        errors.append(abs(found.win_chances[0] - max(exact.values())))
        if state.pending:
            losses.append(max(exact.values()) - exact[found.actions[0].action.type])
    assert len(losses) > 200
    assert fmean(errors) <= 0.02
    assert fmean(losses) <= 0.001
    assert evaluate(DWARFS, DWARFS.new(2)).win_chances[0] == pytest.approx(0.716, abs=0.02)


def test_the_solver_agrees_with_the_rules_in_every_position_of_a_small_board():
    board = Board(8, 2, ladders=(Link(3, 5),), traps=(Link(6, 1),))
    die = (Face("red", 1), Face("red", 2), Face("black", 1), Face("black", 3))
    values = solve_dwarfs.solve(board, die)
    waiting, seen = [DWARFS.new(2, {"board": board, "die": die, "rolling": "reported"})], set()
    while waiting:
        state = waiting.pop()
        key = state.dwarfs, state.witch, state.active, state.pending
        if state.result or key in seen:
            continue
        seen.add(key)
        (seat,) = DWARFS.to_act(state)
        following = [DWARFS.apply(state, seat, a).state for a in DWARFS.legal_actions(state, seat)]
        chances = [solve_dwarfs.exact_chance(values, after) for after in following]
        expected = max(chances) if state.pending else fmean(chances)
        assert solve_dwarfs.exact_chance(values, state) == pytest.approx(expected, abs=1e-5)
        waiting += following
    assert len(seen) > 1000


@pytest.mark.parametrize("game_id", ["cool-runnings", "snow-tails"])
def test_the_value_function_predicts_better_than_the_standings(game_id):
    """A seeded check on a few games. The measured figures are in docs/analysis.md."""
    game = GAMES[game_id]
    judged = list(calibration.judge_games(game, 2, 30, {}))
    brier, baseline = calibration.brier_scores(game, judged)
    assert brier < baseline


def test_the_example_in_the_docs_runs():
    outcome = doctest.testfile(ROOT / "docs" / "analysis.md", module_relative=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def served(trainee):
    return Network(msgspec.convert(trainee.layers(), Layers))


def test_cool_runnings_is_served_as_it_was_trained(monkeypatch):
    monkeypatch.setattr(cool_runnings, "_TRACKS", 1)
    monkeypatch.setattr(cool_runnings, "_RACES", 30)
    random = np.random.default_rng(0)
    model = cool_runnings.Model(random)
    assert all(len(inputs) for inputs, _ in cool_runnings._self_play(model, random).values())
    networks = {count: served(trainee) for count, trainee in model.networks.items()}
    monkeypatch.setattr(ice_values, "_networks", lambda: networks)
    track = GAMES["cool-runnings"].new(2, seed="track 0").track
    pawns, cubes, hand = [3, 20, 0, 11], [200, 17, 0, 90], [4, 30, 59]
    tables = cool_runnings.Tables(*map(np.array, ([0], [pawns], [cubes], [3])))
    trained = model.chances(tables, np.array([1]), np.array([hand]))[0]
    cards, sizes = tuple(DECK[card] for card in hand), [25 * cube for cube in cubes]
    chances = ice_values.chances_at_turn(track, pawns, sizes, 3, 1, cards)
    assert chances == pytest.approx(trained, abs=0.002)


def test_the_dwarfs_game_is_served_as_it_was_trained(monkeypatch):
    monkeypatch.setattr(seven_dwarfs, "_GAMES", 20)
    training = seven_dwarfs._Training(3)
    assert len(training.self_play()[0]) > 500
    networks = {3: served(training.network)}
    monkeypatch.setattr(dwarfs_values, "_networks", lambda: networks)
    monkeypatch.setattr(dwarfs_values, "_parts", dwarfs_values._parts.__wrapped__)
    position = dwarfs_values.Position((40, 71, 40), (2, 0, 1), 55)
    trained = training.chance(*[np.array([part]) for part in position])[0]
    assert dwarfs_values.network_chance(position) == pytest.approx(trained, abs=0.002)


def test_snow_tails_training_runs(monkeypatch):
    monkeypatch.setattr(snow_tails_pace, "COURSES", {"one": COURSES["treemendous"]})
    monkeypatch.setattr(snow_tails_pace, "_SLEDS", 48)
    training = snow_tails_pace._Training()
    first = training.network.second.copy()
    for _ in range(30):
        training.step(0.003)
    assert np.isfinite(training.network.first).all()
    assert abs(training.network.second - first).max() > 0.02
