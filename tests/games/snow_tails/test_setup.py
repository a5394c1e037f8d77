from hashlib import sha256
from itertools import count
from typing import get_args

import pytest

from referee.engine.documents import to_data
from referee.engine.errors import InvalidInput
from referee.games.snow_tails import GAME
from referee.games.snow_tails.components import COURSES, TILES, CourseName, TileName
from tests.games.snow_tails.tables import STRAIGHTS, around


def test_each_seat_in_turn_shuffles_its_own_deck_and_seats_3_and_4_draw_more():
    state, draws = GAME.new(5, seed="névé"), count()
    for sled, hand_size in zip(state.sleds, [5, 5, 5, 6, 7], strict=True):
        deck = sorted([1, 2, 3, 4, 5] * 4)
        for i in range(19, 0, -1):
            j = int(sha256(f"névé:{next(draws)}".encode()).hexdigest(), 16) % (i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        assert list(sled.hand) == sorted(deck[:hand_size])
        assert list(sled.draw_pile) == deck[hand_size:]
    assert state.rng.draws == 95


def test_a_race_starts_on_the_nutcracker_with_printed_threes():
    state = GAME.new(3)
    assert (state.course, state.flag, state.strict_bonus) == (COURSES["nutcracker"], "left", False)
    assert (state.round, state.phase, state.order) == (1, "play", (0, 1, 2))
    assert {(s.left, s.right, s.brake, s.cards_on, s.dents) for s in state.sleds} == {
        (3, 3, 3, (), 0)
    }
    assert [row.progress for row in GAME.standings(state)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("options", "lanes"),
    [
        ({"course": around("corner-left", "u-turn-right"), "flag": "right"}, [1, 2, 3]),
        ({"course": around("u-turn-right", "corner-left")}, [5, 4, 3]),
        ({"course": STRAIGHTS}, [1, 2, 3]),
        ({"course": STRAIGHTS, "flag": "right"}, [5, 4, 3]),
    ],
)
def test_seat_0_starts_inside_the_first_curve_or_else_by_the_flag(options, lanes):
    state = GAME.new(3, options)
    assert [sled.at.lane for sled in state.sleds] == lanes
    assert state.order == (0, 1, 2)


@pytest.mark.parametrize(
    ("course", "path"),
    [
        ("alps", "options.course"),
        ([], "options.course"),
        (["start", *["straight"] * 39, "finish"], "options.course"),
        (["straight", "finish"], "options.course[0]"),
        (["start", "straight"], "options.course[1]"),
        (["start", "start", "finish"], "options.course[1]"),
        (["start", "straight", "finish", "finish"], "options.course[2]"),
        (["start", "corner", "finish"], "options.course[1]"),
    ],
)
def test_a_bad_course_is_refused_by_its_field(course, path):
    with pytest.raises(InvalidInput) as caught:
        GAME.new(2, {"course": course})
    assert caught.value.path == path


def test_options_are_kept_as_given():
    assert to_data(GAME.read_options({"flag": "left"})) == {"flag": "left"}


def test_the_names_in_the_schema_are_those_of_the_data():
    assert set(get_args(TileName)) == set(TILES)
    assert get_args(CourseName) == tuple(COURSES)


def test_the_catalogue_credits_the_transcription_and_claims_nothing_for_the_publisher():
    components = {component.name: component for component in GAME.about.components}
    assert components.pop("rulings").origin == "ruling"
    assert {component.origin for component in components.values()} == {"outside"}
    for name in ("tiles", "curves", "courses"):
        assert "Tannoiser2/SnowTails" in components[name].description


def test_the_catalogue_says_that_strict_bonus_is_not_the_player_aids():
    (option,) = [option for option in GAME.about.options if option.name == "strict_bonus"]
    assert "not from the player aid" in option.description
