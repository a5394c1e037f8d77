"""Matches between bots, spread over processes."""

import signal
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from random import Random
from time import process_time
from typing import Any, NamedTuple

from ..engine.documents import MAX_MOVES
from ..engine.game import LEVELS
from ..games import Result, get_game
from .own_bots import BotError, ask_bot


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
    jobs = min(jobs, plan.matches)
    if jobs == 1:
        yield from (play_match(plan, index) for index in range(plan.matches))
        return
    # Each process has its own pipe. A `Pool` shares one, and can hang if it is ended early.
    with ExitStack() as running:
        pipes = [_start(running, plan, range(job, plan.matches, jobs)) for job in range(jobs)]
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                if played := _receive(pipe):
                    yield played
                else:
                    pipes.remove(pipe)


def _start(running: ExitStack, plan: Plan, indexes: range) -> Connection:
    receiver, sender = Pipe(duplex=False)
    running.enter_context(receiver)
    process = Process(target=_play_share, args=(plan, indexes, receiver, sender), daemon=True)
    # Ctrl-C reaches every process. Only this one acts on it, and then ends the others. They
    # inherit the setting, so that they ignore it from their first moment.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with sender:
            process.start()
        running.callback(process.join)
        running.callback(process.kill)
    finally:
        signal.signal(signal.SIGINT, handler)
    return receiver


def _play_share(plan: Plan, indexes: range, receiver: Connection, sender: Connection) -> None:
    """Sends each match and then None, or else the error that stopped it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    receiver.close()  # So that sending fails, and this process ends, if its parent is killed.
    try:
        for index in indexes:
            sender.send(play_match(plan, index))
        sender.send(None)
    except Exception as error:
        error.add_note(traceback.format_exc())  # Its own traceback can't be sent.
        sender.send(error)


def _receive(pipe: Connection) -> PlayedMatch | None:
    try:
        message: PlayedMatch | Exception | None = pipe.recv()
    except EOFError:
        raise BotError("A process died in the middle of a match.") from None
    if isinstance(message, Exception):
        raise message
    return message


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
