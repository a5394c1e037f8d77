"""An app's event feed, read with one cursor for all the users of a locust process."""

import threading
from collections import defaultdict
from uuid import uuid4

from .calls import Caller, Route, expect
from .tables import Json

_EVENTS = "/v1/events"


class Feed:
    """Keeps the events of the matches that were created with its `metadata`."""

    def __init__(self) -> None:
        self.metadata = {"load_test": uuid4().hex}
        self._events: defaultdict[str, list[Json]] = defaultdict(list)
        self._after = ""
        self._lock = threading.Lock()

    def take(self, caller: Caller, match_id: str) -> list[Json]:
        """An ended match's events. They were stored with its moves, so there is no wait."""
        with self._lock:
            events = self._events[match_id]
            while not (events and events[-1]["type"] == "match.ended") and self._read_page(caller):
                pass
            return self._events.pop(match_id)

    def _read_page(self, caller: Caller) -> bool:
        with caller.call("GET", Route(f"{_EVENTS}?limit=1000{self._after}", _EVENTS)) as (page, _):
            self._after = f"&after={page['cursor']}"
            for event in page["events"]:
                is_ours = event["data"]["metadata"] == self.metadata
                if is_ours and event["type"] != "match.deleted":
                    self._events[event["data"]["id"]].append(event)
            return bool(page["events"])


def check_events(events: list[Json], positions: list[Json], movers: list[int]) -> None:
    """`positions` are the match at its creation and after each move, and `movers` who moved."""
    wanted = [("match.created", 0), ("match.turn", 0)]
    for before, seat, after in zip(positions, movers, positions[1:], strict=False):
        if after["status"] != "playing":
            wanted.append(("match.ended", after["version"]))
        # Where several seats answer at once, one's answer gives the others no new decision.
        elif after["to_act"] != [other for other in before["to_act"] if other != seat]:
            wanted.append(("match.turn", after["version"]))
    found = [(event["type"], event["data"]["version"]) for event in events]
    expect(found == wanted, "The feed differs from the moves that were played")
    sequences = [event["sequence"] for event in events]
    expect(sequences == list(range(1, len(events) + 1)), "The feed skips or repeats a sequence")
