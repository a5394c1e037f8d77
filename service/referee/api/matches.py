"""Reading, playing and deleting a stored match."""

from flask import Response, g, request
from werkzeug.http import parse_etags

from ..engine.game import AnyGame
from ..fairness import costly_work
from ..games import IllegalAction, Layout, Record
from ..matches.documents import Legal, Log, Match, PastPosition, Update
from ..matches.moving import MoveCommand
from ..matches.presenter import Viewer, judge, show_match, viewer_for
from ..matches.service import Reading
from ..matches.stored import AnyMatch
from ..words import Narrator, draw, in_words
from . import match_schemas as schemas
from .fields import Body, Query
from .games import Verdict
from .match_support import (
    UNPLAYABLE,
    credentials,
    idempotency_key,
    match_resource,
    matches_of,
    private,
    read_match,
)
from .problems import ILLEGAL_ACTION, ApiError, define_problem
from .responses import PRIVATE, SVG, empty_response, svg_response

blueprint = match_resource("matches", __name__)

define_problem("precondition_failed", 412, "`If-Match` doesn't name the match as it is now.")


@blueprint.operation(
    "get{Game}Match",
    "GET",
    "/{id}",
    access="reader",
    owner_app=True,
    query=schemas.PreviewQuery,
    answer=Match,
    request_headers=("If-None-Match",),
    answer_headers=("ETag",),
)
def read(game: AnyGame, match_id: str, query: Query, lang: str | None) -> Response:
    """Read a match

    With a seat's token, as that seat sees it; without one, as a spectator does.
    """
    match, caller = read_match(game, match_id)
    viewer = viewer_for(match, caller, previews=query.get("preview", False))
    tag = _entity_tag(match, viewer, lang)
    headers = [("ETag", f'"{tag}"'), *([("Vary", "X-API-Key")] if match.app else ())]
    known = request.headers.get("If-None-Match")
    if known and parse_etags(known).contains_weak(tag):
        return empty_response(304, [*PRIVATE, *headers])
    return private(in_words(game, lang, show_match(game, match, viewer)), headers)


@blueprint.operation(
    "delete{Game}Match",
    "DELETE",
    "/{id}",
    access="host",
    owner_app=True,
    answer=None,
    status=204,
    errors=("precondition_failed",),
    request_headers=("If-Match",),
)
def delete(game: AnyGame, match_id: str) -> Response:
    """Delete a match

    Everything about it is gone, and its streams end.
    """
    matches_of(game).delete(match_id, credentials(), _check_if_match)
    return empty_response(204, PRIVATE)


@blueprint.operation(
    "play{Game}Move",
    "POST",
    "/{id}/moves",
    access="seat",
    body=schemas.MoveRequest,
    query=schemas.PreviewQuery,
    answer=Update,
    errors=(*UNPLAYABLE, "version_conflict", "idempotency_key_reused", ILLEGAL_ACTION),
    request_headers=("Idempotency-Key",),
)
def move(game: AnyGame, match_id: str, body: Body, query: Query, lang: str | None) -> Response:
    """Play a move

    The log holds the move, then any moves of bots and standing orders that followed. A move that
    names no `version` is judged against the newest state, so simultaneous answers don't fail each
    other.
    """
    command = MoveCommand(credentials(), body["action"], body.get("version"), idempotency_key())
    try:
        update = matches_of(game).move(match_id, command, previews=query.get("preview", False))
    except IllegalAction:
        if lang:  # The error handler words the refusal, which may name other players.
            g.names = read_match(game, match_id).names
        raise
    return private(in_words(game, lang, update))


