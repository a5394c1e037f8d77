"""The routes that belong to no one game."""

from collections.abc import Callable

from ..engine.about import About
from ..engine.documents import Document
from ..games import GAMES
from ..scoring.series import DEFAULT_POINTS, SeriesTable, score_series
from ..stores.interface import Store
from . import envelopes
from .operations import Call, Operation
from .problems import Refusal


class Catalogue(Document, frozen=True):
    """The games that this server referees."""

    games: list[About]
    """Each game's description."""


class Health(Document, frozen=True):
    """A check that passed."""

    status: str
    """Always `ok`."""


class CatalogueRoutes:
    @Operation("listGames", "GET", "/games", answer=Catalogue)
    def list_games(self, call: Call) -> Catalogue:
        """List the games

        Each is described as by its own route.
        """
        return Catalogue([game.about for game in GAMES.values()])

    @Operation(
        "scoreSeries",
        "POST",
        "/series/score",
        "api_key",
        envelopes.SeriesRequest,
        answer=SeriesTable,
    )
    def score_series(self, call: Call) -> SeriesTable:
        """Score a series of matches

        Each seat earns its rank's points; tied seats each earn them. There are none for a seat
        that is out or `forfeited`, or in a match that nobody won. Wins break ties.
        """
        return score_series(call.body["matches"], call.body.get("points", DEFAULT_POINTS))


class HealthRoutes:
    def __init__(self, store: Store, is_draining: Callable[[], bool]) -> None:
        self._store = store
        self._is_draining = is_draining

    @Operation("checkHealth", "GET", "/healthz", query=None, answer=Health)
    def lives(self, call: Call) -> Health:
        """Check that the process lives

        For a liveness probe. It doesn't depend on the store.
        """
        return Health("ok")

    @Operation("checkReady", "GET", "/readyz", query=None, answer=Health, errors=("draining",))
    def is_ready(self, call: Call) -> Health:
        """Check that the server takes requests

        For a readiness probe. It fails once the server is told to stop, and not when the store is
        down, since the stateless routes still work then.
        """
        if self._is_draining():
            raise Refusal("draining", "This server is stopping. Use another.")
        return Health("ok")

    @Operation(
        "checkStore",
        "GET",
        "/readyz/store",
        query=None,
        answer=Health,
        errors=("store_unavailable",),
    )
    def store_answers(self, call: Call) -> Health:
        """Check that the store answers

        For monitoring. In a Redis Cluster, every primary must answer.
        """
        self._store.ping()
        return Health("ok")
