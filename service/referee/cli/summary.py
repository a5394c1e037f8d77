"""The figures of a simulation. The fields of `Summary` are the keys of `--json`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Any

from ..engine.documents import Document
from ..games import get_game
from .selfplay import Plan, PlayedMatch

_Z = NormalDist().inv_cdf(0.975)


class Rate(Document, frozen=True):
    """`count` out of `of`, with its 95% Wilson interval."""

    count: int
    of: int
    rate: float
    low: float
    high: float


class SeatFigures(Document, frozen=True):
    seat: int
    wins: Rate


class LevelFigures(Document, frozen=True):
    level: str
    """A level, or the `module:function` of a bot of your own."""
    wins: Rate
    """Of all matches, those that a bot of this level won."""
    out: Rate
    """Of all the seats that this level played, those that went out."""
    decisions: int
    cpu_ms_per_decision: float | None


class Ending(Document, frozen=True):
    reason: str
    matches: Rate


class Lengths(Document, frozen=True):
    min: int
    median: float
    mean: float
    max: int


class Summary(Document, frozen=True):
    game: str
    matches: int
    bots: tuple[str, ...]
    options: Any
    avoid: tuple[str, ...]
    seed: str
    seats: list[SeatFigures]
    levels: list[LevelFigures]
    endings: list[Ending]
    stopped: Rate
    """The matches that reached the limit on moves without an ending."""
    moves: Lengths


def wilson(count: int, of: int) -> Rate:
    centre = (count + _Z**2 / 2) / (of + _Z**2)
    reach = _Z * sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    low, high = max(0.0, centre - reach), centre + reach
    return Rate(count, of, round(count / of, 4), round(low, 4), round(high, 4))


def summarise(plan: Plan, played: Sequence[PlayedMatch]) -> Summary:
    reasons = Counter(match.result.reason for match in played if match.result)
    lengths = [match.moves for match in played]
    return Summary(
        game=plan.game,
        matches=len(played),
        bots=plan.bots,
        options=plan.options,
        avoid=plan.avoid,
        seed=plan.seed,
        seats=[
            SeatFigures(seat, _share(seat in _winners(match) for match in played))
            for seat in range(len(plan.bots))
        ],
        levels=[_level_figures(level, played) for level in dict.fromkeys(plan.bots)],
        endings=[
            Ending(ending.code, wilson(reasons[ending.code], len(played)))
            for ending in get_game(plan.game).about.endings
        ],
        stopped=_share(match.result is None for match in played),
        moves=Lengths(min(lengths), median(lengths), round(fmean(lengths), 1), max(lengths)),
    )


def _level_figures(level: str, played: Sequence[PlayedMatch]) -> LevelFigures:
    wins = (any(match.bots[seat] == level for seat in _winners(match)) for match in played)
    seats = (seat for match in played for seat in zip(match.bots, match.out, strict=True))
    outs = (is_out for bot, is_out in seats if bot == level)
    decisions = sum(match.decisions[level] for match in played)
    seconds = sum(match.seconds[level] for match in played)
    cpu_ms = round(1000 * seconds / decisions, 3) if decisions else None
    return LevelFigures(level, _share(wins), _share(outs), decisions, cpu_ms)


def _winners(match: PlayedMatch) -> tuple[int, ...]:
    return match.result.winners if match.result else ()


def _share(trials: Iterable[bool]) -> Rate:
    counts = Counter(trials)
    return wilson(counts[True], counts.total())
