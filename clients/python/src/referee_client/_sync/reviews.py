# Generated from ../_async/reviews.py by `make openapi`. Don't edit.
"""Reads a review, page by page."""

from collections.abc import Iterator
from dataclasses import replace

from .._calls import Call
from ..types import Review
from .transport import Transport


def review_pages(
    transport: Transport, call: Call, seat: int | None, after_index: int | None
) -> Iterator[Review]:
    while True:
        query = {"seat": seat, "after_index": after_index}
        page = transport.json(replace(call, query=query))
        after_index = page["moves"][-1]["index"] if page["more"] and page["moves"] else None
        yield page
        if after_index is None:
            return


def whole_review(pages: Iterator[Review]) -> Review:
    """Only the first page has the chart and the turning points."""
    first, *others = list(pages)
    moves = [move for page in (first, *others) for move in page["moves"]]
    return {**first, "moves": moves, "more": False}
