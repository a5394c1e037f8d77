"""Reading an app's feed, and waiting for it to grow."""

import threading
import time
from collections.abc import Callable

from ..apps import Apps
from ..matches.errors import MatchError
from ..stores.apps import FeedPage
from ..stores.interface import Store

MAX_WAITS = 100
"""For each app, in each process. One app must not take the connections that moves need."""

_REREAD_SECONDS = 1
"""A new event ends a wait at once. This notices a lost wake-up, and a server that is stopping."""


class FeedReader:
    def __init__(self, apps: Apps, store: Store) -> None:
        self._store = store
        self._waits = {app.name: threading.Semaphore(MAX_WAITS) for app in apps}

    def read(
        self, app: str, cursor: str | None, limit: int, seconds: int, stopping: Callable[[], bool]
    ) -> FeedPage:
        """If there is no event, it waits `seconds` for one, or until `stopping` gives True."""
        store, give_up = self._store.apps, time.monotonic() + seconds
        page = store.read_events(app, cursor, limit)
        if page.events or not seconds:
            return page
        if not self._waits[app].acquire(blocking=False):
            detail = f"{MAX_WAITS} of this app's requests are already waiting for events here."
            raise MatchError("too_many_streams", detail)
        try:
            with store.watch_feed(app) as feed_grew:
                while True:
                    feed_grew.clear()
                    page = store.read_events(app, page.cursor, limit)
                    seconds_left = give_up - time.monotonic()
                    if page.events or seconds_left <= 0 or stopping():
                        return page
                    feed_grew.wait(min(seconds_left, _REREAD_SECONDS))
        finally:
            self._waits[app].release()
