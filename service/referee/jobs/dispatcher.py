"""Claims jobs from the store, and runs them in a pool of threads."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, Protocol, TypeVar

from ..stores.interface import StoreUnavailable

JobT = TypeVar("JobT")

_PAUSE_AFTER_FAILURE_SECONDS = 0.5

_log = logging.getLogger(__name__)


class JobQueue(Protocol[JobT]):
    """One kind of job. A claim is a lease: a job that isn't finished in time falls due again."""

    threads: int
    capacity: int
    """How many jobs one process may hold, running or waiting for a thread."""

    def claim(self, limit: int) -> Sequence[JobT]: ...

    def run(self, job: JobT) -> None: ...


class Dispatcher(Generic[JobT]):
    def __init__(self, queue: JobQueue[JobT], stopping: threading.Event) -> None:
        self._queue = queue
        self._stopping = stopping
        self._held = 0
        self._job_ended = threading.Condition()

    def run(self, wait_for_jobs: Callable[[], object]) -> None:
        """Until `stopping` is set. It then finishes the jobs that it holds."""
        with ThreadPoolExecutor(self._queue.threads, "job") as pool:
            while (room := self._wait_for_room()) and not self._stopping.is_set():
                jobs = self._claim(room)
                with self._job_ended:
                    self._held += len(jobs)
                for job in jobs:
                    pool.submit(self._run_job, job)
                if len(jobs) < room:
                    wait_for_jobs()

    def _wait_for_room(self) -> int:
        """A claim costs the same however few jobs it takes, so it briefly waits for more room."""
        capacity = self._queue.capacity
        with self._job_ended:
            self._job_ended.wait_for(lambda: self._held <= capacity // 2, timeout=0.1)
            self._job_ended.wait_for(lambda: self._held < capacity)
            return capacity - self._held

    def _claim(self, limit: int) -> Sequence[JobT]:
        try:
            return self._queue.claim(limit)
        except StoreUnavailable:
            self._stopping.wait(_PAUSE_AFTER_FAILURE_SECONDS)  # The store has logged it.
            return ()

    def _run_job(self, job: JobT) -> None:
        try:
            self._queue.run(job)
        except StoreUnavailable:
            pass  # The job falls due again when its lease ends.
        except Exception:
            _log.exception("A job failed.")
        finally:
            with self._job_ended:
                self._held -= 1
                self._job_ended.notify()
