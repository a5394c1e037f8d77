"""The bodies and queries that the match routes take."""

from typing import Annotated, Any, get_args

from marshmallow import ValidationError, fields, post_load, validate, validates
from msgspec import Meta

from ..engine.documents import MAX_COUNT
from ..engine.game import LEVELS
from ..matches.names import visible_name
from ..matches.stored import SeatKind, StandingOrder
from .fields import (
    DocumentField,
    RequestSchema,
    choice,
    flag,
    query_flag,
    query_whole,
    short_list,
    text,
    whole,
)
from .game_schemas import ABOUT_OPTIONS, ABOUT_RULES, ABOUT_SEED, action_of, options_of

_YEAR_SECONDS = 365 * 24 * 60 * 60
_METADATA_BYTES = 4096

_Metadata = Annotated[dict[str, str], Meta(max_length=32)]
_AUTO = (
    "Standing orders. `forced` plays when anyone could tell that there is only one legal action,"
    " and `routine` answers what the game calls routine."
)
_PLAYER_ID = "The app's own id for the player. It needs an app's key, and no two seats share one."


def _standing_orders(about: str) -> fields.List[str]:
    order = choice(get_args(StandingOrder), "A standing order.")
    order.allow_none = False
    return fields.List(
        order,
        allow_none=True,
        pre_load=_check_few,
        error_messages={"invalid": "Expected a list."},
        metadata={"description": about},
    )


def _check_few(orders: object) -> object:
    if isinstance(orders, list) and len(orders) > 8:
        raise ValidationError("Must have at most 8 items.")
    return orders


class _Named(RequestSchema):
    name = text(64, "A name to show: any text. One with nothing to see means no name.")

    @post_load
    def _blank_invisible_name(self, body: dict[str, Any], **_: object) -> dict[str, Any]:
        """Empty text stands for no name, since null stands for a field that wasn't given."""
        return body | {"name": visible_name(body["name"]) or ""} if body.get("name") else body


class SeatRequest(_Named):
    """A seat to set out."""

    kind = choice(
        get_args(SeatKind),
        "`player` (the default) hands you its token; `open` waits for whoever joins.",
    )
    level = choice(LEVELS, "A bot's strength. Left out, `strong`.")
    auto = _standing_orders(_AUTO)
    player_id = text(64, _PLAYER_ID)


class CreateRequest(RequestSchema):
    """A match to create."""

    seats = short_list(SeatRequest, 16, "The seats, clockwise. At least one is no bot.")
    options = DocumentField(options_of, ABOUT_OPTIONS)
    seed = text(128, f"{ABOUT_SEED} Whoever knows it knows every hand.")
    rules = whole(1, MAX_COUNT, ABOUT_RULES)
    turn_seconds = whole(1, _YEAR_SECONDS, "The time for each decision. Left out, no clock.")
    ttl_seconds = whole(
        1,
        10 * _YEAR_SECONDS,
        "Seconds that the match is kept while unchanged. The server sets the default and limit.",
    )
    forfeit_after = whole(
        1, 1000, "A seat that times out this many times in a row resigns. Needs `turn_seconds`."
    )
    stand_in = choice(LEVELS, "The bot that plays for a late or absent seat. Left out, `strong`.")
    allow_undo = flag("Moves may be undone by agreement.")
    allow_rematch = flag("The players may start a rematch, with no API key.")
    allow_hints = flag("Readers may ask for an evaluation during play.")
    metadata = DocumentField(
        _Metadata, "The app's own notes: up to 32 texts, 4 kB in all. It needs an app's key."
    )

    @validates("metadata")
    def _check_size(self, metadata: dict[str, str] | None, **_: object) -> None:
        size = sum(len(f"{name}{value}".encode()) for name, value in (metadata or {}).items())
        if size > _METADATA_BYTES:
            limit = f"the limit is {_METADATA_BYTES}"
            raise ValidationError(f"Its names and values take {size} bytes; {limit}.")


class MatchValidateRequest(RequestSchema):
    """An action to judge."""

    action = DocumentField(action_of, "What the token's seat would do.", required=True)


class MoveRequest(MatchValidateRequest):
    """An action to play."""

    version = whole(0, MAX_COUNT, "Play only if the match is still at this version.")


class JoinRequest(_Named):
    """Who is joining."""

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
    invite = text(128, "An invitation's code. It gives a token for its seat, and works once.")


class StartRequest(RequestSchema):
    """How to fill the open seats."""

    level = choice(LEVELS, "The bots' strength. Left out, the match's `stand_in`.")


class PauseRequest(RequestSchema):
    """Why the clock stops."""

    handover = flag(
        "Only to pass a shared screen. A person's next move restarts the clock, and one such pause"
        " between two moves doesn't count against the host's limit of changes."
    )


class UpdateSeatRequest(_Named):
    """What to change about a seat."""

    auto = _standing_orders(f"{_AUTO} An empty list withdraws them.")
    player_id = text(64, _PLAYER_ID)


class InviteRequest(RequestSchema):
    """An invitation to make."""

    seconds = whole(1, 7 * 24 * 60 * 60, "How long the code works. Left out, 600.")
    revoke = flag("Also kill every token of the seat, except the one that sends this.")


class UndoRequest(RequestSchema):
    """The move to undo."""

    move_version = whole(1, MAX_COUNT, "The version of a move that a person made.", required=True)


class PreviewQuery(RequestSchema):
    preview = query_flag("Add a preview to each legal action.")


class StreamQuery(PreviewQuery):
    after = query_whole(0, MAX_COUNT, "Open with the entries after this version.")


class LogQuery(RequestSchema):
    after = query_whole(0, MAX_COUNT, "Start after this version. Left out, 0.")
    limit = query_whole(1, 1000, "The most entries to give. Left out, 100.")
