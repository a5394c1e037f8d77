"""Whole games of every size and option, played once and shared by the tests."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from referee.games import GAMES

BUILT_IN = [GAMES[name] for name in ("cool-runnings", "seven-dwarfs", "snow-tails")]
NAMES = ("Anne", None, "Bob", "Élise")

_OWN_COMPONENTS = {
    "cool-runnings": [
        {"melt": {"air": 2500}},
        {"track": ["ice", "+2", "lava", "-9", "+1", "lava"] * 2},
        {"deck": [{"attack": "guess", "move": move % 5 - 1} for move in range(20)]},
    ],
    "seven-dwarfs": [
        {"board": {"goal": 9, "dwarf_start": 1, "traps": [{"from": 5, "to": 1}]}},
        {"die": [{"colour": "black", "pips": 20}]},
    ],
    "snow-tails": [{"course": ["start", "chasm", "saplings-a", "finish"]}],
}


class Turn(NamedTuple):
    before: Any
    seat: int
    action: Any
    events: tuple
    after: Any


@cache
def games_of(game):
    """Each is a list of turns."""
    choices = [{o.name: c} for o in game.about.options for c in o.choices if c != o.default]
    return [
        list(_play(game, count, options, f"{count}-{number}"))
        for count in game.about.player_counts
        for number, options in enumerate([{}, *choices, *_OWN_COMPONENTS[game.id]])
    ]


def turns_of(game):
    return [turn for turns in games_of(game) for turn in turns]


def _play(game, count, options, seed):
    """Random sleds never finish, so in every third race the first two seats are `easy` bots."""
    state, random = game.new(count, options, seed), Random(seed)
    skilled = (0, 1) if game.id == "snow-tails" and random.random() < 1 / 3 else ()
    while to_act := game.to_act(state):
        seat = random.choice(to_act)
        if game.is_reported(state) and random.random() < 0.05:
            action = game.legal_actions(state, seat)[-1]
        else:
            action = game.suggest(
                state, seat, "easy" if seat in skilled else "random", random=random
            )
        after, events = game.apply(state, seat, action)
        yield Turn(state, seat, action, events, after)
        state = after
