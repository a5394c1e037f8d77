# Generated from ../_async/updates.py by `make openapi`. Don't edit.
"""Follows a match over as many connections as it takes."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

from .. import _answers
from .._calls import JSON, Call, Response
from .._errors import ConnectionFailed, RefereeError
from .._events import EventParser
from .._io import Stop
from .._progress import Progress
from .._retry import ONCE, delay, next_delay
from .transport import Transport


def follow(
    transport: Transport, call: Call, progress: Progress, stop: Stop
) -> Generator[Any, None, None]:
    settings, failures = transport.settings, 0
    while True:
        failure: RefereeError | None = None
        try:
            with closing(_follow_connection(transport, call, progress, stop)) as updates:
                yield from updates
        except RefereeError as error:
            failure = error
        if progress.has_ended:
            return
        if progress.is_connected and isinstance(failure, ConnectionFailed | None):
            # However a good connection ends, the next one will say if anything is wrong. The pause
            # keeps the readers of a server that stops from all coming back at the same moment.
            failures, seconds = 0, delay(settings.stream_retry, 1)
        else:
            failures += 1
            retry = settings.stream_retry if progress.has_begun else settings.retry
            seconds = next_delay(retry, failures, failure or _ended_early(settings.url))
        stop.sleep(seconds)


def _follow_connection(
    transport: Transport, call: Call, progress: Progress, stop: Stop
) -> Generator[Any, None, None]:
    progress.start_connection()
    settings, parser = transport.settings, EventParser()
    request = settings.request(replace(call, query={**call.query, "after": progress.after}))
    with transport.network.open(request, stop) as (response, chunks):
        if _answers.checked(settings.url, call, response).status != 204:
            for chunk in chunks:
                yield from _take(progress, response, parser.feed(chunk))
                if progress.has_ended or progress.is_overdue:
                    break
            return
    # The match has ended, and no entry is new. A stream still gives the match as it is.
    read = replace(call, path=call.path.removesuffix("/stream"), accept=JSON)
    match = transport.send(read, ONCE, stop).document
    if update := progress.take({"match": match, "log": []}):
        yield update


def _take(progress: Progress, response: Response, events: Iterator[bytes | None]) -> Iterator[Any]:
    for data in events:
        if data is None:
            progress.note_heartbeat()
        elif update := progress.take(_answers.update_in(response, data)):
            yield update
        if progress.has_ended or progress.is_overdue:
            return


def _ended_early(url: str) -> RefereeError:
    detail = f"The stream from {url} ended before its first update."
    return ConnectionFailed("connection_failed", detail)
