"""Commands that are ready together share one redis-py pipeline.

A round trip costs the worker far more than its commands do. One batch is in flight at a time, and
the commands that arrive meanwhile form the next. A batch's first caller sends it, so nothing runs
in the background.
"""

import threading
import time
from collections.abc import Sequence
from typing import Any

import redis

from ..errors import StoreUnavailable
from .options import FAULTS

Command = tuple[bytes | str | int, ...]

_WAIT_MILLISECONDS = 1000


class _Batch:
    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.replies: list[Any] = []
        self.fault: Exception | None = None
        self.unfinished = threading.Lock()
        self.unfinished.acquire()


class Batcher:
    """With `replicas`, each batch ends in one WAIT, which covers all its writes."""

    def __init__(self, client: redis.Redis, replicas: int = 0) -> None:
        self._client = client
        self._replicas = replicas
        self._next: _Batch | None = None
        self._joining = threading.Lock()
        self._sending = threading.Lock()

    def call(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or its error."""
        with self._joining:
            is_first = self._next is None
            batch = self._next = self._next or _Batch()
            start = len(batch.commands)
            batch.commands += commands
        if is_first:
            self._lead(batch)
        else:
            with batch.unfinished:
                pass
        if batch.replies:
            return batch.replies[start : start + len(commands)]
        return [batch.fault or redis.ConnectionError("The batch was interrupted")] * len(commands)

    def _lead(self, batch: _Batch) -> None:
        try:
            with self._sending:
                time.sleep(0)  # Lets the requests that are ready add their commands.
                self._close(batch)
                if batch.fault is None:
                    self._send(batch)
        finally:
            if self._next is batch:
                self._close(batch)
            batch.unfinished.release()

    def _close(self, batch: _Batch) -> None:
        with self._joining:
            if self._next is batch:
                self._next = None

    def _send(self, batch: _Batch) -> None:
        pipeline = self._client.pipeline(transaction=False)
        for command in batch.commands:
            pipeline.execute_command(*command)
        if self._replicas:
            pipeline.wait(self._replicas, _WAIT_MILLISECONDS)
        try:
            replies = pipeline.execute(raise_on_error=False)
        except FAULTS as fault:
            batch.fault = fault
            if isinstance(fault, redis.TimeoutError):
                self._fail_next(fault)
        else:
            batch.replies = self._confirmed(replies) if self._replicas else replies

    def _confirmed(self, replies: list[Any]) -> list[Any]:
        """A false reply means that nothing was written, so it needs no confirmation."""
        fault = confirmed = replies.pop()
        if isinstance(confirmed, int):
            if confirmed >= self._replicas:
                return replies
            fault = StoreUnavailable(f"Redis: {confirmed} of {self._replicas} replicas confirmed")
            self._fail_next(fault)
        return [fault if reply and not isinstance(reply, Exception) else reply for reply in replies]

    def _fail_next(self, fault: Exception) -> None:
        """Its callers have been waiting too, and a wait of their own would double the limit."""
        with self._joining:
            if self._next is not None:
                self._next.fault, self._next = fault, None
