"""The race in SVG: saplings and sleds on the backdrop, and a legend below."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from ...engine.svg import SEAT_COLOURS, SEAT_INKS, drawing, element, text
from ...engine.words import N_, Speaker
from .backdrop import INK, RED, backdrop_of, fir, placed
from .components import WRECKING_DENTS
from .layout import LEGEND_PADDING, LEGEND_ROW, LEGEND_WIDTH, layout_of
from .state import SledView, Spot, View
from .survey import Survey, survey_of
from .track import race_order, track_of

_POSITIONS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))
_NAME_ROOM = 19
"""In letters of ordinary width."""


def picture_of(view: View, names: Sequence[str], speaker: Speaker) -> str:
    survey, layout = survey_of(view.course), layout_of(view.course, len(view.sleds))
    wrecks_first = sorted(enumerate(view.sleds), key=lambda each: each[1].out is None)
    return drawing(
        speaker.say("Snow Tails, round {round}", round=view.round),
        layout.width,
        layout.height,
        element("rect", width=layout.width, height=layout.height, fill="#f4f8fc"),
        backdrop_of(view.course, view.flag),
        *_saplings(view, survey),
        *(_sled(seat, sled, survey) for seat, sled in wrecks_first),
        _legend(view, names, survey, speaker),
    )


def _pose(at: Spot, survey: Survey) -> tuple[complex, complex]:
    """The middle of a cell, and the way that its lane runs there."""
    stretch = survey.stretches[at.tile]
    back, front = stretch.tile.edges[at.lane - 1][at.cell - 1 : at.cell + 1]
    tail, middle, nose = (
        stretch.lane_point(edge, at.lane - 0.5) for edge in (back, (back + front) / 2, front)
    )
    return middle, nose - tail


def _saplings(view: View, survey: Survey) -> Iterator[str]:
    felled = set(view.felled)
    stump = element("circle", r=4, fill="#e2c79c", stroke="#8a6238", stroke_width=2)
    sapling = fir("#17663d")
    for index, stretch in enumerate(survey.stretches):
        for lane, cell in sorted(stretch.tile.saplings):
            at = Spot(index, lane, cell)
            yield placed(_pose(at, survey)[0], stump if at in felled else sapling)


def _sled(seat: int, sled: SledView, survey: Survey) -> str:
    at, facing = _pose(sled.at, survey)
    shapes = [placed(at, _hull(seat), facing=facing), placed(at, _number(seat))]
    if sled.out is not None:
        cross = element("path", d="M-13-13 13 13M13-13-13 13", stroke=INK, stroke_width=3)
        shapes = [element("g", *shapes, placed(at, cross), opacity=0.55)]
    return _group({"class": "piece", "data-piece": f"seat-{seat}"}, *shapes)


def _hull(seat: int) -> str:
    runners = element("path", d="M-16-7H0M-16 7H0", stroke=INK, stroke_width=3)
    body = element(
        "path",
        d="M-12-11.5H3Q12-11 16 0Q12 11 3 11.5H-12Z",
        fill=SEAT_COLOURS[seat],
        stroke=INK,
        stroke_width=2,
        stroke_linejoin="round",
    )
    return runners + body


def _number(seat: int) -> str:
    ink = SEAT_INKS[seat]
    return text(seat + 1, 0, 7.5, fill=ink, font_size=21, font_weight=700, text_anchor="middle")


def _legend(view: View, names: Sequence[str], survey: Survey, speaker: Speaker) -> str:
    order = race_order(track_of(view.course, view.flag), view.sleds)
    rows = [
        placed(
            complex(0, LEGEND_PADDING + (seat + 0.5) * LEGEND_ROW),
            *_legend_row(view, seat, name, order, speaker),
        )
        for seat, name in enumerate(names)
    ]
    transform = f"translate(0 {survey.height}) scale({survey.width / LEGEND_WIDTH:.4f})"
    return _group({"class": "legend", "transform": transform, "fill": INK}, *rows)


def _legend_row(
    view: View, seat: int, name: str, order: Sequence[int], speaker: Speaker
) -> Iterator[str]:
    sled, say = view.sleds[seat], speaker.say
    if seat in view.order[:1]:
        yield element("rect", x=4, y=-16, width=LEGEND_WIDTH - 8, height=32, rx=8, fill="#dbe9f6")
        yield element("path", d="M9-6 17 0 9 6Z")
    yield placed(40 + 0j, _hull(seat), _number(seat))
    yield text(_clipped(name), 66, 6, font_size=17, font_weight=600)
    standing = say(_POSITIONS[order.index(seat)]) if seat in order else say("out")
    if view.result and seat in view.result.winners:
        standing = say("won")
    yield text(standing, 316, 6, font_size=16, font_weight=700, text_anchor="end")
    yield text(say("dogs {left} · {right}", left=sled.left, right=sled.right), 328, 6, font_size=16)
    yield text(say("brake {value}", value=sled.brake), 424, 6, font_size=16)
    for dent in range(WRECKING_DENTS):
        yield placed(complex(512 + 17 * dent, 0), _dent(is_taken=dent < sled.dents))


def _dent(is_taken: bool) -> str:
    if is_taken:
        return element("path", d="M-5-5 5 5M5-5-5 5", stroke=RED, stroke_width=3)
    return element("circle", r=4, fill="none", stroke="#7f9bb8", stroke_width=1.5)


def _clipped(name: str) -> str:
    used = 0.0
    for index, letter in enumerate(name):
        is_wide = letter in "MWmw@%" or east_asian_width(letter) in "WF"
        used += 1.8 if is_wide else 1.25 if letter.isupper() else 1
        if used > _NAME_ROOM:
            return name[:index] + "…"
    return name


def _group(attributes: dict[str, str], *children: str) -> str:
    return element("g", *children, **attributes)
