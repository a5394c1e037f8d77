"""The bodies and queries that the stateless routes take."""

from typing import Annotated, Any

from marshmallow import ValidationError, pre_load, validates_schema
from msgspec import Meta

from ..engine.documents import MAX_COUNT, MAX_MOVES
from ..engine.game import LEVELS, AnyGame
from ..games import Move
from .fields import (
    DocumentField,
    RequestSchema,
    StateField,
    choice,
    flag,
    text,
    whole,
)

_RECORD_FIELDS = ("game", "rules", "player_count", "options", "seed")
_SEAT = "The seat, from 0."
ABOUT_OPTIONS = "The game's options. Those left out have their defaults."
ABOUT_SEED = "The seed of every shuffle and roll. Left out, it is 128 random bits."
ABOUT_RULES = "The version of the rules. Left out, it is the newest."
_WITH_LEGAL_ACTIONS = "Add every seat's legal actions to the answer."

_Name = Annotated[str, Meta(min_length=1, max_length=64)]
_Names = Annotated[tuple[_Name | None, ...], Meta(max_length=100)]
_Preview = Annotated[tuple[Any, ...], Meta(max_length=1000)]


def options_of(game: AnyGame) -> Any:
    return game.types.options


def action_of(game: AnyGame) -> Any:
    return game.types.action


def moves_of(game: AnyGame) -> Any:
    move: Any = Move
    return Annotated[tuple[move[game.types.action], ...], Meta(max_length=MAX_MOVES)]


class NamedRequest(RequestSchema):
    names = DocumentField(_Names, "The seats' names, in seat order, for words and pictures.")


class WholeMoveRequest(RequestSchema):
    """Takes the rest of a legal move, so that a caller can send it back as it came."""

    label = DocumentField(Annotated[str, Meta()], "A legal move's label. It is ignored.")
    preview = DocumentField(_Preview, "A legal move's preview. It is ignored.")


class NewRequest(NamedRequest):
    """A game to set up."""

    player_count = whole(0, 99, "How many play.", required=True)
    options = DocumentField(options_of, ABOUT_OPTIONS)
    seed = text(128, ABOUT_SEED)
    rules = whole(1, MAX_COUNT, ABOUT_RULES)
    with_legal_actions = flag(_WITH_LEGAL_ACTIONS)


class StateRequest(NamedRequest):
    """A position."""

    state = StateField("A state, as the service gave it or written by hand.", required=True)


class ValidateRequest(StateRequest, WholeMoveRequest):
    """An action to judge."""

    seat = whole(0, 99, _SEAT, required=True)
    action = DocumentField(action_of, "What the seat would do.", required=True)


class ApplyRequest(ValidateRequest):
    """An action to play."""

    with_legal_actions = flag(_WITH_LEGAL_ACTIONS)


class LegalActionsRequest(StateRequest):
    """Whose legal actions to list."""

    seat = whole(0, 99, f"{_SEAT} Left out, every seat.")
    preview = flag("Add each action's preview.")


class ViewRequest(StateRequest):
    """Whose view to give."""

    seat = whole(0, 99, f"{_SEAT} Left out, a spectator.")


class SuggestRequest(StateRequest):
    """Whom to advise."""

    seat = whole(0, 99, _SEAT, required=True)
    level = choice(LEVELS, "The bot's strength. Left out, `strong`.")


class RecordRequest(NamedRequest):
    """A body that may be a Record."""

    @pre_load
    def _check_game_first(self, body: object, **_: object) -> object:
        """Otherwise another game's Record would be blamed on its first move."""
        assert self.for_game
        if isinstance(body, dict) and body.get("game") not in (None, self.for_game.id):
            raise ValidationError(f"This is not a Record of {self.for_game.id}.", "game")
        return body


class ReplayRequest(RecordRequest):
    """A Record, or `state` and `moves` alone."""

    moves = DocumentField(moves_of, "The moves, in order.", required=True)
    state = StateField("The state to start from, in place of a Record's other fields.")
    game = text(64, "A Record's game.")
    rules = whole(1, MAX_COUNT, "A Record's version of the rules.")
    player_count = whole(0, 99, "A Record's number of players.")
    options = DocumentField(options_of, "A Record's options.")
    seed = text(128, "A Record's seed.")

    @validates_schema
    def _check_one_start(self, body: dict[str, Any], **_: object) -> None:
        given = [name for name in _RECORD_FIELDS if body.get(name) is not None]
        if body.get("state") is not None:
            faults = {name: ["A replay from a `state` takes only `moves`."] for name in given}
        else:
            missing = [name for name in ("player_count", "seed") if name not in given]
            faults = {
                name: ["This field is required, unless `state` is given."] for name in missing
            }
        if faults:
            raise ValidationError(faults)
