"""The path winds up the drawing row by row, from the start at the bottom left."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from ...engine.documents import Cell, Layout
from .components import Board, links_by_start
from .state import OFF_BOARD

CELL = 64
COLUMN = 68
ROW = 86
MARGIN = 24
PANEL_WIDTH = 700
"""The banner and the legend are designed at this width, and scaled to the board's."""
BANNER_HEIGHT = 64
LEGEND_HEIGHT = 112


class Grid(NamedTuple):
    columns: int
    start_width: int
    """How many places the castle and the mine take, before cell 1."""
    goal: int

    @property
    def width(self) -> int:
        return 2 * MARGIN + (self.columns - 1) * COLUMN + CELL

    @property
    def panel_scale(self) -> float:
        return self.width / PANEL_WIDTH

    @property
    def legend_top(self) -> int:
        return self.corner(OFF_BOARD)[1] + CELL + MARGIN

    @property
    def height(self) -> int:
        return self.legend_top + round(LEGEND_HEIGHT * self.panel_scale)

    def place(self, position: int) -> tuple[int, int]:
        """The column from the left, and the row from the bottom."""
        row, along = divmod(position and position + self.start_width - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row

    def corner(self, position: int) -> tuple[int, int]:
        """A cell's top left."""
        column, row = self.place(position)
        top = round(BANNER_HEIGHT * self.panel_scale) + MARGIN
        return MARGIN + column * COLUMN, top + (self.place(self.goal)[1] - row) * ROW

    def cell_width(self, position: int) -> int:
        return CELL + (self.start_width - 1) * COLUMN if position == OFF_BOARD else CELL


@lru_cache(maxsize=64)
def grid_for(board: Board) -> Grid:
    """Of the roughly square grids, the one on which ladders and traps are easiest to follow."""
    side = max(isqrt(board.goal), 7)

    def clutter(grid: Grid) -> int:
        total = 0
        for link in board.ladders + board.traps:
            (column, row), (end_column, end_row) = grid.place(link.from_), grid.place(link.to)
            total += (column - end_column) ** 2 * (3 if row == end_row else 1)
        return total

    grids = [Grid(side + more, width, board.goal) for more in (0, 1, 2) for width in (4, 5, 6)]
    return min(grids, key=clutter)


@lru_cache(maxsize=16)
def lay_out(board: Board) -> Layout:
    grid = grid_for(board)
    cells = []
    for position in range(board.goal + 1):
        left, top = map(float, grid.corner(position))
        right, bottom = left + grid.cell_width(position), top + CELL
        polygon = (left, top), (right, top), (right, bottom), (left, bottom)
        cells.append(Cell(str(position), kind_of(board, position), str(position or ""), polygon))
    return Layout(float(grid.width), float(grid.height), tuple(cells))


def kind_of(board: Board, position: int) -> str:
    if position == OFF_BOARD:
        return "start"
    if position == board.goal:
        return "goal"
    link = links_by_start(board).get(position)
    return link[0] if link else "path"
