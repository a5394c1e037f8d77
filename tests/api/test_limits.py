"""Each limit, at its edge and far above, against a real server that is short of memory and CPU."""

import json
import resource

import psutil
import pytest
import requests

from tests.support.processes import Referee

MIB = 1024 * 1024
CARD = {"attack": "salt", "move": 1}
ENDLESS = {"track": ["plain"], "players": [{}, {}], "melt": {"air": 0}}
PLAYED = {"players": ["a"], "outcome": {"ranks": [1]}}


def new(game, **options):
    return f"games/{game}/new", {"player_count": 2, "options": options}


def passes(count):
    moves = [{"seat": turn % 2, "action": {"type": "pass"}} for turn in range(count)]
    return "games/cool-runnings/replay", {"state": ENDLESS, "moves": moves}


def cards_in_state(count):
    piles = {"draw_pile": [CARD] * (count // 2), "discard_pile": [CARD] * (count - count // 2)}
    return "games/cool-runnings/score", {"state": ENDLESS | piles}


LIMITS = {
    "name": (
        64,
        500_000,
        lambda n: ("games/snow-tails/matches", {"seats": [{"name": "é" * n}, {}]}),
    ),
    "seed": (
        128,
        900_000,
        lambda n: ("games/snow-tails/new", {"player_count": 2, "seed": "s" * n}),
    ),
    "track": (200, 100_000, lambda n: new("cool-runnings", track=["ice"] * n)),
    "deck": (200, 25_000, lambda n: new("cool-runnings", deck=[CARD] * n)),
    "cards": (200, 25_000, cards_in_state),
    "board": (
        500,
        10**30,
        lambda n: new(
            "seven-dwarfs", board={"goal": n, "dwarf_start": 1, "ladders": [], "traps": []}
        ),
    ),
    "course": (
        40,
        80_000,
        lambda n: new("snow-tails", course=["start", *["straight"] * (n - 2), "finish"]),
    ),
    "moves": (5000, 20_000, passes),
    "series": (10_000, 20_000, lambda n: ("series/score", {"matches": [PLAYED] * n})),
}


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    """The worker dies if it takes 200 MiB more than it has, or 20 s of CPU for this whole file."""
    with Referee(tmp_path_factory.mktemp("limits")) as server:
        (worker,) = server.workers()
        if hasattr(psutil.Process, "rlimit"):
            worker.rlimit(resource.RLIMIT_DATA, [worker.memory_info().data + 200 * MIB] * 2)
            worker.rlimit(resource.RLIMIT_CPU, [20] * 2)

        def send(path, body):
            if isinstance(body, dict):
                body = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
            headers = {"Content-Type": "application/json"}
            return requests.post(f"{server.url}/v1/{path}", body, headers=headers, timeout=60)

        yield send
        assert server.workers() == [worker]


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_reached_and_then_named(post, name):
    limit, far_above, request = LIMITS[name]
    at_the_edge = post(*request(limit))
    assert at_the_edge.ok, at_the_edge.text
    for size in (limit + 1, far_above):
        answer = post(*request(size))
        assert answer.status_code == 422
        assert str(limit) in answer.json()["errors"][0]["message"]
        assert len(answer.content) < 1000


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(MIB, 200), (MIB + 1, 413), (8 * MIB, 413)])
def test_a_body_may_be_one_mebibyte(post, chunked, size, status):
    body = b'{"player_count": 2}'.ljust(size)
    answer = post("games/snow-tails/new", iter([body[:999], body[999:]]) if chunked else body)
    assert answer.status_code == status
    assert answer.ok or "1 MiB" in answer.json()["detail"]


@pytest.mark.parametrize(("depth", "status"), [(32, 422), (33, 413), (900, 413), (150_000, 413)])
@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_a_body_may_be_nested_32_deep(post, depth, status, opening, closing):
    body = b'{"state":' + opening * (depth - 1) + b"1" + closing * (depth - 1) + b"}"
    answer = post("games/snow-tails/score", body)
    assert answer.status_code == status
    assert (status == 413) == ("32 deep" in answer.json()["detail"])


MANY = {f"k{number}": 0 for number in range(80_000)}


@pytest.mark.parametrize(
    "body",
    [MANY, {"seats": [MANY, {}]}, {"seats": [{}, {}], "options": MANY}, {"x" * 900_000: 0}],
    ids=["body", "seat", "options", "one long name"],
)
def test_a_flood_of_unknown_fields_gets_a_short_answer(post, body):
    answer = post("games/snow-tails/matches", body)
    assert (answer.status_code, len(answer.content) < 5000) == (422, True)
