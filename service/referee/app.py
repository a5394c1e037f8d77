"""The one place where everything is wired together."""

import logging
import os
from collections.abc import Callable
from types import TracebackType

import flask

from .api import (
    analysis,
    apps,
    catalogue,
    document,
    games,
    health,
    match_creation,
    match_hosting,
    match_seats,
    match_streams,
    matches,
    pages,
    pictures,
    series,
    table,
)
from .api.compression import allow_compression
from .api.cors import allow_origins
from .api.errors import handle_errors
from .api.guards import Guards
from .api.observing import observe_requests
from .api.operations import routes_of
from .api.paths import CONVERTERS
from .api.services import Services, services_of
from .apps.ownership import Ownership
from .background import Background, Task
from .events.feed import FeedReader
from .games import GAMES
from .jobs.metrics import JobMetrics
from .jobs.runner import JobRunner
from .matches.repository import MatchRepository
from .matches.service import MatchService
from .matches.streaming import Streams
from .openapi.served import served_document
from .settings import Settings, log_warnings, prepare_store, read_settings, settings_in
from .stores.interface import Store
from .stores.opening import open_store
from .telemetry.logs import log_as_json_by_default
from .telemetry.metered_store import MeteredStore
from .telemetry.metrics import Metrics

_BLUEPRINTS = (
    catalogue.blueprint,
    series.blueprint,
    games.blueprint,
    match_creation.blueprint,
    matches.blueprint,
    match_streams.blueprint,
    match_seats.blueprint,
    match_hosting.blueprint,
    pictures.blueprint,
    apps.blueprint,
    analysis.blueprint,
    table.blueprint,
    health.blueprint,
    document.blueprint,
    pages.blueprint,
)

_log = logging.getLogger(__name__)


class _App(flask.Flask):
    def log_exception(
        self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]
    ) -> None:
        """Flask's own line gives the path, and a match's id lets anyone watch the match."""
        _log.error("A request failed.", exc_info=exc_info)


def create_app(**given: object) -> flask.Flask:
    settings = read_settings(settings_in(os.environ) | given)
    prepare_store(settings)
    log_as_json_by_default(settings.log_level)
    log_warnings(settings)
    app = build_app(settings)
    # Not started here, since a server may fork after this, and threads don't survive a fork.
    app.before_request(services_of(app).background.start)
    return app


def build_app(
    settings: Settings,
    store: Store | None = None,
    clock: Callable[[], float] | None = None,
    *,
    api: bool = True,
) -> flask.Flask:
    """The app, with its background threads not yet started.

    A `clock` takes the place of the store's. Without `api`, the app serves only the probes.
    """
    app = _App("referee", static_folder=None)
    app.url_map.merge_slashes = False  # It would redirect, with a page of HTML.
    app.url_map.converters.update(CONVERTERS)
    services = app.extensions["referee"] = _build_services(
        settings, store or open_store(settings, clock), clock
    )
    for blueprint in _BLUEPRINTS if api else [health.blueprint]:
        app.register_blueprint(blueprint)
    document.serve_document(app, lambda: served_document(routes_of(app)))
    handle_errors(app)
    allow_compression(app)
    allow_origins(app, settings.cors_origins)
    observe_requests(app, services.metrics, log_requests=settings.log_level == "INFO")
    return app


def _build_services(
    settings: Settings, opened: Store, own_clock: Callable[[], float] | None
) -> Services:
    metrics = Metrics()
    store = MeteredStore(opened, metrics)
    clock = own_clock or store.clock.seconds
    # A clock that is set by hand jumps, and the heartbeat would record each jump as an outage.
    tasks: list[Task] = [] if own_clock else [store.clock]
    outbox = Ownership(settings.apps)
    by_game = {
        game.id: MatchService(
            MatchRepository(
                game, store, metrics, settings.match_ttl, outbox, packs=settings.pack_matches
            )
        )
        for game in GAMES.values()
    }
    if settings.apps and settings.jobs:
        tasks.append(JobRunner(settings.apps, store, by_game, JobMetrics(metrics.registry)))
    return Services(
        settings=settings,
        store=store,
        clock=clock,
        metrics=metrics,
        guards=Guards(settings, store),
        matches=by_game,
        streams=Streams(metrics, settings.max_streams, settings.heartbeat_seconds),
        feed=FeedReader(settings.apps, store),
        background=Background(tasks),
    )
