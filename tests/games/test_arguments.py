"""What library users pass: it works, or the error says what to pass."""

import random
from random import Random

import pytest

from referee.games import GAMES, InvalidInput, InvalidState, Move, Record, get_game, to_data

GAME, OTHER = get_game("snow-tails"), get_game("seven-dwarfs")
STATE = GAME.new(2, seed="s")
ACTION = GAME.legal_actions(STATE, 0)[0]


def calls(game, action):
    """Every public method that takes a state."""
    yield from (game.to_act, game.player_count, game.standings, game.layout, game.picture)
    for method in (game.legal_actions, game.view, game.forced_action):
        yield lambda state, method=method: method(state, 0)
    yield lambda state: game.apply(state, 0, action)
    yield lambda state: game.preview(state, 0, action)
    yield lambda state: game.play(state, [Move(0, action)])
    yield lambda state: game.suggest(state, 0, "random", random=1)
    yield lambda state: game.decision(state, 0).view


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_state_may_be_given_in_its_json_form(game):
    state = game.new(2, seed="s")
    for call in calls(game, game.legal_actions(state, 0)[0]):
        assert call(to_data(state)) == call(state)
    assert game.is_reported(to_data(state)) is False
    assert game.routine_action(to_data(state), 0) is None


@pytest.mark.parametrize(
    "wrong", [None, "{}", GAME.view(STATE), GAME.apply(STATE, 0, ACTION), OTHER.new(2)], ids=type
)
def test_anything_else_in_place_of_a_state_is_refused_with_what_to_pass(wrong):
    for call in calls(GAME, ACTION):
        with pytest.raises(InvalidInput, match=r"state: Pass a value of snow-tails from `new`"):
            call(wrong)


def test_a_state_in_json_form_is_checked():
    with pytest.raises(InvalidState, match=r"state\.sleds"):
        GAME.to_act({})


def test_actions_moves_and_records_may_be_given_in_their_json_form():
    after, move = GAME.apply(STATE, 0, ACTION).state, Move(0, ACTION)
    assert GAME.apply(STATE, 0, to_data(ACTION)).state == after
    assert GAME.play(STATE, to_data([move])) == after
    assert GAME.replay(to_data(Record(GAME.id, 1, 2, {}, "s", (move,)))) == after


def test_random_may_be_a_seed():
    for seed in (0, 1, "text"):
        expected = GAME.suggest(STATE, 0, "random", random=Random(seed))
        assert GAME.suggest(STATE, 0, "random", random=seed) == expected
    assert GAME.suggest(STATE, 0, "random", random=random) in GAME.legal_actions(STATE, 0)


def test_one_type_to_avoid_needs_no_list():
    state = {"dwarfs": [{}, {"jokers": 1}], "rng": {"seed": "s"}}
    pending = OTHER.apply(state, 0, {"type": "roll"}).state
    assert [action.type for action in OTHER.decision(pending, 1, avoid="keep").actions] == ["joker"]


@pytest.mark.parametrize(
    ("call", "path", "words"),
    [
        (lambda: GAME.suggest(STATE, 0, random=[1]), "random", "random.Random"),
        (lambda: GAME.suggest(STATE, 0, avoid=None), "avoid", "list of texts"),
        (lambda: GAME.view(STATE, "0"), "seat", "a whole number, got the text '0'"),
        (lambda: GAME.legal_actions(STATE, None), "seat", "a whole number, got null"),
        (lambda: GAME.legal_actions(STATE, 0.5), "seat", "a whole number"),
        (lambda: GAME.apply(STATE, 0, "play"), "action", "from `legal_actions`"),
        (lambda: OTHER.apply(OTHER.new(2), 0, ACTION), "action", "snow_tails"),
        (lambda: GAME.play(STATE, [ACTION]), "moves[0]", "from `Move`"),
        (lambda: GAME.play(STATE, [{"seat": 0}]), "moves[0].action", "required"),
        (lambda: GAME.replay([]), "record", "from `read_record`"),
        (lambda: GAME.picture(STATE, "Ann"), "names", "list of texts"),
        (lambda: GAME.picture(STATE, [1, 2]), "names", "list of texts"),
        (lambda: get_game(["snow-tails"]), "game", "The games are"),
    ],
)
def test_a_wrong_argument_is_named_with_what_to_pass(call, path, words):
    with pytest.raises(InvalidInput) as caught:
        call()
    assert (caught.value.path, words in caught.value.message) == (path, True)
