"""Matches between bots, spread over processes."""

import signal
from collections import Counter
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from random import Random
from time import process_time
from typing import Any, NamedTuple

from ..engine.documents import MAX_MOVES, Level
from ..games import Result, get_game


class Plan(NamedTuple):
    game: str
    bots: tuple[Level, ...]
    """By seat, in the first match. In each match after it, every bot sits one seat further."""
    options: Any
    avoid: tuple[str, ...]
    seed: str
    matches: int


class Outcome(NamedTuple):
    bots: tuple[Level, ...]
    result: Result | None
    """None if the match was stopped at the limit."""
    out: tuple[bool, ...]
    moves: int
    decisions: Counter[Level]
    """Moves that had an alternative. Counting forced moves would flatter the bots' speed."""
    seconds: dict[Level, float]
    """The CPU time of those decisions."""


def play_all(plan: Plan, jobs: int) -> Iterator[Outcome]:
    """Every match's outcome, in no particular order."""
    play, indexes = partial(play_match, plan), range(plan.matches)
    jobs = min(jobs, plan.matches)
    if jobs == 1:
        yield from map(play, indexes)
        return
    # Ctrl-C reaches every process. Only this one heeds it, and then ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, indexes, 1 + min(plan.matches // (100 * jobs), 50))


def play_match(plan: Plan, index: int) -> Outcome:
    """All its chance comes from the seed and the index, so any process plays it the same way."""
    game, count = get_game(plan.game), len(plan.bots)
    bots = tuple(plan.bots[(seat - index) % count] for seat in range(count))
    state = game.new(count, plan.options, f"{plan.seed}-{index}")
    random = Random(f"bots of {plan.seed}-{index}")
    decisions: Counter[Level] = Counter()
    seconds = dict.fromkeys(bots, 0.0)
    moves = 0
    while state.result is None and moves < MAX_MOVES:
        seat = game.to_act(state)[0]
        started = process_time()
        action = game.suggest(state, seat, bots[seat], random=random, avoid=plan.avoid)
        spent = process_time() - started
        if len(game.legal_actions(state, seat)) > 1:
            decisions[bots[seat]] += 1
            seconds[bots[seat]] += spent
        state = game.apply(state, seat, action).state
        moves += 1
    out = tuple(row.out for row in game.standings(state))
    return Outcome(bots, state.result, out, moves, decisions, seconds)
