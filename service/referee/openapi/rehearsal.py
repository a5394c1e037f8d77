"""A Referee of the examples' own: the real routes, on a store in memory and a stopped clock."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from werkzeug.test import EnvironBuilder

from ..api.answers import EVENT_STREAM, JSON, SVG, Answer, encode
from ..api.game_routes import GameRoutes
from ..api.guards import Guards
from ..api.match_routes import MatchRoutes
from ..api.operations import routes_of
from ..api.service_routes import CatalogueRoutes, HealthRoutes
from ..api.views import View
from ..engine.game import AnyGame
from ..games import GAMES
from ..matches.repository import MatchRepository
from ..matches.service import MatchService
from ..matches.streaming import Streams
from ..settings import read_settings
from .notepad import Notepad, Unobserved

_NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()


class Exchange(NamedTuple):
    """A request's body and its answer's, as JSON data; a picture is text."""

    operation_id: str
    body: Any
    answer: Any


class Rehearsal:
    """Operations are named by their ids as declared, with `{Game}` in them."""

    def __init__(self, game: AnyGame | None = None, **given: object) -> None:
        self.game = game or next(iter(GAMES.values()))
        self.store = Notepad()
        self.draining = False
        self._settings = settings = read_settings(given)
        self._guards = Guards(settings, self.store)
        nobody = Unobserved()
        service = MatchService(
            MatchRepository(self.game, self.store, nobody, lambda: _NOON), settings.match_ttl
        )
        streams = Streams(nobody, settings.max_streams, settings.heartbeat_seconds)
        self._routes = {
            route.operation.id: route
            for handlers in (
                CatalogueRoutes(),
                GameRoutes(self.game, nobody),
                MatchRoutes(service, streams, self._guards),
                HealthRoutes(self.store, lambda: self.draining),
            )
            for route in routes_of(handlers, "", "", self.game)
        }

    def send(
        self,
        operation_id: str,
        body: object = None,
        match_id: str = "",
        token: str | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        **request: Any,
    ) -> Exchange:
        """A refusal's answer is its problem document. `request` is for an `EnvironBuilder`."""
        route = self._routes[operation_id]
        if body is not None:
            request = {"data": encode(body), "content_type": JSON} | request
        sent = dict(headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        environ = EnvironBuilder(headers=list(sent.items()), **request).get_environ()
        view = View(route, self._guards, self._settings.request_seconds)
        return Exchange(route.id, json.loads(encode(body)), _read(view(environ, match_id)))


def _read(answer: Answer) -> Any:
    text = next(iter(answer.body), b"null").decode()
    media_type = dict(answer.headers).get("Content-Type", JSON)
    if media_type.startswith(EVENT_STREAM):
        return dict(line.split(": ", 1) for line in text.strip().split("\n"))
    return text if media_type.startswith(SVG) else json.loads(text)
