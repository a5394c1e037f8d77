"""A match's verdict: the game's own result, corrected for the seats that forfeited."""

from collections.abc import Collection, Sequence

from ..engine.documents import Document, Result, Standing

FORFEIT = "forfeit"


class Outcome(Document, frozen=True):
    """How a match ended for each seat, with forfeits taken into account."""

    reason: str
    """The reason in the game's result, or `forfeit` if the game itself didn't reach an end."""
    ranks: tuple[int, ...]
    """Each seat's rank, by seat. 1 is the best, and equal seats share the better rank."""
    winners: tuple[int, ...]
    """The seats that won, ascending. Empty if nobody did."""
    out: tuple[int, ...]
    """The seats that the rules put out of the game, ascending."""
    forfeited: tuple[int, ...]
    """The seats that forfeited, ascending. They rank last, and never win."""
    undos: int
    """How many times the players agreed to undo moves."""


def decide_outcome(
    result: Result | None,
    standings: Sequence[Standing],
    *,
    forfeited: Collection[int] = (),
    cooperative: bool = False,
    undos: int = 0,
) -> Outcome:
    """The verdict on a match that has ended. Without a `result`, it ended by forfeit."""
    ranks = rank_forfeits_last([row.rank for row in standings], forfeited)
    claimed = result.winners if result else None
    return Outcome(
        reason=result.reason if result else FORFEIT,
        ranks=ranks,
        winners=winners_after_forfeits(claimed, ranks, forfeited, cooperative=cooperative),
        out=tuple(row.seat for row in standings if row.out),
        forfeited=tuple(sorted(set(forfeited))),
        undos=undos,
    )


def rank_forfeits_last(ranks: Sequence[int], forfeited: Collection[int]) -> tuple[int, ...]:
    """The forfeited seats share the last rank, and the others close up in their old order."""
    stayed = [rank for seat, rank in enumerate(ranks) if seat not in forfeited]
    return tuple(
        1 + (len(stayed) if seat in forfeited else sum(other < rank for other in stayed))
        for seat, rank in enumerate(ranks)
    )


def winners_after_forfeits(
    winners: Collection[int] | None,
    ranks: Sequence[int],
    forfeited: Collection[int],
    *,
    cooperative: bool = False,
) -> tuple[int, ...]:
    """Who wins, given the game's `winners` (None if it didn't end) and the closed-up `ranks`."""
    stayed = [seat for seat in range(len(ranks)) if seat not in forfeited]
    kept = tuple(seat for seat in stayed if seat in (winners or ()))
    nobody_won = winners is not None and not winners
    if kept or nobody_won or cooperative:
        return kept
    return tuple(seat for seat in stayed if ranks[seat] == 1)
