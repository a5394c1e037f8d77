"""What readers are sent. A docstring under a field is its description in the OpenAPI document."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from msgspec import UNSET, UnsetType

from ..engine.documents import Document, Level
from ..games import Standing
from ..scoring.outcomes import Outcome
from .stored import SeatKind, StandingOrder, Status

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
    label: str | UnsetType = UNSET
    """The action in a few words, unlike any other in the list. Only with `lang`."""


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
    auto: tuple[StandingOrder, ...]
    """The seat's standing orders: the kinds of move that are played for it."""
    timeouts: int
    """How many times its time has run out, in all."""
    forfeited: bool
    """Whether it has forfeited, and so ranks last and can't win."""
    resigned: bool
    """Whether its occupant has resigned. Their token then reads as a spectator's."""
    reserved: bool
    """True for an open seat of a rematch that is kept for someone, so that `join` skips it."""
    player_id: str | UnsetType | None = UNSET
    """The app's own id for the player. Only the app that owns the match is shown it."""


class PendingUndo(Document, frozen=True):
    """An undo that waits for everyone who is still playing to agree."""

    move_version: int
    """The version of the first move to undo."""
    agreed: tuple[int, ...]
    """The seats that have asked for it or agreed, ascending."""


class MatchSummary(Document, frozen=True, kw_only=True):
    """A stored match, without anything that depends on the game's types."""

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
    to_act: tuple[int, ...]
    """The seats that the match waits for. Empty unless it is playing."""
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
    forfeit_after: int | None
    """A seat that times out this many times in a row resigns; null for never."""
    stand_in: Level
    """The strength of the bot that plays for a late or absent seat."""
    allow_undo: bool
    """Whether moves may be undone by agreement."""
    allow_rematch: bool
    """Whether the players may start a rematch."""
    allow_hints: bool
    """Whether readers may ask for an evaluation during play."""
    paused: bool
    """Whether the host has stopped the clock. Moves are still taken."""
    undo: PendingUndo | None
    """The undo that has been asked for, if any."""
    outcome: Outcome | None
    """The verdict. Null during play, and after any abort but `forfeit`."""
    rematch_id: str | None
    """The id of this match's rematch, once someone has asked for one."""
    rematch_of: str | None
    """The id of the match of which this is the rematch."""
    created_at: datetime
    """When the match was created."""
    updated_at: datetime
    """When the last entry was added to the log."""
    owned: bool
    """Whether an app owns the match."""
    metadata: dict[str, str] | UnsetType = UNSET
    """The app's own notes. Only the app that owns the match is shown them."""


class Match(MatchSummary, Generic[ViewT, ActionT, EventT], frozen=True, kw_only=True):
    """A stored match, as one reader may know it."""

    you: int | None
    """The reader's seat; null for a spectator, the host, or someone who has resigned."""
    view: ViewT
    """The position. While the match is waiting, everyone gets the spectator's."""
    legal_actions: list[LegalMove[ActionT, EventT]]
    """What the reader may do now."""
    prompt: str | UnsetType = UNSET
    """What the reader is asked to do, or what everyone is waiting for. Only with `lang`."""


class Entry(Document, Generic[LogEventT], frozen=True):
    """What one version changed, without other seats' secrets."""

    version: int
    """The version that this change made."""
    at: datetime
    """When it happened."""
    seat: int | None
    """The seat that acted, or was acted for; null for the host."""
    cause: str
    """`player`, `bot`, `timeout`, `host` or `auto`. More may be added."""
    events: list[LogEventT]
    """What happened, in order."""
    text: str | UnsetType = UNSET
    """Why the seat didn't move itself: a timeout or a standing order. Only with `lang`."""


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
    """Allows running the match: starting, pausing, aborting and deleting it."""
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


class Changed(Document, frozen=True):
    """A match after a change."""

    match: MatchSummary
    """The match as it is now."""


class Rematch(Document, frozen=True):
    """A seat in a rematch. The token that asked for it now works there too."""

    match: MatchSummary
    """The new match."""
    seat: int
    """The caller's seat in it."""


class Invitation(Document, frozen=True):
    """A way to bring a seat to another device."""

    code: str
    """Send it to `join` as `invite`. It works once, and is never shown again."""
    expires_at: datetime
    """When it stops working."""


class PastPosition(Document, Generic[ViewT], frozen=True):
    """A match's position at one version, as the reader could know it then."""

    version: int
    """The version."""
    view: ViewT
    """The position. Before the start, everyone gets the spectator's."""
    to_act: tuple[int, ...]
    """The seats that the match waited for."""
    standings: tuple[Standing, ...]
    """One row per seat, in seat order."""
