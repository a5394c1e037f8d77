"""Streams, read from one server while the match is changed through another."""

import json
from threading import Timer

import pytest

from referee.games import GAMES
from tests.support.inprocess import event_types, faults, ok
from tests.support.processes import Referee
from tests.support.streams import RemoteTable

RACE, DWARFS = "cool-runnings", "seven-dwarfs"
OPEN, BOT = {"kind": "open"}, {"kind": "bot", "level": "easy"}


def versions(entries):
    return [entry["version"] for entry in entries]


@pytest.mark.parametrize("game", GAMES)
def test_each_stream_carries_its_readers_log_and_nobody_elses_secrets(servers, game):
    table = RemoteTable(servers, game, seed="a-secret-seed")
    streams = {seat: table.stream(seat) for seat in (0, 1, None)}
    for seat, stream in streams.items():
        assert next(stream) == {"match": table.read(seat), "log": []}
    seen = {seat: [] for seat in streams}
    for _ in range(8):
        if table.play_one()["status"] == "finished":
            break
        for seat, stream in streams.items():
            update = next(stream)
            assert update["match"] == table.read(seat)
            assert "a-secret-seed" not in str(update)
            seen[seat] += update["log"]
    while table.read()["status"] == "playing":
        table.play_one()
    for seat, stream in streams.items():
        seen[seat] += [entry for update in stream for entry in update["log"]]
        assert seen[seat] == table.read(seat, "/log?limit=1000")["log"]
        events = [event for entry in seen[seat] for event in entry["events"]]
        assert all(e["seat"] == seat for e in events if e.get("cards"))


def test_a_stream_resumes_from_any_version(servers):
    table = RemoteTable(servers, DWARFS)
    for _ in range(3):
        table.play_one()
    for after in range(5):
        by_header = table.stream(query="?after=0", headers={"Last-Event-ID": str(after)})
        with by_header, table.stream(query=f"?after={after}") as by_query:
            for update in (next(by_header), next(by_query)):
                assert versions(update["log"]) == list(range(after + 1, 4))
                assert update["match"]["version"] == 3


def test_a_stream_has_previews_when_asked_and_is_not_buffered(servers):
    table = RemoteTable(servers, RACE)
    with table.stream(0, query="?preview=true") as stream:
        assert next(stream)["match"]["legal_actions"][0]["preview"]
        assert stream.answer.headers["X-Accel-Buffering"] == "no"
        assert stream.answer.headers["Content-Type"].startswith("text/event-stream")


def test_every_kind_of_change_reaches_the_stream(servers):
    table = RemoteTable(servers, DWARFS, [OPEN, {}, {}])
    with table.stream() as stream:
        next(stream)
        table.tokens[0] = table.send("POST", "/join").json()["token"]
        assert event_types(next(stream)["log"][0]) == ["seat_joined", "match_started"]
        table.play_one()
        assert event_types(next(stream)["log"][0]) == ["rolled"]
        left = table.send("POST", "/leave", 1).json()
        entries = stream.entries_until(left["match"]["version"])
        assert (event_types(entries[0]), entries[1]["cause"]) == (["seat_left"], "bot")
        table.send("POST", "/abort", "host")
        assert [event_types(update["log"][-1]) for update in stream][-1] == ["match_aborted"]


def test_a_stream_opened_after_the_end_closes_at_once(servers):
    table = RemoteTable(servers, DWARFS)
    table.send("POST", "/abort", "host")
    assert [update["match"]["status"] for update in table.stream()] == ["aborted"]
    assert [update["log"] for update in table.stream(query="?after=1")] == [[]]


def test_deleting_a_match_closes_its_streams(servers):
    table = RemoteTable(servers, DWARFS)
    stream = table.stream()
    next(stream)
    table.send("DELETE", seat="host")
    assert list(stream) == []
    assert table.send("GET", "/stream").status_code == 404


def test_expiry_closes_a_stream_without_waiting_for_a_heartbeat(api):
    table = api.create(DWARFS, ttl_seconds=600)
    api.clock.now += 599.75
    chunks = table.get("/stream").iter_encoded()
    next(chunks)
    Timer(0.3, setattr, (api.clock, "now", api.clock.now + 1)).start()
    assert list(chunks) == []


