"""What is written with each change to an app's match: its listing entry, timer and events."""

import secrets
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from ..engine.game import AnyGame
from ..events.documents import AppEvent
from ..events.rules import Happening, happenings
from ..matches import autoplay
from ..matches.documents import MatchSummary
from ..matches.presenter import as_time, show_summary
from ..matches.stored import AnyMatch, encode
from ..matches.transitions.change import Change
from ..stores.apps import AppChange, AppDeletion, Listing
from .config import Apps

_HEAD_START_MILLISECONDS = 500
"""The request that made a change also plays the bots that follow. The timer is for when it doesn't,
and waits this long so that the two don't work out the same move."""


class Ownership:
    def __init__(self, apps: Apps) -> None:
        self._with_webhooks = frozenset(app.name for app in apps if app.webhook_url)

    def on_change(
        self, game: AnyGame, before: AnyMatch | None, change: Change, now: int
    ) -> tuple[AnyMatch, AppChange]:
        """Also gives the match to store, which counts the events."""
        match = change.match
        assert match.app
        shown = show_summary(game, match, for_app=True)
        awaited = autoplay.awaited(game, match)
        events = _events(match, shown, list(happenings(game, before, change, awaited)), now)
        due_at = autoplay.due_at(game, match)
        if due_at is not None and due_at <= now:
            due_at = now + _HEAD_START_MILLISECONDS
        listing = _listing(match, shown, awaited)
        return (
            replace(match, event_count=match.event_count + len(events)),
            AppChange(match.app, listing, due_at, events, match.app in self._with_webhooks),
        )

    def on_delete(self, game: AnyGame, match: AnyMatch, now: int) -> AppDeletion:
        assert match.app
        shown = show_summary(game, match, for_app=True)
        events = _events(match, shown, [Happening("match.deleted")], now)
        return AppDeletion(match.app, match.head, events, match.app in self._with_webhooks)


def _listing(match: AnyMatch, shown: MatchSummary, awaited: Sequence[int]) -> Listing:
    ids = [seat.player_id for seat in match.seats]
    return Listing(
        shown.game,
        match.status,
        match.created_at,
        encode(shown),
        player_ids=tuple(filter(None, ids)),
        awaited_ids=tuple(filter(None, (ids[seat] for seat in awaited))),
        former_ids=tuple(dict.fromkeys(former.player_id for former in match.former_players)),
    )


def _events(
    match: AnyMatch, shown: MatchSummary, happened: Sequence[Happening], now: int
) -> list[bytes]:
    """Ids are random, because a failover that loses a change lets its sequence be used again."""
    if not happened:
        return []
    unnamed = replace(shown, seats=[replace(seat, name=None) for seat in shown.seats])
    timestamp = as_time(now)
    return [
        encode(
            AppEvent(
                id=f"evt_{secrets.token_hex(16)}",
                type=happening.type,
                timestamp=timestamp,
                sequence=sequence,
                seats=happening.seats or UNSET,
                data=unnamed,
            )
        )
        for sequence, happening in enumerate(happened, match.event_count + 1)
    ]
