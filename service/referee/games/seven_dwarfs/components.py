"""The board and the dice."""

from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field

from ...engine.documents import Document
from ...engine.errors import InvalidInput

MAX_CELLS = 500

CellNumber = Annotated[int, Meta(ge=1, le=MAX_CELLS)]
Rolling = Literal["simulated", "reported"]
Via = Literal["ladder", "trap"]


class Face(Document, frozen=True):
    """One face of the die."""

    colour: Literal["red", "black"]
    """Red moves the roller's dwarf, and black the witch."""
    pips: Annotated[int, Meta(ge=1, le=20)]
    """By how many cells."""


Die = Annotated[tuple[Face, ...], Meta(min_length=1, max_length=20)]


class Link(Document, frozen=True):
    """A ladder or a trap."""

    from_: CellNumber = field(name="from")
    """The cell on which a move must land to take it."""
    to: CellNumber
    """The cell to which it leads."""


Links = Annotated[tuple[Link, ...], Meta(max_length=MAX_CELLS)]


class Board(Document, frozen=True):
    """The path. No cell starts two ladders or traps, and none ends where another starts."""

    goal: Annotated[int, Meta(ge=2, le=MAX_CELLS)]
    """The last cell, where Snow White waits."""
    dwarf_start: CellNumber
    """The cell of a dwarf's first step out of the mine. It comes before the goal."""
    ladders: Links = ()
    """They lead up, to a cell before the goal, and only dwarfs climb them."""
    traps: Links = ()
    """They lead down, and catch dwarfs and the witch alike."""


class _Dice(Document, frozen=True):
    yellow: Die
    white: Die


class _Box(Document, frozen=True):
    board: Board
    dice: _Dice


_BOX = msgspec.json.decode(files(__package__).joinpath("components.json").read_bytes(), type=_Box)

BOARD = _BOX.board
YELLOW_DIE = _BOX.dice.yellow
WHITE_DIE = _BOX.dice.white
ANY_REAL_DIE = tuple(
    [Face("red", pips) for pips in range(1, 7)] + [Face("black", pips) for pips in range(1, 7)]
)


def default_die(player_count: int, rolling: Rolling) -> Die:
    if rolling == "reported":
        return ANY_REAL_DIE
    return YELLOW_DIE if player_count == 2 else WHITE_DIE


@lru_cache(maxsize=64)
def links_by_start(board: Board) -> Mapping[int, tuple[Via, int]]:
    """For each cell that starts a ladder or a trap: which it is, and where it leads."""
    links: dict[int, tuple[Via, int]] = {link.from_: ("ladder", link.to) for link in board.ladders}
    links.update({link.from_: ("trap", link.to) for link in board.traps})
    return links


def check_board(board: Board, path: str, error: type[InvalidInput]) -> None:
    if fault := _find_fault(board):
        raise error(f"{path}.{fault[0]}", fault[1])


@lru_cache(maxsize=64)
def _find_fault(board: Board) -> tuple[str, str] | None:
    """The first field at fault, and why."""
    too_far = f"This must be a cell before the goal, from 1 to {board.goal - 1}."
    if board.dwarf_start >= board.goal:
        return "dwarf_start", too_far
    links = [(f"ladders[{index}]", link, True) for index, link in enumerate(board.ladders)]
    links += [(f"traps[{index}]", link, False) for index, link in enumerate(board.traps)]
    starts: dict[int, str] = {}
    for name, link, is_ladder in links:
        if max(link.from_, link.to) >= board.goal:
            return f"{name}.{'from' if link.from_ >= board.goal else 'to'}", too_far
        if is_ladder and link.to <= link.from_:
            return f"{name}.to", f"A ladder goes up: it must end above cell {link.from_}."
        if not is_ladder and link.to >= link.from_:
            return f"{name}.to", f"A trap goes down: it must end below cell {link.from_}."
        if link.from_ in starts:
            return f"{name}.from", f"Cell {link.from_} already starts {starts[link.from_]}."
        starts[link.from_] = name
    for name, link, _ in links:
        if link.to in starts:
            return (
                f"{name}.to",
                f"Nothing may end on cell {link.to}: {starts[link.to]} starts there.",
            )
    return None
