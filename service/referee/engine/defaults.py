"""The standings, layout and picture of a game that brings only its rules."""

import json
from collections.abc import Sequence

from . import svg
from .documents import Cell, Layout, Result, Standing, to_data
from .standings import Place, rank_places

_WIDTH, _HEIGHT = 480, 320
_MARGIN, _LINE_HEIGHT, _LINE_CHARACTERS = 16, 22, 56
_NOT_DRAWN = ("game", "rules")

PLAIN_LAYOUT = Layout(
    _WIDTH,
    _HEIGHT,
    (Cell("board", "board", "", ((0, 0), (_WIDTH, 0), (_WIDTH, _HEIGHT), (0, _HEIGHT))),),
)


def plain_standings(player_count: int, result: Result | None) -> tuple[Standing, ...]:
    won = [result is not None and seat in result.winners for seat in range(player_count)]
    return rank_places([Place((has_won,), None, float(has_won)) for has_won in won])


def plain_picture(title: str, layout: Layout, view: object, names: Sequence[str]) -> str:
    """One line for each seat and for each field of the view, scaled down if they don't fit."""
    legend = [f"{seat + 1}. {name}" for seat, name in enumerate(names)]
    fields = [
        f"{name.replace('_', ' ')}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in to_data(view).items()
        if name not in _NOT_DRAWN and value is not None
    ]
    height = 2 * _MARGIN + _LINE_HEIGHT * (len(legend) + len(fields) + 2)
    page = svg.element(
        "g",
        svg.element("g", *_lines([title], 0), font_weight="bold"),
        svg.element("g", *_lines(legend, 1), **{"class": "legend"}),
        *_lines(fields, len(legend) + 2),
        fill="#1b2433",
        font_size=14,
        transform=f"scale({min(layout.width / _WIDTH, layout.height / height):.3f})",
    )
    paper = svg.element("rect", width=layout.width, height=layout.height, fill="#f7f4ec")
    return svg.drawing(title, layout.width, layout.height, paper, page)


def _lines(texts: Sequence[str], first: int) -> list[str]:
    return [
        svg.text(_clipped(text), _MARGIN, _MARGIN + _LINE_HEIGHT * (line + 0.7))
        for line, text in enumerate(texts, first)
    ]


def _clipped(text: str) -> str:
    return text if len(text) <= _LINE_CHARACTERS else text[: _LINE_CHARACTERS - 1] + "…"
