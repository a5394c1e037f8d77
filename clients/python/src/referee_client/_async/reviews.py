"""Reads a review, page by page."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

from .._calls import Call
from .transport import AsyncTransport


async def reviewed_moves(
    transport: AsyncTransport, call: Call, seat: int | None, after_index: int | None
) -> AsyncIterator[Any]:
    while True:
        query = {"seat": seat, "after_index": after_index}
        page = await transport.json(replace(call, query=query))
        has_more = page["more"] and page["moves"]
        after_index = page["moves"][-1]["index"] if has_more else None
        for move in page["moves"]:
            yield move
        if not has_more:
            return
