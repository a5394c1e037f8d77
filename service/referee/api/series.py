"""Scoring a series of matches, and seating its next round."""

from typing import Any, get_args

from ..fairness import costly_work, pause
from ..scoring.pairings import Method, Pairings, Players, pair_players
from ..scoring.ratings import EarlierRatings
from ..scoring.results import MAX_TABLE_SIZE, SeriesMatches
from ..scoring.series import Points, PointsBySize, Scoring, SeriesTable, TieBreaks, score_series
from .fields import DocumentField, RequestSchema, choice, text, whole
from .operations import Resource

blueprint = Resource("series", __name__, path="/v1/series", tag="Catalogue")


class _ScoredRequest(RequestSchema):
    points = DocumentField(Points, "What each rank earns, from the first. Left out, 5, 3, 2, 1.")
    points_by_size = DocumentField(PointsBySize, "Overrides `points` at tables of these sizes.")
    tie_breaks = DocumentField(
        TieBreaks, "What separates players with equal points, in order. Left out, `wins` alone."
    )


class SeriesRequest(_ScoredRequest):
    """A series to score."""

    matches = DocumentField(SeriesMatches, "The matches, of any games.", required=True)
    ratings = DocumentField(EarlierRatings, "The players' ratings before these matches.")


class PairingsRequest(_ScoredRequest):
    """A round to seat. The fields about points matter only to `swiss`."""

    players = DocumentField(Players, "Your ids for those who play this round.", required=True)
    matches = DocumentField(SeriesMatches, "The matches so far. Each needs only `players`.")
    table_size = whole(2, MAX_TABLE_SIZE, "The most players at one table.", required=True)
    method = choice(
        get_args(Method),
        "`mix` (the default) repeats as few meetings as it can. `swiss` seats neighbours in the "
        "standings.",
    )
    seed = text(128, "Any text. Another seed gives another draw.")


@blueprint.operation(
    "scoreSeries", "POST", "/score", access="api_key", body=SeriesRequest, answer=SeriesTable
)
def score(body: dict[str, Any]) -> SeriesTable:
    """Score a series of matches

    Each seat earns its rank's points; tied seats each earn them. There are none for a seat that
    is out or `forfeited`, or in a match that nobody won. Each player also gets a rating. Nothing
    is stored.
    """
    with costly_work():
        return score_series(body["matches"], _scoring(body), body.get("ratings", ()), pause)


@blueprint.operation(
    "pairSeries", "POST", "/pairings", access="api_key", body=PairingsRequest, answer=Pairings
)
def pair(body: dict[str, Any]) -> Pairings:
    """Seat the next round of a series

    Tables differ in size by at most one, and first seats are shared out. The same request always
    gives the same tables. Nothing is stored.
    """
    with costly_work():
        return pair_players(
            body["players"],
            body.get("matches", ()),
            table_size=body["table_size"],
            method=body.get("method", "mix"),
            seed=body.get("seed", ""),
            scoring=_scoring(body),
            pause=pause,
        )


def _scoring(body: dict[str, Any]) -> Scoring:
    return Scoring(**{name: body[name] for name in Scoring._fields if name in body})
