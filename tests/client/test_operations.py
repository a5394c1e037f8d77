"""What each client does with a real server's answers."""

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
from tests.client.helpers import (
    APP_KEY,
    answer,
    first_action,
    no_browser,
    play_once,
    python_only,
    recorded_server,
)
from tests.support.plugins import EXAMPLE_ID


def test_the_plain_loop_plays_a_game_that_the_client_has_no_types_for(connect, own_server):
    game = connect(own_server.url, lang="fr").game(EXAMPLE_ID)
    seat = game.create_match([{"kind": "bot", "level": "strong"}, {}], seed="plain").seat(1)
    for update in seat.stream():
        if moves := update["match"]["legal_actions"]:
            assert moves[0]["label"]
            seat.play(moves[0]["action"])
    assert update["match"]["status"] == "finished"


@pytest.fixture
def game(connect, server):
    return connect(server.url).game("cool-runnings")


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


def test_an_unchanged_match_is_not_sent_again_nor_shared_with_the_caller(server, client):
    match = client.game("cool-runnings").create_match([{}, {}])
    statuses, session = [], requests.Session()
    session.hooks["response"].append(lambda response, **_: statuses.append(response.status_code))
    watcher = Client(server.url, session=session).game("cool-runnings").match(match.id)
    watcher.read().clear()
    assert watcher.read() == match.read()
    play_once(match)
    assert watcher.read()["version"] == 1
    assert statuses == [200, 304, 200]


def test_a_read_follows_its_options_and_is_the_caller_s_to_change(match):
    seat = match.seat(0)
    assert "preview" in seat.read(preview=True)["legal_actions"][0]
    seat.read().clear()
    assert "preview" not in seat.read()["legal_actions"][0]


@python_only
def test_a_game_may_have_a_language_of_its_own(connect, server):
    client = connect(server.url, lang="fr")
    games = [client.game("cool-runnings", lang=lang) for lang in (None, "FR", "en")]
    default, french, english = (game.new(2, seed="s")["prompt"] for game in games)
    assert default == french != english
    with pytest.raises(InvalidRequest, match=r"en.*fr"):
        client.game("cool-runnings", lang="xx").describe()


@no_browser
def test_a_review_s_pages_are_merged(connect, script):
    moves, chart = [{"index": index} for index in (0, 3, 8)], [{"index": 0}]
    script.answers = [
        answer(200, {"moves": moves[:2], "more": True, "chart": chart}),
        answer(200, {"moves": moves[2:], "more": False, "chart": []}),
    ]
    whole = connect(script.url).game("any").match("m").review(seat=0)
    assert whole == {"moves": moves, "more": False, "chart": chart}
    queries = [request.path.partition("?")[2] for request in script.requests]
    assert queries == ["seat=0", "seat=0&after_index=3"]


def test_the_log_is_read_page_by_page(client, monkeypatch):
    match = client.game("cool-runnings").create_match([{}, {}], seed="s")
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
    with pytest.raises(InvalidRequest, match="invalid_invite"):
        match.join(invite="x" * 30)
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
    with recorded_server(tmp_path, create_rate="1/day") as referee:
        with pytest.raises(Unauthorized):
            Client(referee.url).game("snow-tails").new(2)
        client = Client(referee.url, api_key=f"{APP_KEY}\n", retry=Retry(attempts=1))
        with pytest.raises(RateLimited) as caught:
            for _ in range(3):  # The day may turn between two of them.
                client.game("snow-tails").create_match([{}, {}])
        assert caught.value.retry_after >= 1


def test_text_in_a_path_stays_text(connect, server, game, match):
    client = connect(server.url)
    for suffix in ["?preview=true", "#x", "%2Flog", "%", " é"]:
        with pytest.raises(NotFound):
            game.match(match.id + suffix).read()
        with pytest.raises(NotFound):
            client.game(game.id + suffix).describe()


def test_text_that_would_change_the_route_is_refused(connect, server, game, match):
    makers = (game.match, connect(server.url).game, match.position, match.remove_seat)
    for text in ["", " ", ".", "..", "id/log", "a\\b", "a\nb", "\ud800", None, -7, 0.5, True]:
        for make in makers:
            with pytest.raises(InvalidArgument):
                make(text)


def test_names_arrive_unchanged(game):
    name = 'Zoë "🎲" <b>\u2028.'
    match = game.create_match([{}, {"kind": "open"}])
    updates = match.stream()
    next(updates)
    match.join(name=name)
    assert next(updates)["match"]["seats"][1]["name"] == name


def test_the_public_names_are_exactly_those_listed():
    public = {name for name in vars(referee_client) if not name.startswith("_")}
    assert public - {"types"} == set(referee_client.__all__) - {"__version__"}
