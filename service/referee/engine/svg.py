"""Just enough SVG for the pictures. Text and attributes are always escaped."""

import re
from collections.abc import Iterable, Sequence
from html import escape

SEAT_COLOURS = ("#1f6fd0", "#f0b400", "#1c8a52", "#d6408f", "#7446c4")
SEAT_INKS = ("#fff", "#1b2433", "#fff", "#fff", "#fff")
"""What reads well on each seat's colour. Pieces also carry their seat's number, counted from 1."""

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def element(name: str, *children: str, **attributes: object) -> str:
    """`children` are markup. In an attribute's name, `_` stands for `-`."""
    written = "".join(
        f' {key.replace("_", "-")}="{_plain(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def text(content: object, x: float, y: float, **attributes: object) -> str:
    return element("text", _plain(content), x=x, y=y, **attributes)


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{_plain(x)},{_plain(y)}" for x, y in corners)


def centre(corners: Sequence[tuple[float, float]]) -> tuple[float, float]:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def drawing(title: str, width: float, height: float, *children: str) -> str:
    return element(
        "svg",
        element("title", _plain(title)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_plain(width)} {_plain(height)}",
        width=width,
        height=height,
        role="img",
        font_family="system-ui, sans-serif",
    )


def _plain(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return escape(_NOT_XML.sub("\ufffd", str(value)))
