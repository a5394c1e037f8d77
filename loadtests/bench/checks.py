"""Targets that are not a rate of moves. Each is measured once, and gives its verdicts."""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from queue import Empty
from random import Random
from statistics import median
from typing import Any

import msgspec

from . import work
from .apps import FEED_KEY, WEBHOOK_KEY
from .driver import cpu_seconds, memory_mb, play
from .lab import Lab, Stack
from .recordings import SEATS, long_game, of_every_game, whole_games
from .results import Plan, Verdict
from .wire import PATIENCE_SECONDS, Switchboard, WrongAnswer, fetch, http_request, stream_event

Check = Callable[[Lab, Plan], Iterator[Verdict]]

_CLOCKS_A_SECOND = 10_000 / 60


def costly(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    """It runs first, so that the worker's memory is later read with all of this loaded."""
    for game in plan.games:
        turns = [
            (state, move.seat)
            for recording in whole_games(game, plan.matches)
            for state, move in zip(recording.states, recording.moves, strict=False)
        ]
        chosen = Random(0).sample(turns, min(len(turns), 20 * plan.repeats))
        bodies = [{"state": state, "seat": seat} for state, seat in chosen]
        path = f"/v1/games/{game}"
        costs = _costs(
            lab.main, [http_request("POST", f"{path}/evaluate?lang=fr", b) for b in bodies]
        )
        p95 = 1000 * _percentile(costs, 0.95)
        yield Verdict(f"One evaluation, {game}", "50 ms of CPU at p95", f"{p95:.1f} ms", p95 <= 50)
        pictures = [{"state": state} for state, _ in chosen[: plan.repeats]]
        _costs(lab.main, [http_request("POST", f"{path}/picture.png?lang=fr", p) for p in pictures])


def pairings(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    players, random = [f"p{number}" for number in range(500)], Random(0)
    rounds = [random.sample(players, len(players)) for _ in range(20)]
    matches = [{"players": order[n : n + 4]} for order in rounds for n in range(0, 500, 4)]
    body = {"players": players, "matches": matches, "table_size": 4}
    (seconds,) = _costs(lab.main, [http_request("POST", "/v1/series/pairings", body)])
    work_done = "Pairing 500 players after 20 rounds"
    yield Verdict(work_done, "1 s of CPU", f"{seconds:.2f} s", seconds <= 1)


def readers(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    stack = lab.main

    def cost(game: str, level: str) -> float:
        seats = [*[{"kind": "bot", "level": level}] * (SEATS - 1), {}]
        path = _create(stack, game, {"seats": seats, "seed": "readers"})
        before = cpu_seconds(stack.subject.worker)
        fetch(stack.port, [http_request("GET", path)] * plan.readers, plan.readers)
        return cpu_seconds(stack.subject.worker) - before

    ratio, game = max(
        (median(cost(game, "strong") / cost(game, "random") for _ in range(plan.repeats)), game)
        for game in plan.games
    )
    name = f"{plan.readers} readers who find `strong` bots due, worst game"
    yield Verdict(name, "under 4× the CPU of `random` bots", f"{ratio:.1f}×: {game}", ratio < 4)


def catching_up(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    """On a new worker, since an old one has spare memory to hide the growth in."""
    recording = long_game(3 * plan.late_move)
    if recording is None:
        return
    stack = lab.referee()
    (table,) = work.create(stack.port, [recording])
    with Switchboard(stack.port) as board:
        play(board, [table.steps()], [board.connect()])
        before = memory_mb(stack.subject.worker)
        streams = [board.connect(stream_event) for _ in range(plan.readers)]
        for stream in streams:
            stream.send(http_request("GET", f"{table.path}/stream?after=0"))
        board.run([stream.skip_to(b"id: %d\n" % len(recording.moves)) for stream in streams])
        grown = memory_mb(stack.subject.worker) - before
    name = f"{plan.readers} streams that catch up on {len(recording.moves):,} entries"
    yield Verdict(name, "the worker grows under 100 MB", f"{grown:.0f} MB", grown < 100)


def clocks(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    """Matches are created at the pace at which they will fall due, once the last one exists."""
    stack, start = lab.with_apps(), time.monotonic()
    window = plan.clocks / _CLOCKS_A_SECOND
    body = {"seats": [{}] * SEATS, "turn_seconds": int(1.1 * window) + 2}
    created = []
    with Switchboard(stack.port) as board:
        wire = board.connect()
        for number in range(plan.clocks):
            time.sleep(max(start + number / _CLOCKS_A_SECOND - time.monotonic(), 0))
            path = f"/v1/games/{plan.games[number % len(plan.games)]}/matches"
            request = http_request("POST", path, body, {"X-API-Key": FEED_KEY})
            match = msgspec.json.decode(board.fetch(wire, request))["match"]
            created.append((f"{path}/{match['id']}", _seconds(match["deadline"])))
    time.sleep(max(created[-1][1] + 2.5 - time.time(), 0))
    # A clock that is still waiting by now is played by this read, and counts as that late.
    logs = fetch(stack.port, [http_request("GET", f"{path}/log?limit=1") for path, _ in created])
    late = [
        _seconds(msgspec.json.decode(log)["log"][0]["at"]) - deadline
        for log, (_, deadline) in zip(logs, created, strict=True)
    ]
    p99, spread = _percentile(late, 0.99), created[-1][1] - created[0][1]
    name = f"{plan.clocks:,} clocks that fall due over {spread:.0f} s, unread"
    yield Verdict(name, "p99 under 2 s late", f"{p99:.2f} s", p99 < 2)


def webhooks(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    """Only a move that gives someone a new decision has an event, so each match makes its first."""
    stack, delays = lab.apps_stack, []
    tables = work.create(stack.port, of_every_game(plan.games, 12 * plan.repeats), WEBHOOK_KEY)
    with Switchboard(stack.port) as board:
        wire = board.connect()
        for table in tables:
            time.sleep(0.1)
            board.fetch(wire, table.steps(0, 1)[0].request)
            answered, data = time.perf_counter(), {"id": "", "version": 0}
            while not (table.path.endswith(f"/{data['id']}") and data["version"] == 1):
                try:
                    arrived, event = lab.apps.arrivals.get(timeout=PATIENCE_SECONDS)
                except Empty:
                    raise WrongAnswer("A move's webhook never came.") from None
                data = event["data"]
            delays.append(max(arrived - answered, 0))
    p99 = _percentile(delays, 0.99)
    name = "From a move's answer to its webhook, when idle"
    yield Verdict(name, "p99 under 1 s", f"{1000 * p99:.0f} ms", p99 < 1)


def polling(lab: Lab, plan: Plan) -> Iterator[Verdict]:
    """Timers and deliveries are sorted sets, which nothing else reads."""

    def reads(stack: Stack) -> int:
        statistics: dict[str, Any] = stack.redis.info("commandstats")
        return sum(row["calls"] for name, row in statistics.items() if name.startswith("cmdstat_z"))

    without, with_apps = reads(lab.main), reads(lab.apps_stack)
    measured = f"{without} commands on sorted sets in the whole run; {with_apps:,} with apps"
    yield Verdict("A server with no apps", "no polling for jobs", measured, without == 0)


FIRST: dict[str, Check] = {"costly": costly}
LAST: dict[str, Check] = {
    "pairings": pairings,
    "readers": readers,
    "webhooks": webhooks,
    "polling": polling,
    "catch-up": catching_up,
    "clocks": clocks,
}


def _costs(stack: Stack, requests: Sequence[bytes]) -> list[float]:
    """The worker's CPU seconds for each request, sent one at a time."""
    costs = []
    with Switchboard(stack.port) as board:
        wire = board.connect()
        for request in requests:
            before = cpu_seconds(stack.subject.worker)
            board.fetch(wire, request)
            costs.append(cpu_seconds(stack.subject.worker) - before)
    return costs


def _create(stack: Stack, game: str, body: object) -> str:
    path = f"/v1/games/{game}/matches"
    (answer,) = fetch(stack.port, [http_request("POST", path, body)], 1)
    return f"{path}/{msgspec.json.decode(answer)['match']['id']}"


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * len(values))]


def _seconds(time_text: str) -> float:
    return datetime.fromisoformat(time_text).timestamp()
