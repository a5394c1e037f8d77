"""Reads a review, page by page."""

from collections.abc import AsyncIterator
from dataclasses import replace

from .._calls import Call
from ..types import Review
from .transport import AsyncTransport


async def review_pages(
    transport: AsyncTransport, call: Call, seat: int | None, after_index: int | None
) -> AsyncIterator[Review]:
    while True:
        query = {"seat": seat, "after_index": after_index}
        page = await transport.json(replace(call, query=query))
        after_index = page["moves"][-1]["index"] if page["more"] and page["moves"] else None
        yield page
        if after_index is None:
            return


async def whole_review(pages: AsyncIterator[Review]) -> Review:
    """Only the first page has the chart and the turning points."""
    first, *others = [page async for page in pages]
    moves = [move for page in (first, *others) for move in page["moves"]]
    return {**first, "moves": moves, "more": False}
