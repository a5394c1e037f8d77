"""Played games to evaluate, with built-in components and with components of one's own."""

from functools import cache
from random import Random

from msgspec.structs import replace

from referee.games import GAMES, Move, Record

OWN_COMPONENTS = {
    "cool-runnings": {"track": ["plain", "lava", "+2", "ice", "plain", "-1"] * 2},
    "seven-dwarfs": {"board": {"goal": 30, "dwarf_start": 5, "traps": [{"from": 20, "to": 9}]}},
    "snow-tails": {"course": ["start", "saplings-a", "corner-left", "straight", "finish"]},
}


@cache
def played(game_id, players=2, seed="s", level="easy", own=False):
    """A whole game's Record, and every state of it."""
    game, random = GAMES[game_id], Random(seed)
    options = game.read_options(OWN_COMPONENTS[game_id] if own else {})
    states, moves = [game.new(players, options, seed)], []
    while not (state := states[-1]).result:
        seat = game.to_act(state)[0]
        moves.append(Move(seat, game.suggest(state, seat, level, random=random)))
        states.append(game.apply(state, seat, moves[-1].action).state)
    return Record(game_id, 1, players, options, seed, tuple(moves)), states


def spread(states, count):
    """Some of the states before the end, evenly spaced."""
    return states[: -1 : max(1, len(states) // count)]


def without_estimates(game):
    """The game as a plug-in with no value function would offer it."""
    return type("PlugIn", (type(game),), {"estimate": lambda self, question: None})()


def with_other_secrets(game, state, seat, random):
    """A state that shows the seat the same view: another seed, and other hidden cards."""

    def redealt(holder, shown):
        hidden = [n for n in ("hand", "draw_pile", "discard_pile") if getattr(shown, n, 0) is None]
        return replace(holder, **{n: other_cards(len(getattr(holder, n))) for n in hidden})

    def other_cards(count):
        fresh = game.new(2, seed=str(random.random()))
        deck = fresh.draw_pile if hasattr(fresh, "draw_pile") else fresh.sleds[0].draw_pile
        return tuple(random.choices(deck, k=count))

    view = game.view(state, seat)
    twin = replace(redealt(state, view), rng=replace(state.rng, seed=str(random.random())))
    for name in {"players", "sleds"}.intersection(state.__struct_fields__):
        holders = map(redealt, getattr(state, name), getattr(view, name))
        twin = replace(twin, **{name: tuple(holders)})
    assert game.view(twin, seat) == view and twin != state
    return twin
