"""What the host does to a whole match. Each gives None if it has been done already."""

from msgspec.structs import replace

from ...engine.documents import MAX_MOVES, Level
from ...engine.game import AnyGame
from ...games import InvalidInput
from .. import clocks
from ..errors import MatchError
from ..events import BotSeated, MatchAborted, MatchPaused, MatchResumed, MatchStarted
from ..stored import AnyMatch
from .change import (
    Change,
    aborted,
    check_not_aborted,
    check_not_ended,
    check_playing,
    logged,
    managed,
    upgraded,
)
from .creation import started
from .seats import vacate


def start(game: AnyGame, match: AnyMatch, level: Level | None, now: int) -> Change | None:
    if match.started_version is not None:
        return None
    check_not_aborted(match)
    if game.is_reported(match.state):
        raise InvalidInput("seats", "A game reported from a real table takes no bots.")
    if not any(seat.is_seated_person for seat in match.seats):
        detail = "At least one person must take a seat first."
        raise MatchError("match_not_started", detail, "nobody_seated")
    level = level or match.stand_in
    free = [number for number, seat in enumerate(match.seats) if seat.kind == "open"]
    for number in free:
        match = vacate(match, number, bot=level)
    events = (*(BotSeated(number, level) for number in free), MatchStarted())
    return managed(started(match, now), now, None, *events, keeps_position=False)


def pause(match: AnyMatch, now: int, *, handover: bool = False) -> Change | None:
    """One handover between two moves is free, since a shared screen is passed at every turn."""
    if match.paused and (handover or not match.is_handover):
        return None
    check_playing(match)
    paused = match if match.paused else clocks.pause(match, now)
    if handover and match.handover_at != match.moves and match.version < MAX_MOVES:
        paused = replace(upgraded(paused), handover_at=match.moves, is_handover=True)
        return logged(paused, now, None, "host", (MatchPaused(True),), keeps_position=True)
    return managed(replace(paused, is_handover=handover), now, None, MatchPaused(handover))


def resume(match: AnyMatch, now: int) -> Change | None:
    """It is never refused, so that no match is left paused for good."""
    if not match.paused:
        return None
    event = MatchResumed(match.is_handover)
    match = replace(match, host_changes=match.host_changes + (not match.is_handover))
    return logged(clocks.resume(match, now), now, None, "host", (event,), keeps_position=True)


def abort(match: AnyMatch, now: int) -> Change | None:
    if match.status == "aborted":
        return None
    check_not_ended(match)
    return logged(aborted(match), now, None, "host", (MatchAborted("host"),))
