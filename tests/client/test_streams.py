"""Streams are prompt, notice silence, resume, and start afresh."""

import json
import threading
from dataclasses import replace

import pytest

from referee_client import ConnectionFailed, NotFound, Retry, Unauthorized, UnexpectedAnswer
from referee_client._events import EventParser
from tests.client.helpers import (
    QUICK,
    answer,
    first_action,
    no_browser,
    play_once,
    problem,
    versions,
)

OPENS = answer(200, "", "text/event-stream")
HEARTBEAT = b": heartbeat\n\n"


@pytest.fixture
def server(own_server):
    return own_server


@pytest.fixture
def game(connect, server):
    return connect(server.url).game("cool-runnings")


@pytest.fixture
def match(game):
    return game.create_match([{}, {}], seed="streams")


def opened(reader):
    updates = reader.stream()
    assert next(updates)["log"] == []
    return updates


def test_a_cut_stream_resumes_with_what_it_missed(proxy, proxied, match):
    updates = opened(proxied.game("cool-runnings").match(match.id))
    play_once(match)
    assert versions(next(updates)) == [1]
    proxy.cut()
    play_once(match)
    play_once(match)
    assert versions(next(updates)) == [2, 3]
    match.abort()
    assert [versions(update) for update in updates] == [[4]]


@no_browser
def test_a_silent_stream_is_given_up_and_resumed(connect, proxy, match):
    patient = Retry(attempts=1000, max_delay=0.01)  # A busy server is as silent as a dead one.
    url = f"http://127.0.0.1:{proxy.port}"
    client = connect(url, stream_timeout=0.5, retry=patient, stream_retry=patient)
    updates = opened(client.game("cool-runnings").match(match.id))
    proxy.mute()
    play_once(match)
    assert versions(next(updates)) == [1]


def test_an_ended_match_s_stream_gives_the_match_and_stops(match):
    ended = match.abort()["match"]
    assert list(match.stream()) == list(match.stream(after=1)) == [{"match": ended, "log": []}]


def test_a_stream_gives_up_when_the_server_stays_away(proxy, proxied, match, sleeps, flavour):
    updates = opened(proxied.game("cool-runnings").match(match.id))
    proxy.refusing = True
    proxy.cut()
    with pytest.raises(ConnectionFailed):
        next(updates)
    assert len(sleeps) == (QUICK.attempts if flavour in ("blocking", "asyncio") else 0)


def test_a_deleted_match_ends_its_stream_with_an_error(match):
    updates = opened(match)
    match.delete()
    with pytest.raises(NotFound):
        next(updates)


def test_leaving_ends_the_leaver_s_stream_quietly_and_others_with_an_error(game, match):
    seat = match.seat(1)
    own, other = opened(seat), opened(game.seat(match.id, seat.token))
    seat.leave()
    assert list(own) == []
    with pytest.raises(Unauthorized):
        next(other)


def test_a_seat_is_never_shown_a_position_that_its_move_has_overtaken(connect, server):
    match = connect(server.url).game("seven-dwarfs").create_match([{}, {}, {}], seed="s")
    match.seat(0).play({"type": "roll"})
    updates, witness = opened(match.seat(1)), opened(match)
    match.seat(2).play({"type": "keep", "roll": 1})
    assert next(witness)["match"]["to_act"] == [1]
    match.seat(1).play({"type": "keep", "roll": 1})
    assert versions(next(updates)) == [2, 3]


def snapshot(redis_server, match):
    """Gives a function that takes the match back to now, as a failover to a late replica would."""
    redis, pattern = redis_server.client, f"*{match.id}*"
    saved = {key: redis.dump(key) for key in redis.keys(pattern)}

    def roll_back():
        together = redis.pipeline().delete(*redis.keys(pattern))
        for key, value in saved.items():
            together.restore(key, 600_000, value)
        together.execute()

    return roll_back


