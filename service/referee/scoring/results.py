"""A series' matches as callers report them, in either form, and what each one counts for."""

from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from ..engine.documents import Count, Document, Result, Seat, Standing
from ..engine.errors import InvalidInput
from .outcomes import rank_forfeits_last, winners_after_forfeits

MAX_MATCHES = 10_000
MAX_TABLE_SIZE = 16

Player = Annotated[str, Meta(min_length=1, max_length=64)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_TABLE_SIZE)]
Rank = Annotated[int, Meta(ge=1, le=100)]


class ReportedOutcome(Document, frozen=True):
    """How a match ended. A stored match's `outcome` can be passed on whole."""

    ranks: Annotated[tuple[Rank, ...], Meta(max_length=MAX_TABLE_SIZE)]
    """Each seat's rank, by seat. 1 is the best, and equal seats have the same rank."""
    winners: Seats | UnsetType = UNSET
    """The seats that won. Left out, those that rank first. If it is empty, nobody earns points."""
    out: Seats = ()
    """Seats that the rules put out of the game. They earn nothing, unless they won."""
    forfeited: Seats = ()
    """Seats that forfeited. They rank last and earn nothing, and the others close up."""
    reason: Annotated[str, Meta(max_length=64)] | UnsetType = UNSET
    """Why the match ended. It doesn't affect the score."""
    undos: Count | UnsetType = UNSET
    """How many times moves were undone. It doesn't affect the score."""


class SeriesMatch(Document, frozen=True):
    """One match of a series: `players`, with either `outcome`, or `result` and `standings`."""

    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_TABLE_SIZE)]
    """Your own ids for the players, by seat, none twice."""
    result: Result | UnsetType | None = UNSET
    """The game's result. A match whose result is null isn't counted."""
    standings: Annotated[tuple[Standing, ...], Meta(max_length=MAX_TABLE_SIZE)] | UnsetType = UNSET
    """The game's standings: one row per seat, in seat order."""
    forfeited: Seats = ()
    """Seats that earn nothing, wherever they ended."""
    outcome: ReportedOutcome | UnsetType | None = UNSET
    """The match's outcome. A match whose outcome is null isn't counted."""


SeriesMatches = Annotated[tuple[SeriesMatch, ...], Meta(max_length=MAX_MATCHES)]


class CountedMatch(NamedTuple):
    players: Sequence[str]
    ranks: Sequence[int]
    """By seat, with forfeits last. Ratings and head-to-head compare these."""
    earning: dict[int, int]
    """For each seat that earns points, the rank whose points it earns."""
    winners: Collection[int]


def count_match(match: SeriesMatch, path: str) -> CountedMatch | None:
    """None for a match that has not ended. Raises `InvalidInput`, with a path under `path`."""
    size = len(match.players)
    if len(set(match.players)) < size:
        raise InvalidInput(f"{path}.players", "A player can't hold two seats of one match.")
    _check_seats(match.forfeited, size, f"{path}.forfeited")
    if match.outcome:
        if match.result or match.standings:
            message = "Give either `outcome`, or `result` and `standings`, but not both."
            raise InvalidInput(f"{path}.outcome", message)
        return _from_outcome(match, match.outcome, f"{path}.outcome")
    if match.standings is UNSET and not match.result:
        return None
    return _from_result(match, path)


def _from_outcome(match: SeriesMatch, outcome: ReportedOutcome, path: str) -> CountedMatch:
    size = len(match.players)
    if len(outcome.ranks) != size:
        message = f"There must be one rank for each of the {size} players, in seat order."
        raise InvalidInput(f"{path}.ranks", message)
    claimed = None if outcome.winners is UNSET else outcome.winners
    for name, seats in (
        ("winners", claimed),
        ("out", outcome.out),
        ("forfeited", outcome.forfeited),
    ):
        _check_seats(seats or (), size, f"{path}.{name}")
    forfeited = {*outcome.forfeited, *match.forfeited}
    ranks = rank_forfeits_last(outcome.ranks, forfeited)
    winners = winners_after_forfeits(claimed, ranks, forfeited)
    _check_winners_rank_first(winners, ranks, f"{path}.winners")
    earning = {
        seat: rank
        for seat, rank in enumerate(ranks)
        if seat in winners or (winners and seat not in forfeited and seat not in outcome.out)
    }
    return CountedMatch(match.players, ranks, earning, winners)


def _from_result(match: SeriesMatch, path: str) -> CountedMatch | None:
    """Here nobody moves up into a forfeited seat's points or win."""
    result, standings, size = match.result, match.standings, len(match.players)
    if result is UNSET:
        raise InvalidInput(f"{path}.result", "This field is required with `standings`.")
    if standings is UNSET:
        raise InvalidInput(f"{path}.standings", "This field is required with `result`.")
    if [row.seat for row in standings] != list(range(size)):
        message = f"There must be one row for each of the {size} players, in seat order."
        raise InvalidInput(f"{path}.standings", message)
    if result is None:
        return None
    ranks = [row.rank for row in standings]
    _check_seats(result.winners, size, f"{path}.result.winners")
    _check_winners_rank_first(result.winners, ranks, f"{path}.result.winners")
    earning = {
        row.seat: row.rank
        for row in standings
        if result.winners and not row.out and row.seat not in match.forfeited
    }
    winners = earning.keys() & result.winners
    return CountedMatch(match.players, rank_forfeits_last(ranks, match.forfeited), earning, winners)


def _check_seats(seats: Collection[int], size: int, path: str) -> None:
    if any(seat >= size for seat in seats):
        raise InvalidInput(path, f"The seats of this match are 0 to {size - 1}.")


def _check_winners_rank_first(winners: Collection[int], ranks: Sequence[int], path: str) -> None:
    for winner in winners:
        for seat, rank in enumerate(ranks):
            if rank < ranks[winner] and seat not in winners:
                message = f"Seat {winner} is a winner, but ranks below seat {seat}, which is not."
                raise InvalidInput(path, message)
