"""The cards, the tiles and the courses.

The tiles and courses follow the transcription in Tannoiser2/SnowTails on GitHub.
"""

from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from ...engine.errors import InvalidInput

LANES = 5
HAND_SIZE = 5
WRECKING_DENTS = 5
PRINTED_VALUE = 3
DECK = tuple(value for value in range(1, 6) for _ in range(4))
FIRST_HANDS = (5, 5, 5, 6, 7)
MAX_TILES = 40
MAX_CARDS = 200

Side = Literal["left", "right"]
TileName = Literal[
    "start",
    "straight",
    "finish",
    "saplings-a",
    "saplings-b",
    "snowdrift-a",
    "snowdrift-b",
    "chasm",
    "corner-left",
    "corner-right",
    "u-turn-left",
    "u-turn-right",
]
CourseName = Literal[
    "nutcracker",
    "hobbits-breakfast",
    "yquem",
    "treemendous",
    "riddler",
    "bruces-nightmare",
    "mountain-troll",
]
Course = Annotated[tuple[TileName, ...], Meta(min_length=2, max_length=MAX_TILES)]

DEFAULT_COURSE: CourseName = "nutcracker"
DEFAULT_FLAG: Side = "left"

LEFTWARD, RIGHTWARD = -1, 1
"""Lanes are numbered from the left, so these are what a drift adds to a lane."""


class _Straight(msgspec.Struct):
    cells: int
    saplings: frozenset[tuple[int, int]] = frozenset()
    scenery: frozenset[tuple[int, int]] = frozenset()


class _Curve(msgspec.Struct):
    limit: int
    degrees: int
    edges: tuple[tuple[int, ...], ...]


class _Box(msgspec.Struct):
    tiles: dict[str, _Straight]
    curves: dict[str, _Curve]
    courses: dict[CourseName, Course]


class Tile(NamedTuple):
    """A piece of track. Its cells are named by lane and by number along the lane, both from 1."""

    edges: tuple[tuple[int, ...], ...]
    """The edges of each lane's cells, from the leftmost lane."""
    length: int
    saplings: frozenset[tuple[int, int]] = frozenset()
    scenery: frozenset[tuple[int, int]] = frozenset()
    turn: int = 0
    """The side of a curve's inside; 0 for a straight."""
    degrees: int = 0
    limit: int | None = None

    @property
    def length_in_cells(self) -> float:
        """A curve's edges are in finer units than a straight's: this length suits both."""
        return self.length / self.edges[self.lanes_left_of_entry][1]

    @property
    def lanes_left_of_entry(self) -> int:
        return LANES if self.turn == LEFTWARD else 0

    def cells(self) -> Iterator[tuple[int, int, int, int]]:
        """The lane, number, back edge and front edge of each cell that exists."""
        for lane, edges in enumerate(self.edges, 1):
            for cell, (back, front) in enumerate(pairwise(edges), 1):
                if (lane, cell) not in self.scenery:
                    yield lane, cell, back, front


def _tiles(box: _Box) -> Iterator[tuple[str, Tile]]:
    for name, straight in box.tiles.items():
        lane = tuple(range(straight.cells + 1))
        yield name, Tile((lane,) * LANES, straight.cells, straight.saplings, straight.scenery)
    for name, curve in box.curves.items():
        length = curve.edges[-1][-1]
        right = Tile(curve.edges, length, turn=RIGHTWARD, degrees=curve.degrees, limit=curve.limit)
        yield f"{name}-right", right
        yield f"{name}-left", right._replace(edges=curve.edges[::-1], turn=LEFTWARD)


DATA = msgspec.json.decode(files(__package__).joinpath("components.json").read_bytes())
_BOX = msgspec.convert(DATA, _Box)
TILES = dict(_tiles(_BOX))
COURSES = _BOX.courses


@lru_cache(maxsize=64)
def tiles_of(course: CourseName | Course, path: str, error: type[InvalidInput]) -> Course:
    """A named course's tiles, or a list of tiles once it is known to be a course."""
    if isinstance(course, str):
        return COURSES[course]
    last = len(course) - 1
    if course[0] != "start":
        raise error(f"{path}[0]", f"A course begins with the start tile, not with {course[0]}.")
    if course[last] != "finish":
        message = f"A course ends with the finish tile, not with {course[last]}."
        raise error(f"{path}[{last}]", message)
    for index in range(1, last):
        if course[index] in ("start", "finish"):
            raise error(f"{path}[{index}]", f"A course has only one {course[index]} tile.")
    return course
