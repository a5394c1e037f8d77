"""What a run is asked for, and what it finds. Both go into the JSON report."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .driver import Sample

PER_GAME = ("apply", "stored", "streams", "replay")
VARIANTS = ("words", "apps")
"""Stored moves too, for each game: with `lang`, and in an app's match."""
RATES = (
    "ceiling",
    *PER_GAME,
    *VARIANTS,
    "peer-memory",
    "peer-file",
    "crowd",
    "long",
    "listing",
    "workers",
)
CHECKS = ("costly", "pairings", "readers", "webhooks", "polling", "catch-up", "clocks")
ROWS = (*RATES, "idle", "bytes", *CHECKS)

EARLY_MOVE = 10


@dataclass(frozen=True)
class Plan:
    rows: tuple[str, ...]
    games: tuple[str, ...]
    seconds: float
    repeats: int
    connections: int
    crowd: int
    """The larger number of stored matches. The smaller is a tenth of it."""
    late_move: int
    idle_streams: int
    heartbeat_seconds: int
    soak_seconds: float
    clocks: int = 10_000
    readers: int = 100

    @property
    def matches(self) -> int:
        """In one batch."""
        return self.connections + self.connections // 2


@dataclass(frozen=True)
class Series:
    """One line of the table, with a sample for each repeat."""

    row: str
    case: str
    """A game's id, or a number of matches or moves. Empty for a row that has only one line."""
    samples: list[Sample] = field(default_factory=list)


@dataclass(frozen=True)
class Idle:
    memory_before_mb: float
    memory_mb: float
    server_cores: float
    """What the heartbeats take, while nobody moves."""
    store_cores: float
    moves: Sample


@dataclass(frozen=True)
class Footprint:
    """The average match of one game, in Redis."""

    moves: float
    new_bytes: float
    finished_bytes: float
    unpacked_bytes: float
    """Before the last move."""
    worst_share: float
    """The largest share that a finished match takes of 3 kB plus 80 bytes a move."""


@dataclass
class Soak:
    moves: int = 0
    memory_mb: list[tuple[float, float]] = field(default_factory=list)
    """Seconds from the start, and the worker's memory then."""


class Verdict(NamedTuple):
    work: str
    target: str
    measured: str
    met: bool


@dataclass
class Results:
    plan: Plan
    machine: list[str]
    series: list[Series] = field(default_factory=list)
    long_game: str | None = None
    idle: Idle | None = None
    footprints: dict[str, Footprint] = field(default_factory=dict)
    soak: Soak | None = None
    checks: list[Verdict] = field(default_factory=list)

    def samples(self, row: str, case: object = "") -> list[Sample]:
        """Empty if that line wasn't run."""
        return next((s.samples for s in self.series if (s.row, s.case) == (row, str(case))), [])
