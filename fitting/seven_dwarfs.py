"""Fits the dwarfs' networks, one for each number of players, by TD(λ) on games played in numpy.

A position's target is the mean over all the die's faces, so only later luck adds noise to it.
"""

import numpy as np

from referee.games.seven_dwarfs import value_features as features
from referee.games.seven_dwarfs.components import BOARD, default_die
from referee.games.seven_dwarfs.rules import walk

from .network import Array, Trainee, batches, learning_rate, sigmoid

_ROUNDS = 100
_GAMES = 500
_HIDDEN = 40
_LAMBDA = 0.9


class _Training:
    """A row of `cells` or of `jokers` lists the seats, the roller first."""

    def __init__(self, count: int) -> None:
        self.count, self.random = count, np.random.default_rng(count)
        die, cells = default_die(count, "simulated"), range(BOARD.goal + 1)
        self.is_red = np.array([face.colour == "red" for face in die])
        self.dwarf_to, self.witch_to = (
            np.array([[walk(BOARD, piece, cell, face.pips)[1] for face in die] for cell in cells])
            for piece in features.PIECES
        )
        self.dwarf, self.witch = (
            np.array([features.cell_features(die, piece, cell) for cell in cells], "f")
            for piece in features.PIECES
        )
        held = range(features.MOST_JOKERS + 1)
        self.seat = np.array(
            [[features.seat_features(wait, count, j) for j in held] for wait in range(count)], "f"
        )
        groups = {
            "witch": self.witch.shape[1],
            **{f"dwarf{rank}": self.dwarf.shape[1] for rank in range(count)},
            **{f"seat{rank}": self.seat.shape[2] for rank in range(count)},
        }
        self.network = Trainee(groups, _HIDDEN, 1, self.random)

    def inputs(self, cells: Array, jokers: Array, witch: Array) -> Array:
        order = np.argsort(-cells, 1, kind="stable")
        rows = np.arange(len(order))[:, None]
        groups = self.witch[witch], self.dwarf[cells[rows, order]]
        seats = self.seat[order, jokers[rows, order]]
        return np.concatenate([each.reshape(len(order), -1) for each in (*groups, seats)], 1)

    def chance(self, cells: Array, jokers: Array, witch: Array) -> Array:
        guess = sigmoid(self.network.outputs(self.inputs(cells, jokers, witch)))[:, 0]
        return np.where(cells[:, -1] == BOARD.goal, 1, np.where(witch == BOARD.goal, 0, guess))

    def rolled(self, cells: Array, jokers: Array, witch: Array) -> tuple[Array, Array, Array]:
        """The positions after each face stands, and the next seat takes the die."""
        dwarf_to, witch_to = self.dwarf_to[cells[:, 0]], self.witch_to[witch]
        is_blocked = (witch_to[:, :, None] == cells[:, None]).any(2)
        mine = np.where(self.is_red & (dwarf_to != witch[:, None]), dwarf_to, cells[:, :1])
        witches = np.where(self.is_red | is_blocked, witch[:, None], witch_to)
        after = np.column_stack([cells[:, 1:].repeat(6, 0), mine.ravel()])
        return after, np.roll(jokers, -1, 1).repeat(6, 0), witches.ravel()

    def best_joker(self, cells: Array, jokers: Array, witch: Array) -> tuple[Array, Array]:
        """The chance after the best seat cancels the roll (-1 if none can), and that seat."""
        game, seat = np.nonzero(jokers * (np.arange(self.count) > 0))
        fewer = jokers[game] - (np.arange(self.count) == seat[:, None])
        chances = np.full(jokers.shape, -1.0)
        if len(game):
            chances[game, seat] = self.chance(cells[game], fewer, witch[game])
        return chances.max(1), chances.argmax(1)

    def deal(self) -> tuple[Array, Array, Array]:
        """Half the games start from any position, with any jokers."""
        random, shape = self.random, (_GAMES, self.count)
        is_odd = random.random(_GAMES) < 0.5
        reach = random.uniform(0.2, 1, (_GAMES, 1)) * (BOARD.goal - BOARD.dwarf_start)
        cells = (BOARD.dwarf_start + random.random(shape) ** 0.6 * reach).astype(int)
        jokers = random.integers(features.MOST_JOKERS + 1, size=shape)
        dealt = random.choice([2] if self.count == 4 else [1, 1, 2], (_GAMES, 1))
        witch = random.integers(BOARD.goal, size=_GAMES)
        return cells * is_odd[:, None], np.where(is_odd[:, None], jokers, dealt), witch * is_odd

    def self_play(self) -> tuple[Array, Array]:
        cells, jokers, witch = self.deal()
        games, history = np.arange(_GAMES), []
        while len(games):
            rows = np.arange(len(games))
            after = self.rolled(cells, jokers, witch)
            kept = self.chance(*after).reshape(-1, 6)
            cancelled, seat = self.best_joker(cells, jokers, witch)
            expected = np.maximum(kept, cancelled[:, None]).mean(1)
            history.append((games, self.inputs(cells, jokers, witch), expected))
            face = self.random.integers(6, size=len(games))
            stands = kept[rows, face] >= cancelled
            jokers = jokers - (np.arange(self.count) == seat[:, None])
            cells[stands], jokers[stands], witch[stands] = (
                each[(6 * rows + face)[stands]] for each in after
            )
            going = (cells[:, -1] != BOARD.goal) & (witch != BOARD.goal)
            games, cells, jokers, witch = games[going], cells[going], jokers[going], witch[going]
        surprise, targets = np.zeros(_GAMES), []
        for games, inputs, expected in reversed(history):
            targets.append(expected + _LAMBDA * surprise[games])
            surprise[games] = targets[-1] - sigmoid(self.network.outputs(inputs))[:, 0]
        return np.concatenate([inputs for _, inputs, _ in history]), np.concatenate(targets[::-1])


def fit(effort: float = 1.0) -> dict[int, object]:
    rounds = max(1, round(_ROUNDS * effort))
    weights: dict[int, object] = {}
    for count in (2, 3, 4):
        training = _Training(count)
        network = training.network
        for done in range(rounds):
            inputs, targets = training.self_play()
            for batch in batches(len(inputs), training.random):
                errors = sigmoid(network.outputs(inputs[batch])) - targets[batch, None]
                network.step(inputs[batch], errors, learning_rate(done / rounds, highest=0.01))
        weights[count] = network.layers()
    return weights
