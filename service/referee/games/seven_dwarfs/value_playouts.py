"""Plays a game with a board or a die of one's own to its end, many times over."""

from random import Random

from ...engine.game import Pause
from .forecast import route
from .state import View
from .value_function import Position

_LONGEST_PLAYOUT = 600
_COST_OF_A_START = 12
"""In rolls."""
_PLAYOUTS_PER_PAUSE = 16
_PRICE_OF_A_JOKER = 0.09
"""A joker is spent on a setback of this share of the time that the witch still needs."""


class Playouts:
    def __init__(self, view: View, pause: Pause) -> None:
        self._dwarf = route(view.board, view.die, "dwarf", pause)
        self._witch = route(view.board, view.die, "witch", pause)
        self._goal, self._faces, self._pause = view.board.goal, range(len(view.die)), pause

    def chances(
        self, starts: list[tuple[Position, int | None]], rolls: int, random: Random
    ) -> list[float]:
        """For each position and the face that stands on it, if any, in about `rolls` rolls.

        All of them meet the same later rolls, so that luck cancels out between them.
        """
        wins, count = [0.0] * len(starts), 0
        while rolls > 0:
            seed, reroll = random.random(), random.choice(self._faces)
            for index, (position, face) in enumerate(starts):
                won, length = self._play(position, face, reroll, Random(seed))
                wins[index] += won
                rolls -= length + _COST_OF_A_START
            count += 1
            if count % _PLAYOUTS_PER_PAUSE == 0:
                self._pause()
        return [won / count for won in wins]

    def _play(
        self, position: Position, standing: int | None, face: int, random: Random
    ) -> tuple[float, int]:
        """1 for a win and 0 for a loss, and how many rolls it took."""
        (dwarf_ends, dwarf_times), (witch_ends, witch_times) = self._dwarf, self._witch
        cells, jokers, witch = list(position.cells), list(position.jokers), position.witch
        count, sides, goal, roller = len(cells), len(self._faces), self._goal, 0
        held, face = sum(jokers), face if standing is None else standing
        for roll in range(_LONGEST_PLAYOUT):
            cell = cells[roller]
            to, witch_to = dwarf_ends[cell][face], witch_ends[witch][face]
            face = int(random.random() * sides)
            to, witch_to = cell if to == witch else to, witch if witch_to in cells else witch_to
            if held > jokers[roller] and (roll or standing is None):
                setback = witch_times[witch] - witch_times[witch_to] - 1
                if to < cell == max(cells):
                    setback += (dwarf_times[to] + 1 - dwarf_times[cell]) * count
                if witch_to == goal or setback * held > _PRICE_OF_A_JOKER * witch_times[witch]:
                    jokers[next(s for s in range(count) if jokers[s] and s != roller)] -= 1
                    held -= 1
                    continue
            if goal in (to, witch_to):
                return float(to == goal), roll
            cells[roller], witch, roller = to, witch_to, (roller + 1) % count
        # The game is too long to finish. Whoever needs less time is the likelier to win.
        ratio = count * min([dwarf_times[cell] for cell in cells]) / witch_times[witch]
        return 1 / (1 + ratio**4), _LONGEST_PLAYOUT
