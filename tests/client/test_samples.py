"""Every sample, run as people run it, against a real server."""

import random
import re
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from referee_client import Client
from tests.client.helpers import CLIENT, GAMES
from tests.support.plugins import EXAMPLE_ID
from tests.support.processes import free_port

SAMPLES = CLIENT / "samples"
ALWAYS_FIRST = "1\n" * 2000


@pytest.fixture
def start(server):
    def start(sample, *arguments, flags=(), url=server.url):
        command = [sys.executable, *flags, SAMPLES / f"{sample}.py", *arguments, "--url", url]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(command, encoding="utf-8", errors="surrogateescape", **pipes)
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        yield start


def finish(process, typed="", status=0):
    """What it printed, or its complaint."""
    printed, complaint = process.communicate(typed, timeout=120)
    assert process.returncode == status, complaint
    assert "Traceback" not in complaint
    return complaint if status else printed


def match_in(printed):
    return re.search(r"[Mm]atch ([0-9a-f]{32})", printed)[1]


def test_the_stateless_game_is_played_to_its_end_and_follows_its_seed(start):
    once, again = (finish(start("stateless_game", "Snow Tails", "--seed", "7")) for _ in range(2))
    assert "game_ended\nResult: {'reason'" in once
    assert once == again


@pytest.mark.parametrize(
    ("typed", "game_id"),
    list(zip(["Cool Runnings", "blanche neige", "snow_tails"], GAMES, strict=True)),
)
def test_the_terminal_plays_against_bots_in_french(start, server, typed, game_id):
    process = start("terminal", typed, "--lang", "fr", "--level", "Easy", "--seed", "s")
    printed = finish(process, "what\n0\n999\n\udcff\n?\n" + "\ufeff 1. \r\n" * 2000)
    game = Client(server.url, lang="fr").game(game_id)
    match = game.match(match_in(printed))
    log = match.log()
    assert (match.read()["status"], len(match.read()["seats"])) == ("finished", 2)
    assert printed.count("Tapez un nombre") == 5 + sum(entry["cause"] == "player" for entry in log)
    assert log[-1]["events"][-1]["text"] in printed
    assert game.describe()["how_to_play"][0]["text"] in printed
    # No English word, and no code name.
    assert not re.search(r"\b(the|to|you|your|player|seat)\b|[a-z]_[a-z]", printed, re.IGNORECASE)


def test_the_terminal_knows_no_game(start, client, own_server, tmp_path):
    source = (SAMPLES / "terminal.py").read_text().lower()
    for about in client.games():
        assert not any(word in source for word in re.findall(r"\w{5,}", about["id"]))
    picture = tmp_path / "board.png"
    process = start("terminal", EXAMPLE_ID, "--picture", picture, "--seed", "s", url=own_server.url)
    assert "--resume" in finish(process, "1\nq\n")
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert ", ".join(GAMES) in finish(start("terminal", "chess"), status=1)


def test_the_terminal_plays_with_a_friend(start, client):
    name = ["--name", "Red\x1b[2J"]
    host = start("terminal", "cool", "--friends", "1", *name, "--seed", "s")
    host.stdin.write(ALWAYS_FIRST)
    host.stdin.flush()
    match_id, invitation = match_in(host.stdout.readline()), host.stdout.readline()
    friend = start("terminal", *invitation.partition("terminal.py")[2].split(), "--name", "Blue")
    friend.stdin.write(ALWAYS_FIRST)
    friend.stdin.flush()
    with ThreadPoolExecutor() as pool:
        seen_by_host, seen_by_friend = pool.map(finish, [host, friend])
    match = client.game("cool-runnings").match(match_id)
    assert match.read()["status"] == "finished"
    assert {entry["cause"] for entry in match.log()} == {"player"}
    assert "] Blue\n" in seen_by_host
    assert "] Red?[2J\n" in seen_by_friend
    assert "\x1b" not in seen_by_host + seen_by_friend


def test_the_terminal_keeps_the_seat_of_someone_who_quits(start, client):
    printed = finish(start("terminal", "cool", "--level", "random", "--seed", "s"), "1\n Q \n")
    finish(start("terminal", "cool", *printed.rpartition("add: ")[2].split()), ALWAYS_FIRST)
    assert client.game("cool-runnings").match(match_in(printed)).read()["status"] == "finished"


def test_the_bot_races_a_built_in_bot(start):
    assert re.search(r"is finished\. My rank: [12] of 2", finish(start("bot")))


def test_two_bots_of_your_own_race_each_other(start, client):
    match = client.game("snow-tails").create_match([{"kind": "open"}] * 2, seed="s")
    for bot in [start("bot", "--join", f" {match.id} ") for _ in range(2)]:
        assert "is finished" in finish(bot)
    assert match.read()["view"]["result"]["winners"]


def test_the_series_is_scored(start):
    rows = [line.split() for line in finish(start("series", "--points", "10")).splitlines()[-3:]]
    assert sorted(row[1] for row in rows) == ["easy", "random", "strong"]
    assert [row[4] for row in rows] == ["3"] * 3
    points = [int(row[2]) for row in rows]
    assert points == sorted(points, reverse=True)
    assert set(points) <= {0, 10, 20, 30}


