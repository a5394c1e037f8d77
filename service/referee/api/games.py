"""A game's stateless routes: the caller holds the state."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

import flask
from msgspec import UNSET, UnsetType
from msgspec.structs import astuple

from ..engine.about import About
from ..engine.documents import Document
from ..engine.game import AnyGame
from ..fairness import costly_work, pause
from ..games import IllegalAction, Layout, Move, Record, Result, Standing
from ..matches.documents import ActionT, EventT, Illegal, Legal, LegalMove, ViewT
from ..matches.presenter import list_moves
from ..words import Narrator, about_in_words, draw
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
    prompt: str | UnsetType = UNSET
    """What the game waits for, or how it ended, as a spectator is told. Only with `lang`."""


class Step(Position[StateT, ActionT, EventT], frozen=True, kw_only=True):
    """The position after an action, and how it came about."""

    events: tuple[EventT, ...]
    """What the action did, in order, with nothing hidden. Their `text`s tell no secret."""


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
def describe(game: AnyGame, lang: str | None) -> About:
    """Describe the game

    Who may play it and with which options, where each default component comes from, and what
    each refusal code and ending means.
    """
    return about_in_words(game, lang)


@_post("new{Game}Game", "/new", schemas.NewRequest, Position)
def new(game: AnyGame, body: Body, lang: str | None) -> Position[Any, Any, Any]:
    """Set up a game

    Nothing is stored. The same seed and options always give the same state.
    """
    state = game.new(body["player_count"], body.get("options"), body.get("seed"), body.get("rules"))
    return _position(game, state, body, _narrator(game, body, lang))


@_post("validate{Game}Action", "/validate", schemas.ValidateRequest, Verdict)
def validate(game: AnyGame, body: Body, lang: str | None) -> Legal[Any] | Illegal:
    """Judge an action without playing it

    The status is 200 whether the action is legal or not.
    """
    narrator = _narrator(game, body, lang)
    try:
        preview = game.preview(body["state"], body["seat"], body["action"])
    except IllegalAction as refusal:
        return Illegal(False, refusal.code, narrator.refusal(refusal) if narrator else str(refusal))
    return Legal(True, narrator.events(preview) if narrator else preview)


@_post("apply{Game}Action", "/apply", schemas.ApplyRequest, Step, errors=(ILLEGAL_ACTION,))
def apply(game: AnyGame, body: Body, lang: str | None) -> Step[Any, Any, Any]:
    """Play an action

    Gives the next state and the events, with nothing hidden: show players their `view`.
    """
    narrator = _narrator(game, body, lang)
    try:
        state, events = game.apply(body["state"], body["seat"], body["action"])
    except IllegalAction:
        services().metrics.moved(game.id, "stateless", "refused")
        raise
    services().metrics.moved(game.id, "stateless", "applied")
    position = _position(game, state, body, narrator)
    return Step(*astuple(position), events=narrator.public_events(events) if narrator else events)


@_post("list{Game}LegalActions", "/legal-actions", schemas.LegalActionsRequest, LegalMoves)
def legal_actions(game: AnyGame, body: Body, lang: str | None) -> LegalMoves[Any, Any]:
    """List the legal actions

    `apply` takes any of these, and nothing else.
    """
    state = body["state"]
    seats = [body["seat"]] if "seat" in body else _seats(game, state)
    moves = list_moves(game, state, seats, previews=body.get("preview", False))
    narrator = _narrator(game, body, lang)
    return LegalMoves(narrator.moves(moves, state) if narrator else moves)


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
def replay(game: AnyGame, body: Body, lang: str | None) -> Position[Any, Any, Any]:
    """Replay a Record, or moves from a state

    The first illegal move is refused with its `move_index`, counted from 0.
    """
    narrator = _narrator(game, body, lang)
    body.pop("names", None)
    if "state" in body:
        state = game.play(body["state"], body["moves"], pause=pause)
    else:
        defaults: dict[str, Any] = {
            "game": game.id,
            "rules": game.about.rules[-1],
            "options": None,
        }
        state = game.replay(Record(**defaults | body), pause=pause)
    return _position(game, state, body, narrator)


@_post("suggest{Game}Move", "/suggest", schemas.SuggestRequest, Move, errors=(ILLEGAL_ACTION,))
def suggest(game: AnyGame, body: Body, lang: str | None) -> Move[Any]:
    """Ask a bot for a move

    The bot decides from the seat's view alone. Asking again may give another move.
    """
    state, seat, level = body["state"], body["seat"], body.get("level", "strong")
    narrator = _narrator(game, body, lang)
    action = game.suggest(state, seat, level, pause=pause)
    return Move(seat, action, narrator.label(state, seat, action) if narrator else UNSET)


@_post("layOut{Game}Board", "/layout", schemas.StateRequest, Layout)
def layout(game: AnyGame, body: Body) -> Layout:
    """Give the board's cells as polygons

    They share the picture's coordinates, and stay the same throughout a game.
    """
    return game.layout(body["state"])


@_post("draw{Game}Picture", "/picture", schemas.StateRequest, str, media_type=SVG)
def picture(game: AnyGame, body: Body, lang: str | None) -> flask.Response:
    """Draw the position

    A self-contained SVG of what a spectator sees.
    """
    with costly_work():
        return svg_response(draw(game, body["state"], body.get("names", ()), lang))


def _narrator(game: AnyGame, body: Body, lang: str | None) -> Narrator | None:
    if lang is None:
        return None
    flask.g.names = body.get("names", ())  # For the error handler, which words refusals.
    return Narrator(game, lang, flask.g.names)


def _position(
    game: AnyGame, state: object, body: Body, narrator: Narrator | None
) -> Position[Any, Any, Any]:
    moves: list[LegalMove[Any, Any]] | UnsetType = UNSET
    if body.get("with_legal_actions"):
        moves = list_moves(game, state, _seats(game, state), previews=False)
        moves = narrator.moves(moves, state) if narrator else moves
    prompt = narrator.prompt(state) if narrator else UNSET
    return Position(state, game.to_act(state), game.standings(state), moves, prompt)


def _seats(game: AnyGame, state: object) -> Iterable[int]:
    return range(game.player_count(state))
