"""The routes with which people take, change and give up their seats, and agree on things."""

from flask import Response, request
from msgspec import UNSET

from ..engine.game import AnyGame
from ..matches.access import Caller
from ..matches.documents import Changed, Invitation, Joined, Rematch, Update
from ..matches.presenter import Viewer, show_match, show_summary, show_update, viewer_for
from ..matches.seating import JoinCommand
from ..matches.transitions.seats import EditSeatCommand
from ..words import in_words
from . import match_schemas as schemas
from .fields import Body, EmptyRequest
from .match_support import ENDED, changed, credentials, match_resource, matches_of, private
from .problems import define_problem
from .services import services

blueprint = match_resource("match_seats", __name__)

define_problem("invalid_invite", 422, "The invitation is unknown, used, expired or replaced.")
define_problem("cannot_undo", 409, "That version is not a move that can be undone.")


@blueprint.operation(
    "join{Game}Match",
    "POST",
    "/{id}/join",
    access="reader",
    body=schemas.JoinRequest,
    answer=Joined,
    errors=("match_full", "match_aborted", "version_conflict", "invalid_invite"),
)
def join(game: AnyGame, match_id: str, body: Body, lang: str | None) -> Response:
    """Take an open seat, or an invited one

    Whoever knows the match's id may take an open seat, and the match starts when the last is taken.
    An `invite` gives one more token for its seat, in a match of any status. Someone who sends only
    their seat's token is given that seat again.
    """
    command = JoinCommand(body.get("name") or None, body.get("token"), body.get("invite"))
    match, seat, token = matches_of(game).seats.join(match_id, credentials(), command)
    joined = Joined(show_match(game, match, viewer_for(match, Caller(seat))), seat, token)
    return private(in_words(game, lang, joined))


@blueprint.operation(
    "leave{Game}Match",
    "POST",
    "/{id}/leave",
    access="seat",
    body=EmptyRequest,
    answer=Update,
    errors=ENDED,
)
def leave(game: AnyGame, match_id: str, lang: str | None) -> Response:
    """Give up a seat

    Before the start the seat is open again. After it the seat forfeits, and a bot takes over. The
    match is aborted if nobody is left, or if it follows a real table. The seat's tokens are dead,
    and their streams end.
    """
    match, _, entries = matches_of(game).seats.leave(match_id, credentials())
    return private(in_words(game, lang, show_update(game, match, entries, Viewer())))


@blueprint.operation(
    "resignMatch",
    "POST",
    "/{id}/resign",
    access="seat",
    body=EmptyRequest,
    answer=Changed,
    errors=("match_not_started", *ENDED),
)
def resign(game: AnyGame, match_id: str) -> Response:
    """Resign

    The seat forfeits, and a bot stands in. The match ends at once if it can't go on. The token then
    reads as a spectator's, and can ask for a rematch. Resigning again changes nothing.
    """
    return changed(game, matches_of(game).seats.resign(match_id, credentials()))


@blueprint.operation(
    "updateSeat",
    "PATCH",
    "/{id}/seats/{seat}",
    access="seat_or_host",
    owner_app=True,
    body=schemas.UpdateSeatRequest,
    answer=Changed,
    errors=(*ENDED, "too_many_changes"),
)
def update_seat(game: AnyGame, match_id: str, seat: int, body: Body) -> Response:
    """Change a seat's name or standing orders

    A seat changes its own. The host may change any seat's `name`, and the owning app also its
    `auto` and `player_id`. Fields that are left out stay as they are.
    """
    name = (body["name"] or None) if "name" in body else UNSET
    command = EditSeatCommand(name, body.get("auto"), body.get("player_id"))
    return changed(game, matches_of(game).seats.edit(match_id, credentials(), seat, command))


@blueprint.operation(
    "inviteToSeat",
    "POST",
    "/{id}/seats/{seat}/invite",
    access="seat",
    owner_app=True,
    body=schemas.InviteRequest,
    answer=Invitation,
    errors=("version_conflict",),
)
def invite(game: AnyGame, match_id: str, seat: int, body: Body) -> Response:
    """Get a code that brings a seat to another device

    `join` takes it once, and gives one more token for the seat. A newer code replaces it. A seat
    invites to itself, and the owning app to any seat that is a person's or open.
    """
    seconds, revoke = body.get("seconds", 600), body.get("revoke", False)
    seats = matches_of(game).seats
    return private(seats.invite(match_id, credentials(), seat, seconds, revoke=revoke))


@blueprint.operation(
    "requestUndo",
    "POST",
    "/{id}/undo",
    access="seat",
    body=schemas.UndoRequest,
    answer=Changed,
    errors=(*ENDED, "cannot_undo", "too_many_changes"),
)
def request_undo(game: AnyGame, match_id: str, body: Body) -> Response:
    """Ask to undo a move, or agree to it

    Once every person who is still playing has sent the same `move_version`, that move and all
    after it are undone. Any move withdraws the request. It needs `allow_undo`.
    """
    seats = matches_of(game).seats
    return changed(game, seats.ask_undo(match_id, credentials(), body["move_version"]))


@blueprint.operation(
    "declineUndo",
    "DELETE",
    "/{id}/undo",
    access="seat",
    answer=Changed,
    errors=("version_conflict", "too_many_changes"),
)
def decline_undo(game: AnyGame, match_id: str) -> Response:
    """Decline or withdraw the request to undo

    If there is none, nothing changes.
    """
    return changed(game, matches_of(game).seats.decline_undo(match_id, credentials()))


@blueprint.operation(
    "requestRematch",
    "POST",
    "/{id}/rematch",
    access="seat",
    body=EmptyRequest,
    answer=Rematch,
    errors=("match_not_ended", "match_aborted", "version_conflict", "rate_limited"),
)
def request_rematch(game: AnyGame, match_id: str) -> Response:
    """Play again

    The first call after the end makes one new match, in which everyone has moved one seat along.
    Each call makes the caller's token work there, and it starts once every person has called. It
    needs `allow_rematch`, and no API key.
    """

    def check_create_rate() -> None:
        services().guards.check_create_rate(request, by_address=True)

    match, seat, _ = matches_of(game).seats.rematch(match_id, credentials(), check_create_rate)
    return private(Rematch(show_summary(game, match), seat))
