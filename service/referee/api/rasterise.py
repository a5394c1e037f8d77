"""A script: turns the SVG on stdin into a PNG on stdout. It imports nothing of Referee's.

python rasterise.py WIDTH
"""

import sys
from importlib.resources import files

import resvg_py

_FONT = "Noto Sans"
_TALLEST = 4_000


def rasterise(svg: str, width: int) -> bytes:
    """With the packaged fonts alone, so that every machine draws the same."""
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=width,
        height=_TALLEST,
        skip_system_fonts=True,
        font_dirs=[str(files("manimgx_fonts"))],
        font_family=_FONT,
        sans_serif_family=_FONT,
        serif_family=_FONT,
        monospace_family=_FONT,
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(rasterise(sys.stdin.buffer.read().decode(), int(sys.argv[1])))
