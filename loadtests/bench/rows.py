"""One run: every chosen row, in turn, as many times over as there are repeats."""

import time
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

import click

from . import boardgame, checks, work
from .apps import FEED_KEY
from .driver import Batch, Sample, Subject, cpu_seconds, measure, memory_mb, play
from .lab import Lab, Stack
from .recordings import Recording, long_game, of_every_game, whole_games
from .results import EARLY_MOVE, PER_GAME, VARIANTS, Footprint, Idle, Plan, Results, Series, Soak
from .wire import Switchboard

_WARM_UPS = 1
_PEER_WARM_UP = 4
"""In samples. Node.js compiles as it goes, and needs longer than one batch to reach its speed."""


class Line(NamedTuple):
    series: Series
    subject: Subject
    batch: Batch
    seconds: float


def run(plan: Plan, core: int | None) -> Results:
    with Lab(core) as lab:
        results = Results(plan, lab.describe())
        if "bytes" in plan.rows:
            results.footprints = {game: _footprint(lab.main, plan, game) for game in plan.games}
        _check(lab, results, checks.FIRST)
        _interleave([*_yardsticks(lab, results), *_per_game(lab, plan)], results)
        _check(lab, results, checks.LAST)
    # These rows are compared only within themselves, and idle servers would slow the others.
    for lines_of in (_crowds, _long_matches, _listings, _workers):
        with Lab(core) as lab:
            _interleave(list(lines_of(lab, results)), results)
    if "idle" in plan.rows:
        with Lab(core) as lab:
            results.idle = _idle(lab.referee(heartbeat_seconds=plan.heartbeat_seconds), plan)
    if plan.soak_seconds:
        with Lab(core) as lab:
            results.soak = _soak(lab.main, plan)
    return results


def _check(lab: Lab, results: Results, known: Mapping[str, checks.Check]) -> None:
    for row, check in known.items():
        if row in results.plan.rows:
            _say(f"Measuring {row}")
            results.checks += check(lab, results.plan)


def _interleave(lines: list[Line], results: Results) -> None:
    """A slow minute on the machine then falls on every row alike."""
    plan = results.plan
    results.series += [line.series for line in lines]
    for repeat in range(-_WARM_UPS, plan.repeats):
        for series, subject, batch, seconds in lines:
            warming = _PEER_WARM_UP if series.row.startswith("peer") else 0
            length = seconds if repeat >= 0 else seconds * warming
            sample = measure(subject, batch, plan.connections, length)
            if repeat >= 0:
                series.samples.append(sample)
            stage = f"{repeat + 1}/{plan.repeats}" if repeat >= 0 else "warm-up"
            name = f"{series.row} {series.case}"
            _say(f"{stage:8}{name:28}{sample.rate:9,.0f} a CPU-second (pid {subject.worker.pid})")


def _yardsticks(lab: Lab, results: Results) -> Iterator[Line]:
    plan = results.plan
    if "ceiling" in plan.rows:
        yield Line(Series("ceiling", ""), lab.ceiling(), work.empty(plan.matches), plan.seconds)
    stores = [store for store in ("memory", "file") if f"peer-{store}" in plan.rows]
    for store in stores:
        peer = lab.peer(store)
        races = boardgame.races(peer.port, plan.matches)
        yield Line(Series(f"peer-{store}", ""), peer, races, plan.seconds)
    if stores:
        results.machine.append(boardgame.version())


def _per_game(lab: Lab, plan: Plan) -> Iterator[Line]:
    for game in plan.games:
        for row in (row for row in (*PER_GAME, *VARIANTS) if row in plan.rows):
            stack = lab.apps_stack if row == "apps" else lab.main
            batch = _batch(row, stack, whole_games(game, plan.matches))
            yield Line(Series(row, game), stack.subject, batch, plan.seconds)


def _batch(row: str, stack: Stack, recordings: list[Recording]) -> Batch:
    if row == "words":
        return work.stored(stack.port, recordings, lang="fr")
    if row == "apps":
        return work.stored(stack.port, recordings, app_key=FEED_KEY)
    if row in ("stored", "streams"):
        return work.stored(stack.port, recordings, streamed=row == "streams")
    return work.apply(recordings) if row == "apply" else work.replay(recordings)


