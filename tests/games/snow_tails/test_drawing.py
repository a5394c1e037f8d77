"""The layout and the picture."""

import re
from collections import defaultdict
from itertools import combinations
from math import dist, hypot
from xml.etree import ElementTree

import pytest

from referee.engine.svg import centre
from referee.games.snow_tails import GAME
from referee.games.snow_tails.components import COURSES
from referee.games.snow_tails.survey import LANE_WIDTH
from referee.games.snow_tails.track import track_of
from tests.games.snow_tails.tables import act, around, name, race, sled, wreck

SVG = "{http://www.w3.org/2000/svg}"
OWN_COURSES = {
    "shortest": ["start", "finish"],
    "loop": ["start", *["corner-left"] * 8, "finish"],
    "coil": ["start", *["u-turn-right"] * 38, "finish"],
}
every_course = pytest.mark.parametrize(
    "course", [*COURSES, *OWN_COURSES.values()], ids=[*COURSES, *OWN_COURSES]
)


def sides(polygon):
    return zip(polygon, [*polygon[1:], polygon[0]], strict=True)


def contains(polygon, point):
    x, y = point
    spanning = [(a, b) for a, b in sides(polygon) if (a[1] > y) != (b[1] > y)]
    return (
        sum(x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in spanning) % 2 == 1
    )


def offset(a, b, point):
    """How far a point is from the line through a and b, signed by its side."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return (dx * (point[1] - a[1]) - dy * (point[0] - a[0])) / hypot(dx, dy)


def straddles(side, other):
    low, high = sorted(offset(*other, end) for end in side)
    return low < -0.2 and high > 0.2  # Corners are rounded to a tenth.


def overlap(one, other):
    return (
        contains(one, centre(other))
        or contains(other, centre(one))
        or any(straddles(a, b) and straddles(b, a) for a in sides(one) for b in sides(other))
    )


def pairs_whose_boxes_meet(cells):
    squares, boxes = defaultdict(list), {}
    for cell in cells:
        xs, ys = zip(*cell.polygon, strict=True)
        boxes[cell.id] = min(xs), max(xs), min(ys), max(ys)
        for x in range(int(min(xs) // 50), int(max(xs) // 50) + 1):
            for y in range(int(min(ys) // 50), int(max(ys) // 50) + 1):
                squares[x, y].append(cell.id)
    for one, other in {pair for ids in squares.values() for pair in combinations(ids, 2)}:
        a, b = boxes[one], boxes[other]
        if a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]:
            yield one, other


def test_the_overlap_check_tells_overlapping_from_touching():
    def square(x, y):
        return [(x, y), (x + 10, y), (x + 10, y + 10), (x, y + 10)]

    assert overlap(square(0, 0), square(9, 9))
    assert overlap(square(0, 0), square(0, 0))
    assert not overlap(square(0, 0), square(10, 3))


@every_course
def test_no_course_overlaps_itself(course):
    cells = GAME.layout(GAME.new(2, {"course": course})).cells
    polygons = {cell.id: cell.polygon for cell in cells}
    pairs = list(pairs_whose_boxes_meet(cells))
    assert pairs
    assert [(a, b) for a, b in pairs if overlap(polygons[a], polygons[b])] == []


@every_course
def test_every_cell_is_on_the_page_and_touches_the_cells_that_it_leads_to(course):
    state = GAME.new(2, {"course": course})
    layout, track = GAME.layout(state), track_of(state.course, state.flag)
    polygons = {cell.id: cell.polygon for cell in layout.cells}
    assert [cell.id for cell in layout.cells] == [name(spot) for spot in track]
    for space in track.values():
        corners = polygons[name(space.at)]
        assert all(0 < x < layout.width and 0 < y < layout.height for x, y in corners)
        for there in filter(None, space.steps):
            assert min(dist(a, b) for a in corners for b in polygons[name(there.at)]) < 0.2


@pytest.mark.parametrize("course", COURSES)
def test_a_named_course_is_turned_to_fit_a_compact_page(course):
    layout = GAME.layout(GAME.new(2, {"course": course}))
    assert 0.7 < layout.width / layout.height < 1.4
    assert layout.width < 62 * LANE_WIDTH


@pytest.mark.parametrize(("tile", "sign"), [("corner-right", 1), ("corner-left", -1)])
def test_right_is_drawn_on_the_driver_s_right(tile, sign):
    layout = GAME.layout(GAME.new(2, {"course": around(tile)}))
    middle = {cell.id: centre(cell.polygon) for cell in layout.cells}
    ahead = middle["1-3-1"], middle["1-3-6"]
    assert offset(*ahead, middle["1-5-1"]) > 0  # With y downward, positive is to the right.
    assert offset(*ahead, middle["4-3-1"]) * sign > 0


def test_cells_have_kinds_and_a_curve_s_first_cells_show_its_limit():
    layout = GAME.layout(GAME.new(2, {"course": around("saplings-a", "u-turn-left")}))
    cells = {cell.id: (cell.kind, cell.label) for cell in layout.cells}
    assert [cells[key] for key in ("0-1-1", "2-1-1", "2-1-2", "3-6-1", "3-6-2", "5-1-1")] == [
        ("start", ""),
        ("sapling", ""),
        ("straight", ""),
        ("curve", "3"),
        ("curve", ""),
        ("finish", ""),
    ]


@every_course
def test_the_picture_shares_the_layout_s_page(course):
    state = GAME.new(5, {"course": course})
    layout, root = GAME.layout(state), ElementTree.fromstring(GAME.picture(state))
    assert root.get("viewBox") == f"0 0 {layout.width} {layout.height}"
    assert root[-1].get("class") == "legend"


def test_each_piece_is_drawn_on_its_cell_and_wrecks_lie_underneath():
    state = race(sled("2-7-3"), wreck("1-2-2"), course=around("u-turn-right"))
    polygons = {cell.id: cell.polygon for cell in GAME.layout(state).cells}
    pieces = ElementTree.fromstring(GAME.picture(state)).findall(f"{SVG}g[@class='piece']")
    assert [piece.get("data-piece") for piece in pieces] == ["seat-1", "seat-0"]
    for piece, cell in zip(pieces, ["1-2-2", "2-7-3"], strict=True):
        transform = piece.find(f".//{SVG}g[@transform]").get("transform")
        x, y = map(float, re.findall(r"[\d.]+", transform)[:2])
        assert contains(polygons[cell], (x, y))


def test_a_felled_sapling_leaves_the_picture_and_not_the_layout():
    before = race(sled("1-1-6"), course=around("saplings-a"))
    after = act(before).state
    assert [GAME.picture(state).count("#17663d") for state in (before, after)] == [10, 9]
    assert GAME.layout(before) == GAME.layout(after)


def test_names_stay_text_and_long_ones_are_clipped():
    root = ElementTree.fromstring(GAME.picture(GAME.new(3), ["<script>\"&'", "W" * 64]))
    texts = {node.text for node in root[-1].iter(f"{SVG}text")}
    assert {"<script>\"&'", "W" * 10 + "…", "Player 3"} <= texts
