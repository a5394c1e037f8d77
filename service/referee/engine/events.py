"""The events that several games use."""

from typing import ClassVar, Generic, Self, TypeVar

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from .documents import Tagged

CardT = TypeVar("CardT")


class Event(Tagged, frozen=True, kw_only=True):
    """Something that an action did."""

    is_chance: ClassVar[bool] = False
    """A shuffle, a draw, a turned card, a roll or a guess: a preview stops before it."""
    added_fields: ClassVar[tuple[str, ...]] = ()
    """Optional fields of plain values that the event gained after 1.0.0. They are stored apart."""

    text: str | UnsetType = UNSET
    """What happened and why, in a sentence of plain text. Only with `lang`."""

    def seen_by(self, seat: int | None) -> Self:
        """The event as one seat, or a spectator, may know it."""
        return self


class TurnStarted(Event, frozen=True, tag="turn_started"):
    """A seat's turn begins."""

    seat: int
    """Whose turn it is."""


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    """A discard pile was shuffled, and became the draw pile."""

    is_chance = True

    seat: int | None
    """Whose pile it is; null for a common pile."""


class SecretCards(Event, Generic[CardT], frozen=True):
    """An event whose cards only their owner sees."""

    seat: int
    """Whose cards they are."""
    count: int
    """How many."""
    cards: tuple[CardT, ...] | None
    """The cards; null for other seats and for spectators."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=None)


class CardsDrawn(SecretCards[CardT], frozen=True, tag="cards_drawn"):
    """A player drew cards."""

    is_chance = True


class PlayerOut(Event, frozen=True, tag="player_out"):
    """A player is out of the game."""

    seat: int
    """Who is out."""


class GameEnded(Event, frozen=True, tag="game_ended"):
    """The game is over."""

    added_fields = ("runner_up", "margin", "tie_break")

    reason: str
    """Why it ended, as in the state's `result`."""
    winners: tuple[int, ...]
    """The seats that won. Empty if nobody did."""
    runner_up: int | UnsetType = UNSET
    """The seat that came second, in a game that is won by comparing the seats."""
    margin: float | UnsetType = UNSET
    """The winner's lead over the runner-up, in the game's own unit. 0 if they ended level."""
    tie_break: str | UnsetType = UNSET
    """The rule that decided between them, if they ended level. The game's page lists them."""
