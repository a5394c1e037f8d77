"""One evening with every route, on Sentinel and Cluster. The other tests use SQLite and Redis."""

import pytest

from tests.matches.kit import (
    OPEN,
    RACE,
    edit,
    invite,
    play,
    rematch_of,
    send,
    summary,
    undo,
)
from tests.support.inprocess import event_types, ok, running
from tests.support.redis_setups import Cluster, Sentinels


@pytest.mark.parametrize("topology", [Sentinels, Cluster])
def test_an_evening_with_every_route(tmp_path, topology):
    with topology(tmp_path) as redis, running(redis.url) as api:
        allowed = {"allow_undo": True, "allow_rematch": True, "turn_seconds": 60}
        table = api.create(RACE, [{}, {}, OPEN], stand_in="easy", seed="evening", **allowed)
        with table.get("/stream") as stream:
            chunks = stream.iter_encoded()
            next(chunks)
            for tail in ("/start", "/pause", "/resume"):
                ok(table.post(tail, seat="host"))
            table.tokens[1] = ok(table.post("/join", {"invite": invite(table, 1)}))["token"]
            ok(edit(table, 1, 1, name="Zoë"))
            version = play(table)
            ok(undo(table, 0, version))
            ok(undo(table, 1, version))
            assert ok(table.get("/positions/1"))["view"] == table.read()["view"]
            ok(send(table, "DELETE", "/seats/0", "host"))
            assert summary(table.post("/resign", seat=1))["outcome"]["undos"] == 1
            streamed = b"".join(chunks).decode()
        for entry in table.log():
            assert all(f'"{kind}"' in streamed for kind in event_types(entry))
        assert rematch_of(table, 1).read(2)["you"] == 2
