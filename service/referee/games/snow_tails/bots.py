"""The bots. Both weigh a move alike; `strong` also plays the next turns with sampled cards."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ...engine.game import Decision
from .actions import Action, Discard, Play
from .chart import HOPELESS, chart_of
from .components import DECK, HAND_SIZE, WRECKING_DENTS
from .driving import drive, without
from .legality import cards_of, setting_of
from .rollout import Prospect, Rollouts, dent_costs, setting_cost
from .state import SledView, View
from .track import position_of, track_of

_TURNS_AHEAD = 2
_HEATS = ((16, 3), (8, 5), (4, 10), (2, 14))
"""How many candidates are still in, and on how many more orders of the cards each is tried."""


class _Candidate(NamedTuple):
    cost: float
    action: Action
    prospect: Prospect


class _Driver:
    """One decision, and what follows from the view."""

    def __init__(self, decision: Decision[View, Action]) -> None:
        view = decision.view
        self.decision = decision
        self.sled = sled = view.sleds[decision.seat]
        self.chart = chart = chart_of(view.course)
        self.position = position_of(track_of(view.course, view.flag), view.sleds, decision.seat)
        self.taken = {other.at for other in view.sleds if other.out is None}
        self.felled = set(view.felled)
        space, saplings = chart.track[sled.at], chart.standing(view.felled)
        self.now = Prospect(space, setting_of(sled), sled.hand or (), sled.dents, saplings)
        self.is_trapped = chart.distance[space] >= HOPELESS
        self.costs = dent_costs(chart.distance[space])
        self.rollouts = Rollouts(chart, self.costs, self.position, decision.pause)

    def candidates(self) -> list[_Candidate]:
        """One action for each different outcome, the best at first sight first."""
        actions = list(self.decision.actions)
        self.decision.random.shuffle(actions)
        found = [self._play(a) if isinstance(a, Play) else self._discard(a) for a in actions]
        different = {candidate.prospect: candidate for candidate in found}
        return sorted(different.values(), key=lambda candidate: candidate.cost)

    def _play(self, play: Play) -> _Candidate:
        value, places = cards_of(play)
        setting = self.now.setting.with_cards(value, places)
        speed = setting.speed + self.position * play.bonus
        run = drive(self.now.space, speed, setting.side, play.drift_at, self.taken, self.felled)
        dents = min(WRECKING_DENTS, self.now.dents + sum(m.dents for m in run.mishaps))
        cost = self.chart.distance[run.end]
        if self.is_trapped:
            # There is no way out, and waiting there could keep the race from ever ending.
            cost = -dents
        elif not run.end.is_over_line:
            cost += self.costs[dents] + setting_cost(setting)
        hand = without(self.now.hand, [value] * len(places))
        return _Candidate(cost, play, Prospect(run.end, setting, hand, dents, self.now.saplings))

    def _discard(self, discard: Discard) -> _Candidate:
        prospect = self.now._replace(hand=without(self.now.hand, discard.cards))
        return _Candidate(self.rollouts.cost(prospect, (), 1), discard, prospect)

    def is_last_round(self) -> bool:
        return any(self.chart.track[at].is_over_line for at in self.taken)


def choose_easy(decision: Decision[View, Action]) -> Action:
    return _Driver(decision).candidates()[0].action


def choose_strong(decision: Decision[View, Action]) -> Action:
    driver = _Driver(decision)
    candidates = driver.candidates()
    if driver.is_trapped or driver.is_last_round() or candidates[0].prospect.space.is_over_line:
        return candidates[0].action
    decks = _decks(driver.sled, decision.random)
    totals = dict.fromkeys(candidates, 0.0)
    for size, samples in _HEATS:
        candidates = candidates[:size]
        for _ in range(samples):
            decision.pause()
            deck = next(decks)
            for candidate in candidates:
                totals[candidate] += driver.rollouts.cost(candidate.prospect, deck, _TURNS_AHEAD)
        candidates.sort(key=totals.__getitem__)
    return candidates[0].action


def _decks(sled: SledView, random: Random) -> Iterator[list[int]]:
    """Orders in which the next cards could come, given those that the player has seen."""
    discards = list(sled.discard_pile or ())
    seen = [*(sled.hand or ()), *discards, *(getattr(sled, dog) for dog in sled.cards_on)]
    unseen = list((Counter(DECK) - Counter(seen)).elements())
    if len(unseen) < sled.draw_pile_size:  # A written state need not hold the usual deck.
        unseen = list(DECK)
    wanted = HAND_SIZE * _TURNS_AHEAD
    while True:
        deck = random.sample(unseen, min(wanted, sled.draw_pile_size))
        # The discards come back after the draw pile, along with cards yet to be played.
        later = discards or DECK
        yield deck + random.sample(later, min(wanted - len(deck), len(later)))
