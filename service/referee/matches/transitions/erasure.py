"""Erasing an app's player from one match: their seat, their tokens, their name and their id."""

from collections.abc import Iterable

from msgspec.structs import replace

from ...engine.game import AnyGame
from ...games import Event
from ..events import SeatChanged, SeatJoined
from ..stored import AnyEntry, AnyMatch, FormerPlayer
from .change import Change, edit_seat, logged, unlogged
from .departures import depart, without_tokens


def unseat(game: AnyGame, match: AnyMatch, player_id: str, now: int) -> Change | None:
    """The first step: removes the player from a live match. None if they are not in one."""
    for number, seat in enumerate(match.seats):
        is_there = seat.is_seated_person or seat.kind == "open"
        if seat.player_id == player_id and is_there and not match.has_ended:
            keeps_position = match.status == "playing"
            match, events = depart(game, match, number, may_forfeit=True)
            return logged(match, now, number, "host", events, keeps_position=keeps_position)
    return None


def forget(match: AnyMatch, player_id: str, log: Iterable[AnyEntry]) -> Change | None:
    """The last step: no name, id or token of the player remains. None if none did."""
    others = tuple(former for former in match.former_players if former.player_id != player_id)
    erased = replace(match, former_players=others)
    for number, seat in enumerate(match.seats):
        if seat.player_id == player_id:
            erased = edit_seat(without_tokens(erased, number), number, name=None, player_id=None)
    if erased == match:
        return None
    erased = replace(erased, erasures=match.erasures + 1)
    return unlogged(erased)._replace(rewritten=_scrub(match, player_id, log))


def _scrub(match: AnyMatch, player_id: str, entries: Iterable[AnyEntry]) -> list[AnyEntry]:
    """Those of the entries that name the player, without the name."""
    stays = [former for former in match.former_players if former.player_id == player_id]
    stays += [
        FormerPlayer(player_id, number, seat.player_since, match.version)
        for number, seat in enumerate(match.seats)
        if seat.player_id == player_id
    ]

    def unnamed(event: Event, version: int) -> Event:
        if isinstance(event, SeatJoined | SeatChanged) and any(
            stay.seat == event.seat and stay.since <= version <= stay.until for stay in stays
        ):
            return replace(event, name=None)
        return event

    scrubbed = []
    for entry in entries:
        events = tuple(unnamed(event, entry.version) for event in entry.events)
        if events != entry.events:
            scrubbed.append(replace(entry, events=events))
    return scrubbed
