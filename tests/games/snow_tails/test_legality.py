from itertools import combinations, combinations_with_replacement, product

import pytest

from referee.engine.documents import to_data
from referee.engine.errors import IllegalAction, InvalidInput
from referee.games.snow_tails import GAME
from referee.games.snow_tails.actions import Discard, Play
from tests.games.snow_tails.tables import act, action, race, refusal, sled

HAND = [1, 2, 4, 4, 5]


@pytest.mark.parametrize(
    ("play", "code", "detail"),
    [
        # Each also breaks every later rule that it can, to pin the order of the checks.
        ({"cards": [3]}, "wrong_phase", "must play now"),
        ({"bonus": True, "drift_at": [9]}, "must_play_a_card", "You hold 1, 2, 4, 4, 5"),
        ({"left": 3, "right": 5, "bonus": True}, "cards_differ", "you gave 3, 5"),
        ({"left": 3, "bonus": True}, "card_not_in_hand", "You gave 3, but"),
        ({"left": 0}, "card_not_in_hand", "You gave 0, but"),
        ({"left": 4, "right": 4, "brake": 4}, "card_not_in_hand", "You gave 4, 4, 4"),
        ({"left": 5, "bonus": True}, "bonus_not_allowed", "would be 5 and 2"),
        (
            {"brake": 1, "drift_at": [1]},
            "wrong_drift",
            "Speed 5 with dogs 4 and 2 needs 2 drift steps; you gave 1.",
        ),
        ({"right": 4, "drift_at": [1]}, "wrong_drift", "needs 0 drift steps"),
        ({"brake": 1, "drift_at": [1, 6]}, "wrong_drift", "no step 6"),
        ({"brake": 1, "drift_at": [0, 1]}, "wrong_drift", "no step 0"),
        ({"brake": 1, "drift_at": [2, 2]}, "wrong_drift", "more than once"),
    ],
)
def test_a_play_is_refused_by_the_first_rule_that_it_breaks(play, code, detail):
    refused = refusal(race(sled("1-3-1", "423", HAND)), **play)
    assert refused.code == code
    assert detail in refused.detail
    assert code in {rule.code for rule in GAME.about.refusals}


@pytest.mark.parametrize(
    ("discard", "code", "detail"),
    [
        ({"left": 4}, "wrong_phase", "must discard now"),
        ({"cards": [3]}, "wrong_discard_count", "5 dog cards and 2 dents you must discard 2"),
        ({"cards": [5, 5]}, "card_not_in_hand", "you hold 1, 2, 4, 4, 5"),
    ],
)
def test_a_discard_is_refused_by_the_first_rule_that_it_breaks(discard, code, detail):
    refused = refusal(race(sled("1-3-1", hand=HAND, dents=2), phase="discard"), **discard)
    assert refused.code == code
    assert detail in refused.detail


def test_the_end_of_the_game_and_the_turn_are_checked_before_the_phase():
    state = race(sled("3-1-6"), order=[0])
    assert refusal(state, seat=1, cards=[1]).code == "not_your_turn"
    assert not GAME.legal_actions(state, 1)
    assert refusal(act(state).state, seat=1, cards=[1]).code == "game_over"


@pytest.mark.parametrize(
    ("setting", "round_", "why"), [("333", 1, "round 1"), ("224", 2, "speed 0")]
)
def test_strict_bonus_refuses_it_in_round_1_and_at_speed_0(setting, round_, why):
    refused = refusal(race(sled("1-3-1", setting), strict_bonus=True, round=round_), bonus=True)
    assert refused.code == "bonus_not_allowed"
    assert why in refused.detail


@pytest.mark.parametrize("play", [{"left": "4"}, {"left": -1}, {"drift_at": [1] * 21}])
def test_a_malformed_action_is_not_an_illegal_one(play):
    with pytest.raises(InvalidInput):
        action(**play)


def test_places_that_get_no_card_are_left_out():
    assert action(left=4, right=None) == action(left=4)
    assert to_data(action(left=4)) == {"type": "play", "left": 4, "drift_at": [], "bonus": False}


def is_accepted(state, candidate):
    try:
        GAME.apply(state, 0, candidate)
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize(
    ("setting", "hand", "fields"),
    [
        ("333", [2, 2, 2, 2, 5], {}),
        ("151", [2, 5, 5], {"strict_bonus": True}),
        ("225", [2, 2, 5], {"strict_bonus": True, "round": 2}),
        ("521", [], {}),
        ("115", [], {}),
    ],
)
def test_a_play_is_accepted_exactly_when_it_is_listed(setting, hand, fields):
    state = race(sled("1-3-1", setting, hand), **fields)
    drifts = [steps for size in range(5) for steps in combinations(range(1, 8), size)]
    cards = product([Play().left, 2, 5], repeat=3)
    candidates = [
        Play(*c, steps, bonus) for c, steps, bonus in product(cards, drifts, (False, True))
    ]
    listed = GAME.legal_actions(state, 0)
    assert len(set(listed)) == len(listed) > 0
    assert {candidate for candidate in candidates if is_accepted(state, candidate)} == set(listed)


@pytest.mark.parametrize("dents", range(5))
def test_a_discard_is_accepted_exactly_when_it_is_listed(dents):
    state = race(sled("1-3-1", hand=[*HAND, 4], dents=dents), phase="discard")
    every = sorted(c for n in range(7) for c in combinations_with_replacement(range(1, 6), n))
    accepted = [Discard(cards) for cards in every if is_accepted(state, Discard(cards))]
    assert accepted == list(GAME.legal_actions(state, 0)) != []
