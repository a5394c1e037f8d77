"""The documents that every game uses.

A docstring under a field is that field's description in the OpenAPI document.
"""

from typing import Annotated, Any, Generic, Literal, TypeVar, get_origin

import msgspec
from msgspec import UNSET, Meta, UnsetType

MAX_MOVES = 5_000
MAX_COUNT = 1_000_000_000

Seat = Annotated[int, Meta(ge=0, le=99)]
Seed = Annotated[str, Meta(min_length=1, max_length=128)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Ordinal = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Rules = Literal[1]
Level = Literal["random", "easy", "strong"]

ActionT = TypeVar("ActionT")
OptionsT = TypeVar("OptionsT")


class Document(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable value that is read and written as a JSON object."""


class Tagged(Document, frozen=True, tag_field="type"):
    """An action or an event: on the wire, `type` says which."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class NoOptions(Document, frozen=True):
    """This game takes no options."""


class Result(Document, frozen=True):
    """How a game ended."""

    reason: Annotated[str, Meta(max_length=64)]
    """Why it ended. Each game lists its reasons under `endings`."""
    winners: Annotated[tuple[Seat, ...], Meta(max_length=100)]
    """The seats that won, ascending. Empty if nobody did."""


class Standing(Document, frozen=True):
    """Where one seat stands."""

    seat: Seat
    """The seat, from 0."""
    rank: Annotated[int, Meta(ge=1, le=100)]
    """1 is the best. Equal seats share the better rank."""
    out: bool
    """Whether the seat is out of the game."""
    progress: Annotated[float, Meta(ge=0, le=1)]
    """From 0 at the start to 1 at the finish."""


class Move(Document, Generic[ActionT], frozen=True):
    """An action, and the seat that takes it."""

    seat: Seat
    """The seat that acts."""
    action: ActionT
    """What it does."""
    label: str | UnsetType = UNSET
    """The action in a few words, on a suggestion with `lang`. It is ignored when sent back."""
    preview: Annotated[tuple[Any, ...], Meta(max_length=1_000)] | UnsetType = UNSET
    """Never sent, and ignored: it lets a legal move be sent back whole."""


class Record(Document, Generic[OptionsT, ActionT], frozen=True):
    """Everything needed to replay a whole game."""

    game: str
    """The game's id."""
    rules: Rules
    """The version of the rules that it was played by."""
    player_count: int
    """How many played."""
    options: OptionsT
    """The options, as they were given."""
    seed: Seed
    """The seed of every shuffle and roll."""
    moves: Annotated[tuple[Move[ActionT], ...], Meta(max_length=MAX_MOVES)]
    """The moves, in order."""


class Cell(Document, frozen=True):
    """One cell of the board."""

    id: str
    """Stable: the position as text, or `tile-lane-cell`."""
    kind: str
    """What sort of cell it is. Each game's page lists its kinds."""
    label: str
    """A short text to show on it. May be empty."""
    polygon: tuple[tuple[float, float], ...]
    """Its corners in order, as x (rightward) and y (downward)."""


class Layout(Document, frozen=True):
    """The board as polygons, in the same coordinates as the picture."""

    width: float
    """The width of the drawing."""
    height: float
    """The height of the drawing."""
    cells: tuple[Cell, ...]
    """Every cell."""


def one_more(count: int) -> int:
    """A counter's next value. It stops at the end of its range, so that every state stays valid."""
    return count + 1 if count < MAX_COUNT else count


def classes_in(kind: Any) -> list[Any]:
    """The document classes in a union, or the one class that stands in place of a union."""
    described = msgspec.inspect.type_info(kind)
    members: Any = getattr(described, "types", [described])
    return [get_origin(member.cls) or member.cls for member in members]


def to_data(document: object) -> Any:
    """A document, or a list of them, as the plain dicts and lists of its JSON."""
    return msgspec.json.decode(msgspec.json.encode(document))
