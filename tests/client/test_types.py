"""The generated types are current, and a type checker makes good use of them."""

import re
import subprocess
import sys

from tests.client.helpers import CLIENT, GAMES, PAGES, code_blocks
from tests.support.programs import ROOT

RIGHT = """
from typing import Any, Literal, assert_type
from referee_client import AsyncClient, Client, SeatClient
from referee_client.types import cool_runnings, seven_dwarfs, snow_tails

client = Client("")
race = client.game("snow-tails")
state = race.new(2, options={"course": "yquem"})["state"]
assert_type(state["sleds"][0]["hand"], list[int])
assert_type(race.apply(state, 0, {"type": "play", "left": 3})["state"], snow_tails.State)
race.score({"sleds": [{"at": {"tile": 0, "lane": 1, "cell": 1}}, state["sleds"][1]]})
race.replay_from(state, [race.suggest(state, 0), {"seat": 1, "action": {"type": "play"}}])

seat = race.create_match([{"name": "Red"}, {"kind": "bot", "level": "easy"}]).seat(0)
assert_type(seat, snow_tails.SeatClient)
any_seat: SeatClient = seat
race.replay(seat.record())
for update in seat.stream():
    assert_type(update["match"]["view"]["sleds"][0]["hand"], list[int] | None)
    action = update["match"]["legal_actions"][0]["action"]
    seat.play(action)
    if action["type"] == "discard":
        assert_type(action, snow_tails.Discard)
    for event in update["log"][0]["events"]:
        if event["type"] == "sled_moved":
            assert_type(event["from"], snow_tails.Spot)

dwarf = client.game("seven-dwarfs").match("id").join("Blue")
verdict = dwarf.validate({"type": "roll", "face": {"colour": "red", "pips": 3}})
if verdict["legal"] is True:
    assert_type(verdict["preview"], list[seven_dwarfs.Event])
else:
    assert_type(verdict["code"], str)

cubes = client.game("cool-runnings")
for happened in cubes.seat("id", "token").play({"type": "pass"})["log"][0]["events"]:
    if happened["type"] == "guessed":
        assert_type(happened["hand"], Literal["left", "right"])
assert_type(cubes.host("id", "token").read(), cool_runnings.Match)

any_game = client.game(input())
now = any_game.create_match([{}, {}]).seat(0).read()
assert_type(now["to_act"], list[int])
assert_type(now["seats"][0]["name"], str | None)
assert_type(now["view"], Any)
assert_type(any_game.new(2)["standings"][0]["rank"], int)
any_game.seat("id", "token").play(now["legal_actions"][0]["action"])
assert_type(seat.rematch(), snow_tails.SeatClient)
client.score_series([{"players": ["a", "b"], "outcome": {"ranks": [1, 2]}}])
if outcome := now["outcome"]:
    client.score_series([{"players": ["a", "b"], "outcome": outcome}])


async def awaited(client: AsyncClient) -> None:
    match = await client.game("snow-tails").create_match([{}, {}])
    assert_type(match.seat(0), snow_tails.AsyncSeatClient)
    async for update in match.stream():
        assert_type(update, snow_tails.Update)
"""

WRONG = """
from right import cubes, dwarf, now, race, seat, state
seat.play({"type": "roll"})  # wrong
seat.play({"type": "play", "left": "3"})  # wrong
dwarf.play({"type": "joker"})  # wrong
dwarf.play(seat.read()["legal_actions"][0]["action"])  # wrong
cubes.score(state)  # wrong
state["sled"]  # wrong
now["turn"]  # wrong
race.new(2, options={"course": "nowhere"})  # wrong
race.create_match([{"kind": "robot"}])  # wrong
for event in seat.log()[0]["events"]:
    if event["type"] == "dented":
        event["count"]
        event["path"]  # wrong
"""


def test_the_generated_files_are_up_to_date():
    command = [sys.executable, "-m", "clients.codegen", "--check"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_only_generated_code_names_a_game():
    names = re.compile("|".join(game.replace("-", ".?") for game in GAMES), re.IGNORECASE)
    patterns = ["codegen/*.py", "python/src/*/*.py", "python/src/*/_*/*.py", "javascript/src/*.js"]
    files = [path for pattern in patterns for path in CLIENT.parent.glob(pattern)]
    assert [path.name for path in files if names.search(path.read_text())] == ["_known_games.py"]


def test_mypy_accepts_right_code_and_the_docs_and_refuses_each_wrong_line(tmp_path):
    (tmp_path / "right.py").write_text(RIGHT)
    (tmp_path / "wrong.py").write_text(WRONG)
    for page in PAGES:
        (tmp_path / f"{page.stem}.py").write_text("\n".join(code_blocks(page, "python")))
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir=/dev/null", "."]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    refused = set(re.findall(r"^(\S+:\d+): error", run.stdout, re.MULTILINE))
    lines = enumerate(WRONG.splitlines(), start=1)
    wrong = {f"wrong.py:{number}" for number, line in lines if line.endswith("# wrong")}
    assert refused == wrong, run.stdout + run.stderr
