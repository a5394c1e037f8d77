"""Loads the Lua scripts in `lua/`.

A script that fails keeps its earlier writes, so each checks everything before its first write. A
full Redis refuses only a script's first write, and only if that adds data. While a Cluster's slot
migrates, a command on a missing key fails, so a script must finish its writes before it touches
a key that it has deleted or emptied.

Values stay opaque, because cjson would alter them. Except for packing, scripts for matches without
an app use only the commands in the ACL that 1.0.0 documented. All use only what Redis 6.0 has.
"""

from hashlib import sha1
from importlib.resources import files


class Script:
    """The named files, one after another."""

    def __init__(self, *names: str) -> None:
        folder = files(__package__) / "lua"
        self.source = b"".join((folder / f"{name}.lua").read_bytes() for name in names)
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()


COMMIT = Script("match", "commit")
CONFIRM = Script("confirm")
PACK = Script("pack")
DELETE = Script("delete")
COUNT_RATE = Script("count_rate")
BEAT = Script("beat")

APP_COMMIT = Script("match", "app", "app_commit")
APP_DELETE = Script("app", "app_delete")
READ_LISTINGS = Script("app", "read_listings")
READ_FEED = Script("app", "read_feed")
FIND_EVENTS = Script("find_events")
REPLACE_EVENTS = Script("replace_events")
CLAIM_TIMERS = Script("claim_timers")
FINISH_TIMER = Script("finish_timer")
CLAIM_DELIVERIES = Script("app", "claim_deliveries")
FINISH_DELIVERY = Script("app", "finish_delivery")
SWEEP = Script("app", "sweep")
KEEP_HISTORY = Script("app", "keep_history")
