from random import Random

import pytest

from referee.engine.documents import to_data
from referee.games.snow_tails import GAME, chart
from referee.games.snow_tails.components import COURSES, TILES
from referee.games.snow_tails.driving import drift_choices, drive
from referee.games.snow_tails.track import track_of
from tests.games.snow_tails.tables import (
    around,
    at,
    dents,
    move,
    path,
    played_out,
    race,
    sled,
    wreck,
)

both_bots = pytest.mark.parametrize("level", ["easy", "strong"])


def suggested(state, level):
    return GAME.apply(state, 0, GAME.suggest(state, 0, level, random=Random(0)))


@both_bots
def test_a_bot_brakes_for_a_curve(level):
    state = race(sled("1-5-6", "441", [2, 5], dents=3), course=around("u-turn-right"))
    assert dents(suggested(state, level)) == []


@both_bots
def test_a_bot_steers_round_a_sled(level):
    state = race(sled("1-1-1", hand=[4, 5]), sled("1-1-2"), order=[0])
    assert move(suggested(state, level)).stopped_by is None


@both_bots
def test_a_bot_goes_as_far_over_the_line_as_it_can(level):
    assert path(suggested(race(sled("3-3-6", hand=[1, 2, 5, 5])), level))[-1] == "4-3-8"


@both_bots
def test_a_bot_takes_a_fifth_dent_to_cross_the_line(level):
    course = ["start", "saplings-a", "finish"]
    state = race(sled("1-2-5", "113", [1], dents=4), course=course, order=[0])
    assert suggested(state, level).state.result.winners == (0,)


@both_bots
def test_a_bot_knows_that_a_felled_sapling_is_harmless(level):
    felled = [at("2-1-1"), at("2-1-4")]
    state = race(sled("1-1-6", hand=[1], dents=4), course=around("saplings-a"), felled=felled)
    step = suggested(state, level)
    assert (dents(step), path(step)[-1]) == ([], "2-1-6")


@both_bots
def test_a_bot_keeps_the_only_card_that_saves_it(level):
    mine = sled("1-5-6", "441", [1, 2, 5], dents=4)
    state = race(mine, course=around("u-turn-right"), phase="discard")
    assert suggested(state, level).state.sleds[0].hand == (5,)


@both_bots
def test_a_bot_trapped_in_the_chasm_lets_the_race_end(level):
    mine = sled("2-1-2", "115", [1, 2, 3, 4, 5], draw_pile=[1, 5] * 5)
    states = played_out(race(mine, wreck("1-1-1"), course=around("chasm")), [level], seed=0)
    assert states[-1].result.reason == "all_wrecked"
    assert len(states) < 12


def test_strong_finishes_every_course_and_mostly_beats_easy():
    """A seeded check of the wiring. The bots' measured strength is in docs/bots.md."""
    wins = 0
    for course in COURSES:
        for match in range(4):
            seat = match % 2
            levels = ["easy", "strong"] if seat else ["strong", "easy"]
            seed = f"{course}-{match}"
            end = played_out(GAME.new(2, {"course": course}, seed), levels, seed)[-1]
            assert end.sleds[seat].out is None
            wins += end.result.winners == (seat,)
    assert wins >= 17


def test_strong_chooses_the_same_whatever_its_chart_remembers(monkeypatch):
    start = GAME.new(2, {"course": "treemendous"}, "memory")
    remembering = played_out(start, ["strong", "easy"], seed=0)
    chart.chart_of.cache_clear()
    monkeypatch.setattr(chart, "_MOVES_KEPT", 200)
    assert played_out(start, ["strong", "easy"], seed=0) == remembering
    assert sum(map(len, chart.chart_of(start.course).known.values())) <= 200


@pytest.mark.parametrize("motion", [(0, 0), (9, 0), (2, -2), (5, 1), (6, -3), (7, 2)])
def test_the_bots_chart_agrees_with_the_rules(motion):
    speed, drift = motion
    known = chart.chart_of(COURSES["yquem"])
    for start in (space for space in known.track.values() if not space.is_over_line):
        expected = set()
        for drift_at in drift_choices(speed, abs(drift)):
            run = drive(start, speed, 1 if drift > 0 else -1, drift_at, (), ())
            saplings = sum(known.sapling_bits[m.at] for m in run.mishaps if m.cause == "sapling")
            expected.add((run.end, sum(m.dents for m in run.mishaps), saplings))
        found = known.endings(start, motion)
        assert {(e.space, e.dents + e.saplings.bit_count(), e.saplings) for e in found} == expected


def test_strong_pauses_while_it_thinks():
    pauses = []
    GAME.suggest(GAME.new(2, seed="pause"), 0, random=Random(0), pause=lambda: pauses.append(1))
    assert len(pauses) >= 10


def odd_race(random):
    """Any tiles, any cell, any cards."""
    tiles = random.choices(sorted(set(TILES) - {"start", "finish"}), k=random.choice([0, 2, 5, 38]))
    course = ("start", *tiles, "finish")
    free = [s.at for s in track_of(course, "left").values() if not s.is_over_line]
    sleds = [
        {
            "at": to_data(spot),
            "dents": random.randrange(5),
            **{place: random.randint(1, 5) for place in ("left", "right", "brake")},
            **{
                pile: random.choices(range(1, 6), k=random.choice([0, 1, 4, 20]))
                for pile in ("hand", "draw_pile", "discard_pile")
            },
        }
        for spot in random.sample(free, 3)
    ]
    felled = [s.at for s in track_of(course, "left").values() if s.has_sapling]
    felled = [spot for spot in to_data(felled) if spot in [each["at"] for each in sleds]]
    return race(*sleds, course=course, felled=felled, strict_bonus=random.random() < 0.5)


@pytest.mark.parametrize("seed", range(20))
def test_bots_play_from_any_written_state(seed):
    random = Random(seed)
    state = odd_race(random)
    for level in ["strong", "easy", "random"] * 3:
        for seat in GAME.to_act(state):
            state = GAME.apply(state, seat, GAME.suggest(state, seat, level, random=random)).state
            assert GAME.read_state(to_data(state)) == state
