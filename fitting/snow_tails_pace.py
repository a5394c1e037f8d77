"""Fits the network that counts a sled's turns to the line, by value iteration on solo races.

Hundreds of sleds race at once in numpy, each alone on a built-in course with every sapling
standing. After each turn, a position is moved toward one turn more than its best successor.
"""

from itertools import product

import numpy as np

from referee.games.snow_tails import value_features as features
from referee.games.snow_tails.chart import HOPELESS, Chart
from referee.games.snow_tails.components import COURSES, HAND_SIZE, WRECKING_DENTS
from referee.games.snow_tails.driving import Setting, placements

from .network import Array, Trainee, learning_rate

_STEPS = 24_000
_SLEDS = 384
_HIDDEN = 64
_NOISE = 0.06
"""Added to the actions' turns, so that close seconds are tried too."""
_BONUSES = (1, 1, 2, 2, 3)
_WRECK_PENALTY = 7.0
_TRAPPED_TURNS = 30.0
_ENDINGS = 3
_MOST_DRIFTS = 4
_TOP_SPEED = 9 + max(_BONUSES)

_SETTINGS = [Setting(*cards) for cards in product(features.VALUES, repeat=3)]
_PLACEMENTS = placements(3)
_CARDS_USED = np.array([len(places) for places in _PLACEMENTS])
_SETTING_AFTER = np.array(
    [
        [[_SETTINGS.index(s.with_cards(v, p)) for p in _PLACEMENTS] for v in features.VALUES]
        for s in _SETTINGS
    ]
)
_SPEED = np.array([setting.speed for setting in _SETTINGS])
_DRIFT = np.array([setting.drifts * setting.side for setting in _SETTINGS])
_DOGS = np.array([[s[:2].count(value) for value in features.VALUES] for s in _SETTINGS])
_IS_EVEN = _DOGS.max(1) == 2

# A hand is how many cards it has of each value. With its dents, it is a row of `_HANDS`.
_HANDS = [
    (counts, dents)
    for counts in product(range(5), repeat=5)
    for dents in range(WRECKING_DENTS)
    if sum(counts) + dents <= HAND_SIZE
]
_DIGITS = 5 ** np.arange(5)


