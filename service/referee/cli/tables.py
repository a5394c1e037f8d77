"""A simulation's figures, for people to read."""

from collections.abc import Sequence

from ..engine.documents import MAX_MOVES
from .summary import LevelFigures, Rate, Summary


def as_text(summary: Summary) -> str:
    endings = [(ending.reason, _rate(ending.matches)) for ending in summary.endings]
    if summary.stopped.count:
        endings.append((f"stopped at {MAX_MOVES:,} moves", _rate(summary.stopped)))
    moves = summary.moves
    parts = [
        _heading(summary),
        _table(("Level", "Wins", "Went out", "CPU per decision"), [*map(_level, summary.levels)]),
        _table(("Seat", "Wins"), [(str(row.seat), _rate(row.wins)) for row in summary.seats]),
        _table(("Ending", "Matches"), endings),
        f"Moves per match: mean {moves.mean:g}, median {moves.median:g}, "
        f"from {moves.min} to {moves.max}. Brackets hold 95% intervals.",
    ]
    return "\n\n".join(parts)


def _heading(summary: Summary) -> str:
    matches = "1 match" if summary.matches == 1 else f"{summary.matches:,} matches"
    avoiding = f", avoiding {', '.join(summary.avoid)}" if summary.avoid else ""
    return (
        f"{summary.game}: {matches}, seed {summary.seed}\n"
        f"Bots: {', '.join(summary.bots)} (seats rotated{avoiding})"
    )


def _level(row: LevelFigures) -> tuple[str, ...]:
    cpu = "no decisions" if row.cpu_ms_per_decision is None else f"{row.cpu_ms_per_decision:.2f} ms"
    return row.level, _rate(row.wins), _rate(row.out), cpu


def _rate(rate: Rate) -> str:
    return f"{rate.count / rate.of:6.1%} [{100 * rate.low:.1f}, {100 * rate.high:.1f}]"


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = [head, ["-" * width for width in widths], *rows]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
