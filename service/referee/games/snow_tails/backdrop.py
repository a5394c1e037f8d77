"""The part of the picture that stays the same for a whole race."""

from cmath import phase
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import degrees

from ...engine.svg import element, points, text
from .components import LANES, Course, Side
from .layout import cells_of, outline
from .survey import BANK, LANE_WIDTH, Stretch, Survey, survey_of

INK = "#1b2433"
RED = "#c62f3b"
_FILLS = {
    "start": "#dff3e4",
    "straight": "#fff",
    "sapling": "#fff",
    "curve": "#fff6df",
    "finish": "#dff3e4",
}
_VERGE = BANK + 0.1


@lru_cache(maxsize=16)
def backdrop_of(course: Course, flag: Side) -> str:
    survey = survey_of(course)
    parts = [
        element("rect", width=survey.width, height=survey.height, fill="#a9c8e2"),
        *_woods(survey),
        _snow(survey.stretches),
        *_cells(course),
    ]
    for name, stretch in zip(course, survey.stretches, strict=True):
        parts += _obstacles(stretch, is_chasm=name == "chasm")
    for stretch in survey.stretches:
        if stretch.tile.turn:
            parts += _limit(stretch)
    return "".join([*parts, _start(survey.stretches[0]), *_finish(survey.stretches[-1], flag)])


def placed(at: complex, *children: str, facing: complex = 1, scale: float = 1.0) -> str:
    """Shapes drawn around the origin and facing right, put on the page."""
    move = f"translate({at.real:.1f} {at.imag:.1f})"
    turn = f" rotate({degrees(phase(facing)):.0f})" if facing != 1 else ""
    size = f" scale({scale:.2f})" if scale != 1 else ""
    return element("g", *children, transform=move + turn + size)


def fir(fill: str) -> str:
    shape = "M0-12 6-4H3L9 5H2V10H-2V5H-9L-3-4H-6Z"
    return element("path", d=shape, fill=fill, stroke_linejoin="round")


def _line(corners: Sequence[complex], **attributes: object) -> str:
    path = points((corner.real, corner.imag) for corner in corners)
    return element("polyline", points=path, fill="none", **attributes)


def _snow(stretches: Sequence[Stretch]) -> str:
    road = [stretches[0].origin]
    for stretch in stretches:
        count = 24 if stretch.angle else 1
        road += [stretch.point(step / count) for step in range(1, count + 1)]
    width = 2 * BANK * LANE_WIDTH
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return _line(road, stroke="#d5e5f3", stroke_width=width, **rounded)


def _woods(survey: Survey) -> Iterator[str]:
    """Firs on a loose grid, wherever they are well clear of the road."""
    road = [survey.stretches[0].origin]
    road += [point for stretch in survey.stretches for point in stretch.middle()]
    gap = max(survey.width, survey.height) / 13
    for row in range(int(survey.height / gap)):
        for column in range(int(survey.width / gap)):
            scatter = (row * 37 + column * 61 + row * column * 17) % 100 / 100
            at = complex(column + 0.3 + 0.6 * scatter, row + 0.3 + 0.6 * (scatter * 7 % 1)) * gap
            if scatter < 0.7 and all(abs(at - p) > (BANK + 1.8) * LANE_WIDTH for p in road):
                yield placed(at, fir("#8db2d2"), scale=1.6 + scatter)


def _cells(course: Course) -> Iterator[str]:
    for kind, fill in _FILLS.items():
        shapes = "".join(f"M{points(c.polygon)}Z" for c in cells_of(course) if c.kind == kind)
        if shapes:
            yield element("path", d=shapes, fill=fill, stroke="#7f9bb8", stroke_linejoin="round")


def _obstacles(stretch: Stretch, is_chasm: bool) -> Iterator[str]:
    fill, ink = ("#27405f", "#8fb4da") if is_chasm else ("#8fb0cf", "#fff")
    mark = "M-8-5-3 2 1-3 8 5" if is_chasm else "M-9 4Q-4-8 1 2Q5-4 9 4"
    for lane, cell in sorted(stretch.tile.scenery):
        corners = points(outline(stretch, lane, cell - 1, cell))
        yield element("polygon", points=corners, fill=fill, stroke=fill)
        yield placed(
            stretch.lane_point(cell - 0.5, lane - 0.5),
            element("path", d=mark, fill="none", stroke=ink, stroke_width=2),
        )


def _limit(curve: Stretch) -> list[str]:
    """A line across the curve's entry, and a sign on its outside."""
    outside = -curve.tile.turn
    sign = curve.point(0, outside * _VERGE)
    return [
        _line([curve.point(0, -outside * LANES / 2), sign], stroke=RED, stroke_width=4),
        placed(
            sign,
            element("circle", r=21, fill="#fff", stroke=RED, stroke_width=6),
            text(curve.tile.limit, 0, 10, font_size=28, font_weight=700, text_anchor="middle"),
        ),
    ]


def _start(start: Stretch) -> str:
    arrows = element(
        "path",
        d="M-58-22-42 0-58 22M-36-22-20 0-36 22",
        fill="none",
        stroke="#5f84a8",
        stroke_width=7,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return placed(start.origin, arrows, facing=start.heading)


def _finish(finish: Stretch, flag: Side) -> list[str]:
    pole = finish.point(0, -_VERGE if flag == "left" else _VERGE)
    return [
        placed(finish.point(0, -LANES / 2), _chequers(2, 20, 6, -6, 0), facing=finish.heading),
        placed(
            pole,
            element("path", d="M-17 26V-24", stroke=INK, stroke_width=4, stroke_linecap="round"),
            _chequers(4, 3, 10, -16, -23),
        ),
    ]


def _chequers(columns: int, rows: int, size: int, x: int, y: int) -> str:
    dark = "".join(
        f"M{x + column * size} {y + row * size}h{size}v{size}h-{size}Z"
        for column in range(columns)
        for row in range(column % 2, rows, 2)
    )
    cloth = element(
        "rect", x=x, y=y, width=columns * size, height=rows * size, fill="#fff", stroke=INK
    )
    return cloth + element("path", d=dark, fill=INK)
