"""Creating, reading, moving and ending a match, on both stores."""

from hashlib import sha256
from xml.etree.ElementTree import fromstring

import pytest

from referee.games import GAMES
from referee.matches.transitions import change
from tests.support.inprocess import event_types, faults, ok, refused

RACE, DWARFS = "cool-runnings", "seven-dwarfs"
ROLL = {"type": "roll"}


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_and_its_record_replays(api, game):
    table = api.create(game, seed="whole")
    refused(table.get("/record"), 409, "match_not_ended")
    match = table.play_out()
    record = ok(table.get("/record"))
    replayed = ok(api.post(f"/v1/games/{game}/replay", record))
    assert (match["status"], match["to_act"], match["deadline"]) == ("finished", [], None)
    assert len(record["moves"]) == match["version"]
    assert sha256(record["seed"].encode()).hexdigest() == match["seed_hash"]
    assert (
        ok(api.post(f"/v1/games/{game}/view", {"state": replayed["state"]}))["view"]
        == match["view"]
    )
    assert replayed["standings"] == match["standings"]


def test_a_new_match_is_shown_as_a_spectator_sees_it(api):
    table = api.create(RACE, [{"name": "Zoë"}, {"kind": "bot", "level": "easy"}, {"kind": "bot"}])
    match = table.created["match"]
    assert (match["version"], match["status"], match["you"]) == (0, "playing", None)
    assert (match["legal_actions"], match["seed_chosen"]) == ([], False)
    assert [(s["name"], s["kind"], s["level"], s["left"]) for s in match["seats"]] == [
        ("Zoë", "player", None, False),
        (None, "bot", "easy", False),
        (None, "bot", "strong", False),
    ]
    assert [token is not None for token in table.tokens] == [True, False, False]
    assert table.read() == table.read("host") == match


def test_a_record_has_the_options_as_given(api):
    table = api.create(RACE, options={"melt": {"air": 1}}, seed="s")
    ok(table.post("/abort", seat="host"))
    assert ok(table.get("/record")) == {
        "game": RACE,
        "rules": 1,
        "player_count": 2,
        "options": {"melt": {"air": 1}},
        "seed": "s",
        "moves": [],
    }


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ({"seats": [{}]}, "seats"),
        ({"seats": [{}] * 50_000}, "seats"),
        ({"seats": [{"kind": "bot"}] * 2}, "seats"),
        ({"seats": [{}, {"level": "easy"}]}, "seats[1].level"),
        ({"seats": [{}, {"kind": "Bot"}]}, "seats[1].kind"),
        ({"seats": [{}, {"nom": "x"}]}, "seats[1].nom"),
        ({"seats": [{}, "x"]}, "seats[1]"),
        ({"seats": [{}, {}], "ttl_seconds": 3601}, "ttl_seconds"),
        ({"seats": [{}, {}], "rules": 2}, "rules"),
        ({"seats": [{}, {"kind": "bot"}], "options": {"melting": "reported"}}, "seats[1].kind"),
        (
            {"seats": [{}, {}], "options": {"melting": "reported"}, "turn_seconds": 9},
            "turn_seconds",
        ),
    ],
)
def test_a_bad_creation_names_the_field(api, body, path):
    assert list(faults(api.post(f"/v1/games/{RACE}/matches", body))) == [path]


def test_each_token_allows_only_its_own(api):
    table, other = api.create(DWARFS), api.create(DWARFS)
    move = {"action": ROLL}
    refused(table.post("/moves", move), 401, "unauthorized")
    refused(table.post("/moves", move, "host"), 403, "forbidden")
    refused(table.post("/abort", seat=0), 403, "forbidden")
    refused(api.send("DELETE", table.path, table.tokens[0]), 403, "forbidden")
    refused(api.send("DELETE", table.path), 401, "unauthorized")
    refused(api.post(f"{table.path}/moves", move, other.tokens[0]), 401, "unauthorized")
    refused(table.move(1, ROLL), 422, "not_your_turn")
    assert table.read()["version"] == 0


