"""The figures and props of the picture, each drawn around the origin at about a cell's size."""

from ...engine.svg import SEAT_COLOURS, SEAT_INKS, element, text
from .components import Face

INK = "#2b2430"
PAPER = "#fffaf0"
GOLD = "#f2c14e"
RED = "#c8322f"
WOOD = "#8a5a2b"
VIOLET = "#6a3d9a"
_SKIN = "#f8d5b4"
_STONE = "#6f6a80"


def at(x: float, y: float, *children: str, scale: float = 1.0) -> str:
    return element("g", *children, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3f})")


def label(
    content: object, x: float, y: float, size: int, fill: str = INK, anchor: str = "middle"
) -> str:
    return text(content, x, y, font_size=size, font_weight=700, fill=fill, text_anchor=anchor)


def shape(outline: str, fill: str, edge: str = INK, width: float = 1.5) -> str:
    return element(
        "path", d=outline, fill=fill, stroke=edge, stroke_width=width, stroke_linejoin="round"
    )


def disc(x: float, y: float, radius: float, fill: str, edge: str = "none") -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=edge, stroke_width=1.5)


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def dwarf(seat: int) -> str:
    return "".join(
        [
            shape("M-17 3Q-19 22 0 30Q19 22 17 3Z", "#fff"),
            shape("M-12 3Q-12 14 0 12Q12 14 12 3Z", _SKIN, "none"),
            disc(-6, 8, 1.5, INK),
            disc(6, 8, 1.5, INK),
            disc(0, 12, 3.6, "#e9967a"),
            shape("M-21 4Q-17-24 3-30Q18-20 21 4Q0 6-21 4Z", SEAT_COLOURS[seat]),
            label(seat + 1, 0, -1, 23, SEAT_INKS[seat]),
        ]
    )


WITCH = "".join(
    [
        shape("M-15 2Q-22 18-19 28H19Q22 18 15 2Z", "#4b3a63"),
        shape("M-11 2Q-12 19 0 26Q12 19 11 2Z", "#a6d279"),
        shape("M-8 8l5 2M8 8l-5 2M-4 19q4 2 8-1M0 11l3 4h-3", "none"),
        shape("M-26 4Q-16-2-12-4L-1-30L14-25L5-22L12-4Q16-2 26 4Q0 9-26 4Z", INK, "#fff", 1.2),
        shape("M-12-4Q0 0 12-4L10-9Q0-6-10-9Z", "#b07ce8", "none"),
        disc(19, 22, 6.5, RED, INK),
        shape("M19 16l2-4", "none"),
    ]
)

SNOW_WHITE = "".join(
    [
        shape("M-19 28Q-17 14 0 13Q17 14 19 28Z", "#fff"),
        shape("M-16 12Q-21-19 0-20Q21-19 16 12Q0 17-16 12Z", INK),
        shape("M-11-2Q-3-5 0-12Q3-5 11-2Q11 14 0 15Q-11 14-11-2Z", "#fdeee2", "none"),
        disc(-4.5, 2, 1.5, INK),
        disc(4.5, 2, 1.5, INK),
        shape("M-4 8q4 4 8 0Z", RED, RED),
        shape("M-9-18l-2-10 7 4 4-6 4 6 7-4-2 10Z", "#fff"),
    ]
)

CASTLE = shape("M-28 30V-26h6v6h5v-6h6V-8H11V-26h6v6h5v-6h6V30Z", _STONE) + shape(
    "M-9 30V14a9 9 0 0 1 18 0V30ZM-21-10h3v9h-3ZM18-10h3v9h-3Z", INK
)

MINE = "".join(
    [
        shape("M-31 30L-24-6L-8-24L10-20L25-4L31 30Z", "#b3a48e"),
        shape("M-13 30V0H13V30Z", INK),
        shape("M-16 30V1h5V30ZM11 30V1h5V30ZM-19-5H19V1H-19Z", WOOD),
    ]
)

PICKAXE = shape("M-8 10L6-6", "none", WOOD, 3.5) + shape("M-5-11Q10-12 12 3Q6-6-5-11Z", _STONE)

TREE = shape("M-3 18h6v10h-6Z", WOOD, "none") + shape(
    "M0-28L13-8H7L18 7H11L23 21H-23L-11 7H-18L-7-8H-13Z", "#4f8f5b", "none"
)

JOKER = box(-11, -15, 22, 30, GOLD, rx=4, stroke=INK, stroke_width=1.5) + shape(
    "M0-8L2.4-2.8L8-2.3L3.8 1.6L5 7.2L0 4.4L-5 7.2L-3.8 1.6L-8-2.3L-2.4-2.8Z", INK, "none"
)


def die(face: Face) -> str:
    fill = RED if face.colour == "red" else "#16121a"
    cube = box(-21, -21, 42, 42, fill, rx=9, stroke=PAPER, stroke_width=2.5)
    return cube + label(face.pips, 0, 9, 26, "#fff")
