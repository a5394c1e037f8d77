"""Follows the Dockerfile, and runs the chart's pods from it, unprivileged and on loopback."""

import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import redis
import requests
import trustme

from referee.games import GAMES
from tests.apps.receiver import Receiver
from tests.apps.setting import key_of, write_apps
from tests.helm.chart import VARIANTS, Rendered
from tests.helm.images import (
    SYSTEM_PATH,
    Image,
    as_user,
    is_ignored,
    make_base,
    read_stages,
    usable_by_anyone,
)
from tests.helm.node import Node, new_ports
from tests.support.processes import Referee, free_port, wait_until
from tests.support.programs import TOOLS, redis_program
from tests.support.redis_setups import Certificates, Cluster, Sentinels

GAME = next(iter(GAMES.values())).about
# As `kubectl create secret --from-file` keeps them, with the ends of their lines.
SECRETS = {
    "keys": {"api-keys": " first*key,second-key\r\n"},
    "mine": {"password": " --a \"b\" 'c' $d \\e @f/%é\r\n"},
}
KEYED = {"apiKeysSecret": {"name": "keys"}, "redis": {"passwordSecret": {"name": "mine"}}}


@pytest.fixture(scope="module")
def folder():
    """pytest's own folders are closed to other users."""
    umask = os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="referee-pods-") as name:
        Path(name).chmod(0o755)
        yield Path(name)
    os.umask(umask)


@pytest.fixture(scope="module")
def images(folder):
    servers = [TOOLS / "redis-8" / "bin" / "redis-server", redis_program()]
    programs = usable_by_anyone(servers, "--version").parent
    official = SimpleNamespace(workdir="/", environment={"PATH": f"{programs}:{SYSTEM_PATH}"})
    base = make_base(folder / "base")
    with ThreadPoolExecutor() as pool:
        service, loadtest = pool.map(partial(Image, folder, base), ["service", "loadtest"])
    service.compile("referee.cli.serve", "referee.server.worker", "referee.app")
    return {"referee": service, "referee-loadtest": loadtest, "redis": official}


@pytest.fixture
def node(folder, images):
    return Node(folder / f"node-{free_port()}", images)


class Match:
    def __init__(self, pod, **more):
        matches = f"/v1/games/{GAME.id}/matches"
        seats = [{}] * max(GAME.player_counts)
        created = answer("POST", pod.url + matches, json={"seats": seats, "seed": "helm"}, **more)
        self.path = f"{matches}/{created['match']['id']}"
        self.tokens = created["seat_tokens"]

    def read(self, pod):
        return answer("GET", pod.url + self.path)

    def move(self, pod):
        url, seat = pod.url + self.path, self.read(pod)["to_act"][0]
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        action = answer("GET", url, headers=headers)["legal_actions"][0]["action"]
        return answer("POST", f"{url}/moves", json={"action": action}, headers=headers)["match"]


def answer(method, url, **more):
    reply = requests.request(method, url, timeout=30, **more)
    assert reply.ok, reply.text
    return reply.json()


def metrics_of(pod):
    return requests.get(f"http://127.0.0.1:{pod.ports['metrics']}/metrics", timeout=30).text


def store_answers(pod):
    return requests.get(f"{pod.url}/readyz/store", timeout=30).ok


def pointed_at(outside, variant):
    """The variant with the outside Redis's address. Its password and files come from Secrets."""
    url = re.sub(r":\w+@|\?.*", "", outside.url)
    values = VARIANTS[variant]
    return Rendered(values | {"externalRedis": values["externalRedis"] | {"url": url}})


def assert_passes(test):
    result = test.run()
    assert result.returncode == 0, result.stderr
    assert "read it back" in result.stdout


def test_the_default_release_serves_and_passes_its_own_test(node):
    node.install(Rendered())
    with node.pod("redis") as store, node.pod("server") as server:
        assert_passes(node.pod("test"))

        password = node.secrets["referee-redis"]["password"]
        for pod in (store, server):
            process = psutil.Process(pod.process.pid)
            assert 0 not in process.uids() and password not in " ".join(process.cmdline())
            assert {s.laddr.ip for s in process.net_connections()} == {"127.0.0.1"}
            assert pod.passes("livenessProbe")
        with pytest.raises(redis.AuthenticationError):
            redis.Redis("127.0.0.1", store.port, protocol=2, retry=None).ping()
        client = redis.Redis("127.0.0.1", store.port, password=password, protocol=2)
        assert client.keys("referee:match:*") == []
        assert client.config_get("appendfsync") == {"appendfsync": "always"}
        assert "<title>" in requests.get(server.url, timeout=30).text
        assert re.search(r"^referee_moves_total\{.*\} 1\.0$", metrics_of(server), re.MULTILINE)
        # The service warns of a Redis that evicts, or keeps no append-only file.
        assert not re.search("warning|error", server.log.read_text(), re.IGNORECASE)


def test_a_match_goes_on_while_its_pod_is_replaced(node):
    """The old pod's drain outlasts the test, so nothing here has to be quick."""
    node.install(Rendered({"settings": {"drainSeconds": 300}}))
    store, old, secrets = node.pod("redis"), node.pod("server"), node.secrets
    kept = {"passwordSecret": {"name": "referee-redis"}}
    node.install(Rendered({"settings": {"drainSeconds": 0}, "redis": kept}), secrets)
    with store, old, node.pod("server", new_ports()) as new:
        match = Match(old)
        streams = [
            requests.get(f"{pod.url}{match.path}/stream", stream=True, timeout=60)
            for pod in (old, new)
        ]

        old.process.terminate()

        wait_until(lambda: not old.passes("readinessProbe"), "the drain")
        assert [match.move(pod)["version"] for pod in (old, new)] == [1, 2]
        lines = [stream.iter_lines() for stream in streams]
        assert all(b"id: 2" in each for each in lines)
        new.process.terminate()
        assert new.process.wait(new.spec["terminationGracePeriodSeconds"]) == 0


