"""The targets, each judged by figures from one run. Those whose rows weren't run are left out."""

from collections.abc import Iterator, Sequence
from statistics import median

from .driver import Sample
from .results import EARLY_MOVE, PER_GAME, VARIANTS, Results, Verdict

_SPEEDS = (
    ("Stateless `apply`", "apply", "ceiling", 0.55, "55% of the ceiling"),
    ("Stored move", "stored", "ceiling", 0.3, "30% of the ceiling"),
    ("Stored move to four streams", "streams", "peer-file", 2, "2× the peer with files"),
    ("The same", "streams", "peer-memory", 0.6, "60% of the peer in memory"),
    ("Moves inside `replay`", "replay", "peer-memory", 5, "5× the peer in memory"),
    ("Stored move with `lang`", "words", "stored", 0.7, "70% of one without"),
    ("Stored move in an app's match", "apps", "stored", 0.8, "80% of a plain one"),
)
_TAIL = 4
_DRIFT = 0.1
_WORKER_MB = 120
_IDLE_MB = 250
_SOAK_GROWTH = 0.05


def judge(results: Results) -> list[Verdict]:
    judges = (_speeds, _tails, _drifts, _workers, _memory, _sizes)
    return [*(verdict for each in judges for verdict in each(results)), *results.checks]


def _speeds(results: Results) -> Iterator[Verdict]:
    for work, row, yardstick, least, target in _SPEEDS:
        for game in results.plan.games:
            others = results.samples(yardstick, game if yardstick in PER_GAME else "")
            if ratios := _ratios(results.samples(row, game), others):
                measured = _show(ratios, "{:.0%}" if least < 1 else "{:.2f}×")
                yield Verdict(f"{work}, {game}", target, measured, median(ratios) >= least)


def _tails(results: Results) -> Iterator[Verdict]:
    tails = [
        ([sample.p99_ms / sample.p50_ms for sample in series.samples], series)
        for series in results.series
        if series.row in PER_GAME
    ]
    if tails:
        ratios, series = max(tails, key=lambda tail: median(tail[0]))
        work = f"p99 at {results.plan.connections} connections, worst row"
        measured = f"{_show(ratios, '{:.1f}×')}: {series.row}, {series.case}"
        yield Verdict(work, f"{_TAIL}× p50 or less", measured, median(ratios) <= _TAIL)


def _drifts(results: Results) -> Iterator[Verdict]:
    crowd, late = results.plan.crowd, results.plan.late_move
    for work, row, large, small in (
        (f"{crowd:,} stored matches against {crowd // 10:,}", "crowd", crowd, crowd // 10),
        (f"Move {late:,} of a match against move {EARLY_MOVE}", "long", late, EARLY_MOVE),
    ):
        if ratios := _ratios(results.samples(row, large), results.samples(row, small)):
            met = median(ratios) >= 1 - _DRIFT
            yield Verdict(work, f"{1 - _DRIFT:.0%} of the speed", _show(ratios, "{:.0%}"), met)
    for kind in ("all", "filtered"):
        many, few = (results.samples("listing", f"{kind} {size}") for size in (crowd, crowd // 10))
        if ratios := _ratios(many, few):
            work = f"A page of the listing ({kind}) at {crowd:,} matches against {crowd // 10:,}"
            yield Verdict(work, "80% of the speed", _show(ratios, "{:.0%}"), median(ratios) >= 0.8)


def _workers(results: Results) -> Iterator[Verdict]:
    """By the wall clock, so the driver and Redis count against it wherever they share a core."""
    pairs = zip(results.samples("workers", 2), results.samples("workers", 1), strict=False)
    if ratios := [(two.moves / two.seconds) / (one.moves / one.seconds) for two, one in pairs]:
        work = "Stored moves a second, two workers against one"
        yield Verdict(work, "more than 1×", _show(ratios, "{:.2f}×"), median(ratios) > 1)


def _sizes(results: Results) -> Iterator[Verdict]:
    for game, footprint in results.footprints.items():
        measured = f"{footprint.worst_share:.0%} of that, at worst"
        target = "under 3 kB + 80 bytes a move"
        yield Verdict(f"An ended match, {game}", target, measured, footprint.worst_share < 1)


def _memory(results: Results) -> Iterator[Verdict]:
    ours = [s for s in results.series if s.row in (*PER_GAME, *VARIANTS, "crowd", "long")]
    if most := max((sample.memory_mb for s in ours for sample in s.samples), default=0):
        target = f"under {_WORKER_MB} MB"
        yield Verdict("A worker's memory", target, f"{most:.0f} MB", most < _WORKER_MB)
    if soak := results.soak:
        seconds = results.plan.soak_seconds
        # The first tenth is for caches to fill.
        warm = [memory for at, memory in soak.memory_mb if at >= seconds / 10]
        yield Verdict(
            f"The same over a soak of {seconds:g} s",
            f"under {_WORKER_MB} MB, and growing under {_SOAK_GROWTH:.0%}",
            f"{warm[0]:.1f} MB to {warm[-1]:.1f} MB, over {soak.moves:,} moves",
            max(warm) < _WORKER_MB and warm[-1] < warm[0] * (1 + _SOAK_GROWTH),
        )
    if idle := results.idle:
        yield Verdict(
            f"One worker with {results.plan.idle_streams:,} idle streams",
            f"under {_IDLE_MB} MB, and answers moves",
            f"{idle.memory_mb:.0f} MB; moves take {idle.moves.p99_ms:.1f} ms at p99",
            idle.memory_mb < _IDLE_MB,
        )


def _ratios(samples: Sequence[Sample], others: Sequence[Sample]) -> list[float]:
    """Repeat by repeat, so that both sides of each were measured in the same minute."""
    return [ours.rate / theirs.rate for ours, theirs in zip(samples, others, strict=False)]


def _show(ratios: Sequence[float], form: str) -> str:
    middle, low, high = (form.format(pick(ratios)) for pick in (median, min, max))
    return f"**{middle}** ({low} to {high})"
