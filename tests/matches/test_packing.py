"""An ended match is packed, and answers exactly as before."""

import json
from random import Random

import pytest

from referee.games import GAMES, to_data
from referee.stores.interface import StoreUnavailable
from tests.matches.kit import DWARFS, RACE, invite, play, store_key, stored, undo
from tests.support.inprocess import Table, ok, refused, running


def play_with_keys(table, game):
    """Four `easy` players, to the end. Gives what each sent."""
    service, random, sent = table.api.service.matches[game.id], Random(0), []
    while (match := service.repository.load(table.read()["id"]).match).status == "playing":
        seat = game.to_act(match.state)[0]
        sent.append(
            (seat, to_data(game.suggest(match.state, seat, "easy", random=random)), f"k{len(sent)}")
        )
        table.api.clock.now += 7
        ok(table.move(*sent[-1]))
    return sent


def answers(table, sent):
    last = table.read()["version"]
    tails = ["", "/log?limit=1000", "/log?after=3&limit=2", "/record", "/stream?after=0"]
    tails += [f"/positions/{version}" for version in (0, last // 2, last)]
    reads = [table.get(tail, seat) for tail in tails for seat in (None, 0)]
    repeats = [table.move(*move) for move in sent[:: len(sent) // 10]]
    return [(a.status_code, a.headers.get("ETag"), a.text) for a in reads + repeats]


def is_packed(table):
    return set(stored(table)) == {"format", "match", "log"} and stored(table)["format"] == 2


@pytest.fixture
def pair(store_url):
    """Two services on one store and one clock: one holds packing off, and the other packs."""
    with (
        running(store_url, key_prefix="packing:", pack_matches="off") as holding,
        running(store_url, key_prefix="packing:") as packing,
    ):
        yield holding, packing


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_packed_match_is_small_and_answers_as_before(pair, game, store_url, redis_server):
    holding, packing = pair
    table = holding.create(game.id, [{"name": "Zoë"}] * 4, seed="packing")
    sent = play_with_keys(table, game)
    before = answers(table, sent)
    assert stored(table)["format"] == 1

    packing.clock.now = holding.clock.now + 61
    Table(packing, table.path, table.created).read()
    assert is_packed(table)
    assert answers(table, sent) == before
    refused(table.move(*sent[0][:2], key="new"), 422, "game_over")
    size = len(json.dumps(stored(table)))
    if store_url.startswith("redis"):
        (key,) = redis_server.client.keys(f"packing:*{table.read()['id']}*")
        size = redis_server.client.memory_usage(key, samples=0)
        assert redis_server.client.ttl(key) > 0
    assert size < 3000 + 80 * len(sent)


def test_a_match_is_packed_as_it_ends_and_takes_later_changes(api):
    table = api.create(RACE, allow_rematch=True, allow_undo=True)
    ok(undo(table, 0, play(table)))
    ok(table.post("/resign", seat=0))
    assert is_packed(table)
    log = table.log(1)
    ok(table.post("/join", {"invite": invite(table, 1)}))
    ok(table.post("/rematch", seat=1))
    assert is_packed(table)
    assert (table.log(1)[:-1], table.log(1)[-1]["version"]) == (log, len(log) + 1)


def test_a_crash_while_packing_loses_nothing_and_a_later_read_packs(api, monkeypatch):
    def crash(*arguments):
        raise StoreUnavailable("killed")

    table = api.create(DWARFS)
    play(table, 3)
    with monkeypatch.context() as patch:
        patch.setattr(api.service.store, "pack", crash)
        ok(table.post("/abort", seat="host"))
    log = table.log()
    assert not is_packed(table)
    api.clock.now += 61
    assert (table.log(), len(log), is_packed(table)) == (log, 4, True)


def test_a_change_that_races_the_packing_is_kept(api, monkeypatch):
    table, pack = api.create(DWARFS, allow_rematch=True), api.store.pack

    def pack_after_a_rematch(*arguments):
        monkeypatch.undo()
        ok(table.post("/rematch", seat=0))
        assert not pack(*arguments)

    monkeypatch.setattr(api.service.store, "pack", pack_after_a_rematch)
    ok(table.post("/abort", seat="host"))
    assert table.read()["rematch_id"]
    assert len(table.log()) == 2 and api.store.read(store_key(table), -1, 9).entries == []


def test_a_stream_that_is_behind_when_the_match_is_packed_misses_nothing(api):
    table = api.create(DWARFS)
    chunks = table.get("/stream").iter_encoded()
    next(chunks)
    play(table, 12)
    ok(table.post("/abort", seat="host"))
    assert json.loads(b"".join(chunks).partition(b"data: ")[2])["log"] == table.log()
