"""A match's stream of server-sent events."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import chain

from flask import Response, request

from ..engine.documents import MAX_COUNT
from ..engine.game import AnyGame
from ..games import InvalidInput
from ..matches.documents import Update
from ..matches.errors import MatchError
from ..matches.streaming import PagedUpdate, StreamCommand
from ..stores.interface import StoreUnavailable
from ..words import Narrator
from .fields import Query
from .match_schemas import StreamQuery
from .match_support import credentials, match_resource, matches_of
from .responses import EVENT_STREAM, PRIVATE, empty_response, encode, stream_response
from .services import services

blueprint = match_resource("match_streams", __name__)

_LINE_ENDS = {end.encode(): b"\\u%04x" % ord(end) for end in "\x85\u2028\u2029"}
"""JSON leaves these raw, but readers such as Python's `splitlines` end a line at them."""


@blueprint.operation(
    "stream{Game}Match",
    "GET",
    "/{id}/stream",
    access="reader",
    owner_app=True,
    query=StreamQuery,
    answer=Update,
    media_type=EVENT_STREAM,
    errors=("too_many_streams",),
    request_headers=("Last-Event-ID",),
)
def stream(game: AnyGame, match_id: str, query: Query, lang: str | None) -> Response:
    """Follow a match

    Server-sent events: each `data` is an Update, and its `id` the match's version. The first is
    the match as it is, with the entries after `Last-Event-ID` or `after`. None is skipped or
    repeated; but if a failover lost what you were sent, an Update with an empty log starts
    afresh. The stream ends with the match. If it ends sooner, reconnect: the answer is 204 if
    `Last-Event-ID` is an ended match's last version. A browser's `EventSource` can't send a token,
    so seats read the stream with `fetch`.
    """
    last_seen = _last_event_id()
    after = query.get("after") if last_seen is None else last_seen
    command = StreamCommand(credentials(), after, query.get("preview", False))
    updates = services().streams.follow(matches_of(game), match_id, command)
    first = next(updates)
    assert first
    if first.match.status in ("finished", "aborted") and last_seen == first.match.version:
        updates.close()
        return empty_response(204, PRIVATE)
    return stream_response(_Events(game, lang, first, updates), PRIVATE)


def _last_event_id() -> int | None:
    """It wins over `after`: a browser that reconnects sends it along with the first URL."""
    last = request.headers.get("Last-Event-ID")
    if not last:
        return None
    if not (last.isascii() and last.isdigit() and len(last) <= 10 and int(last) <= MAX_COUNT):
        raise InvalidInput("Last-Event-ID", f"Must be a version, from 0 to {MAX_COUNT}.")
    return int(last)


class _Events:
    """The response's body. Its start is read at once, so that a refusal comes before the status."""

    def __init__(
        self,
        game: AnyGame,
        lang: str | None,
        first: PagedUpdate,
        updates: Generator[PagedUpdate | None, None, None],
    ) -> None:
        self._game = game
        self._lang = lang
        self._updates = updates
        self.close = updates.close
        self._first = self._chunks(first)
        try:
            self._start = [next(self._first)]
        except BaseException:
            self.close()
            raise

    def __iter__(self) -> Iterator[bytes]:
        yield self._start.pop()  # Popped, so that it isn't kept as long as the stream.
        # An event that is cut short counts for nothing, and its reader reconnects.
        with suppress(MatchError, StoreUnavailable):
            yield from chain(self._first, chain.from_iterable(map(self._chunks, self._updates)))

    def _chunks(self, update: PagedUpdate | None) -> Iterator[bytes]:
        """One event, in one chunk for each page of its log, so that a long log is never held."""
        if update is None:
            yield b": heartbeat\n\n"
            return
        match, pages = update
        if self._lang:
            narrator = Narrator.of_seats(self._game, self._lang, match.seats)
            match, pages = narrator.match(match), map(narrator.entries, pages)
        chunk = b'id: %d\ndata: {"match":%b,"log":[' % (match.version, _on_one_line(match))
        for number, entries in enumerate(map(_on_one_line, filter(None, pages))):
            if number:
                yield chunk
                chunk = b","
            chunk += entries[1:-1]
        yield chunk + b"]}\n\n"


def _on_one_line(document: object) -> bytes:
    data = encode(document)
    if not data.isascii():
        for raw, escaped in _LINE_ENDS.items():
            data = data.replace(raw, escaped)
    return data
