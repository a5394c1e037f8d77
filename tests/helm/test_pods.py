"""Follows the Dockerfile, and runs the chart's pods from it, unprivileged and on loopback."""

import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import redis
import requests

from referee.games import GAMES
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
        built = pool.map(lambda target: Image(folder, base, target), ["service", "loadtest"])
        return dict(zip(["referee", "referee-loadtest"], built, strict=True), redis=official)


@pytest.fixture
def node(folder, images):
    return Node(folder / f"node-{free_port()}", images)


class Match:
    def __init__(self, pod):
        matches = f"/v1/games/{GAME.id}/matches"
        seats = [{}] * max(GAME.player_counts)
        created = answer("POST", pod.url + matches, json={"seats": seats, "seed": "helm"})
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
        metrics = requests.get(f"http://127.0.0.1:{server.ports['metrics']}/metrics", timeout=30)
        assert re.search(r"^referee_moves_total\{.*\} 1\.0$", metrics.text, re.MULTILINE)
        # The service warns of a Redis that evicts, or keeps no append-only file.
        assert not re.search("warning|error", server.log.read_text(), re.IGNORECASE)


def test_a_match_goes_on_while_its_pod_is_replaced(node):
    node.install(Rendered({"settings": {"drainSeconds": 5}}))
    old, new = node.pod("server"), node.pod("server", new_ports())
    with node.pod("redis"), old, new:
        match = Match(old)
        stream = requests.get(f"{old.url}{match.path}/stream", stream=True, timeout=60)

        old.process.terminate()

        wait_until(lambda: not old.passes("readinessProbe"), "the drain")
        assert match.move(old)["version"] == 1
        assert old.process.wait(old.spec["terminationGracePeriodSeconds"]) == 0
        assert "id: 1" in stream.text
        assert match.move(new)["version"] == 2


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
        metrics = requests.get(f"http://127.0.0.1:{server.ports['metrics']}/metrics", timeout=30)
        assert "referee_moves_total{" in metrics.text

        assert_passes(node.pod("test"))
        node.secrets["keys"] = {"api-keys": "another"}
        refused = node.pod("test").run()
        assert refused.returncode == 1 and "answered 401" in refused.stderr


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
