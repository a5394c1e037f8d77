"""The race in SVG. A cell's art is drawn in a square of 100 around its centre, then scaled."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees
from unicodedata import combining, east_asian_width

from ...engine.documents import Cell
from ...engine.svg import SEAT_COLOURS, SEAT_INKS, centre, drawing, element, points, text
from .components import FULL_CUBE, START, Track
from .layout import LEGEND_ROW, MARGIN, TILE, WIDTH, layout
from .state import PlayerView, View
from .vocabulary import Vocabulary

_INK, _FAINT, _WATER, _LANE = "#1b2433", "#55677e", "#e3f0f8", "#9fc4de"
_GROUND = {
    "start": "#f4f9fc",
    "finish": "#fff",
    "plain": "#fff",
    "ice": "#b5ecf7",
    "lava": "#4a2326",
    "forward": "#dbe8ff",
    "back": "#ffe1dc",
}
_FLAME = (
    "M2-31C6-17 22-10 22 8A22 22 0 0 1-22 8C-22-2-17-8-13-13C-12-7-9-4-7-3C-9-15-5-25 2-31Z",
    "M1-1C4 7 11 10 11 18A11 11 0 0 1-11 18C-11 10-2 8 1-1Z",
)
_START_SPOTS = ((-22, -27), (22, -27), (-22, 13), (22, 13))
_NAME_SIZE, _NAME_EMS = 21, 9.5
_ROW_EMS, _STATUS_LETTER_EMS = 14, 0.45
"""The name and the status share a row, so a long status shortens the name."""


def picture(view: View, names: Sequence[str], words: Vocabulary) -> str:
    board = layout(view.track, len(view.players))
    taken = {player.position for player in view.players if player.out is None}
    signs = [_sign(cell, int(cell.id) in taken, words) for cell in board.cells]
    pawns = [
        _pawn(view, seat, board.cells[player.position])
        for seat, player in enumerate(view.players)
        if player.out is None
    ]
    top = board.height - MARGIN - len(names) * LEGEND_ROW
    rows = [
        _legend_row(view, seat, name, top + seat * LEGEND_ROW, words)
        for seat, name in enumerate(names)
    ]
    return drawing(
        words.say("Cool Runnings, turn {turn}", turn=view.turn),
        board.width,
        board.height,
        _ground(view.track, len(view.players)),
        *signs,
        *pawns,
        element("g", *rows, **{"class": "legend"}),
    )


@lru_cache(maxsize=32)
def _ground(track: Track, player_count: int) -> str:
    """All that stays the same throughout a race."""
    board = layout(track, player_count)
    lane = element(
        "polyline",
        points=points(centre(cell.polygon) for cell in board.cells),
        fill="none",
        stroke=_LANE,
        stroke_width=56 * _scale(board.cells[0]),
        stroke_linejoin="round",
    )
    tiles = [
        element("polygon", points=points(cell.polygon), fill=_GROUND[cell.kind])
        for cell in board.cells
    ]
    return "".join(
        [
            element("rect", width=board.width, height=board.height, rx=18, fill=_WATER),
            lane,
            element("g", *tiles, stroke=_LANE, stroke_width=1.5),
            *[_arrow(cell, following) for cell, following in pairwise(board.cells)],
        ]
    )


def _scale(cell: Cell) -> float:
    xs = [x for x, _ in cell.polygon]
    return (max(xs) - min(xs)) / TILE


def _on(cell: Cell, *art: str) -> str:
    return _at(*centre(cell.polygon), _scale(cell), *art)


def _at(x: float, y: float, scale: float, *art: str) -> str:
    return element("g", *art, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3f})")


def _arrow(cell: Cell, following: Cell) -> str:
    (x1, y1), (x2, y2) = centre(cell.polygon), centre(following.polygon)
    turn = f"rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
    head = element("path", d="M-5-9L7 0L-5 9Z", fill="#5b93bb", stroke="#fff", transform=turn)
    return _at((x1 + x2) / 2, (y1 + y2) / 2, _scale(cell), head)


def _sign(cell: Cell, taken: bool, words: Vocabulary) -> str:
    """A cell's number and symbol. Under a pawn, the symbol shrinks into a corner."""
    if cell.kind == "finish":
        return _on(cell, _chequers(), "" if taken else _word(words.say("FINISH"), 39, 19))
    if cell.kind == "start":
        start = words.say("START")
        return _on(cell, _word(start, 45, 15) if taken else _word(start, 8, 23))
    number = text(
        cell.id, -42, -31, font_size=15, fill="#f5d9cf" if cell.kind == "lava" else _FAINT
    )
    symbol = _symbol(cell)
    return _on(cell, number, _at(31, -33, 0.42, symbol) if symbol and taken else symbol)


