"""What a frontend such as the browser table needs, beside the game and match routes."""

from io import BytesIO
from typing import Any

import segno
from flask import Response, request

from ..engine.game import AnyGame
from ..fairness import costly_work
from ..matches.access import require_seat
from ..words import draw
from .fields import Body, RequestSchema, text
from .match_support import matches_of, read_match
from .operations import Resource
from .options_schema import inlined_schema
from .responses import PRIVATE, SVG, json_response, svg_response
from .services import services

blueprint = Resource(
    "table",
    __name__,
    path="/v1/games/{game}",
    tag="Frontends",
    about="Forms, replays and invitations, as the browser table builds them.",
)

# At four bytes a character, this still fits the largest QR code.
_LONGEST_QR_TEXT = 500


class QrCodeRequest(RequestSchema):
    """What to draw as a QR code."""

    text = text(_LONGEST_QR_TEXT, "Usually a link with an invitation in it.", required=True)


@blueprint.operation("getOptionsSchema", "GET", "/options", answer=dict[str, Any])
def options_schema(game: AnyGame) -> Response:
    """Get the JSON Schema of a game's options

    It is enough to build a form for a board of one's own. The catalogue has the options' titles
    and defaults.
    """
    return json_response(inlined_schema(game.types.options))


@blueprint.operation(
    "getPositionPicture",
    "GET",
    "/matches/{id}/positions/{version}/picture.svg",
    access="reader",
    answer=str,
    media_type=SVG,
    errors=("rate_limited",),
)
def position_picture(game: AnyGame, match_id: str, version: int, lang: str | None) -> Response:
    """Draw the match as it was at one version

    It shows what a spectator saw. An earlier version counts toward the rate for costly requests,
    and the current one does not.
    """
    reading = read_match(game, match_id)
    if version < reading.match.version:
        services().guards.check_costly_rate(request)
    state = matches_of(game).position(reading, version).state
    with costly_work():
        svg = draw(game, state, reading.names, lang)
    return svg_response(svg, PRIVATE)


@blueprint.operation(
    "drawQrCode",
    "POST",
    "/matches/{id}/qr-code",
    access="seat_or_host",
    body=QrCodeRequest,
    answer=str,
    media_type=SVG,
    costly=True,
)
def qr_code(game: AnyGame, match_id: str, body: Body) -> Response:
    """Draw a QR code

    The text is in the body, so that an invitation stays out of addresses and logs.
    """
    caller = read_match(game, match_id).caller
    if not caller.is_host:
        require_seat(caller)
    svg = BytesIO()
    with costly_work():
        code = segno.make_qr(body["text"], error="m", encoding="utf-8")
        code.save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return svg_response(svg.getvalue().decode(), [("Cache-Control", "no-store")])
