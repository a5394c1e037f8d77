"""Decides what a match's stream passes on, over as many connections as it takes."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

_ENDED = ("finished", "aborted")


@dataclass(frozen=True, eq=False)
class Played:
    """A move that was answered. After a failover, two may share a version."""

    version: int


class Progress:
    """How far a reader has got. `played` gives the reader's latest move.

    An update from before that move would invite the same move again. So it is held back, and its
    entries go out with the next update.
    """

    def __init__(self, after: int | None, played: Callable[[], Played]) -> None:
        self.after = after
        """The version from which a new connection resumes."""
        self.has_ended = False
        self.is_connected = False
        """Whether the current connection has brought an update."""
        self.is_overdue = False
        """Whether a heartbeat came before the update for the reader's move, which may be lost."""
        self._played = played
        self._settled = self._played_before_connecting = played()
        """The first is a move that is no longer waited for: the server has shown its outcome."""
        self._held: list[Any] = []
        self._latest: Any = None

    @property
    def has_begun(self) -> bool:
        return self._latest is not None

    def start_connection(self) -> None:
        self.is_connected = self.is_overdue = False
        self._played_before_connecting = self._played()

    def note_heartbeat(self) -> None:
        self.is_overdue = self.is_connected and self._is_behind()

    def take(self, update: Any) -> Any:
        """What to give the reader now that this update has come, or None."""
        if not self.is_connected:
            self.is_connected = True
            # A new connection opens with the match as it is, even if a failover lost the move.
            is_news = update["log"] or self._is_behind() or update["match"] != self._latest
            self._settled = self._played_before_connecting
            return self._pass_on(update) if is_news else None
        if not update["log"]:
            self._settled = self._played()
        return self._pass_on(update)

    def _pass_on(self, update: Any) -> Any:
        match = update["match"]
        self.after, self.has_ended = match["version"], match["status"] in _ENDED
        starts_afresh = not update["log"] and match != self._latest
        self._held = [] if starts_afresh else self._held + update["log"]
        self._latest = deepcopy(match)  # The caller may change theirs.
        if self._is_behind() and not self.has_ended:
            return None
        log, self._held = self._held, []
        return update | {"log": log}

    def _is_behind(self) -> bool:
        played = self._played()
        return played is not self._settled and played.version > (self.after or 0)
