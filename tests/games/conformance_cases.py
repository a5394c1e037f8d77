"""Seeded games of every registered game, for every player count and option."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from referee.games import GAMES, Move

LONGEST_GAME = 600

# Components at their extremes. A game that isn't named here is played with its catalogue's.
OWN_COMPONENTS = {
    "cool-runnings": {
        "track": ["+1", "lava", "ice", "-9", "+2", "-1", "lava", "ice", "ice", "+9", "plain"],
        "deck": [
            {"attack": a, "move": n} for a in ("guess", "pool") for n in (-20, 0, 1, 1, 2) * 2
        ],
        "melt": {"air": 700, "guess": 0, "pool": 6000},
    },
    "seven-dwarfs": {
        "board": {
            "goal": 16,
            "dwarf_start": 1,
            "ladders": [{"from": 2, "to": 9}],
            "traps": [{"from": 4, "to": 1}, {"from": 15, "to": 3}],
        },
        "die": [{"colour": "red", "pips": 20}] + [{"colour": "black", "pips": 1}] * 3,
    },
    "snow-tails": {"course": ["start", "u-turn-left", "saplings-a", "finish"]},
}


class Turn(NamedTuple):
    before: object
    move: Move
    after: object
    events: tuple


@dataclass
class Case:
    """One game, played when it is first needed."""

    game: object
    player_count: int
    label: str
    level: str
    options: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.game.id}-{self.player_count}p-{self.label}-{self.level}"

    @property
    def seed(self):
        return f"seed of {self}"

    @property
    def seats(self):
        return range(self.player_count)

    @cached_property
    def turns(self):
        random = Random(str(self))
        state, turns = self.game.new(self.player_count, self.options, self.seed), []
        while not state.result and len(turns) < LONGEST_GAME:
            move = self._choose(state, random)
            turns.append(Turn(state, move, *self.game.apply(state, move.seat, move.action)))
            state = turns[-1].after
        return turns

    def _choose(self, state, random):
        """Now and then a random player does what no bot would, or acts without being awaited."""
        if self.level == "random" and random.random() < 0.08:
            seat = random.choice(self.seats)
            if actions := self.game.legal_actions(state, seat):
                return Move(seat, random.choice(actions))
        seat = random.choice(self.game.to_act(state))
        return Move(seat, self.game.suggest(state, seat, self.level, random=random))


def option_sets(game):
    """The defaults, each other choice of each option, and components of one's own."""
    yield "defaults", {}
    own = OWN_COMPONENTS.get(game.id, {})
    listed = {component.name: component.value for component in game.about.components}
    for option in game.about.options:
        for choice in option.choices:
            if choice != option.default:
                yield f"{option.name}={choice}", {option.name: choice}
        component = own.get(option.name)
        if not option.choices:
            component = component or option.default or listed.get(option.name)
        if component:
            yield f"own-{option.name}", {option.name: component}


CASES = [
    Case(game, player_count, label, level, options)
    for game in GAMES.values()
    for label, options in option_sets(game)
    for player_count in game.about.player_counts
    for level in ("random", "easy")
]
