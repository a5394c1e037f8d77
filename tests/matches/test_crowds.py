"""What a crowd, or a long match, costs a worker."""

import json
import tracemalloc

from referee.games import GAMES
from referee.matches import repository
from tests.matches.kit import BOT, DWARFS, HARMLESS, ROLL, SLEDS, edit, play
from tests.support.inprocess import ok
from tests.support.streams import all_at_once


def test_a_crowd_of_readers_computes_each_bots_move_once(api, monkeypatch):
    game, computed = GAMES[SLEDS], []
    suggest = game.suggest

    def counted(state, seat, *arguments, **options):
        computed.append(seat)
        return suggest(state, seat, *arguments, **options)

    monkeypatch.setattr(game, "suggest", counted)
    table = api.create(SLEDS, [*[{"kind": "bot"}] * 3, {}], seed="crowd")
    matches = all_at_once(30, lambda _: table.read())
    assert {match["version"] for match in matches} == {len(computed)}


def test_catching_up_holds_a_page_of_the_log_however_long_it_is(memory_api, monkeypatch):
    monkeypatch.setattr(repository, "_PAGE", 10)
    table = memory_api.create(DWARFS, [{}, BOT], allow_undo=True, options=HARMLESS)

    def peak_after(changes):
        for number in range(changes):
            ok(edit(table, 0, "host" if number % 2 else 0, name=f"{number:064}"))
        tracemalloc.start()
        with table.get("/stream?after=0") as answer:
            next(chunk for chunk in answer.iter_encoded() if chunk.endswith(b"\n\n"))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    peak_after(0)
    assert 1.5 * peak_after(40) > peak_after(340)
    event = b""
    with table.get("/stream?after=0") as answer:
        chunks = answer.iter_encoded()
        while not event.endswith(b"\n\n"):
            event += next(chunks)
    assert json.loads(event.partition(b"data: ")[2]) == {"match": table.read(), "log": table.log()}


def test_a_plain_move_is_one_read_and_one_write(api, monkeypatch):
    table, calls = api.create(DWARFS, turn_seconds=30), []
    play(table, 2)
    monkeypatch.setattr(api.service.metrics, "store_called", lambda name, _: calls.append(name))
    monkeypatch.setattr(api.store.clock, "_store", None)  # Asking it anything would fail.
    ok(table.move(1, ROLL, key="k"))
    assert calls == ["load", "commit"]
