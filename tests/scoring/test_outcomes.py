"""A match's verdict, from the game's result and the seats that forfeited."""

import pytest

from referee.games import Result, Standing
from referee.scoring.outcomes import Outcome, decide_outcome


def standings(*ranks, out=()):
    return [Standing(seat, rank, seat in out, 0.5) for seat, rank in enumerate(ranks)]


def test_without_forfeits_the_outcome_is_the_games_own():
    outcome = decide_outcome(Result("finish", (1,)), standings(2, 1, 3, out=[2]), undos=4)
    assert outcome == Outcome("finish", (2, 1, 3), (1,), (2,), (), 4)


@pytest.mark.parametrize(
    ("won", "before", "forfeited", "cooperative", "ranks", "winners"),
    [
        pytest.param((0,), (1, 2, 3, 4), [1], False, (1, 4, 2, 3), (0,), id="others close up"),
        pytest.param((0,), (1, 2, 2, 4), [0], False, (4, 1, 1, 3), (1, 2), id="winner forfeits"),
        pytest.param((0, 1), (1, 1, 3), [0], False, (3, 1, 2), (1,), id="one of two winners"),
        pytest.param((), (1, 2, 3), [0], False, (3, 1, 2), (), id="nobody had won"),
        pytest.param(None, (1, 3, 2), [2, 0], False, (2, 1, 2), (1,), id="ended by forfeit"),
        pytest.param(None, (1, 2), [0, 1], False, (1, 1), (), id="everyone forfeits"),
        pytest.param(None, (1, 2), [0], True, (2, 1), (), id="a team gives up"),
        pytest.param((0, 1), (1, 1), [0], True, (2, 1), (1,), id="a team wins without one"),
    ],
)
def test_forfeited_seats_rank_last_and_never_win(
    won, before, forfeited, cooperative, ranks, winners
):
    result = None if won is None else Result("finish", won)
    outcome = decide_outcome(
        result, standings(*before), forfeited=forfeited, cooperative=cooperative
    )
    assert (outcome.ranks, outcome.winners) == (ranks, winners)
    assert outcome.reason == ("forfeit" if won is None else "finish")
    assert outcome.forfeited == tuple(sorted(forfeited))