@pytest.mark.parametrize("tail", ["", "/log", "/stream", "/record", "/layout", "/picture.svg"])
@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer ", "Digest abc", "Bearer é"])
def test_a_wrong_token_is_never_taken_for_a_spectator(api, tail, header):
    answer = api.create(DWARFS).get(tail, headers={"Authorization": header})
    refused(answer, 401, "unauthorized")
    assert answer.headers["WWW-Authenticate"].startswith("Bearer")


def test_a_match_is_not_found_under_another_game(api):
    refused(api.get(api.create(DWARFS).path.replace(DWARFS, RACE)), 404, "not_found")


def test_tokens_are_stored_only_as_hashes(api):
    table = api.create(DWARFS)
    ok(table.move(0, key="k"))
    page = api.store.read(f"{DWARFS}:{table.read()['id']}", -1, 10)
    stored = b"".join([page.match, *page.entries]).decode()
    assert sha256(table.host.encode()).hexdigest() in stored
    assert not [token for token in (table.host, *table.tokens) if token in stored]


def test_nobody_is_sent_the_seed_or_another_hand(api):
    table = api.create(RACE, seed="a-secret-seed")
    moved = ok(table.move(0))
    assert next(e["cards"] for e in moved["log"][0]["events"] if e["type"] == "cards_drawn")
    for reader in (None, "host", 1):
        drawn = [e for e in table.log(reader)[0]["events"] if e["type"] == "cards_drawn"]
        assert [(e["count"], e["cards"]) for e in drawn] == [(1, None)]
        assert table.read(reader)["view"]["players"][0]["hand"] is None
        for tail in ("?preview=true", "/log", "/layout", "/picture.svg"):
            assert "a-secret-seed" not in table.get(tail, reader).text
    assert table.read()["seed_chosen"]


def test_a_move_may_name_its_version(api):
    table = api.create(DWARFS)
    assert (
        "version 0, not 1" in refused(table.move(0, version=1), 409, "version_conflict")["detail"]
    )
    assert ok(table.move(0, version=0))["match"]["version"] == 1
    refused(table.move(1, version=0), 409, "version_conflict")


def test_a_repeated_key_changes_nothing_even_after_the_end(api):
    table = api.create(DWARFS, seed="keys")
    first = ok(table.move(0, ROLL, key="k", version=0))
    assert ok(table.move(0, ROLL, key="k", version=0)) == first
    ended = table.play_out()
    again = ok(table.move(0, ROLL, key="k", version=0))
    assert (again["log"], again["match"]["version"]) == (first["log"], ended["version"])
    refused(table.move(0, ROLL, key="new"), 422, "game_over")


def test_a_key_belongs_to_one_seat_and_one_action(api):
    table = api.create(DWARFS)
    refused(table.move(1, ROLL, key="k"), 422, "not_your_turn")
    ok(table.move(0, ROLL, key="k"))
    refused(table.move(0, {"type": "keep", "roll": 1}, key="k"), 422, "idempotency_key_reused")
    assert ok(table.move(1, {"type": "keep", "roll": 1}, key="k"))["match"]["version"] == 2


def test_a_key_has_at_most_128_characters(api):
    table = api.create(DWARFS)
    assert "128" in faults(table.move(0, key="k" * 129))["Idempotency-Key"]
    ok(table.move(0, key="k" * 128))


def test_validate_judges_without_playing(api):
    table = api.create(RACE, seed="v")
    listed = ok(table.get("?preview=true", 0))["legal_actions"][0]
    body = {"action": listed["action"]}
    assert ok(table.post("/validate", body, 0)) == {"legal": True, "preview": listed["preview"]}
    assert ok(table.post("/validate", body, 1))["code"] == "not_your_turn"
    assert table.read()["version"] == 0
    assert "preview" not in table.read(0)["legal_actions"][0]


