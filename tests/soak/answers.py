"""The parts of the API's answers that the soak reads. Decoding skips the rest."""

from msgspec import Raw, Struct


class Summary(Struct, frozen=True, gc=False):
    id: str
    version: int
    status: str
    to_act: tuple[int, ...]
    updated_at: str


class LegalMove(Struct):
    action: dict


class Match(Summary, frozen=True):
    legal_actions: list[LegalMove]
    standings: list[dict]


class Created(Struct):
    match: Summary
    host_token: str
    seat_tokens: list[str]


class Changed(Struct):
    match: Summary


class Stamp(Struct, frozen=True, gc=False):
    """Tells one entry of a log from any other, even one that took a lost entry's version."""

    version: int
    at: str
    seat: int | None


class Update(Struct):
    match: Summary
    log: list[Stamp]


class LogEvent(Struct):
    type: str
    move_version: int | None = None


class Entry(Struct):
    version: int
    at: str
    seat: int | None
    cause: str
    events: list[LogEvent]

    @property
    def stamp(self):
        return Stamp(self.version, self.at, self.seat)


class Log(Struct):
    log: list[Entry]
    more: bool


class RecordedMove(Struct):
    seat: int
    action: Raw


class Record(Struct):
    moves: list[RecordedMove]


class Event(Struct, frozen=True, gc=False):
    id: str
    type: str
    sequence: int
    data: Summary


class FeedPage(Struct):
    events: list[Event]
    cursor: str
