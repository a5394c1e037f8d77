"""What every transition gives, and the steps and checks that they share."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ...engine.documents import MAX_MOVES
from ...games import Event, IllegalAction
from .. import clocks
from ..errors import MatchError
from ..events import MatchAborted
from ..stored import FORMAT, AnyEntry, AnyMatch, Cause, StoredEntry, StoredSeat

MAX_ENTRIES = 2 * MAX_MOVES
"""Joining and leaving are not moves, but must not grow a log without end either."""

MAX_CHANGES = 200
"""The entries, other than moves, that one seat or the host may add. Nobody can fill the log."""


class Change(NamedTuple):
    match: AnyMatch
    entry: AnyEntry | None
    """None for a change that other readers can't see, which keeps the version."""
    idempotency_key: str | None = None
    """A key under which to record that this change was made."""
    rewritten: Sequence[AnyEntry] = ()
    """Earlier entries to replace."""


def logged(
    match: AnyMatch,
    now: int,
    seat: int | None,
    cause: Cause,
    events: tuple[Event, ...],
    action: Any = None,
    *,
    keeps_position: bool = False,
) -> Change:
    """The next version, with its entry in the log."""
    commit, version = secrets.token_hex(8), match.version + 1
    if (match.moves >= MAX_MOVES or version >= MAX_ENTRIES) and not match.has_ended:
        match, events = aborted(match), (*events, MatchAborted("too_long"))
    entry = StoredEntry(commit, match.commit, version, now, seat, cause, action, events)
    match = replace(
        match,
        commit=commit,
        private_commit=None,
        version=version,
        changed_at=now,
        position_age=match.position_age + 1 if keeps_position else 0,
    )
    return Change(match, entry)


def unlogged(match: AnyMatch) -> Change:
    """A change to tokens, codes or the app's own data."""
    return Change(replace(match, format=FORMAT, private_commit=secrets.token_hex(8)), None)


def managed(
    match: AnyMatch, now: int, by: int | None, *events: Event, keeps_position: bool = True
) -> Change:
    """An entry that counts against the allowance of the seat `by`, or of the host if None."""
    used = match.host_changes if by is None else match.seats[by].changes
    if used >= MAX_CHANGES:
        detail = f"You have made the most changes that one match allows, which is {MAX_CHANGES}."
        raise MatchError("too_many_changes", detail)
    if by is None:
        match = replace(match, host_changes=used + 1)
    else:
        match = edit_seat(match, by, changes=used + 1)
    cause: Cause = "host" if by is None else "player"
    return logged(upgraded(match), now, by, cause, events, keeps_position=keeps_position)


def upgraded(match: AnyMatch) -> AnyMatch:
    return replace(match, format=FORMAT)


def with_seat(match: AnyMatch, number: int, seat: StoredSeat) -> AnyMatch:
    return replace(match, seats=(*match.seats[:number], seat, *match.seats[number + 1 :]))


def edit_seat(match: AnyMatch, number: int, **fields: Any) -> AnyMatch:
    return with_seat(match, number, replace(match.seats[number], **fields))


def aborted(match: AnyMatch) -> AnyMatch:
    return stopped(replace(match, status="aborted"))


def stopped(match: AnyMatch) -> AnyMatch:
    """An ended match has no clock, no pause and no request to undo."""
    return replace(clocks.unpaused(match), deadline=None, clock_since=None, undo=None)


def check_playable(match: AnyMatch) -> None:
    """A finished match passes: the game itself refuses what is played after its end."""
    if match.status == "waiting":
        raise MatchError("match_not_started", "The match starts once every open seat is taken.")
    check_not_aborted(match)


def check_playing(match: AnyMatch) -> None:
    check_playable(match)
    check_not_ended(match)


def check_not_aborted(match: AnyMatch) -> None:
    if match.status == "aborted":
        raise MatchError("match_aborted", "The match was aborted.")


def check_not_ended(match: AnyMatch) -> None:
    check_not_aborted(match)
    if match.status == "finished":
        raise IllegalAction("game_over", "The game has already ended.")
