from random import Random

import pytest

from referee.games import to_data
from referee.games.cool_runnings import GAME
from referee.games.cool_runnings.forecast import Course
from referee.games.cool_runnings.track import journey
from tests.games.cool_runnings.table import (
    aimed,
    attack,
    melted,
    move,
    parry,
    player,
    table,
)

thinking = pytest.mark.parametrize("level", ["easy", "strong"])


def choices(state, level, seat=0):
    return [to_data(GAME.suggest(state, seat, level, random=Random(n))) for n in range(3)]


@thinking
def test_a_bot_crosses_the_line_when_it_can(level):
    state = table(player(8, "salt+1 pool-3 polish+3"), player(10, "salt+1"))
    assert choices(state, level) == [move("polish+3", 0)] * 3


@thinking
def test_a_bot_finishes_off_a_rival_who_is_about_to_win(level):
    state = table(player(1, "polish+4 pool+1"), player(10, cube=800))
    assert choices(state, level) == [attack("pool+1", 1)] * 3


@thinking
def test_a_bot_parries_a_hit_that_would_melt_it(level):
    state = table(player(1, "pool+4", cube=500), player(), active=1, attack=aimed("pool", 1, 0))
    assert choices(state, level) == [parry("pool+4", 1)] * 3


@thinking
def test_a_bot_keeps_the_last_of_its_cube_off_lava(level):
    state = table(player(0, "salt+1 salt+4", cube=200), player(), track=". . . lava . . . .")
    assert move("salt+4", 0) not in choices(state, level)


def test_strong_sees_that_the_rival_would_win_next_turn_where_easy_does_not():
    state = table(
        player(3, "salt+3 polish-3"), player(10, "salt+1 " * 4), track=". . . . . +1 . . . ."
    )
    assert choices(state, "easy") == [move("salt+3", 0)] * 3
    assert choices(state, "strong") == [move("polish-3", 1)] * 3


@pytest.mark.parametrize("level", ["random", "easy", "strong"])
def test_a_bot_never_reports_a_melt(level):
    state = table(player(), player(), melting="reported")
    assert choices(state, level) == [{"type": "pass"}] * 3


@thinking
@pytest.mark.parametrize(
    "state",
    [
        table(player(0, "salt+0 pool-20"), player(1), track="ice"),
        table(player(0, "salt+20", cube=1), player(200), track="-9 lava +9 ice " * 50),
        table(player(0, "salt+1", cube=1), player(cube=1), player(cube=1), melt={"air": 100_000}),
        table(player(0, "salt+1 guess+2"), player(), melt={"salt": 0, "guess": 100_000}),
        table(
            player(0, "salt+1"),
            melted(),
            player(),
            active=1,
            attack=aimed("salt", 1, 0),
            melting="reported",
        ),
    ],
)
def test_a_bot_copes_with_any_accepted_state(level, state):
    legal = to_data(GAME.legal_actions(state, 0))
    assert all(choice in legal for choice in choices(state, level))


def test_strong_pauses_often():
    pauses = []
    GAME.suggest(GAME.new(2, seed="s"), 0, random=Random(0), pause=lambda: pauses.append(1))
    assert len(pauses) >= 10


def test_the_bots_model_moves_pawns_as_the_rules_do():
    random = Random(0)
    for _ in range(300):
        cells = random.choices([".", "lava", "+1", "+3", "-2", "-9"], k=random.randint(1, 12))
        view = GAME.view(table(player(), player(), track=" ".join(cells)))
        here, *others = random.sample([0, 0, 0, *range(len(cells) + 1)], 4)
        for number in range(-5, 6):
            counted = [p for path in journey(view.track, here, number, others) for p in path]
            assert Course(view).landing(here, number, sorted(others)) == [here, *counted][-1]


def test_strong_wins_more_than_its_share_against_three_easy():
    """A seeded check of the wiring. The bots' measured strength is in docs/bots.md."""
    wins = 0
    for number in range(24):
        state, random, own = GAME.new(4, seed=f"share {number // 4}"), Random(number), number % 4
        while not state.result:
            (seat,) = GAME.to_act(state)
            action = GAME.suggest(state, seat, "strong" if seat == own else "easy", random=random)
            state = GAME.apply(state, seat, action).state
        wins += own in state.result.winners
    assert wins >= 8


@thinking
def test_a_bot_crosses_the_line_of_a_built_in_track(level):
    track = to_data(GAME.new(2, seed="s").track)
    players = [player(25, "salt+1 pool-3 polish+4"), player(26, "salt+1")]
    state = GAME.read_state({"track": track, "players": players})
    assert choices(state, level) == [move("polish+4", 0)] * 3
