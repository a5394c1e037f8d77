"""Fits Cool Runnings' networks, one for each number of pawns still racing, by TD(λ).

Thousands of races are played at once in numpy, which is about fifty times as fast as the rules.
They differ from real races in two ways: cards are drawn with replacement, and whoever can parry
does. `fitting.measure` checks the result on real races.

At tables of three and four, some seats simply run for the line. Left to itself, the network learns
to wait at the start and melt whoever leads, which loses to anyone who just races.
"""

from dataclasses import dataclass

import numpy as np

from referee.games import cool_runnings
from referee.games.cool_runnings import value_features as features
from referee.games.cool_runnings.components import (
    ATTACKS,
    DECK,
    FULL_CUBE,
    HAND_SIZE,
    MELT,
    NUMBER_ON,
)
from referee.games.cool_runnings.track import cell_at, finish_of

from .network import Array, Trainee, batches, learning_rate, softmax

_ROUNDS = 130
_RACES = 800
_TRACKS = 240
_HIDDEN = 48
_LAMBDA = 0.7
_PARRY_CHANCE = 0.42
_NOISE = 0.003
"""Added to the actions' chances, so that close seconds are tried too."""

_RUNNER_SHARES = (0.0, 0.6, 0.75, 0.75)
"""Each table draws one of these: the chance that each of its seats runs for the line."""

_SEATS = 4
_POSITIONS = 29
_NO_CARD = len(DECK)
_CAUSES = [*ATTACKS, "lava"]
_LAVA = _CAUSES.index("lava")
_MOVE = np.array([card.move for card in DECK] + [0])
_KIND = np.array([ATTACKS.index(card.attack) for card in DECK] + [-1])
# Cubes are counted in turns of air, of which every loss is a multiple.
_CUBES = range(0, FULL_CUBE + 1, MELT.air)


@dataclass
class Tables:
    """Many positions, a row each. A seat is out, or absent, if its cube is 0."""

    track: Array
    pawns: Array
    cubes: Array
    active: Array

    def __getitem__(self, rows: Array) -> "Tables":
        return Tables(self.track[rows], self.pawns[rows], self.cubes[rows], self.active[rows])

    def end_turn(self) -> "Tables":
        cubes = np.maximum(self.cubes - 1, 0)
        seats = (self.active[:, None] + np.arange(1, _SEATS + 1)) % _SEATS
        following = (np.take_along_axis(cubes, seats, 1) > 0).argmax(1)
        return Tables(self.track, self.pawns, cubes, (self.active + 1 + following) % _SEATS)


