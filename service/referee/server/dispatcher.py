"""What one worker serves: the app on the public port, and its metrics on the other."""

import logging
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from prometheus_client import CONTENT_TYPE_LATEST

from ..api.services import services_of
from ..app import build_app
from ..settings import Settings
from ..stores.interface import StoreUnavailable
from ..stores.opening import open_store
from .temporary import restore_folders

_log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, settings: Settings, prefix: str, *, api: bool) -> None:
        # SQLite waits for the disk in a real thread, or a slow disk would stop every request.
        store = open_store(settings, run_blocking=gevent.get_hub().threadpool.apply)
        app = build_app(settings, store, api=api)
        self.app: WSGIApplication = app
        self.services = services_of(app)
        self._prefix = prefix
        self._metrics_port = str(settings.metrics_port)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # gunicorn takes SERVER_PORT from the listening socket, never from the request.
        if environ["SERVER_PORT"] == self._metrics_port:
            return self._serve_metrics(environ["PATH_INFO"], start_response)
        if self._prefix:
            # Some proxies remove the prefix and some don't, and probes never send it.
            environ["SCRIPT_NAME"], path = self._prefix, environ["PATH_INFO"]
            if f"{path}/".startswith(f"{self._prefix}/"):
                environ["PATH_INFO"] = path.removeprefix(self._prefix)
        return self.app(environ, start_response)

    def _serve_metrics(self, path: str, start_response: StartResponse) -> Iterable[bytes]:
        if path not in ("/metrics", "/"):
            start_response("404 Not Found", [("Content-Type", "text/plain")])
            return [b"This port serves only /metrics.\n"]
        restore_folders()
        start_response("200 OK", [("Content-Type", CONTENT_TYPE_LATEST)])
        return [self.services.metrics.render()]

    def warn_about_store(self) -> None:
        """Waits for the store as long as it takes, and logs what in its set-up risks matches."""
        waited = False
        while True:
            try:
                warnings = self.services.store.warnings()
                break
            except StoreUnavailable as fault:
                if not waited:
                    _log.warning("Match routes answer 503 until the store does. %s", fault)
                waited = True
                time.sleep(2)
        for warning in warnings:
            _log.warning(warning)
