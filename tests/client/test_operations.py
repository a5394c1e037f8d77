"""The client against a real server, and against the OpenAPI document."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests

import referee_client
from referee_client import (
    Client,
    Conflict,
    Forbidden,
    IllegalAction,
    InvalidArgument,
    InvalidRequest,
    NotFound,
    RateLimited,
    Retry,
    Unauthorized,
)
from referee_client._sync import reader
from tests.client.helpers import GAMES, SPEC, first_action, play_once, versions
from tests.support.processes import Referee


def resolve(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return SPEC["components"][section][name]


def offered():
    """Every operation, and each of its fields and parameters."""
    for path, operations in SPEC["paths"].items():
        for method, operation in operations.items():
            names = [resolve(parameter)["name"] for parameter in operation.get("parameters", ())]
            for body in operation.get("requestBody", {}).get("content", {}).values():
                names += resolve(body["schema"])["properties"]
            # The client resumes a stream with `after`, which means the same as the header.
            for name in {"", *names} - {"id", "Last-Event-ID"}:
                yield method.upper(), path, name


def used(requests_sent):
    for request in requests_sent:
        url = urlsplit(request.url)
        steps = url.path.split("/")
        steps[5:6] = ["{id}"] * len(steps[5:6])
        for name in ["", *dict(parse_qsl(url.query)), *json.loads(request.body or "{}")]:
            yield request.method, "/".join(steps), name
        yield from ((request.method, "/".join(steps), name) for name in request.headers)


def use_stateless_routes(game):
    assert game.describe()["id"] == game.id
    start = game.new(2, options={}, seed="s", rules=1, with_legal_actions=True)
    state, move = start["state"], start["legal_actions"][0]
    seat, action = move["seat"], move["action"]
    verdict = game.validate(state, seat, action)
    assert game.legal_actions(state, seat, preview=True)[0] == move | {
        "preview": verdict["preview"]
    }
    assert game.validate(state, 1 - seat, action)["code"] == "not_your_turn"
    step = game.apply(state, seat, action, with_legal_actions=True)
    assert step["legal_actions"] == game.legal_actions(step["state"])
    assert game.replay_from(state, [move])["state"] == step["state"]
    assert "rng" not in game.view(state, 0)
    assert game.score(state) == {"result": None, "standings": start["standings"]}
    assert game.suggest(state, seat, level="random") in start["legal_actions"]
    assert game.layout(state)["cells"]
    assert "<svg" in game.picture(state)


def use_match_routes(game):
    match = game.create_match(
        [{"kind": "open"}] * 2, options={}, seed="s", rules=1, turn_seconds=600, ttl_seconds=900
    )
    assert game.match(match.id).join("Gone").leave()["match"]["status"] == "waiting"
    seats = [match.join("Red"), game.match(match.id).join("Blue")]
    seat = seats[match.read()["to_act"][0]]
    now = seat.read(preview=True)
    move = now["legal_actions"][0]
    assert seat.read(preview=True) == now
    assert seat.validate(move["action"]) == {"legal": True, "preview": move["preview"]}
    assert versions(seat.play(move["action"], version=4, preview=True)) == [5]
    assert [entry["version"] for entry in seat.log(after=1, limit=2)] == [2, 3]
    assert game.host(match.id, match.host_token).abort()["match"]["status"] == "aborted"
    assert [versions(update) for update in seat.stream(after=4, preview=True)] == [[5, 6]]
    state = game.replay(match.record())["state"]
    assert game.view(state) == match.read()["view"]
    assert match.layout() == game.layout(state)
    assert "Blue" in match.picture()
    match.delete()
    with pytest.raises(NotFound):
        match.read()


def test_the_client_covers_every_operation_field_and_parameter(server):
    sent, session = [], requests.Session()
    session.hooks["response"].append(lambda response, **_: sent.append(response.request))
    client = Client(server.url, session=session, lang="fr")
    for about in client.games():
        use_stateless_routes(client.game(about["id"]))
        use_match_routes(client.game(about["id"]))
    standings = [{"seat": 0, "rank": 1, "out": False, "progress": 1}]
    won = {"players": ["a"], "result": {"reason": "x", "winners": [0]}, "standings": standings}
    assert client.score_series([won, won], points=[7])[0]["points"] == 14
    client.check_health()
    client.check_ready()
    client.check_store()
    assert set(offered()) - set(used(sent)) == set()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_plain_loop_finishes_a_match_against_bots(client, game_id):
    bot = {"kind": "bot", "level": "random"}
    seat = client.game(game_id).create_match([bot, {}], seed="plain").seat(1)
    for update in seat.stream():
        if moves := update["match"]["legal_actions"]:
            seat.play(moves[0]["action"])
    assert update["match"]["status"] == "finished"


@pytest.fixture
def game(client):
    return client.game("cool-runnings")


@pytest.fixture
def match(game):
    return game.create_match([{}, {}], seed="s")


def test_a_seat_is_resumed_from_text_as_people_save_it(game, match):
    seat = game.seat(f" {match.id}\r\n", f"\ufeff{match.seat(1).token}\n")
    assert (seat.number, seat.match_id, seat.token) == (1, match.id, match.seat(1).token)
    assert seat.read()["view"]["players"][1]["hand"]


def test_only_a_seat_s_token_resumes_a_seat(game, match):
    with pytest.raises(Unauthorized):
        game.seat(match.id, "wrong")
    with pytest.raises(InvalidArgument, match="host's token, use"):
        game.seat(match.id, match.host_token)
    with pytest.raises(InvalidArgument, match="Seat 1 has no token"):
        game.create_match([{}, {"kind": "open"}]).seat(1)


def test_an_unchanged_match_is_not_sent_again_nor_shared_with_the_caller(server, match):
    statuses, session = [], requests.Session()
    session.hooks["response"].append(lambda response, **_: statuses.append(response.status_code))
    watcher = Client(server.url, session=session).game("cool-runnings").match(match.id)
    watcher.read().clear()
    assert watcher.read() == match.read()
    play_once(match)
    assert watcher.read()["version"] == 1
    assert statuses == [200, 304, 200]


def test_the_log_is_read_page_by_page(match, monkeypatch):
    monkeypatch.setattr(reader, "_LOG_PAGE", 2)
    for _ in range(5):
        play_once(match)
    assert [entry["version"] for entry in match.log()] == [1, 2, 3, 4, 5]
    assert [entry["version"] for entry in match.log(after=1, limit=3)] == [2, 3, 4]
    assert match.log(after=5) == match.log(limit=0) == []


def test_an_illegal_action_brings_the_rule_s_code_and_sentence(match):
    action = first_action(match.seat(0))
    verdict = match.seat(1).validate(action)
    with pytest.raises(IllegalAction) as caught:
        match.seat(1).play(action)
    error = caught.value
    assert (error.status, error.code, error.detail) == (422, "not_your_turn", verdict["detail"])
    assert str(error) == f"{verdict['detail']} (not_your_turn)"
    assert error.request_id
    assert not error.uncertain


def test_each_refusal_has_its_class(game, match):
    seat, action = match.seat(0), first_action(match.seat(0))
    with pytest.raises(Conflict, match="version_conflict"):
        seat.play(action, version=9)
    with pytest.raises(Conflict, match="match_full"):
        match.join()
    with pytest.raises(Forbidden):
        game.host(match.id, seat.token).abort()
    seat.play(action, idempotency_key="k")
    with pytest.raises(InvalidRequest, match="idempotency_key_reused"):
        seat.play({"type": "pass"}, idempotency_key="k")
    with pytest.raises(InvalidRequest, match="invalid_state") as caught:
        game.score(game.new(2)["state"] | {"turn": "x"})
    assert caught.value.errors[0]["path"] == "state.turn"
    with pytest.raises(IllegalAction) as caught:
        game.replay_from(game.new(2, seed="s")["state"], [{"seat": 0, "action": action}] * 2)
    assert caught.value.move_index == 1


def test_api_keys_and_the_rate_limit(tmp_path):
    with Referee(tmp_path, api_keys="a-key-for-this-test", create_rate="1/day") as referee:
        with pytest.raises(Unauthorized):
            Client(referee.url).game("snow-tails").new(2)
        client = Client(referee.url, api_key="a-key-for-this-test\n", retry=Retry(attempts=1))
        with pytest.raises(RateLimited) as caught:
            for _ in range(3):  # The day may turn between two of them.
                client.game("snow-tails").create_match([{}, {}])
        assert caught.value.retry_after >= 1


@pytest.mark.parametrize("suffix", ["?preview=true", "#x", "%2Flog", "%", " é"])
def test_text_in_a_path_stays_text(client, game, match, suffix):
    with pytest.raises(NotFound):
        game.match(match.id + suffix).read()
    with pytest.raises(NotFound):
        client.game(game.id + suffix).describe()


@pytest.mark.parametrize("text", ["", " ", ".", "..", "id/log", "a\\b", "a\nb", "\ud800", None, 7])
def test_text_that_would_change_the_route_is_refused(client, game, text):
    for make in (game.match, client.game):
        with pytest.raises(InvalidArgument):
            make(text)


def test_names_arrive_unchanged(game):
    name = 'Zoë "🎲" <b>\u2028'
    match = game.create_match([{}, {"kind": "open"}])
    updates = match.stream()
    next(updates)
    match.join(name)
    assert next(updates)["match"]["seats"][1]["name"] == name


def test_the_public_names_are_exactly_those_listed():
    public = {name for name in vars(referee_client) if not name.startswith("_")}
    assert public - {"types"} == set(referee_client.__all__) - {"__version__"}
