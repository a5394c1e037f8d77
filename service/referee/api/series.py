"""Scoring a series of matches."""

from typing import Any

from ..scoring.series import DEFAULT_POINTS, Points, SeriesMatches, SeriesTable, score_series
from .fields import DocumentField, RequestSchema
from .operations import Resource

blueprint = Resource("series", __name__, path="/v1/series", tag="Catalogue")


class SeriesRequest(RequestSchema):
    """A series to score."""

    matches = DocumentField(SeriesMatches, "The matches, of any games.", required=True)
    points = DocumentField(Points, "What each rank earns, from the first. Left out, 5, 3, 2, 1.")


@blueprint.operation(
    "scoreSeries", "POST", "/score", access="api_key", body=SeriesRequest, answer=SeriesTable
)
def score(body: dict[str, Any]) -> SeriesTable:
    """Score a series of matches

    Each seat earns its rank's points; tied seats each earn them. There are none for a seat
    that is out or `forfeited`, or in a match that nobody won. Wins break ties.
    """
    return score_series(body["matches"], body.get("points", DEFAULT_POINTS))
