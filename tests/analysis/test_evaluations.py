"""What holds for an evaluation in every game, whichever method gives it."""

from random import Random

import pytest

from referee.analysis import evaluate, playouts
from referee.games import GAMES, InvalidInput, to_data
from tests.analysis.positions import played, spread, with_other_secrets, without_estimates
from tests.games.cool_runnings import table as ice
from tests.games.seven_dwarfs import table as dwarfs
from tests.games.snow_tails import tables as snow
from tests.games.snow_tails.test_bots import odd_race

ICE, DWARFS, SNOW = (GAMES[name] for name in ("cool-runnings", "seven-dwarfs", "snow-tails"))


@pytest.fixture(params=["value function", "own components", "plug-in"])
def kind(request, monkeypatch):
    monkeypatch.setattr(playouts, "_MOVES", 60)
    return request.param


@pytest.fixture(params=GAMES)
def case(request, kind):
    """A game, some of its positions, and the method that should judge them."""
    game = GAMES[request.param]
    _, states = played(game.id, 3, own=kind == "own components")
    if kind == "value function":
        return game, spread(states, 12), "value_function"
    return without_estimates(game) if kind == "plug-in" else game, spread(states, 3), "playouts"


def test_every_legal_action_is_rated_and_the_best_gives_the_chances(case):
    game, states, method = case
    for state in states:
        seat = game.to_act(state)[0]
        found = evaluate(game, state, seat)
        chances = [rated.win_chance for rated in found.actions]
        assert found.method == method
        assert {rated.action for rated in found.actions} == set(game.legal_actions(state, seat))
        assert chances == sorted(chances, reverse=True)
        assert chances[0] == found.win_chances[seat]
        assert all(0 <= chance <= 1 for chance in [*chances, *found.win_chances])
        if game.about.cooperative:
            assert len(set(found.win_chances)) == 1
        else:
            assert sum(found.win_chances) == pytest.approx(1, abs=0.002)


def test_no_hidden_card_and_no_seed_changes_an_evaluation(case):
    game, states, _ = case
    random = Random(0)
    for state in states:
        seat = game.to_act(state)[0]
        for reader in (seat, (seat + 1) % 3, None):
            twin = with_other_secrets(game, state, reader, random)
            assert evaluate(game, twin, reader) == evaluate(game, state, reader)


@pytest.mark.parametrize("game", [ICE, SNOW], ids=lambda game: game.id)
def test_a_seats_own_cards_do_change_its_evaluation(game):
    state = played(game.id)[1][6]
    twin = with_other_secrets(game, state, None, Random(0))
    assert evaluate(game, twin, 0).win_chances != evaluate(game, state, 0).win_chances


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_only_a_seat_that_is_to_act_is_given_actions(game):
    state = game.new(2, seed="s")
    assert evaluate(game, state).actions == evaluate(game, to_data(state), 1).actions == ()
    with pytest.raises(InvalidInput, match="no seat 2"):
        evaluate(game, state, 2)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_an_ended_game_gives_its_result(game):
    end = played(game.id)[1][-1]
    found = evaluate(game, end, 0)
    assert (found.method, found.actions) == ("result", ())
    assert found.win_chances == tuple(seat in end.result.winners for seat in range(2))


def test_a_report_from_a_real_table_is_no_choice():
    assert evaluate(DWARFS, dwarfs.table(20, 20), 0).actions == ()
    state = ice.table(ice.player(0, "salt+1"), ice.player(), melting="reported")
    assert {rated.action.type for rated in evaluate(ICE, state, 0).actions} == {"move", "attack"}
    assert evaluate(ICE, state, 1).actions == ()


@pytest.mark.parametrize("own", [False, True])
def test_cool_runnings_knows_a_win_and_a_gift(own):
    track = ["plain"] * 27 if own else to_data(ICE.new(2, seed="s").track)
    players = [ice.player(27, "salt+2 pool-1"), ice.player(26, "salt+1")]
    found = evaluate(ICE, ICE.read_state({"track": track, "players": players}), 0)
    chances = {str(to_data(rated.action)): rated.win_chance for rated in found.actions}
    assert (chances[str(ice.move("salt+2", 0))], chances[str(ice.move("salt+2", 1))]) == (1, 0)


