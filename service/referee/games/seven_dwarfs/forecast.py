"""How long each piece needs on any board, and what a joker is worth. Times are in rolls."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ...engine.game import Pause
from .components import Board, Die
from .events import Piece
from .rules import walk
from .state import View

_SAMPLED_ROLLS = 6_000
_HORIZON = 200
_SWEEPS = 20
_LONGEST_TIME = 2_000.0
_DECISIVENESS = 1.6
"""How surely the dwarf with the shortest time arrives first."""


class Route(NamedTuple):
    """One piece's way over an empty board."""

    ends: list[list[int]]
    """By cell and face: where the piece is afterwards."""
    times: list[float]
    """By cell: how many rolls it needs, on average, to reach the goal."""


class Forecast:
    def __init__(self, view: View, pause: Pause) -> None:
        self._view, self._pause = view, pause
        self._witch = route(view.board, view.die, "witch", pause)
        self._dwarf = route(view.board, view.die, "dwarf", pause)
        # A dwarf gets only its share of the rolls.
        self._times = [time * len(view.dwarfs) for time in self._dwarf.times]
        self._odds = [exp(-_DECISIVENESS * sqrt(time)) for time in self._times]

    def margin(self, dwarfs: Sequence[int], witch: int) -> float:
        """How long before the witch the first dwarf should arrive.

        A dwarf just behind the leader may yet be that one, so all count, each by its odds.
        """
        root = log(sum([self._odds[cell] for cell in dwarfs])) / -_DECISIVENESS
        return self._witch.times[witch] - root * abs(root)

    def joker_worth(self, seat: int, random: Random) -> float:
        """The margin that the seat's joker can be expected to gain, if it is saved for later."""
        setbacks: list[list[float]] = [[] for _ in range(_HORIZON)]
        futures = rolls = 0
        while rolls < _SAMPLED_ROLLS:
            # Starting a future costs about as much as ten of its rolls.
            rolls += 10 + self._sample(seat, random, setbacks)
            futures += 1
            if futures % 8 == 0:
                self._pause()
        # Backward from the horizon: `worths[n]` is what it adds to hold one joker more than n.
        worths = [0.0] * self._jokers_in_play(seat)
        for index, gains in enumerate(reversed(setbacks)):
            added = [sum([g - w for g in gains if g > w]) / futures for w in worths]
            worths = [w + a - b for w, a, b in zip(worths, added, [0, *added], strict=False)]
            if index % 32 == 0:
                self._pause()
        return worths[-1]

    def _jokers_in_play(self, seat: int) -> int:
        """The seat's own, and those that others will spend on rolls that it could answer too."""
        jokers = [dwarf.jokers for dwarf in self._view.dwarfs]
        shared = (len(jokers) - 2) / (len(jokers) - 1)
        return jokers[seat] + round((sum(jokers) - jokers[seat]) * shared)

    def _sample(self, seat: int, random: Random, setbacks: list[list[float]]) -> int:
        """Plays one future, notes what a joker would gain on each roll, and counts the rolls."""
        view, odds, times = self._view, self._odds, self._times
        witch_ends, witch_times = self._witch
        dwarf_ends, goal, sides = self._dwarf.ends, view.board.goal, len(view.die)
        dwarfs, witch = [dwarf.position for dwarf in view.dwarfs], view.witch
        count, total = len(dwarfs), sum([odds[cell] for cell in dwarfs])
        for roll in range(_HORIZON):
            roller, face = (view.active + 1 + roll) % count, int(random.random() * sides)
            cell = dwarfs[roller]
            dwarf_to, witch_to = dwarf_ends[cell][face], witch_ends[witch][face]
            if roller != seat:
                # An average roll takes one from the witch's time, and `count` from the dwarf's.
                share = odds[cell] / total
                gain = share * (times[dwarf_to] - times[cell] + count)
                gain += witch_times[witch] - witch_times[witch_to] - 1
                if gain > 0:
                    setbacks[roll].append(gain)
            if goal in (dwarf_to, witch_to):
                break
            if dwarf_to != cell:
                dwarfs[roller] = dwarf_to
                total = sum([odds[cell] for cell in dwarfs])
            witch = witch_to
        return roll + 1


@lru_cache(maxsize=16)
def _known_routes(board: Board, die: Die) -> dict[Piece, Route]:
    """Filled by `route`, whose caller's `pause` must stay out of the cache's key."""
    return {}


def route(board: Board, die: Die, piece: Piece, pause: Pause = lambda: None) -> Route:
    known = _known_routes(board, die)
    if piece not in known:
        known[piece] = _survey(board, die, piece, pause)
    return known[piece]


def _survey(board: Board, die: Die, piece: Piece, pause: Pause) -> Route:
    colour = "red" if piece == "dwarf" else "black"
    ends = []
    for cell in range(board.goal + 1):
        ends.append(
            [walk(board, piece, cell, f.pips)[1] if f.colour == colour else cell for f in die]
        )
        if cell % 4 == 0:
            pause()
    # Each sweep from the goal downward accounts for one more fall into a trap.
    moves = [[to for to in row if to != cell] for cell, row in enumerate(ends)]
    times = [0.0] * len(ends)
    for _ in range(_SWEEPS):
        for cell in reversed(range(board.goal)):
            onward = [times[to] for to in moves[cell]]
            time = len(die) / len(onward) + fmean(onward) if onward else _LONGEST_TIME
            times[cell] = min(time, _LONGEST_TIME)
        pause()
    return Route(ends, times)
