"""Timers and deliveries, in this process and on a clock that the test winds."""

import sqlite3
import threading
from contextlib import closing
from itertools import pairwise

import pytest
from prometheus_client import CollectorRegistry

from referee.games import GAMES
from referee.jobs import deliveries, runner
from referee.jobs.deliveries import Deliveries, retry_delay
from referee.jobs.dispatcher import Dispatcher
from referee.jobs.metrics import JobMetrics
from referee.jobs.runner import JobRunner
from referee.jobs.timers import Timers
from referee.stores.interface import StoreUnavailable
from tests.apps import receiver as behaviours
from tests.apps.receiver import OK, Receiver, status
from tests.apps.setting import Owner, players, story, write_apps
from tests.support.inprocess import ok, running
from tests.support.processes import wait_until


class Jobs:
    """Runs jobs one at a time, when the test says so."""

    def __init__(self, api):
        self.api, self.registry = api, CollectorRegistry()
        self.metrics, service = JobMetrics(self.registry), api.service
        self.timers = Timers(service.store, service.matches, self.metrics)
        self.deliveries = Deliveries(
            service.settings.apps.named("club"), service.store, self.metrics
        )
        self.runner = JobRunner(service.settings.apps, service.store, service.matches, self.metrics)

    def run(self, queue, after=0):
        """Winds the clock, runs what is then due, and says how many jobs that was."""
        self.api.clock.now += after
        claimed = queue.claim(100)
        for job in claimed:
            queue.run(job)
        return len(claimed)

    def metric(self, name, **labels):
        return self.registry.get_sample_value(f"referee_{name}", labels)


@pytest.fixture
def jobs(api):
    return Jobs(api)


def test_a_clock_runs_out_and_a_seat_forfeits_with_nobody_reading(club, jobs):
    club.create(turn_seconds=60, forfeit_after=2, stand_in="random")
    assert jobs.run(jobs.timers, after=59) == 0
    assert jobs.run(jobs.timers, after=2.5) == 1
    assert jobs.metric("timer_lateness_seconds_sum") == 1.5
    assert jobs.run(jobs.timers, after=59) == 0

    while jobs.run(jobs.timers, after=60):
        pass

    last = club.events()[-1]
    assert (last["type"], last["data"]["outcome"]["reason"]) == ("match.ended", "forfeit")


def test_bots_that_start_play_with_nobody_reading(club, jobs):
    club.create([*[{"kind": "bot", "level": "random"}] * 2, {}], "cool-runnings")
    assert story(club.events()) == ["created"]
    while jobs.run(jobs.timers, after=1):
        pass
    assert story(club.events()) == ["created", ("turn", [2])]


def test_a_timer_follows_its_match(club, jobs):
    paused, deleted, moved, _ = (club.create(turn_seconds=s) for s in (60, 60, 60, None))
    club.api.clock.now += 30
    ok(club.send("POST", f"{paused.path}/pause"))
    club.send("DELETE", deleted.path)
    ok(moved.move(moved.read()["to_act"][0]))
    assert jobs.run(jobs.timers, after=59) == 0

    club.send("DELETE", moved.path)
    ok(club.send("POST", f"{paused.path}/resume"))
    assert [jobs.run(jobs.timers, after=seconds) for seconds in (29, 1)] == [0, 1]


def test_a_timer_whose_process_died_is_taken_over_and_played_once(club, jobs):
    club.create(turn_seconds=60, stand_in="random")
    club.api.clock.now += 60
    (abandoned,) = jobs.timers.claim(10)
    assert [jobs.run(jobs.timers, after=seconds) for seconds in (4, 1)] == [0, 1]

    jobs.timers.run(abandoned)  # The process was only slow.

    assert [event["data"]["version"] for event in club.events()] == [0, 0, 1]
    assert jobs.run(jobs.timers, after=60) == 1


