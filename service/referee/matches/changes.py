"""Every way in which a match changes. Each works out the next version, and stores nothing."""

import secrets
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine.documents import MAX_MOVES, Level
from ..engine.game import AnyGame
from ..games import Event, IllegalAction
from .errors import MatchError
from .events import MatchAborted, MatchStarted, SeatJoined, SeatLeft
from .stored import AnyEntry, AnyMatch, Cause, StoredEntry, StoredSeat

MAX_ENTRIES = 2 * MAX_MOVES
"""Joining and leaving are not moves, but must not grow a log without end either."""

STAND_IN: Level = "strong"
"""The bot that answers for whoever has run out of time, or left."""


class Change(NamedTuple):
    match: AnyMatch
    entry: AnyEntry


def begin(match: AnyMatch, now: int) -> Change:
    """Version 0. Its entry only marks the commit, and is in nobody's log."""
    return _change(match, now, None, "host", ())


def move(game: AnyGame, match: AnyMatch, seat: int, action: Any, cause: Cause, now: int) -> Change:
    check_playable(match)
    state, events = game.apply(match.state, seat, action)
    deadline = match.deadline
    if deadline and not _others_still_answer(game, match.state, seat, state):
        deadline = deadline_from(now, match.turn_seconds)
    timed_out = match.version + 1 if cause == "timeout" else 0
    if timed_out != match.seats[seat].timed_out:
        match = _with_seat(match, seat, replace(match.seats[seat], timed_out=timed_out))
    match = replace(match, state=state, moves=match.moves + 1, deadline=deadline)
    if state.result:
        match = replace(match, status="finished", deadline=None)
    return _change(match, now, seat, cause, events, action)


def join(match: AnyMatch, name: str | None, token_hash: str, now: int) -> Change:
    _check_not_aborted(match)
    open_seats = [number for number, seat in enumerate(match.seats) if seat.kind == "open"]
    if not open_seats:
        raise MatchError("match_full", "Every seat is taken. You may still watch.")
    seat = open_seats[0]
    name = name or match.seats[seat].name
    match = _with_seat(match, seat, StoredSeat("player", name, token_hash=token_hash))
    if len(open_seats) > 1:
        return _change(match, now, seat, "player", (SeatJoined(seat, name),))
    match = replace(match, status="playing", deadline=deadline_from(now, match.turn_seconds))
    return _change(match, now, seat, "player", (SeatJoined(seat, name), MatchStarted()))


def leave(game: AnyGame, match: AnyMatch, seat: int, now: int) -> Change:
    _check_not_ended(match)
    leaver = match.seats[seat]
    events: tuple[Event, ...] = (SeatLeft(seat),)
    if match.status == "waiting":
        match = _with_seat(match, seat, StoredSeat("open"))
    elif game.is_reported(match.state) or sum(s.kind == "player" for s in match.seats) == 1:
        match = _aborted(_with_seat(match, seat, replace(leaver, token_hash=None)))
        events += (MatchAborted("abandoned"),)
    else:
        match = _with_seat(match, seat, StoredSeat("bot", leaver.name, STAND_IN, left=True))
    return _change(match, now, seat, "player", events)


def abort(match: AnyMatch, now: int) -> Change:
    _check_not_ended(match)
    return _change(_aborted(match), now, None, "host", (MatchAborted("host"),))


def check_playable(match: AnyMatch) -> None:
    """A finished match passes: the game itself refuses what is played after its end."""
    if match.status == "waiting":
        raise MatchError("match_not_started", "The match starts once every open seat is taken.")
    _check_not_aborted(match)


def deadline_from(now: int, turn_seconds: int | None) -> int | None:
    return now + 1000 * turn_seconds if turn_seconds else None


def _others_still_answer(game: AnyGame, before: object, seat: int, after: object) -> bool:
    others = tuple(other for other in game.to_act(before) if other != seat)
    return bool(others) and game.to_act(after) == others


def _check_not_aborted(match: AnyMatch) -> None:
    if match.status == "aborted":
        raise MatchError("match_aborted", "The match was aborted.")


def _check_not_ended(match: AnyMatch) -> None:
    _check_not_aborted(match)
    if match.status == "finished":
        raise IllegalAction("game_over", "The game has already ended.")


def _with_seat(match: AnyMatch, number: int, seat: StoredSeat) -> AnyMatch:
    return replace(match, seats=(*match.seats[:number], seat, *match.seats[number + 1 :]))


def _aborted(match: AnyMatch) -> AnyMatch:
    return replace(match, status="aborted", deadline=None)


def _change(
    match: AnyMatch,
    now: int,
    seat: int | None,
    cause: Cause,
    events: tuple[Event, ...],
    action: Any = None,
) -> Change:
    commit, version = secrets.token_hex(8), match.version + 1
    if (match.moves >= MAX_MOVES or version >= MAX_ENTRIES) and not match.has_ended:
        match, events = _aborted(match), (*events, MatchAborted("too_long"))
    entry = StoredEntry(commit, match.commit, version, now, seat, cause, action, events)
    return Change(replace(match, commit=commit, version=version, changed_at=now), entry)
