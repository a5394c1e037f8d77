"""A game's stored matches: the service holds the state."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import Any

from flask import Response, request, url_for
from werkzeug.http import parse_etags

from ..engine.documents import MAX_COUNT
from ..engine.game import AnyGame
from ..fairness import costly_work
from ..games import InvalidInput, Layout, Record
from ..matches.documents import Created, Joined, Log, Match, Update
from ..matches.moving import MoveCommand
from ..matches.presenter import Viewer, show_match
from ..matches.service import AnyUpdate, MatchService
from ..matches.setup import CreateCommand, SeatCommand
from ..matches.streaming import StreamCommand
from . import match_schemas as schemas
from .auth import bearer_token
from .fields import Body, EmptyRequest, Query
from .games import Verdict
from .operations import Access, HandlerT, Resource
from .problems import ILLEGAL_ACTION
from .responses import (
    EVENT_STREAM,
    PRIVATE,
    SVG,
    Headers,
    empty_response,
    encode,
    json_response,
    stream_response,
    svg_response,
)
from .services import services

blueprint = Resource(
    "matches",
    __name__,
    path="/v1/games/{game}/matches",
    tag="matches",
    about="Stored: the service holds the state.",
)

_UNPLAYABLE = ("match_not_started", "match_aborted")
_ENDED = ("match_aborted", "version_conflict", ILLEGAL_ACTION)


def _get(operation_id: str, path: str, answer: Any, **more: Any) -> Callable[[HandlerT], HandlerT]:
    return blueprint.operation(
        operation_id, "GET", f"/{{id}}{path}", access="reader", answer=answer, **more
    )


def _post(
    operation_id: str, path: str, access: Access, answer: Any, **more: Any
) -> Callable[[HandlerT], HandlerT]:
    return blueprint.operation(
        operation_id, "POST", f"/{{id}}{path}", access=access, answer=answer, **more
    )


@blueprint.operation(
    "create{Game}Match",
    "POST",
    "",
    access="api_key",
    body=schemas.CreateRequest,
    answer=Created,
    status=201,
    errors=("rate_limited", "store_unavailable"),
    answer_headers=("Location",),
)
def create(game: AnyGame, body: Body) -> Response:
    """Create a match

    You are handed every `player` seat's token, so strangers should play from `open` seats.
    Repeating a creation only leaves a spare match to expire.
    """
    services().guards.check_create_rate(request)
    seats = [
        SeatCommand(seat.get("name"), seat.get("kind") or "player", seat.get("level"))
        for seat in body["seats"]
    ]
    created = _matches(game).create(replace(CreateCommand(**body), seats=seats))
    location = url_for(".read", game=game, match_id=created.match.id)
    return _private(created, [("Location", location)], 201)


@_get(
    "get{Game}Match",
    "",
    Match,
    query=schemas.PreviewQuery,
    request_headers=("If-None-Match",),
    answer_headers=("ETag",),
)
def read(game: AnyGame, match_id: str, query: Query) -> Response:
    """Read a match

    With a seat's token, as that seat sees it; without one, as a spectator does.
    """
    match, seat = _matches(game).read(match_id, bearer_token())
    viewer = Viewer(seat, query.get("preview", False))
    tag = f"{match.commit}-{'s' if seat is None else seat}{'p' * viewer.wants_previews}"
    headers = [("ETag", f'"{tag}"')]
    known = request.headers.get("If-None-Match")
    if known and parse_etags(known).contains_weak(tag):
        return empty_response(304, [*PRIVATE, *headers])
    return _private(show_match(game, match, viewer), headers)


@blueprint.operation("delete{Game}Match", "DELETE", "/{id}", access="host", answer=None, status=204)
def delete(game: AnyGame, match_id: str) -> Response:
    """Delete a match

    Everything about it is gone, and its streams end.
    """
    _matches(game).delete(match_id, bearer_token())
    return empty_response(204, PRIVATE)


@_post(
    "play{Game}Move",
    "/moves",
    "seat",
    Update,
    body=schemas.MoveRequest,
    query=schemas.PreviewQuery,
    errors=(*_UNPLAYABLE, "version_conflict", "idempotency_key_reused", ILLEGAL_ACTION),
    request_headers=("Idempotency-Key",),
)
def move(game: AnyGame, match_id: str, body: Body, query: Query) -> Response:
    """Play a move

    The log holds the move, then any bots' moves that followed. A move that names no `version`
    is judged against the newest state, so simultaneous answers don't fail each other.
    """
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= 128:
        raise InvalidInput("Idempotency-Key", "Must be 1 to 128 characters long.")
    command = MoveCommand(bearer_token(), body["action"], body.get("version"), key)
    previews = query.get("preview", False)
    return _private(_matches(game).move(match_id, command, previews=previews))


@_post(
    "validate{Game}Move",
    "/validate",
    "seat",
    Verdict,
    body=schemas.MatchValidateRequest,
    errors=_UNPLAYABLE,
)
def validate(game: AnyGame, match_id: str, body: Body) -> Response:
    """Judge a move without playing it

    The status is 200 whether the action is legal or not.
    """
    return _private(_matches(game).validate(match_id, bearer_token(), body["action"]))


@_get("get{Game}Log", "/log", Log, query=schemas.LogQuery)
def log(game: AnyGame, match_id: str, query: Query) -> Response:
    """Read the log

    One entry per version, oldest first, without other seats' secrets.
    """
    after, limit = query.get("after", 0), query.get("limit", 100)
    return _private(_matches(game).log(match_id, bearer_token(), after, limit))


@_get(
    "stream{Game}Match",
    "/stream",
    Update,
    media_type=EVENT_STREAM,
    query=schemas.StreamQuery,
    errors=("too_many_streams",),
    request_headers=("Last-Event-ID",),
)
def stream(game: AnyGame, match_id: str, query: Query) -> Response:
    """Follow a match

    Server-sent events: each `data` is an Update, and its `id` the match's version. The first is
    the match as it is, with the entries after `Last-Event-ID` or `after`. None is skipped or
    repeated; but if a failover lost what you were sent, an Update with an empty log starts
    afresh. The stream ends with the match. If it ends sooner, reconnect. A browser's
    `EventSource` can't send a token, so seats read the stream with `fetch`.
    """
    command = StreamCommand(bearer_token(), _resume_after(query), query.get("preview", False))
    updates = services().streams.follow(_matches(game), match_id, command)
    return stream_response(_Events(updates), PRIVATE)


@_post(
    "join{Game}Match",
    "/join",
    "reader",
    Joined,
    body=schemas.JoinRequest,
    errors=("match_full", "match_aborted", "version_conflict"),
)
def join(game: AnyGame, match_id: str, body: Body) -> Response:
    """Take the first open seat

    Whoever knows the match's id may. The match starts when its last open seat is taken.
    Someone who sends their seat's token is given that seat again.
    """
    name, token = body.get("name"), body.get("token")
    return _private(_matches(game).join(match_id, name, token, bearer=bearer_token()))


@_post("leave{Game}Match", "/leave", "seat", Update, body=EmptyRequest, errors=_ENDED)
def leave(game: AnyGame, match_id: str) -> Response:
    """Give up a seat

    Before the start the seat is open again, and after it a bot takes over. The match is aborted
    if nobody is left, or if it follows a real table. The token is dead, and its streams end.
    """
    return _private(_matches(game).leave(match_id, bearer_token()))


@_post("abort{Game}Match", "/abort", "host", Update, body=EmptyRequest, errors=_ENDED[1:])
def abort(game: AnyGame, match_id: str) -> Response:
    """End a match without a result

    It can still be read, and has a Record. Aborting it again changes nothing.
    """
    return _private(_matches(game).abort(match_id, bearer_token()))


@_get("get{Game}Record", "/record", Record, errors=("match_not_ended",))
def record(game: AnyGame, match_id: str) -> Response:
    """Get an ended match's Record

    It holds the seed, so anyone can replay the game and check it against `seed_hash`.
    """
    return _private(_matches(game).record(match_id, bearer_token()))


@_get("get{Game}Layout", "/layout", Layout)
def layout(game: AnyGame, match_id: str) -> Response:
    """Get the board's cells as polygons

    They share the picture's coordinates, and stay the same throughout the match.
    """
    match, _ = _matches(game).read(match_id, bearer_token())
    return _private(game.layout(match.state))


@_get("get{Game}Picture", "/picture.svg", str, media_type=SVG, query=None)
def picture(game: AnyGame, match_id: str) -> Response:
    """Draw the match

    A self-contained SVG of what a spectator sees, fit for an `<img>`. Any query is ignored, so
    add the version to make a browser fetch it again.
    """
    match, _ = _matches(game).read(match_id, bearer_token())
    names = [seat.name for seat in match.seats]
    with costly_work():
        return svg_response(game.picture(match.state, names), PRIVATE)


def _matches(game: AnyGame) -> MatchService:
    return services().matches[game.id]


def _private(document: object, headers: Headers = (), status: int = 200) -> Response:
    return json_response(document, [*PRIVATE, *headers], status)


def _resume_after(query: Query) -> int | None:
    """The header wins: a browser that reconnects sends it along with the first URL."""
    last = request.headers.get("Last-Event-ID")
    if not last:
        return query.get("after")
    if not (last.isascii() and last.isdigit() and len(last) <= 10 and int(last) <= MAX_COUNT):
        raise InvalidInput("Last-Event-ID", f"Must be a version, from 0 to {MAX_COUNT}.")
    return int(last)


def _event(update: AnyUpdate | None) -> bytes:
    if update is None:
        return b": heartbeat\n\n"
    return b"id: %d\ndata: %b\n\n" % (update.match.version, encode(update))


class _Events:
    """The first update is fetched at once, so that a refusal comes before the status is sent."""

    def __init__(self, updates: Generator[AnyUpdate | None, None, None]) -> None:
        self._first = [_event(next(updates))]
        self._updates = updates
        self.close = updates.close

    def __iter__(self) -> Iterator[bytes]:
        yield self._first.pop()  # It may be a whole log, and isn't kept as long as the stream.
        yield from map(_event, self._updates)
