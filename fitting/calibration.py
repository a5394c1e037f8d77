"""Compares win chances with what then happened, in games between `strong` bots."""

from collections.abc import Iterator, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

import numpy as np

from referee.analysis import evaluate
from referee.engine.game import AnyGame
from referee.games import Standing

from .network import Array
from .regression import Rows, predict, regress

_SHARE_JUDGED = 0.2
_FEWEST_POSITIONS = 200


class Judged(NamedTuple):
    chances: Sequence[float]
    standings: Sequence[Standing]
    winners: Sequence[int]
    seconds: float


def judge_games(game: AnyGame, players: int, games: int, options: Any) -> Iterator[Judged]:
    """A sample of the positions. Half are judged as the seat to act, and half as a spectator."""
    for number in range(games):
        state, random = game.new(players, options, f"check {number}"), Random(number)
        found = []
        while not state.result:
            seat = game.to_act(state)[0]
            if random.random() < _SHARE_JUDGED:
                started = process_time()
                chances = evaluate(game, state, random.choice([seat, None])).win_chances
                found.append((chances, game.standings(state), process_time() - started))
            state = game.apply(state, seat, game.suggest(state, seat, random=random)).state
        for chances, standings, seconds in found:
            yield Judged(chances, standings, state.result.winners, seconds)


def report(game: AnyGame, judged: Sequence[Judged]) -> Iterator[str]:
    said, won = _said_and_won(game, judged)
    tenths, errors = np.minimum((said * 10).astype(int), 9), []
    for tenth in range(10):
        if (count := (among := tenths == tenth).sum()) > 0:
            mean, share = said[among].mean(), won[among].mean()
            yield f"  {tenth * 10:2}%+ {count:6} positions: said {mean:6.1%}, won {share:6.1%}"
            errors += [abs(mean - share)] * int(count >= _FEWEST_POSITIONS)
    yield f"  Worst tenth of {_FEWEST_POSITIONS} or more: {100 * max(errors, default=0):.1f} points"
    brier, baseline = brier_scores(game, judged)
    yield f"  Brier {brier:.4f}, baseline {baseline:.4f}"
    middle, high = np.percentile([1000 * each.seconds for each in judged], [50, 95])
    yield f"  CPU for an evaluation: median {middle:.1f} ms, 95th percentile {high:.1f} ms"


def brier_scores(game: AnyGame, judged: Sequence[Judged]) -> tuple[float, float]:
    """The mean squared error of the win chances, and that of the baseline's."""
    said, won = _said_and_won(game, judged)
    baseline = _baseline(game, judged)[:, : won.shape[1]]
    return float(((said - won) ** 2).mean()), float(((baseline - won) ** 2).mean())


def _said_and_won(game: AnyGame, judged: Sequence[Judged]) -> tuple[Array, Array]:
    # A team wins or loses as one, so only its first seat is counted.
    seats = 1 if game.about.cooperative else len(judged[0].chances)
    said = np.array([each.chances[:seats] for each in judged])
    won = np.array([[seat in each.winners for seat in range(seats)] for each in judged])
    return said, won


def _baseline(game: AnyGame, judged: Sequence[Judged]) -> Array:
    """The chances by the standings alone. It is fitted on the very games that it is scored on."""
    if game.about.cooperative:
        samples = [_team_features(each.standings) for each in judged]
        return predict(samples, regress(samples, [int(not each.winners) for each in judged]))
    samples = [_seat_features(each.standings) for each in judged]
    won = [index for index, each in enumerate(judged) if each.winners]
    weights = regress([samples[i] for i in won], [judged[i].winners[0] for i in won])
    return predict(samples, weights)


def _team_features(standings: Sequence[Standing]) -> Rows:
    """The candidates are a win, and a loss."""
    progress = sorted(row.progress for row in standings)
    features = [1.0, *progress, *[each * progress[-1] for each in progress]]
    return [features, [0.0] * len(features)]


def _seat_features(standings: Sequence[Standing]) -> Rows:
    lead = max(row.progress for row in standings)
    traits = [(10 * row.progress, row.rank == 1, row.rank, row.out) for row in standings]
    return [[trait * lead**power for trait in row for power in range(3)] for row in traits]