def _crowds(lab: Lab, results: Results) -> Iterator[Line]:
    plan = results.plan
    for size in (plan.crowd // 10, plan.crowd) if "crowd" in plan.rows else ():
        _say(f"Storing {size:,} matches")
        # A rewrite of so large an append-only file would take the driver's core for seconds.
        stack = lab.referee("--auto-aof-rewrite-percentage", "0")
        recordings = of_every_game(plan.games, plan.matches)
        work.create(stack.port, recordings[:size])
        stack.multiply(size)
        batch = work.stored(stack.port, recordings)
        yield Line(Series("crowd", str(size)), stack.subject, batch, plan.seconds)


def _listings(lab: Lab, results: Results) -> Iterator[Line]:
    plan = results.plan
    for size in (plan.crowd // 10, plan.crowd) if "listing" in plan.rows else ():
        _say(f"Creating {size:,} matches for an app")
        stack = lab.with_apps("--auto-aof-rewrite-percentage", "0")
        recordings = of_every_game(plan.games, size)
        for start in range(0, size, 5000):
            work.create(stack.port, recordings[start : start + 5000], FEED_KEY)
        one_player = f"game={plan.games[0]}&status=playing&player_id={recordings[0].seed}-0"
        for kind, query in (("all", ""), ("filtered", one_player)):
            batch = work.listing(FEED_KEY, query, plan.connections)
            yield Line(Series("listing", f"{kind} {size}"), stack.subject, batch, plan.seconds)


def _workers(lab: Lab, results: Results) -> Iterator[Line]:
    plan = results.plan
    for count, stack in ((1, lab.main), (2, lab.two_workers())) if "workers" in plan.rows else ():
        batch = work.stored(stack.port, of_every_game(plan.games, plan.matches))
        yield Line(Series("workers", str(count)), stack.subject, batch, plan.seconds)


def _long_matches(lab: Lab, results: Results) -> Iterator[Line]:
    plan = results.plan
    if "long" not in plan.rows:
        return
    length = plan.late_move // 10
    recording = long_game(plan.late_move + length * (_WARM_UPS + plan.repeats))
    if recording is None:
        raise click.ClickException("No game lasts that long. Lower --late-move or --repeats.")
    results.long_game = recording.game.id
    opening = recording._replace(moves=recording.moves[: EARLY_MOVE + length])
    for first, played in ((EARLY_MOVE, opening), (plan.late_move, recording)):
        batch = work.stretch(lab.main.port, [played] * plan.connections, first, length)
        yield Line(Series("long", str(first)), lab.main.subject, batch, 0)


def _footprint(stack: Stack, plan: Plan, game: str) -> Footprint:
    tables = work.create(stack.port, whole_games(game, plan.matches))

    def sizes_after(start: int, stop: int | None) -> list[int]:
        with Switchboard(stack.port) as board:
            play(board, [table.steps(start, stop) for table in tables], [board.connect()])
        keys = (stack.redis.keys(f"*{table.path.rpartition('/')[2]}*") for table in tables)
        return [stack.redis.memory_usage(key, samples=0) or 0 for (key,) in keys]

    new, unpacked, finished = sizes_after(0, 0), sizes_after(0, -1), sizes_after(-1, None)
    moves = [len(table.recording.moves) for table in tables]
    worst = max(size / (3000 + 80 * count) for size, count in zip(finished, moves, strict=True))
    work.delete(stack.port, tables)
    return Footprint(fmean(moves), fmean(new), fmean(finished), fmean(unpacked), worst)


def _idle(stack: Stack, plan: Plan) -> Idle:
    """Each stream follows a match of its own, which is the costliest way to hold them."""
    _say(f"Holding {plan.idle_streams:,} streams")
    _, worker, store = stack.subject
    tables = work.create(stack.port, of_every_game(plan.games, plan.idle_streams))
    memory_before = memory_mb(worker)
    with Switchboard(stack.port) as board:
        for table in tables:
            table.listen(board, seats=1)
        before = cpu_seconds(worker), cpu_seconds(store)
        time.sleep(plan.heartbeat_seconds)
        server_cores = (cpu_seconds(worker) - before[0]) / plan.heartbeat_seconds
        store_cores = (cpu_seconds(store) - before[1]) / plan.heartbeat_seconds
        batch = work.stored(stack.port, of_every_game(plan.games, plan.matches))
        moves = measure(stack.subject, batch, plan.connections, plan.seconds)
        # One move each shows that every stream is still alive.
        play(board, [table.steps(0, 1) for table in tables], [board.connect()])
        return Idle(memory_before, memory_mb(worker), server_cores, store_cores, moves)


def _soak(stack: Stack, plan: Plan) -> Soak:
    _say(f"Soaking for {plan.soak_seconds:g} seconds")
    batches = [_batch(row, stack, of_every_game(plan.games, plan.matches)) for row in PER_GAME]
    soak, start = Soak(), time.monotonic()
    while not soak.memory_mb or soak.memory_mb[-1][0] < plan.soak_seconds:
        samples: list[Sample] = [measure(stack.subject, b, plan.connections, 0) for b in batches]
        soak.moves += sum(sample.moves for sample in samples[:-1])  # A replay is one request.
        soak.memory_mb.append((time.monotonic() - start, max(s.memory_mb for s in samples)))
    return soak


def _say(news: str) -> None:
    click.echo(news, err=True)
