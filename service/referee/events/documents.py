"""An app's events. A docstring under a field is its description in the OpenAPI document."""

from datetime import datetime
from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType

from ..engine.documents import Document
from ..matches.documents import MatchSummary

EventType = Literal["match.created", "match.turn", "match.updated", "match.ended", "match.deleted"]


class AppEvent(Document, frozen=True, kw_only=True):
    """Something that happened to one of an app's matches."""

    id: str
    """Unique. A webhook that is sent again has the same id."""
    type: str
    """`match.created`, `match.turn`, `match.updated`, `match.ended` or `match.deleted`. More may be
    added."""
    timestamp: datetime
    """When it happened."""
    sequence: int
    """1, 2, 3… within the match. Webhooks may arrive in another order."""
    seats: tuple[int, ...] | UnsetType = UNSET
    """With `match.turn`: the seats whose people have a new decision to make."""
    data: MatchSummary
    """The match after the change, with null for every name."""


class _Id(msgspec.Struct):
    id: str


_decode_id = msgspec.json.Decoder(_Id).decode


def read_event_id(event: bytes) -> str:
    return _decode_id(event).id


def without_player(player_id: str, event: bytes) -> bytes:
    """Works on plain JSON, so that the fields of an event from a later release are kept."""
    document = msgspec.json.decode(event)
    for seat in document["data"]["seats"]:
        if seat.get("player_id") == player_id:
            seat["player_id"] = None
    return msgspec.json.encode(document)
