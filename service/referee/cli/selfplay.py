"""Matches between bots, spread over processes."""

import signal
from collections import Counter
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from random import Random
from time import process_time
from typing import Any, NamedTuple

from ..engine.documents import MAX_MOVES
from ..engine.game import LEVELS
from ..games import Result, get_game
from .own_bots import ask_bot


class Plan(NamedTuple):
    game: str
    bots: tuple[str, ...]
    """Levels or `module:function`, by seat in the first match. Then all move one seat along."""
    options: Any
    avoid: tuple[str, ...]
    seed: str
    matches: int


class PlayedMatch(NamedTuple):
    bots: tuple[str, ...]
    result: Result | None
    """None if the match was stopped at the limit."""
    out: tuple[bool, ...]
    moves: int
    decisions: Counter[str]
    """Moves that had an alternative. Counting forced moves would flatter the bots' speed."""
    seconds: dict[str, float]
    """The CPU time of those decisions."""


def play_all(plan: Plan, jobs: int) -> Iterator[PlayedMatch]:
    """Every match, in no particular order."""
    play, indexes = partial(play_match, plan), range(plan.matches)
    jobs = min(jobs, plan.matches)
    if jobs == 1:
        yield from map(play, indexes)
        return
    # Ctrl-C reaches every process. Only this one acts on it, and then ends the others. They
    # inherit the setting, so that they ignore it even before their initializer has run.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield from pool.imap_unordered(play, indexes, 1 + min(plan.matches // (100 * jobs), 50))


def play_match(plan: Plan, index: int) -> PlayedMatch:
    """All its chance comes from the seed and the index, so any process plays it the same way."""
    game, count = get_game(plan.game), len(plan.bots)
    bots = tuple(plan.bots[(seat - index) % count] for seat in range(count))
    seed = f"{plan.seed}-{index}"
    state, random = game.new(count, plan.options, seed), Random(f"bots of {seed}")
    decisions: Counter[str] = Counter()
    seconds = dict.fromkeys(bots, 0.0)
    moves = 0
    while state.result is None and moves < MAX_MOVES:
        seat = game.to_act(state)[0]
        started = process_time()
        if (bot := bots[seat]) in LEVELS:
            action = game.suggest(state, seat, bot, random=random, avoid=plan.avoid)
        else:
            decision = game.decision(state, seat, random=random, avoid=plan.avoid)
            where = f"move {moves} (seat {seat}) of the match with the seed {seed}"
            action = ask_bot(bot, game, state, decision, where)
        spent = process_time() - started
        if len(game.legal_actions(state, seat)) > 1:
            decisions[bots[seat]] += 1
            seconds[bots[seat]] += spent
        state = game.apply(state, seat, action).state
        moves += 1
    out = tuple(row.out for row in game.standings(state))
    return PlayedMatch(bots, state.result, out, moves, decisions, seconds)
