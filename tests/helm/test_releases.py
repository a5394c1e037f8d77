"""Installs, upgrades and uninstalls the chart with helm, against a real API server."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import yaml

from tests.helm.chart import CHART, VARIANTS, Rendered, output
from tests.helm.cluster import ApiServer, Etcd, Namespace
from tests.support.processes import wait_until

MERGE = "application/merge-patch+json"


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with Etcd(folder) as etcd, ApiServer(folder, etcd) as api:
        for crd in yaml.safe_load_all(Path(__file__).with_name("stand_in_crds.yaml").read_text()):
            api.call("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd)
            served = f"/apis/{crd['spec']['group']}/v1"
            wait_until(lambda path=served: api.request("GET", path).ok, served)
        yield api


@pytest.fixture
def namespace(api):
    return Namespace(api)


@pytest.fixture(scope="module")
def next_chart(tmp_path_factory):
    """The chart as a later release would have it."""
    folder = shutil.copytree(CHART, tmp_path_factory.mktemp("next") / "referee")
    about = yaml.safe_load((folder / "Chart.yaml").read_text())
    about |= {"version": "99.0.0", "appVersion": "99.0.0"}
    (folder / "Chart.yaml").write_text(yaml.safe_dump(about))
    return folder


def redis_state(namespace):
    """A StatefulSet's generation moves whenever its spec does, which is what restarts its pod."""
    sets = namespace.get("statefulsets", "apps/v1")["items"]
    secrets = namespace.get("secrets?fieldSelector=type=Opaque")["items"]
    return [s["metadata"]["generation"] for s in sets], [s["data"] for s in secrets]


def deployment(namespace):
    return namespace.get("deployments/referee", "apps/v1")["spec"]


def admit_pod(namespace, spec):
    path = namespace.path("pods?dryRun=All&fieldValidation=Strict")
    # Only the standard is in question here, not whether the operator's priority class exists.
    pod = {"metadata": {"name": "trial"}, "spec": spec | {"priorityClassName": ""}}
    return namespace.api.request("POST", path, pod)


def test_the_cluster_listens_on_loopback_only(api):
    for server in (api, api.etcd):
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_installs_and_upgrades_with_no_warning(namespace, next_chart, variant):
    values = VARIANTS[variant]
    output(namespace.helm("install", "referee", CHART, values=values))
    before = redis_state(namespace)

    output(namespace.helm("upgrade", "referee", next_chart, values=values))

    assert deployment(namespace)["template"]["spec"]["containers"][0]["image"].endswith(":99.0.0")
    assert redis_state(namespace) == before
    # An install creates no pod and no hook, so each is offered for admission here.
    for component, pod in Rendered(values).pods().items():
        if component == "redis":  # Its controller would add the claim.
            claim = {"name": "data", "persistentVolumeClaim": {"claimName": "data"}}
            pod["spec"]["volumes"] = [claim]
        answer = admit_pod(namespace, pod["spec"])
        assert (answer.status_code, answer.headers.get("Warning")) == (201, None), (
            component,
            answer.text,
        )


def test_the_checks_catch_a_pod_that_breaks_the_standard(namespace):
    values = {"podSecurityContext": {"seccompProfile": {"type": "Unconfined"}}}

    installed = namespace.helm("install", "referee", CHART, values=values)

    assert "would violate PodSecurity" in installed.stderr
    with pytest.raises(AssertionError):
        output(installed)
    assert admit_pod(namespace, Rendered(values).pod("test")["spec"]).status_code == 403
    assert "violates PodSecurity" in namespace.helm("test", "referee").stderr


