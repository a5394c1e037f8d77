"""Leaving, being removed and resigning: what becomes of the seat, and of the match."""

from msgspec.structs import replace

from ...engine.game import AnyGame
from ...games import Event, InvalidInput
from ..errors import MatchError
from ..events import MatchAborted, SeatLeft, SeatResigned
from ..stored import AnyMatch, Cause
from .change import (
    Change,
    aborted,
    check_not_ended,
    check_playing,
    edit_seat,
    logged,
    managed,
    upgraded,
)
from .seats import vacate


def leave(game: AnyGame, match: AnyMatch, seat: int, now: int) -> Change:
    match, events = depart(game, match, seat, may_forfeit=True)
    return logged(match, now, seat, "player", events)


def remove(game: AnyGame, match: AnyMatch, number: int, now: int, *, by_app: bool) -> Change | None:
    """A host's removal is no forfeit, or a host who plays could remove the leader."""
    seat = match.seats[number]
    is_free = seat.kind == "open" and not (seat.kept or seat.invitation or seat.player_id)
    has_left = seat.left or (seat.kind == "player" and not seat.token_hash)
    if is_free or has_left or seat.resigned:
        return None
    if seat.kind == "bot":
        raise InvalidInput("seat", "This seat is a bot's. Only a person can be removed.")
    keeps_position = match.status == "playing"
    match, events = depart(game, match, number, may_forfeit=by_app)
    change = managed(match, now, None, *events, keeps_position=keeps_position)
    assert change.entry
    return Change(change.match, replace(change.entry, seat=number))


def resign(game: AnyGame, match: AnyMatch, seat: int, cause: Cause, now: int) -> Change | None:
    if match.seats[seat].resigned:
        return None
    if match.status == "waiting":
        raise MatchError("match_not_started", "The match has not started. Leave it instead.")
    check_playing(match)
    timeouts = match.seats[seat].timeouts + (cause == "timeout")
    match = edit_seat(match, seat, resigned=True, timeouts=timeouts, invitation=None, auto=())
    match, ending = _forfeit(game, replace(upgraded(match), undo=None), seat)
    return logged(match, now, seat, cause, (SeatResigned(seat), *ending), keeps_position=True)


def depart(
    game: AnyGame, match: AnyMatch, seat: int, *, may_forfeit: bool
) -> tuple[AnyMatch, tuple[Event, ...]]:
    """The match without the seat's occupant, and what that leads to."""
    check_not_ended(match)
    if match.status == "waiting":
        # In an app's rematch, strangers must not get a seat that was kept for a member.
        by_invitation = bool(match.app and match.rematch_of)
        return edit_seat(vacate(match, seat), seat, by_invitation=by_invitation), (SeatLeft(seat),)
    match = without_tokens(replace(match, undo=None), seat)
    if may_forfeit and match.app:
        match, ending = _forfeit(game, match, seat)
    else:
        match, ending = _abandon(
            game, _mark_forfeit(game, match, seat) if may_forfeit else match, seat
        )
    match = edit_seat(match, seat, left=match.seats[seat].kind == "bot", auto=())
    return match, (SeatLeft(seat, during_play=True), *ending)


def without_tokens(match: AnyMatch, seat: int) -> AnyMatch:
    return edit_seat(
        match, seat, token_hash=None, older_token_hashes=(), invitation=None, kept=False
    )


def people_playing(game: AnyGame, match: AnyMatch) -> list[int]:
    """The seats of those who have not left, resigned or gone out of the game."""
    rows = game.standings(match.state)
    return [row.seat for row in rows if match.seats[row.seat].is_seated_person and not row.out]


def _forfeit(game: AnyGame, match: AnyMatch, seat: int) -> tuple[AnyMatch, tuple[Event, ...]]:
    """The match ends with an outcome if it can't go on, or has nobody left to go on for."""
    match = _mark_forfeit(game, match, seat)
    takes_bots = not game.is_reported(match.state)
    rivals = sum(not other.forfeited for other in match.seats)
    if (
        not people_playing(game, match)
        or (match.seats[seat].forfeited and not takes_bots)
        or (rivals == 1 and not game.about.cooperative)
    ):
        return aborted(replace(match, ended_by_forfeit=True)), (MatchAborted("forfeit"),)
    return _with_stand_in(match, seat) if takes_bots else match, ()


def _abandon(game: AnyGame, match: AnyMatch, seat: int) -> tuple[AnyMatch, tuple[Event, ...]]:
    """The match ends with no outcome if it takes no bots, or if nobody is left."""
    if game.is_reported(match.state) or not any(s.is_seated_person for s in match.seats):
        return aborted(match), (MatchAborted("abandoned"),)
    return _with_stand_in(match, seat), ()


def _mark_forfeit(game: AnyGame, match: AnyMatch, seat: int) -> AnyMatch:
    """A seat that is already out of the game keeps the rank that it earned."""
    return edit_seat(match, seat, forfeited=not game.standings(match.state)[seat].out)


def _with_stand_in(match: AnyMatch, seat: int) -> AnyMatch:
    return edit_seat(match, seat, kind="bot", level=match.stand_in, timed_out=0)
