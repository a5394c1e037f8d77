"""What a game gets when it brings only its rules."""

from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from referee.engine import Estimate, Game, InvalidState
from referee.engine.about import describe_counts
from referee.games import to_data
from referee.testing import check_game
from tests.plugins.high_card import GAME, HighCard, Play

START = GAME.new(2, seed="s")
ONE_CARD = replace(START, hands=((4,), (5,)))


def test_all_rank_equal_until_someone_has_won():
    end = check_game(GAME)[0].states[-1]
    assert [row.rank for row in GAME.standings(START)] == [1, 1]
    assert [row.seat for row in GAME.standings(end) if row.rank == 1] == list(end.result.winners)


def test_the_picture_lists_the_names_and_the_spectators_view():
    lines = list(ElementTree.fromstring(GAME.picture(START, ["Red"])).itertext())
    assert {"1. Red", "2. Player 2", "cards left: 8", "mine: []"} <= set(lines)


def test_an_only_action_is_forced_only_in_a_game_without_secrets():
    assert GAME.forced_action(ONE_CARD, 0) is None
    open_game = type("Open", (HighCard,), {"has_secrets": False})()
    assert open_game.forced_action(ONE_CARD, 0) == Play(4)
    assert open_game.forced_action(ONE_CARD, 1) is open_game.forced_action(START, 0) is None


def test_the_strong_bot_follows_the_games_estimate():
    class Valued(HighCard):
        def estimate(self, question):
            return Estimate("value_function", [(a.card / 20, 0) for a in question.actions])

    assert Valued().suggest(START, 0) == Play(max(START.hands[0]))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"active": 2}, "no seat 2"),
        ({"hands": [[1]]}, "is for 2 players"),
        ({"result": {"reason": "pile_empty", "winners": [5]}}, "no seat 5"),
    ],
)
def test_a_state_may_name_only_seats_that_exist(fields, cause):
    with pytest.raises(InvalidState, match=cause):
        GAME.read_state(to_data(START) | fields)


def test_player_counts_are_worded_whatever_they_are():
    words = [describe_counts(counts) for counts in ((1,), (2, 3, 4), (2, 4, 6))]
    assert words == ["1 player", "2 to 4 players", "2, 4 or 6 players"]


def test_a_game_written_with_the_method_names_of_release_1_0_still_works():
    class Older(Game):
        about, types = HighCard.about, HighCard.types
        player_count, to_act = HighCard.player_count, HighCard.to_act
        _set_up, _legal_actions = HighCard.set_up, HighCard.list_actions
        _apply, _view = HighCard.resolve, HighCard.make_view

        def _choose_easy(self, decision):
            return decision.actions[0]

    check_game(Older())
    assert Older().suggest(START, 0, "easy") == Play(min(START.hands[0]))
