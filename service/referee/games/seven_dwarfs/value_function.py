"""The fitted value function, and a few rolls of look-ahead on top of it.

A network judges a position before a roll. There is one network for each number of players.
"""

from functools import cache
from math import tanh
from statistics import fmean
from typing import NamedTuple

from ...engine.analysis_network import Layers, Network, Vector, read_weights
from ...engine.game import Pause
from .components import BOARD, Die, default_die
from .forecast import route
from .state import View
from .value_features import MOST_JOKERS, cell_features, seat_features


class Position(NamedTuple):
    """The table before a roll. `cells` and `jokers` list the seats clockwise, the roller first."""

    cells: tuple[int, ...]
    jokers: tuple[int, ...]
    witch: int

    def without_joker(self, place: int) -> "Position":
        jokers = list(self.jokers)
        jokers[place] -= 1
        return Position(self.cells, tuple(jokers), self.witch)


def position_of(view: View) -> Position:
    dwarfs = view.dwarfs[view.active :] + view.dwarfs[: view.active]
    return Position(
        tuple([dwarf.position for dwarf in dwarfs]),
        tuple([dwarf.jokers for dwarf in dwarfs]),
        view.witch,
    )


def is_fitted_for(view: View) -> bool:
    """Whether the game has the built-in board and die, and no more jokers than are ever dealt."""
    is_usual_die = view.die == default_die(len(view.dwarfs), "simulated")
    return view.board == BOARD and is_usual_die and max(position_of(view).jokers) <= MOST_JOKERS


@cache
def _networks() -> dict[int, Network]:
    weights = read_weights(__package__, dict[int, Layers])
    return {count: Network(layers) for count, layers in weights.items()}


@cache
def _parts(count: int) -> dict[str, list[Vector]]:
    """Each piece's part of the hidden layer, by cell."""
    network, die = _networks()[count], default_die(count, "simulated")
    cells = range(BOARD.goal)
    parts = {"witch": [network.part("witch", cell_features(die, "witch", c)) for c in cells]}
    for group in [f"dwarf{rank}" for rank in range(count)]:
        parts[group] = [network.part(group, cell_features(die, "dwarf", c)) for c in cells]
    return parts


def network_chance(position: Position) -> float:
    cells, count = position.cells, len(position.cells)
    network, by_cell = _networks()[count], _parts(count)
    parts = [by_cell["witch"][position.witch]]
    for rank, place in enumerate(sorted(range(count), key=lambda place: -cells[place])):
        parts.append(by_cell[f"dwarf{rank}"][cells[place]])
        seat = seat_features(place, count, position.jokers[place])
        parts.append(network.part(f"seat{rank}", seat))
    return (1 + tanh(network.outputs(parts)[0] / 2)) / 2


class LookAhead:
    """Averages over the next few rolls, with every joker used as well as it can be."""

    def __init__(self, die: Die, rolls: int, pause: Pause) -> None:
        self._is_red = [face.colour == "red" for face in die]
        self._dwarf_ends = route(BOARD, die, "dwarf").ends
        self._witch_ends = route(BOARD, die, "witch").ends
        self._rolls, self._pause = rolls, pause
        self._known: dict[tuple[Position, int], float] = {}

    def before_roll(self, position: Position) -> float:
        return self._chance(position, self._rolls)

    def if_it_stands(self, position: Position, face: int) -> float:
        """`face` is an index into the die."""
        return self._chance(self._after(position, face), self._rolls)

    def by_face(self, position: Position) -> list[float]:
        """The chance once each face is rolled, before anyone answers."""
        return self._by_face(position, self._rolls)

    def _chance(self, position: Position, rolls: int) -> float:
        if position.witch == BOARD.goal or position.cells[-1] == BOARD.goal:
            return float(position.witch != BOARD.goal)
        if (position, rolls) not in self._known:
            self._known[position, rolls] = (
                fmean(self._by_face(position, rolls - 1)) if rolls else network_chance(position)
            )
        return self._known[position, rolls]

    def _by_face(self, position: Position, rolls: int) -> list[float]:
        if rolls:
            self._pause()
        holders = [place for place, jokers in enumerate(position.jokers) if place and jokers]
        rerolls = [self._chance(position.without_joker(place), rolls) for place in holders]
        faces = range(len(self._is_red))
        return [max([self._chance(self._after(position, face), rolls), *rerolls]) for face in faces]

    def _after(self, position: Position, face: int) -> Position:
        (mine, *others), jokers, witch = position
        if self._is_red[face]:
            to = self._dwarf_ends[mine][face]
            mine = mine if to == witch else to
        elif (to := self._witch_ends[witch][face]) not in position.cells:
            witch = to
        return Position((*others, mine), jokers[1:] + jokers[:1], witch)
