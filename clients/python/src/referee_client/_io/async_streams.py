"""An async generator that another task can close, even while it waits for the network."""

import asyncio
import weakref
from collections.abc import AsyncGenerator, Awaitable, Callable
from functools import partial
from typing import Any, Self, TypeVar

from .sync_streams import Stopped

ItemT = TypeVar("ItemT")

# The event loop refers to tasks only weakly.
_closing: set[asyncio.Task[None]] = set()


class AsyncStop:
    """A request to stop, which interrupts whatever the stream is waiting for."""

    def __init__(self) -> None:
        self._is_set = False
        self._waiting: asyncio.Timeout | None = None

    def set(self) -> None:
        self._is_set = True
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def run(self, work: Callable[[], Awaitable[ItemT]]) -> ItemT:
        """Once we are stopped, the work is cancelled as by a timeout, and its task lives on."""
        if self._is_set:
            raise Stopped
        try:
            async with asyncio.timeout(None) as self._waiting:
                return await work()
        except TimeoutError:
            if self._is_set:
                raise Stopped from None
            raise
        finally:
            self._waiting = None


class AsyncStream(AsyncGenerator[ItemT, None]):
    """Iterate over it with `async for`.

    It ends promptly when any task awaits `aclose`, when `async with` is left, or when the task that
    reads it is cancelled.
    """

    def __init__(
        self,
        items: Callable[[AsyncStop], AsyncGenerator[ItemT, None]],
        on_start: Callable[["AsyncStream[Any]"], None],
    ) -> None:
        self._stop = AsyncStop()
        self._items = items(self._stop)
        self._on_start = on_start
        self._running = asyncio.Lock()
        self._reader: asyncio.Task[Any] | None = None
        # Weakly, so that a loop that is left with `break` lets go of its connection.
        self._on_reader_done = partial(_close_if_cancelled, weakref.ref(self))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    async def asend(self, value: None) -> ItemT:
        self._on_start(self)
        return await self._step(self._items.__anext__)

    async def athrow(self, *error: Any) -> ItemT:
        return await self._step(lambda: self._items.athrow(*error))

    async def aclose(self) -> None:
        """Ends the stream, and closes its connection."""
        self._stop.set()
        self._set_reader(None)
        async with self._running:
            await self._items.aclose()

    close = aclose

    async def _step(self, advance: Callable[[], Awaitable[ItemT]]) -> ItemT:
        self._set_reader(asyncio.current_task())
        try:
            async with self._running:
                return await self._stop.run(advance)
        except (Stopped, StopAsyncIteration):
            self._set_reader(None)
            raise StopAsyncIteration from None

    def _set_reader(self, task: asyncio.Task[Any] | None) -> None:
        """A task that is cancelled between two items never tells the generator, so we watch it."""
        if task is self._reader:
            return
        if self._reader:
            self._reader.remove_done_callback(self._on_reader_done)
        if task:
            task.add_done_callback(self._on_reader_done)
        self._reader = task


def _close_if_cancelled(
    reference: Callable[[], AsyncStream[Any] | None], reader: asyncio.Task[Any]
) -> None:
    if reader.cancelled() and (stream := reference()):
        closing = reader.get_loop().create_task(stream.aclose())
        _closing.add(closing)
        closing.add_done_callback(_closing.discard)
