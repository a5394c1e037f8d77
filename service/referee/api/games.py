"""A game's stateless routes: the caller holds the state."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from flask import Response
from msgspec import UNSET, UnsetType

from ..engine.about import About
from ..engine.documents import Document
from ..engine.game import AnyGame
from ..fairness import costly_work, pause
from ..games import IllegalAction, Layout, Move, Record, Result, Standing
from ..matches.documents import ActionT, EventT, Illegal, Legal, LegalMove, ViewT
from ..matches.presenter import judge, list_moves
from . import game_schemas as schemas
from .fields import Body, RequestSchema
from .operations import HandlerT, Resource
from .problems import ILLEGAL_ACTION
from .responses import SVG, svg_response
from .services import services

blueprint = Resource(
    "games", __name__, path="/v1/games/{game}", tag="rules", about="Stateless: you hold the state."
)

StateT = TypeVar("StateT")

Verdict: Any = Legal | Illegal


class Position(Document, Generic[StateT, ActionT, EventT], frozen=True):
    """A state, and what follows from it."""

    state: StateT
    """Everything about the game, secrets included. Send it back unaltered."""
    to_act: tuple[int, ...]
    """The seats that the game waits for. Empty exactly when it is over."""
    standings: tuple[Standing, ...]
    """One row per seat, in seat order."""
    legal_actions: list[LegalMove[ActionT, EventT]] | UnsetType = UNSET
    """Every seat's legal actions. Only with `with_legal_actions`."""


class Step(Position[StateT, ActionT, EventT], frozen=True, kw_only=True):
    """The position after an action, and how it came about."""

    events: tuple[EventT, ...]
    """What the action did, in order, with nothing hidden."""


class LegalMoves(Document, Generic[ActionT, EventT], frozen=True):
    """What may be done now."""

    legal_actions: list[LegalMove[ActionT, EventT]]
    """Every legal action, without duplicates and in a stable order."""


class ViewAnswer(Document, Generic[ViewT], frozen=True):
    """A state without its secrets."""

    view: ViewT
    """The state as the seat, or a spectator, may know it."""


class Score(Document, frozen=True):
    """Where a game stands."""

    result: Result | None
    """How it ended; null while it goes on."""
    standings: tuple[Standing, ...]
    """One row per seat, in seat order."""


def _post(
    operation_id: str, path: str, body: type[RequestSchema], answer: Any, **more: Any
) -> Callable[[HandlerT], HandlerT]:
    return blueprint.operation(
        operation_id, "POST", path, access="api_key", body=body, answer=answer, **more
    )


@blueprint.operation("describe{Game}", "GET", "", answer=About)
def describe(game: AnyGame) -> About:
    """Describe the game

    Who may play it and with which options, where each default component comes from, and what
    each refusal code and ending means.
    """
    return game.about


@_post("new{Game}Game", "/new", schemas.NewRequest, Position)
def new(game: AnyGame, body: Body) -> Position[Any, Any, Any]:
    """Set up a game

    Nothing is stored. The same seed and options always give the same state.
    """
    state = game.new(body["player_count"], body.get("options"), body.get("seed"), body.get("rules"))
    return _position(game, state, body)


@_post("validate{Game}Action", "/validate", schemas.ValidateRequest, Verdict)
def validate(game: AnyGame, body: Body) -> Legal[Any] | Illegal:
    """Judge an action without playing it

    The status is 200 whether the action is legal or not.
    """
    return judge(game, body["state"], body["seat"], body["action"])


@_post("apply{Game}Action", "/apply", schemas.ApplyRequest, Step, errors=(ILLEGAL_ACTION,))
def apply(game: AnyGame, body: Body) -> Step[Any, Any, Any]:
    """Play an action

    Gives the next state and the events, with nothing hidden: show players their `view`.
    """
    try:
        state, events = game.apply(body["state"], body["seat"], body["action"])
    except IllegalAction:
        services().metrics.moved(game.id, "stateless", "refused")
        raise
    services().metrics.moved(game.id, "stateless", "applied")
    moves = _moves_if_asked(game, state, body)
    return Step(state, game.to_act(state), game.standings(state), moves, events=events)


@_post("list{Game}LegalActions", "/legal-actions", schemas.LegalActionsRequest, LegalMoves)
def legal_actions(game: AnyGame, body: Body) -> LegalMoves[Any, Any]:
    """List the legal actions

    `apply` takes any of these, and nothing else.
    """
    state = body["state"]
    seats = [body["seat"]] if "seat" in body else _seats(game, state)
    previews = body.get("preview", False)
    return LegalMoves(list_moves(game, state, seats, previews=previews))


@_post("view{Game}State", "/view", schemas.ViewRequest, ViewAnswer)
def view(game: AnyGame, body: Body) -> ViewAnswer[Any]:
    """Hide what a seat may not know

    The seed is left out, and each hidden list is replaced by null and its size.
    """
    return ViewAnswer(game.view(body["state"], body.get("seat")))


@_post("score{Game}State", "/score", schemas.StateRequest, Score)
def score(game: AnyGame, body: Body) -> Score:
    """Give the result and the standings

    Standings can be asked for at any moment of a game.
    """
    return Score(body["state"].result, game.standings(body["state"]))


@_post("replay{Game}Game", "/replay", schemas.ReplayRequest, Position, errors=(ILLEGAL_ACTION,))
def replay(game: AnyGame, body: Body) -> Position[Any, Any, Any]:
    """Replay a Record, or moves from a state

    The first illegal move is refused with its `move_index`, counted from 0.
    """
    if "state" in body:
        state = game.play(body["state"], body["moves"], pause=pause)
    else:
        defaults: dict[str, Any] = {
            "game": game.id,
            "rules": game.about.rules[-1],
            "options": None,
        }
        state = game.replay(Record(**defaults | body), pause=pause)
    return _position(game, state, body)


@_post("suggest{Game}Move", "/suggest", schemas.SuggestRequest, Move, errors=(ILLEGAL_ACTION,))
def suggest(game: AnyGame, body: Body) -> Move[Any]:
    """Ask a bot for a move

    The bot decides from the seat's view alone. Asking again may give another move.
    """
    state, seat, level = body["state"], body["seat"], body.get("level", "strong")
    return Move(seat, game.suggest(state, seat, level, pause=pause))


@_post("layOut{Game}Board", "/layout", schemas.StateRequest, Layout)
def layout(game: AnyGame, body: Body) -> Layout:
    """Give the board's cells as polygons

    They share the picture's coordinates, and stay the same throughout a game.
    """
    return game.layout(body["state"])


@_post("draw{Game}Picture", "/picture", schemas.StateRequest, str, media_type=SVG)
def picture(game: AnyGame, body: Body) -> Response:
    """Draw the position

    A self-contained SVG of what a spectator sees.
    """
    with costly_work():
        return svg_response(game.picture(body["state"]))


def _position(game: AnyGame, state: object, body: Body) -> Position[Any, Any, Any]:
    moves = _moves_if_asked(game, state, body)
    return Position(state, game.to_act(state), game.standings(state), moves)


def _moves_if_asked(
    game: AnyGame, state: object, body: Body
) -> list[LegalMove[Any, Any]] | UnsetType:
    if not body.get("with_legal_actions"):
        return UNSET
    return list_moves(game, state, _seats(game, state), previews=False)


def _seats(game: AnyGame, state: object) -> Iterable[int]:
    return range(game.player_count(state))
