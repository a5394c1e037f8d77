"""What a store must do. It knows ids and opaque bytes, and no rules."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

Wake = Callable[[], None]


class StoreUnavailable(Exception):
    """The store didn't answer, or refused. A write may or may not have landed.

    The text is for operators, and holds no secret.
    """


class Commit(NamedTuple):
    """One change to a match. All of it is written, or none."""

    id: str
    """Random: a version can come round twice after a failover, but this can't."""
    parent: str
    """The id of the commit that this one follows; empty to create the match."""
    version: int
    match: bytes
    entry: bytes
    """The log's entry for this version. No other commit may have the same bytes."""
    ttl_seconds: int
    receipt: str | None = None
    """A name under which `load` will find this version again."""


class Loaded(NamedTuple):
    match: bytes
    receipt_version: int | None


class Page(NamedTuple):
    match: bytes
    entries: list[bytes]


class Tally(NamedTuple):
    count_so_far: int
    seconds_left: float


class Store(Protocol):
    """Each call answers, or raises `StoreUnavailable`, within two seconds."""

    def load(self, match_id: str, receipt: str | None = None) -> Loaded | None:
        """The match, and the version that the receipt names; None if it is gone."""

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        """The match, and up to `limit` entries after a version, as of one moment."""

    def commit(self, match_id: str, commit: Commit) -> bool:
        """Compare and set, then wake the watchers. A commit that has already landed gives True."""

    def confirm(self, match_id: str, commit_id: str) -> bool:
        """Make a commit that was only read as durable as one just written.

        False means that the match has moved on: load it again.
        """

    def delete(self, match_id: str) -> None:
        """Remove everything about the match, and wake its watchers."""

    def watch(self, match_id: str, wake: Wake) -> None:
        """Call `wake` once the watch is in place, and whenever the match may have changed.

        It doesn't block, and neither may `wake`. A match has one watcher per store.
        """

    def unwatch(self, match_id: str) -> None: ...

    def tally(self, name: str, window_seconds: int) -> Tally:
        """Count one more in the window, which starts with its first count."""

    def ping(self) -> None: ...

    def warnings(self) -> list[str]:
        """What in the store's own configuration could lose matches."""

    def close(self) -> None: ...