def test_pods_stay_ready_without_redis_and_a_kept_volume_opens_with_a_new_password(node):
    node.install(Rendered())
    with node.pod("server") as server:
        with node.pod("redis"):
            wait_until(lambda: store_answers(server), "the store")
            match = Match(server)
            match.move(server)
        # Redis has now been killed, with no chance to save.
        assert not store_answers(server)
        assert all(server.passes(f"{kind}Probe") for kind in ("startup", "liveness", "readiness"))
        body = {"player_count": max(GAME.player_counts)}
        assert answer("POST", f"{server.url}/v1/games/{GAME.id}/new", json=body)["to_act"]
        test = node.pod("test")
        test.environment["WAIT_SECONDS"] = "0"
        failed = test.run()
        assert failed.returncode == 1 and "store_unavailable" in failed.stderr

    earlier = node.secrets
    node.install(Rendered())
    assert node.secrets != earlier
    with node.pod("redis"), node.pod("server") as server:
        assert match.move(server)["version"] == 2


def test_the_test_and_the_load_test_use_the_operators_secrets(node):
    load = {"enabled": True, "users": 4, "spawnRate": 4, "duration": "4s"}
    load["extraArgs"] = ["--max-p99-ms=60000"]  # Speed is not in question here.
    node.install(Rendered(KEYED | {"loadTest": load}), SECRETS)
    with node.pod("redis"), node.pod("server") as server:
        result = node.pod("loadtest").run()
        assert result.returncode == 0, result.stdout + result.stderr
        assert "referee_moves_total{" in metrics_of(server)

        assert_passes(node.pod("test"))
        node.secrets["keys"] = {"api-keys": "another"}
        refused = node.pod("test").run()
        assert refused.returncode == 1 and "answered 401" in refused.stderr


def test_a_worker_sends_an_apps_webhooks_to_a_receiver_with_a_private_authority(node, tmp_path):
    authority = trustme.CA()
    with Receiver(certificate=authority.issue_cert("127.0.0.1")) as receiver:
        file = Path(write_apps(tmp_path, club=receiver.url))
        secret = {"apps.toml": file.read_text(), "ca": authority.cert_pem.bytes().decode()}
        values = {"appsSecret": {"name": "apps", "caKey": "ca"}, "worker": {"enabled": True}}
        node.install(Rendered(values), {"apps": secret})
        with node.pod("redis"), node.pod("server") as server, node.pod("worker") as worker:
            tested = node.pod("test").run()
            assert tested.returncode == 0 and "No move was played" in tested.stdout
            Match(server, headers={"X-API-Key": key_of("club")})

            wait_until(lambda: len(receiver.accepted_ids()) == 2, "the match's first events")
            wait_until(lambda: 'result="delivered"' in metrics_of(worker), "the worker's count")
            assert "referee_webhook_deliveries" not in metrics_of(server)
            assert all(worker.passes(f"{kind}Probe") for kind in ("startup", "liveness"))


def test_redis_refuses_to_start_with_an_empty_password(node):
    node.install(Rendered(KEYED), {"mine": {"password": "\n"}})
    result = node.pod("redis").run()
    assert result.returncode != 0 and "The password in the Secret is empty." in result.stderr


def test_the_sentinel_variant_works_with_a_client_certificate_and_two_passwords(node, tmp_path):
    tls = Certificates(tmp_path)
    files = {"ca.crt": tls.ca, "tls.crt": tls.cert, "tls.key": tls.key}
    secrets = {
        "redis": {"password": "one", "sentinel": "two"},
        "redis-tls": {key: Path(file).read_text() for key, file in files.items()},
    }
    with Sentinels(tmp_path, password="one", sentinel_password="two", tls=tls) as sentinels:
        node.install(pointed_at(sentinels, "sentinel"), secrets)
        with node.pod("server"):
            assert_passes(node.pod("test"))


def test_the_cluster_variant_works(node, tmp_path):
    with Cluster(tmp_path, password="one") as cluster:
        node.install(pointed_at(cluster, "cluster"), {"redis": {"password": "one"}})
        with node.pod("server"):
            assert_passes(node.pod("test"))


def test_the_image_alone_serves_from_sqlite(node):
    image = node.images["referee"]
    server = Referee(node.folder)
    start = [*as_user(*image.user), "env", f"--chdir={image.workdir}", *image.entrypoint]
    server.command = lambda: [*start, *image.cmd]
    loopback = {"REFEREE_HOST": "127.0.0.1", "REFEREE_PORT": str(server.port)}
    server.environment = image.environment | loopback | {"REFEREE_WORKERS": "1"}
    with server:
        assert Match(server).move(server)["version"] == 1
    assert list(read_stages())[-1] == "service"


@pytest.mark.parametrize("path", [".venv/a", "referee.db", "service/.env", "loadtests/bench/a.py"])
def test_private_files_stay_out_of_the_build(path):
    assert is_ignored(Path(path))
