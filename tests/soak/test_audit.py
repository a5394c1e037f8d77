"""The soak's audit passes honest play, and catches what is planted in a real Redis."""

from collections import Counter
from contextlib import closing
from itertools import pairwise, product
from types import SimpleNamespace

import pytest
from msgspec import Raw

from referee.stores.redis.keys import Keys
from referee.stores.shards import shard_of
from tests.soak.answers import Update
from tests.soak.app import App, FeedReader
from tests.soak.audit import audit
from tests.soak.connection import Connection
from tests.soak.players import GAME_SHARES, Ledger, Plan, Player, recorded
from tests.soak.report import breaches
from tests.support.processes import RedisServer, Referee

GAME = "snow-tails"
KEYS = Keys("referee:")
LENGTH = len(recorded(GAME, 0)[2])


class MeddledWith(Connection):
    """Calls `after_move[N]` with the match's key once the Nth move has been answered."""

    def __init__(self, servers):
        super().__init__(servers)
        self.after_move, self.moves = {}, 0

    def send(self, method, path, body, headers, shape):
        answer = super().send(method, path, body, headers, shape)
        if path.endswith("/moves"):
            self.moves += 1
            self.last = path, headers
            if meddle := self.after_move.get(self.moves):
                meddle(KEYS.match(f"{GAME}:{answer.body.match.id}"))
        return answer


class Soak:
    def __init__(self, redis, app, connection):
        self.redis, self.app, self.connection = redis, app, connection
        self.ledger = Ledger()
        self.play = Player(connection, self.ledger, app.keys).play
        self.follower = FeedReader(connection, app.keys.app)

    def audit(self, webhook_seconds=60):
        return audit(self.connection, self.ledger, self.app, self.follower, webhook_seconds)


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("soak")
    with (
        RedisServer(folder) as redis,
        App(folder) as app,
        Referee(folder, store=redis.url, **app.settings) as server,
    ):
        yield redis.client, app, server


@pytest.fixture
def soak(parts):
    redis, app, server = parts
    redis.flushall()
    with closing(MeddledWith([server])) as connection:
        yield Soak(redis, app, connection)


def test_honest_play_passes(soak):
    soak.play(Plan(GAME, turn_seconds=3600))
    soak.play(Plan(GAME, is_apps=True, undoes=True))
    findings = soak.audit()
    assert findings.examples == []
    assert findings.counts["moves"] > findings.counts["moves found in a Record"] == 2 * LENGTH
    assert findings.counts["undos"] == 1
    assert findings.counts["events"] > findings.counts["moves found in the feed"] > 0
    assert list(breaches("cluster-wait-1", {**vars(findings), "server_errors": {}})) == []


def test_a_planted_loss_is_caught(soak):
    """The match goes back by three moves, as after a failover to a replica that lagged."""
    saved = {}
    soak.connection.after_move = {
        LENGTH - 3: lambda key: saved.update(dump=soak.redis.dump(key)),
        LENGTH: lambda key: soak.redis.restore(key, 600_000, saved["dump"], replace=True),
    }
    soak.play(Plan(GAME))
    findings = soak.audit()
    assert (findings.lost, findings.doubled, findings.errors) == ({"no fault": 3}, 0, {})
    assert list(breaches("sentinel", {**vars(findings), "server_errors": {}})) == [
        "3 acknowledged moves were lost at: no fault"
    ]


def test_a_lost_move_is_caught_even_if_the_same_move_takes_its_place(soak):
    played = soak.play(Plan(GAME))
    first = played.moves[0]
    earlier = type(first.stamp)(first.stamp.version, "2020-01-01T00:00:00Z", first.stamp.seat)
    played.moves.insert(0, first._replace(stamp=earlier))
    assert soak.audit().lost.total() == 1


def test_a_lost_match_loses_all_its_moves(soak):
    soak.connection.after_move = {5: soak.redis.delete}
    soak.play(Plan(GAME))
    findings = soak.audit()
    assert (findings.lost.total(), findings.losses) == (5, {"matches lost": 1})


def test_a_planted_double_is_caught(soak):
    """A move is played twice, as it would be if the server forgot its idempotency key."""
    game, number, index = _a_move_that_is_legal_twice()
    connection = soak.connection

    def send_again(_):
        path, headers = connection.last
        body = {"action": Raw(recorded(game, number)[2][index][1])}
        connection.send("POST", path, body, headers | {"Idempotency-Key": "forgotten"}, Update)

    connection.after_move = {index + 1: send_again}
    soak.play(Plan(game, number))
    findings = soak.audit()
    assert (findings.lost, findings.doubled, findings.errors) == ({}, 1, {})
    assert "1 moves were doubled" in breaches("sentinel", {**vars(findings), "server_errors": {}})


def _a_move_that_is_legal_twice():
    for game, number in product(GAME_SHARES, range(5)):
        for index, (move, following) in enumerate(pairwise(recorded(game, number)[2])):
            if move == following:
                return game, number, index
    raise AssertionError("No recording repeats a move.")


def test_another_action_in_the_record_is_caught(soak):
    played = soak.play(Plan(GAME))
    played.moves[4] = played.moves[4]._replace(action=b'{"type": "another"}')
    assert soak.audit().errors == {"moves with another action in the Record": 1}


def test_an_event_taken_from_the_feed_is_caught(soak):
    played = soak.play(Plan(GAME, is_apps=True))
    assert soak.audit().errors == {}
    feed = KEYS.of_app("soak")[shard_of(f"{GAME}:{played.id}")].feed
    assert soak.redis.zremrangebyrank(feed, 5, 5) == 1
    assert soak.audit().errors == {
        "feeds with a gap or a repeat": 1,
        "moves without their event": 1,
    }


def test_an_event_that_the_app_missed_is_caught(soak):
    soak.play(Plan(GAME, is_apps=True))
    assert soak.audit().errors == {}
    missed = soak.follower.events.pop(3)
    soak.follower.events.append(soak.follower.events[0])
    # A copy, which a webhook that is sent again can't reach.
    received = Counter(set(soak.follower.events) - {missed})
    soak.app = SimpleNamespace(keys=soak.app.keys, received=received, badly_signed=0)
    assert soak.audit(webhook_seconds=0).errors == {
        "events that the feed's follower missed": 1,
        "events that the follower got twice": 1,
        "events never delivered": 1,
    }
