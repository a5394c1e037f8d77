"""Private servers on loopback: a real Redis, and a real `referee serve`."""

import fcntl
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import redis
import requests
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.programs import redis_program

PORTS = range(20_000, 30_000)


def free_port():
    """A port that no other test process has been given, even one whose server is restarting.

    It is below the range from which the system picks the ports of outgoing connections.
    """
    counter = Path(tempfile.gettempdir()) / f"referee-test-ports-{os.getuid()}"
    with counter.open("a+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        taken = int(file.read() or 0)
        for turn in range(taken + 1, taken + len(PORTS)):
            port = PORTS[turn % len(PORTS)]
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                file.truncate(0)
                file.write(str(turn))
                return port
    raise RuntimeError("No port is free.")


def wait_until(condition, what, seconds=60):
    """The condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


class Process:
    """Started by `with`, and killed at its end. It can be stopped and started again meanwhile.

    It runs on loopback, or on a new host of the soak's `network`.
    """

    patience = 60

    def __init__(self, folder, name, network=None):
        self.address, self._launcher = network.add_host() if network else ("127.0.0.1", [])
        self.port = free_port()
        self.folder = Path(folder) / f"{name}-{self.port}"
        self.folder.mkdir(parents=True)
        self.log = self.folder / "output.log"
        self.environment = dict(os.environ)
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._launcher, *self.command()],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(self._is_up, f"{self.folder.name} to start", self.patience)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """SIGKILL, children included."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(self._port_is_closed, f"{self.folder.name} to let go of its port")

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.answers()

    def _port_is_closed(self):
        with socket.socket() as probe:
            return probe.connect_ex((self.address, self.port)) != 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()


class RedisServer(Process):
    """`arguments` follow the defaults on redis-server's command line."""

    def __init__(self, folder, *arguments, build="system", password=None, network=None):
        self.program = redis_program(build=build)
        super().__init__(folder, "redis", network)
        self.arguments = [*(["--requirepass", password] if password else []), *map(str, arguments)]
        self.url = f"redis://{f':{password}@' if password else ''}{self.address}:{self.port}"
        self.client = redis.Redis(
            self.address, self.port, password=password, protocol=2, retry=Retry(NoBackoff(), 0)
        )

    def command(self):
        listen = ["--port", str(self.port), "--bind", self.address]
        return [self.program, *listen, "--save", "", "--appendonly", "yes", *self.arguments]

    def answers(self):
        with suppress(redis.RedisError):
            return self.client.ping()


class Referee(Process):
    """Keywords are settings: `Referee(folder, store=redis.url, api_keys="k")`."""

    def __init__(self, folder, program=(sys.executable, "-m", "referee"), network=None, **settings):
        super().__init__(folder, "referee", network)
        self.program = program
        self.url = f"http://{self.address}:{self.port}"
        defaults = {"port": self.port, "workers": 1, "drain_seconds": 0, "create_rate": "off"}
        defaults["costly_rate"] = "off"
        self.environment = {
            **{name: v for name, v in os.environ.items() if not name.startswith("REFEREE_")},
            **{f"REFEREE_{name.upper()}": str(v) for name, v in (defaults | settings).items()},
            "TMPDIR": str(self.folder),
        }

    def command(self):
        return [*self.program, "serve"]

    def answers(self):
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=30).ok

    def workers(self):
        return psutil.Process(self.process.pid).children()

    @contextmanager
    def suspended(self):
        """Whatever is sent meanwhile has all arrived when the only worker next looks."""
        [worker] = self.workers()
        worker.suspend()
        try:
            wait_until(lambda: worker.status() == psutil.STATUS_STOPPED, "the worker to stop")
            yield
        finally:
            worker.resume()

    def log_lines(self):
        lines = self.log.read_text().splitlines()
        return [json.loads(line) for line in lines if line.startswith("{")]
