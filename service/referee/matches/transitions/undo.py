"""Taking moves back, once everyone who is still playing agrees."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ...engine.game import AnyGame
from ...games import Event
from .. import clocks, history
from ..errors import MatchError
from ..events import MovesUndone, SeatLeft, SeatResigned, UndoAgreed, UndoDeclined, UndoRequested
from ..stored import AnyEntry, AnyMatch, StoredUndo
from .change import Change, check_playing, managed
from .departures import people_playing

MAX_SPENT_ENTRIES = 1500
"""Undone moves stay in the log. Without a limit, undoing could fill it and so void the match."""


def ask(
    game: AnyGame,
    match: AnyMatch,
    seat: int,
    move_version: int,
    read_log: Callable[[], Sequence[AnyEntry]],
    now: int,
) -> Change | None:
    """Asks or agrees. None if the seat has done so already, or if the move has been undone."""
    _check_allowed(match)
    is_asked = match.undo is not None and match.undo.move_version == move_version
    agreed = match.undo.agreed if match.undo and is_asked else ()
    if seat in agreed:
        return None
    log = read_log()
    moves = history.standing_moves(log)
    _check_is_a_persons_move(log, move_version)
    if all(move.version != move_version for move in moves):
        return None
    check_playing(match)
    kept = [move for move in moves if move.version < move_version]
    _check_can_go_back(match, log[move_version:], len(kept))

    event: Event = (UndoAgreed if is_asked else UndoRequested)(seat, move_version)
    agreed = tuple(sorted((*agreed, seat)))
    if not set(people_playing(game, match)) <= set(agreed):
        return managed(replace(match, undo=StoredUndo(move_version, agreed)), now, seat, event)
    match = replace(
        clocks.restart(match, now),
        state=history.state_after(game, match, kept),
        moves=len(kept),
        undo=None,
        undos=match.undos + 1,
    )
    undone = MovesUndone(move_version, len(moves) - len(kept))
    return managed(match, now, seat, undone, keeps_position=False)


def decline(match: AnyMatch, seat: int, now: int) -> Change | None:
    _check_allowed(match)
    if match.undo is None:
        return None
    return managed(replace(match, undo=None), now, seat, UndoDeclined(seat))


def _check_allowed(match: AnyMatch) -> None:
    if not match.allow_undo:
        detail = "This match was created without `allow_undo`."
        raise MatchError("forbidden", detail, "no_undo")


def _check_is_a_persons_move(log: Sequence[AnyEntry], version: int) -> None:
    entry = log[version - 1] if 1 <= version <= len(log) else None
    if entry is None or entry.action is None or entry.cause != "player":
        raise MatchError("cannot_undo", f"Version {version} is not a move that a person made.")


def _check_can_go_back(match: AnyMatch, later: Sequence[AnyEntry], moves_kept: int) -> None:
    if any(history.has_event(entry, SeatLeft, SeatResigned) for entry in later):
        detail = "Someone has left or resigned since that move."
        raise MatchError("cannot_undo", detail, "occupant_changed")
    if match.version - moves_kept > MAX_SPENT_ENTRIES:
        raise MatchError("cannot_undo", "This would undo more moves than one match allows.")
