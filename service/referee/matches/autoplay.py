"""Bots' turns and timeouts. There is no scheduler: whoever finds one due plays it."""

import logging
from contextlib import suppress
from typing import NamedTuple

import gevent

from ..engine.game import AnyGame
from ..stores.interface import StoreUnavailable
from . import changes
from .changes import Change
from .repository import MatchRepository
from .stored import AnyEntry, AnyMatch, Cause

MOVES_PER_REQUEST = 24

_log = logging.getLogger(__name__)


class Due(NamedTuple):
    seat: int
    cause: Cause


def let_others_in() -> None:
    """gevent only looks at the network when it is given a real, however short, wait."""
    gevent.sleep(1e-6)


def find_due(game: AnyGame, match: AnyMatch, now: int) -> Due | None:
    if match.status != "playing":
        return None
    to_act = game.to_act(match.state)
    for seat in to_act:
        if match.seats[seat].kind == "bot":
            return Due(seat, "bot")
    return Due(to_act[0], "timeout") if is_overdue(match, now) else None


def is_overdue(match: AnyMatch, now: int) -> bool:
    return match.deadline is not None and match.deadline <= now


def play(repository: MatchRepository, match: AnyMatch, due: Due) -> Change | None:
    """None if someone else changed the match first."""
    level = match.seats[due.seat].level or changes.STAND_IN
    action = repository.game.suggest(match.state, due.seat, level, pause=let_others_in)
    change = changes.move(repository.game, match, due.seat, action, due.cause, repository.now())
    return change if repository.commit(change) else None


def follow_up(repository: MatchRepository, change: Change) -> tuple[AnyMatch, list[AnyEntry]]:
    """Plays the bots after a change that has landed, and which stands whatever happens here."""
    match, entries = change.match, [change.entry]
    try:
        while len(entries) <= MOVES_PER_REQUEST:
            due = find_due(repository.game, match, repository.now())
            # Whoever got in first carries on from there.
            if due is None or (played := play(repository, match, due)) is None:
                break
            match = played.match
            entries.append(played.entry)
    except StoreUnavailable:
        pass
    except Exception:
        _log.exception("A bot failed after a person's move.")
    return match, entries


def catch_up(repository: MatchRepository, match: AnyMatch) -> AnyMatch:
    """The match once nothing is due. A store that takes no writes doesn't stop a read."""
    with suppress(StoreUnavailable):
        for _ in range(MOVES_PER_REQUEST):
            if (due := find_due(repository.game, match, repository.now())) is None:
                break
            played = play(repository, match, due)
            match = played.match if played else repository.load(match.id)
    return match
