"""Makes costly work take turns with a worker's other requests.

    with costly_work():
        picture = game.picture(state)

A process runs one such block at a time, in the order of arrival, and rests briefly after each.
So an ordinary request waits for one piece of costly work, however many are queued. Long work calls
`pause` often, which splits it into short pieces.

Only `threading` and `time` are used, so it works the same with threads and with gevent's patches.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_SLICE_SECONDS = 0.005
"""How long work runs before `pause` lets others in."""
_REST_SHARE = 0.1
"""The rest after a piece of work, as a share of its time. A request needs several trips through
the event loop, and without a rest each trip would wait for another piece."""
_LONGEST_REST_SECONDS = 0.02


class _Queue:
    """A lock that is granted in the order of asking, which `threading.Lock` doesn't promise."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tickets: deque[threading.Event] = deque()

    def join(self) -> threading.Event:
        """A ticket, which is set when its turn comes."""
        ticket = threading.Event()
        with self._lock:
            self._tickets.append(ticket)
            first = self._tickets[0]
        first.set()
        return ticket

    def leave(self, ticket: threading.Event) -> None:
        with self._lock:
            self._tickets.remove(ticket)
            first = self._tickets[0] if self._tickets else None
        if first:
            first.set()


class _Turn:
    def __init__(self, queue: _Queue) -> None:
        self._queue = queue
        self._ticket: threading.Event | None = None
        self.started = 0.0

    def take(self) -> None:
        self._ticket = self._queue.join()
        self._ticket.wait()
        self.started = time.perf_counter()

    def give_up(self) -> None:
        ticket, self._ticket = self._ticket, None
        if ticket is None:
            return
        try:
            if ticket.is_set():
                worked = time.perf_counter() - self.started
                time.sleep(min(worked * _REST_SHARE, _LONGEST_REST_SECONDS))
        finally:
            self._queue.leave(ticket)


_queue = _Queue()  # One for the process, since its apps all share one interpreter.
_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)


@contextmanager
def costly_work() -> Iterator[None]:
    """Waits for a turn. Compute inside it, but never wait there for the store or for a lock."""
    if _turn.get():
        yield
        return
    turn = _Turn(_queue)
    token = _turn.set(turn)
    try:
        turn.take()
        yield
    finally:
        _turn.reset(token)
        turn.give_up()


def pause() -> None:
    """Lets other requests run. Inside `costly_work`, it costs little until the slice is used up."""
    turn = _turn.get()
    if turn is None:
        time.sleep(1e-6)  # gevent looks at the network only when it is given a real wait.
    elif time.perf_counter() - turn.started >= _SLICE_SECONDS:
        turn.give_up()
        turn.take()
