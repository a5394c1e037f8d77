"""Playing again: a new match, in which everyone has moved one seat along."""

from hashlib import sha256

import msgspec
from msgspec.structs import replace

from ...engine.game import AnyGame
from ..errors import MatchError
from ..events import RematchCreated
from ..stored import AnyMatch, StoredSeat
from .change import Change, logged, unlogged
from .creation import CreateCommand, begin, set_up
from .seats import add_token, take

_SETTINGS = (
    "turn_seconds",
    "ttl_seconds",
    "forfeit_after",
    "stand_in",
    "allow_undo",
    "allow_rematch",
    "allow_hints",
    "app",
    "metadata",
)


def check_allowed(match: AnyMatch) -> None:
    if not match.allow_rematch:
        detail = "This match was created without `allow_rematch`."
        raise MatchError("forbidden", detail, "no_rematch")
    if not match.has_ended:
        raise MatchError("match_not_ended", "A rematch waits for the end of this match.")


def digits_for(match: AnyMatch) -> str:
    """What the rematch's id is made from. Every server works out the same, so there is only one."""
    return sha256(f"rematch {match.id} {match.host_hash}".encode()).hexdigest()[:32]


def next_seat(match: AnyMatch, seat: int) -> int:
    return (seat + 1) % len(match.seats)


def create(game: AnyGame, old: AnyMatch, match_id: str, now: int) -> Change:
    command = CreateCommand(
        seats=(),
        options=msgspec.json.decode(old.options, type=game.types.options),
        rules=old.state.rules,
        **{name: getattr(old, name) for name in _SETTINGS},
    )
    seats = tuple(_carry_over(old, seat) for seat in (old.seats[-1], *old.seats[:-1]))
    match = set_up(game, command, match_id, old.host_hash, seats, now)
    return begin(replace(match, rematch_of=old.id), now)


def announce(old: AnyMatch, seat: int, rematch_id: str, now: int) -> Change | None:
    """Tells the old match's readers. It happens once, so it uses nobody's allowance."""
    if old.rematch_id:
        return None
    match = replace(old, rematch_id=rematch_id)
    events = (RematchCreated(seat, rematch_id),)
    return logged(match, now, seat, "player", events, keeps_position=True)


def claim(match: AnyMatch, number: int, token_hash: str, now: int, *, was_used: bool) -> Change:
    """Makes a token of the old match work in the new one, unless it has been killed there."""
    seat = match.seats[number]
    if was_used or not seat.kept:
        detail = "Your seat in the rematch is no longer kept for you."
        raise MatchError("forbidden", detail, "seat_not_kept")
    if seat.kind == "open":
        return take(match, number, None, token_hash, now)
    return unlogged(add_token(match, number, token_hash))


def _carry_over(old: AnyMatch, seat: StoredSeat) -> StoredSeat:
    if seat.token_hash:
        return StoredSeat("open", seat.name, auto=seat.auto, kept=True, player_id=seat.player_id)
    if seat.kind == "bot" and not (seat.left or seat.resigned):
        return StoredSeat("bot", seat.name, seat.level)
    return StoredSeat("open", by_invitation=bool(old.app))
