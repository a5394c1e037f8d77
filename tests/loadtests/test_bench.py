"""The benchmark runs, counts what it says, and can tell a wrong answer or a missed target."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from loadtests.bench import report, sizing, wire, work
from loadtests.bench.__main__ import bench
from loadtests.bench.driver import Sample, Subject, cpu_seconds, measure
from loadtests.bench.recordings import long_game, whole_games
from loadtests.bench.results import (
    PER_GAME,
    RATES,
    ROWS,
    VARIANTS,
    Footprint,
    Idle,
    Plan,
    Results,
    Series,
    Soak,
)
from loadtests.bench.targets import judge
from referee.games import GAMES
from tests.support.programs import ROOT, find_program, redis_program

GAME = list(GAMES)[-1]
PLAN = Plan(ROWS, ("game",), 1, 1, 16, 100_000, 1000, 2000, 15, 600)
BRIEFLY = "--seconds 0 --repeats 1 --connections 1 --crowd 20 --late-move 20 --idle-streams 5"
BRIEFLY += " --clocks 3 --readers 2"


def run_bench(folder, arguments):
    redis_program()
    command = [sys.executable, "-m", "loadtests.bench", "--reports", folder, *BRIEFLY.split()]
    done = subprocess.run([*command, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.strip() == (folder / "bench.md").read_text().strip()
    return json.loads((folder / "bench.json").read_text())


def test_every_row_runs_and_its_figures_reach_the_page(tmp_path):
    find_program("npm")
    page = tmp_path / "page.md"
    page.write_text((ROOT / "docs" / "performance.md").read_text())
    before, after = page.read_text().split(report.START)[0], page.read_text().split(report.END)[1]

    results = run_bench(tmp_path, ["--heartbeat-seconds", "1", "--soak", "0.1", "--update", page])

    moves = {(s["row"], s["case"]): s["samples"][0]["moves"] for s in results["series"]}
    assert {row for row, _ in moves} == set(RATES)
    assert moves["peer-memory", ""] == moves["peer-file", ""] > 20
    for game in GAMES:
        played = len(whole_games(game, 1)[0].moves)
        assert [moves[row, game] for row in PER_GAME] == [played, played, played, 8 * played]
        assert [moves[row, game] for row in VARIANTS] == [played, played]
        footprint = results["footprints"][game]
        assert (
            footprint["unpacked_bytes"] > footprint["finished_bytes"] > 500 < footprint["new_bytes"]
        )
    assert len(results["targets"]) == 9 * len(GAMES) + 15
    figures = (tmp_path / "bench.md").read_text()
    assert "Sizing for 100,000 players" in figures
    assert page.read_text() == f"{before}{report.START}\n\n{figures}\n{report.END}{after}"


def test_only_the_chosen_rows_and_games_run(tmp_path):
    results = run_bench(tmp_path, ["--rows", "stored", "--games", GAME])
    assert [(s["row"], s["case"]) for s in results["series"]] == [("stored", GAME)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rows", "apply,fast"], "'fast' is none of: ceiling"),
        (["--games", ""], "Name at least one"),
        (["--update", __file__], "needs the lines"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(arguments, cause):
    result = CliRunner().invoke(bench, arguments)
    assert result.exit_code == 2
    assert cause in result.output


def test_some_game_lasts_for_the_latest_move_that_the_defaults_need():
    assert len(long_game(1600).moves) == 1600


def subject(server):
    return Subject(server.port, server.workers()[0])


def test_an_answer_that_differs_from_the_rules_stops_the_run(server):
    (game,) = whole_games(GAME, 1)
    other_ending = game._replace(states=[*game.states[:-1], game.states[0]])
    for batch in (
        work.apply([other_ending]),
        work.replay([other_ending]),
        work.stored(server.port, [other_ending]),
    ):
        with pytest.raises(wire.WrongAnswer, match="lacks"):
            measure(subject(server), batch, 1, 0)


def test_a_refusal_stops_the_run(server):
    with pytest.raises(wire.WrongAnswer, match="404"):
        measure(subject(server), work.empty(1), 1, 0)


def test_a_move_that_never_reaches_a_stream_stops_the_run(server, monkeypatch):
    table, elsewhere = work.create(server.port, whole_games(GAME, 1) * 2)
    with wire.Switchboard(server.port) as board:
        elsewhere.listen(board, seats=1)
        (step,) = table.steps(0, 1)
        board.run([board.connect().ask(step.request, step.expected)])
        work.delete(server.port, [elsewhere])
        monkeypatch.setattr(wire, "PATIENCE_SECONDS", 0.2)
        with pytest.raises(wire.WrongAnswer):
            board.run([elsewhere.streams[0].skip_to(step.delivered)])


def test_the_cpu_clock_is_the_other_processes(server):
    worker = server.workers()[0]
    earlier = sum(worker.cpu_times()[:2])
    assert earlier - 0.02 <= cpu_seconds(worker) <= sum(worker.cpu_times()[:2]) + 0.05


def sample(rate, **changes):
    return replace(Sample(rate, 1, 1, rate * 50e-6, 0.1, 10, 40, 119), **changes)


def on_target():
    """Every figure just meets its target."""
    rates = {
        ("ceiling", ""): 1000,
        ("peer-memory", ""): 3000,
        ("peer-file", ""): 1000,
        ("apply", "game"): 550,
        ("stored", "game"): 300,
        ("streams", "game"): 2000,
        ("replay", "game"): 15_000,
        ("words", "game"): 210,
        ("apps", "game"): 240,
        ("listing", "all 10000"): 1000,
        ("listing", "all 100000"): 800,
        ("workers", "1"): 1000,
        ("workers", "2"): 1001,
        ("crowd", "10000"): 1000,
        ("crowd", "100000"): 900,
        ("long", "10"): 1000,
        ("long", "1000"): 900,
    }
    return Results(
        PLAN,
        [],
        [Series(row, case, [sample(rate)]) for (row, case), rate in rates.items()],
        idle=Idle(49, 249, 0.02, 0.002, sample(300)),
        footprints={"game": Footprint(100, 4000, 8000, 80_000, 0.99)},
        soak=Soak(1, [(1, 50), (60, 100), (600, 104)]),
    )


def missed(results):
    return [verdict.work for verdict in judge(results) if not verdict.met]


@pytest.mark.parametrize(
    ("row", "case", "worse", "target"),
    [
        ("apply", "game", sample(549), "Stateless `apply`, game"),
        ("stored", "game", sample(299), "Stored move, game"),
        ("streams", "game", sample(1999), "Stored move to four streams, game"),
        ("replay", "game", sample(14_999), "Moves inside `replay`, game"),
        ("words", "game", sample(209), "Stored move with `lang`, game"),
        ("apps", "game", sample(239), "Stored move in an app's match, game"),
        ("workers", 2, sample(1000), "Stored moves a second, two workers against one"),
        (
            "listing",
            "all 100000",
            sample(799),
            "A page of the listing (all) at 100,000 matches against 10,000",
        ),
        ("stored", "game", sample(300, p99_ms=41), "p99 at 16 connections, worst row"),
        ("crowd", 100_000, sample(899), "100,000 stored matches against 10,000"),
        ("long", 1000, sample(899), "Move 1,000 of a match against move 10"),
        ("apply", "game", sample(600, memory_mb=120), "A worker's memory"),
    ],
)
def test_each_target_can_be_missed(row, case, worse, target):
    results = on_target()
    assert missed(results) == []
    results.samples(row, case)[0] = worse
    assert missed(results) == [target]
    assert report.render(results).count("**no**") == 1


def test_memory_that_grows_misses_its_targets():
    results = on_target()
    results.soak.memory_mb.append((601, 106))
    results.idle = replace(results.idle, memory_mb=250)
    assert missed(results) == [
        "The same over a soak of 600 s",
        "One worker with 2,000 idle streams",
    ]


def test_the_sizing_follows_from_the_figures():
    assert [needs for _, _, needs in sizing.size(on_target())] == [
        "5,000 a second",
        "3.5 cores; 7 to run at 50%",
        "50",
        "12.4 GB",
        "0.35 cores",
        "2.0 GB",
        "1.4 GB for each hour that they are kept",
    ]