def test_a_bot_that_fails_is_tried_again_after_a_rest(club, jobs, monkeypatch, caplog):
    club.create(turn_seconds=60)
    with monkeypatch.context() as patch:
        patch.setattr(type(GAMES["snow-tails"]), "suggest", lambda *given, **more: 1 / 0)
        assert [jobs.run(jobs.timers, after=seconds) for seconds in (60, 59)] == [1, 0]
    assert "A bot failed" in caplog.text
    assert jobs.run(jobs.timers, after=1) == 1 and club.events()[-1]["data"]["version"] == 1


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def test_a_failing_event_is_retried_alone_for_as_long_as_it_is_kept(start, receiver):
    api = start(webhooks={"club": receiver.url}, event_ttl=3600)
    club, jobs = Owner(api, "club"), Jobs(api)
    club.create()
    Owner(api, "cafe").create()
    created, turn = club.events()
    receiver.behaviour = lambda to, post: status(500 if post.event == created else 200)(to, post)

    assert [jobs.run(jobs.deliveries, after) for after in (0, 0, 1, 1, 1)] == [2, 0, 1, 0, 1]
    assert [jobs.run(jobs.deliveries, after) for after in (3500, 400)] == [1, 0]

    assert [post.event for post in receiver.posts] == [created, turn, *[created] * 3]
    assert all(post.headers["webhook-id"] == post.event["id"] for post in receiver.posts)
    results = {"delivered": 1, "refused": 4}
    for result, count in results.items():
        assert jobs.metric("webhook_deliveries_total", app="club", result=result) == count


def test_delays_grow_from_a_second_to_five_minutes():
    delays = [retry_delay(attempt) for attempt in range(1, 10)]
    assert delays[0] <= 1000 and all(shorter < longer for shorter, longer in pairwise(delays))
    assert 240_000 <= retry_delay(10**6) <= 300_000


def test_a_delivery_whose_process_died_is_taken_over(start, receiver):
    api = start(webhooks={"club": receiver.url})
    club, jobs = Owner(api, "club"), Jobs(api)
    club.create()
    assert len(jobs.deliveries.claim(10)) == 2
    assert [jobs.run(jobs.deliveries, after) for after in (14, 1, 3600)] == [0, 2, 0]


@pytest.mark.parametrize(
    ("store_url", "behaviour"),
    [
        ("sqlite", behaviours.SILENT),
        ("redis", behaviours.DRIPPING_HEADERS),
        ("redis", behaviours.hang_up),
        ("sqlite", status(308, [("Location", "/elsewhere")])),
    ],
    indirect=["store_url"],
)
def test_a_bad_receiver_holds_up_nothing_and_later_gets_everything(
    start, receiver, behaviour, monkeypatch
):
    """Attempts have no time limit here, so anything that waited for one would never end."""
    monkeypatch.setattr(deliveries, "TIME_LIMIT_SECONDS", 3600)
    monkeypatch.setattr(runner, "_HOUSEKEEPING_SECONDS", 0.1)
    monkeypatch.setattr(runner, "_RETRY_POLL_SECONDS", 0.1)
    receiver.behaviour = behaviour
    with Receiver() as healthy:
        api = start(webhooks={"club": receiver.url, "cafe": healthy.url})
        club, cafe, jobs = Owner(api, "club"), Owner(api, "cafe"), Jobs(api)

        def backlog():
            return jobs.metric("oldest_undelivered_seconds", app="club")

        jobs.runner.start()
        try:
            tables = [club.create(turn_seconds=60, stand_in="random") for _ in range(10)]
            wait_until(lambda: len(receiver.posts) >= Deliveries.threads, "every thread's attempt")
            ok(tables[0].move(tables[0].read()["to_act"][0]))
            cafe.create()
            wait_until(lambda: len(healthy.accepted) == 2, "the other app's events")
            api.clock.now += 60
            wait_until(lambda: len(club.events()) == 31, "the timeouts")
            wait_until(lambda: backlog() == 60, "the backlog's age")
            for table in tables:
                ok(club.send("POST", f"{table.path}/pause"))
            assert not receiver.accepted

            receiver.behaviour = OK

            def has_everything():
                api.clock.now += 1
                return backlog() == 0

            wait_until(has_everything, "the receiver to catch up")
            ids = {event["id"] for event in club.events()}
            wait_until(lambda: receiver.accepted_ids() == ids, "the receiver's own count")
            assert {post.path for post in receiver.posts} == {"/hook"}
        finally:
            receiver.behaviour = OK
            jobs.runner.stop()