def _symbol(cell: Cell) -> str:
    if cell.kind == "lava":
        outer, inner = _FLAME
        return element("path", d=outer, fill="#ff6b2c") + element("path", d=inner, fill="#ffd15c")
    if cell.kind == "ice":
        spoke = "M0-28V28M-8-24L0-16L8-24M-8 24L0 16L8 24"
        spokes = [element("path", d=spoke, transform=f"rotate({turn})") for turn in (0, 60, 120)]
        return element(
            "g", *spokes, fill="none", stroke="#14759c", stroke_width=4, stroke_linecap="round"
        )
    if cell.label:
        colour = "#1a56b8" if cell.kind == "forward" else "#c0281c"
        return _word(cell.label.replace("-", "−"), 15, 44, colour)
    return ""


def _chequers() -> str:
    squares = [
        f"M{column * 14 - 42} {row * 14 - 40}h14v14h-14z"
        for row in range(4)
        for column in range(row % 2, 6, 2)
    ]
    return element("path", d="".join(squares), fill=_INK)


def _word(content: object, y: float, size: float, colour: str = _INK) -> str:
    return text(content, 0, y, font_size=size, font_weight=700, text_anchor="middle", fill=colour)


def _pawn(view: View, seat: int, cell: Cell) -> str:
    player = view.players[seat]
    x, y, size = (*_START_SPOTS[seat], 0.58) if player.position == START else (0, 9, 1.05)
    placed = _on(cell, _at(x, y, size, _holder(seat, player.cube)))
    return element("g", placed, **{"class": "piece"}, data_piece=f"seat-{seat}")


def _holder(seat: int, cube: int) -> str:
    """A cup in the seat's colour, and in it an ice cube that shrinks with its volume."""
    side = 12 + 30 * (cube / FULL_CUBE) ** 0.5
    top = 5 - side * 0.9
    ice = element("rect", x=-side / 2, y=top, width=side, height=side, rx=side / 6, fill="#dff7ff")
    glint = f"M{-side * 0.3:.1f} {top + side * 0.5:.1f}v{-side * 0.3:.1f}h{side * 0.3:.1f}"
    cup = "M-30-2H30L25 26Q24 32 18 32H-18Q-24 32-25 26Z"
    return "".join(
        [
            element("g", ice, stroke="#3f93ba", stroke_width=2) if cube else "",
            element("path", d=glint, fill="none", stroke="#fff", stroke_width=3) if cube else "",
            element("path", d=cup, fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=2.5),
            _word(seat + 1, 25, 28, SEAT_INKS[seat]),
        ]
    )


def _legend_row(view: View, seat: int, name: str, top: float, words: Vocabulary) -> str:
    player, status = view.players[seat], _status(view, seat, words)
    card = element(
        "rect",
        width=WIDTH - 2 * MARGIN,
        height=LEGEND_ROW - 5,
        rx=10,
        fill="#fff",
        stroke=SEAT_COLOURS[seat] if status else "none",
        stroke_width=2,
    )
    room = min(_NAME_EMS, _ROW_EMS - _STATUS_LETTER_EMS * len(status))
    ink = _INK if player.out is None else _FAINT
    return _at(
        MARGIN,
        top + 5,
        1,
        card,
        _at(27, 20, 0.55, _holder(seat, player.cube)),
        text(_clipped(name, room), 54, 28, font_size=_NAME_SIZE, font_weight=600, fill=ink),
        text(status, 372, 27, font_size=17, font_weight=700, text_anchor="end", fill=_INK),
        _supplies(view, player, words),
    )


def _status(view: View, seat: int, words: Vocabulary) -> str:
    if view.result:
        return words.say("wins") if seat in view.result.winners else ""
    if not view.attack:
        return words.say("to play") if seat == view.active else ""
    if seat != view.attack.target:
        return ""
    if view.attack.guessing:
        return words.say("guessing")
    return words.say("{attack}!", attack=words.attack(view.attack.kind).lower())


def _supplies(view: View, player: PlayerView, words: Vocabulary) -> str:
    """A gauge of the ice that is left, and the backs of the cards held."""
    if player.out is not None:
        melted = words.say("melted in turn {turn}", turn=player.out)
        return text(melted, 386, 27, font_size=17, fill=_FAINT)
    backs = [
        element("rect", x=530 + 12 * index, y=9, width=17, height=24, rx=3)
        for index in range(player.hand_size)
    ]
    hand = element("g", *backs, fill="#35587c", stroke="#fff", stroke_width=1.5)
    if view.melting == "reported":
        return text(words.say("real cube"), 386, 27, font_size=17, fill=_FAINT) + hand
    gauge = [
        element("rect", x=386, y=9, width=132 * share, height=24, rx=5, fill=colour)
        for share, colour in ((1, "#edf2f6"), (player.cube / FULL_CUBE, "#93d9f0"))
    ]
    amount = text(words.ice(player.cube), 394, 27, font_size=17, fill=_INK)
    return "".join([*gauge, amount, hand])


def _clipped(name: str, room: float) -> str:
    """SVG can't clip text to a width without knowing the font, so the width is estimated."""
    ems = 0.0
    for index, letter in enumerate(name):
        if east_asian_width(letter) in "WF" or letter in "MWmw@%":
            ems += 1.15
        elif not combining(letter):
            ems += 0.78 if letter.isupper() else 0.62
        if ems > room:
            return name[:index].rstrip() + "…"
    return name
