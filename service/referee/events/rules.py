"""Which events a change to a match gives."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.game import AnyGame
from ..matches import autoplay
from ..matches.stored import AnyMatch
from ..matches.transitions.change import Change
from .documents import EventType


class Happening(NamedTuple):
    type: EventType
    seats: tuple[int, ...] = ()


def happenings(
    game: AnyGame, before: AnyMatch | None, change: Change, awaited: tuple[int, ...]
) -> Iterator[Happening]:
    """`awaited` are the seats whose people have to decide after the change."""
    after = change.match
    if before is None:
        yield Happening("match.created")
    elif _arrangements(before) != _arrangements(after):
        yield Happening("match.updated")
    if seats := awaited if before is None else _newly_awaited(game, before, change, awaited):
        yield Happening("match.turn", seats)
    if after.has_ended and not (before and before.has_ended):
        yield Happening("match.ended")


def _arrangements(match: AnyMatch) -> object:
    """What `match.updated` reports. A seat's tokens and its count of timeouts are left out."""
    seats = [
        (s.kind, s.name, s.level, s.left, s.auto, s.forfeited, s.resigned, s.player_id)
        for s in match.seats
    ]
    return seats, match.paused, match.undo, match.undos, match.rematch_id


def _newly_awaited(
    game: AnyGame, before: AnyMatch, change: Change, awaited: tuple[int, ...]
) -> tuple[int, ...]:
    after = change.match
    if not awaited or after.undos != before.undos:
        return awaited
    if change.entry and change.entry.action is not None:
        # Where several seats answer at once, one's answer gives the others no new decision.
        others = tuple(seat for seat in game.to_act(before.state) if seat != change.entry.seat)
        if game.to_act(after.state) != others:
            return awaited
    already = autoplay.awaited(game, before)
    return tuple(
        seat
        for seat in awaited
        if seat not in already
        or after.seats[seat].player_id not in (None, before.seats[seat].player_id)
    )
