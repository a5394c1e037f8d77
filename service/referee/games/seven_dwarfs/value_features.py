"""The inputs of the value function. The fitting script makes its tables from these functions."""

from functools import cache
from math import exp, sqrt

from ...engine.analysis_network import Features, one_hot
from .components import BOARD, Die
from .events import Piece
from .forecast import route

PIECES: tuple[Piece, ...] = ("dwarf", "witch")
MOST_JOKERS = 2


@cache
def cell_features(die: Die, piece: Piece, cell: int) -> Features:
    """A piece's expected rolls to the goal, and how much of that a joker could save."""
    times = route(BOARD, die, piece).times
    time, usual = times[cell], times[0] / BOARD.goal
    savings = [_savings(die, piece, cells * usual)[cell] / usual for cells in (1, 3, 6)]
    cells = time / usual
    return (
        cells / 20 - 2,
        sqrt(cells) / 2 - 3,
        exp(-cells / 3),
        exp(-cells / 8),
        exp(-cells / 20),
        *[sqrt(saving) / 2 for saving in savings],
    )


@cache
def _savings(die: Die, piece: Piece, price: float) -> list[float]:
    """By cell: the time to be gained by cancelling each of the piece's setbacks above a price."""
    ends, times = route(BOARD, die, piece)
    sign = 1 if piece == "dwarf" else -1
    savings = [0.0] * len(times)
    for cell in reversed(range(BOARD.goal)):
        moves = [to for to in ends[cell] if to != cell]
        setbacks = [max(sign * (times[to] + 1 - times[cell]) - price, 0) for to in moves]
        savings[cell] = (sum(setbacks) + sum([savings[to] for to in moves if to > cell])) / len(
            moves
        )
    return savings


@cache
def seat_features(wait: int, player_count: int, jokers: int) -> Features:
    """`wait` is how many others roll before this seat does."""
    return (*one_hot(wait, player_count), float(jokers >= 1), float(jokers >= 2))
