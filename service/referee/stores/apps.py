"""What a store keeps for apps: a listing, a feed, timers and deliveries.

Times are milliseconds on the store's clock. A `match_id` is the store's, `game:id`. Summaries,
events and records are opaque bytes.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol


class Listing(NamedTuple):
    """A match's entry in its app's listing."""

    game: str
    status: str
    created_at: int
    """Orders the listing. It must never change."""
    summary: bytes
    player_ids: tuple[str, ...] = ()
    awaited_ids: tuple[str, ...] = ()
    """The players who are to act."""
    former_ids: tuple[str, ...] = ()
    """Players who no longer have a seat. Only `matches_of_player` finds them."""


class CreationRecord(NamedTuple):
    """Makes a creation idempotent. It lasts for its own time, even if the match is deleted."""

    key: str
    value: bytes
    ttl_seconds: int


class AppChange(NamedTuple):
    """What a commit on an app's match writes in the same atomic step."""

    app: str
    listing: Listing
    due_at: int | None = None
    """When the match next needs the job runner. It replaces the match's timer; None clears it."""
    events: Sequence[bytes] = ()
    deliver: bool = False
    """Whether each event also gets a delivery."""
    creation: CreationRecord | None = None
    """On a first commit only. If the app already has a record with this key, nothing is written."""


class AppDeletion(NamedTuple):
    """What deleting an app's match writes. The listing entry and the timer go with the match."""

    app: str
    parent: str
    """The match's last commit. If there is a later one, nothing is deleted."""
    events: Sequence[bytes] = ()
    deliver: bool = False


class MatchFilter(NamedTuple):
    game: str | None = None
    status: str | None = None
    player_id: str | None = None
    awaiting: bool = False
    """Only where `player_id` is to act."""


class ListingPage(NamedTuple):
    summaries: list[bytes]
    cursor: str | None
    """None at the end."""


class FeedPage(NamedTuple):
    events: list[bytes]
    cursor: str


class Timer(NamedTuple):
    match_id: str
    due_at: int
    leased_until: int


class Delivery(NamedTuple):
    app: str
    shard: int
    position: int
    event: bytes
    created_at: int
    attempt: int
    """1 the first time that it is claimed."""


class AppStore(Protocol):
    """Any call may raise `StoreUnavailable`."""

    def load_creation(self, app: str, key: str) -> bytes | None:
        """The value of a `CreationRecord` that hasn't expired."""

    def list_matches(
        self, app: str, where: MatchFilter, limit: int, cursor: str | None = None
    ) -> ListingPage:
        """Newest first. Raises `BadCursor`."""

    def read_events(
        self, app: str, cursor: str | None, limit: int, wait_seconds: float = 0
    ) -> FeedPage:
        """Events after the cursor, or from the oldest kept. Each match's events are in order.

        If there are none, it waits for one. Raises `BadCursor` and `CursorExpired`.
        """

    def watch_feed(self, app: str) -> AbstractContextManager[threading.Event]:
        """An event that is set whenever the feed may have grown. Clear it before you read."""

    def claim_timers(self, limit: int, lease_ms: int) -> list[Timer]:
        """Timers of any app that are due. Each falls due again when its lease ends.

        A commit replaces the timer, and so ends the lease.
        """

    def finish_timer(self, timer: Timer, due_at: int | None) -> None:
        """Move a claimed timer, or remove it. Does nothing if a commit has replaced it."""

    def claim_deliveries(self, app: str, limit: int, lease_ms: int) -> list[Delivery]:
        """Deliveries that are due. Each falls due again when its lease ends."""

    def finish_delivery(self, delivery: Delivery) -> None:
        """The receiver has the event."""

    def retry_delivery(self, delivery: Delivery, due_at: int) -> None:
        """Does nothing if the delivery has been finished, or its event has expired."""

    def oldest_undelivered(self, app: str) -> int | None:
        """When the oldest event that still has a delivery was written."""

    def matches_of_player(self, app: str, player_id: str) -> list[str]:
        """Every match whose listing entry has this player, as a present or a former one."""

    def rewrite_events(self, app: str, holding: bytes, rewrite: Callable[[bytes], bytes]) -> None:
        """Replace each event that holds these bytes, keeping its place and its delivery.

        It searches the app's whole feed, so it also finds the events of deleted matches.
        """

    def sweep(self, app: str) -> None:
        """Remove expired events, and what expired matches left. Call it every few seconds."""
