"""The part of the picture that never changes: the forest, the path, its ladders and traps."""

from functools import lru_cache

from ...engine.svg import element, points
from . import art
from .art import at, box, label, shape
from .components import Board, Link, links_by_start
from .layout import CELL, COLUMN, ROW, Grid, grid_for, kind_of
from .state import OFF_BOARD

_HALF = CELL / 2
_FILLS = {
    "start": "#e9dcc0",
    "path": art.PAPER,
    "ladder": "#ffe27a",
    "trap": "#ffc29a",
    "goal": "#f9c6d3",
}


def middle(grid: Grid, position: int) -> tuple[float, float]:
    """The middle of a cell. For the start, that of the castle."""
    left, top = grid.corner(position)
    return left + _HALF, top + _HALF


@lru_cache(maxsize=16)
def scenery(board: Board) -> str:
    grid = grid_for(board)
    path = range(board.goal + 1)
    road = points([middle(grid, position) for position in path])
    return "".join(
        [
            box(0, 0, grid.width, grid.height, "#a9cf97"),
            _forest(grid),
            element(
                "polyline",
                points=road,
                fill="none",
                stroke="#b98f55",
                stroke_width=34,
                stroke_linejoin="round",
            ),
            *[_cell(board, grid, position) for position in path],
            *[_ladder(grid, link) for link in board.ladders],
            *[_chute(grid, link) for link in board.traps],
            *[_signs(board, grid, position) for position in path[1:]],
            _landmarks(board, grid),
        ]
    )


def _forest(grid: Grid) -> str:
    """Trees fill the top row, beyond the goal."""
    spare = grid.columns - 1 - (grid.goal + grid.start_width - 1) % grid.columns
    places = [middle(grid, grid.goal + 1 + index) for index in range(spare)]
    return "".join(
        at(x - 16, y - 8, art.TREE, scale=0.8) + at(x + 10, y + 2, art.TREE) for x, y in places
    )


def _cell(board: Board, grid: Grid, position: int) -> str:
    fill = _FILLS[kind_of(board, position)]
    size = grid.cell_width(position), CELL
    return box(*grid.corner(position), *size, fill, rx=11, stroke="#8f6f42", stroke_width=1.5)


def _signs(board: Board, grid: Grid, position: int) -> str:
    """A cell's number and, on a ladder or a trap, where it leads."""
    left, top = grid.corner(position)
    if position == board.goal:
        return label(position, left + _HALF, top - 4, 17)
    signs = label(position, left + 6, top + 19, 17, "#5c4a33", "start")
    if link := links_by_start(board).get(position):
        via, to = link
        colour, arrow = (art.WOOD, "↑") if via == "ladder" else (art.VIOLET, "↓")
        signs += box(left + 6, top + 27, CELL - 12, 24, colour, rx=12)
        signs += label(f"{arrow}{to}", left + _HALF, top + 45, 17 if to < 100 else 14, "#fff")
    return signs


def _landmarks(board: Board, grid: Grid) -> str:
    x, y = middle(grid, OFF_BOARD)
    start_x, start_y = middle(grid, board.dwarf_start)
    return "".join(
        [
            at(x, y, art.CASTLE, scale=0.9),
            at(x + COLUMN, y, art.MINE, scale=0.9),
            label(
                board.dwarf_start, x + COLUMN, y + 19, 14 if board.dwarf_start < 100 else 10, "#fff"
            ),
            at(x + COLUMN, y - 16, art.PICKAXE),
            at(start_x + 18, start_y - 17, art.PICKAXE),
            at(*middle(grid, board.goal), art.SNOW_WHITE),
        ]
    )


def _course(grid: Grid, link: Link) -> tuple[str, float, float, int]:
    """A path that keeps to the grass between the rows, its end, and 1 if it ends downward."""
    (x, y), (end_x, end_y) = middle(grid, link.from_), middle(grid, link.to)
    # Right of the middle, it stays clear of the cells' numbers.
    x, end_x = x + 13, end_x + 13
    leaves = -1 if link.to > link.from_ else 1
    arrives = leaves if end_y != y else -leaves
    # Ladders and traps each keep to their own side of the grass, so that both show.
    grass = y + leaves * ROW / 2 + (7 if leaves > 0 else -3)
    end_y -= arrives * 6
    outline = f"M{x:g} {y + leaves * 12:g}"
    if end_x != x:
        bend = 20 if end_x > x else -20
        outline += f"V{grass - leaves * 20:g}q0 {leaves * 20} {bend} {leaves * 20}"
        outline += f"H{end_x - bend:g}q{bend} 0 {bend} {arrives * 20}"
    return f"{outline}V{end_y:g}", end_x, end_y, arrives


def _ladder(grid: Grid, link: Link) -> str:
    outline = _course(grid, link)[0]
    return (
        _line(outline, art.WOOD, 13)
        + _line(outline, _FILLS["ladder"], 8)
        + _line(outline, art.WOOD, 10, stroke_dasharray="2.5 7")
    )


def _chute(grid: Grid, link: Link) -> str:
    outline, x, y, heading = _course(grid, link)
    head = f"M{x - 11:g} {y - heading * 2:g}h22l-11 {heading * 17}Z"
    return (
        _line(outline, art.PAPER, 7)
        + _line(outline, art.VIOLET, 5)
        + shape(head, art.VIOLET, "none")
    )


def _line(outline: str, colour: str, width: int, **more: object) -> str:
    return element("path", d=outline, fill="none", stroke=colour, stroke_width=width, **more)
