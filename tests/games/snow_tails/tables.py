"""Positions written the short way. A cell is "tile-lane-cell", as in the layout."""

from random import Random

import pytest

from referee.engine.documents import to_data
from referee.engine.errors import IllegalAction
from referee.games.snow_tails import GAME

STRAIGHTS = ["start", "straight", "straight", "straight", "finish"]


def around(*tiles):
    """A course whose tile 1 is a straight, followed by these tiles from index 2."""
    return ["start", "straight", *tiles, "straight", "finish"]


def at(cell):
    return dict(zip(("tile", "lane", "cell"), map(int, cell.split("-")), strict=True))


def name(spot):
    return f"{spot.tile}-{spot.lane}-{spot.cell}"


def sled(cell, setting="333", hand=(), **fields):
    """`setting` is the left dog, the right dog and the brake."""
    left, right, brake = map(int, setting)
    return {"at": at(cell), "left": left, "right": right, "brake": brake, "hand": hand, **fields}


def wreck(cell, out=1):
    return sled(cell, dents=5, out=out)


def written(*sleds, course=STRAIGHTS, **fields):
    """A lone sled gets a rival, who waits on the start tile."""
    rival = [sled("0-5-1")] if len(sleds) == 1 else []
    return {"course": course, "sleds": [*sleds, *rival], "rng": {"seed": "test"}, **fields}


def race(*sleds, **fields):
    return GAME.read_state(written(*sleds, **fields))


def action(**fields):
    return GAME.read_action({"type": "discard" if "cards" in fields else "play", **fields})


def act(state, **fields):
    return GAME.apply(state, state.order[0], action(**fields))


def refusal(state, seat=None, **fields):
    with pytest.raises(IllegalAction) as caught:
        GAME.apply(state, state.order[0] if seat is None else seat, action(**fields))
    return caught.value


def told(step, kind):
    return [event for event in to_data(step.events) if event["type"] == kind]


def kinds(events):
    return [event.type for event in events]


def move(step):
    return next(event for event in step.events if event.type == "sled_moved")


def path(step):
    return [name(spot) for spot in move(step).path]


def dents(step):
    return [(event["cause"], event["count"]) for event in told(step, "dented")]


def ranks(state):
    return [row.rank for row in GAME.standings(state)]


def played_out(state, levels, seed):
    """Every state of a race between bots, the first and the last included."""
    random = Random(seed)
    states = [state]
    while not state.result:
        assert len(states) < 1000, "the race does not end"
        seat = state.order[0]
        choice = GAME.suggest(state, seat, levels[seat], random=random)
        state = GAME.apply(state, seat, choice).state
        states.append(state)
    return states
