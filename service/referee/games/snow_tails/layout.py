"""The cells as polygons."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from ...engine.documents import Cell, Layout
from .components import Course
from .survey import Stretch, survey_of

LEGEND_WIDTH = 600
LEGEND_ROW = 34
LEGEND_PADDING = 8
"""The legend is drawn to these measures, then scaled to the width of the course."""


def layout_of(course: Course, player_count: int) -> Layout:
    survey = survey_of(course)
    legend = (player_count * LEGEND_ROW + 2 * LEGEND_PADDING) * survey.width / LEGEND_WIDTH
    return Layout(survey.width, survey.height + ceil(legend), cells_of(course))


@lru_cache(maxsize=16)
def cells_of(course: Course) -> tuple[Cell, ...]:
    stretches = survey_of(course).stretches
    return tuple(
        cell
        for index, name in enumerate(course)
        for cell in _tile_cells(index, name, stretches[index])
    )


def _tile_cells(index: int, name: str, stretch: Stretch) -> Iterator[Cell]:
    tile = stretch.tile
    kind = name if name in ("start", "finish") else "curve" if tile.turn else "straight"
    for lane, cell, back, front in tile.cells():
        yield Cell(
            id=f"{index}-{lane}-{cell}",
            kind="sapling" if (lane, cell) in tile.saplings else kind,
            label=str(tile.limit) if tile.turn and back == 0 else "",
            polygon=outline(stretch, lane, back, front),
        )


def outline(stretch: Stretch, lane: int, back: int, front: int) -> tuple[tuple[float, float], ...]:
    # A corner on every unit of length follows a curve, and neighbours share their sides exactly.
    edges = range(back, front + 1)
    corners = [stretch.lane_point(edge, lane - 1) for edge in edges]
    corners += [stretch.lane_point(edge, lane) for edge in reversed(edges)]
    return tuple(
        [(round(10 * corner.real) / 10, round(10 * corner.imag) / 10) for corner in corners]
    )
