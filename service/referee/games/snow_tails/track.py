"""A course as linked cells: where each step lands, and who is ahead of whom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from .components import LANES, LEFTWARD, RIGHTWARD, TILES, Course, Side, Tile
from .events import TieBreak
from .state import Sled, SledView, Spot


@dataclass(slots=True, eq=False)
class Space:
    """A cell, with all that the rules ask about it."""

    at: Spot
    lead: tuple[int, int]
    """Greater is further ahead: the front edge, then the nearness to the side that breaks ties."""
    tie_break: TieBreak
    """What that side is."""
    distance: float
    """From the start, in cells of a straight."""
    progress: float
    limit: int | None
    has_sapling: bool
    is_over_line: bool
    steps: "tuple[Space | None, ...]" = ()
    """Where a step lands, indexed by 0, RIGHTWARD or LEFTWARD. None is the scenery."""
    steps_to_dead_end: float = inf
    """The fewest steps to a cell that no sled can leave. 0 if this is one."""


Track = dict[Spot, Space]


class Lead(NamedTuple):
    """Why one sled is ahead of another."""

    margin: float
    tie_break: TieBreak | UnsetType


@lru_cache(maxsize=32)
def track_of(course: Course, flag: Side) -> Track:
    """Every cell of the course. It is shared, and so never to be changed."""
    # Lanes and edges are numbered over the whole course here, so that the joins vanish.
    spaces = list(_lay_out(course, flag))
    covering: defaultdict[int, dict[int, Space]] = defaultdict(dict)
    for space, lane, back, front in spaces:
        covering[lane].update(dict.fromkeys(range(back, front), space))
    for space, lane, _, front in spaces:
        space.steps = tuple([covering[lane + side].get(front) for side in (0, RIGHTWARD, LEFTWARD)])
    track = {space.at: space for space, *_ in spaces}
    _find_dead_ends(track)
    return track


def _find_dead_ends(track: Track) -> None:
    for space in sorted(track.values(), key=lambda space: space.lead, reverse=True):
        if not space.is_over_line:
            onward = [step.steps_to_dead_end + 1 for step in space.steps if step]
            space.steps_to_dead_end = min(onward, default=0)


def _lay_out(course: Course, flag: Side) -> Iterator[tuple[Space, int, int, int]]:
    tiles = [TILES[name] for name in course]
    # Progress is 0 on the start tile's one cell, and 1 on the first cell over the line.
    race_length = sum(tile.length_in_cells for tile in tiles[:-1])
    shift, edge, covered = 0, 0, -1.0
    for index, tile in enumerate(tiles):
        inside = _inside(tiles[index:], flag)
        tie_break = _tie_break(tiles[index:])
        first_lane, unit = shift - tile.lanes_left_of_entry, tile.length_in_cells / tile.length
        for lane, cell, back, front in tile.cells():
            space = Space(
                at=Spot(index, lane, cell),
                lead=(edge + front, lane * inside),
                tie_break=tie_break,
                distance=covered + front * unit,
                progress=min(1.0, (covered + front * unit) / race_length),
                limit=tile.limit,
                has_sapling=(lane, cell) in tile.saplings,
                is_over_line=index == len(tiles) - 1,
            )
            yield space, first_lane + lane, edge + back, edge + front
        shift += LANES * tile.turn
        edge += tile.length
        covered += tile.length_in_cells


def _inside(tiles_to_come: Sequence[Tile], flag: Side) -> int:
    """The inside of this curve, or else of the next, or else the flag's side."""
    flag_side = LEFTWARD if flag == "left" else RIGHTWARD
    return next((tile.turn for tile in tiles_to_come if tile.turn), flag_side)


def _tie_break(tiles_to_come: Sequence[Tile]) -> TieBreak:
    if tiles_to_come[0].turn:
        return "curve"
    return "next_curve" if any(tile.turn for tile in tiles_to_come) else "flag"


def starting_grid(track: Track) -> list[Spot]:
    """The start tile's cells, from the inside of the first curve outward."""
    row = [Spot(0, lane, 1) for lane in range(1, LANES + 1)]
    return sorted(row, key=lambda at: track[at].lead, reverse=True)


def race_order(track: Track, sleds: Sequence[Sled | SledView]) -> tuple[int, ...]:
    """The seats that are not wrecked, the leader first."""
    racing = [(track[sled.at].lead, seat) for seat, sled in enumerate(sleds) if sled.out is None]
    return tuple([seat for _, seat in sorted(racing, reverse=True)])


def lead_of(ahead: Space, behind: Space) -> Lead:
    if ahead.lead[0] == behind.lead[0]:
        return Lead(0.0, ahead.tie_break)
    return Lead(cells_between(behind, ahead), UNSET)


def cells_between(start: Space, end: Space) -> float:
    """To a tenth of a cell, which is finer than any two edges are apart."""
    return round(10 * (end.distance - start.distance)) / 10


def position_of(track: Track, sleds: Sequence[Sled | SledView], seat: int) -> int:
    return race_order(track, sleds).index(seat) + 1
