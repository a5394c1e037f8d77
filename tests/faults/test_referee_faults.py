"""Referee's own processes die or restart, in the middle of play."""

import time

import pytest

from tests.faults.crowd import Crowd
from tests.support.playing import Table, status_of, versions
from tests.support.processes import Referee, wait_until
from tests.support.redis_setups import Node

DRAIN_SECONDS = 2
GRACE_SECONDS = 18


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request, tmp_path, sqlite_url):
    if request.param == "sqlite":
        yield sqlite_url
    else:
        with Node(tmp_path) as redis:
            yield redis.url


def test_killed_workers(tmp_path, store_url):
    with Referee(tmp_path, store=store_url, workers=2) as server:
        with Crowd(server.url) as crowd:
            for _ in range(3):
                crowd.play_on()
                # The older one has had time to take connections.
                min(server.workers(), key=lambda worker: worker.create_time()).kill()
            crowd.play_on()
        assert "connection" in crowd.failures
        crowd.audit("kill -9 of a worker, three times", store_url)


def restart(leaving, staying, crowd):
    quiet = Table(leaving.url)  # The crowd's matches may all end during the drain.
    with quiet.stream() as updates:
        next(updates)
        crowd.pause = 0.05
        leaving.process.terminate()
        wait_until(lambda: status_of(f"{leaving.url}/readyz") != 200, "the drain")
        crowd.urls, since = [staying.url], time.monotonic()
        assert leaving.process.wait(60) == 0
        assert time.monotonic() - since < GRACE_SECONDS
        assert list(updates) == []
    quiet.url = staying.url
    quiet.play()
    with quiet.stream(**{"Last-Event-ID": "0"}) as updates:
        assert versions(next(updates)) == [1]
    crowd.urls = [staying.url, leaving.start().url]
    crowd.pause = 0


def test_a_rolling_restart_with_streams_open(tmp_path, store_url):
    settings = {"store": store_url, "drain_seconds": DRAIN_SECONDS}
    with Referee(tmp_path, **settings) as one, Referee(tmp_path, **settings) as other:
        with Crowd(one.url, other.url) as crowd:
            for leaving, staying in [(one, other), (other, one)]:
                crowd.play_on()
                restart(leaving, staying, crowd)
            crowd.play_on()
        assert crowd.failures == []
        crowd.audit("rolling restart of two servers", store_url)
