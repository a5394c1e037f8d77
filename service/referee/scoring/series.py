"""Scores a series of matches, of any games, from their results and standings."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from ..engine.documents import Document, Result, Seat, Standing
from ..engine.errors import InvalidInput

MAX_MATCHES = 1_000
DEFAULT_POINTS = (5, 3, 2, 1)

Player = Annotated[str, Meta(min_length=1, max_length=64)]


class SeriesMatch(Document, frozen=True):
    """One match of a series."""

    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=16)]
    """Your own ids for the players, by seat, none twice."""
    result: Result | None
    """The match's result. A match without one isn't counted."""
    standings: Annotated[tuple[Standing, ...], Meta(max_length=16)]
    """Its standings: one row per seat, in seat order."""
    forfeited: Annotated[tuple[Seat, ...], Meta(max_length=16)] = ()
    """Seats that earn nothing, wherever they ended."""


SeriesMatches = Annotated[tuple[SeriesMatch, ...], Meta(max_length=MAX_MATCHES)]
Points = Annotated[tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...], Meta(max_length=16)]


class SeriesRow(Document, frozen=True):
    """One player's total."""

    player: str
    """Your id for the player."""
    rank: int
    """By points, then by wins. Equal players share the better rank."""
    points: int
    """Points earned."""
    wins: int
    """Matches won."""
    played: int
    """Matches that were counted."""


class SeriesTable(Document, frozen=True):
    """The state of a series."""

    table: list[SeriesRow]
    """Everyone who played a counted match, best first."""


def score_series(matches: Sequence[SeriesMatch], points: Sequence[int]) -> SeriesTable:
    worth = dict(enumerate(points, start=1))
    played: Counter[str] = Counter()
    earned: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for index, match in enumerate(matches):
        _check(match, f"matches[{index}]")
        if match.result is None:
            continue
        played.update(match.players)
        for player, row in zip(match.players, match.standings, strict=True):
            if match.result.winners and not row.out and row.seat not in match.forfeited:
                earned[player] += worth.get(row.rank, 0)
                wins[player] += row.seat in match.result.winners

    ranks: dict[tuple[int, int], int] = {}
    rows = []
    best_first = sorted(played, key=lambda player: (-earned[player], -wins[player]))
    for place, player in enumerate(best_first, start=1):
        rank = ranks.setdefault((earned[player], wins[player]), place)
        rows.append(SeriesRow(player, rank, earned[player], wins[player], played[player]))
    return SeriesTable(rows)


def _check(match: SeriesMatch, path: str) -> None:
    seats = list(range(len(match.players)))
    if len(set(match.players)) < len(seats):
        raise InvalidInput(f"{path}.players", "A player can't hold two seats of one match.")
    if [row.seat for row in match.standings] != seats:
        message = f"There must be one row for each of the {len(seats)} players, in seat order."
        raise InvalidInput(f"{path}.standings", message)
    winners = match.result.winners if match.result else ()
    for name, named in (("result.winners", winners), ("forfeited", match.forfeited)):
        if not set(named) <= set(seats):
            raise InvalidInput(f"{path}.{name}", f"The seats of this match are 0 to {seats[-1]}.")
