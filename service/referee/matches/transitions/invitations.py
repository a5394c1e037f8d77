"""Codes that each give one more token for a seat."""

from ...games import InvalidInput
from ..errors import MatchError
from ..stored import AnyMatch, StoredInvitation
from .change import Change, edit_seat, unlogged
from .seats import add_token, take


def invite(
    match: AnyMatch,
    number: int,
    invitation: StoredInvitation,
    *,
    revoke: bool,
    callers_hash: str | None,
) -> Change:
    """`revoke` kills every token but the caller's. An app has none, so it kills them all."""
    seat = match.seats[number]
    if seat.kind != "open" and not seat.token_hash:
        raise InvalidInput("seat", "Nobody can be invited to this seat: it is not a person's.")
    match = edit_seat(match, number, invitation=invitation)
    if revoke and seat.token_hash:
        # The code's hash holds the seat until its guest arrives. It is the hash of no token.
        token_hash = callers_hash or f"invited:{invitation.code_hash}"
        match = edit_seat(match, number, token_hash=token_hash, older_token_hashes=(), kept=False)
    return unlogged(match)


def invited_seat(match: AnyMatch, code_hash: str, now: int) -> int | None:
    for number, seat in enumerate(match.seats):
        invitation = seat.invitation
        if invitation and invitation.code_hash == code_hash and invitation.expires_at > now:
            return number
    return None


def accept(match: AnyMatch, code_hash: str, name: str | None, token_hash: str, now: int) -> Change:
    """The name counts only for a seat that was still open."""
    number = invited_seat(match, code_hash, now)
    if number is None:
        detail = "This invitation has been used, has expired or was replaced. Ask for a new one."
        raise MatchError("invalid_invite", detail)
    seat = match.seats[number]
    if seat.kind == "open":
        return take(match, number, name, token_hash, now)
    if token_hash not in seat.token_hashes:
        match = add_token(match, number, token_hash)
    return unlogged(edit_seat(match, number, invitation=None))