def _cards(counts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(np.repeat(features.VALUES, counts).tolist())


def _hand_rows() -> Array:
    """By hand and dents. A hand that is too big keeps the cards of which it has most."""
    rows = {hand: row for row, hand in enumerate(_HANDS)}
    table = np.zeros((5**5, WRECKING_DENTS), int)
    for counts, dents in product(product(range(5), repeat=5), range(WRECKING_DENTS)):
        if sum(counts) <= HAND_SIZE:
            kept = list(counts)
            while sum(kept) + dents > HAND_SIZE:
                kept[min((count, at) for at, count in enumerate(kept) if count)[1]] -= 1
            table[np.dot(counts, _DIGITS), dents] = rows[tuple(kept), dents]
    return table


class _Courses:
    """The cells of all the built-in courses in one list, and where each motion leads from them."""

    def __init__(self) -> None:
        cells = [
            (course, chart, space)
            for course in COURSES.values()
            for chart in [Chart(course)]
            for space in chart.track.values()
        ]
        index = {(course, space): at for at, (course, _, space) in enumerate(cells)}
        distance = np.array([chart.distance[space] for _, chart, space in cells])
        self.is_over_line = np.array([space.is_over_line for *_, space in cells])
        self.is_open = ~self.is_over_line & (distance < HOPELESS)
        self.first_guess = np.where(
            self.is_over_line,
            (distance + 1) / features.CELLS_PER_TURN_SAVED,
            np.minimum(distance / features.STEPS_PER_TURN, _TRAPPED_TURNS),
        )
        self.starts = np.array([at for at, (*_, space) in enumerate(cells) if not space.at.tile])
        width = len(features.place_features(cells[0][0], cells[0][2].at))
        self.features = np.zeros((len(cells), width), "f")
        shape = len(cells), _TOP_SPEED + 1, 2 * _MOST_DRIFTS + 1, _ENDINGS
        self.ends, self.dents = np.full(shape, -1, np.int16), np.zeros(shape, np.int8)
        motions = {(s.speed, s.drifts * s.side) for s in _SETTINGS}
        motions |= {(speed, 0) for speed in range(_TOP_SPEED + 1)}
        for at in np.flatnonzero(self.is_open):
            course, chart, space = cells[at]
            self.features[at] = features.place_features(course, space.at)
            for motion in motions:
                for rank, ending in enumerate(chart.work_out(space, motion)):
                    slot = at, *motion, rank
                    self.ends[slot] = index[course, ending.space]
                    self.dents[slot] = ending.dents + ending.saplings.bit_count()


class _Training:
    def __init__(self) -> None:
        self.random = np.random.default_rng(1)
        self.courses, self.hand_rows = _Courses(), _hand_rows()
        self.settings = np.array([features.setting_features(s) for s in _SETTINGS], "f")
        self.hands = np.array([features.hand_features(_cards(c), d) for c, d in _HANDS], "f")
        self.hand_counts = np.array([counts for counts, _ in _HANDS])
        self.hand_dents = np.array([dents for _, dents in _HANDS])
        groups = {
            "place": self.courses.features.shape[1],
            "setting": self.settings.shape[1],
            "hand": self.hands.shape[1],
            "pile": len(features.VALUES),
        }
        self.network = Trainee(groups, _HIDDEN, 1, self.random)
        self.cell, self.setting, self.hand = np.zeros((3, _SLEDS), int)
        self.pile = np.zeros((_SLEDS, 5), int)
        self._restart(np.arange(_SLEDS))

    def _restart(self, sleds: Array) -> None:
        """Half start on the grid, and half in any state, such as weaker players may reach."""
        random, count = self.random, len(sleds)
        is_odd = random.random(count) < 0.5
        anywhere = random.choice(np.flatnonzero(self.courses.is_open), count)
        self.cell[sleds] = np.where(is_odd, anywhere, random.choice(self.courses.starts, count))
        any_setting = random.integers(len(_SETTINGS), size=count)
        self.setting[sleds] = np.where(is_odd, any_setting, _SETTINGS.index(Setting(3, 3, 3)))
        dents = random.integers(WRECKING_DENTS, size=count) * is_odd
        self.hand[sleds], self.pile[sleds] = self.hand_rows[0, dents], 4

    def _pile_features(self) -> Array:
        size = self.pile.sum(1, keepdims=True)
        shares: Array = ((2 * self.pile - 0.4 * size) / (size + 1)).astype("f")
        return shares

    def _draw(self) -> Array:
        held, dents = self.hand_counts[self.hand], self.hand_dents[self.hand]
        while len(short := np.flatnonzero(held.sum(1) + dents < HAND_SIZE)):
            empty = short[self.pile[short].sum(1) == 0]
            self.pile[empty] = np.maximum(4 - held[empty] - _DOGS[self.setting[empty]], 0)
            tops = self.pile[short].cumsum(1)
            value = (tops > self.random.random((len(short), 1)) * tops[:, -1:]).argmax(1)
            self.pile[short, value] -= 1
            held[short, value] += 1
        return held

    def _outcomes(self, held: Array) -> tuple[Array, ...]:
        """For every way to play: which sled it is for, and the cell, setting, hand and dents."""
        sled, value, places = np.nonzero(held[:, :, None] >= _CARDS_USED)
        setting = _SETTING_AFTER[self.setting[sled], value, places]
        kept = (held @ _DIGITS)[sled] - _CARDS_USED[places] * _DIGITS[value]
        play, bonus = np.nonzero(np.stack([setting >= 0, _IS_EVEN[setting]], 1))
        sled, setting, kept = sled[play], setting[play], kept[play]
        speed = _SPEED[setting] + bonus * self.random.choice(_BONUSES, _SLEDS)[sled]
        motion = self.cell[sled], speed, _DRIFT[setting]
        ends = self.courses.ends[motion]
        play, rank = np.nonzero(ends >= 0)
        dents = self.hand_dents[self.hand][sled[play]] + self.courses.dents[motion][play, rank]
        hand = self.hand_rows[kept[play], np.minimum(dents, WRECKING_DENTS - 1)]
        return sled[play], ends[play, rank], setting[play], hand, dents

    def step(self, rate: float) -> None:
        courses, network = self.courses, self.network
        groups = courses.features[self.cell], self.settings[self.setting], self.hands[self.hand]
        inputs = np.concatenate([*groups, self._pile_features()], 1)
        sled, cell, setting, hand, dents = self._outcomes(self._draw())
        sums = (courses.features @ network.weights_of("place"))[cell]
        sums += (self.settings @ network.weights_of("setting"))[setting]
        sums += (self.hands @ network.weights_of("hand"))[hand]
        sums += (self._pile_features() @ network.weights_of("pile"))[sled]
        is_wrecked = (dents >= WRECKING_DENTS) & ~courses.is_over_line[cell]
        goes_on = courses.is_open[cell] & ~is_wrecked
        turns = courses.first_guess[cell] + network.finish(sums)[:, 0] * goes_on
        turns += is_wrecked * (_WRECK_PENALTY + 0.3 * courses.first_guess[cell])

        firsts = np.searchsorted(sled, np.arange(_SLEDS))
        targets = 1 + np.minimum.reduceat(turns, firsts) - courses.first_guess[self.cell]
        network.step(inputs, np.clip(network.outputs(inputs) - targets[:, None], -5, 5), rate)

        turns += self.random.normal(0, _NOISE, len(turns))
        best = np.flatnonzero(turns == np.minimum.reduceat(turns, firsts)[sled])
        best = best[np.searchsorted(sled[best], np.arange(_SLEDS))]
        self.cell, self.setting, self.hand = cell[best], setting[best], hand[best]
        # Now and then a sled's cards are forgotten, so that the network learns hidden hands too.
        hidden = np.flatnonzero(self.random.random(_SLEDS) < 0.08)
        self.hand[hidden] = self.hand_rows[0, self.hand_dents[self.hand[hidden]]]
        self.pile[hidden] = 4
        self._restart(np.flatnonzero(~goes_on[best]))


def fit(effort: float = 1.0) -> object:
    training = _Training()
    steps = max(1, round(_STEPS * effort))
    for done in range(steps):
        training.step(learning_rate(done / steps, highest=0.003))
    return training.network.layers()
