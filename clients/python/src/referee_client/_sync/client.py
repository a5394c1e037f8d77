# Generated from ../_async/client.py by `make openapi`. Don't edit.
"""One Referee: its catalogue, series, an app's routes and the probes."""

from collections.abc import Generator, Iterable, Iterator
from typing import Literal, Self, cast

from .._calls import NO_CONTENT, Call
from .._io import Session, Stop, Stream, make_network
from .._known_games import KnownGames
from .._retry import ONCE, Retry
from .._settings import Settings
from .._text import base_url, header_value, listed, player_segment
from ..types import (
    About,
    EarlierRatingInput,
    EventPage,
    MatchSummary,
    Pairings,
    PointsForSizeInput,
    SeriesMatchInput,
    SeriesRow,
)
from .transport import Transport

TieBreak = Literal["wins", "head_to_head"]

_RETRY = Retry()
_STREAM_RETRY = Retry(attempts=50)
_FEED_WAIT_SECONDS = 25


class Client(KnownGames):
    """The Referee at a URL.

    With `lang`, answers also come in words: labels, prompts and sentences. `timeout` is the most
    seconds that a request waits in silence, and `retry` says how often it is sent again. A stream
    reconnects after `stream_timeout` seconds of silence, which must exceed the server's heartbeat;
    once it has delivered an update, it follows `stream_retry`. A `session` of your own brings your
    certificates, proxies or headers, and is never changed or closed.
    """

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        lang: str | None = None,
        timeout: float = 30,
        retry: Retry = _RETRY,
        stream_timeout: float = 45,
        stream_retry: Retry = _STREAM_RETRY,
        session: Session | None = None,
    ) -> None:
        settings = Settings(
            url=base_url(url),
            api_key=header_value(api_key, "An API key") if api_key else None,
            lang=lang,
            timeout=timeout,
            retry=retry,
            stream_timeout=stream_timeout,
            stream_retry=stream_retry,
        )
        self._transport = Transport(settings, make_network(session))

    def __repr__(self) -> str:
        return f"<Client {self._transport.settings.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the streams that are being read. Closes the connections, unless they are yours."""
        self._transport.network.close()

    def games(self) -> list[About]:
        """Describes every game that the server referees."""
        answer = self._transport.json(Call("GET", "/v1/games"))
        return cast(list[About], answer["games"])

    def score_series(
        self,
        matches: Iterable[SeriesMatchInput],
        *,
        points: Iterable[int] | None = None,
        points_by_size: Iterable[PointsForSizeInput] | None = None,
        tie_breaks: Iterable[TieBreak] | None = None,
        ratings: Iterable[EarlierRatingInput] | None = None,
    ) -> list[SeriesRow]:
        """The table of a series, best first.

        `points` is what each rank earns, from the first. `ratings` carries earlier ratings in.
        """
        body = {
            "matches": listed(matches, "matches"),
            **_scoring(points, points_by_size, tie_breaks),
            "ratings": listed(ratings, "ratings"),
        }
        answer = self._transport.json(Call("POST", "/v1/series/score", body))
        return cast(list[SeriesRow], answer["table"])

    def pairings(
        self,
        players: Iterable[str],
        *,
        table_size: int,
        matches: Iterable[SeriesMatchInput] | None = None,
        method: Literal["mix", "swiss"] | None = None,
        seed: str | None = None,
        points: Iterable[int] | None = None,
        points_by_size: Iterable[PointsForSizeInput] | None = None,
        tie_breaks: Iterable[TieBreak] | None = None,
    ) -> Pairings:
        """The next round's `tables` and `byes`, given the `matches` so far.

        `swiss` goes by the standings, so give it the points and tie-breaks that you score with.
        """
        body = {
            "players": listed(players, "players"),
            "table_size": table_size,
            "matches": listed(matches, "matches"),
            "method": method,
            "seed": seed,
            **_scoring(points, points_by_size, tie_breaks),
        }
        return cast(Pairings, self._transport.json(Call("POST", "/v1/series/pairings", body)))

    def matches(
        self,
        *,
        game: str | None = None,
        status: Literal["waiting", "playing", "finished", "aborted"] | None = None,
        player_id: str | None = None,
        awaiting: bool = False,
        page_size: int | None = None,
    ) -> Iterator[MatchSummary]:
        """Your app's matches, newest first. Each page is fetched when the loop reaches it.

        With `awaiting`, only those in which `player_id` is to act.
        """
        filters = {"game": game, "status": status, "player_id": player_id, "awaiting": awaiting}
        cursor = None
        while True:
            query = filters | {"limit": page_size, "cursor": cursor}
            page = self._transport.json(Call("GET", "/v1/matches", query=query))
            yield from page["matches"]
            if (cursor := page["cursor"]) is None:
                return

    def events(
        self, *, after: str | None = None, limit: int | None = None, wait: int | None = None
    ) -> EventPage:
        """One page of your app's feed: the `events` after a cursor, and the next `cursor`.

        If there are none yet, the server waits up to `wait` seconds for one.
        """
        return cast(EventPage, self._transport.json(_events_call(after, limit, wait)))

    def feed(self, *, after: str | None = None, limit: int | None = None) -> Stream[EventPage]:
        """Your app's feed from a cursor on, page by page, until you close it.

        Save each page's `cursor` once you have handled its `events`.
        """

        def pages(stop: Stop) -> Generator[EventPage, None, None]:
            # The first request is retried only briefly, so that a wrong URL fails soon.
            call, retry = _events_call(after, limit, None), None
            while True:
                page = self._transport.send(call, retry, stop).document
                call = _events_call(page["cursor"], limit, _FEED_WAIT_SECONDS)
                retry = self._transport.settings.stream_retry
                if page["events"]:
                    yield page

        return self._transport.stream(pages)

    def erase_player(self, player_id: str) -> None:
        """Removes a player from your app's live matches, and their name and id from all of them."""
        path = f"/v1/players/{player_segment(player_id)}"
        self._transport.send(Call("DELETE", path, accept=NO_CONTENT))

    def check_health(self) -> None:
        """Raises unless the server's process lives. It asks only once."""
        self._transport.send(Call("GET", "/healthz"), ONCE)

    def check_ready(self) -> None:
        """Raises unless the server takes requests. It asks only once."""
        self._transport.send(Call("GET", "/readyz"), ONCE)

    def check_store(self) -> None:
        """Raises unless the server's store answers. It asks only once."""
        self._transport.send(Call("GET", "/readyz/store"), ONCE)


def _scoring(
    points: Iterable[int] | None,
    points_by_size: Iterable[PointsForSizeInput] | None,
    tie_breaks: Iterable[TieBreak] | None,
) -> dict[str, object]:
    return {
        "points": listed(points, "points"),
        "points_by_size": listed(points_by_size, "points_by_size"),
        "tie_breaks": listed(tie_breaks, "tie_breaks"),
    }


def _events_call(after: str | None, limit: int | None, wait: int | None) -> Call:
    query = {"after": after, "limit": limit, "wait": wait}
    seconds = wait if isinstance(wait, int) and wait > 0 else 0
    return Call("GET", "/v1/events", query=query, wait=seconds)
