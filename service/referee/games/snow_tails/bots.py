"""`easy` weighs each move by itself, and `strong` plays by the value function.

On a course that the value function was not fitted for, `strong` plays `easy`'s best moves on with
sampled cards.
"""

from typing import NamedTuple

from ...engine.game import Decision
from .actions import Action, Discard
from .chart import HOPELESS
from .forecast import Driver, imagine_draws
from .rollout import Prospect, Rollouts, dent_costs, setting_cost
from .state import View
from .valuation import turns_after
from .value_function import is_fitted_for

_TURNS_AHEAD = 2
_ROUNDS = ((16, 3), (8, 5), (4, 10), (2, 14))
"""How many candidates are still in, and on how many more orders of the cards each is tried."""


class _Candidate(NamedTuple):
    cost: float
    action: Action
    prospect: Prospect


class _Weighing:
    """One decision's actions, each with its cost in steps of track."""

    def __init__(self, decision: Decision[View, Action]) -> None:
        self.decision = decision
        self.driver = driver = Driver(decision.view, decision.seat)
        distance = driver.chart.distance[driver.now.space]
        self.is_trapped = distance >= HOPELESS
        self.costs = dent_costs(distance)
        self.rollouts = Rollouts(driver.chart, self.costs, driver.position, decision.pause)

    def candidates(self) -> list[_Candidate]:
        """One action for each different outcome, the best at first sight first."""
        actions = list(self.decision.actions)
        self.decision.random.shuffle(actions)
        different = {candidate.prospect: candidate for candidate in map(self._weigh, actions)}
        return sorted(different.values(), key=lambda candidate: candidate.cost)

    def _weigh(self, action: Action) -> _Candidate:
        prospect, _ = self.driver.after(action)
        cost = self.driver.chart.distance[prospect.space]
        if isinstance(action, Discard):
            cost = self.rollouts.cost(prospect, (), 1)
        elif self.is_trapped:
            # There is no way out, and waiting there could keep the race from ever ending.
            cost = -prospect.dents
        elif not prospect.space.is_over_line:
            cost += self.costs[prospect.dents] + setting_cost(prospect.setting)
        return _Candidate(cost, action, prospect)


def choose_easy(decision: Decision[View, Action]) -> Action:
    return _Weighing(decision).candidates()[0].action


def choose_strong(decision: Decision[View, Action]) -> Action:
    view, weighing = decision.view, _Weighing(decision)
    if not is_fitted_for(view.course) or weighing.is_trapped or weighing.driver.is_last_round():
        return choose_by_playouts(decision)
    actions = decision.random.sample(decision.actions, len(decision.actions))
    outcomes = turns_after(view, decision.seat, actions, decision.random, decision.pause)
    return min(zip(actions, outcomes, strict=True), key=lambda pair: pair[1].turns)[0]


def choose_by_playouts(decision: Decision[View, Action]) -> Action:
    weighing = _Weighing(decision)
    candidates = weighing.candidates()
    is_ending = weighing.driver.is_last_round() or candidates[0].prospect.space.is_over_line
    if weighing.is_trapped or is_ending:
        return candidates[0].action
    decks = imagine_draws(decision.view.sleds[decision.seat], _TURNS_AHEAD, decision.random)
    totals = dict.fromkeys(candidates, 0.0)
    for size, samples in _ROUNDS:
        candidates = candidates[:size]
        for _ in range(samples):
            decision.pause()
            deck = next(decks)
            for candidate in candidates:
                totals[candidate] += weighing.rollouts.cost(candidate.prospect, deck, _TURNS_AHEAD)
        candidates.sort(key=totals.__getitem__)
    return candidates[0].action
