"""What the routes work with. `create_app` builds it, once for each app."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import flask

from ..background import Background
from ..events.feed import FeedReader
from ..matches.service import MatchService
from ..matches.streaming import Streams
from ..settings import Settings
from ..stores.interface import Store
from ..telemetry.metrics import Metrics
from .guards import Guards
from .png import PngDrawer


@dataclass(kw_only=True)
class Services:
    settings: Settings
    store: Store
    clock: Callable[[], float]
    metrics: Metrics
    guards: Guards
    matches: Mapping[str, MatchService]
    """By game id."""
    streams: Streams
    feed: FeedReader
    background: Background
    png_drawer: PngDrawer = field(default_factory=PngDrawer)
    draining: bool = False
    """Whether the server has been told to stop."""


def services_of(app: flask.Flask) -> Services:
    found: Services = app.extensions["referee"]
    return found


def services() -> Services:
    """Those of the app that is serving this request."""
    return services_of(flask.current_app)