@pytest.mark.parametrize("course", ["nutcracker", snow.STRAIGHTS])
def test_in_snow_tails_last_round_only_passing_the_leader_wins(course):
    last = len(SNOW.new(2, {"course": course}).course) - 1
    sleds = snow.sled(f"{last - 1}-3-6", hand=[1, 5, 5]), snow.sled(f"{last}-1-5")
    state = snow.race(*sleds, course=course, order=[0])
    rated = evaluate(SNOW, state, 0).actions
    for each in rated:
        assert each.win_chance == (SNOW.apply(state, 0, each.action).state.result.winners == (0,))
    assert {each.win_chance for each in rated} == {0, 1}


def test_the_dwarfs_playouts_find_a_chance_that_can_be_worked_out():
    """The next roll ends the game, and two faces of the three are red."""
    die = [dwarfs.red(1), dwarfs.red(2), dwarfs.black(2)]
    state = dwarfs.table(29, 29, witch=28, board=dwarfs.board(), die=die)
    assert evaluate(DWARFS, state).win_chances[0] == pytest.approx(2 / 3, abs=0.05)


def test_a_plug_ins_playouts_find_the_same_chance():
    die = [dwarfs.red(1), dwarfs.red(2), dwarfs.black(2)]
    state = dwarfs.table(29, 29, witch=28, board=dwarfs.board(), die=die, rolling="simulated")
    found = evaluate(without_estimates(DWARFS), state, 0)
    assert found.win_chances[0] == pytest.approx(2 / 3, abs=0.1)


def test_a_plug_ins_playouts_are_bounded_even_if_its_game_never_ends():
    game, moves = without_estimates(DWARFS), []
    endless = dwarfs.board(traps=[(cell, 1) for cell in range(3, 29)])
    state = dwarfs.table(0, 0, board=endless, die=[dwarfs.red(1)], rolling="simulated")
    game.resolve = lambda *move: moves.append(move) or DWARFS.resolve(*move)
    assert evaluate(game, state, 0).method == "playouts"
    assert 3_000 < len(moves) < 4_500


def test_a_view_from_which_no_state_can_be_made_is_judged_by_the_standings():
    game = without_estimates(ICE)
    game.make_view = lambda state, seat: {"track": "too vague"}
    found = evaluate(game, ice.table(ice.player(2), ice.player(8), ice.melted()))
    assert found.method == "standings"
    assert found.win_chances[1] > found.win_chances[0] > found.win_chances[2] == 0


def odd_states():
    usual = {"track": to_data(ICE.new(2, seed="s").track)}
    for players, more in [
        ([ice.player(0, "guess+1 pool+4", cube=1), ice.player(cube=1), ice.player(cube=26)], {}),
        ([ice.player(3), ice.melted(), ice.player(5, cube=13)], {}),
        ([ice.player(), ice.player(), ice.melted()], {"attack": ice.aimed("guess", 1, 0, True)}),
        ([ice.player(0, "salt+1"), ice.player()], {"discard_pile": ice.cards("salt+1 " * 150)}),
    ]:
        yield ICE, ICE.read_state({"players": players, **usual, **more})
    yield ICE, ice.table(ice.player(0, "salt+20", cube=1), ice.player(200), track="-9 lava " * 100)
    yield ICE, ice.table(ice.player(0, "salt+1"), ice.player(), melt={"air": 100_000})
    pending = {"face": dwarfs.black(4), "waiting": [1]}
    for more in [{}, {"die": [dwarfs.black(4)]}, {"board": dwarfs.board(goal=500)}]:
        yield DWARFS, dwarfs.table(22, 0, jokers=(8, 8), pending=pending, **more)
    yield DWARFS, dwarfs.table(22, 0, jokers=(0, 2), pending=pending, rolling="simulated")
    yield SNOW, snow.race(snow.sled("0-1-1", hand=[1, 2, 3, 4, 5] * 4), course="yquem")
    yield SNOW, snow.race(snow.sled("0-1-1", dents=4), snow.wreck("0-2-1"), course="yquem")
    for seed in range(3):
        yield SNOW, odd_race(Random(seed))


def test_any_written_state_is_evaluated():
    for game, state in odd_states():
        for reader in (game.to_act(state)[0], None):
            chances = evaluate(game, state, reader).win_chances
            assert game.about.cooperative or sum(chances) < 1.001


@pytest.mark.parametrize("game_id", GAMES)
def test_playouts_let_other_requests_in(game_id):
    game, pauses = GAMES[game_id], []
    states = played(game_id, own=True)[1]
    state = next(s for s in states if len(game.legal_actions(s, game.to_act(s)[0])) > 1)
    evaluate(game, state, game.to_act(state)[0], pause=lambda: pauses.append(1))
    assert len(pauses) >= 10
