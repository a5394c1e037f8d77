"""The position as SVG: a banner, the board with its pieces, and the legend."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from ...engine.svg import drawing, element
from ...engine.words import N_, Speaker
from . import art
from .about import ABOUT
from .art import at, box, label
from .events import MoveBlocked, PieceMoved
from .layout import BANNER_HEIGHT, CELL, COLUMN, LEGEND_HEIGHT, PANEL_WIDTH, Grid, grid_for
from .scenery import middle, scenery
from .state import OFF_BOARD, View

_NIGHT = "#27452f"
_COLOURS = {"red": N_("Red: {outcome}"), "black": N_("Black: {outcome}")}
_WOULD_MOVE = {
    None: N_("{who} would go to {cell}"),
    "ladder": N_("{who} would climb to {cell}"),
    "trap": N_("{who} would fall to {cell}"),
}
_HUDDLES = {
    1: (1.0, [(0, 0)]),
    2: (0.78, [(-16, 4), (16, 4)]),
    3: (0.64, [(0, -14), (-17, 14), (17, 14)]),
    4: (0.62, [(-15, -15), (15, -15), (-15, 16), (15, 16)]),
}
"""By how many dwarfs share a cell: their size, and their offsets from its middle."""


def draw(view: View, names: Sequence[str], speaker: Speaker) -> str:
    grid = grid_for(view.board)
    legend = at(0, grid.legend_top, _legend(view, names), scale=grid.panel_scale)
    return drawing(
        ABOUT.name,
        grid.width,
        grid.height,
        scenery(view.board),
        at(0, 0, _banner(view, speaker), scale=grid.panel_scale),
        _target(view, grid),
        _piece("witch", at(*middle(grid, view.witch), art.WITCH)),
        *[_dwarf(view, grid, seat) for seat in range(len(view.dwarfs))],
        element("g", legend, **{"class": "legend"}),
    )


def _piece(name: str, figure: str) -> str:
    return element("g", figure, **{"class": "piece", "data-piece": name})


def _dwarf(view: View, grid: Grid, seat: int) -> str:
    position = view.dwarfs[seat].position
    together = [other for other, dwarf in enumerate(view.dwarfs) if dwarf.position == position]
    x, y = middle(grid, position)
    if position == OFF_BOARD:
        scale, right, down = 0.76, COLUMN + 50 + 33 * seat, 2
    else:
        scale, offsets = _HUDDLES[len(together)]
        right, down = offsets[together.index(seat)]
    return _piece(f"seat-{seat}", at(x + right, y + down, art.dwarf(seat), scale=scale))


def _target(view: View, grid: Grid) -> str:
    """Rings the cell where the pending roll would end."""
    if view.pending is None:
        return ""
    move = view.pending.outcome
    left, top = grid.corner(move.to if isinstance(move, PieceMoved) else move.at)
    ring = {"rx": 13, "stroke": art.RED, "stroke_width": 4, "stroke_dasharray": "9 5"}
    return box(left - 2, top - 2, CELL + 4, CELL + 4, "none", **ring)


def _banner(view: View, speaker: Speaker) -> str:
    band = box(0, 0, PANEL_WIDTH + 1, BANNER_HEIGHT, _NIGHT)
    if view.pending:
        outcome = _describe(view.pending.outcome, speaker)
        words = speaker.say(_COLOURS[view.pending.face.colour], outcome=outcome)
        return (
            band
            + at(43, 32, art.die(view.pending.face))
            + label(words, 78, 40, 22, art.PAPER, "start")
        )
    if not view.result:
        words = speaker.say("Dwarf {number} to roll", number=view.active + 1)
    elif view.result.winners:
        words = speaker.say("Snow White is saved!")
    else:
        words = speaker.say("The witch got there first")
    return band + label(words, PANEL_WIDTH / 2, 41, 25, art.PAPER)


def _describe(move: PieceMoved | MoveBlocked, speaker: Speaker) -> str:
    say = speaker.say
    who = say("the witch") if move.seat is None else say("dwarf {number}", number=move.seat + 1)
    if isinstance(move, MoveBlocked):
        return say("{who} would be blocked at {cell}", who=who, cell=move.at)
    return say(_WOULD_MOVE[move.via], who=who, cell=move.to)


def _legend(view: View, names: Sequence[str]) -> str:
    rows = [box(0, 0, PANEL_WIDTH + 1, LEGEND_HEIGHT + 1, _NIGHT)]
    top = 32 if len(names) > 2 else LEGEND_HEIGHT / 2
    for seat, name in enumerate(names):
        row, column = divmod(seat, 2)
        rows.append(at(14 + column * 340, top + row * 49, _entry(view, seat, name)))
    return "".join(rows)


def _entry(view: View, seat: int, name: str) -> str:
    is_active = seat == view.active and not view.result
    edge = art.GOLD if is_active else "none"
    jokers = view.dwarfs[seat].jokers
    return "".join(
        [
            box(0, -21, 332, 42, art.PAPER, rx=11, stroke=edge, stroke_width=5),
            at(25, 0, art.dwarf(seat), scale=0.62),
            label(_clip(name), 48, 7, 20, anchor="start"),
            at(280, 0, art.JOKER) + label(f"×{jokers}", 295, 7, 19, anchor="start")
            if jokers
            else "",
        ]
    )


def _clip(name: str) -> str:
    """As much of a name as fits its place in the legend, going by rough letter widths."""
    room = 9.6
    for index, letter in enumerate(name):
        is_wide = letter in "MWmw@%" or east_asian_width(letter) in "WF"
        room -= 1.1 if is_wide else 0.78 if letter.isupper() else 0.62
        if room < 0:
            return name[:index] + "…"
    return name
