"""A move, by a person or for them."""

from typing import Any

from msgspec.structs import replace

from ...engine.game import AnyGame
from .. import clocks
from ..stored import AnyMatch, Cause
from .change import Change, check_playable, edit_seat, logged, stopped


def move(game: AnyGame, match: AnyMatch, seat: int, action: Any, cause: Cause, now: int) -> Change:
    check_playable(match)
    state, events = game.apply(match.state, seat, action)
    if match.is_handover and cause == "player":
        match = clocks.resume(match, now)
    if match.turn_seconds and not _others_still_answer(game, match.state, seat, state):
        match = clocks.restart(match, now)
    match = replace(
        _count_timeouts(match, seat, cause), state=state, moves=match.moves + 1, undo=None
    )
    if state.result:
        match = stopped(replace(match, status="finished"))
    return logged(match, now, seat, cause, events, action)


def is_current(match: AnyMatch, version: int) -> bool:
    """Whether the position is still the one that was shown at this version."""
    return match.version - match.position_age <= version <= match.version


def _others_still_answer(game: AnyGame, before: object, seat: int, after: object) -> bool:
    others = tuple(other for other in game.to_act(before) if other != seat)
    return bool(others) and game.to_act(after) == others


def _count_timeouts(match: AnyMatch, number: int, cause: Cause) -> AnyMatch:
    """A standing order's move doesn't show that anyone is there, so it breaks no run."""
    seat = match.seats[number]
    if cause == "timeout":
        return edit_seat(
            match,
            number,
            timed_out=match.version + 1,
            timeouts=seat.timeouts + 1,
            timeouts_in_a_row=seat.timeouts_in_a_row + 1 if match.forfeit_after else 0,
        )
    if seat.timed_out and cause != "auto":
        return edit_seat(match, number, timed_out=0, timeouts_in_a_row=0)
    return match
