from random import Random

import pytest
from msgspec.structs import replace

from referee.analysis import evaluate, review, reviews
from referee.games import GAMES, IllegalAction, InvalidInput, Move, Record
from tests.analysis.positions import played, with_other_secrets
from tests.games.seven_dwarfs.table import black, red

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def pages(game, record, **query):
    found = [review(game, record, **query)]
    while found[-1].more:
        found.append(review(game, record, after_index=found[-1].moves[-1].index, **query))
    return found


@every_game
def test_the_pages_hold_each_move_that_had_an_alternative_once(game, monkeypatch):
    monkeypatch.setattr(reviews, "_WORK_PER_PAGE", 2)
    record, states = played(game.id)
    found = pages(game, record, seat=1)
    assert [move.index for page in found for move in page.moves] == [
        index
        for index, move in enumerate(record.moves)
        if move.seat == 1 and len(game.legal_actions(states[index], 1)) > 1
    ]
    assert len(found) > 1
    assert all(1 <= len(page.moves) <= 2 for page in found)
    assert [bool(page.chart) for page in found] == [True] + [False] * (len(found) - 1)


@every_game
def test_a_review_says_only_what_each_reader_could_have_known(game):
    """Its figures are those of positions in which all that was hidden is different."""
    record, states = played(game.id, level="random")
    found, random = review(game, record), Random(0)
    for move in found.moves[::3]:
        twin = with_other_secrets(game, states[move.index], move.seat, random)
        rated = {r.action: r.win_chance for r in evaluate(game, twin, move.seat).actions}
        assert Move(move.seat, move.action) == record.moves[move.index]
        assert move.win_chance == rated[move.action]
        assert move.best_win_chance == rated[move.best] == max(rated.values())
    for point in found.chart[::5]:
        twin = with_other_secrets(game, states[point.index], None, random)
        assert point.win_chances == evaluate(game, twin).win_chances
    assert any(move.win_chance < move.best_win_chance for move in found.moves)


@every_game
def test_the_chart_runs_from_the_start_to_the_result_and_names_its_sharpest_steps(game):
    record, states = played(game.id)
    found = review(game, record, seat=0)
    chart = [point.win_chances for point in found.chart]
    assert [point.index for point in found.chart] == list(range(len(states)))
    assert chart[-1] == tuple(seat in states[-1].result.winners for seat in range(2))
    swings = [abs(chart[index + 1][0] - chart[index][0]) for index in range(len(record.moves))]
    sharpest = found.turning_points[0]
    assert swings[sharpest.index] == pytest.approx(max(swings), abs=0.001)
    assert sharpest.seat == record.moves[sharpest.index].seat
    before, after = chart[sharpest.index], chart[sharpest.to_index]
    assert sharpest.changes == pytest.approx([b - a for a, b in zip(before, after, strict=True)])


def test_playouts_get_shorter_pages_and_a_thinner_chart(monkeypatch):
    monkeypatch.setattr(reviews, "_WORK_PER_CHART", 40)
    record, _ = played("cool-runnings", 4, own=True)
    found, last = review(GAMES["cool-runnings"], record), len(record.moves)
    assert (len(found.moves), found.more) == (6, True)
    assert len(found.chart) == 6 < last
    assert {0, last // 2, last} < {point.index for point in found.chart}


def test_an_action_is_found_in_any_spelling():
    game = GAMES["snow-tails"]
    state = game.new(2, seed="s")
    listed = next(a for a in game.legal_actions(state, 0) if len(a.drift_at) > 1)
    spelt = replace(listed, drift_at=listed.drift_at[::-1])
    one, other = (
        review(game, Record(game.id, 1, 2, {}, "s", (Move(0, action),))).moves[0]
        for action in (listed, spelt)
    )
    assert other.action == spelt
    assert other.win_chance == one.win_chance < one.best_win_chance


def test_a_real_dies_face_is_not_judged():
    moves = [
        {"seat": 0, "action": {"type": "roll", "face": red(1)}},
        {"seat": 1, "action": {"type": "keep", "roll": 1}},
        {"seat": 1, "action": {"type": "roll", "face": black(6)}},
    ]
    record = {"game": "seven-dwarfs", "rules": 1, "player_count": 2, "seed": "s", "moves": moves}
    found = review(GAMES["seven-dwarfs"], record | {"options": {"rolling": "reported"}})
    assert [move.index for move in found.moves] == [1]


def test_bad_input_is_refused():
    game, (record, _) = GAMES["snow-tails"], played("snow-tails")
    with pytest.raises(InvalidInput, match="no seat 2"):
        review(game, record, seat=2)
    with pytest.raises(InvalidInput, match="after_index"):
        review(game, record, after_index=-1)
    with pytest.raises(IllegalAction) as caught:
        review(game, replace(record, moves=record.moves[:1] * 2))
    assert caught.value.move_index == 1
