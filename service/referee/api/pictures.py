"""The position as a PNG, for chat services and others that don't show SVG."""

from collections.abc import Sequence

from flask import Response

from ..engine.documents import MAX_COUNT
from ..engine.game import AnyGame
from ..fairness import costly_work
from ..words import draw
from .fields import Body, Query, RequestSchema, query_whole
from .game_schemas import StateRequest
from .match_support import read_match
from .operations import Resource
from .responses import PNG, PRIVATE, png_response
from .services import services

blueprint = Resource(
    "pictures", __name__, path="/v1/games/{game}", tag="pictures", about="The position as a PNG."
)

_DEFAULT_WIDTH = 800


class PngQuery(RequestSchema):
    width = query_whole(200, 2000, f"The width in pixels. Left out, {_DEFAULT_WIDTH}.")


class MatchPngQuery(PngQuery):
    version = query_whole(
        0, MAX_COUNT, "Ignored. Add the match's version to get past a chat service's cache."
    )


@blueprint.operation(
    "draw{Game}Png",
    "POST",
    "/picture.png",
    access="api_key",
    body=StateRequest,
    query=PngQuery,
    answer=bytes,
    media_type=PNG,
    costly=True,
)
def state_png(game: AnyGame, body: Body, query: Query, lang: str | None) -> Response:
    """Draw the position as a PNG

    The same picture as the SVG: what a spectator sees.
    """
    return png_response(_png(game, body["state"], body.get("names", ()), query, lang))


@blueprint.operation(
    "get{Game}Png",
    "GET",
    "/matches/{id}/picture.png",
    access="reader",
    query=MatchPngQuery,
    answer=bytes,
    media_type=PNG,
    costly=True,
)
def match_png(game: AnyGame, match_id: str, query: Query, lang: str | None) -> Response:
    """Draw the match as a PNG

    The same picture as the SVG: what a spectator sees, so it is safe to post in a chat.
    """
    reading = read_match(game, match_id)
    return png_response(_png(game, reading.match.state, reading.names, query, lang), PRIVATE)


def _png(
    game: AnyGame, state: object, names: Sequence[str | None], query: Query, lang: str | None
) -> bytes:
    with costly_work():
        svg = draw(game, state, names, lang)
    return services().png_drawer.draw(svg, query.get("width", _DEFAULT_WIDTH))
