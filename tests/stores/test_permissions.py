"""The ACLs in docs/stores.md are enough, and so is the one that 1.0.0 documented."""

import re
import secrets

import pytest

from referee.stores.apps import CreationRecord
from tests.stores.app_kit import Match, feed, listed
from tests.stores.kit import Watcher, after, create, open_redis
from tests.support.programs import ROOT
from tests.support.redis_setups import BUILDS, Sentinels

OF_1_0_0 = """ACL SETUSER referee on >PASSWORD ~referee:* &referee:* +ping +info +select +evalsha
    +eval +hget +hmget +hset +hincrby +expire +pttl +del +wait +publish +subscribe +unsubscribe
    +asking +cluster|info +cluster|slots"""


# Sentinel and Cluster send everything that one server does, and more.
pytestmark = pytest.mark.parametrize(
    "setup",
    [f"{kind}-{build}" for kind in ("sentinel", "cluster") for build in BUILDS],
    indirect=True,
)


def documented():
    return re.findall("ACL SETUSER referee[^`]+", (ROOT / "docs" / "stores.md").read_text())


@pytest.fixture
def user():
    """Each test has its own, since the servers are shared."""
    return secrets.token_hex(4)


@pytest.fixture
def open_as(setup, prefix, user):
    options = {"db": 1, "replicas": 1} if isinstance(setup, Sentinels) else {}

    def open_as(*rules):
        for node in setup.nodes:
            for command in rules:
                node.client.execute_command("ACL", "SETUSER", user, *command.split()[3:])
        return open_redis(setup.url, prefix, username=user, password="PASSWORD", **options)

    return open_as


def refused(setup, user):
    entries = [entry for node in setup.nodes for entry in node.client.acl_log()]
    return {entry["object"] for entry in entries if entry["username"] == user}


def use_plain_matches(store):
    match_id, [first] = create(store, idempotency_key="r")
    watcher = Watcher(store, match_id)
    store.commit(match_id, second := after(first, rewritten_entries=[(0, b"new")]))
    watcher.await_entry(second)
    assert store.confirm(match_id, second.id)
    if store.read_whole(match_id):
        assert store.pack(match_id, second.id, "packed", b"everything")
    store.count_rate("name", 1)
    store.delete(match_id)
    store.clock.beat()
    store.clock.wind(600)
    store.clock.beat()
    assert len(store.clock.outages(fresh=True)) >= 1
    store.ping()
    assert store.warnings() == []


def use_apps(store):
    apps = store.apps
    with apps.watch_feed("club") as grown:
        assert grown.wait(60)
    match = Match(store, key="k", player_ids=("ann",))
    match.change(b"ann", due_at=1, creation=CreationRecord("k", b"value", 600))
    assert apps.load_creation("club", "k") == b"value"
    assert (listed(store), apps.matches_of_player("club", "ann")) == ([b"match"], [match.id])
    apps.rewrite_events("club", b"ann", lambda event: b"?")
    apps.finish_timer(apps.claim_timers(1, 1000)[0], None)
    [delivery] = apps.claim_deliveries("club", 1, 1000)
    apps.retry_delivery(delivery, 1)
    assert apps.oldest_undelivered("club")
    apps.finish_delivery(delivery)
    assert match.delete(b"deleted")
    assert feed(store)[0] == [b"?", b"deleted"]
    store.clock.wind(10**7)
    apps.sweep("club")


def test_the_documented_permissions_are_enough(setup, user, open_as):
    plain, for_apps = documented()
    with open_as(plain) as store:
        use_plain_matches(store)
    assert refused(setup, user) == set()
    with open_as(plain, for_apps) as store:
        use_apps(store)
    assert refused(setup, user) == set()


def test_those_of_1_0_0_lack_only_what_is_optional(setup, user, open_as, caplog):
    with open_as(OF_1_0_0) as store:
        use_plain_matches(store)
    assert refused(setup, user) == {"time", "hgetall"}
    assert caplog.text.count("forbids TIME") == caplog.text.count("forbids HGETALL") == 1


def test_a_user_that_may_not_delete_fields_leaves_a_match_whole(open_as, caplog):
    with open_as(f"{OF_1_0_0} +hgetall") as store:
        match_id, commits = create(store, 2)
        whole = store.read_whole(match_id)
        assert not store.pack(match_id, commits[-1].id, "packed", b"everything")
        assert store.read(match_id, -1, 9) == (whole.match, whole.entries)
        assert store.commit(match_id, after(commits[-1]))
        assert store.read_whole(match_id) is None
    assert caplog.text.count("forbids HDEL") == 1
