"""Creating a match with an Idempotency-Key."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.apps.scanning import scan
from tests.apps.setting import Owner, story, write_apps
from tests.support.inprocess import ok, refused, running


def test_a_repeat_gets_the_same_match_and_tokens_and_makes_no_event(club):
    table = club.create(
        [{"name": "North"}, {}, {"kind": "open"}], key="k", metadata={"a": "1", "b": "2"}
    )
    path = table.path.rpartition("/")[0]
    body = """{"metadata": {"b": "2", "a": "1"}, "seed": "apps",
               "seats": [{"name": "North"}, {}, {"kind": "open"}]}"""
    headers = club.headers | {"Idempotency-Key": "k"}

    again = club.api.post(path, data=body, content_type="application/json", headers=headers)

    assert (again.status_code, again.headers["Location"]) == (201, table.path)
    assert again.json == table.created
    assert len({table.host, *table.tokens}) == 4 and table.read(1)["you"] == 1
    assert story(club.events()) == ["created"]


def test_only_the_same_request_is_a_repeat(club):
    table = club.create(key="k")
    refused(club.try_create(key="k", turn_seconds=60), 422, "idempotency_key_reused")
    refused(club.try_create(key="k", game="cool-runnings"), 422, "idempotency_key_reused")
    assert club.listed() == [table.id]
    assert len({table.id, club.create(key="other").id, club.create().id, club.create().id}) == 4


def test_a_refused_creation_leaves_its_key_free(club):
    refused(club.try_create([{}], key="k"), 422, "invalid_request")
    club.create(key="k")


def test_a_repeat_revives_no_token_and_no_match(club):
    table = club.create([{}] * 3, key="k")
    ok(table.post("/leave", seat=0))

    again = club.create([{}] * 3, key="k")
    assert again.tokens == table.tokens and again.created["match"]["seats"][0]["left"]
    refused(again.get(seat=0), 401, "unauthorized")

    club.send("DELETE", table.path)
    assert "deleted" in refused(club.try_create([{}] * 3, key="k"), 404, "not_found")["detail"]
    assert club.listed() == []


def test_requests_that_race_create_one_match(club, monkeypatch):
    """Each finds no record, and only then may any of them commit."""
    apps, all_have_looked, looked = (
        club.api.service.store.apps,
        threading.Barrier(4),
        threading.local(),
    )
    load = apps.load_creation

    def load_together(*given):
        found = load(*given)
        if not hasattr(looked, "once"):
            looked.once = all_have_looked.wait(60)
        return found

    monkeypatch.setattr(apps, "load_creation", load_together)
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: club.create(key="k").created, range(4))
    assert others == [first] * 3 and club.listed() == [first["match"]["id"]]


def test_a_repeat_works_throughout_a_rotation_of_keys(start):
    old = Owner(start([1]), "club", 1)
    both = Owner(start([2, 1]), "club", 2)
    new = Owner(start([2]), "club", 2)
    before, during = old.create(key="before"), both.create(key="during")

    assert both.create(key="before").tokens == before.tokens
    assert old.create(key="during").tokens == new.create(key="during").tokens == during.tokens
    assert (
        before.id in refused(new.try_create(key="before"), 422, "idempotency_key_reused")["detail"]
    )


def test_a_repeat_is_not_counted_against_the_rate(start):
    club = Owner(start(create_rate="1/day"), "club")
    assert club.create(key="k").id == club.create(key="k").id
    refused(club.try_create(key="other"), 429, "rate_limited")


def test_the_store_holds_no_token_and_no_key(club, store_url, tmp_path):
    table = club.create(key="the-idempotency-key")
    stored = scan(store_url, tmp_path.name)
    assert table.id.encode() in stored
    for secret in (table.host, *table.tokens, "the-idempotency-key", *club.headers.values()):
        assert secret.encode() not in stored


def test_a_key_is_forgotten_after_a_day(sqlite_url, tmp_path):
    """Redis expires the record by its own clock, which a test can't wind."""
    with running(sqlite_url, apps=write_apps(tmp_path, club=None)) as api:
        club = Owner(api, "club")
        first = club.create(key="k")
        api.clock.now += 24 * 3600 - 1
        assert club.create(key="k").id == first.id
        api.clock.now += 2
        assert club.create(key="k").id != first.id
