"""Cards, cells and the melt table, and the built-in set of each."""

from importlib.resources import files
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from ...engine.documents import Document

HAND_SIZE = 4
FULL_CUBE = 6_000
MAX_CARDS = 200
MAX_CELLS = 200
START = 0

AttackKind = Literal["polish", "squeeze", "breath", "shower", "guess", "salt", "pool"]
CellKind = Literal[
    "plain", "lava", "ice",
    "-9", "-8", "-7", "-6", "-5", "-4", "-3", "-2", "-1",
    "+1", "+2", "+3", "+4", "+5", "+6", "+7", "+8", "+9",
]  # fmt: skip
Melting = Literal["simulated", "reported"]
Side = Literal["left", "right"]
Track = Annotated[tuple[CellKind, ...], Meta(min_length=1, max_length=MAX_CELLS)]
Loss = Annotated[int, Meta(ge=0, le=100_000)]

ATTACKS: tuple[AttackKind, ...] = get_args(AttackKind)
SIDES: tuple[Side, ...] = get_args(Side)
NUMBER_ON: dict[str, int] = {cell: int(cell) for cell in get_args(CellKind) if cell[0] in "+-"}

_DATA: dict[str, Any] = msgspec.json.decode(
    files(__package__).joinpath("components.json").read_bytes()
)


class Card(Document, frozen=True):
    """A card. It is played for its attack or for its number, never both."""

    attack: AttackKind
    """The attack on its upper half. It also parries an attack of that kind."""
    move: Annotated[int, Meta(ge=-20, le=20)]
    """The number on its lower half: how many cells forward, or back if negative."""

    def __str__(self) -> str:
        return f"{self.attack} {self.move:+}"


class Melt(Document, frozen=True):
    """The microlitres that a cube loses when melting is simulated. These are house figures."""

    air: Loss = _DATA["melt"]["air"]
    """Lost by every cube in the race at the end of each turn."""
    polish: Loss = _DATA["melt"]["polish"]
    """Lost to a `polish` hit."""
    squeeze: Loss = _DATA["melt"]["squeeze"]
    """Lost to a `squeeze` hit."""
    breath: Loss = _DATA["melt"]["breath"]
    """Lost to a `breath` hit."""
    shower: Loss = _DATA["melt"]["shower"]
    """Lost to a `shower` hit."""
    guess: Loss = _DATA["melt"]["guess"]
    """Lost at each guess, right or wrong, after a `guess` hit."""
    salt: Loss = _DATA["melt"]["salt"]
    """Lost to a `salt` hit."""
    pool: Loss = _DATA["melt"]["pool"]
    """Lost to a `pool` hit."""


SECTIONS = msgspec.convert(_DATA["sections"], tuple[tuple[CellKind, ...], ...])
FINISH_SECTION = msgspec.convert(_DATA["finish_section"], tuple[CellKind, ...])
DECK = msgspec.convert(_DATA["deck"], tuple[Card, ...])
MELT = Melt()
