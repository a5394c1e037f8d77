"""Draws PNGs in a child process.

resvg holds the interpreter's lock for the tenths of a second that it works, so a thread would
still hold up every other request of the worker.
"""

import subprocess
import sys
import threading
from pathlib import Path

from .problems import ApiError

_SCRIPT = Path(__file__).with_name("rasterise.py")
_LONGEST_SECONDS = 60
_MOST_WAITING = 16


class PngDrawer:
    """Draws one at a time, so that a worker's pictures never take more than one core."""

    def __init__(self, most_waiting: int = _MOST_WAITING) -> None:
        self._places = threading.BoundedSemaphore(most_waiting + 1)
        self._drawing = threading.Lock()

    def draw(self, svg: str, width: int) -> bytes:
        if not self._places.acquire(blocking=False):
            detail = "Too many PNGs are waiting to be drawn. Try again, or use the SVG."
            raise ApiError("rate_limited", detail, headers=[("Retry-After", "1")])
        try:
            with self._drawing:
                return _run_script(svg, width)
        finally:
            self._places.release()


def _run_script(svg: str, width: int) -> bytes:
    # -P keeps the script's neighbours, such as `fields.py`, from shadowing other modules.
    command = [sys.executable, "-P", str(_SCRIPT), str(width)]
    child = subprocess.run(
        command, input=svg.encode(), capture_output=True, timeout=_LONGEST_SECONDS
    )
    if child.returncode:
        raise RuntimeError(f"A PNG could not be drawn: {child.stderr.decode(errors='replace')}")
    return child.stdout
