"""Apps on real servers and workers, while processes die and Redis fails over or reshards."""

import re
from functools import partial

import pytest
import requests
from click.testing import CliRunner

from referee.cli import main
from tests.apps.busy_app import MATCHES, BusyApp
from tests.apps.receiver import DRIPPING_HEADERS, OK, SILENT, Receiver
from tests.apps.setting import key_of, players, write_apps
from tests.support.processes import Referee, free_port, wait_until
from tests.support.redis_setups import Cluster, Node, Sentinels


class Worker(Referee):
    def command(self):
        return [*self.program, "worker"]


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def settings(tmp_path, receiver):
    return {"apps": write_apps(tmp_path, club=receiver.url), "log_level": "warning"}


def create(server, app, **body):
    body |= {"seats": players("a", "b")}
    headers = {"X-API-Key": key_of(app)}
    assert requests.post(server.url + MATCHES, json=body, headers=headers, timeout=60).ok


def kill_during_a_delivery(process, receiver):
    """Only the lease can then get that event delivered."""
    receiver.behaviour, before = SILENT, len(receiver.posts)
    wait_until(lambda: len(receiver.posts) > before, "an attempt")
    process.kill()
    receiver.behaviour = OK


def has_metric(port, pattern):
    metrics = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=60).text
    return re.search(f"^referee_{pattern}", metrics, re.MULTILINE)


def test_a_server_on_sqlite_is_killed_and_another_apps_receiver_drips(
    tmp_path, sqlite_url, receiver
):
    with Receiver(DRIPPING_HEADERS) as slow:
        apps = write_apps(tmp_path, club=receiver.url, cafe=slow.url)
        with Referee(tmp_path, store=sqlite_url, apps=apps, log_level="warning") as server:
            with BusyApp(server.url) as app:
                app.play_on()
                app.start_a_clock()
                kill_during_a_delivery(server, receiver)
                server.start()
                create(server, "cafe")
                app.play_on()
            app.audit(receiver)
            timeout = "A webhook of the app cafe failed: No answer within 10 s."
            wait_until(lambda: timeout in server.log.read_text(), "the time limit")
            assert slow.url not in server.log.read_text()


def test_servers_and_workers_are_killed_and_sentinel_fails_over(tmp_path, settings, receiver):
    with Sentinels(tmp_path, replicas=2) as redis:
        settings |= {"store": redis.url, "wait_replicas": 1}
        metrics_port = free_port()
        with (
            Referee(tmp_path, jobs="off", **settings) as server,
            Worker(tmp_path, jobs="off", metrics_port=metrics_port, **settings) as worker,
        ):
            with BusyApp(server.url) as app:
                app.play_on()
                app.start_a_clock()
                kill_during_a_delivery(worker, receiver)
                for process in server.workers():
                    process.kill()
                worker.start()
                app.play_on()
                app.start_a_clock()
                redis.kill_master()
                app.play_on()
                app.start_a_clock()
            app.audit(receiver, failover=True)

            statuses = {"/healthz": 200, "/readyz": 200, "/v1/games": 404}
            for path, status in statuses.items():
                assert requests.get(worker.url + path, timeout=60).status_code == status
            for line in (
                r"timer_lateness_seconds_count [1-9]",
                r'webhook_deliveries_total\{app="club",result="delivered"\} [1-9]',
                r'oldest_undelivered_seconds\{app="club"\} \d',
            ):
                wait_until(partial(has_metric, metrics_port, line), line)
            assert worker.stop() == 0


def test_a_cluster_is_resharded(tmp_path, settings, receiver):
    with Cluster(tmp_path) as cluster, Referee(tmp_path, store=cluster.url, **settings) as server:
        with BusyApp(server.url) as app:
            app.play_on()
            for _ in range(4):
                app.start_a_clock()
                match_id = list(app.versions)[-1]
                (key,) = (k for node in cluster.nodes for k in node.client.keys(f"*{match_id}"))
                play = partial(app.play_on, 8, or_fail=True)
                cluster.move_slot(key, beforehand=play, meanwhile=play)
                app.play_on(8)
            app.play_on()
        app.audit(receiver)
        assert any(node.error_count(name) for node in cluster.nodes for name in ("ASK", "MOVED"))


def test_an_idle_redis_empties(tmp_path, settings, receiver):
    """Even the deliveries that never succeeded go, and with no server left to remove anything."""
    receiver.behaviour = SILENT
    with Node(tmp_path) as redis:
        with Referee(tmp_path, store=redis.url, match_ttl=3, event_ttl=3, **settings) as server:
            create(server, "club", turn_seconds=1)
        wait_until(lambda: not redis.client.keys(), "Redis to empty", 120)


def test_a_faulty_file_stops_the_start_and_a_worker_needs_one(tmp_path):
    (tmp_path / "apps.toml").write_text('[club]\nkeys = ["hush"]')
    for command in ("serve", "worker"):
        result = CliRunner().invoke(main, [command, "--apps", str(tmp_path / "apps.toml")])
        assert result.exit_code == 1 and "hush" not in result.output
        assert "(REFEREE_APPS): App club, keys:" in result.output
    assert "Only apps have jobs" in CliRunner().invoke(main, ["worker"]).output
