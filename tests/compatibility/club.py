"""The fixtures of format 2: an app's matches, which between them use all that the format holds."""

from contextlib import closing, contextmanager
from itertools import islice

from referee.app import build_app
from referee.games import GAMES
from referee.settings import read_settings
from referee.stores.opening import open_store
from tests.compatibility import stores
from tests.matches.kit import edit, invite, play, rematch_of, undo
from tests.support.inprocess import Api, Clock, Table, ok

KEY = {"X-API-Key": "the-key-of-the-frozen-club"}
GAME = next(iter(GAMES))
CREATION = {
    "seats": [{"name": f"Zoé {n}", "player_id": f"member-{n}"} for n in range(3)],
    "seed": "frozen",
    "metadata": {"round": "première"},
    "turn_seconds": 3600,
    "forfeit_after": 3,
    "stand_in": "easy",
    "allow_undo": True,
    "allow_rematch": True,
}


@contextmanager
def serving(url, folder, now=None):
    (folder / "apps.toml").write_text(f'[club]\nkeys = ["{KEY["X-API-Key"]}"]\n')
    given = {"store": url, "key_prefix": "club:", "apps": folder / "apps.toml"}
    settings, clock = read_settings(given | {"log_level": "error", "create_rate": "off"}), Clock()
    clock.now = now or clock.now
    with closing(open_store(settings, clock)) as store:
        yield Api(build_app(settings, store, clock), store, clock)


def create(api, idempotency_key):
    headers = KEY | {"Idempotency-Key": idempotency_key}
    created = api.post(f"/v1/games/{GAME}/matches", CREATION, headers=headers)
    assert created.status_code == 201, created.text
    return Table(api, created.headers["Location"], created.json)


def freeze(redis, folder):
    redis.client.flushall()
    with serving(redis.url, folder) as api:
        in_redis = _play(api) | {"dump": stores.dump_redis(redis).splitlines()}
    with serving(f"sqlite:///{folder}/club.db", folder) as api:
        in_sqlite = _play(api) | {"dump": stores.dump_sqlite(folder / "club.db").splitlines()}
    return {"redis": in_redis, "sqlite": in_sqlite}


def _play(api):
    """One match is paused with an undo half agreed. The other has ended, and has a rematch."""
    live, ended = create(api, "live"), create(api, "ended")
    first = play(live, 2)
    for seat in range(3):
        ok(undo(live, seat, first))
    live.tokens[1] = ok(live.post("/join", {"invite": invite(live, 1)}))["token"]
    ok(edit(live, 2, 2, auto=["forced"]))
    asked = play(live)
    ok(live.post("/pause", seat="host"))
    ok(undo(live, 0, asked))
    play(ended, 2)
    for seat in range(2):
        ok(ended.post("/resign", seat=seat))
    rematch = rematch_of(ended, 0)

    reads = [("/v1/matches", None), ("/v1/events", None), (rematch.path, rematch.tokens[1])]
    for table in (live, ended):
        reads += [(table.path, token) for token in (None, *islice(table.tokens, 2))]
        reads += [(table.path + tail, table.tokens[1]) for tail in ("/log", "/positions/1")]
    return {
        "frozen_at": api.clock.now,
        "live": {"path": live.path, "tokens": live.tokens, "created": live.created, "undo": asked},
        "code": invite(live, 2),
        "ended": {"path": ended.path, "tokens": ended.tokens},
        "reads": [
            {"path": path, "token": token, "answer": ok(api.get(path, token, headers=KEY))}
            for path, token in [*reads, (f"{ended.path}/record", None)]
        ],
    }