def test_helm_test_creates_its_pod_and_waits_for_it(namespace):
    """With no kubelet, the pod's success is reported from here. test_pods.py runs its command."""
    output(namespace.helm("install", "referee", CHART))
    api, pod = namespace.api, namespace.path("pods/referee-test")
    with ThreadPoolExecutor() as pool:
        tested = pool.submit(namespace.helm, "test", "referee", "--timeout=60s")
        wait_until(lambda: api.request("GET", pod).ok or tested.done(), "the test's pod")
        api.call("PATCH", f"{pod}/status", {"status": {"phase": "Succeeded"}}, MERGE)
    assert "Succeeded" in output(tested.result())


def test_changing_the_service_leaves_redis_and_the_autoscalers_choice_alone(namespace):
    output(namespace.helm("install", "referee", CHART))
    before = generations, secrets = redis_state(namespace)
    assert generations == [1] and len(secrets) == 1
    scale = namespace.path("deployments/referee/scale?fieldManager=autoscaler", "apps/v1")
    namespace.api.call("PATCH", scale, {"spec": {"replicas": 7}}, MERGE)
    changes = {name: value for name, value in VARIANTS["everything"].items() if name != "redis"}

    output(namespace.helm("upgrade", "referee", CHART, values=changes))
    assert (redis_state(namespace), deployment(namespace)["replicas"]) == (before, 7)
    output(namespace.helm("rollback", "referee"))
    assert (redis_state(namespace), deployment(namespace)["replicas"]) == (before, 7)

    output(namespace.helm("upgrade", "referee", CHART, "--set=redis.maxmemory=256mb"))
    assert redis_state(namespace) == ([2], secrets)


def test_a_render_that_cant_see_the_cluster_cant_change_the_password(namespace):
    output(namespace.helm("install", "referee", CHART))
    before = redis_state(namespace)

    blind = {"data": Rendered().one("Secret")["data"]}
    answer = namespace.api.request("PATCH", namespace.path("secrets/referee-redis"), blind, MERGE)
    assert answer.status_code == 422 and "immutable" in answer.text

    named = {"redis": {"passwordSecret": {"name": "referee-redis"}}}
    output(namespace.helm("upgrade", "referee", CHART, values=named))
    assert redis_state(namespace) == before


def test_a_lost_secret_stops_the_upgrade_until_another_is_named(namespace):
    output(namespace.helm("install", "referee", CHART))
    namespace.api.call("DELETE", namespace.path("secrets/referee-redis"))

    assert "The Secret referee-redis is gone" in namespace.helm("upgrade", "referee", CHART).stderr

    output(namespace.helm("upgrade", "referee", CHART, "--set=redis.passwordSecret.name=new"))
    assert redis_state(namespace) == ([2], [])


def test_uninstalling_keeps_the_password_for_the_next_install(namespace):
    output(namespace.helm("install", "referee", CHART))
    before = _, secrets = redis_state(namespace)
    redis = namespace.get("statefulsets/referee-redis", "apps/v1")["spec"]
    assert redis["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Retain"

    assert "[Secret] referee-redis" in output(namespace.helm("uninstall", "referee"))
    assert redis_state(namespace) == ([], secrets)

    output(namespace.helm("install", "referee", CHART))
    assert redis_state(namespace) == before


def test_a_load_test_runs_again_only_when_its_values_change(namespace):
    def jobs_after(*flags):
        output(namespace.helm("upgrade", "--install", "referee", CHART, "--reuse-values", *flags))
        return [job["metadata"]["uid"] for job in namespace.get("jobs", "batch/v1")["items"]]

    (first,) = jobs_after("--set=loadTest.enabled=true")
    assert jobs_after("--set=image.tag=newer") == [first]
    (second,) = jobs_after("--set=loadTest.run=2")
    assert second != first


def test_awkward_release_names_can_share_a_namespace(namespace):
    for ending in "ab":
        release = f"1.{'x' * 50}{ending}"
        output(namespace.helm("install", release, CHART, "--set=loadTest.enabled=true"))
    names = [s["metadata"]["name"] for s in namespace.get("statefulsets", "apps/v1")["items"]]
    assert len(names) == 2 and max(map(len, names)) <= 52
