"""One game's stored matches: the service holds the state."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from werkzeug.http import parse_etags

from ..engine.documents import MAX_COUNT
from ..games import InvalidInput, Layout, Record
from ..matches.documents import Created, Joined, Log, Match, Update
from ..matches.moving import MoveCommand
from ..matches.presenter import Viewer, show_match
from ..matches.service import AnyUpdate, MatchService
from ..matches.setup import CreateCommand, SeatCommand
from ..matches.streaming import StreamCommand, Streams
from . import envelopes
from .answers import (
    EVENT_STREAM,
    SVG,
    Answer,
    Headers,
    empty_answer,
    encode,
    json_answer,
    stream_answer,
    svg_answer,
)
from .fields import EmptyRequest
from .game_routes import Verdict
from .guards import Guards
from .operations import Access, Call, Operation
from .problems import ILLEGAL_ACTION

_PRIVATE = (("Cache-Control", "private, no-cache"), ("Vary", "Authorization"))
_UNPLAYABLE = ("match_not_started", "match_aborted")
_ENDED = ("match_aborted", "version_conflict", ILLEGAL_ACTION)


def _get(operation_id: str, path: str, answer: Any, **more: Any) -> Operation:
    return Operation(operation_id, "GET", f"/{{id}}{path}", "reader", answer=answer, **more)


def _post(operation_id: str, path: str, access: Access, answer: Any, **more: Any) -> Operation:
    return Operation(operation_id, "POST", f"/{{id}}{path}", access, answer=answer, **more)


class MatchRoutes:
    def __init__(self, service: MatchService, streams: Streams, guards: Guards) -> None:
        self._service = service
        self._streams = streams
        self._guards = guards

    @Operation(
        "create{Game}Match",
        "POST",
        "",
        "api_key",
        envelopes.CreateRequest,
        answer=Created,
        status=201,
        errors=("rate_limited", "store_unavailable"),
        answer_headers=("Location",),
    )
    def create(self, call: Call) -> Answer:
        """Create a match

        You are handed every `player` seat's token, so strangers should play from `open` seats.
        Repeating a creation only leaves a spare match to expire.
        """
        self._guards.check_create_rate(call.environ)
        seats = [
            SeatCommand(seat.get("name"), seat.get("kind") or "player", seat.get("level"))
            for seat in call.body["seats"]
        ]
        created = self._service.create(replace(CreateCommand(**call.body), seats=seats))
        location = f"/v1/games/{self._service.game.id}/matches/{created.match.id}"
        return _private(created, [("Location", location)], 201)

    @_get(
        "get{Game}Match",
        "",
        Match,
        query=envelopes.PreviewQuery,
        request_headers=("If-None-Match",),
        answer_headers=("ETag",),
    )
    def read(self, call: Call) -> Answer:
        """Read a match

        With a seat's token, as that seat sees it; without one, as a spectator does.
        """
        match, seat = self._service.read(call.match_id, call.token)
        reader = Viewer(seat, call.query.get("preview", False))
        tag = f"{match.commit}-{'s' if seat is None else seat}{'p' * reader.wants_previews}"
        headers = [("ETag", f'"{tag}"')]
        known = call.environ.get("HTTP_IF_NONE_MATCH")
        if known and parse_etags(known).contains_weak(tag):
            return empty_answer(304, [*_PRIVATE, *headers])
        return _private(show_match(self._service.game, match, reader), headers)

    @Operation("delete{Game}Match", "DELETE", "/{id}", "host", answer=None, status=204)
    def delete(self, call: Call) -> Answer:
        """Delete a match

        Everything about it is gone, and its streams end.
        """
        self._service.delete(call.match_id, call.token)
        return empty_answer(204, _PRIVATE)

    @_post(
        "play{Game}Move",
        "/moves",
        "seat",
        Update,
        body=envelopes.MoveRequest,
        query=envelopes.PreviewQuery,
        errors=(*_UNPLAYABLE, "version_conflict", "idempotency_key_reused", ILLEGAL_ACTION),
        request_headers=("Idempotency-Key",),
    )
    def move(self, call: Call) -> Answer:
        """Play a move

        The log holds the move, then any bots' moves that followed. A move that names no `version`
        is judged against the newest state, so simultaneous answers don't fail each other.
        """
        key = call.environ.get("HTTP_IDEMPOTENCY_KEY")
        if key is not None and not 1 <= len(key) <= 128:
            raise InvalidInput("Idempotency-Key", "Must be 1 to 128 characters long.")
        wanted = MoveCommand(call.token, call.body["action"], call.body.get("version"), key)
        previews = call.query.get("preview", False)
        return _private(self._service.move(call.match_id, wanted, previews=previews))

    @_post(
        "validate{Game}Move",
        "/validate",
        "seat",
        Verdict,
        body=envelopes.MatchValidateRequest,
        errors=_UNPLAYABLE,
    )
    def validate(self, call: Call) -> Answer:
        """Judge a move without playing it

        The status is 200 whether the action is legal or not.
        """
        return _private(self._service.validate(call.match_id, call.token, call.body["action"]))

    @_get("get{Game}Log", "/log", Log, query=envelopes.LogQuery)
    def log(self, call: Call) -> Answer:
        """Read the log

        One entry per version, oldest first, without other seats' secrets.
        """
        after, limit = call.query.get("after", 0), call.query.get("limit", 100)
        return _private(self._service.log(call.match_id, call.token, after, limit))

    @_get(
        "stream{Game}Match",
        "/stream",
        Update,
        media_type=EVENT_STREAM,
        query=envelopes.StreamQuery,
        errors=("too_many_streams",),
        request_headers=("Last-Event-ID",),
    )
    def stream(self, call: Call) -> Answer:
        """Follow a match

        Server-sent events: each `data` is an Update, and its `id` the match's version. The first is
        the match as it is, with the entries after `Last-Event-ID` or `after`. None is skipped or
        repeated; but if a failover lost what you were sent, an Update with an empty log starts
        afresh. The stream ends with the match. If it ends sooner, reconnect. A browser's
        `EventSource` can't send a token, so seats read the stream with `fetch`.
        """
        wanted = StreamCommand(call.token, _resume_after(call), call.query.get("preview", False))
        updates = self._streams.follow(self._service, call.match_id, wanted)
        return stream_answer(_Events(updates), _PRIVATE)

    @_post(
        "join{Game}Match",
        "/join",
        "reader",
        Joined,
        body=envelopes.JoinRequest,
        errors=("match_full", "match_aborted", "version_conflict"),
    )
    def join(self, call: Call) -> Answer:
        """Take the first open seat

        Whoever knows the match's id may. The match starts when its last open seat is taken.
        Someone who sends their seat's token is given that seat again.
        """
        name, token = call.body.get("name"), call.body.get("token")
        return _private(self._service.join(call.match_id, name, token, bearer=call.token))

    @_post("leave{Game}Match", "/leave", "seat", Update, body=EmptyRequest, errors=_ENDED)
    def leave(self, call: Call) -> Answer:
        """Give up a seat

        Before the start the seat is open again, and after it a bot takes over. The match is aborted
        if nobody is left, or if it follows a real table. The token is dead, and its streams end.
        """
        return _private(self._service.leave(call.match_id, call.token))

    @_post("abort{Game}Match", "/abort", "host", Update, body=EmptyRequest, errors=_ENDED[1:])
    def abort(self, call: Call) -> Answer:
        """End a match without a result

        It can still be read, and has a Record. Aborting it again changes nothing.
        """
        return _private(self._service.abort(call.match_id, call.token))

    @_get("get{Game}Record", "/record", Record, errors=("match_not_ended",))
    def record(self, call: Call) -> Answer:
        """Get an ended match's Record

        It holds the seed, so anyone can replay the game and check it against `seed_hash`.
        """
        return _private(self._service.record(call.match_id, call.token))

    @_get("get{Game}Layout", "/layout", Layout)
    def layout(self, call: Call) -> Answer:
        """Get the board's cells as polygons

        They share the picture's coordinates, and stay the same throughout the match.
        """
        match, _ = self._service.read(call.match_id, call.token)
        return _private(self._service.game.layout(match.state))

    @_get("get{Game}Picture", "/picture.svg", str, media_type=SVG, query=None)
    def picture(self, call: Call) -> Answer:
        """Draw the match

        A self-contained SVG of what a spectator sees, fit for an `<img>`. Any query is ignored, so
        add the version to make a browser fetch it again.
        """
        match, _ = self._service.read(call.match_id, call.token)
        names = [seat.name for seat in match.seats]
        return svg_answer(self._service.game.picture(match.state, names), _PRIVATE)


def _private(document: object, headers: Headers = (), status: int = 200) -> Answer:
    return json_answer(document, [*_PRIVATE, *headers], status)


def _resume_after(call: Call) -> int | None:
    """The header wins: a browser that reconnects sends it along with the first URL."""
    last = call.environ.get("HTTP_LAST_EVENT_ID")
    if not last:
        return call.query.get("after")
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
