"""gunicorn's master process. The app is imported only in workers, after gevent has patched them."""

import gc
import logging
import os
import re
import resource
import signal
import socket
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from ..settings import BadSetting, Settings, log_warnings, prepare_store
from ..telemetry.logs import log_as_json
from . import temporary

_FINISH_SECONDS = 20
"""After the drain, how long requests in flight may take."""
_REQUEST_CONNECTIONS = 1000
"""Connections that streams can never take, so that moves and probes always get through."""
_SPARE_FILES = 256
_BACKLOG = 2048

_log = logging.getLogger(__name__)


class CannotStart(Exception):
    """Its text is a sentence that names the cause."""


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True

    def access(self, *request: object) -> None:
        """The app logs requests itself, without their paths and headers."""


class Master(BaseApplication):  # type: ignore[misc]
    """Raises `BadSetting` or `CannotStart` if the server can't start."""

    def __init__(
        self, settings: Settings, announce: Callable[[str], None], *, api: bool = True
    ) -> None:
        log_as_json(settings.log_level)
        _check_temporary_folder()
        self._api = api
        # gunicorn would refuse every path without the prefix, those of probes and metrics too.
        self._prefix = _read_prefix(os.environ.pop("SCRIPT_NAME", ""))
        self._connections = _fit_open_files(settings.max_streams + _REQUEST_CONNECTIONS)
        streams = max(self._connections - _REQUEST_CONNECTIONS, self._connections // 2)
        if streams < settings.max_streams:
            _log.warning("The limit on open files leaves room for %d streams a worker.", streams)
        self.settings = replace(settings, max_streams=min(streams, settings.max_streams))
        listeners = [_listen(settings.host, settings.port, "port")]
        if settings.metrics_port:
            listeners.append(_listen(settings.host, settings.metrics_port, "metrics_port"))
        prepare_store(settings)
        log_warnings(settings)
        self._config = self._configure(listeners, announce)
        _hold_signals_over_forks()
        super().__init__()

    def _configure(
        self, listeners: list[socket.socket], announce: Callable[[str], None]
    ) -> dict[str, object]:
        settings = self.settings
        host, port = listeners[0].getsockname()[:2]
        address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        os.environ.pop(temporary.METRICS_FOLDER, None)  # It would be another program's.
        return {
            "bind": [f"fd://{listener.detach()}" for listener in listeners],
            "workers": settings.workers,
            "worker_class": "referee.server.worker.Worker",
            "worker_connections": self._connections,
            "keepalive": settings.keep_alive_seconds,
            "graceful_timeout": settings.drain_seconds + _FINISH_SECONDS,
            "control_socket_disable": True,  # It needs a writable home.
            "forwarded_allow_ips": "",  # Or a caller on loopback could set SCRIPT_NAME.
            "logger_class": _JsonLogger,
            "proc_name": "referee",
            "post_worker_init": _start_worker,
            # Ctrl-C comes twice, from the terminal and the master, and would print a traceback.
            "worker_int": lambda worker: os._exit(0),
            "when_ready": lambda arbiter: announce(address),
            **(_metrics_hooks() if settings.metrics_port else {}),
        }

    def load_config(self) -> None:
        """Called again on SIGHUP, which replaces the workers and keeps the ports."""
        for name, value in self._config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from .dispatcher import Dispatcher

        return Dispatcher(self.settings, self._prefix, api=self._api)


def _start_worker(worker: Any) -> None:
    dispatcher = worker.app.wsgi()
    gc.freeze()  # Or each full collection would walk all the modules, while requests wait.
    dispatcher.services.background.start()
    if worker.age == 1:
        threading.Thread(target=dispatcher.warn_about_store, daemon=True).start()
    signal.pthread_sigmask(signal.SIG_SETMASK, ())  # The master has held signals until now.


def _check_temporary_folder() -> None:
    try:
        temporary.find_temporary_folder()
    except OSError:
        message = "No temporary folder can be written to. Set TMPDIR to one that can."
        raise CannotStart(message) from None


def _read_prefix(text: str) -> str:
    prefix = text.strip().strip("/")
    if not re.fullmatch(r"([\w.~-]+(/[\w.~-]+)*)?", prefix, re.ASCII):
        raise CannotStart(f"SCRIPT_NAME must be a path such as /referee, not {text!r}.")
    return prefix and f"/{prefix}"


def _hold_signals_over_forks() -> None:
    """A worker told to stop before it has its own handlers would never hear, and be waited for."""
    stops = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}
    os.register_at_fork(
        before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, stops),
        after_in_parent=lambda: signal.pthread_sigmask(signal.SIG_UNBLOCK, stops),
    )


def _listen(host: str, port: int, setting: str) -> socket.socket:
    """gunicorn would try a taken port five times, and then fail without naming the setting."""
    host = host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as fault:
        cause = str(getattr(fault, "strerror", fault)).partition(" (")[0]
        name = setting if "in use" in cause or "denied" in cause else "host"
        raise BadSetting(name, f"Can't listen on {host}:{port}: {cause}.") from None


def _fit_open_files(connections: int) -> int:
    """Raises the limit on open files as far as allowed, and says how many connections fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _SPARE_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - _SPARE_FILES, allowed // 2)


def _metrics_hooks() -> dict[str, object]:
    temporary.create_metrics_folder()
    return {
        "child_exit": lambda arbiter, worker: temporary.forget_gauges(worker.pid),
        "on_exit": lambda arbiter: temporary.remove_metrics_folder(),
    }
