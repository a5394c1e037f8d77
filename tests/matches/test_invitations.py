"""Bringing a seat to another device."""

import pytest

from tests.matches.kit import DWARFS, OPEN, RACE, ROLL, invite, send, stored
from tests.support.inprocess import faults, ok, refused

PHONE = "the-token-of-a-phone-0123"


def accept(table, code, **body):
    return table.post("/join", {"invite": code, **body})


def status_for(table, token):
    return table.api.get(table.path, token).status_code


def test_a_code_gives_one_more_token_and_nobody_else_can_tell(api):
    table = api.create(RACE)
    before = table.get(seat=0)
    api.clock.now += 5
    code = invite(table, 1)
    joined = ok(accept(table, code))
    assert (joined["seat"], joined["match"]) == (1, table.read(1))
    assert joined["token"] != table.tokens[1]
    after = table.get(seat=0)
    assert (after.json, after.headers["ETag"]) == (before.json, before.headers["ETag"])
    refused(accept(table, code), 422, "invalid_invite")
    assert code not in str(stored(table)) and joined["token"] not in str(stored(table))


def test_a_repeat_with_the_same_token_gets_the_same_answer(api):
    table = api.create(RACE)
    code = invite(table, 0)
    assert ok(accept(table, code, token=PHONE)) == ok(accept(table, code, token=PHONE))


@pytest.mark.parametrize("status", ["waiting", "aborted"])
def test_a_code_works_in_a_match_of_any_status(api, status):
    table = api.create(RACE, [{}, OPEN])
    if status == "aborted":
        ok(table.post("/abort", seat="host"))
    joined = ok(accept(table, invite(table, 0)))
    assert (joined["seat"], joined["match"]["status"]) == (0, status)


def test_a_code_dies_with_its_time_and_with_a_newer_code(memory_api):
    table = memory_api.create(RACE)
    older, newer = invite(table, 0), invite(table, 0, seconds=60)
    refused(accept(table, older), 422, "invalid_invite")
    memory_api.clock.now += 60
    refused(accept(table, newer), 422, "invalid_invite")
    assert list(faults(table.post("/seats/0/invite", {"seconds": 604_801}, 0))) == ["seconds"]


def test_a_seat_keeps_its_latest_eight_tokens(memory_api):
    table = memory_api.create(RACE)
    tokens = [table.tokens[0]]
    for _ in range(8):
        tokens.append(ok(accept(table, invite(table, 0)))["token"])
    assert [status_for(table, token) for token in tokens] == [401] + [200] * 8


def test_revoking_kills_the_other_tokens_for_good_and_ends_their_streams(api):
    table = api.create(RACE)
    ok(accept(table, invite(table, 0), token=PHONE))
    chunks = api.get(f"{table.path}/stream", PHONE).iter_encoded()
    next(chunks)
    code = invite(table, 0, revoke=True)
    assert list(chunks) == []
    assert (status_for(table, PHONE), status_for(table, table.tokens[0])) == (401, 200)
    assert list(faults(accept(table, code, token=PHONE))) == ["token"]
    ok(accept(table, code))


def test_a_seats_devices_share_its_idempotency_keys(api):
    table = api.create(DWARFS)
    phone = ok(accept(table, invite(table, 0)))["token"]
    first = ok(table.move(0, ROLL, key="k"))
    again = api.post(
        f"{table.path}/moves", {"action": ROLL}, phone, headers={"Idempotency-Key": "k"}
    )
    assert ok(again) == first


def test_a_key_from_before_the_invitation_is_still_known(memory_api):
    table = memory_api.create(DWARFS)
    first = ok(table.move(0, ROLL, key="k"))
    ok(accept(table, invite(table, 0)))
    assert ok(table.move(0, ROLL, key="k")) == first


def test_one_token_cannot_hold_two_seats(memory_api):
    table = memory_api.create(RACE)
    code = invite(table, 1)
    assert list(faults(accept(table, code, token=table.tokens[0]))) == ["token"]
    assert ok(table.post("/join", {"invite": code}, 0))["seat"] == 1


def test_only_the_seat_itself_invites(memory_api):
    table = memory_api.create(RACE)
    for caller in ("host", 1):
        refused(send(table, "POST", "/seats/0/invite", caller), 403, "forbidden")
    refused(table.post("/seats/0/invite"), 401, "unauthorized")
