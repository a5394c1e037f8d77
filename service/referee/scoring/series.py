"""The table of a series of matches, of any games: points, tie-breaks and ratings."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from msgspec import UNSET, Meta

from ..engine.documents import Document
from ..engine.errors import InvalidInput
from ..engine.game import Pause
from .ratings import EarlierRating, Rating, rate_players
from .results import MAX_TABLE_SIZE, CountedMatch, SeriesMatch, count_match

Points = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...], Meta(max_length=MAX_TABLE_SIZE)
]
TieBreak = Literal["wins", "head_to_head"]
TieBreaks = Annotated[tuple[TieBreak, ...], Meta(max_length=2)]


class PointsForSize(Document, frozen=True):
    """The points at tables of one size."""

    size: Annotated[int, Meta(ge=1, le=MAX_TABLE_SIZE)]
    """How many players such a table has."""
    points: Points
    """What each rank earns there, from the first."""


PointsBySize = Annotated[tuple[PointsForSize, ...], Meta(max_length=MAX_TABLE_SIZE)]


class Scoring(NamedTuple):
    """How a series is scored."""

    points: Sequence[int] = (5, 3, 2, 1)
    points_by_size: Sequence[PointsForSize] = ()
    tie_breaks: Sequence[TieBreak] = ("wins",)


class SeriesRow(Document, frozen=True):
    """One player's total."""

    player: str
    """Your id for the player."""
    rank: int
    """By points, then by the tie-breaks. Equal players share the better rank."""
    points: int
    """Points earned."""
    wins: int
    """Matches won."""
    played: int
    """Matches that were counted."""
    rating: Rating
    """The player's rating after the last match. It doesn't affect the rank."""


class SeriesTable(Document, frozen=True):
    """The state of a series."""

    table: list[SeriesRow]
    """Everyone who played a counted match, best first."""


class Total(NamedTuple):
    rank: int
    points: int
    wins: int
    played: int


def score_series(
    matches: Sequence[SeriesMatch], scoring: Scoring, ratings: Sequence[EarlierRating], pause: Pause
) -> SeriesTable:
    for index, match in enumerate(matches):
        if match.outcome is UNSET and match.result is UNSET:
            message = 'Give `result` and `standings`, or an `outcome` such as {"ranks": [2, 1]}.'
            raise InvalidInput(f"matches[{index}].result", message)
    counted = count_matches(matches, pause)
    totals = add_up(counted, scoring, pause)
    rated = rate_players(counted, ratings, pause)
    return SeriesTable(
        [SeriesRow(player, *total, rated[player]) for player, total in totals.items()]
    )


def count_matches(matches: Sequence[SeriesMatch], pause: Pause) -> list[CountedMatch]:
    """Those that have ended. All are checked."""
    counted = []
    for index, match in enumerate(matches):
        if found := count_match(match, f"matches[{index}]"):
            counted.append(found)
        pause()
    return counted


def add_up(matches: Sequence[CountedMatch], scoring: Scoring, pause: Pause) -> dict[str, Total]:
    """Each player's total, best first. Equal players are in the order of their first matches."""
    by_size = _points_by_size(scoring)
    played: Counter[str] = Counter()
    earned: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for match in matches:
        points = by_size.get(len(match.players), scoring.points)
        played.update(match.players)
        wins.update(match.players[seat] for seat in match.winners)
        for seat, rank in match.earning.items():
            earned[match.players[seat]] += points[rank - 1] if rank <= len(points) else 0
        pause()

    merits: dict[str, tuple[int, ...]] = {player: (earned[player],) for player in played}
    for tie_break in scoring.tie_breaks:
        scores = wins if tie_break == "wins" else _head_to_head(matches, merits, pause)
        merits = {player: (*merit, scores[player]) for player, merit in merits.items()}

    ranks: dict[tuple[int, ...], int] = {}
    totals = {}
    for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), start=1):
        rank = ranks.setdefault(merits[player], place)
        totals[player] = Total(rank, earned[player], wins[player], played[player])
    return totals


def _points_by_size(scoring: Scoring) -> dict[int, Sequence[int]]:
    by_size: dict[int, Sequence[int]] = {}
    for index, given in enumerate(scoring.points_by_size):
        if given.size in by_size:
            raise InvalidInput(f"points_by_size[{index}].size", "This size is listed already.")
        by_size[given.size] = given.points
    return by_size


def _head_to_head(
    matches: Sequence[CountedMatch], merits: dict[str, tuple[int, ...]], pause: Pause
) -> Counter[str]:
    """Against those with whom a player is level so far: times ahead, less times behind."""
    scores: Counter[str] = Counter()
    for match in matches:
        best_first = sorted(zip(match.ranks, match.players, strict=True))
        for (rank, ahead), (other_rank, behind) in combinations(best_first, 2):
            if rank < other_rank and merits[ahead] == merits[behind]:
                scores[ahead] += 1
                scores[behind] -= 1
        pause()
    return scores
