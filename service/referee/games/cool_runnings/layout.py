"""Where the cells lie: rows that run to and fro, in a drawing of one width for every track."""

from functools import lru_cache
from math import ceil, sqrt

from ...engine.documents import Cell, Layout
from .components import NUMBER_ON, START, Track
from .track import cell_at

WIDTH = 640
MARGIN = 22
LEGEND_ROW = 46
TILE = 100
"""The side of a cell in the units of its art, which the picture scales to fit."""

_COLUMN, _ROW = 106, 124
_CORNER = 10
_FEWEST_COLUMNS = 5


@lru_cache(maxsize=128)
def layout(track: Track, player_count: int) -> Layout:
    count = len(track) + 2
    columns = max(_FEWEST_COLUMNS, ceil(sqrt(count * _ROW / _COLUMN)))
    scale = (WIDTH - 2 * MARGIN) / ((columns - 1) * _COLUMN + TILE)
    cells = []
    for position in range(count):
        row, along = divmod(position, columns)
        column = columns - 1 - along if row % 2 else along
        polygon = _tile(MARGIN + column * _COLUMN * scale, MARGIN + row * _ROW * scale, scale)
        cells.append(Cell(str(position), *_kind_and_label(track, position), polygon))
    bottom = max(y for _, y in cells[-1].polygon)
    return Layout(WIDTH, ceil(bottom) + 2 * MARGIN + player_count * LEGEND_ROW, tuple(cells))


def _kind_and_label(track: Track, position: int) -> tuple[str, str]:
    cell = cell_at(track, position)
    if cell is None:
        return ("start", "Start") if position == START else ("finish", "Finish")
    if cell in NUMBER_ON:
        return "forward" if NUMBER_ON[cell] > 0 else "back", cell
    return cell, ""


def _tile(left: float, top: float, scale: float) -> tuple[tuple[float, float], ...]:
    near, far = _CORNER, TILE - _CORNER
    upper = [(0, near), (near, 0), (far, 0), (TILE, near)]
    corners = upper + [(TILE - x, TILE - y) for x, y in upper]
    return tuple((round(left + x * scale, 2), round(top + y * scale, 2)) for x, y in corners)
