"""Seeded games for the checks to examine: one for each player count, option and kind of player."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeVar

from ..engine.documents import MAX_MOVES, Level, Move, to_data
from ..engine.errors import IllegalAction
from ..engine.events import Event
from ..engine.game import AnyGame
from .failures import Fault, require

Item = TypeVar("Item")

_TURNS_PROBED = 5
_UNPROMPTED_MOVES = 0.08


class SampleGame(NamedTuple):
    """A game that `check_game` played to its end."""

    player_count: int
    options: Mapping[str, Any]
    level: Level
    """Which bots played it."""
    states: list[Any]
    """Every state, from the first to the last."""
    moves: list[Move[Any]]
    """`moves[i]` leads from `states[i]` to `states[i + 1]`."""


class Turn(NamedTuple):
    number: int
    before: Any
    move: Move[Any]
    after: Any
    events: tuple[Event, ...]


class Sample:
    """One game under examination."""

    def __init__(
        self,
        game: AnyGame,
        player_count: int,
        options: Mapping[str, Any],
        level: Level,
        secrets: Collection[str],
    ) -> None:
        self.game, self.options, self.level, self.secrets = game, options, level, secrets
        self.player_count, self.seats = player_count, range(player_count)
        self.viewers = (None, *self.seats)
        self.seed = f"check {player_count} {level} {' '.join(options)}"[:100].strip()
        self.random = Random(self.seed)
        self.turns: list[Turn] = []

    def __str__(self) -> str:
        options = json.dumps(self.options)
        shown = options if len(options) < 80 else f"your own {', '.join(self.options)}"
        return f"new({self.player_count}, {shown}, {self.seed!r}), played by `{self.level}` bots"

    def play(self) -> None:
        state = self.game.new(self.player_count, self.options, self.seed)
        require(not state.result, "A new game has a result already. `set_up` must leave it None.")
        while not state.result:
            require(
                len(self.turns) < MAX_MOVES,
                "The game has no end after {} moves, the most that a match holds. Give it a rule "
                "that ends it even when the players make no progress.",
                MAX_MOVES,
            )
            move, written = self._choose(state), to_data(state)
            try:
                after, events = self.game.apply(state, move.seat, move.action)
            except IllegalAction as refusal:
                raise listed_but_refused(move.action, refusal) from refusal
            require(
                to_data(state) == written,
                "`resolve` changed the state that it was given. Return a new one, and hold tuples.",
            )
            self.turns.append(Turn(len(self.turns), state, move, after, events))
            state = after

    def played(self) -> SampleGame:
        moves = [turn.move for turn in self.turns]
        return SampleGame(self.player_count, self.options, self.level, self.states, moves)

    @cached_property
    def states(self) -> list[Any]:
        return [self.turns[0].before, *(turn.after for turn in self.turns)]

    @cached_property
    def probed(self) -> list[Turn]:
        """The turns that get the costly checks: the last, one of each type of action, and more."""
        turns = self.some(self.turns, len(self.turns))
        of_each_type = {turn.move.action.type: turn for turn in turns}
        chosen = {turn.number: turn for turn in (self.turns[-1], *of_each_type.values(), *turns)}
        return list(chosen.values())[:_TURNS_PROBED]

    @cached_property
    def other_actions(self) -> list[Any]:
        """Actions that were legal somewhere in this game, for some seat."""
        listed = [
            action
            for turn in self.probed
            for seat in self.seats
            for action in self.game.legal_actions(turn.before, seat)
        ]
        played = [turn.move.action for turn in self.turns]
        probed = [turn.move.action for turn in self.probed]
        return [*probed, *self.some(listed, 10), *self.some(played, 10)]

    def some(self, items: Sequence[Item], count: int) -> list[Item]:
        return self.random.sample(items, min(count, len(items)))

    def _choose(self, state: Any) -> Move[Any]:
        """Now and then a random player does what no bot would, or acts without being awaited."""
        game, random = self.game, self.random
        if self.level == "random" and random.random() < _UNPROMPTED_MOVES:
            seat = random.choice(self.seats)
            if actions := game.legal_actions(state, seat):
                return Move(seat, random.choice(actions))
        to_act = game.to_act(state)
        require(to_act, "`to_act` is empty, but there is no result. Set one, or await a seat.")
        seat = random.choice(to_act)
        legal = game.legal_actions(state, seat)
        require(
            legal, "Seat {} is to act, but has no legal action. Give it one, such as a pass.", seat
        )
        action = game.suggest(state, seat, self.level, random=random)
        require(action in legal, "The bot chose {}. Choose from `decision.actions`.", action)
        return Move(seat, action)


def listed_but_refused(action: object, refusal: IllegalAction) -> Fault:
    return Fault(
        f"`list_actions` lists {json.dumps(to_data(action))}, but `resolve` refuses it with "
        f"`{refusal.code}`. Make them agree."
    )


def catalogue_options(game: AnyGame) -> Iterator[dict[str, Any]]:
    """The defaults, and each other choice of each option."""
    yield {}
    components = {component.name: component.value for component in game.about.components}
    for option in game.about.options:
        yield from ({option.name: choice} for choice in option.choices if choice != option.default)
        if not option.choices and option.default is None and option.name in components:
            yield {option.name: components[option.name]}
