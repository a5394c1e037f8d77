"""Taking a seat, and changing what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from ...engine.documents import Level
from ...games import InvalidInput
from ..errors import MatchError
from ..events import MatchStarted, SeatChanged, SeatJoined
from ..stored import AnyMatch, FormerPlayer, StandingOrder, StoredSeat
from .change import (
    Change,
    check_not_aborted,
    check_not_ended,
    edit_seat,
    logged,
    managed,
    unlogged,
    with_seat,
)
from .creation import standing_orders, started

MAX_TOKENS = 8
MAX_FORMER_PLAYERS = 200


@dataclass(frozen=True)
class EditSeatCommand:
    name: str | UnsetType | None = UNSET
    auto: Sequence[StandingOrder] | None = None
    player_id: str | None = None


def join(match: AnyMatch, name: str | None, token_hash: str, now: int) -> Change:
    check_not_aborted(match)
    for number, seat in enumerate(match.seats):
        if seat.kind == "open" and not seat.is_reserved:
            return take(match, number, name, token_hash, now)
    raise MatchError("match_full", "Every seat is taken. You may still watch.")


def take(match: AnyMatch, number: int, name: str | None, token_hash: str, now: int) -> Change:
    """Seats someone in an open seat. The match starts if it was the last."""
    check_not_aborted(match)
    name = name or match.seats[number].name
    match = edit_seat(
        match,
        number,
        kind="player",
        name=name,
        token_hash=token_hash,
        invitation=None,
        by_invitation=False,
    )
    if any(seat.kind == "open" for seat in match.seats):
        return logged(match, now, number, "player", (SeatJoined(number, name),))
    events = (SeatJoined(number, name), MatchStarted())
    return logged(started(match, now), now, number, "player", events)


def add_token(match: AnyMatch, number: int, token_hash: str) -> AnyMatch:
    older = match.seats[number].token_hashes[1 - MAX_TOKENS :]
    return edit_seat(
        match, number, token_hash=token_hash, older_token_hashes=older, has_shared_keys=True
    )


def vacate(match: AnyMatch, number: int, *, bot: Level | None = None) -> AnyMatch:
    """Before the start: nothing of the seat's occupant remains, and it is open or a bot's."""
    match = _untie_player(match, number)
    since = match.seats[number].player_since
    return with_seat(
        match, number, StoredSeat("bot" if bot else "open", level=bot, player_since=since)
    )


def edit(
    match: AnyMatch, number: int, command: EditSeatCommand, by: int | None, now: int
) -> Change | None:
    seat = match.seats[number]
    name = seat.name if command.name is UNSET else command.name
    auto = seat.auto if command.auto is None else standing_orders(command.auto)
    is_new_player = command.player_id not in (None, seat.player_id)
    if (name, auto) == (seat.name, seat.auto) and not is_new_player:
        return None
    check_not_ended(match)
    if auto != seat.auto and seat.kind == "bot":
        raise InvalidInput("auto", "A bot takes no standing orders.")
    if is_new_player:
        _check_player_id(match, number, command.player_id)
        if seat.player_id:
            match = _untie_player(match, number)
        match = edit_seat(match, number, player_id=command.player_id)
    if (name, auto) == (seat.name, seat.auto):
        return unlogged(match)
    match = edit_seat(match, number, name=name, auto=auto)
    return managed(match, now, by, SeatChanged(number, name, auto, renamed=name != seat.name))


def _check_player_id(match: AnyMatch, number: int, player_id: str | None) -> None:
    if match.seats[number].kind == "bot":
        raise InvalidInput("player_id", "A bot has no player id.")
    if any(seat.player_id == player_id for seat in match.seats):
        raise InvalidInput("player_id", "Another seat has this player id.")
    if len(match.former_players) >= MAX_FORMER_PLAYERS:
        detail = f"A match's seats can change their player at most {MAX_FORMER_PLAYERS} times."
        raise MatchError("too_many_changes", detail)


def _untie_player(match: AnyMatch, number: int) -> AnyMatch:
    """Remembers which entries may name the seat's player, in case they are erased later."""
    if not match.app:
        return match
    seat = match.seats[number]
    if seat.player_id:
        former = FormerPlayer(seat.player_id, number, seat.player_since, match.version)
        match = replace(match, former_players=(*match.former_players, former))
    return edit_seat(match, number, player_id=None, player_since=match.version + 1)
