import pytest

from referee.analysis import evaluate
from referee.games import GAMES, to_data
from tests.analysis.positions import played
from tests.support.inprocess import faults, ok, refused, running

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with running(f"sqlite:///{tmp_path_factory.mktemp('store')}/referee.db") as running_api:
        yield running_api


@every_game
def test_a_match_tells_each_reader_what_the_stateless_route_would(api, game):
    table = api.create(game, seed="s", allow_hints=True)
    state = GAMES[game].new(2, seed="s")
    for reader, seat in [(0, 0), (1, 1), (None, None), ("host", None)]:
        answer = table.get("/evaluation", reader)
        stateless = api.post(f"/v1/games/{game}/evaluate", {"state": to_data(state), "seat": seat})
        assert ok(answer) == ok(stateless) == to_data(evaluate(GAMES[game], state, seat))
        assert "private" in answer.headers["Cache-Control"]
        assert bool(answer.json["actions"]) == (reader == 0)


def test_hints_must_be_allowed_and_wait_for_the_start(api):
    refused(api.create("snow-tails").get("/evaluation", 0), 403, "forbidden")
    waiting = api.create("snow-tails", [{}, {"kind": "open"}], allow_hints=True)
    refused(waiting.get("/evaluation", 0), 409, "match_not_started")
    refused(api.get(f"{waiting.path}/evaluation", "wrong"), 401, "unauthorized")


@every_game
def test_a_match_is_reviewed_only_once_it_has_ended(api, game):
    table = api.create(game, seed="s", allow_hints=True)
    for move in to_data(played(game)[0].moves[:6]):
        ok(table.move(move["seat"], move["action"]))
    refused(table.get("/review", 0), 409, "match_not_ended")
    ok(table.post("/abort", seat="host"))
    record = ok(table.get("/record"))
    for query in ["", "?seat=1", "?after_index=2"]:
        stateless = api.post(f"/v1/games/{game}/review{query}", record)
        assert ok(table.get(f"/review{query}")) == ok(stateless)
    assert {move["seat"] for move in ok(table.get("/review?seat=1"))["moves"]} == {1}
    assert min(move["index"] for move in ok(table.get("/review?after_index=2"))["moves"]) > 2
    assert ok(table.get("/review?after_index=5000"))["moves"] == []


def test_a_match_aborted_before_its_start_has_an_empty_review(api):
    table = api.create("snow-tails", [{}, {"kind": "open"}])
    ok(table.post("/abort", seat="host"))
    found = ok(table.get("/review"))
    assert (found["moves"], found["more"], found["turning_points"]) == ([], False, [])


def test_bad_input_names_its_cause(api):
    path, (record, states) = "/v1/games/snow-tails", to_data(played("snow-tails"))
    assert "seat" in faults(api.post(f"{path}/evaluate", {"state": states[0], "seat": 2}))
    assert "seat" in faults(api.post(f"{path}/review?seat=2", record))
    assert "after_index" in faults(api.post(f"{path}/review?after_index=x", record))
    assert "seed" in faults(api.post(f"{path}/review", {"player_count": 2, "moves": []}))
    assert "game" in faults(api.post("/v1/games/cool-runnings/review", record))
    twice = api.post(f"{path}/review", record | {"moves": record["moves"][:1] * 2})
    assert refused(twice, 422, "not_your_turn")["move_index"] == 1


def test_all_four_routes_share_the_costly_rate_and_only_two_need_a_key(tmp_path):
    key = "k" * 32
    settings = {"costly_rate": "4/hour", "api_keys": key}
    with running(f"sqlite:///{tmp_path}/referee.db", **settings) as api:
        path, keyed = "/v1/games/snow-tails", {"X-API-Key": key}
        created = api.post(f"{path}/matches", {"seats": [{}, {}]}, headers=keyed)
        match = created.headers["Location"]

        def statuses(headers):
            posts = [api.post(f"{path}/{r}", {}, headers=headers) for r in ("evaluate", "review")]
            gets = [api.get(f"{match}/{route}") for route in ("evaluation", "review")]
            return [answer.status_code for answer in posts + gets]

        assert statuses(keyed) == [422, 422, 403, 409]
        assert statuses(keyed) == [429] * 4
        assert statuses({}) == [401, 401, 429, 429]
