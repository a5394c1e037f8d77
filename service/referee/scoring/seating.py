"""Searches for tables at which as few players as possible meet again. Players are numbers here.

Finding the best tables is NP-hard, so this is a local search with a fixed amount of work: it takes
a player who would meet someone again, and makes the swap that helps most.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from ..engine.game import Pause

_TEMPERATURE = 0.4
"""A swap that adds a repeat is taken about one time in twelve, to get out of dead ends."""


class Seating:
    """Tables, with what is needed to judge any swap at once."""

    def __init__(
        self, tables: list[list[int]], met: Sequence[Sequence[int]], peers: dict[int, list[int]]
    ) -> None:
        """`met[a][b]` counts earlier meetings. A player changes places only with their `peers`."""
        self.tables = tables
        self._met, self._peers = met, peers
        self._table_of = {player: index for index, table in enumerate(tables) for player in table}
        self._load = [[*map(sum, zip(*(met[p] for p in table), strict=True))] for table in tables]
        """`_load[table][player]`: how often the player has met those who sit at the table."""
        self.repeats = sum(self._load[at][player] for player, at in self._table_of.items()) // 2

    def improved(self, steps: int, random: Random, pause: Pause) -> "Seating":
        """The best seating that a search from this one passes through."""
        fewest, best = self.repeats, [list(table) for table in self.tables]
        for _ in range(steps):
            if not self.repeats:
                break
            self._step(random)
            if self.repeats < fewest:
                fewest, best = self.repeats, [list(table) for table in self.tables]
            pause()
        return Seating(best, self._met, self._peers)

    def share_first_seats(self, firsts: Sequence[int], pause: Pause) -> None:
        """Brings someone who has rarely sat first to each table, where that adds no repeat."""
        for table in self.tables:
            fewest = min(firsts[player] for player in table)
            swaps = (
                (player, other)
                for player in table
                for other, cost in self._swaps(player).items()
                if cost <= 0 and firsts[other] < fewest and self._is_spare(other, firsts)
            )
            if swap := next(swaps, None):
                self._swap(*swap)
            pause()

    def _is_spare(self, player: int, firsts: Sequence[int]) -> bool:
        table = self.tables[self._table_of[player]]
        return any(other != player and firsts[other] <= firsts[player] for other in table)

    def _step(self, random: Random) -> None:
        load = self._load
        player = random.choice([p for p, at in self._table_of.items() if load[at][p]])
        if costs := self._swaps(player):
            least = min(costs.values())
            if least <= 0 or random.random() < exp(-least / _TEMPERATURE):
                self._swap(player, random.choice([p for p, cost in costs.items() if cost == least]))

    def _swaps(self, player: int) -> dict[int, int]:
        """For each peer at another table, how many repeats a swap with them would add."""
        load, table_of, met = self._load, self._table_of, self._met[player]
        here = table_of[player]
        ours = load[here]
        return {
            other: load[at][player] - load[at][other] + ours[other] - ours[player] - 2 * met[other]
            for other in self._peers[player]
            if (at := table_of[other]) != here
        }

    def _swap(self, player: int, other: int) -> None:
        places = (self._table_of[player], player, other), (self._table_of[other], other, player)
        for at, leaving, coming in places:
            before = self._load[at]
            changes = zip(before, self._met[leaving], self._met[coming], strict=True)
            self._load[at] = [load - lost + gained for load, lost, gained in changes]
            self.repeats += self._load[at][coming] - before[leaving]
            self.tables[at][self.tables[at].index(leaving)] = coming
            self._table_of[coming] = at
