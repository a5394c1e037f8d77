"""What a seat can foresee: where each action leaves its sled, and which cards may come."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from .actions import Action, Discard
from .chart import Chart, chart_of
from .components import DECK, HAND_SIZE, WRECKING_DENTS
from .driving import drive, without
from .legality import cards_of, setting_of
from .rollout import Prospect
from .state import SledView, View
from .track import position_of, track_of


def prospect_of(chart: Chart, view: View, seat: int) -> Prospect:
    """A sled as it stands. A hidden hand is left empty, as if all its cards were yet to come."""
    sled, saplings = view.sleds[seat], chart.standing(view.felled)
    return Prospect(chart.track[sled.at], setting_of(sled), sled.hand or (), sled.dents, saplings)


class Driver:
    """Tries a seat's actions among the other sleds as they stand."""

    def __init__(self, view: View, seat: int) -> None:
        self.chart = chart_of(view.course)
        self.now = prospect_of(self.chart, view, seat)
        self.position = position_of(track_of(view.course, view.flag), view.sleds, seat)
        self._taken = {other.at for other in view.sleds if other.out is None}
        self._felled = set(view.felled)

    def after(self, action: Action) -> tuple[Prospect, bool]:
        """The sled after the action, and whether it ran into another and so draws no card."""
        now = self.now
        if isinstance(action, Discard):
            return now._replace(hand=without(now.hand, action.cards)), False
        value, places = cards_of(action)
        setting = now.setting.with_cards(value, places)
        speed = setting.speed + self.position * action.bonus
        run = drive(now.space, speed, setting.side, action.drift_at, self._taken, self._felled)
        dents = min(WRECKING_DENTS, now.dents + sum([mishap.dents for mishap in run.mishaps]))
        hand = without(now.hand, [value] * len(places))
        return Prospect(run.end, setting, hand, dents, now.saplings), run.stopped_by == "sled"

    def is_last_round(self) -> bool:
        return any(self.chart.track[at].is_over_line for at in self._taken)


def unseen_cards(sled: SledView) -> list[int]:
    """The cards of its deck that the reader has not seen."""
    on_dogs = [getattr(sled, dog) for dog in sled.cards_on]
    seen = [*(sled.hand or ()), *(sled.discard_pile or ()), *on_dogs]
    unseen = list((Counter(DECK) - Counter(seen)).elements())
    # A written state need not hold the usual deck.
    return list(DECK) if len(unseen) < sled.draw_pile_size else unseen


def imagine_draws(sled: SledView, turns: int, random: Random) -> Iterator[list[int]]:
    """Orders in which the cards for some turns could come."""
    unseen, wanted = unseen_cards(sled), HAND_SIZE * turns
    while True:
        deck = random.sample(unseen, min(wanted, sled.draw_pile_size))
        # The discards come back after the draw pile, along with cards yet to be played.
        later = sled.discard_pile or DECK
        yield deck + random.sample(later, min(wanted - len(deck), len(later)))
