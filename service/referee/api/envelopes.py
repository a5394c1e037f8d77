"""The bodies and queries that routes take."""

from typing import Annotated, Any, get_args

from marshmallow import ValidationError, pre_load, validate, validates_schema
from msgspec import Meta

from ..engine.documents import MAX_COUNT, MAX_MOVES
from ..engine.game import LEVELS, AnyGame
from ..games import Move
from ..matches.stored import SeatKind
from ..scoring.series import Points, SeriesMatches
from .fields import (
    DocumentField,
    Envelope,
    StateField,
    choice,
    flag,
    query_flag,
    query_whole,
    short_list,
    text,
    whole,
)

_YEAR_SECONDS = 365 * 24 * 60 * 60
_RECORD_FIELDS = ("game", "rules", "player_count", "options", "seed")
_SEAT = "The seat, from 0."
_OPTIONS = "The game's options. Those left out have their defaults."
_SEED = "The seed of every shuffle and roll. Left out, it is 128 random bits."
_RULES = "The version of the rules. Left out, it is the newest."
_WITH_LEGAL_ACTIONS = "Add every seat's legal actions to the answer."
_NAME = "A name to show: any text."


def _options_of(game: AnyGame) -> Any:
    return game.types.options


def _action_of(game: AnyGame) -> Any:
    return game.types.action


def _moves_of(game: AnyGame) -> Any:
    move: Any = Move
    return Annotated[tuple[move[game.types.action], ...], Meta(max_length=MAX_MOVES)]


class NewRequest(Envelope):
    """A game to set up."""

    player_count = whole(0, 99, "How many play.", required=True)
    options = DocumentField(_options_of, _OPTIONS)
    seed = text(128, _SEED)
    rules = whole(1, MAX_COUNT, _RULES)
    with_legal_actions = flag(_WITH_LEGAL_ACTIONS)


class StateRequest(Envelope):
    """A position."""

    state = StateField("A state, as the service gave it or written by hand.", required=True)


class ValidateRequest(StateRequest):
    """An action to judge."""

    seat = whole(0, 99, _SEAT, required=True)
    action = DocumentField(_action_of, "What the seat would do.", required=True)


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


class ReplayRequest(Envelope):
    """A Record, or `state` and `moves` alone."""

    moves = DocumentField(_moves_of, "The moves, in order.", required=True)
    state = StateField("The state to start from, in place of a Record's other fields.")
    game = text(64, "A Record's game.")
    rules = whole(1, MAX_COUNT, "A Record's version of the rules.")
    player_count = whole(0, 99, "A Record's number of players.")
    options = DocumentField(_options_of, "A Record's options.")
    seed = text(128, "A Record's seed.")

    @pre_load
    def _check_game_first(self, body: object, **_: object) -> object:
        """Otherwise another game's Record would be blamed on its first move."""
        assert self.for_game
        if isinstance(body, dict) and body.get("game") not in (None, self.for_game.id):
            raise ValidationError(f"This is not a Record of {self.for_game.id}.", "game")
        return body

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


class SeriesRequest(Envelope):
    """A series to score."""

    matches = DocumentField(SeriesMatches, "The matches, of any games.", required=True)
    points = DocumentField(Points, "What each rank earns, from the first. Left out, 5, 3, 2, 1.")


class SeatRequest(Envelope):
    """A seat to set out."""

    name = text(64, _NAME)
    kind = choice(
        get_args(SeatKind),
        "`player` (the default) hands you its token; `open` waits for whoever joins.",
    )
    level = choice(LEVELS, "A bot's strength. Left out, `strong`.")


class CreateRequest(Envelope):
    """A match to create."""

    seats = short_list(SeatRequest, 16, "The seats, clockwise. At least one is no bot.")
    options = DocumentField(_options_of, _OPTIONS)
    seed = text(128, f"{_SEED} Whoever knows it knows every hand.")
    rules = whole(1, MAX_COUNT, _RULES)
    turn_seconds = whole(1, _YEAR_SECONDS, "The time for each decision. Left out, no clock.")
    ttl_seconds = whole(
        1,
        10 * _YEAR_SECONDS,
        "Seconds that the match is kept while unchanged. The server sets the default and limit.",
    )


class MatchValidateRequest(Envelope):
    """An action to judge."""

    action = DocumentField(_action_of, "What the token's seat would do.", required=True)


class MoveRequest(MatchValidateRequest):
    """An action to play."""

    version = whole(0, MAX_COUNT, "Play only if the match is still at this version.")


class JoinRequest(Envelope):
    """Who is joining."""

    name = text(64, _NAME)
    token = text(
        128,
        "Your own unguessable token for the seat. With it, the join is safe to repeat.",
        shortest=22,
        validate=[
            validate.Regexp(
                r"^[A-Za-z0-9._~+/=-]*$(?!\n)",
                error="A token may hold only letters, digits and . _ ~ + / = -",
            )
        ],
    )


class PreviewQuery(Envelope):
    preview = query_flag("Add a preview to each legal action.")


class StreamQuery(PreviewQuery):
    after = query_whole(0, MAX_COUNT, "Open with the entries after this version.")


class LogQuery(Envelope):
    after = query_whole(0, MAX_COUNT, "Start after this version. Left out, 0.")
    limit = query_whole(1, 1000, "The most entries to give. Left out, 100.")
