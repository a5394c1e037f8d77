"""Joining and leaving."""

from referee.matches.transitions import change
from tests.support.inprocess import event_types, faults, ok, refused, running

RACE = "cool-runnings"
OPEN = {"kind": "open"}
PLAIN = {"auto": [], "timeouts": 0, "forfeited": False, "resigned": False, "reserved": False}
OWN_TOKEN = "my-own-token-0123456789"


def test_while_a_seat_is_open_everyone_is_a_spectator(api):
    table = api.create(RACE, [{}, OPEN], turn_seconds=30)
    match = table.read(0)
    assert (match["status"], match["you"], match["deadline"]) == ("waiting", 0, None)
    assert (match["to_act"], match["legal_actions"]) == ([], [])
    assert match["view"] == table.read()["view"]
    for tail in ("/moves", "/validate"):
        refused(table.post(tail, {"action": {"type": "pass"}}, 0), 409, "match_not_started")


def test_the_last_join_starts_the_match(api):
    table = api.create(RACE, [OPEN, {}, OPEN], turn_seconds=30)
    first, last = table.join(name="Éloïse"), table.join()
    assert (first["seat"], first["match"]["status"]) == (0, "waiting")
    assert (last["seat"], last["match"]["status"], last["match"]["you"]) == (2, "playing", 2)
    assert last["match"]["deadline"]
    assert last["match"]["view"]["players"][2]["hand"]
    assert last["match"]["seats"][0] == PLAIN | {
        "name": "Éloïse",
        "kind": "player",
        "level": None,
        "left": False,
    }
    assert list(map(event_types, table.log())) == [
        ["seat_joined"],
        ["seat_joined", "match_started"],
    ]
    refused(table.post("/join"), 409, "match_full")


def test_a_join_with_its_own_token_can_be_repeated(api):
    table = api.create(RACE, [OPEN, OPEN])
    first = table.join(token=OWN_TOKEN)
    assert table.join(token=OWN_TOKEN) == first
    table.join()
    assert table.join(token=OWN_TOKEN)["seat"] == 0
    assert (first["token"], table.read()["version"]) == (OWN_TOKEN, 2)


def test_a_token_must_be_long_fit_a_header_and_not_be_the_hosts(api):
    table = api.create(RACE, [OPEN, OPEN])
    for token in ("x" * 21, "x" * 129, "x" * 22 + "\n", "é" * 22, table.host):
        assert list(faults(table.post("/join", {"token": token}))) == ["token"]
    assert [table.join(token=token)["seat"] for token in ("x" * 22, "x" * 128)] == [0, 1]


def test_leaving_before_the_start_opens_the_seat_and_kills_the_token(api):
    table = api.create(RACE, [OPEN, OPEN])
    table.join(name="Zoë", token=OWN_TOKEN)
    left = ok(table.post("/leave", seat=0))
    assert left["match"]["seats"][0] == PLAIN | {
        "name": None,
        "kind": "open",
        "level": None,
        "left": False,
    }
    assert (left["match"]["status"], event_types(left["log"][0])) == ("waiting", ["seat_left"])
    refused(table.get(seat=0), 401, "unauthorized")
    assert list(faults(table.post("/join", {"token": OWN_TOKEN}))) == ["token"]
    assert table.join()["seat"] == 0


def test_a_bot_takes_over_from_whoever_leaves(api):
    table = api.create(RACE, [{"name": "Zoë"}, {}])
    left = ok(table.post("/leave", seat=0))
    assert left["match"]["seats"][0] == PLAIN | {
        "name": "Zoë",
        "kind": "bot",
        "level": "strong",
        "left": True,
        "forfeited": True,
    }
    assert [entry["cause"] for entry in left["log"][:2]] == ["player", "bot"]
    assert (left["match"]["you"], left["match"]["view"]["players"][0]["hand"]) == (None, None)
    refused(table.get(seat=0), 401, "unauthorized")


def test_the_last_person_to_leave_aborts_the_match(api):
    table = api.create(RACE, [{}, {"kind": "bot"}])
    left = ok(table.post("/leave", seat=0))
    assert left["match"]["status"] == "aborted"
    assert event_types(left["log"][0]) == ["seat_left", "match_aborted"]


def test_leaving_a_real_table_aborts_it(api):
    table = api.create(RACE, [{}, {}, {}], options={"melting": "reported"})
    assert ok(table.post("/leave", seat=1))["match"]["status"] == "aborted"


def test_nobody_joins_an_aborted_match(api):
    table = api.create(RACE, [{}, OPEN])
    ok(table.post("/abort", seat="host"))
    refused(table.post("/join"), 409, "match_aborted")


def test_joining_and_leaving_cannot_grow_a_log_without_end(api, monkeypatch):
    monkeypatch.setattr(change, "MAX_ENTRIES", 3)
    table = api.create(RACE, [OPEN, OPEN])
    table.join()
    ok(table.post("/leave", seat=0))
    assert table.join()["match"]["status"] == "aborted"


def test_a_join_heeds_the_token_in_its_header(api):
    table = api.create(RACE, [{}, OPEN, OPEN])
    refused(api.post(f"{table.path}/join", token="wrong"), 401, "unauthorized")
    again = ok(table.post("/join", seat=0))
    assert (again["seat"], again["token"], again["match"]["version"]) == (0, table.tokens[0], 0)
    assert ok(table.post("/join", seat="host"))["seat"] == 1
    assert ok(api.post(f"{table.path}/join", {"token": OWN_TOKEN}, OWN_TOKEN))["seat"] == 2


def test_a_leave_that_no_replica_has_is_not_reported_as_done(redis_server):
    with (
        running(redis_server.url, key_prefix="unconfirmed:") as api,
        running(redis_server.url, key_prefix="unconfirmed:", wait_replicas=1) as waiting,
    ):
        table = api.create(RACE)
        for _ in range(2):
            answer = waiting.post(f"{table.path}/leave", token=table.tokens[1])
            refused(answer, 503, "store_unavailable")


def test_leaving_takes_no_fields(api):
    table = api.create(RACE)
    assert list(faults(table.post("/leave", {"version": 0}, 0))) == ["version"]
    ok(table.post("/leave", {}, 0))
