"""Pig: roll a die as often as you dare, and bank the points before a 1 takes them away."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from referee.engine import (
    TURN_REFUSALS,
    About,
    Document,
    Event,
    Game,
    GameEnded,
    IllegalAction,
    Option,
    Result,
    Rng,
    Rule,
    Seat,
    Step,
    Tagged,
    Types,
    draw_below,
    not_your_turn,
)

Goal = Annotated[int, Meta(ge=10, le=100)]
Points = Annotated[int, Meta(ge=0, le=200)]


class Options(Document, frozen=True):
    """Choices for a new game."""

    goal: Goal = 30
    """The score that wins."""


class View(Document, frozen=True, kw_only=True):
    """What everyone can see."""

    game: Literal["pig"] = "pig"
    """The game's id."""
    rules: Literal[1] = 1
    """The version of the rules."""
    goal: Goal
    """The score that wins."""
    scores: Annotated[tuple[Points, ...], Meta(max_length=4)]
    """The points that each seat has banked."""
    active: Seat = 0
    """Whose turn it is."""
    at_stake: Points = 0
    """The points rolled in this turn so far."""
    result: Result | None = None
    """How the game ended; null while it goes on."""


class State(View, frozen=True, kw_only=True):
    """Everything about a game."""

    rng: Rng
    """The source of every roll. It is secret."""


class Roll(Tagged, frozen=True, tag="roll"):
    """Roll the die. A 1 ends your turn and loses its points, and any other face adds to them."""


class Hold(Tagged, frozen=True, tag="hold"):
    """Bank this turn's points, and pass the die on."""


class Rolled(Event, frozen=True, tag="rolled"):
    """The die was rolled."""

    is_chance = True

    seat: int
    """Who rolled it."""
    face: int
    """What it showed."""


class Banked(Event, frozen=True, tag="banked"):
    """A player banked a turn's points."""

    seat: int
    """Who banked them."""
    points: int
    """How many."""


Action = Roll | Hold


class Pig(Game[State, Action, View, Options]):
    about = About(
        id="pig",
        name="Pig",
        authors=(),
        publisher=None,
        summary="Roll a die as often as you dare, and bank the points before a 1 takes them away.",
        rules=(1,),
        player_counts=(2, 3, 4),
        options=(Option("goal", "The score that wins.", 30, (30, 50)),),
        components=(),
        refusals=(*TURN_REFUSALS, Rule("nothing_to_hold", "A turn starts with a roll.")),
        endings=(Rule("goal_reached", "The first player whose points reach the goal wins."),),
    )
    types = Types(
        options=Options,
        state=State,
        state_input=State,
        view=View,
        action=Action,
        event=Rolled | Banked | GameEnded,
    )
    has_secrets = False

    def set_up(self, player_count: int, options: Options, rng: Rng) -> State:
        return State(goal=options.goal, scores=(0,) * player_count, rng=rng)

    def player_count(self, state: State) -> int:
        return len(state.scores)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.result else (state.active,)

    def list_actions(self, state: State, seat: int) -> list[Action]:
        if seat != state.active:
            return []
        return [Roll(), Hold()] if state.at_stake else [Roll()]

    def resolve(self, state: State, seat: int, action: Action) -> Step[State]:
        if seat != state.active:
            raise not_your_turn(seat, self.to_act(state))
        if isinstance(action, Roll):
            return roll(state)
        if not state.at_stake:
            raise IllegalAction("nothing_to_hold", "There are no points to bank yet.")
        return bank(state)

    def make_view(self, state: State, seat: int | None) -> View:
        return View(**{name: getattr(state, name) for name in View.__struct_fields__})


def roll(state: State) -> Step[State]:
    number, rng = draw_below(state.rng, 6)
    rolled = Rolled(state.active, number + 1)
    if rolled.face == 1:
        return Step(pass_the_die(replace(state, rng=rng)), (rolled,))
    state = replace(state, rng=rng, at_stake=state.at_stake + rolled.face)
    if state.scores[state.active] + state.at_stake < state.goal:
        return Step(state, (rolled,))
    state, events = bank(state)
    return Step(state, (rolled, *events))


def bank(state: State) -> Step[State]:
    seat, scores = state.active, list(state.scores)
    scores[seat] = min(scores[seat] + state.at_stake, state.goal)
    banked = Banked(seat, state.at_stake)
    state = pass_the_die(replace(state, scores=tuple(scores)))
    if scores[seat] < state.goal:
        return Step(state, (banked,))
    result = Result("goal_reached", (seat,))
    return Step(replace(state, result=result), (banked, GameEnded(result.reason, result.winners)))


def pass_the_die(state: State) -> State:
    return replace(state, active=(state.active + 1) % len(state.scores), at_stake=0)


GAME = Pig()
