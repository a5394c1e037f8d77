"""A position: as the engine holds it, as people write it, and as players see it."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from ...engine.chance import Rng, fresh_rng
from ...engine.documents import Count, Document, Result, Rules, Seat
from .components import BOARD, MAX_CELLS, Board, Die, Face, Rolling
from .events import MoveBlocked, PieceMoved

OFF_BOARD = 0
"""The mine for a dwarf, and the castle for the witch."""

Position = Annotated[int, Meta(ge=OFF_BOARD, le=MAX_CELLS)]


class Dwarf(Document, frozen=True):
    """One player's piece and cards."""

    position: Position = OFF_BOARD
    """The cell on which the dwarf stands; 0 in the mine."""
    jokers: Annotated[int, Meta(ge=0, le=8)] = 0
    """How many jokers the player still holds."""


Dwarfs = Annotated[tuple[Dwarf, ...], Meta(min_length=2, max_length=4)]


class Pending(Document, frozen=True):
    """A roll that waits to be kept or cancelled."""

    face: Face
    """What the die showed."""
    waiting: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=4)]
    """The seats that have yet to answer `joker` or `keep`, ascending."""


class State(Document, frozen=True, kw_only=True):
    """Everything about a game. Only `rng` is secret."""

    game: Literal["seven-dwarfs"] = "seven-dwarfs"
    """The game's id."""
    rules: Rules = 1
    """The version of the rules."""
    dwarfs: Dwarfs
    """One per seat."""
    witch: Position = OFF_BOARD
    """The cell on which the witch stands; 0 in the castle."""
    active: Seat = 0
    """Whose turn it is."""
    rolls: Count = 0
    """How many times the die has been rolled, cancelled rolls included."""
    pending: Pending | None = None
    """The roll that waits for answers; null when the active seat is to roll."""
    board: Board = BOARD
    """The path, with its ladders and traps."""
    die: Die
    """The die's faces, each as likely as the others."""
    rolling: Rolling = "simulated"
    """`reported` if players throw a real die, and send its face with each `roll`."""
    rng: Rng = field(default_factory=fresh_rng)
    """The source of every simulated roll."""
    result: Result | None = None
    """How the game ended; null while it goes on."""


class StateInput(State, frozen=True, kw_only=True):
    """A state as you may write it: only `dwarfs` is required."""

    die: Die | UnsetType = UNSET  # type: ignore[assignment]
    """The die's faces. By default the yellow die for two players and the white for more, or red
    1–6 and black 1–6 when `rolling` is `reported`."""


class PendingView(Document, frozen=True):
    """A roll that waits to be kept or cancelled, and what it would do."""

    face: Face
    """What the die showed."""
    waiting: tuple[int, ...]
    """The seats that have yet to answer `joker` or `keep`, ascending."""
    outcome: PieceMoved | MoveBlocked
    """The event that follows if the roll stands."""


class View(Document, frozen=True):
    """The position, which is the same for every seat and for spectators."""

    game: Literal["seven-dwarfs"]
    """The game's id."""
    rules: Rules
    """The version of the rules."""
    dwarfs: tuple[Dwarf, ...]
    """One per seat."""
    witch: int
    """The cell on which the witch stands; 0 in the castle."""
    active: int
    """Whose turn it is."""
    rolls: int
    """How many times the die has been rolled, cancelled rolls included."""
    pending: PendingView | None
    """The roll that waits for answers; null when the active seat is to roll."""
    board: Board
    """The path, with its ladders and traps."""
    die: tuple[Face, ...]
    """The die's faces, each as likely as the others."""
    rolling: Rolling
    """`reported` if players throw a real die, and send its face with each `roll`."""
    result: Result | None
    """How the game ended; null while it goes on."""
