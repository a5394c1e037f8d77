"""DELETE /v1/players/{player_id}."""

import json

import pytest

from referee.stores.interface import StoreUnavailable
from tests.apps.scanning import scan
from tests.apps.setting import Owner, players, story
from tests.support.inprocess import faults, ok, refused
from tests.support.processes import wait_until

ID, NAME, EARLIER_NAME = "user-to-erase", "Name-To-Erase", "Earlier-Name"
THEM = {"player_id": ID, "name": NAME}
OTHER = {"player_id": "other", "name": "South"}


def erase(club, player_id=ID):
    answer = club.erase(player_id)
    assert answer.status_code == 204, answer.text


def matches_of_every_kind(club):
    """Each holds the player in another way. All but the last are still there."""
    live = club.create([THEM, OTHER, {}], key=f"round 1 for {ID}")
    for name in (EARLIER_NAME, NAME):
        ok(club.send("PATCH", f"{live.path}/seats/0", {"name": name}))
    joined = club.create([{"kind": "open", "player_id": ID}, OTHER, {"kind": "open"}])
    code = ok(club.send("POST", f"{joined.path}/seats/0/invite"))["code"]
    joined.join(name=NAME, invite=code)
    left = club.create([THEM, OTHER, {}])
    ok(left.post("/leave", seat=0))
    replaced = club.create([THEM, OTHER])
    ok(club.send("PATCH", f"{replaced.path}/seats/0", {"name": EARLIER_NAME}))
    ok(club.send("PATCH", f"{replaced.path}/seats/0", {"player_id": "new", "name": "East"}))
    ended = club.create([THEM, OTHER], allow_rematch=True)
    ok(club.send("PATCH", f"{ended.path}/seats/0", {"name": EARLIER_NAME}))
    ok(ended.post("/resign", seat=1))
    ok(ended.post("/rematch", seat=1))
    deleted = club.create([THEM, OTHER])
    club.send("DELETE", deleted.path)
    return [live, joined, left, replaced, ended]


@pytest.mark.parametrize("packing", ["on", "off"])
def test_nothing_in_the_store_or_any_answer_names_an_erased_player(
    start, store_url, tmp_path, packing, request
):
    club = Owner(
        start(webhooks={"club": "http://never-called.invalid/"}, pack_matches=packing), "club"
    )
    tables = matches_of_every_kind(club)
    expired = club.create([THEM, OTHER], ttl_seconds=1)
    club.api.clock.now += 2
    if store_url.startswith("redis"):  # It removes the match by its own clock.
        redis = request.getfixturevalue("redis_server").client
        wait_until(lambda: not redis.keys(f"*{expired.id}"), "the match to expire")

    def everything():
        answers = [club.events(), ok(club.send("GET", "/v1/matches"))]
        answers += [(ok(club.send("GET", table.path)), table.log()) for table in tables]
        return json.dumps(answers).encode()

    secrets = [text.encode() for text in (ID, NAME, EARLIER_NAME)]
    assert all(secret in everything() for secret in secrets)
    assert ID.encode() in scan(store_url, tmp_path.name)
    before = [event["id"] for event in club.events()]

    erase(club)

    undelivered = club.api.store.apps.claim_deliveries("club", 1000, 1000)
    assert len(undelivered) == len(club.events()) > len(before)
    for found in (everything(), scan(store_url, tmp_path.name), repr(undelivered).encode()):
        assert [secret for secret in secrets if secret in found] == []
    assert set(before) < {event["id"] for event in club.events()}
    assert club.listed(player_id=ID) == [] and len(club.listed(player_id="other")) == 6
    assert b"South" in everything() and b"East" in everything()


def test_an_erased_player_forfeits_and_loses_every_way_back(club):
    table = club.create([THEM, OTHER], metadata={"note": ID})
    code = ok(club.send("POST", f"{table.path}/seats/0/invite"))["code"]

    erase(club)

    refused(table.get(seat=0), 401, "unauthorized")
    assert table.post("/join", {"invite": code}).status_code >= 400
    match = ok(club.send("GET", table.path))
    assert (match["outcome"]["winners"], match["outcome"]["forfeited"]) == ([1], [0])
    events = club.events()
    assert story(events).count("ended") == 1
    assert match["metadata"] == events[0]["data"]["metadata"] == {"note": ID}

    erase(club)
    assert club.events() == events


def test_the_others_play_on_and_the_record_replays(club):
    table = club.create([THEM, OTHER, {}], stand_in="random")
    erase(club)
    table.tokens[0] = None
    assert table.play_out()["status"] == "finished"
    ok(club.send("POST", "/v1/games/snow-tails/replay", ok(table.get("/record"))))


def test_only_that_very_id_is_erased(club):
    ids = ["/a/b", 'é"\\', "a?b#c%41", "a", "a\nb"]
    for player_id in ids:
        club.create(players(player_id, f"{player_id}2"))
    for player_id in ids:
        erase(club, player_id)
    left = {seat["player_id"] for event in club.events() for seat in event["data"]["seats"]}
    assert left == {None, *(f"{player_id}2" for player_id in ids)}
    assert list(faults(club.erase("x" * 65))) == ["player_id"]


def test_a_repeat_finishes_an_erasure_that_failed_half_way(club, monkeypatch):
    club.create([THEM, OTHER])

    def fail(*given):
        raise StoreUnavailable("The test's own failure")

    with monkeypatch.context() as patch:
        patch.setattr(club.api.service.store.apps, "rewrite_events", fail)
        refused(club.erase(ID), 503, "store_unavailable")
    erase(club)
    assert ID not in json.dumps(club.events())


@pytest.mark.parametrize("store_url", ["redis"], indirect=True)
def test_a_damaged_match_is_reported_after_everything_else_is_erased(club, redis_server):
    damaged, *others = sorted((club.create([THEM, OTHER]) for _ in range(3)), key=lambda t: t.id)
    (key,) = redis_server.client.keys(f"*{damaged.id}")
    redis_server.client.hset(key, "match", "{")

    refused(club.erase(ID), 500, "match_damaged")

    assert ID not in json.dumps([club.events(), *(ok(club.send("GET", t.path)) for t in others)])