def test_a_leavers_stream_ends_before_it_can_show_the_next_holders_hand(servers):
    table = RemoteTable(servers, RACE, [{}, OPEN])
    stream = table.stream(0)
    next(stream)
    table.send("POST", "/leave", 0)
    table.send("POST", "/join")
    table.send("POST", "/join")
    assert list(stream) == []


def test_the_waiting_player_sees_the_timeout_with_nobody_doing_anything(servers):
    table = RemoteTable(servers, DWARFS, turn_seconds=1)
    with table.stream(1, query="?after=0") as one, table.stream(via=0, query="?after=0") as other:
        for stream in (one, other):
            entries = stream.entries_until(2)[:2]
            assert [(e["version"], e["seat"], e["cause"]) for e in entries] == [
                (1, 0, "timeout"),
                (2, 1, "timeout"),
            ]


def test_a_stream_alone_carries_bots_to_the_end(servers):
    """Seat 0 melts on its first move, and leaves more to play than one request may."""
    options = {
        "track": ["lava"] + ["ice"] * 120,
        "deck": [{"attack": "salt", "move": 1}] * 20,
        "melt": {"salt": 6000, "air": 0},
    }
    table = RemoteTable(servers, RACE, [{}, BOT, BOT], options=options)
    move = {"type": "move", "card": options["deck"][0], "pawn": 0}
    with table.stream() as stream:
        next(stream)
        assert table.move(0, move).ok
        updates = list(stream)
    assert updates[-1]["match"]["status"] == "finished"
    entries = [entry for update in updates for entry in update["log"]]
    assert versions(entries) == list(range(1, updates[-1]["match"]["version"] + 1))


def test_an_idle_stream_sends_heartbeats(store_url, tmp_path):
    with Referee(tmp_path, store=store_url, heartbeat_seconds=1) as server:
        stream = RemoteTable([server], DWARFS).stream()
        next(stream)
        assert next(line for line in stream.lines if line) == b": heartbeat"


def test_a_reader_that_fell_far_behind_misses_nothing(api):
    """The stream is not read at all between its opening and fifty moves, nor yet subscribed."""
    table = api.create(DWARFS, seed="behind")
    answer = table.get("/stream")
    chunks = answer.iter_encoded()
    assert next(chunks).startswith(b"id: 0\n")
    for _ in range(50):
        ok(table.move(table.read()["to_act"][0]))
    update = json.loads(next(chunks).partition(b"data: ")[2])
    answer.close()
    assert versions(update["log"]) == list(range(1, 51))


def test_a_bad_last_event_id_is_refused(api):
    answer = api.create(DWARFS).get("/stream", headers={"Last-Event-ID": "²"})
    assert list(faults(answer)) == ["Last-Event-ID"]


def test_an_ended_matchs_stream_tells_event_source_not_to_come_back(api):
    table = api.create(DWARFS)
    ok(table.post("/abort", seat="host"))
    resumed = [table.get("/stream", headers={"Last-Event-ID": last}) for last in "012"]
    assert [(a.status_code, bool(a.text)) for a in resumed] == [
        (200, True),
        (204, False),
        (200, True),
    ]


@pytest.mark.parametrize("query", ["?after=0", "?after=0&lang=fr"])
def test_no_reader_finds_a_lines_end_inside_an_event(api, query):
    name = "a\u2028b\u2029c\x85d\x0b\x0c\x1c\re"
    table = api.create(DWARFS, [{}, OPEN])
    table.join(name=name)
    ok(table.post("/abort", seat="host"))
    _, data, blank = table.get(f"/stream{query}").text.splitlines()
    assert (json.loads(data.removeprefix("data: "))["log"][0]["events"][0]["name"], blank) == (
        name,
        "",
    )


def test_a_resigners_stream_goes_on_as_a_spectators(api):
    table = api.create(RACE, [{}, {}, {}])
    with table.get("/stream", 0) as answer:
        chunks = answer.iter_encoded()
        next(chunks)
        ok(table.post("/resign", seat=0))
        update = json.loads(next(chunks).partition(b"data: ")[2])
    assert update == {"match": table.read(), "log": table.log()}
