"""Who is asking, and what they may do in one match."""

from typing import NamedTuple

from .errors import MatchError
from .stored import AnyMatch
from .tokens import hash_token


class Credentials(NamedTuple):
    """What a request brought."""

    token: str | None = None
    app: str | None = None
    """The name of the app whose key was sent. It counts only when there is no token."""


class Caller(NamedTuple):
    """What the credentials amount to in one match."""

    seat: int | None = None
    """The token's seat, even if it has resigned."""
    is_host: bool = False
    is_app: bool = False
    """The app that owns the match. It is the host too."""


HOST = Caller(is_host=True)
APP = Caller(is_host=True, is_app=True)
SPECTATOR = Caller()


def seat_holding(match: AnyMatch, token_hash: str) -> int | None:
    for number, seat in enumerate(match.seats):
        if seat.token_hash == token_hash or token_hash in seat.older_token_hashes:
            return number
    return None


def identify(match: AnyMatch, credentials: Credentials) -> Caller:
    """A wrong token is refused. It never passes for a spectator's."""
    token, app = credentials
    if token is None:
        return APP if app is not None and app == match.app else SPECTATOR
    token_hash = hash_token(token)
    if (seat := seat_holding(match, token_hash)) is not None:
        return Caller(seat)
    if token_hash == match.host_hash:
        return HOST
    raise MatchError("unauthorized", "This token is not one of this match's, or has left it.")


def require_seat(caller: Caller) -> int:
    if caller.seat is not None:
        return caller.seat
    if caller.is_host:
        sent = "the app's key" if caller.is_app else "the host's"
        raise MatchError("forbidden", f"This needs a seat's token; you sent {sent}.")
    raise MatchError("unauthorized", "Send the seat's token as `Authorization: Bearer TOKEN`.")


def require_player(match: AnyMatch, caller: Caller) -> int:
    """A seat that has not resigned."""
    seat = require_seat(caller)
    if match.seats[seat].resigned:
        detail = "You have resigned, and may now only watch."
        raise MatchError("forbidden", detail, "resigned")
    return seat


def require_host(caller: Caller) -> None:
    if caller.seat is not None:
        raise MatchError("forbidden", "This needs the host's token; you sent a seat's.")
    if not caller.is_host:
        raise MatchError("unauthorized", "Send the host's token as `Authorization: Bearer TOKEN`.")


def require_own_seat(match: AnyMatch, caller: Caller, seat: int) -> None:
    """The app may act for any seat. The host may not, since it may not see a hand."""
    if not caller.is_app and require_player(match, caller) != seat:
        raise MatchError("forbidden", "This needs that seat's token; you sent another seat's.")


def check_seat(match: AnyMatch, seat: int) -> None:
    if seat >= len(match.seats):
        detail = f"There is no seat {seat}: the seats are 0 to {len(match.seats) - 1}."
        raise MatchError("not_found", detail)
