"""Playing again."""

import pytest

from referee.stores.interface import StoreUnavailable
from tests.matches.kit import BOT, OPEN, RACE, invite, rematch_of, running_in_memory, summary
from tests.support.inprocess import event_types, ok, refused

NORTH, SOUTH = {"name": "North"}, {"name": "South", "auto": ["forced"]}


def ended(api, seats=(NORTH, SOUTH), **settings):
    table = api.create(RACE, seats, allow_rematch=True, **settings)
    ok(table.post("/abort", seat="host"))
    return table


def test_everyone_moves_one_seat_along_and_it_starts_when_all_have_called(api):
    settings = {"turn_seconds": 30, "allow_undo": True, "stand_in": "easy"}
    old = ended(api, [NORTH, SOUTH, BOT], seed="old", options={"melt": {"air": 7}}, **settings)
    first = ok(old.post("/rematch", seat=0))
    match = first["match"]
    assert (first["seat"], match["status"], match["rematch_of"]) == (1, "waiting", old.read()["id"])
    assert [(s["name"], s["kind"], s["reserved"]) for s in match["seats"]] == [
        (None, "bot", False),
        ("North", "player", False),
        ("South", "open", True),
    ]
    assert match.items() >= settings.items() and match["seats"][2]["auto"] == ["forced"]
    assert (match["seed_chosen"], match["seed_hash"] == old.read()["seed_hash"]) == (False, False)
    assert (old.read()["rematch_id"], event_types(old.log()[-1])) == (
        match["id"],
        ["rematch_created"],
    )
    assert ok(old.post("/rematch", seat=0)) == first

    new = rematch_of(old, 0)
    refused(new.post("/join"), 409, "match_full")
    refused(new.get(seat=2), 401, "unauthorized")
    assert summary(old.post("/rematch", seat=1))["status"] == "playing"
    assert new.read(2)["you"] == 2
    ok(new.post("/abort", seat="host"))
    assert ok(new.get("/record"))["options"] == ok(old.get("/record"))["options"]


def test_a_leavers_seat_is_open_and_a_resigners_is_kept(memory_api):
    old = memory_api.create(RACE, [NORTH, SOUTH, {}], allow_rematch=True)
    ok(old.post("/leave", seat=0))
    ok(old.post("/resign", seat=1))
    new = rematch_of(old, 1)
    assert [(s["name"], s["kind"], s["reserved"]) for s in new.read()["seats"]] == [
        (None, "open", True),
        (None, "open", False),
        ("South", "player", False),
    ]
    assert (new.read(2)["you"], ok(new.post("/join"))["seat"]) == (2, 1)


def test_the_host_can_start_it_without_someone(memory_api):
    old = ended(memory_api)
    new = rematch_of(old, 0)
    assert summary(new.post("/start", seat="host"))["seats"][0]["kind"] == "bot"
    refused(old.post("/rematch", seat=1), 403, "forbidden")


def test_each_of_a_seats_devices_can_follow(memory_api):
    old = ended(memory_api)
    phone = ok(old.post("/join", {"invite": invite(old, 0)}))["token"]
    new = rematch_of(old, 0)
    assert memory_api.get(new.path, phone).status_code == 401
    assert ok(memory_api.post(f"{old.path}/rematch", token=phone))["seat"] == 1
    assert ok(memory_api.get(new.path, phone))["you"] == new.read(1)["you"] == 1


def test_the_two_matches_are_then_independent(api):
    old = ended(api)
    new = rematch_of(old, 0)
    assert api.send("DELETE", new.path, old.host).status_code == 204
    refused(old.post("/rematch", seat=1), 404, "not_found")
    old = ended(api)
    new = rematch_of(old, 0)
    assert api.send("DELETE", old.path, old.host).status_code == 204
    assert new.read(1)["you"] == 1


def test_it_needs_the_setting_the_end_and_a_seat(memory_api):
    plain = memory_api.create(RACE)
    ok(plain.post("/abort", seat="host"))
    refused(plain.post("/rematch", seat=0), 403, "forbidden")
    live = memory_api.create(RACE, [{}, OPEN], allow_rematch=True)
    refused(live.post("/rematch", seat=0), 409, "match_not_ended")
    refused(ended(memory_api).post("/rematch", seat="host"), 403, "forbidden")


@pytest.mark.parametrize("commits_before_the_crash", range(3))
def test_a_call_that_dies_midway_is_completed_by_the_next(
    api, monkeypatch, commits_before_the_crash
):
    old, commit, touched = ended(api), api.store.commit, []

    def dying(match_id, change):
        if len(touched) == commits_before_the_crash:
            raise StoreUnavailable("killed")
        touched.append(match_id)
        return commit(match_id, change)

    with monkeypatch.context() as patch:
        patch.setattr(api.service.store, "commit", dying)
        refused(old.post("/rematch", seat=0), 503, "store_unavailable")
    ids = {summary(old.post("/rematch", seat=seat))["id"] for seat in (1, 0)}
    assert ids == {old.read()["rematch_id"]}
    assert {key.partition(":")[2] for key in touched} <= ids | {old.read()["id"]}
    assert rematch_of(old, 0).read()["status"] == "playing"


def test_it_needs_no_key_and_counts_once_against_the_callers_address():
    key = "an-api-key-that-is-long-enough"
    with running_in_memory(create_rate="1/minute", api_keys=f"{key},{key}2") as api:
        calls = []
        for own_key in (key, f"{key}2"):
            body = {"seats": [{}, {}], "allow_rematch": True}
            created = api.post(f"/v1/games/{RACE}/matches", body, headers={"X-API-Key": own_key})
            path = created.headers["Location"]
            ok(api.post(f"{path}/abort", token=created.json["host_token"]))
            calls += [api.post(f"{path}/rematch", token=t) for t in created.json["seat_tokens"]]
        assert [call.status_code for call in calls] == [200, 200, 429, 429]
