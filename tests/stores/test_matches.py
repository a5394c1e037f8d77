"""What every kind of store does with matches and rate counters."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.stores.errors import handle_for
from tests.stores.kit import Watcher, after, create, new_id
from tests.support.processes import wait_until


def test_an_unknown_match_is_none(store):
    assert store.load(new_id()) is None
    assert store.load(new_id(), "receipt") is None
    assert store.read(new_id(), 0, 10) is None


def test_every_worker_loads_the_last_commit(store, other):
    matches = [create(store, 3) for _ in range(20)]  # Enough to reach each node of a Cluster.
    for match_id, commits in matches:
        assert other.load(match_id) == (commits[-1].match, None)


@pytest.mark.parametrize(
    "data",
    [b'{"a":[],"b":12345678901234567890}', bytes(range(256)), b"x" * 1_000_000],
    ids=["json", "binary", "large"],
)
def test_bytes_come_back_untouched(store, data):
    match_id, [first] = create(store)
    assert store.commit(match_id, after(first, match=data, entry=data))
    assert store.read(match_id, 0, 1) == (data, [data])


@pytest.mark.parametrize(
    ("start", "limit", "versions"),
    [(0, 500, [1, 2, 3, 4]), (1, 2, [2, 3]), (4, 5, []), (10**9, 5, []), (0, 0, [])],
)
def test_the_log_is_read_in_pages(store, start, limit, versions):
    match_id, commits = create(store, 5)
    page = store.read(match_id, start, limit)
    assert page == (commits[-1].match, [commits[version].entry for version in versions])


def test_a_commit_on_an_old_parent_writes_nothing(store):
    match_id, commits = create(store, 2)
    assert not store.commit(match_id, after(commits[0], idempotency_key="late"))
    assert not store.commit(match_id, after(None))
    assert store.load(match_id, "late") == (commits[1].match, None)
    assert store.read(match_id, 0, 9).entries == [commits[1].entry]


def test_the_right_version_is_not_enough(store):
    match_id, commits = create(store, 2)
    lost_in_a_failover = after(commits[0])
    assert not store.commit(match_id, after(lost_in_a_failover))


@pytest.mark.parametrize("repeated", [0, 1, 2])
def test_a_repeated_commit_is_recognised_and_changes_nothing(store, repeated):
    match_id, commits = create(store, 3)
    assert store.commit(match_id, commits[repeated])
    assert store.read(match_id, 0, 9) == (commits[2].match, [c.entry for c in commits[1:]])
    assert store.commit(match_id, after(commits[2]))


def test_one_of_many_racing_commits_lands(store, other):
    match_id, [head] = create(store)
    start = threading.Barrier(6)

    def race(racer, commit):
        start.wait(60)
        return racer.commit(match_id, commit)

    with ThreadPoolExecutor(6) as threads:
        for _ in range(10):
            rivals = [after(head) for _ in range(6)]
            landed = list(threads.map(race, [store, other] * 3, rivals))
            assert landed.count(True) == 1
            head = rivals[landed.index(True)]
            assert store.read(match_id, head.version - 1, 9) == (head.match, [head.entry])


def test_an_idempotency_record_names_its_version_in_its_own_match(store):
    match_id, [first] = create(store)
    second = after(first, idempotency_key="head")
    third = after(second)
    assert store.commit(match_id, second)
    assert store.commit(match_id, third)
    assert store.load(match_id, "head") == (third.match, 1)
    assert store.load(match_id, "another").recorded_version is None
    assert store.load(create(store)[0], "head").recorded_version is None


def test_the_head_can_be_confirmed(store):
    match_id, commits = create(store, 2)
    assert store.confirm(match_id, commits[1].id)
    assert store.commit(match_id, after(commits[1]))


def test_a_deleted_match_stays_gone(store):
    match_id, commits = create(store, 2, idempotency_key="r")
    store.delete(match_id)
    store.delete(match_id)
    assert not store.commit(match_id, after(commits[1]))
    assert not store.commit(match_id, commits[1])
    assert store.load(match_id) is None
    anew = after(None)
    assert store.commit(match_id, anew)
    assert store.load(match_id, "r") == (anew.match, None)
    assert store.read(match_id, 0, 9).entries == []


def test_a_match_expires_whole_by_its_last_commit(store):
    kept, [first] = create(store, ttl_seconds=600)
    expiring, commits = create(store, 2, idempotency_key="r")
    last = after(commits[1], ttl_seconds=1)
    assert store.commit(expiring, last)
    wait_until(lambda: store.load(expiring, "r") is None, "the match to expire")
    assert store.read(expiring, 0, 9) is None
    assert not store.commit(expiring, after(last))
    assert store.load(kept).match == first.match


def test_the_first_entry_can_be_read(store):
    match_id, commits = create(store, 2)
    assert store.read(match_id, -1, 1).entries == [commits[0].entry]


def test_a_commit_without_an_entry_keeps_the_log_and_wakes_watchers(store, other):
    match_id, commits = create(store, 2, idempotency_key="move")
    watcher = Watcher(other, match_id)
    quiet = after(commits[1], version=1, entry=None, idempotency_key="invite")
    assert store.commit(match_id, quiet)
    watcher.await_wake()
    assert store.commit(match_id, quiet)
    assert not store.commit(match_id, after(commits[1], version=1, entry=None))
    assert store.load(match_id, "invite") == (quiet.match, 1)
    assert store.read(match_id, 0, 9) == (quiet.match, [commits[1].entry])
    assert store.commit(match_id, after(quiet))


def test_entries_are_rewritten_with_a_commit_or_not_at_all(store):
    match_id, commits = create(store, 3)
    rewritten = [(1, b"erased"), (7, b"never stored")]
    assert not store.commit(match_id, after(commits[1], rewritten_entries=rewritten))
    assert store.read(match_id, 0, 1).entries == [commits[1].entry]
    last = after(commits[2], rewritten_entries=rewritten)
    assert store.commit(match_id, last)
    assert store.read(match_id, 0, 9).entries == [b"erased", commits[2].entry, last.entry]


def test_a_match_is_read_whole(store):
    match_id, commits = create(store, 11)
    commits.append(after(commits[-1], idempotency_key="move"))
    quiet = after(commits[-1], version=11, entry=None, idempotency_key="invite")
    assert store.commit(match_id, commits[-1])
    assert store.commit(match_id, quiet)
    entries = [commit.entry for commit in commits]
    assert store.read_whole(match_id) == (quiet.match, entries, {"move": 11, "invite": 11})
    assert store.read_whole(new_id()) is None


def test_a_deletion_may_name_the_commit_that_it_expects(store):
    match_id, commits = create(store, 2)
    assert not store.delete(match_id, parent=commits[0].id)
    assert store.load(match_id)
    for _ in range(2):
        assert store.delete(match_id, parent=commits[1].id)
    assert store.load(match_id) is None


def test_a_match_is_found_by_its_handle(store):
    match_ids = [create(store)[0] for _ in range(5)]
    assert [store.find(handle_for(match_id)) for match_id in match_ids] == match_ids
    assert store.find(handle_for(new_id())) is None


def test_packing_leaves_one_document_on_which_commits_go_on(store, contents):
    match_id, commits = create(store, 3, idempotency_key="some-key")
    assert not store.pack(match_id, commits[1].id, "early", b"too early")
    assert len(store.read(match_id, 0, 9).entries) == 2
    for _ in range(2):  # As after a lost reply.
        assert store.pack(match_id, commits[2].id, "packed", b"everything")
    assert store.load(match_id, "some-key") == (b"everything", None)
    assert store.read(match_id, -1, 9).entries == []
    assert "entry" not in str(contents())
    assert not store.commit(match_id, after(commits[2]))  # It would overwrite the packed log.
    later = after(commits[2], parent="packed", idempotency_key="later")
    assert store.commit(match_id, later)
    assert store.read(match_id, 0, 9) == (later.match, [later.entry])
    assert store.load(match_id, "later").recorded_version == 3


def test_packing_keeps_the_expiry_and_revives_nothing(store):
    match_id, [first] = create(store)
    last = after(first, ttl_seconds=1)
    assert store.commit(match_id, last)
    store.pack(match_id, last.id, "packed", b"everything")
    wait_until(lambda: store.load(match_id) is None, "the match to expire")
    assert not store.pack(match_id, "packed", "again", b"everything")
    assert store.load(match_id) is None


def test_a_watcher_is_woken_by_another_worker(store, other):
    for _ in range(5):
        match_id, [first] = create(other)
        watcher = Watcher(store, match_id)
        second = after(first)
        assert other.commit(match_id, second)
        watcher.await_entry(second)
        other.delete(match_id)
        watcher.await_wake()


def test_a_watch_can_end_and_begin_again(store, other):
    match_id, [first] = create(other)
    Watcher(store, match_id)
    store.unwatch(match_id)
    watcher = Watcher(store, match_id)
    second = after(first)
    assert other.commit(match_id, second)
    watcher.await_entry(second)


def test_a_rate_counter_counts_over_all_workers(store, other):
    name = new_id()
    tallies = [counter.count_rate(name, 600) for counter in (store, other, store)]
    assert [tally.count_so_far for tally in tallies] == [1, 2, 3]
    assert 300 < tallies[2].seconds_left <= tallies[0].seconds_left <= 600.001
    assert store.count_rate(new_id(), 600).count_so_far == 1


def test_a_rate_counter_starts_again_however_often_it_is_counted(store):
    name = new_id()
    store.count_rate(name, 1)
    wait_until(lambda: store.count_rate(name, 1).count_so_far == 1, "the window to end")


def test_a_well_set_up_store_answers_and_warns_of_nothing(store):
    store.ping()
    assert store.warnings() == []
