"""What 100,000 players at once would need, worked out from a run's figures."""

from math import ceil
from statistics import median

from .recordings import SEATS
from .results import Results

_PLAYERS = 100_000
_SECONDS_A_MOVE = 5
_HEADROOM = 0.5
_STREAMS_A_WORKER = 2000

ASSUMPTIONS = (
    f"{_PLAYERS:,} players sit at tables of {SEATS}, each on a stream, and each table makes a move"
    f" every {_SECONDS_A_MOVE} seconds. Each line takes the game that is costliest for it."
)


def size(results: Results) -> list[tuple[str, str, str]]:
    """Rows of what, how it is worked out, and how much. Empty if the run lacks a figure."""
    streamed = [series.samples for series in results.series if series.row == "streams"]
    idle, footprints = results.idle, results.footprints.values()
    if not (streamed and idle and footprints):
        return []
    tables = _PLAYERS // SEATS
    moves = tables / _SECONDS_A_MOVE
    held = results.plan.idle_streams

    rate = min(median(sample.rate for sample in samples) for samples in streamed)
    beats = idle.server_cores * _PLAYERS / held
    cores = moves / rate + beats
    workers = max(ceil(cores / _HEADROOM), ceil(_PLAYERS / _STREAMS_A_WORKER))
    stream_mb = (idle.memory_mb - idle.memory_before_mb) / held
    memory = workers * idle.memory_before_mb + _PLAYERS * stream_mb

    store_cost = max(median(s.store_seconds / s.moves for s in samples) for samples in streamed)
    store_beats = idle.store_cores * _PLAYERS / held
    match_bytes = max(footprint.unpacked_bytes for footprint in footprints)
    move_bytes = max(footprint.finished_bytes / footprint.moves for footprint in footprints)
    return [
        ("Moves", f"{tables:,} tables ÷ {_SECONDS_A_MOVE} s", f"{moves:,.0f} a second"),
        (
            "Workers' CPU",
            f"{moves:,.0f} ÷ {rate:,.0f} streamed moves a CPU-second, + {beats:.2f} for heartbeats",
            f"{cores:.1f} cores; {ceil(cores / _HEADROOM)} to run at {_HEADROOM:.0%}",
        ),
        (
            "Workers",
            f"{_STREAMS_A_WORKER:,} streams each, and no fewer than the cores",
            f"{workers}",
        ),
        (
            "Workers' memory",
            f"{workers} × {idle.memory_before_mb:.0f} MB + {1000 * stream_mb:.0f} kB a stream",
            f"{memory / 1000:.1f} GB",
        ),
        (
            "Redis's CPU",
            f"{moves:,.0f} × {1e6 * store_cost:.0f} µs, + {store_beats:.2f} for heartbeats",
            f"{moves * store_cost + store_beats:.2f} cores",
        ),
        (
            "Redis's memory, matches in play",
            f"{tables:,} × {match_bytes / 1000:.0f} kB, as if all were at their last move",
            f"{tables * match_bytes / 1e9:.1f} GB",
        ),
        (
            "Redis's memory, ended matches",
            f"{moves:,.0f} × 3,600 s × {move_bytes:.0f} bytes a move",
            f"{moves * 3600 * move_bytes / 1e9:.1f} GB for each hour that they are kept",
        ),
    ]
