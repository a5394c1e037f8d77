"""A fast, simplified copy of the rules, for `easy` and for playouts. It judges no real move.

It is built from a view, so it knows no secret. Lava and guessing cost their average.

A seat wins by crossing the line or by melting every rival, and progress on one doesn't help with
the other. So both are measured in cells, and the shorter counts. The figures below were tuned in
matches between bots.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import cycle
from math import exp, inf, log, sqrt, tanh
from random import Random
from typing import NamedTuple

from .actions import Action, Attack, MovePawn, Parry
from .components import ATTACKS, DECK, FULL_CUBE, HAND_SIZE, NUMBER_ON, START, Card
from .state import View
from .track import finish_of

_GUESSES_PER_HIT = 2
_OFF_TRACK = -1
_USUAL_NUMBERS = (1, 2, 2, 3, 3, 4)
_USUAL_PIPS = 2
_THAW_CURVE = 5
_GREEDY_AIM = 0.8
_GOOD_CARDS_SPENT = 2
_BOX = Counter(DECK)
_HELD = 0.5
"""The share of its worth that a card has while it is still in hand."""

# In cells:
_HIT = 2.3
"""An average hit is worth about as much as an average move."""
_BLEND = 3.0
"""Two ways to win that differ by less than this are both worth keeping open."""
_PLAYING_NEXT = 1.7
_SNAG = 0.3
"""A red number ahead costs little, as a player picks another card."""
_DOUBT = 0.75
_LAST_STRETCH = 5


class Chip(NamedTuple):
    """A card, with what its attack costs."""

    move: int
    loss: int
    attack: str


Hands = Sequence[Sequence[Chip]]


class Course:
    """What stays the same throughout a race, as tables by position."""

    def __init__(self, view: View) -> None:
        self.losses: dict[str, int] = {kind: getattr(view.melt, kind) for kind in ATTACKS}
        self.losses["guess"] *= _GUESSES_PER_HIT
        self.air = view.melt.air if view.melting == "simulated" else 0
        self.finish = finish_of(view.track)
        cells = ("start", *view.track, "finish")
        lava = sum(self.losses.values()) // len(self.losses)
        self.numbers = [NUMBER_ON.get(cell, 0) for cell in cells]
        self.burns = [lava if cell == "lava" else 0 for cell in cells]
        self.is_ice = [cell == "ice" for cell in cells]
        # Nobody knows how much is left of a real cube, so there the bots run for the line.
        self.can_melt = lava > 0 and view.melting == "simulated"
        self.cells_per_ice = _HIT / max(lava, 1)

    @cached_property
    def windfalls(self) -> list[float]:
        """The free cells that the numbers ahead of each position are likely to give."""
        ahead = [0.0] * (self.finish + 1)
        for position in reversed(range(self.finish)):
            for number in _USUAL_NUMBERS:
                counted = min(position + number, self.finish)
                to = self.landing(position, number, ())
                gain = to - counted + ahead[to] if to >= counted else ahead[counted] - _SNAG
                ahead[position] += gain / len(_USUAL_NUMBERS)
        return ahead

    def chip(self, card: Card) -> Chip:
        return Chip(card.move, self.losses[card.attack], card.attack)

    def landing(self, position: int, number: int, others: Sequence[int], again: bool = True) -> int:
        """Where `track.journey` ends, without its paths. `others` are ascending."""
        to = position + number
        if number > 0:
            for other in others:
                if position < other <= to:
                    to += 1
            if to >= self.finish:
                return self.finish
        else:
            for other in reversed(others):
                if to <= other < position:
                    to -= 1
            if to <= START:
                return START
        if again and number and self.numbers[to]:
            return self.landing(to, self.numbers[to], others, False)
        return to


class Future:
    """One way in which the race could go on. It is changed in place."""

    def __init__(self, course: Course, view: View, hands: Hands, draws: Hands = ()) -> None:
        self.course = course
        self.attack = view.attack
        self.active = view.active
        self.racing = [seat for seat, player in enumerate(view.players) if player.out is None]
        self.positions = [p.position if p.out is None else _OFF_TRACK for p in view.players]
        self.cubes = [player.cube for player in view.players]
        self.hands = [list(hand) for hand in hands]
        self.draws = [cycle(chips) for chips in draws]

    def act(self, seat: int, action: Action) -> None:
        if isinstance(action, MovePawn | Attack | Parry):
            chip = self.course.chip(action.card)
            self.hands[seat].remove(chip)
            if isinstance(action, MovePawn):
                position, others = self.positions[action.pawn], self._others(action.pawn)
                self._place(action.pawn, self.course.landing(position, chip.move, others))
            else:
                self._attack(chip, seat, action.target)
        elif self.attack:
            self._shrink(seat, self.course.losses[self.attack.kind])

    def go_on(self, turns: int) -> None:
        """Ends the present turn, then lets greedy players take some more."""
        for turns_left in range(turns, -1, -1):
            if len(self.racing) > 1:
                self.active = self._end_turn(self.active)
            if turns_left and len(self.racing) > 1:
                self.play_greedily(self.active)

    def lead(self, seat: int) -> float:
        """How many cells nearer to winning the seat is than its best rival."""
        if seat not in self.racing or len(self.racing) == 1:
            return 1000 if seat in self.racing else -1000
        distances = {other: self._distance(other, *self._ways(other)) for other in self.racing}
        own = distances.pop(seat)
        return min(distances.values()) - own

    def chances(self) -> list[float]:
        """How likely each seat is to win. The same lead is safer nearer the end."""
        odds = [float(seat in self.racing) for seat in range(len(self.positions))]
        if len(self.racing) < 2:
            return odds
        distances = [self._distance_with_hand(seat) for seat in self.racing]
        least = min(distances)
        doubt = _DOUBT * sqrt(max(least, 0) + _LAST_STRETCH)
        for seat, distance in zip(self.racing, distances, strict=True):
            odds[seat] = exp((least - distance) / doubt)
        total = sum(odds)
        return [each / total for each in odds]

    def _ways(self, seat: int) -> tuple[float, float]:
        """The cells to the line, and as many cells as it takes turns to melt every rival."""
        course = self.course
        ice = sum(self.cubes) - self.cubes[seat] if course.can_melt else inf
        return course.finish - self.positions[seat], ice * course.cells_per_ice

    def _distance(self, seat: int, to_line: float, to_melt: float) -> float:
        """The shorter way to win, and a little less if the other is nearly as short."""
        distance = min(to_line, to_melt) - _BLEND * log(1 + exp(-abs(to_line - to_melt) / _BLEND))
        if len(self.racing) > 2:
            # In a crowd, a low cube drops out long before any rival has won by melting.
            distance += self.course.finish * (1 - self.cubes[seat] / FULL_CUBE) ** _THAW_CURVE
        return distance

    def _distance_with_hand(self, seat: int) -> float:
        course, hand = self.course, self.hands[seat]
        to_line, to_melt = self._ways(seat)
        pips = sum([abs(chip.move) for chip in hand]) - HAND_SIZE * _USUAL_PIPS
        hits = sum([chip.loss for chip in hand]) * course.cells_per_ice - HAND_SIZE * _HIT
        to_line -= _HELD * pips + course.windfalls[self.positions[seat]]
        to_melt -= _HELD * hits
        tempo = _PLAYING_NEXT * (seat == self.active)
        return self._distance(seat, to_line, to_melt) - tempo

    def _haste(self, seat: int) -> float:
        """From 0 for a seat that means to win by melting, to 1 for one that runs for the line."""
        to_line, to_melt = self._ways(seat)
        return (1 + tanh((to_melt - to_line) / (2 * _BLEND))) / 2

    def play_greedily(self, seat: int) -> None:
        """Goes forward, sends the leading rival back, or attacks them: whichever gains most."""
        course, hand = self.course, self.hands[seat]
        rival = self._leading_rival(seat)
        here, there = self.positions[seat], self.positions[rival]
        around_me, around_rival = self._others(seat), self._others(rival)
        haste, threat = self._haste(seat), self._haste(rival)
        mine, theirs = (1 - threat) * course.cells_per_ice, (1 - haste) * course.cells_per_ice
        aim = -inf if course.is_ice[there] else _GREEDY_AIM * theirs
        best, choice = -inf, None
        for chip in hand:
            if chip.move > 0:
                pawn, to = seat, course.landing(here, chip.move, around_me)
                gain = (to - here) * haste - course.burns[to] * mine if to < course.finish else inf
            else:
                pawn, to = rival, course.landing(there, chip.move, around_rival)
                gain = (there - to) * threat + course.burns[to] * theirs
            if chip.loss and chip.loss * aim > gain:
                gain, to = chip.loss * aim, _OFF_TRACK
            if gain > best:
                best, choice = gain, (chip, pawn, to)
        if choice:
            chip, pawn, to = choice
            hand.remove(chip)
            if to == _OFF_TRACK:
                self._attack(chip, seat, rival)
            else:
                self._place(pawn, to)

    def _attack(self, chip: Chip, by: int, target: int) -> None:
        """Each side strikes back for as long as it can."""
        while not self.course.is_ice[self.positions[by]]:
            hand = self.hands[target]
            parries = [held for held in hand if held.attack == chip.attack]
            if not parries:
                break
            hand.remove(parries[0])
            by, target = target, by
        self._shrink(target, chip.loss)

    def _leading_rival(self, seat: int) -> int:
        rival = self.racing[self.racing[0] == seat]
        for other in self.racing:
            if other != seat and self.positions[other] > self.positions[rival]:
                rival = other
        return rival

    def _others(self, pawn: int) -> list[int]:
        others = self.positions[:]
        del others[pawn]
        others.sort()
        return others

    def _place(self, pawn: int, to: int) -> None:
        self.positions[pawn] = to
        if to == self.course.finish:
            self.racing = [pawn]
        elif self.course.burns[to]:
            self._shrink(pawn, self.course.burns[to])

    def _shrink(self, seat: int, loss: int) -> None:
        self.cubes[seat] -= loss
        if self.cubes[seat] <= 0:
            self.racing = [other for other in self.racing if other != seat]
            self.positions[seat], self.cubes[seat] = _OFF_TRACK, 0

    def _end_turn(self, seat: int) -> int:
        """Gives the seat that is next."""
        hand = self.hands[seat]
        while len(hand) < HAND_SIZE:
            hand.append(next(self.draws[seat]))
        for other in self.racing:
            self._shrink(other, self.course.air)
        for other in self.racing:
            if other > seat:
                return other
        return self.racing[0] if self.racing else seat


def unseen_cards(view: View, seat: int | None, course: Course) -> list[Chip]:
    """The rest of the built-in deck; with a deck of the players' own, more of what was seen."""
    own = () if seat is None else view.players[seat].hand or ()
    seen = Counter(view.discard_pile + own)
    rest = _BOX - seen if seen < _BOX else seen
    return [course.chip(card) for card in rest.elements()]


def imagine_hands(view: View, course: Course, unseen: list[Chip], random: Random) -> Hands:
    """A rival holds one fresh card, and those that were too poor to play so far."""
    spent = min(view.turn // len(view.players), _GOOD_CARDS_SPENT)
    hands = []
    for player in view.players:
        if player.hand is not None or not player.hand_size:
            hands.append([course.chip(card) for card in player.hand or ()])
        else:
            fresh, *older = random.choices(unseen, k=player.hand_size + spent)
            older.sort(key=lambda chip: abs(chip.move))
            hands.append([*older[: player.hand_size - 1], fresh])
    return hands
