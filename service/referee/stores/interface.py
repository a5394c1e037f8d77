"""What a store must do. It knows ids and opaque bytes, and no rules."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from .apps import AppChange, AppDeletion, AppStore
from .clock import StoreClock
from .errors import DamagedMatch as DamagedMatch
from .errors import StoreUnavailable as StoreUnavailable

Wake = Callable[[], None]

DEFAULT_MATCH_TTL = 30 * 24 * 60 * 60
DEFAULT_EVENT_TTL = 3 * 24 * 60 * 60


class Commit(NamedTuple):
    """One change to a match. All of it is written, or none."""

    id: str
    """Random. A version number can be used twice after a failover, but an id can't."""
    parent: str
    """The id of the commit that this one follows; empty to create the match."""
    version: int
    match: bytes
    entry: bytes | None
    """The log's entry for this version. No other commit may have the same bytes.

    None for a change that keeps the version. If its reply is lost, such a commit is known to have
    landed only while it is the last one, so the change must be safe to repeat.
    """
    ttl_seconds: int
    idempotency_key: str | None = None
    """Writes an idempotency record: given this key, `load` also answers this version."""
    app: AppChange | None = None
    """Every commit on an app's match has one. The match's id comes from `new_app_match_id`."""
    rewritten_entries: Sequence[tuple[int, bytes]] = ()
    """Earlier entries to replace, by version. One that isn't stored is skipped."""


class Loaded(NamedTuple):
    match: bytes
    recorded_version: int | None
    """The version in the idempotency record that was asked for, if there is one."""


class Page(NamedTuple):
    match: bytes
    entries: list[bytes]


class Whole(NamedTuple):
    match: bytes
    entries: list[bytes]
    """Every entry that is stored, in the order of their versions."""
    records: dict[str, int]
    """The version that each idempotency key names."""


class RateCount(NamedTuple):
    count_so_far: int
    seconds_left: float


class Store(Protocol):
    """A call raises `StoreUnavailable` if the store keeps it waiting for about two seconds."""

    @property
    def clock(self) -> StoreClock: ...

    @property
    def apps(self) -> AppStore: ...

    def load(self, match_id: str, idempotency_key: str | None = None) -> Loaded | None:
        """None if the match is gone. Raises `DamagedMatch`."""

    def read(self, match_id: str, after: int, limit: int) -> Page | None:
        """The match, and those of the next `limit` versions' entries that are stored.

        Both are as of one moment. Raises `DamagedMatch`.
        """

    def read_whole(self, match_id: str) -> Whole | None:
        """All that `pack` replaces, as of one moment. Raises `DamagedMatch`.

        None if the match is gone, or if Redis's ACL forbids packing. Then don't pack it.
        """

    def commit(self, match_id: str, commit: Commit) -> bool:
        """Compare and set, then wake the watchers. A commit that has already landed gives True."""

    def confirm(self, match_id: str, commit_id: str) -> bool:
        """Make a commit that was only read as durable as one just written.

        False means that the match has changed since: load it again.
        """

    def pack(self, match_id: str, parent: str, commit_id: str, packed: bytes) -> bool:
        """Replace the document, the log and the idempotency records by one document.

        It compares and sets like a commit: `parent` must be the last commit, and the next commit
        must follow `commit_id`. So a writer that loaded the match before can't overwrite the
        packed log. The expiry, the listing entry and the timer stay.
        """

    def delete(self, match_id: str, app: AppDeletion | None = None, *, parent: str = "") -> bool:
        """Remove the match, and wake its watchers.

        False only if a `parent` is given, here or in `app`, and the match has a later commit.
        """

    def find(self, handle: str) -> str | None:
        """The id of the match that the log names by this handle. It reads every id."""

    def watch(self, match_id: str, wake: Wake) -> None:
        """Call `wake` once the watch is in place, and whenever the match may have changed.

        It doesn't block, and neither may `wake`. A match has one watcher per store.
        """

    def unwatch(self, match_id: str) -> None: ...

    def count_rate(self, name: str, window_seconds: int) -> RateCount:
        """Add one to a rate counter, whose window starts with its first count."""

    def report_damage(self, damage: DamagedMatch) -> None:
        """Log and count damage that the caller found in what the store returned."""

    def ping(self) -> None: ...

    def warnings(self) -> list[str]:
        """What in the store's own configuration could lose matches."""

    def close(self) -> None: ...
