"""What can be worked out from a match's log."""

from collections.abc import Iterable, Sequence
from typing import Any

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


def restore_totals(match: AnyMatch, entries: Sequence[AnyEntry]) -> AnyMatch:
    """Works out, from the whole log and its entry 0, the fields that 1.0.0 doesn't store."""
    started = next((entry.version for entry in entries if has_event(entry, MatchStarted)), None)
    if started is None and all(seat.kind != "open" for seat in match.seats):
        started = 0
    timeouts, out, forfeited = [0] * len(match.seats), set(), set()
    for entry in entries[started + 1 :] if started is not None else ():
        if entry.cause == "timeout" and entry.seat is not None:
            timeouts[entry.seat] += 1
        for event in entry.events:
            if isinstance(event, PlayerOut):
                out.add(event.seat)
            elif isinstance(event, SeatLeft) and event.seat not in out:
                forfeited.add(event.seat)
    seats = tuple(
        replace(
            seat,
            name=visible_name(seat.name),
            timeouts=timeouts[number],
            forfeited=number in forfeited,
        )
        for number, seat in enumerate(match.seats)
    )
    return replace(match, seats=seats, created_at=entries[0].at, started_version=started)