def test_the_companion_follows_a_real_die(start, client):
    slips = ["green 3", "red 9", "red 999", "RED 3", "nobody", "red", " zoe\u0308 "]
    lines = [*slips, "2 b", "", *["r6", "no", "red-5", ""] * 100]
    printed = finish(start("companion", "Seven Dwarfs", "Red", "Zoë"), "\r\n".join(lines))
    match = client.game("seven-dwarfs").match(match_in(printed))
    assert [move["action"] for move in match.record()["moves"][:4]] == [
        {"type": "roll", "face": {"colour": "red", "pips": 3}},
        {"type": "joker", "roll": 1},
        {"type": "roll", "face": {"colour": "black", "pips": 2}},
        {"type": "roll", "face": {"colour": "red", "pips": 6}},
    ]
    for said in ("Give a colour", "The die has no red 9", "Nobody here", "The witch goes to 2"):
        assert said in printed
    winners = [["Red", "Zoë"][seat] for seat in match.read()["view"]["result"]["winners"]]
    assert printed.endswith(f"Winner: {', '.join(winners)}\n")


def test_the_companion_follows_real_cubes(start, client):
    lines = ["1", "99", "melted nobody", "Melted  BLUE", "melted blue", "9", "1", "gr melted"]
    process = start("companion", "cool-runnings", "Red", "Green", "Blue", "--seed", "s")
    printed = finish(process, "\n".join(lines))
    view = client.game("cool-runnings").match(match_in(printed)).read()["view"]
    assert view["result"] == {"reason": "last_survivor", "winners": [0]}
    assert printed.count("That is neither") == 2
    assert re.search(r"Green: do `\w+` to Red's cube", printed)
    assert printed.endswith("Winner: Red\n")


def tameness(move):
    """Least for a move that leaves too many cards in hand, and most for one that wrecks a sled."""
    happens = {event["type"] for event in move["preview"]}
    dents = sum(event["count"] for event in move["preview"] if event["type"] == "dented")
    cards = sum(len(event["on"]) for event in move["preview"] if event["type"] == "cards_played")
    return "player_out" in happens, dents <= cards, dents


def ended_match(client, game_id, players, options):
    """Random play that lasts until piles are reshuffled."""
    game, chance = client.game(game_id), random.Random(game_id)
    match = game.create_match([{}] * players, options=options, seed="fair")
    for _ in range(90):
        if to_act := match.read()["to_act"]:
            seat = match.seat(to_act[0])
            moves = seat.read(preview=True)["legal_actions"]
            chance.shuffle(moves)
            seat.play(min(moves, key=tameness)["action"])
    if match.read()["status"] == "playing":
        match.abort()
    return match


@pytest.mark.parametrize(
    ("game_id", "players", "options", "must_happen"),
    [
        ("cool-runnings", 4, {"sections": 4}, {"reshuffled", "guessed", "lava_card"}),
        ("seven-dwarfs", 3, {}, {"rolled"}),
        ("snow-tails", 5, {"course": "treemendous"}, {"reshuffled", "cards_discarded"}),
    ],
)
def test_shuffles_are_checked_with_only_the_standard_library(
    start, client, game_id, players, options, must_happen
):
    match = ended_match(client, game_id, players, options)
    events = [event for entry in match.log() for event in entry["events"]]
    assert must_happen <= {event["type"] for event in events}
    now, record = match.read(), match.record()
    draws = client.game(game_id).replay(record)["state"]["rng"]["draws"]
    arguments = ["check_shuffles", game_id, match.id, "--seed-hash"]
    printed = finish(start(*arguments, now["seed_hash"].upper(), flags=["-I", "-S"]))
    assert f"Fair: the seed fits its hash, and {draws} draws" in printed
    assert "creator chose the seed" in printed
    assert "NOT FAIR" in finish(start(*arguments, "0" * 64), status=1)

    sample = runpy.run_path(str(SAMPLES / "check_shuffles.py"))
    parts = {part["name"]: part["value"] for part in client.game(game_id).describe()["components"]}
    with pytest.raises(SystemExit, match="NOT FAIR"):
        sample["CHECKS"][game_id](sample["Chance"]("another"), parts, record, now["view"], events)


def test_shuffles_are_not_checked_before_the_end(start, client):
    match = client.game("snow-tails").create_match([{}, {}])
    assert "waits for the end" in finish(start("check_shuffles", "snow-tails", match.id), status=1)


@pytest.mark.parametrize("sample", sorted(path.stem for path in SAMPLES.glob("*.py")))
def test_the_readme_s_command_says_so_when_no_server_is_there(start, sample):
    command = re.search(rf"^\| `{sample}\.py(.*?)`", (CLIENT / "README.md").read_text(), re.M)
    process = start(sample, *command[1].split(), url=f"http://127.0.0.1:{free_port()}")
    assert "refused" in finish(process, status=1)
