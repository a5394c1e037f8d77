"""Keeps a log readable by Referee 1.0.0, which refuses an event with a field it doesn't know.

It does ignore unknown fields of an entry. So an event's newer fields are stored beside the events.
"""

from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from ..games import Event

AddedFields = dict[int, dict[str, Any]]
"""By the event's index in its entry."""


def take_out(events: tuple[Event, ...]) -> tuple[tuple[Event, ...], AddedFields]:
    """The events as 1.0.0 knows them, and what was taken out of them."""
    plain, added = list(events), {}
    for index, event in enumerate(events):
        names = getattr(event, "added_fields", ())
        if names and (fields := {n: v for n in names if (v := getattr(event, n)) is not UNSET}):
            plain[index], added[index] = replace(event, **dict.fromkeys(fields, UNSET)), fields
    return tuple(plain), added


def put_back(events: tuple[Event, ...], added: AddedFields) -> tuple[Event, ...]:
    """Undoes `take_out`. Fields that a later release added are left out."""
    whole = list(events)
    for index, fields in added.items():
        known = getattr(events[index], "added_fields", ())
        whole[index] = replace(events[index], **{n: v for n, v in fields.items() if n in known})
    return tuple(whole)
