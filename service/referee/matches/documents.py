"""What readers are sent. A docstring under a field is its description in the OpenAPI document."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from msgspec import UNSET, UnsetType

from ..engine.documents import Document, Level
from ..games import Standing
from .stored import SeatKind, Status

ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
LogEventT = TypeVar("LogEventT")


class LegalMove(Document, Generic[ActionT, EventT], frozen=True):
    """An action that a seat may take now."""

    seat: int
    """The seat that may act."""
    action: ActionT
    """The action, ready to be sent back."""
    preview: tuple[EventT, ...] | UnsetType = UNSET
    """Its events up to the first that depends on chance. Only when previews were asked for."""


class Legal(Document, Generic[EventT], frozen=True):
    """The verdict on an action that would be accepted."""

    legal: Literal[True]
    """Always true."""
    preview: tuple[EventT, ...]
    """Its events up to the first that depends on chance."""


class Illegal(Document, frozen=True):
    """The verdict on an action that would be refused."""

    legal: Literal[False]
    """Always false."""
    code: str
    """The rule that it breaks: one of the game's `refusals`."""
    detail: str
    """Why, in a sentence about this very position. For people; it may change."""


class Seat(Document, frozen=True):
    """Who sits in a seat."""

    name: str | None
    """Their name, if they gave one. It is any text: escape it when you show it."""
    kind: SeatKind
    """A person, a seat that is still free, or a bot."""
    level: Level | None
    """A bot's strength; null for others."""
    left: bool
    """True where a bot has taken over from someone who left."""


class Match(Document, Generic[ViewT, ActionT, EventT], frozen=True):
    """A stored match, as one reader may know it."""

    id: str
    """Unguessable. Whoever knows it may watch, and take an open seat."""
    game: str
    """The game's id."""
    version: int
    """0 at creation, and one more with each entry of the log."""
    status: Status
    """`waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`."""
    seats: list[Seat]
    """Who plays, in seat order."""
    you: int | None
    """The reader's seat; null for a spectator or the host."""
    view: ViewT
    """The position. While the match is waiting, everyone gets the spectator's."""
    to_act: tuple[int, ...]
    """The seats that the match waits for. Empty unless it is playing."""
    legal_actions: list[LegalMove[ActionT, EventT]]
    """What the reader may do now."""
    standings: tuple[Standing, ...]
    """One row per seat, in seat order."""
    turn_seconds: int | None
    """The time allowed for each decision; null without a clock."""
    deadline: datetime | None
    """When a bot will answer for whoever is still to act; null if no clock is running."""
    expires_at: datetime
    """When the match is deleted, unless it changes before then."""
    seed_hash: str
    """The seed's SHA-256, in hex. The seed itself stays secret until the Record."""
    seed_chosen: bool
    """True if the creator supplied the seed, and so can work out every hand."""


class Entry(Document, Generic[LogEventT], frozen=True):
    """What one version changed, without other seats' secrets."""

    version: int
    """The version that this change made."""
    at: datetime
    """When it happened."""
    seat: int | None
    """The seat that acted, or was acted for; null for the host."""
    cause: str
    """`player`, `bot`, `timeout` or `host`. More may be added."""
    events: list[LogEventT]
    """What happened, in order."""


class Update(Document, Generic[ViewT, ActionT, EventT, LogEventT], frozen=True):
    """A match, and the changes that led to it."""

    match: Match[ViewT, ActionT, EventT]
    """The match as it is now."""
    log: list[Entry[LogEventT]]
    """The changes, oldest first."""


class Log(Document, Generic[LogEventT], frozen=True):
    """A page of a match's log."""

    log: list[Entry[LogEventT]]
    """The entries, oldest first."""
    more: bool
    """Whether later entries exist: ask again with `after` set to the last version here."""


class Created(Document, Generic[ViewT, ActionT, EventT], frozen=True):
    """A new match and its tokens, which are never shown again."""

    match: Match[ViewT, ActionT, EventT]
    """The match as a spectator sees it."""
    host_token: str
    """Allows aborting and deleting the match."""
    seat_tokens: list[str | None]
    """Each `player` seat's token, in seat order; null for open seats and bots."""


class Joined(Document, Generic[ViewT, ActionT, EventT], frozen=True):
    """A seat that was taken."""

    match: Match[ViewT, ActionT, EventT]
    """The match as that seat sees it."""
    seat: int
    """The seat's number."""
    token: str
    """The seat's token."""
