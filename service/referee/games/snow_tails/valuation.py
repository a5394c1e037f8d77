"""Win chances, from the turns that each sled still needs.

The network counts those on the built-in courses, and short playouts do on a course of one's own.
"""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from statistics import fmean

from ...engine.analysis import Chances, Estimate, Method, Question
from ...engine.game import Pause
from .actions import Action
from .chart import Chart, chart_of
from .components import HAND_SIZE, WRECKING_DENTS
from .forecast import Driver, imagine_draws, prospect_of, unseen_cards
from .rollout import Prospect, Rollouts, dent_costs
from .state import View
from .track import position_of, track_of
from .value_features import STEPS_PER_TURN, WRECKED_TURNS
from .value_function import Pace, Racer, is_fitted_for, turns_if_settled, win_chances

_TURNS_PER_MISSING_CARD = 0.1
"""What it costs to run into a sled, for each card that is then not drawn."""
_PLAYOUTS = 320
"""Shared among the outcomes of a seat's actions."""
_MOST_DEALS = 12
_TURNS_AHEAD = 3


def estimate(question: Question[View, Action]) -> Estimate:
    view, seat = question.view, question.seat
    method: Method = "value_function" if is_fitted_for(view.course) else "playouts"
    racers = racers_of(view, question.random, question.pause)
    if seat is None or not question.actions:
        return Estimate(method, [_chances(view, racers)])
    outcomes = turns_after(view, seat, question.actions, question.random, question.pause)
    chances = {}
    for racer in dict.fromkeys(outcomes):
        question.pause()
        is_wrecked = racer.dents >= WRECKING_DENTS and not racer.space.is_over_line
        racers[seat] = None if is_wrecked else racer
        chances[racer] = _chances(view, racers)
    return Estimate(method, [chances[racer] for racer in outcomes])


def racers_of(view: View, random: Random, pause: Pause) -> list[Racer | None]:
    """Each sled as it stands, or None for a wreck."""
    chart, racers = chart_of(view.course), list[Racer | None]()
    # A seat that must discard has already moved.
    to_play = view.order[1:] if view.phase == "discard" else view.order
    for seat, sled in enumerate(view.sleds):
        if sled.out is not None:
            racers.append(None)
            continue
        prospect = prospect_of(chart, view, seat)
        turns = _turn_counter(chart, view, seat, _MOST_DEALS, random, pause)(prospect)
        if not prospect.space.is_over_line:
            turns += _cost_of_short_hand(sled.hand_size, sled.dents)
        racers.append(Racer(prospect.space, sled.dents, turns, seat in to_play))
    return racers


def turns_after(
    view: View, seat: int, actions: Sequence[Action], random: Random, pause: Pause
) -> list[Racer]:
    """The seat's sled after each action."""
    driver = Driver(view, seat)
    outcomes = [driver.after(action) for action in actions]
    different = dict.fromkeys(outcomes)
    deals = max(1, min(_PLAYOUTS // len(different), _MOST_DEALS))
    count_turns, racers = _turn_counter(driver.chart, view, seat, deals, random, pause), {}
    for prospect, is_blocked in different:
        pause()
        turns = count_turns(prospect)
        if is_blocked and not prospect.space.is_over_line:
            turns += _cost_of_short_hand(len(prospect.hand), prospect.dents)
        racers[prospect, is_blocked] = Racer(prospect.space, prospect.dents, turns, False)
    return [racers[outcome] for outcome in outcomes]


def leaders_first(view: View, racers: Sequence[Racer | None]) -> list[int]:
    track = track_of(view.course, view.flag)
    leads = {seat: track[racer.space.at].lead for seat, racer in enumerate(racers) if racer}
    return sorted(leads, key=leads.__getitem__, reverse=True)


def _chances(view: View, racers: Sequence[Racer | None]) -> Chances:
    return win_chances(racers, leaders_first(view, racers))


def _cost_of_short_hand(size: int, dents: int) -> float:
    return _TURNS_PER_MISSING_CARD * max(HAND_SIZE - dents - size, 0)


def _turn_counter(
    chart: Chart, view: View, seat: int, deals: int, random: Random, pause: Pause
) -> Callable[[Prospect], float]:
    sled = view.sleds[seat]
    if is_fitted_for(view.course):
        return Pace(chart, () if sled.hand is None else unseen_cards(sled)).turns
    bonus = position_of(track_of(view.course, view.flag), view.sleds, seat)
    rollouts = Rollouts(chart, dent_costs(chart.distance[chart.track[sled.at]]), bonus, pause)
    decks = list(islice(imagine_draws(sled, _TURNS_AHEAD, random), deals))

    def play_out(prospect: Prospect) -> float:
        if (settled := turns_if_settled(chart, prospect)) is not None:
            return settled
        steps = fmean([rollouts.cost(prospect, deck, _TURNS_AHEAD) for deck in decks])
        return min(_TURNS_AHEAD + steps / STEPS_PER_TURN, WRECKED_TURNS - 1)

    return play_out