@no_browser
@pytest.mark.parametrize("cut", [False, True])
def test_a_stream_starts_afresh_when_the_store_loses_moves(
    redis_server, proxy, proxied, match, cut
):
    seat = proxied.game("cool-runnings").seat(match.id, match.seat(0).token)
    roll_back, updates, start = snapshot(redis_server, match), opened(seat), seat.read()
    seat.play(first_action(seat))
    assert versions(next(updates)) == [1]
    roll_back()
    if cut:
        proxy.cut()
    assert next(updates) == {"match": start, "log": []}
    play_once(match)
    assert versions(next(updates)) == [1]


def update(version, *log, status="playing"):
    return {"match": {"version": version, "status": status}, "log": [{"version": v} for v in log]}


def event(document):
    return f"id: {document['match']['version']}\ndata: {json.dumps(document)}\n\n".encode()


@pytest.fixture
def seat(connect, script):
    client = connect(script.url, retry=QUICK, stream_retry=replace(QUICK, attempts=6))
    return client.game("any").seat("m", "token", number=0)


@no_browser
def test_a_204_ends_a_stream_with_the_match_as_it_is(script, seat):
    ended = update(4, status="finished")
    script.answers = [answer(204), answer(200, ended["match"])]
    assert list(seat.stream(after=4)) == [ended]


@no_browser
def test_an_event_is_delivered_before_more_arrive_even_without_chunks(script, seat):
    delivered = threading.Event()
    script.answers = [[OPENS + event(update(0)), delivered, event(update(1, 1, status="finished"))]]
    updates = seat.stream()
    assert next(updates) == update(0)
    delivered.set()
    assert list(updates) == [update(1, 1, status="finished")]


@no_browser
def test_half_an_event_is_dropped_and_a_quiet_reconnection_shows_nothing(script, seat):
    end = update(5, 5, status="finished")
    script.answers = [
        OPENS + event(update(4)) + event(end)[:-1],
        OPENS + HEARTBEAT + event(update(4)),
        problem(503, "too_many_streams"),
        answer(502, "Bad Gateway", "text/html"),
        OPENS,
        b"",
        OPENS + event(end),
    ]
    assert list(seat.stream()) == [update(4), end]
    assert [r.path.partition("?")[2] for r in script.requests] == ["", *["after=4"] * 6]


@no_browser
def test_a_move_that_was_lost_before_it_was_streamed_is_asked_for_again_each_time(script, seat):
    over = threading.Event()
    connection = [OPENS + event(update(4)) + HEARTBEAT, over]
    script.answers = [connection, *[answer(200, update(5, 5)), connection] * 2]
    updates = opened(seat)
    for _ in range(2):
        seat.play({})
        assert next(updates) == update(4)
    over.set()


@no_browser
def test_entries_that_were_held_back_outlive_a_lost_move(script, seat):
    script.answers = [
        OPENS + event(update(4)) + event(update(5, 5)),
        answer(200, update(6, 6)),
        OPENS + event(update(5)),
    ]
    updates = opened(seat)
    seat.play({})
    assert next(updates) == update(5, 5)


@pytest.mark.parametrize(
    "page", [answer(200, "<p>", "text/html"), OPENS + b"data: <p>\n\n", OPENS + b"data: {}\n\n"]
)
@no_browser
def test_a_stream_that_is_not_referee_s_is_a_typed_error(script, seat, page):
    script.answers = [page]
    with pytest.raises(UnexpectedAnswer):
        next(seat.stream())


@pytest.mark.parametrize("size", [1, 2, 7, 999])
def test_events_are_read_however_the_bytes_are_split(size):
    sent = "id: 1\r\ndata: é\u2028\r\ndata:b\r\n\r\n: beat\n\nretry: 5\n\ndata: c\n\ndata: d\n"
    chunks = [sent.encode()[at : at + size] for at in range(0, len(sent.encode()), size)]
    parser = EventParser()
    assert [data for chunk in chunks for data in parser.feed(chunk)] == [
        "é\u2028\nb".encode(),
        None,
        b"c",
    ]
