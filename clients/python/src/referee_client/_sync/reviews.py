# Generated from ../_async/reviews.py by `make openapi`. Don't edit.
"""Reads a review, page by page."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .._calls import Call
from .transport import Transport


def reviewed_moves(
    transport: Transport, call: Call, seat: int | None, after_index: int | None
) -> Iterator[Any]:
    while True:
        query = {"seat": seat, "after_index": after_index}
        page = transport.json(replace(call, query=query))
        has_more = page["more"] and page["moves"]
        after_index = page["moves"][-1]["index"] if has_more else None
        yield from page["moves"]
        if not has_more:
            return
