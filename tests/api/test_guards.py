"""API keys, the creation rate and CORS."""

import pytest

from referee.api.operations import routes_of
from tests.support.inprocess import ok, refused, running

GAME = "/v1/games/seven-dwarfs"
SEATS = {"seats": [{}, {"kind": "open"}]}


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("redis_server").url
    return f"sqlite:///{tmp_path}/referee.db"


def create(api, peer="192.0.2.1", **headers):
    """The addresses are only text in a request that never leaves this process."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return api.post(f"{GAME}/matches", SEATS, headers=headers, environ_base={"REMOTE_ADDR": peer})


def test_a_key_is_needed_for_every_stateless_post_and_to_create(redis_server):
    with running(redis_server.url, api_keys="one, two") as api:
        posts = [r.path for r in routes_of(api.app) if r.operation.method == "POST"]
        guarded = [path for path in posts if "{id}" not in path]
        assert len(guarded) >= 3 * 11 + 1
        for path in guarded:
            path = path.replace("{game}", "seven-dwarfs")
            for headers in ({}, {"X-API-Key": "on"}, {"X-API-Key": "é"}):
                refused(api.post(path, {}, headers=headers), 401, "unauthorized")
            refused(api.post(path, {}, headers={"X-API-Key": "two"}), 422, "invalid_request")
        match = create(api, X_API_Key="one").headers["Location"]
        token = ok(api.post(f"{match}/join"))["token"]
        for path in (match, GAME, "/healthz", "/openapi.json"):
            ok(api.get(path))
        ok(api.post(f"{match}/leave", token=token))


def test_the_rate_holds_over_all_replicas_and_per_address(store):
    settings = {"create_rate": "3/hour", "key_prefix": "rate-test:"}
    with running(store, **settings) as one, running(store, **settings) as other:
        assert [create(api).status_code for api in (one, other, one)] == [201] * 3
        over = create(other)
        assert "3 new matches in 3600 s" in refused(over, 429, "rate_limited")["detail"]
        assert 3000 < int(over.headers["Retry-After"]) <= 3600
        assert create(one, "192.0.2.2").status_code == 201


def test_with_keys_the_rate_is_per_key(store):
    with running(store, create_rate="1/hour", api_keys="a,b") as api:
        tries = [("192.0.2.1", "a"), ("192.0.2.1", "b"), ("192.0.2.2", "a")]
        assert [create(api, peer, X_API_Key=key).status_code for peer, key in tries] == [
            201,
            201,
            429,
        ]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same_creator"),
    [
        (0, "198.51.100.1", "198.51.100.2", True),
        (1, "198.51.100.1", "198.51.100.2", False),
        (1, "made-up, 198.51.100.1", "198.51.100.9, 198.51.100.1", True),
        (2, "198.51.100.1, 192.0.2.7", "198.51.100.2, 192.0.2.7", False),
        (2, "198.51.100.1", "198.51.100.2", True),
        (1, "198.51.100.1:1000", "::ffff:198.51.100.1", True),
        (1, "2001:db8::1", "[2001:db8::2]:443", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
        (1, "2001:db8::1", "[2001:db8::2]", True),
        (1, "[::1]", "nonsense", False),
        (1, "nonsense", "more nonsense", True),
    ],
)
def test_only_trusted_proxies_name_the_creator(redis_server, proxies, first, second, same_creator):
    with running(redis_server.url, create_rate="1/hour", trusted_proxies=proxies) as api:
        assert create(api, X_Forwarded_For=first).status_code == 201
        assert create(api, X_Forwarded_For=second).status_code == (429 if same_creator else 201)


def test_any_origin_may_call_by_default(api):
    origin = {"Origin": "https://games.example"}
    asked = "authorization, content-type, idempotency-key, last-event-id, x-api-key"
    preflight = api.send(
        "OPTIONS",
        f"{GAME}/matches/x/moves",
        headers=origin
        | {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": asked},
    )
    assert preflight.headers["Access-Control-Allow-Headers"] == asked
    for answer in (api.get(GAME, headers=origin), api.get("/nowhere", headers=origin)):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        exposed = answer.headers["Access-Control-Expose-Headers"].split(", ")
        assert {"ETag", "Retry-After", "Date"} <= set(exposed)
        assert "Access-Control-Allow-Credentials" not in answer.headers


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://a.example/, http://b.example:8080", "https://a.example", True),
        ("https://a.example/, http://b.example:8080", "http://b.example:8080", True),
        ("https://a.example", "https://a.example.other.example", False),
        ("https://a.example", "https://a-example", False),
        ("https://a.example", "http://a.example", False),
        ("https://a.example:443", "https://a.example", True),
        ("none", "https://a.example", False),
    ],
)
def test_listed_origins_match_exactly(redis_server, setting, origin, allowed):
    with running(redis_server.url, cors_origins=setting) as api:
        answer = api.get(GAME, headers={"Origin": origin})
    assert answer.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_each_origin_gets_its_own_answer_to_a_move_and_to_its_refusal(redis_server):
    allowed = ["https://a.example", "https://b.example"]
    with running(redis_server.url, cors_origins=",".join(allowed)) as api:
        table = api.create("cool-runnings")
        move = {"action": table.first_action(0)}
        for origin in [*allowed, "https://c.example"] * 2:
            headers = {"Origin": origin, "Idempotency-Key": "first"}
            for seat, status in ((0, 200), (None, 401)):
                answer = table.post("/moves", move, seat, headers=headers)
                assert answer.status_code == status
                granted = answer.headers.getlist("Access-Control-Allow-Origin")
                assert granted == [origin] * (origin in allowed)


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", [GAME, "/openapi.json"])
def test_an_answer_that_a_cache_keeps_cannot_shut_a_page_out(api, redis_server, method, path):
    assert api.send(method, path).headers.getlist("Access-Control-Allow-Origin") == ["*"]
    with running(redis_server.url, cors_origins="https://a.example") as listed:
        for headers in ({}, {"Origin": "https://a.example"}, {"Origin": "https://c.example"}):
            varies = listed.send(method, path, headers=headers).headers.getlist("Vary")
            assert sorted(varies) == ["Accept-Encoding", "Origin"]


def test_a_proxys_basic_credentials_are_no_token(api):
    table, basic = api.create("seven-dwarfs"), {"Authorization": "Basic dXNlcjpwYXNz"}
    assert ok(table.get(headers=basic)) == table.read()
    move = {"action": table.first_action(0)}
    refused(table.post("/moves", move, headers=basic), 401, "unauthorized")
