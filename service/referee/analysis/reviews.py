"""Reviews a Record, a page at a time, so that the work of each request is bounded."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ..engine.documents import Move, Record
from ..engine.errors import InvalidInput, check_seat
from ..engine.game import AnyGame, Pause
from .documents import ChartPoint, Review, ReviewedMove, TurningPoint
from .evaluation import DECIMALS, choices, evaluate

# Work is counted in evaluations by a value function. Playouts cost several times as much.
_PLAYOUTS_COST = 8
_WORK_PER_PAGE = 48
_WORK_PER_CHART = 256
_TURNING_POINTS = 3
_LEAST_SWING = 0.05
_MOVES_PER_PAUSE = 32


def review(
    game: AnyGame,
    record: Record[Any, Any],
    *,
    seat: int | None = None,
    after_index: int | None = None,
    pause: Pause = lambda: None,
) -> Review[Any]:
    """Judges the moves after `after_index`: those of one seat, or of all.

    The game need not have ended. Raises what `Game.replay` raises.
    """
    if isinstance(record, dict):
        record = game.read_record(record)
    game.replay(record, pause=pause)
    if seat is not None:
        check_seat(seat, record.player_count, "seat")
    if after_index is not None and after_index < 0:
        raise InvalidInput("after_index", "Moves count from 0. Leave it out for the first page.")
    states = _states(game, record, pause)
    first = 0 if after_index is None else after_index + 1
    decisions = _decisions(game, record.moves, states, seat, first, pause)
    moves, work = [], 0
    while work < _WORK_PER_PAGE and (index := next(decisions, None)) is not None:
        moves.append(_judge(game, states[index], index, record.moves[index], pause))
        work += _PLAYOUTS_COST if moves[-1].method == "playouts" else 1
    chart = _chart(game, states, pause) if after_index is None else ()
    more = next(decisions, None) is not None
    return Review(tuple(moves), more, chart, _turning_points(chart, record.moves))


def _states(game: AnyGame, record: Record[Any, Any], pause: Pause) -> list[Any]:
    """The state before each move, and the last state."""
    states = [game.new(record.player_count, record.options, record.seed, record.rules)]
    for move in record.moves:
        states.append(game.apply(states[-1], move.seat, move.action).state)
        if len(states) % _MOVES_PER_PAUSE == 0:
            pause()
    return states


def _decisions(
    game: AnyGame,
    moves: Sequence[Move[Any]],
    states: Sequence[Any],
    seat: int | None,
    first: int,
    pause: Pause,
) -> Iterator[int]:
    """The indexes of the moves that had an alternative."""
    for index, move in enumerate(moves[first:], first):
        if index % _MOVES_PER_PAUSE == 0:
            pause()
        is_wanted = seat in (None, move.seat) and move.action.type not in game.never_suggested
        if is_wanted and len(choices(game, states[index], move.seat)) > 1:
            yield index


def _judge(
    game: AnyGame, state: Any, index: int, move: Move[Any], pause: Pause
) -> ReviewedMove[Any]:
    pause()
    seat, action = move.seat, move.action
    evaluation = evaluate(game, state, seat, pause=pause)
    best = evaluation.actions[0]
    played = next((rated for rated in evaluation.actions if rated.action == action), None)
    if played is None:
        # The rules accept some actions in several spellings, such as cards in any order.
        step = game.apply(state, seat, action)
        alike = (r for r in evaluation.actions if game.apply(state, seat, r.action) == step)
        played = next(alike, best)
    return ReviewedMove(
        index=index,
        seat=seat,
        action=action,
        win_chance=played.win_chance,
        best=action if played.win_chance == best.win_chance else best.action,
        best_win_chance=best.win_chance,
        method=evaluation.method,
    )


def _chart(game: AnyGame, states: Sequence[Any], pause: Pause) -> tuple[ChartPoint, ...]:
    """Halves the gaps between its points for as long as its work allows."""
    last, points, work = len(states) - 1, {}, 0
    for index in _coarse_to_fine(last):
        if work >= _WORK_PER_CHART:
            break
        pause()
        evaluation = evaluate(game, states[index], pause=pause)
        points[index] = ChartPoint(index, evaluation.win_chances)
        work += _PLAYOUTS_COST if evaluation.method == "playouts" else 1
    return tuple([points[index] for index in sorted(points)])


def _coarse_to_fine(last: int) -> Iterator[int]:
    """0 to `last`, each once: the two ends, then the middle, then the quarters, and so on."""
    yield from {0, last}
    gaps = [(0, last)]
    for start, end in gaps:
        if end - start > 1:
            middle = (start + end) // 2
            yield middle
            gaps += [(start, middle), (middle, end)]


def _turning_points(
    chart: Sequence[ChartPoint], moves: Sequence[Move[Any]]
) -> tuple[TurningPoint, ...]:
    steps = []
    for before, after in pairwise(chart):
        pairs = zip(before.win_chances, after.win_chances, strict=True)
        changes = tuple([round(new - old, DECIMALS) for old, new in pairs])
        steps.append(TurningPoint(before.index, after.index, moves[before.index].seat, changes))
    sharp = [step for step in steps if _swing(step) >= _LEAST_SWING]
    return tuple(sorted(sharp, key=_swing, reverse=True)[:_TURNING_POINTS])


def _swing(step: TurningPoint) -> float:
    return max(map(abs, step.changes))
