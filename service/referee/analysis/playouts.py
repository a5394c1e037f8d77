"""Estimates win chances in a game that has no way of its own, by playing it on with `easy` bots."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

from ..engine.analysis import Chances, Estimate, Question
from ..engine.analysis_network import softmax
from ..engine.documents import Standing
from ..engine.game import AnyGame, Pause
from .sampling import sample_state

_MOVES = 4_000
"""The most moves that one estimate plays. It gets a quarter of them if it compares no actions."""
_LONGEST_PLAYOUT = 400
_COST_OF_A_SAMPLE = 25
"""Making up a state takes about as long as this many moves."""
_MOVES_PER_PAUSE = 32
_WEIGHT_OF_PROGRESS = 6.0


def estimate_by_playouts(
    game: AnyGame, question: Question[Any, Any], standings: Sequence[Standing]
) -> Estimate:
    """Every action meets the same sampled states, so that luck cancels out between them."""
    actions = list(question.actions) or [None]
    budget = _MOVES if question.actions else _MOVES // 4
    length = min(_LONGEST_PLAYOUT, budget // len(actions))
    guess = _chances_by_standings(game, standings)
    outcomes: list[list[Chances]] = [[] for _ in actions]
    is_certain = [bool(question.actions)] * len(actions)
    while budget > 0:
        question.pause()
        budget -= _COST_OF_A_SAMPLE
        start = sample_state(game, question.view, question.seat, len(standings), question.random)
        if start is None:
            continue
        seed = question.random.random()
        for index, action in enumerate(actions):
            state = start if action is None else _take(game, start, question.seat, action)
            is_certain[index] &= state.result is not None
            chances, moves = _play_out(game, state, length, Random(seed), question.pause)
            outcomes[index].append(chances)
            budget -= 1 + moves
    if not outcomes[0]:
        return Estimate("standings", [guess] * len(actions))
    # The guess counts as one more playout, so that a few lucky ones don't read as a certainty.
    rows = [found + [guess] * (not sure) for found, sure in zip(outcomes, is_certain, strict=True)]
    return Estimate("playouts", [[fmean(seat) for seat in zip(*row, strict=True)] for row in rows])


def chances_at_end(game: AnyGame, state: Any) -> Chances:
    return [float(seat in state.result.winners) for seat in range(game.player_count(state))]


def _take(game: AnyGame, state: Any, seat: int | None, action: Any) -> Any:
    assert seat is not None
    return game.apply(state, seat, action).state


def _play_out(
    game: AnyGame, state: Any, length: int, random: Random, pause: Pause
) -> tuple[Chances, int]:
    """How it ended, or stood when it was cut short, and how many moves that took."""
    moves = 0
    while not state.result and moves < length:
        if moves % _MOVES_PER_PAUSE == 0:
            pause()
        seat = game.to_act(state)[0]
        state = _take(game, state, seat, game.suggest(state, seat, "easy", random=random))
        moves += 1
    if state.result:
        return chances_at_end(game, state), moves
    return _chances_by_standings(game, game.standings(state)), moves


def _chances_by_standings(game: AnyGame, standings: Sequence[Standing]) -> Chances:
    """A rough guess, for want of anything better."""
    if game.about.cooperative:
        return [0.5] * len(standings)
    playing = [row for row in standings if not row.out]
    shares = softmax([_WEIGHT_OF_PROGRESS * row.progress for row in playing]) if playing else []
    by_seat = {row.seat: share for row, share in zip(playing, shares, strict=True)}
    return [by_seat.get(row.seat, 0.0) for row in standings]
