"""A generator that another thread can close, even while it waits for the network."""

import contextvars
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, Self, TypeVar

ItemT = TypeVar("ItemT")


class Stopped(Exception):
    """Unwinds a stream that was closed. Callers never see it."""


class Stop:
    """A request to stop, which interrupts whatever the stream is waiting for."""

    def __init__(self) -> None:
        self._event = threading.Event()
        self._interrupt: Callable[[], None] | None = None

    def is_set(self) -> bool:
        return self._event.is_set()

    def set(self) -> None:
        self._event.set()
        if interrupt := self._interrupt:
            interrupt()

    def sleep(self, seconds: float) -> None:
        if self._event.wait(seconds):
            raise Stopped

    @contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Within the block, `set` calls `interrupt`, and any error that follows is `Stopped`."""
        self._interrupt = interrupt
        try:
            if self.is_set():
                raise Stopped
            yield
        except Exception:
            if not self.is_set():
                raise
        finally:
            self._interrupt = None
        if self.is_set():
            raise Stopped

    def run(self, work: Callable[[], ItemT], discard: Callable[[ItemT], None]) -> ItemT:
        """Nothing can interrupt a connect or the wait for a head, so a thread of its own waits.

        If we are stopped first, that thread hands its late result to `discard`.
        """
        outcome: Future[ItemT] = Future()
        woken = threading.Event()
        outcome.add_done_callback(lambda _: woken.set())

        def discard_result(done: Future[ItemT]) -> None:
            if not done.exception():
                discard(done.result())

        try:
            with self.interrupting(woken.set):
                arguments = (_settle, outcome, work)
                threading.Thread(
                    target=contextvars.copy_context().run, args=arguments, daemon=True
                ).start()
                woken.wait()
        except BaseException:
            outcome.add_done_callback(discard_result)
            raise
        return outcome.result()


def _settle(outcome: Future[ItemT], work: Callable[[], ItemT]) -> None:
    try:
        outcome.set_result(work())
    except BaseException as error:
        outcome.set_exception(error)


class Stream(Generator[ItemT, None, None]):
    """Iterate over it. `close`, from any thread, ends the loop promptly, as does leaving `with`."""

    def __init__(
        self,
        items: Callable[[Stop], Generator[ItemT, None, None]],
        on_start: Callable[["Stream[Any]"], None],
    ) -> None:
        self._stop = Stop()
        self._items = items(self._stop)
        self._on_start = on_start
        self._running = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def send(self, value: None) -> ItemT:
        self._on_start(self)
        return self._step(self._items.__next__)

    def throw(self, *error: Any) -> ItemT:
        return self._step(lambda: self._items.throw(*error))

    def close(self) -> None:
        """Ends the stream, and closes its connection."""
        self._stop.set()
        self._clean_up()

    def _step(self, advance: Callable[[], ItemT]) -> ItemT:
        try:
            with self._running:
                if self._stop.is_set():
                    raise Stopped
                return advance()
        except Stopped:
            raise StopIteration from None
        finally:
            if self._stop.is_set():
                self._clean_up()

    def _clean_up(self) -> None:
        """If another thread is running the generator, that thread cleans up when it is done."""
        if self._running.acquire(blocking=False):
            try:
                self._items.close()
            finally:
                self._running.release()
