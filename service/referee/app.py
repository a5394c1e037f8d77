"""The one place where everything is wired together."""

import time
from collections.abc import Iterator

from .api.cors import allow_origins
from .api.game_routes import GameRoutes
from .api.guards import Guards
from .api.match_routes import MatchRoutes
from .api.observing import observed
from .api.operations import Route, routes_of
from .api.pages import add_pages
from .api.routing import App
from .api.service_routes import CatalogueRoutes, HealthRoutes
from .api.views import View
from .games import GAMES
from .matches.repository import Clock, MatchRepository
from .matches.service import MatchService
from .matches.streaming import Streams
from .openapi.document import render_document
from .settings import Settings
from .stores.interface import Store
from .telemetry.metered_store import MeteredStore
from .telemetry.metrics import Metrics


class Service:
    """One worker's Referee."""

    def __init__(self, settings: Settings, store: Store, clock: Clock = time.time) -> None:
        self.draining = False
        self.metrics = Metrics()
        self.streams = Streams(self.metrics, settings.max_streams, settings.heartbeat_seconds)
        self._settings = settings
        self.store = MeteredStore(store, self.metrics)
        self._guards = Guards(settings, self.store)
        self.routes = list(self._routes(clock))
        app = App(View(route, self._guards, settings.request_seconds) for route in self.routes)
        add_pages(app, lambda: render_document(self.routes))
        allow_origins(app, settings.cors_origins)
        self.wsgi = observed(app, self.metrics, log_requests=settings.log_level == "INFO")

    def _routes(self, clock: Clock) -> Iterator[Route]:
        yield from routes_of(CatalogueRoutes(), "/v1", "Catalogue", None)
        for game in GAMES.values():
            base, name = f"/v1/games/{game.id}", game.about.name
            service = MatchService(
                MatchRepository(game, self.store, self.metrics, clock), self._settings.match_ttl
            )
            matches = MatchRoutes(service, self.streams, self._guards)
            yield from routes_of(GameRoutes(game, self.metrics), base, f"{name}: rules", game)
            yield from routes_of(matches, f"{base}/matches", f"{name}: matches", game)
        yield from routes_of(HealthRoutes(self.store, lambda: self.draining), "", "Health", None)
