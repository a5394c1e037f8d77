"""The bodies and queries that the match routes take."""

from typing import get_args

from marshmallow import validate

from ..engine.documents import MAX_COUNT
from ..engine.game import LEVELS
from ..matches.stored import SeatKind
from .fields import (
    DocumentField,
    RequestSchema,
    choice,
    query_flag,
    query_whole,
    short_list,
    text,
    whole,
)
from .game_schemas import ABOUT_OPTIONS, ABOUT_RULES, ABOUT_SEED, action_of, options_of

_YEAR_SECONDS = 365 * 24 * 60 * 60
_NAME = "A name to show: any text."


class SeatRequest(RequestSchema):
    """A seat to set out."""

    name = text(64, _NAME)
    kind = choice(
        get_args(SeatKind),
        "`player` (the default) hands you its token; `open` waits for whoever joins.",
    )
    level = choice(LEVELS, "A bot's strength. Left out, `strong`.")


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


class MatchValidateRequest(RequestSchema):
    """An action to judge."""

    action = DocumentField(action_of, "What the token's seat would do.", required=True)


class MoveRequest(MatchValidateRequest):
    """An action to play."""

    version = whole(0, MAX_COUNT, "Play only if the match is still at this version.")


class JoinRequest(RequestSchema):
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


class PreviewQuery(RequestSchema):
    preview = query_flag("Add a preview to each legal action.")


class StreamQuery(PreviewQuery):
    after = query_whole(0, MAX_COUNT, "Open with the entries after this version.")


class LogQuery(RequestSchema):
    after = query_whole(0, MAX_COUNT, "Start after this version. Left out, 0.")
    limit = query_whole(1, 1000, "The most entries to give. Left out, 100.")
