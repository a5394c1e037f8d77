"""Fits Snow Tails' value function: first the sleds' pace, then how times make win chances.

The second step is a logistic regression on real races between `strong` bots, which play by the
first step alone.
"""

from collections.abc import Iterator
from random import Random

from referee.engine.analysis_network import read_weights
from referee.games import snow_tails
from referee.games.snow_tails import GAME, value_function
from referee.games.snow_tails.components import COURSES, DEFAULT_COURSE
from referee.games.snow_tails.state import View
from referee.games.snow_tails.valuation import leaders_first, racers_of

from . import snow_tails_pace
from .network import rounded, write_weights
from .regression import regress

_RACES = 1_540
_PLAYER_COUNTS = (2, 2, 2, 3, 4, 5, 5)
_COURSES = (*COURSES, *[DEFAULT_COURSE] * 4)

Sample = tuple[list[tuple[float, ...]], int]
"""The features of each contender, and which of them won."""


def _race(number: int) -> Iterator[Sample]:
    """Every position of one race, as a spectator or the seat to act sees it."""
    count, course = _PLAYER_COUNTS[number % len(_PLAYER_COUNTS)], _COURSES[number % len(_COURSES)]
    state, random = GAME.new(count, {"course": course}, f"fit {number}"), Random(number)
    views: list[View] = []
    while not state.result:
        seat = state.order[0]
        views.append(GAME.view(state, random.choice([seat, None])))
        state = GAME.apply(state, seat, GAME.suggest(state, seat, random=random)).state
    for view in views:
        racers = racers_of(view, random, lambda: None)
        seats = value_function.contenders(racers, leaders_first(view, racers))
        for winner in set(state.result.winners).intersection(seats):
            rows = value_function.race_features([r for seat in seats if (r := racers[seat])])
            yield rows, seats.index(winner)


def fit_race(effort: float) -> object:
    samples = [sample for number in range(round(_RACES * effort)) for sample in _race(number)]
    return rounded(regress([rows for rows, _ in samples], [winner for _, winner in samples]))


def fit(effort: float = 1.0) -> object:
    pace = snow_tails_pace.fit(effort)
    # The bots read the file when they first play. It stays usable if the second step is stopped.
    race = read_weights(snow_tails.__name__, value_function.Weights).race
    write_weights(snow_tails.__name__, {"pace": pace, "race": race})
    return {"pace": pace, "race": fit_race(effort)}