def test_a_new_event_wakes_the_deliveries(start, receiver, monkeypatch):
    monkeypatch.setattr(runner, "_RETRY_POLL_SECONDS", 3600)
    monkeypatch.setattr(runner, "_STOP_SECONDS", 0)
    api = start(webhooks={"club": receiver.url})
    club, jobs = Owner(api, "club"), Jobs(api)
    jobs.runner.start()
    for count in (2, 4, 6):
        club.create()
        wait_until(lambda count=count: len(receiver.accepted) == count, "the webhooks")
    jobs.runner.stop()
    club.create()  # It wakes the last thread, which then sees that it must stop.
    for thread in jobs.runner._threads:
        thread.join(60)


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_an_idle_sqlite_file_empties(start, receiver, tmp_path):
    api = start(webhooks={"club": receiver.url}, match_ttl=3600, event_ttl=7200)
    Owner(api, "club").create(players("a", "b"), key="k", turn_seconds=60)

    with closing(sqlite3.connect(tmp_path / "referee.db", timeout=60)) as db:

        def tables_in_use():
            names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return {name for (name,) in names if db.execute(f"SELECT 1 FROM {name}").fetchall()}

        assert tables_in_use() >= {"matches", "listings", "timers", "events", "deliveries"}
        api.clock.now += 24 * 3600 + 1
        api.service.background.start()
        wait_until(lambda: not tables_in_use(), "the file to empty")


def test_the_dispatcher_outlives_failures_and_holds_no_more_than_its_capacity(caplog):
    stopping, limits, ran = threading.Event(), [], []

    class Queue:
        threads, capacity = 2, 4
        batches = iter([StoreUnavailable(), [0, 1, 2, 3], [4], [5]])

        def claim(self, limit):
            limits.append(limit)
            if isinstance(batch := next(self.batches, []), Exception):
                raise batch
            if not batch:
                stopping.set()
            return batch

        def run(self, job):
            ran.append(job)
            raise (StoreUnavailable, ValueError)[job % 2]

    Dispatcher(Queue(), stopping).run(lambda: None)

    assert sorted(ran) == list(range(6)) and set(limits) <= {1, 2, 3, 4}
    assert caplog.text.count("A job failed") == 3


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
def test_the_runner_starts_again_after_a_fault_of_its_own(api, club, monkeypatch, caplog):
    club.create(turn_seconds=60, stand_in="random")
    api.clock.now += 60
    with monkeypatch.context() as patch:
        patch.setattr(api.service.store.apps, "claim_timers", lambda *given: 1 / 0)
        api.service.background.start()
        wait_until(lambda: "starts again" in caplog.text, "the fault")
    wait_until(lambda: len(club.events()) == 3, "the timeout")


@pytest.mark.parametrize(("has_apps", "jobs", "runs"), [(0, "on", 0), (1, "off", 0), (1, "on", 1)])
def test_jobs_are_looked_for_only_with_apps(
    sqlite_url, tmp_path, monkeypatch, has_apps, jobs, runs
):
    started = []
    monkeypatch.setattr(JobRunner, "start", lambda runner: started.append(runner))
    apps = write_apps(tmp_path, club=None) if has_apps else None
    with running(sqlite_url, apps=apps, jobs=jobs) as api:
        api.service.background.start()
    assert len(started) == runs
