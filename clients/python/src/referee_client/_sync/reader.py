# Generated from ../_async/reader.py by `make openapi`. Don't edit.
"""What anyone who knows a match's id may do."""

import json
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from typing import Any, Generic, cast

from .._calls import EVENT_STREAM, PNG, SVG, Call
from .._errors import Unauthorized
from .._io import Stop, Stream
from .._progress import Played, Progress
from .._text import path_segment, whole_number
from .._type_variables import ActionInputT, EntryT, MatchT, RecordT, UpdateT, VerdictT
from ..types import Evaluation, Layout, MatchSummary, PastPosition, Review
from .reviews import review_pages, whole_review
from .transport import Transport
from .updates import follow

_LOG_PAGE = 1000


class Reader(Generic[ActionInputT, MatchT, UpdateT, EntryT, VerdictT, RecordT]):
    """A match, read with a token or without. A seat's token adds that seat's secrets."""

    def __init__(
        self, transport: Transport, game_id: str, match_id: str, token: str | None = None
    ) -> None:
        self._transport = transport
        self._game_id = game_id
        self._match_id = path_segment(match_id, "A match's id")
        self._path = f"/v1/games/{game_id}/matches/{self._match_id}"
        self._token = token
        self._last_read: tuple[str, bytes] | None = None
        """Its ETag and its body."""
        self._played = Played(0)
        self._has_left = False

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._game_id} {self._match_id}>"

    @property
    def game_id(self) -> str:
        """The game's id."""
        return self._game_id

    def read(self, *, preview: bool = False) -> MatchT:
        """The match as it is now. Polling is cheap: an unchanged match isn't sent again."""
        known = self._last_read
        headers = {"If-None-Match": known[0]} if known else {}
        call = self._call("GET", "", query={"preview": preview}, headers=headers)
        response = self._transport.send(call)
        if known and response.status == 304:
            return cast(MatchT, json.loads(known[1]))
        tag = response.headers.get("ETag")
        self._last_read = (tag, response.content) if tag else None
        return cast(MatchT, response.document)

    def stream(self, *, after: int | None = None, preview: bool = False) -> Stream[UpdateT]:
        """The match as it is, then every change to it, until it ends.

        The first update's log holds the entries after version `after`, or none. Lost connections
        are made again, and no entry is skipped or repeated. A later update with an empty log means
        that the server lost some changes: start afresh from its match.
        """
        call = self._call("GET", "/stream", query={"preview": preview}, accept=EVENT_STREAM)

        def updates(stop: Stop) -> Generator[UpdateT, None, None]:
            progress = Progress(after, lambda: self._played)
            try:
                with closing(follow(self._transport, call, progress, stop)) as followed:
                    yield from followed
            except Unauthorized:
                if not self._has_left:
                    raise

        return self._transport.stream(updates)

    def log(self, *, after: int = 0, limit: int | None = None) -> list[EntryT]:
        """The entries after a version, oldest first: all of them, or the first `limit`."""
        entries: list[Any] = []
        while limit is None or len(entries) != limit:
            size = _LOG_PAGE if limit is None else min(limit - len(entries), _LOG_PAGE)
            query = {"after": entries[-1]["version"] if entries else after, "limit": size}
            page = self._transport.json(self._call("GET", "/log", query=query))
            entries += page["log"]
            if not page["more"]:
                break
        return entries

    def record(self) -> RecordT:
        """The seed and every move, once the match has ended."""
        return cast(RecordT, self._get("/record"))

    def position(self, version: int) -> PastPosition:
        """The `view`, `to_act` and `standings`, as you could know them at that version."""
        return cast(PastPosition, self._get(_position_path(version)))

    def position_picture(self, version: int) -> str:
        """An SVG of what a spectator saw at that version."""
        path = f"{_position_path(version)}/picture.svg"
        return self._transport.text(self._call("GET", path, accept=SVG))

    def evaluation(self) -> Evaluation:
        """Each seat's chance to win, and your actions, best first. It needs `allow_hints`."""
        return cast(Evaluation, self._get("/evaluation"))

    def review(self, *, seat: int | None = None) -> Review:
        """An ended match's chart, and each move that had an alternative, beside the best one."""
        return whole_review(self.review_pages(seat=seat))

    def review_pages(
        self, *, seat: int | None = None, after_index: int | None = None
    ) -> Iterator[Review]:
        """The same, page by page, since a long match takes the server a while."""
        return review_pages(self._transport, self._call("GET", "/review"), seat, after_index)

    def layout(self) -> Layout:
        """The board's cells as polygons, in the picture's coordinates."""
        return cast(Layout, self._get("/layout"))

    def picture(self) -> str:
        """An SVG of what a spectator sees."""
        return self._transport.text(self._call("GET", "/picture.svg", accept=SVG))

    def picture_png(self, *, width: int | None = None) -> bytes:
        """The same picture as a PNG, for chat services that don't show SVG."""
        call = self._call("GET", "/picture.png", query={"width": width}, accept=PNG)
        return self._transport.send(call).content

    def _get(self, path: str) -> Any:
        return self._transport.json(self._call("GET", path))

    def _post(self, path: str, /, **body: object) -> Any:
        return self._transport.json(self._call("POST", path, body))

    def _change(
        self, method: str, path: str, body: Mapping[str, object] | None = None
    ) -> MatchSummary:
        answer = self._transport.json(self._call(method, path, body))
        return cast(MatchSummary, answer["match"])

    def _qr_code(self, text: str) -> str:
        call = self._call("POST", "/qr-code", {"text": text}, accept=SVG)
        return self._transport.text(call)

    def _call(
        self, method: str, path: str, body: Mapping[str, object] | None = None, **more: Any
    ) -> Call:
        return Call(method, self._path + path, body, token=self._token, **more)


def _position_path(version: int) -> str:
    return f"/positions/{whole_number(version, 'A version')}"
