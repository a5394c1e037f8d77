"""The servers of one run, each pinned to the same core, and started when first needed."""

import os
import platform
import resource
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil
import redis

from ..servers import REFEREE, Server, redis_server, referee_server
from . import boardgame
from .apps import Apps, apps
from .driver import Subject


class Stack(NamedTuple):
    """One worker, with a Redis of its own."""

    subject: Subject
    redis: redis.Redis

    @property
    def port(self) -> int:
        return self.subject.port

    def multiply(self, total: int) -> None:
        """Copies the stored matches until there are so many: far quicker than creating them."""
        keys = [key.decode() for key in self.redis.scan_iter()]
        for start in range(len(keys), total, 1000):
            with self.redis.pipeline(transaction=False) as pipeline:
                for number in range(start, min(start + 1000, total)):
                    key = keys[number % len(keys)]
                    pipeline.copy(key, f"{key}-{number}")
                pipeline.execute()


class Lab(ExitStack):
    def __init__(self, core: int | None) -> None:
        super().__init__()
        self.core = core

    @cached_property
    def main(self) -> Stack:
        return self.referee(costly_rate="off")

    @cached_property
    def apps(self) -> Apps:
        return self.enter_context(apps())

    @cached_property
    def apps_stack(self) -> Stack:
        return self.with_apps()

    def with_apps(self, *redis_options: str) -> Stack:
        return self.referee(*redis_options, apps=self.apps.file)

    def two_workers(self) -> Stack:
        """The second worker gets the cores that the driver and Redis use."""
        stack = self.referee(workers=2)
        master = stack.subject.worker.parent()
        assert master
        while len(workers := master.children()) < 2:
            time.sleep(0.05)
        if self.core is not None:
            workers[1].cpu_affinity(psutil.Process().cpu_affinity())
        return stack

    def referee(self, *redis_options: str, **settings: object) -> Stack:
        store = self.enter_context(redis_server(*redis_options))
        server = self._serve(store, REFEREE, settings)
        client = self.enter_context(redis.Redis("127.0.0.1", store.port))
        return Stack(Subject(server.port, server.process.children()[0], store.process), client)

    def ceiling(self) -> Subject:
        server = self._serve(
            self.enter_context(redis_server()), ("-m", f"{__package__}.ceiling"), {}
        )
        return Subject(server.port, server.process.children()[0])

    def peer(self, store: str) -> Subject:
        return self.enter_context(boardgame.server(store, self.core))

    def describe(self) -> list[str]:
        pinning = "not pinned" if self.core is None else "each server pinned to one"
        return [
            f"{_processor()}, {os.cpu_count()} cores, {pinning}",
            f"{platform.system()} with Python {platform.python_version()}",
            *(f"{name} {version(name)}" for name in ("Referee", "Flask", "gunicorn")),
            f"Redis {self.main.redis.info('server')['redis_version']}",
        ]

    def _serve(self, store: Server, program: Sequence[str], settings: dict[str, object]) -> Server:
        return self.enter_context(referee_server(store, program, self.core, **settings))


def reserve_core() -> int | None:
    """A core for the measured servers. This process, and so Redis, keeps to the others."""
    if not hasattr(psutil.Process, "cpu_affinity"):
        return None
    *others, last = psutil.Process().cpu_affinity()
    psutil.Process().cpu_affinity(others or [last])
    return last


def allow_open_files(count: int) -> bool:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        if soft != resource.RLIM_INFINITY and soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
    except (OSError, ValueError):
        return False
    return True


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()
