"""A damaged match is refused, named in the log by its handle, and counted."""

import pytest

from referee.stores.errors import handle_for
from tests.matches.kit import BOT, DWARFS, ROLL, play, store_key
from tests.support.inprocess import ok, refused, running


@pytest.fixture
def damaged(redis_server, caplog):
    with running(redis_server.url) as api:
        table = api.create(DWARFS, [{}] * 4)
        play(table, 4)
        (key,) = redis_server.client.keys(f"*{table.read()['id']}*")

        def check(answer, kind):
            is_newer = kind == "newer_format"
            refused(answer, *((503, "store_unavailable") if is_newer else (500, "match_damaged")))
            assert handle_for(store_key(table)) in caplog.text and kind in caplog.text
            assert table.created["match"]["id"] not in caplog.text
            assert (
                f'referee_damaged_matches_total{{kind="{kind}"}}'
                in api.service.metrics.render().decode()
            )

        yield table, key, check


@pytest.mark.parametrize("tail", ["/log", "/record", "/positions/3", "/stream?after=0"])
def test_a_log_with_a_gap_is_never_served(damaged, redis_server, tail):
    table, key, check = damaged
    redis_server.client.hdel(key, "2")
    ok(table.post("/abort", seat="host"))
    check(table.get(tail), "log_gap")


@pytest.mark.parametrize(
    ("field", "value", "kind"),
    [
        ("match", b'{"format": 1, "id": "', "undecodable"),
        ("match", b"\xff\x00", "undecodable"),
        ("match", b'{"format": 2, "match": "AAAA", "log": "AAAA"}', "undecodable"),
        ("match", b'{"format": 3}', "newer_format"),
        ("2", b'{"commit": ', "undecodable"),
    ],
)
def test_what_cannot_be_read_says_so(damaged, redis_server, field, value, kind):
    table, key, check = damaged
    redis_server.client.hset(key, field, value)
    check(table.get("/log"), kind)


@pytest.mark.parametrize("head", [None, "another"])
def test_a_bad_head_is_not_taken_for_a_race(damaged, redis_server, head):
    table, key, check = damaged
    seat = table.read()["to_act"][0]
    redis_server.client.hset(key, "head", head) if head else redis_server.client.hdel(key, "head")
    check(table.move(seat, ROLL), "no_head")


@pytest.mark.parametrize("head", [None, "another"])
def test_a_stream_ends_on_damage_and_does_not_spin(redis_server, head):
    with running(redis_server.url) as api:
        table = api.create(DWARFS, [{}, BOT], turn_seconds=30)
        chunks = table.get("/stream").iter_encoded()
        next(chunks)
        (key,) = redis_server.client.keys(f"*{table.read()['id']}*")
        redis_server.client.hset(key, "head", head) if head else redis_server.client.hdel(
            key, "head"
        )
        api.clock.now += 30
        assert list(chunks) == []
        refused(table.get("/stream"), 500, "match_damaged")