def test_an_etag_names_one_reader_and_one_version(api):
    table = api.create(DWARFS)
    first = table.get(seat=0)
    known = {"If-None-Match": first.headers["ETag"]}
    unchanged = table.get(seat=0, headers=known)
    assert (unchanged.status_code, unchanged.data) == (304, b"")
    for answer in (first, unchanged):
        assert answer.headers["Cache-Control"] == "private, no-cache"
        assert answer.headers["Vary"] == "Authorization"
    assert (
        table.get(seat=0, headers={"If-None-Match": f"W/{first.headers['ETag']}"}).status_code
        == 304
    )
    ok(table.get(seat=1, headers=known))
    ok(table.get("?preview=true", 0, headers=known))
    ok(table.move(0))
    ok(table.get(seat=0, headers=known))


def test_the_log_comes_in_pages(api):
    table = api.create(DWARFS)
    for seat in (0, 1, 1):
        ok(table.move(seat))
    pages = [ok(table.get(f"/log?after={after}&limit=2")) for after in (0, 2, 3, 99)]
    assert [([e["version"] for e in page["log"]], page["more"]) for page in pages] == [
        ([1, 2], True),
        ([3], False),
        ([], False),
        ([], False),
    ]
    assert set(faults(table.get("/log?limit=1001&after=x&token=y"))) == {"limit", "after", "token"}


def test_the_host_aborts(api):
    table = api.create(DWARFS)
    aborted = ok(table.post("/abort", seat="host"))
    (entry,) = aborted["log"]
    assert (entry["cause"], entry["seat"], event_types(entry)) == ("host", None, ["match_aborted"])
    assert (aborted["match"]["status"], aborted["match"]["to_act"]) == ("aborted", [])
    assert table.read(0)["legal_actions"] == []
    refused(table.move(0, ROLL), 409, "match_aborted")
    refused(table.post("/validate", {"action": ROLL}, 0), 409, "match_aborted")
    assert ok(table.post("/abort", seat="host")) == {"match": aborted["match"], "log": []}


def test_a_finished_match_keeps_its_result(api):
    table = api.create(DWARFS, seed="kept")
    ended = table.play_out()
    refused(table.post("/abort", seat="host"), 422, "game_over")
    refused(table.post("/leave", seat=0), 422, "game_over")
    assert table.read() == ended


def test_the_host_deletes_everything(api):
    table = api.create(DWARFS)
    ok(table.move(0, key="k"))
    assert api.send("DELETE", table.path, table.host).status_code == 204
    refused(table.get("/log"), 404, "not_found")
    refused(table.move(0, ROLL, key="k"), 404, "not_found")


def test_a_match_expires_after_its_last_change(api):
    table = api.create(DWARFS, ttl_seconds=600)
    api.clock.now += 599
    assert ok(table.move(0))["match"]["expires_at"] > table.created["match"]["expires_at"]
    api.clock.now += 599
    table.read()
    api.clock.now += 1
    refused(table.get(), 404, "not_found")


def test_a_match_is_aborted_at_the_limit_of_moves(api, monkeypatch):
    monkeypatch.setattr(change, "MAX_MOVES", 3)
    table = api.create(DWARFS)
    assert (table.play_out()["status"], len(ok(table.get("/record"))["moves"])) == ("aborted", 3)
    assert table.log()[-1]["events"][-1] == {"type": "match_aborted", "reason": "too_long"}


@pytest.mark.parametrize("game", GAMES)
def test_a_name_stays_text_in_the_picture(api, game):
    answer = api.create(game, [{"name": "<script>"}, {"name": "\"&'\x00"}]).get("/picture.svg?v=1")
    assert answer.mimetype == "image/svg+xml"
    assert {"<script>", "\"&'\ufffd"} <= {
        name for text in fromstring(answer.text).itertext() for name in text.split()
    }
