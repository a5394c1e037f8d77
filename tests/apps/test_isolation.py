"""What an app keeps from other apps, from plain keys, and from seats and spectators."""

import re

import pytest

from referee.api.operations import routes_of
from tests.apps.setting import PLAIN_KEY, players
from tests.support.inprocess import faults, ok, refused

APPS_ROUTES = [("GET", "/v1/matches"), ("GET", "/v1/events"), ("DELETE", "/v1/players/a")]
BODIES = {
    "/seats/{seat}": {"name": "North"},
    "/undo": {"move_version": 1},
    "/moves": {"action": {"type": "none"}},
}


def create(club):
    return club.create(
        players("hush-0", "hush-1", "hush-2"),
        metadata={"hush": "hush"},
        turn_seconds=60,
        **dict.fromkeys(["allow_undo", "allow_rematch"], True),
    )


def every_route(table, **who):
    """The answer of each route of a match. Those that could end the match come last."""
    operations = {route.operation for route in routes_of(table.api.app) if "{id}" in route.path}
    order = ["/leave", "/resign", "/abort", "/rematch", "/stream"]

    def place(operation):
        tail = operation.path.partition("{id}")[2]
        is_deletion = (operation.method, tail) == ("DELETE", "")
        return is_deletion, tail in order and 1 + order.index(tail), tail, operation.method

    for operation in sorted(operations, key=place):
        tail = operation.path.partition("{id}")[2]
        body = BODIES.get(tail, {}) if operation.body else None
        path = table.path + tail.format(seat=0, version=0)
        given = {} if body is None else {"json": body}
        with table.api.send(operation.method, path, **who, **given) as answer:
            is_stream = answer.mimetype == "text/event-stream"
            text = next(answer.iter_encoded()) if is_stream else answer.data
            yield f"{operation.method} {tail}", answer.status_code, text


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_the_apps_routes_need_an_apps_key(api, club):
    token = club.create().host
    for method, path in APPS_ROUTES:
        refused(api.send(method, path, token), 401, "unauthorized")
        refused(api.send(method, path, headers={"X-API-Key": "wrong"}), 401, "unauthorized")
        refused(api.send(method, path, headers={"X-API-Key": PLAIN_KEY}), 403, "forbidden")


def test_another_apps_key_is_a_spectator_on_every_route(club, cafe):
    table = create(club)
    before = club.events()

    anonymous = list(every_route(table))

    assert list(every_route(table, headers=cafe.headers)) == anonymous
    assert list(every_route(table, headers={"X-API-Key": PLAIN_KEY})) == anonymous
    assert club.events() == before and len(anonymous) > 20
    assert {status for name, status, _ in anonymous if not name.startswith("GET")} <= {
        401,
        409,
        422,
    }


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("reader", ["spectator", "seat", "host", "seat, with the key", "app"])
def test_only_the_app_is_shown_metadata_and_player_ids(club, reader):
    table = create(club)
    ok(club.send("PATCH", f"{table.path}/seats/1", {"player_id": "hush-3"}))
    who = {
        "spectator": {},
        "seat": {"token": table.tokens[0]},
        "host": {"token": table.host},
        "seat, with the key": {"token": table.tokens[0], "headers": club.headers},
        "app": {"headers": club.headers},
    }[reader]
    answers = list(every_route(table, **who))
    shown = [name for name, _, text in answers if re.search(b"hush|metadata|player_id", text)]
    assert bool(shown) == (reader == "app"), shown
    assert sum(status == 200 for _, status, _ in answers) >= 4


def test_listings_feeds_keys_and_erasure_are_each_apps_own(club, cafe):
    ours = [club.create(players("a", "b"), key=key) for key in "kl"]
    before = club.events()
    assert cafe.listed() == cafe.listed(player_id="a") == cafe.events() == []

    theirs = cafe.create(players("a", "b"), key="k")
    assert cafe.erase("a").status_code == 204

    assert not {theirs.id, theirs.host} & {ours[0].id, ours[0].host}
    assert cafe.listed() == [theirs.id] and club.events() == before
    assert len(club.listed(player_id="a")) == 2 and ours[0].read(0)["you"] == 0


def test_a_cursor_works_only_for_its_own_app(club, cafe):
    for _ in range(2):
        club.create()
    listing, feed = (ok(club.send("GET", path, limit=1)) for path in ("/v1/matches", "/v1/events"))
    assert list(faults(cafe.send("GET", "/v1/matches", cursor=listing["cursor"]))) == ["cursor"]
    assert list(faults(cafe.feed(after=feed["cursor"]))) == ["after"]


def test_a_plain_keys_match_belongs_to_no_app(api, club):
    headers = {"X-API-Key": PLAIN_KEY}
    created = api.post("/v1/games/snow-tails/matches", {"seats": [{}, {}]}, headers=headers)
    assert created.json["match"]["owned"] is False
    assert club.listed() == club.events() == []
    refused(club.send("DELETE", created.headers["Location"]), 401, "unauthorized")
