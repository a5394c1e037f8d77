"""Keeps the port's promise that every call ends within two seconds."""

import gevent

from .interface import StoreUnavailable

_SECONDS = 1.7


class TimeLimit:
    """Interrupts its `with` block, which then raises `StoreUnavailable`."""

    def __init__(self, store_name: str) -> None:
        self._store_name = store_name

    def __enter__(self) -> None:
        self._timer = gevent.Timeout.start_new(_SECONDS)

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._timer.close()
        if error is self._timer:
            raise StoreUnavailable(f"{self._store_name}: no answer in {_SECONDS} s") from None
