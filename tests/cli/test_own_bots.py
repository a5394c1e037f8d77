"""`referee simulate --bots module:function`."""

import json
import sys

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.cli.own_bots import load_bot

BOTS = """
import sys
from referee.games import get_game, to_data

def Easy(decision):
    return get_game("snow-tails").choose_easy(decision)

def first(decision):
    assert not hasattr(decision.view, "rng")
    return to_data(decision.actions.pop(0))

def illegal(decision):
    return {"type": "keep", "roll": 1}

def malformed(decision):
    return {"type": "jump"}

def forgetful(decision):
    pass

def crashing(decision):
    return 1 / 0

def vanishing(decision):
    import os
    os._exit(1)

def quitting(decision):
    sys.exit()

NUMBER = 1
"""


@pytest.fixture(autouse=True)
def bots_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_bots", None)
    load_bot.cache_clear()


def simulate(line):
    words = ["simulate", "--jobs", "1", "--seed", "test", *line.split()]
    return CliRunner().invoke(main, words, catch_exceptions=False)


def test_a_bot_of_ones_own_gets_its_share_of_wins_with_an_interval():
    run = simulate("snow-tails --matches 4 --bots my_bots:Easy,random --json")
    own, random = json.loads(run.stdout)["levels"]
    assert (own["level"], random["level"]) == ("my_bots:Easy", "random")
    assert own["wins"]["count"] >= 3
    assert 0 < own["wins"]["low"] < own["wins"]["rate"] <= own["wins"]["high"]


def test_a_bot_may_answer_in_json_form_and_plays_the_same_in_any_process():
    line = "seven-dwarfs --matches 4 --bots my_bots:first --json"
    alone, spread = (json.loads(simulate(f"{line} --jobs {jobs}").stdout) for jobs in (1, 2))
    assert (alone["moves"], alone["endings"]) == (spread["moves"], spread["endings"])


@pytest.mark.parametrize(
    ("bot", "jobs", "cause"),
    [
        ("illegal", 1, '{"type":"keep","roll":1}. '),
        ("illegal", 2, "chose an illegal action"),
        ("malformed", 1, "'jump' is not one of"),
        ("forgetful", 1, "Got NoneType"),
        ("crashing", 1, "ZeroDivisionError"),
        ("quitting", 2, "SystemExit"),
    ],
)
def test_a_bots_fault_names_the_bot_and_the_move(bot, jobs, cause):
    run = simulate(f"seven-dwarfs --matches 2 --jobs {jobs} --bots my_bots:{bot}")
    assert (run.exit_code, run.stdout) == (1, "")
    for words in (
        f"The bot my_bots:{bot} ",
        "move 0 (seat 0) of the match with the seed test-",
        cause,
    ):
        assert words in run.stderr


def test_a_bot_that_ends_its_process_stops_the_run():
    run = simulate("seven-dwarfs --matches 2 --jobs 2 --bots my_bots:vanishing")
    assert (run.exit_code, run.stdout) == (1, "")
    assert "A process died" in run.stderr


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("nowhere:bot", "No module named 'nowhere'"),
        ("my_bots:missing", "no attribute 'missing'"),
        ("my_bots:NUMBER", "not a function"),
        ("my_bots.py:first", "without `.py`"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(bot, cause):
    run = simulate(f"seven-dwarfs --bots easy,{bot}")
    assert (run.exit_code, bot in run.stderr, cause in run.stderr) == (2, True, True)