class Model:
    """The features as tables, and the networks."""

    def __init__(self, random: np.random.Generator) -> None:
        tracks = [
            cool_runnings.GAME.new(2, {"sections": (5, 5, 5, 5, 4, 3)[n % 6]}, f"track {n}").track
            for n in range(_TRACKS)
        ]
        spots = [[(t, min(at, finish_of(t))) for at in range(_POSITIONS)] for t in tracks]
        cells = np.array([[cell_at(*spot) or "" for spot in row] for row in spots])
        self.finish = np.array([finish_of(track) for track in tracks])
        self.is_lava, self.is_ice = cells == "lava", cells == "ice"
        self.number = np.array([[NUMBER_ON.get(cell, 0) for cell in row] for row in cells])
        self.place = np.array([[features.place_features(*s) for s in row] for row in spots], "f")
        self.cube = np.array([features.cube_features(cube) for cube in _CUBES], "f")
        cards = [[[features.card_features(*s, c) for c in DECK] for s in row] for row in spots]
        self.card = np.pad(np.array(cards, "f"), ((0, 0), (0, 0), (0, 1), (0, 0)))
        hits = np.array([[features.after_hit(cube, cause) for cube in _CUBES] for cause in _CAUSES])
        self.melts, self.remains = hits[..., 0], hits[..., 1].astype(int) // MELT.air
        self.networks = {
            count: Trainee(self._groups(count), _HIDDEN, count, random) for count in (2, 3, 4)
        }

    def _groups(self, count: int) -> dict[str, int]:
        return {
            **{f"place{slot}": self.place.shape[-1] for slot in range(count)},
            **{f"cube{slot}": self.cube.shape[-1] for slot in range(count)},
            "turn": count,
            "hand": self.card.shape[-1],
        }

    def inputs(self, tables: Tables, reader: Array, hand: Array, count: int) -> tuple[Array, Array]:
        """For tables of `count` racing pawns: the inputs, and the seats that the outputs are for.

        The seats go clockwise from the reader's.
        """
        around = (reader[:, None] + np.arange(_SEATS)) % _SEATS
        seats = around[np.take_along_axis(tables.cubes, around, 1) > 0].reshape(-1, count)
        pawns = np.take_along_axis(tables.pawns, seats, 1)
        track = tables.track[:, None]
        groups = [
            self.place[track, pawns].reshape(len(seats), -1),
            self.cube[np.take_along_axis(tables.cubes, seats, 1)].reshape(len(seats), -1),
            seats == tables.active[:, None],
            sum(self.card[tables.track, pawns[:, 0], cards] for cards in hand.T),
        ]
        return np.concatenate(groups, 1, dtype="f"), seats

    def ending(self, tables: Tables) -> tuple[Array, Array]:
        """How many pawns still race, or 0 once the race is over, and who has won."""
        is_over_line: Array = tables.pawns >= self.finish[tables.track, None]
        is_racing = tables.cubes > 0
        has_finisher, counts = np.any(is_over_line, 1), is_racing.sum(1)
        winners = np.where(has_finisher[:, None], is_over_line, is_racing)
        return np.where(has_finisher | (counts < 2), 0, counts), winners.astype("f")

    def chances(self, tables: Tables, reader: Array, hand: Array) -> Array:
        """Every seat's chance at the start of a turn, for a reader who holds these cards."""
        counts, chances = self.ending(tables)
        is_out = tables.cubes[np.arange(len(reader)), reader] == 0
        hand = np.where(is_out[:, None], _NO_CARD, hand)
        for count, network in self.networks.items():
            if len(rows := np.flatnonzero(counts == count)):
                inputs, seats = self.inputs(tables[rows], reader[rows], hand[rows], count)
                chances[rows[:, None], seats] = softmax(network.outputs(inputs))
        return chances

    def landing(self, tables: Tables, pawn: Array, number: Array) -> Array:
        rows = np.arange(len(pawn))
        others = np.where(tables.cubes > 0, tables.pawns, -1)
        others[rows, pawn] = -1
        others.sort(1)
        finish = self.finish[tables.track]
        first = _walk(tables.pawns[rows, pawn], number, others, finish)
        return _walk(first, self.number[tables.track, first], others, finish)


def _walk(start: Array, number: Array, others: Array, finish: Array) -> Array:
    to = start + number
    for other in others.T:
        to += (start < other) & (other <= to)
    for other in others.T[::-1]:
        to -= (to <= other) & (other < start) & (other > 0)
    landed: Array = np.clip(to, 0, finish)
    return landed


def _outlook(model: Model, tables: Tables, hands: Array) -> tuple[Array, Array]:
    """The chances after each card moves each pawn, and after its attack hits each seat."""
    race, slot, seat, is_hit = np.nonzero(
        (hands != _NO_CARD)[:, :, None, None]
        & (tables.cubes > 0)[:, None, :, None]
        & np.ones(2, bool)
    )
    rows, after, kept = np.arange(len(race)), tables[race], hands[race]
    card = kept[rows, slot]
    kept[rows, slot] = _NO_CARD
    moved = is_hit == 0
    after.pawns[moved, seat[moved]] = model.landing(after[moved], seat[moved], _MOVE[card[moved]])
    is_hurt = ~moved | model.is_lava[after.track, after.pawns[rows, seat]]
    cause, cube = np.where(moved, _LAVA, _KIND[card]), after.cubes[rows, seat]
    melts = model.melts[cause, cube] * is_hurt
    after.cubes[rows, seat] = np.where(is_hurt, model.remains[cause, cube], cube)
    chances = model.chances(after.end_turn(), after.active, kept)
    risky = np.flatnonzero((melts > 0) & (melts < 1))
    after.cubes[risky, seat[risky]] = 0
    melted = model.chances(after[risky].end_turn(), after.active[risky], kept[risky])
    chances[risky] += melts[risky, None] * (melted - chances[risky])
    outlook = np.full((len(hands), HAND_SIZE, _SEATS, 2, _SEATS), -9.0, "f")
    outlook[race, slot, seat, is_hit] = chances
    return outlook[:, :, :, 0], outlook[:, :, :, 1]


