"""Solves the dwarfs' game for two players exactly, by value iteration.

    python -m fitting.solve_dwarfs

prints how often perfect play wins, and writes the sample of positions that the tests compare the
value function with.
"""

import json
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from referee.games import to_data
from referee.games.seven_dwarfs import GAME
from referee.games.seven_dwarfs.components import BOARD, YELLOW_DIE, Board, Die
from referee.games.seven_dwarfs.rules import walk
from referee.games.seven_dwarfs.state import State

from .network import Array

REFERENCE = Path(__file__).parents[1] / "tests/analysis/dwarfs_solution.json"

_TOLERANCE = 1e-7
_SAMPLED_GAMES = 150
_SHARE_SAMPLED = 0.028


def solve(board: Board = BOARD, die: Die = YELLOW_DIE, jokers: int = 1) -> Array:
    """The chance of winning before a roll.

    It is indexed by the roller's jokers, the other's jokers, the witch's cell, the roller's cell
    and the other's cell.
    """
    size = board.goal + 1
    values = np.zeros((jokers + 1, jokers + 1, size, size, size))
    values[..., board.goal] = 1
    cells, others = np.arange(size)[:, None], np.arange(size)
    dwarf_to = {
        face: np.array([walk(board, "dwarf", cell, face.pips)[1] for cell in range(size)])
        for face in die
    }

    def backed_up(mine: int, theirs: int, witch: int) -> Array:
        total, following = np.zeros((size, size)), values[theirs, mine]
        for face in die:
            if face.colour == "red":
                kept = following[witch].T[np.where(dwarf_to[face] == witch, others, dwarf_to[face])]
            else:
                to = walk(board, "witch", witch, face.pips)[1]
                is_blocked = (cells == to) | (others == to)
                kept = np.where(is_blocked, following[witch].T, following[to].T)
            total += np.maximum(kept, values[mine, theirs - 1, witch]) if theirs else kept
        total /= len(die)
        total[:, board.goal] = total[board.goal] = 1
        return total

    values[:, :, board.goal] = 0
    change = 1.0
    # A trap sends the witch back, so one pass from the goal down is not enough.
    while change > _TOLERANCE:
        change = 0.0
        for witch, _, mine, theirs in product(
            reversed(range(board.goal)), range(6), range(jokers + 1), range(jokers + 1)
        ):
            better = backed_up(mine, theirs, witch)
            change = max(change, abs(better - values[mine, theirs, witch]).max())
            values[mine, theirs, witch] = better
    return values


def exact_chance(values: Array, state: State) -> float:
    if state.result:
        return float(bool(state.result.winners))
    if state.pending:
        return max(exact_answers(values, state).values())
    roller, other = state.dwarfs[state.active], state.dwarfs[1 - state.active]
    return float(values[roller.jokers, other.jokers, state.witch, roller.position, other.position])


def exact_answers(values: Array, state: State) -> dict[str, float]:
    """The chance after `keep` and after `joker`, for a roll that is pending."""
    seat = 1 - state.active
    return {
        action.type: exact_chance(values, GAME.apply(state, seat, action).state)
        for action in GAME.legal_actions(state, seat)
    }


def perfect_game(values: Array, seed: str) -> list[State]:
    """Every state before the end of a game in which the jokers are used perfectly."""
    states = [GAME.new(2, seed=seed)]
    while not (state := states[-1]).result:
        (seat,) = GAME.to_act(state)
        following = [GAME.apply(state, seat, a).state for a in GAME.legal_actions(state, seat)]
        states.append(max(following, key=lambda after: exact_chance(values, after)))
    return states[:-1]


def _sample(values: Array) -> list[dict[str, Any]]:
    random, rows = Random(0), []
    for number in range(_SAMPLED_GAMES):
        for state in perfect_game(values, f"solution {number}"):
            if random.random() < _SHARE_SAMPLED:
                data = to_data(state)
                exact = exact_answers(values, state) if state.pending else {}
                exact = exact or {"roll": exact_chance(values, state)}
                written = {name: data[name] for name in ("dwarfs", "witch", "active", "pending")}
                rows.append({"state": written, "exact": {k: round(v, 5) for k, v in exact.items()}})
    return rows


def main() -> None:
    values = solve()
    print(f"Perfect play wins {values[1, 1, 0, 0, 0]:.1%}.")
    print(f"With no jokers, it wins {values[0, 0, 0, 0, 0]:.1%}.")
    rows = [json.dumps(row, separators=(",", ":")) for row in _sample(values)]
    REFERENCE.write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
