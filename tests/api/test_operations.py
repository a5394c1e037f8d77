"""What the route decorator does for any resource, shown on one made for the purpose."""

import pytest

from referee.api.auth import calling_app
from referee.api.fields import RequestSchema, text
from referee.api.operations import Resource
from tests.support.inprocess import faults, ok, refused, running

PLAIN_KEY, APP_KEY = "a-plain-key-of-some-length", "the-key-of-the-club-app"
GAME = "/v1/games/snow-tails"

probe = Resource("probe", __name__, path="/v1", tag="Probe")


class Rename(RequestSchema):
    name = text(8, "A name.")


@probe.operation("rename", "PATCH", "/games/{game}/probe/{seat}", body=Rename, answer=list)
def rename(game, seat, body, lang):
    return [game.id, seat, body, lang]


@probe.operation("find", "GET", "/probe/{player_id}", access="app", answer=list)
def find(player_id):
    return [calling_app().name, player_id]


@probe.operation("think", "GET", "/thought", costly=True, answer=list)
def think():
    return []


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    (folder / "apps.toml").write_text(f'[club]\nkeys = ["{APP_KEY}"]')
    settings = {"apps": folder / "apps.toml", "api_keys": PLAIN_KEY, "costly_rate": "2/day"}
    with running(f"sqlite:///{folder}/referee.db", **settings) as running_api:
        running_api.app.register_blueprint(probe)
        yield running_api


def test_a_handler_is_given_typed_parameters(api):
    answer = api.send("PATCH", f"{GAME}/probe/2?lang=fr-CA", json={"name": "Zoé"})
    assert ok(answer) == ["snow-tails", 2, {"name": "Zoé"}, "fr"]
    assert list(faults(api.send("PATCH", f"{GAME}/probe/2?lang=de"))) == ["lang"]


@pytest.mark.parametrize("seat", ["-1", "two", "1.0", "٢", "9" * 5000])
def test_a_path_with_no_whole_number_is_no_route(api, seat):
    refused(api.send("PATCH", f"{GAME}/probe/{seat}"), 404, "not_found")


def test_an_unknown_game_is_no_route_whatever_the_method(api):
    for method in ("GET", "PATCH"):
        detail = refused(api.send(method, "/v1/games/snow/probe/1"), 404, "not_found")["detail"]
        assert "snow-tails" in detail


@pytest.mark.parametrize(
    ("sent", "meant"), [("a%2Fb", "a/b"), ("%2Fa%2F%2F", "/a//"), ("%C3%A9%20%3F", "é ?")]
)
def test_a_players_id_may_be_any_text(api, sent, meant):
    assert ok(api.get(f"/v1/probe/{sent}", headers={"X-API-Key": APP_KEY})) == ["club", meant]


def test_only_an_apps_key_opens_an_apps_route_and_it_serves_as_a_plain_one_too(api):
    refused(api.get("/v1/probe/p"), 401, "unauthorized")
    refused(api.get("/v1/probe/p", headers={"X-API-Key": "unknown"}), 401, "unauthorized")
    refused(api.get("/v1/probe/p", headers={"X-API-Key": PLAIN_KEY}), 403, "forbidden")
    ok(api.post(f"{GAME}/new", {"player_count": 2}, headers={"X-API-Key": APP_KEY}))


def test_costly_requests_are_limited_by_address_without_the_store(api, monkeypatch):
    monkeypatch.setattr(api.service.guards, "_store", None)

    def ask(address):
        return api.get("/v1/thought", environ_base={"REMOTE_ADDR": address})

    assert [ask("192.0.2.1").status_code for _ in range(2)] == [200, 200]
    over = ask("192.0.2.1")
    refused(over, 429, "rate_limited")
    assert 0 < int(over.headers["Retry-After"]) <= 86_400
    ok(ask("192.0.2.2"))
    ok(api.get(GAME, environ_base={"REMOTE_ADDR": "192.0.2.1"}))


def test_a_page_may_patch_with_if_match(api):
    asked = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "if-match"}
    headers = api.send("OPTIONS", f"{GAME}/probe/1", headers={"Origin": "null", **asked}).headers
    assert "PATCH" in headers["Access-Control-Allow-Methods"]
    assert headers["Access-Control-Allow-Headers"] == "if-match"