def _may_aim(model: Model, tables: Tables) -> Array:
    """By attacker and target."""
    is_open = (tables.cubes > 0) & ~model.is_ice[tables.track[:, None], tables.pawns]
    allowed: Array = is_open[:, None, :] & ~np.eye(_SEATS, dtype=bool)
    return allowed


def _network_worths(model: Model, tables: Tables, hand: Array) -> tuple[Array, Array]:
    """What each card is worth on each seat, as a move and as an attack.

    Also, by card and target, the seat that the target would rather turn the attack on.
    """
    rows, me, may_aim = np.arange(len(hand)), tables.active, _may_aim(model, tables)
    moves, hits = _outlook(model, tables, hand)
    turned = np.where(may_aim[:, None], hits.swapaxes(2, 3), -99).argmax(3)
    mine = hits[rows, :, :, me]
    parried = np.take_along_axis(mine, turned, 2)
    has_twin: Array = (_KIND[hand][:, :, None] == _KIND[hand][:, None, :]).sum(2) > 1
    strikes_back = has_twin[:, :, None] & (turned == me[:, None, None])
    parried = np.where(strikes_back, 0.8 * mine + 0.2 * parried, parried)
    attacks = mine + _PARRY_CHANCE * (may_aim.sum(2) > 0)[:, None] * (parried - mine)
    attacks = np.where(may_aim[rows, me][:, None], attacks, -9)
    return np.stack([moves[rows, :, :, me], attacks], 3), turned


def _runner_worths(model: Model, tables: Tables, hand: Array) -> Array:
    """A runner never attacks. It takes the move that most improves its lead, sparing big cards."""
    race, slot, seat = np.nonzero((hand != _NO_CARD)[:, :, None] & (tables.cubes > 0)[:, None])
    rows, after, number = np.arange(len(race)), tables[race], _MOVE[hand[race, slot]]
    to = model.landing(after, seat, number)
    after.pawns[rows, seat] = np.where(to == model.finish[after.track], 99, to)
    thaw = model.finish[after.track, None] * (1 - after.cubes / len(_CUBES)) ** 5
    places = np.where(after.cubes > 0, after.pawns - thaw, -99)
    places[rows, seat] -= 0.5 * model.is_lava[after.track, to]
    own = places[rows, after.active]
    places[rows, after.active] = -99
    worths = np.full((len(hand), HAND_SIZE, _SEATS, 2), -9.0)
    worths[race, slot, seat, 0] = (own - places.max(1) - 0.1 * abs(number)) / 20
    return worths


