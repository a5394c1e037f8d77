"""A turn's deadline, and how outages and long turns move a match's times."""

from collections.abc import Iterable

from msgspec.structs import replace

from .stored import AnyMatch


def is_overdue(match: AnyMatch, now: int) -> bool:
    return match.deadline is not None and match.deadline <= now


def restart(match: AnyMatch, now: int) -> AnyMatch:
    """The match with the whole time for a new decision. A paused clock stays paused."""
    if not match.turn_seconds:
        return match
    if match.paused:
        return replace(match, time_left=1000 * match.turn_seconds)
    return replace(match, deadline=now + 1000 * match.turn_seconds, clock_since=None)


def pause(match: AnyMatch, now: int) -> AnyMatch:
    time_left = None if match.deadline is None else max(match.deadline - now, 0)
    return replace(match, paused=True, deadline=None, clock_since=None, time_left=time_left)


def resume(match: AnyMatch, now: int) -> AnyMatch:
    if match.time_left is not None:
        match = replace(match, deadline=now + match.time_left, clock_since=now)
    return unpaused(match)


def unpaused(match: AnyMatch) -> AnyMatch:
    return replace(match, paused=False, is_handover=False, time_left=None)


def give_back(match: AnyMatch, outages: Iterable[tuple[int, int]]) -> AnyMatch:
    """Moves the deadline by the time for which the service was down during this turn."""
    if match.deadline is None or match.turn_seconds is None:
        return match
    deadline = match.deadline
    since = match.clock_since or deadline - 1000 * match.turn_seconds
    for start, end in sorted(outages):
        if start < deadline and end > since:
            deadline, since = deadline + end - max(start, since), end
    if deadline == match.deadline:
        return match
    return replace(match, deadline=deadline, clock_since=since)


def outlast_turn(match: AnyMatch, max_ttl_seconds: int) -> AnyMatch:
    """If the match would expire during this turn, its `ttl_seconds` count from the deadline."""
    ttl, kept_until = 1000 * match.ttl_seconds, None
    if match.deadline and match.deadline >= match.changed_at + ttl:
        limit = match.changed_at + max(1000 * max_ttl_seconds, ttl)
        kept_until = min(match.deadline + ttl, limit)
    return match if kept_until == match.kept_until else replace(match, kept_until=kept_until)
