"""An app's matches, as a release stored them in format 2, open whole and play on."""

import pytest

from tests.compatibility import club, stores
from tests.compatibility.releases import RELEASES, known_part, read
from tests.matches.kit import summary, undo
from tests.support.inprocess import Table, ok

FILES = {name: file for name, path in RELEASES.items() if (file := path / "club.json").exists()}


@pytest.mark.parametrize("store", ["redis", "sqlite"])
@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_the_club_finds_everything_as_it_was(file, store, tmp_path, redis_server):
    then = read(file)[store]
    if store == "redis":
        url = redis_server.url
        for key in redis_server.client.keys("club:*"):
            redis_server.client.delete(key)
        stores.load_redis(redis_server, "\n".join(then["dump"]))
    else:
        url = f"sqlite:///{tmp_path}/old.db"
        stores.load_sqlite(tmp_path / "old.db", "\n".join(then["dump"]))
    with club.serving(url, tmp_path, then["frozen_at"] + 60) as api:
        for request in then["reads"]:
            now = ok(api.get(request["path"], request["token"], headers=club.KEY))
            was = request["answer"]
            if cursor := was.pop("cursor", None):  # It holds the time, and must still work.
                assert ok(api.get(f"/v1/events?after={cursor}", headers=club.KEY))["events"] == []
            assert known_part(now, was) == was
        assert club.create(api, "live").host == then["live"]["created"]["host_token"]

        live = Table(api, then["live"]["path"], then["live"]["created"])
        live.tokens = then["live"]["tokens"]
        live.tokens[2] = ok(live.post("/join", {"invite": then["code"]}))["token"]
        ok(undo(live, 1, then["live"]["undo"]))
        ok(undo(live, 2, then["live"]["undo"]))
        assert summary(live.post("/resume", seat="host"))["deadline"]
        assert live.play_out()["outcome"]["undos"] == 2
        ended = then["ended"]
        calls = [api.post(f"{ended['path']}/rematch", token=token) for token in ended["tokens"]]
        assert summary(calls[-1])["status"] == "playing"