@blueprint.operation(
    "validate{Game}Move",
    "POST",
    "/{id}/validate",
    access="seat",
    body=schemas.MatchValidateRequest,
    answer=Verdict,
    errors=UNPLAYABLE,
)
def validate(game: AnyGame, match_id: str, body: Body, lang: str | None) -> Response:
    """Judge a move without playing it

    The status is 200 whether the action is legal or not.
    """
    reading, seat = matches_of(game).read_to_play(match_id, credentials())
    if lang is None:
        return private(judge(game, reading.match.state, seat, body["action"]))
    narrator = Narrator(game, lang, reading.names)
    verdict = judge(game, reading.match.state, seat, body["action"], narrator.refusal)
    if isinstance(verdict, Legal):
        verdict = Legal(True, narrator.events(verdict.preview))
    return private(verdict)


@blueprint.operation(
    "get{Game}Log", "GET", "/{id}/log", access="reader", query=schemas.LogQuery, answer=Log
)
def log(game: AnyGame, match_id: str, query: Query, lang: str | None) -> Response:
    """Read the log

    One entry per version, oldest first, without other seats' secrets.
    """
    reading = read_match(game, match_id)
    page = matches_of(game).log(reading, query.get("after", 0), query.get("limit", 100))
    if lang:
        page = Log(Narrator.of_seats(game, lang, reading.match.seats).entries(page.log), page.more)
    return private(page)


@blueprint.operation(
    "get{Game}Position",
    "GET",
    "/{id}/positions/{version}",
    access="reader",
    answer=PastPosition,
    costly=True,
)
def position(game: AnyGame, match_id: str, version: int) -> Response:
    """Get the position at any version

    It is shown as the reader could know it then, and before the start as a spectator could.
    """
    found = matches_of(game).position(read_match(game, match_id), version)
    view, standings = game.view(found.state, found.seat), game.standings(found.state)
    return private(PastPosition(version, view, found.to_act, standings))


@blueprint.operation(
    "get{Game}Record",
    "GET",
    "/{id}/record",
    access="reader",
    answer=Record,
    errors=("match_not_ended",),
)
def record(game: AnyGame, match_id: str) -> Response:
    """Get an ended match's Record

    It holds the seed, so anyone can replay the game and check it against `seed_hash`. Moves that
    were undone are not in it.
    """
    return private(matches_of(game).record(read_match(game, match_id).match))


@blueprint.operation("get{Game}Layout", "GET", "/{id}/layout", access="reader", answer=Layout)
def layout(game: AnyGame, match_id: str) -> Response:
    """Get the board's cells as polygons

    They share the picture's coordinates, and stay the same throughout the match.
    """
    state = read_match(game, match_id).match.state
    with costly_work():
        return private(game.layout(state))


@blueprint.operation(
    "get{Game}Picture",
    "GET",
    "/{id}/picture.svg",
    access="reader",
    query=None,
    answer=str,
    media_type=SVG,
)
def picture(game: AnyGame, match_id: str, lang: str | None) -> Response:
    """Draw the match

    A self-contained SVG of what a spectator sees, fit for an `<img>`. Any query but `lang` is
    ignored, so add the version to make a browser fetch it again.
    """
    reading = read_match(game, match_id)
    with costly_work():
        svg = draw(game, reading.match.state, reading.names, lang)
    return svg_response(svg, PRIVATE)


def _entity_tag(match: AnyMatch, viewer: Viewer, lang: str | None) -> str:
    """An outage moves the deadline, and an erasure removes a name, without a new version."""
    reader = "a" + match.head if viewer.is_app else "s" if viewer.seat is None else viewer.seat
    parts = (f"{reader}{'p' * viewer.wants_previews}", lang, match.clock_since, match.erasures)
    return "-".join([match.commit, *(str(part) for part in parts if part)])


def _check_if_match(reading: Reading) -> None:
    """Any reader's ETag for the present version will do."""
    tags = request.if_match
    if "If-Match" not in request.headers or tags.star_tag:
        return
    if not any(tag.startswith(f"{reading.match.commit}-") for tag in tags.as_set()):
        raise ApiError("precondition_failed", "The match has changed since that ETag was given.")
