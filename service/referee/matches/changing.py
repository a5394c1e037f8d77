"""The steps that every request to change a match takes, other than a move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import autoplay
from .access import Caller, Credentials, identify
from .errors import MatchError
from .repository import Loaded, MatchRepository
from .stored import AnyEntry, AnyMatch
from .transitions.change import Change

CallersTransition = Callable[[AnyMatch, Caller, int], Change | None]
"""Takes the match, the caller and the time."""


class Result(NamedTuple):
    match: AnyMatch
    caller: Caller
    entries: Sequence[AnyEntry]
    """The change's entry, if it has one, and what was played after it."""


def change_as(
    repository: MatchRepository,
    match_id: str,
    credentials: Credentials,
    transition: CallersTransition,
    *,
    catch_up: bool = True,
) -> Result:
    """Plays what has fallen due, makes the caller's change, then plays what that makes due."""
    match = repository.load(match_id).match
    caller = _identify_durably(repository, match, credentials)
    if catch_up:
        match = autoplay.catch_up(repository, match)

    def run(loaded: Loaded) -> Change | None:
        return transition(loaded.match, identify(loaded.match, credentials), loaded.now)

    match, entries = autoplay.follow_up(
        repository, repository.update(match_id, run, start_from=match)
    )
    return Result(match, caller, entries)


def _identify_durably(
    repository: MatchRepository, match: AnyMatch, credentials: Credentials
) -> Caller:
    """A repeated leave is told that its token is dead, which must be as durable as the leave."""
    try:
        return identify(match, credentials)
    except MatchError:
        reloaded = repository.update(match.id, lambda _: None, start_from=match).match
        return identify(reloaded, credentials)
