"""One game's stateless routes: the caller holds the state."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from msgspec import UNSET, UnsetType

from ..engine.about import About
from ..engine.documents import Document
from ..engine.game import AnyGame
from ..games import IllegalAction, Layout, Move, Record, Result, Standing
from ..matches.autoplay import let_others_in
from ..matches.documents import ActionT, EventT, Illegal, Legal, LegalMove, ViewT
from ..matches.presenter import judge, list_moves
from ..matches.repository import Observer
from . import envelopes
from .answers import SVG, Answer, svg_answer
from .fields import Envelope
from .operations import Call, Operation
from .problems import ILLEGAL_ACTION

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
    operation_id: str, path: str, body: type[Envelope], answer: Any, **more: Any
) -> Operation:
    return Operation(operation_id, "POST", path, "api_key", body, answer=answer, **more)


class GameRoutes:
    def __init__(self, game: AnyGame, observer: Observer) -> None:
        self._game = game
        self._observer = observer

    @Operation("describe{Game}", "GET", "", answer=About)
    def describe(self, call: Call) -> About:
        """Describe the game

        Who may play it and with which options, where each default component comes from, and what
        each refusal code and ending means.
        """
        return self._game.about

    @_post("new{Game}Game", "/new", envelopes.NewRequest, Position)
    def new(self, call: Call) -> Position[Any, Any, Any]:
        """Set up a game

        Nothing is stored. The same seed and options always give the same state.
        """
        body = call.body
        state = self._game.new(
            body["player_count"], body.get("options"), body.get("seed"), body.get("rules")
        )
        return self._position(state, call)

    @_post("validate{Game}Action", "/validate", envelopes.ValidateRequest, Verdict)
    def validate(self, call: Call) -> Legal[Any] | Illegal:
        """Judge an action without playing it

        The status is 200 whether the action is legal or not.
        """
        return judge(self._game, call.body["state"], call.body["seat"], call.body["action"])

    @_post("apply{Game}Action", "/apply", envelopes.ApplyRequest, Step, errors=(ILLEGAL_ACTION,))
    def apply(self, call: Call) -> Step[Any, Any, Any]:
        """Play an action

        Gives the next state and the events, with nothing hidden: show players their `view`.
        """
        game, body = self._game, call.body
        try:
            state, events = game.apply(body["state"], body["seat"], body["action"])
        except IllegalAction:
            self._observer.moved(game.id, "stateless", "refused")
            raise
        self._observer.moved(game.id, "stateless", "applied")
        moves = self._moves_if_asked(state, call)
        return Step(state, game.to_act(state), game.standings(state), moves, events=events)

    @_post("list{Game}LegalActions", "/legal-actions", envelopes.LegalActionsRequest, LegalMoves)
    def legal_actions(self, call: Call) -> LegalMoves[Any, Any]:
        """List the legal actions

        `apply` takes any of these, and nothing else.
        """
        state = call.body["state"]
        seats = [call.body["seat"]] if "seat" in call.body else self._seats(state)
        previews = call.body.get("preview", False)
        return LegalMoves(list_moves(self._game, state, seats, previews=previews))

    @_post("view{Game}State", "/view", envelopes.ViewRequest, ViewAnswer)
    def view(self, call: Call) -> ViewAnswer[Any]:
        """Hide what a seat may not know

        The seed is left out, and each hidden list is replaced by null and its size.
        """
        return ViewAnswer(self._game.view(call.body["state"], call.body.get("seat")))

    @_post("score{Game}State", "/score", envelopes.StateRequest, Score)
    def score(self, call: Call) -> Score:
        """Give the result and the standings

        Standings can be asked for at any moment of a game.
        """
        return Score(call.body["state"].result, self._game.standings(call.body["state"]))

    @_post(
        "replay{Game}Game", "/replay", envelopes.ReplayRequest, Position, errors=(ILLEGAL_ACTION,)
    )
    def replay(self, call: Call) -> Position[Any, Any, Any]:
        """Replay a Record, or moves from a state

        The first illegal move is refused with its `move_index`, counted from 0.
        """
        game, body = self._game, call.body
        if "state" in body:
            state = game.play(body["state"], body["moves"], pause=let_others_in)
        else:
            defaults: dict[str, Any] = {
                "game": game.id,
                "rules": game.about.rules[-1],
                "options": None,
            }
            state = game.replay(Record(**defaults | body), pause=let_others_in)
        return self._position(state, call)

    @_post(
        "suggest{Game}Move", "/suggest", envelopes.SuggestRequest, Move, errors=(ILLEGAL_ACTION,)
    )
    def suggest(self, call: Call) -> Move[Any]:
        """Ask a bot for a move

        The bot decides from the seat's view alone. Asking again may give another move.
        """
        state, seat, level = call.body["state"], call.body["seat"], call.body.get("level", "strong")
        return Move(seat, self._game.suggest(state, seat, level, pause=let_others_in))

    @_post("layOut{Game}Board", "/layout", envelopes.StateRequest, Layout)
    def layout(self, call: Call) -> Layout:
        """Give the board's cells as polygons

        They share the picture's coordinates, and stay the same throughout a game.
        """
        return self._game.layout(call.body["state"])

    @_post("draw{Game}Picture", "/picture", envelopes.StateRequest, str, media_type=SVG)
    def picture(self, call: Call) -> Answer:
        """Draw the position

        A self-contained SVG of what a spectator sees.
        """
        return svg_answer(self._game.picture(call.body["state"]))

    def _position(self, state: object, call: Call) -> Position[Any, Any, Any]:
        moves = self._moves_if_asked(state, call)
        return Position(state, self._game.to_act(state), self._game.standings(state), moves)

    def _moves_if_asked(self, state: object, call: Call) -> list[LegalMove[Any, Any]] | UnsetType:
        if not call.body.get("with_legal_actions"):
            return UNSET
        return list_moves(self._game, state, self._seats(state), previews=False)

    def _seats(self, state: object) -> Iterable[int]:
        return range(self._game.player_count(state))