def _play_turn(
    model: Model, tables: Tables, hands: Array, is_runner: Array, random: np.random.Generator
) -> Tables:
    """The active seats play their best cards. Changes `tables` and `hands`."""
    rows, me, may_aim = np.arange(len(hands)), tables.active, _may_aim(model, tables)
    worths = np.zeros((len(rows), HAND_SIZE, _SEATS, 2))
    turned = np.zeros(worths.shape[:3], int)
    runs, hand = is_runner[rows, me] & ((tables.cubes > 0).sum(1) > 2), hands[rows, me]
    worths[runs] = _runner_worths(model, tables[runs], hand[runs])
    worths[~runs], turned[~runs] = _network_worths(model, tables[~runs], hand[~runs])
    worths += random.normal(0, _NOISE, worths.shape)
    best = worths.reshape(len(rows), -1).argmax(1)
    slot, seat, is_attack = np.unravel_index(best, worths.shape[1:])
    card = hands[rows, me, slot]
    hands[rows, me, slot] = _NO_CARD

    to = model.landing(tables, seat, _MOVE[card])
    tables.pawns[rows, seat] = np.where(is_attack, tables.pawns[rows, seat], to)
    victim = np.array(seat)
    pending = np.flatnonzero(is_attack)
    while len(pending):
        held = hands[pending, victim[pending]]
        fits = _KIND[held] == _KIND[card[pending], None]
        parries = fits.any(1) & may_aim[pending, victim[pending]].any(1)
        weakest = np.where(fits, abs(_MOVE[held]), 99).argmin(1)[parries]
        pending = pending[parries]
        hands[pending, victim[pending], weakest] = _NO_CARD
        victim[pending] = turned[pending, slot[pending], victim[pending]]
    kind = np.where(is_attack, _KIND[card], _KIND[random.integers(_NO_CARD, size=len(rows))])
    loss = np.array([getattr(MELT, attack) // MELT.air for attack in ATTACKS])[kind]
    loss *= np.where(kind == ATTACKS.index("guess"), random.geometric(0.5, len(rows)), 1)
    loss *= (is_attack == 1) | model.is_lava[tables.track, to]
    tables.cubes[rows, victim] = np.maximum(tables.cubes[rows, victim] - loss, 0)
    return tables.end_turn()


def _deal(model: Model, random: np.random.Generator) -> tuple[Tables, Array]:
    """One race in four starts from an odd position, such as weaker players may reach."""
    track = random.integers(_TRACKS, size=_RACES)
    is_seated = np.arange(_SEATS) < random.choice([2, 2, 3, 4, 4], (_RACES, 1))
    is_odd = random.random((_RACES, 1)) < 0.25
    pawns = random.random((_RACES, _SEATS)) * model.finish[track, None] * is_odd * is_seated
    cubes = np.where(is_odd, random.integers(1, len(_CUBES), pawns.shape), len(_CUBES) - 1)
    hands = random.integers(_NO_CARD, size=(_RACES, _SEATS, HAND_SIZE))
    return Tables(track, pawns.astype(int), cubes * is_seated, np.zeros(_RACES, int)), hands


def _self_play(model: Model, random: np.random.Generator) -> dict[int, tuple[Array, Array]]:
    """For each network, inputs and their λ-returns: every turn, as each seat and a spectator."""
    tables, hands = _deal(model, random)
    races, last = np.arange(_RACES), np.zeros(_RACES, int)
    returns = np.zeros((_RACES, _SEATS + 1, _SEATS), "f")
    is_runner = random.random((_RACES, _SEATS)) < random.choice(_RUNNER_SHARES, (_RACES, 1))
    history = []
    while len(races):
        rows = np.arange(len(races))
        # The seat that just played has yet to draw, as when its actions are compared.
        history.append((races, tables[rows], hands.copy()))
        is_empty = hands == _NO_CARD
        draws = is_empty & (np.arange(_SEATS) == last[:, None])[:, :, None]
        draws[:, :, 0] |= is_empty.all(2)
        hands[draws] = random.integers(_NO_CARD, size=draws.sum())
        last, tables = tables.active, _play_turn(model, tables, hands, is_runner[races], random)
        counts, winners = model.ending(tables)
        returns[races[counts == 0]] = winners[counts == 0, None]
        going = counts > 0
        races, tables, hands, last = races[going], tables[going], hands[going], last[going]

    samples: dict[int, list[tuple[Array, Array]]] = {count: [] for count in model.networks}
    for races, tables, hands in reversed(history):
        is_racing = tables.cubes > 0
        row, reader = np.nonzero(np.pad(is_racing, ((0, 0), (0, 1)), constant_values=True))
        held = np.pad(hands, ((0, 0), (0, 1), (0, 0)), constant_values=_NO_CARD)[row, reader]
        first = np.where(reader == _SEATS, tables.active[row], reader)
        for count, network in model.networks.items():
            if len(some := np.flatnonzero(is_racing.sum(1)[row] == count)):
                inputs, seats = model.inputs(tables[row[some]], first[some], held[some], count)
                at = races[row[some], None], reader[some, None], seats
                samples[count].append((inputs, returns[at]))
                blended = _LAMBDA * returns[at] + (1 - _LAMBDA) * softmax(network.outputs(inputs))
                returns[at] = blended
        # A seat that is out from here on knows no more than a spectator.
        row, reader = np.nonzero(~is_racing)
        returns[races[row], reader] = returns[races[row], _SEATS]
    return {
        count: (np.concatenate([x for x, _ in found]), np.concatenate([y for _, y in found]))
        for count, found in samples.items()
    }


def fit(effort: float = 1.0) -> dict[int, object]:
    random = np.random.default_rng(1)
    model = Model(random)
    rounds = max(1, round(_ROUNDS * effort))
    for done in range(rounds):
        for count, (inputs, targets) in _self_play(model, random).items():
            network = model.networks[count]
            for batch in batches(len(inputs), random):
                some, wanted = inputs[batch], targets[batch]
                errors = softmax(network.outputs(some)) * wanted.sum(1, keepdims=True) - wanted
                network.step(some, errors, learning_rate(done / rounds))
    return {count: network.layers() for count, network in model.networks.items()}
