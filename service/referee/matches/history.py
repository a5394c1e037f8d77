"""What can be worked out from a match's log."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ..engine.events import PlayerOut
from ..engine.game import AnyGame
from ..fairness import costly_work, pause
from ..games import Move, Record
from .events import MatchStarted, MovesUndone, SeatLeft
from .names import visible_name
from .stored import AnyEntry, AnyMatch


def standing_moves(entries: Iterable[AnyEntry]) -> list[AnyEntry]:
    """The entries of the moves that no later entry has undone."""
    moves: list[AnyEntry] = []
    for entry in entries:
        if entry.action is not None:
            moves.append(entry)
        elif entry.events and isinstance(undone := entry.events[-1], MovesUndone):
            while moves and moves[-1].version >= undone.move_version:
                moves.pop()
    return moves


def record_of(game: AnyGame, match: AnyMatch, entries: Iterable[AnyEntry]) -> Record[Any, Any]:
    return Record(
        game=game.id,
        rules=match.state.rules,
        player_count=len(match.seats),
        options=msgspec.json.decode(match.options, type=game.types.options),
        seed=match.state.rng.seed,
        moves=tuple(Move(e.seat, e.action) for e in standing_moves(entries) if e.seat is not None),
    )


def state_after(game: AnyGame, match: AnyMatch, entries: Iterable[AnyEntry]) -> Any:
    """The state that these entries, from the first one of the log, lead to."""
    with costly_work():
        return game.replay(record_of(game, match, entries), pause=pause)


def has_event(entry: AnyEntry, *kinds: type) -> bool:
    return any(isinstance(event, kinds) for event in entry.events)


class Totals(NamedTuple):
    """What 1.0.0 doesn't store about a match."""

    created_at: int
    joined_in_full_at: int | None
    timeouts: Counter[int | None]
    left_in_play_at: dict[int, int]
    """By seat, the last version at which someone left it without being out of the game."""


def totals_of(entries: Sequence[AnyEntry]) -> Totals:
    """From the whole log, with its entry 0."""
    started = next((entry.version for entry in entries if has_event(entry, MatchStarted)), None)
    out, left = set(), {}
    for entry in entries:
        for event in entry.events:
            if isinstance(event, PlayerOut):
                out.add(event.seat)
            elif isinstance(event, SeatLeft) and event.seat not in out:
                left[event.seat] = entry.version
    timeouts = Counter(entry.seat for entry in entries if entry.cause == "timeout")
    return Totals(entries[0].at, started, timeouts, left)


def with_totals(match: AnyMatch, totals: Totals) -> AnyMatch:
    started = totals.joined_in_full_at
    if started is None and all(seat.kind != "open" for seat in match.seats):
        started = 0
    seats = tuple(
        replace(
            seat,
            name=visible_name(seat.name),
            timeouts=totals.timeouts[number],
            forfeited=started is not None and totals.left_in_play_at.get(number, 0) > started,
        )
        for number, seat in enumerate(match.seats)
    )
    return replace(match, seats=seats, created_at=totals.created_at, started_version=started)
