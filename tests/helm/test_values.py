"""What the chart renders, and the values that it refuses."""

import json
import re
import shutil

import pytest
import yaml

import referee
from referee.games import GAMES
from referee.settings import SettingsSchema, read_settings, variable_for
from tests.helm.chart import CHART, PEERS, VARIANTS, Rendered, helm, nested, output
from tests.support.programs import ROOT

SCHEMA = json.loads((CHART / "values.schema.json").read_text())
OUTSIDE = {"redis": {"enabled": False}}


@pytest.fixture(scope="module")
def everything():
    return Rendered(VARIANTS["everything"])


def refusal(values):
    result = helm("template", CHART, values=values)
    assert result.returncode != 0, "The values were accepted."
    return result.stderr


def outside(url, **more):
    return OUTSIDE | {"externalRedis": {"url": url, **more}}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_passes_strict_lint(variant):
    assert "WARNING" not in output(helm("lint", "--strict", CHART, values=VARIANTS[variant]))


def test_the_chart_names_this_version_and_no_game():
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == referee.__version__
    files = [file for file in CHART.parent.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    text = "".join(file.read_text() for file in files)
    assert not [game for game in GAMES if re.search(game.replace("-", "."), text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("replicas", 3),
        ("replicaCount", "two"),
        ("image.repository", "referee:1.0.0"),
        ("image.tag", 1.1),
        ("settings.worker", 2),
        ("settings.workers", 0),
        ("settings.drainSeconds", None),
        ("settings.matchTtl", "30d"),
        ("settings.apiKeys", "in-the-open"),
        ("settings.createRate", "fast"),
        ("settings.createRate", True),
        ("settings.corsOrigins", "example.com"),
        ("redis.password", "in-the-open"),
        ("redis.image.tag", ""),
        ("redis.maxmemory", "512Mi"),
        ("redis.appendfsync", "no"),
        ("redis.persistence.size", "4GB"),
        ("externalRedis.url", "sqlite:///referee.db"),
        ("externalRedis.url", "redis://:in-the-open@redis.example.com"),
        ("externalRedis.url", "redis://a.example.com,b.example.com"),
        ("externalRedis.url", "redis+sentinel://a.example.com"),
        ("podSecurityContext.runAsUser", 0),
        ("podSecurityContext.runAsNonRoot", False),
        ("podDisruptionBudget.maxUnavailable", 0),
        ("resources.limits.memory", "1GB"),
        ("ingress.hosts", ["https://referee.example.com"]),
        ("networkPolicy.httpFrom", [{}]),
        ("networkPolicy.webhookPorts", []),
        ("httpRoute.requestTimeout", "never"),
        ("appsSecret.toml", "in-the-open"),
        ("loadTest.duration", "0s"),
    ],
)
def test_the_schema_refuses_a_wrong_value_by_name(path, value):
    message = refusal(nested(path, value))
    assert "specifications of the schema" in message and path.split(".")[-1] in message


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        (OUTSIDE, "externalRedis.url must name a Redis"),
        (nested("externalRedis.url", "redis://a"), "Set redis.enabled=false"),
        (nested("settings.waitReplicas", 1), "has no replica"),
        (outside("redis://a", sentinelPasswordSecret={"name": "s"}), "needs a redis+sentinel://"),
        (outside("redis://a", tlsSecret={"name": "s"}), "starts with rediss"),
        (outside("rediss://a", tlsSecret={"name": "s", "privateKeyKey": "k"}), "needs certKey"),
        (nested("autoscaling.minReplicas", 11), "is above autoscaling.maxReplicas"),
        (nested("resources.requests", None), "resources.requests.cpu"),
        (nested("worker.enabled", True), "needs appsSecret.name"),
        ({"appsSecret": {"name": "apps"}, "loadTest": {"enabled": True}}, "in apiKeysSecret"),
        (nested("ingress.enabled", True), "ingress.hosts"),
        (nested("httpRoute.enabled", True), "httpRoute.parentRefs"),
        ({"metrics": {"enabled": False, "serviceMonitor": {"enabled": True}}}, "metrics.enabled"),
    ],
)
def test_values_that_clash_are_refused_with_a_sentence(values, sentence):
    assert sentence in refusal(values)


def test_every_setting_of_the_service_can_be_set_within_the_same_range():
    offered = SCHEMA["properties"]["settings"]["properties"]
    highest = {name: rule["maximum"] for name, rule in offered.items() if "maximum" in rule}
    texts = {"corsOrigins": "none", "createRate": "9/hour", "keyPrefix": "a:", "logLevel": "error"}
    texts |= {"costlyRate": False, "packMatches": True, "sentinelUsername": "watcher"}
    values = VARIANTS["sentinel"] | {"settings": highest | texts, "apiKeysSecret": {"name": "keys"}}
    values |= {"appsSecret": {"name": "apps"}, "worker": {"enabled": True}}
    variables = Rendered(values).settings()

    fields = SettingsSchema().fields
    assert set(variables) == {*map(variable_for, fields), "TMPDIR"}
    for name, rule in offered.items():
        setting = re.sub("([A-Z])", r"_\1", name).lower()
        fields[setting].deserialize(variables[variable_for(setting)])
        if name in highest:
            (allowed,) = fields[setting].validators
            assert (rule["minimum"], rule["maximum"]) == (allowed.min, allowed.max)
            assert variables[variable_for(setting)] == str(allowed.max)


def test_values_as_people_type_them_reach_the_service_unchanged():
    typed = (
        "\ufeffsettings:\r\n  createRate: off\r\n  keyPrefix: $(TMPDIR)\r\n  maxStreams: 5.0\r\n"
    )
    variables = Rendered(typed).settings()
    assert variables["REFEREE_CREATE_RATE"] == "off"
    assert variables["REFEREE_KEY_PREFIX"] == "$$(TMPDIR)"  # Kubernetes reads $$ as $.
    assert variables["REFEREE_MAX_STREAMS"] == "5"


def test_the_service_reads_a_clusters_address():
    store = read_settings(
        {"store": Rendered(VARIANTS["cluster"]).settings()["REFEREE_STORE"]}
    ).store
    assert (store.topology, store.hosts[-1]) == ("cluster", ("2001:db8::1", 7000))


def test_one_proxy_is_trusted_only_when_the_chart_puts_one_in_front(everything):
    none = VARIANTS["everything"] | nested("settings.trustedProxies", 0)
    charts = (Rendered(), everything, Rendered(none))
    assert [chart.settings()["REFEREE_TRUSTED_PROXIES"] for chart in charts] == ["0", "1", "0"]


def test_with_a_named_secret_every_render_is_the_same(everything):
    assert not everything.all("Secret")
    assert Rendered(VARIANTS["everything"]).objects == everything.objects


def test_every_pod_goes_beyond_the_restricted_standard(everything):
    assert len(everything.pods()) == 5
    for pod in everything.pods().values():
        (container,) = pod["spec"]["containers"]
        assert container["securityContext"]["readOnlyRootFilesystem"] is True
        assert container["resources"]["limits"]["memory"]
        assert pod["spec"]["automountServiceAccountToken"] is False
        assert pod["spec"]["enableServiceLinks"] is False


def test_selectors_pick_only_the_pods_meant(everything):
    def picked(kind, name=None, field="selector"):
        selector = everything.one(kind, name)["spec"][field]
        return everything.selected(selector.get("matchLabels", selector))

    assert picked("Service", "referee") == picked("Service", "referee-metrics") == {"server"}
    assert picked("PodDisruptionBudget", "referee") == {"server"}
    assert picked("PodDisruptionBudget", "referee-worker") == {"worker"}
    assert picked("Service", "referee-worker-metrics") == {"worker"}
    assert picked("NetworkPolicy", "referee-worker", "podSelector") == {"worker"}
    assert picked("NetworkPolicy", "referee", "podSelector") == {"server"}
    assert picked("Service", "referee-redis") == {"redis"}
    assert picked("NetworkPolicy", "referee-redis", "podSelector") == {"redis"}
    watched = everything.one("ServiceMonitor")["spec"]["selector"]["matchLabels"].items()
    services = [service["metadata"] for service in everything.all("Service")]
    scraped = {s["name"] for s in services if watched <= s["labels"].items()}
    assert scraped == {"referee-metrics", "referee-worker-metrics"}


def test_the_policies_admit_the_charts_own_traffic(everything):
    def admitted(policy, direction, port):
        rules = everything.one("NetworkPolicy", policy)["spec"][direction]
        (rule,) = (rule for rule in rules if rule["ports"][0]["port"] == port)
        peers = [peer.get("podSelector") for peer in rule.get("from") or rule["to"]]
        return {kind for peer in peers if peer for kind in everything.selected(peer["matchLabels"])}

    assert admitted("referee", "ingress", 8000) == {"test", "loadtest"}
    assert admitted("referee", "egress", 6379) == {"redis"}
    assert admitted("referee-worker", "egress", 6379) == {"redis"}
    assert admitted("referee-redis", "ingress", 6379) == {"server", "worker"}


def ways_out(chart, policy="referee"):
    """Each port's destinations; None for anywhere."""
    rules = chart.one("NetworkPolicy", policy)["spec"]["egress"]
    return {port["port"]: rule.get("to") for rule in rules for port in rule["ports"]}


def test_only_the_pods_that_send_webhooks_may_reach_them(everything):
    assert ways_out(Rendered()).keys() == ways_out(everything).keys() == {53, 5353, 6379}
    assert ways_out(everything, "referee-worker")[443] == PEERS
    policy = {"webhookPorts": [8080], "dnsPorts": [1053]}
    alone = ways_out(Rendered({"appsSecret": {"name": "apps"}, "networkPolicy": policy}))
    assert alone.keys() == {1053, 6379, 8080} and alone[8080] is None


def test_jobs_leave_the_apis_pods_only_when_a_worker_runs_them(everything):
    assert "REFEREE_JOBS" not in Rendered(nested("appsSecret.name", "apps")).settings()
    assert everything.settings("server") == everything.settings("worker") | {"REFEREE_JOBS": "off"}


def test_a_gateway_that_rejects_timeouts_gets_none():
    (rule,) = Rendered(VARIANTS["bare"]).one("HTTPRoute")["spec"]["rules"]
    assert "timeouts" not in rule


def test_an_upgrade_that_reuses_older_values_needs_none_of_the_new_defaults(tmp_path):
    """`--reuse-values` takes the old chart's defaults in place of this one's."""
    older = yaml.safe_load((CHART / "values.yaml").read_text())
    del older["appsSecret"], older["worker"], older["httpRoute"]["requestTimeout"]
    for name in ("webhooksTo", "webhookPorts", "dnsPorts"):
        del older["networkPolicy"][name]
    chart = shutil.copytree(CHART, tmp_path / "referee")
    (chart / "values.yaml").write_text(yaml.safe_dump(older))
    for values in (nested("redis.passwordSecret.name", "mine"), VARIANTS["everything"]):
        assert Rendered(values, chart).objects == Rendered(values).objects


def test_routes_reach_only_the_api_and_set_no_limit_on_streams(everything):
    (port,) = everything.one("Service", "referee")["spec"]["ports"]
    (rule,) = everything.one("HTTPRoute")["spec"]["rules"]
    assert rule["backendRefs"] == [{"name": "referee", "port": port["port"]}]
    assert rule["timeouts"] == {"request": "0s"}
    for host in everything.one("Ingress")["spec"]["rules"]:
        (path,) = host["http"]["paths"]
        assert path["backend"]["service"] == {"name": "referee", "port": {"name": port["name"]}}


def test_the_grace_period_outlasts_the_drain_and_the_last_requests():
    pod = Rendered(nested("settings.drainSeconds", 100)).pod("server")
    assert pod["spec"]["terminationGracePeriodSeconds"] > 100 + 20


def test_the_guides_values_are_accepted():
    guide = (ROOT / "docs" / "deploying.md").read_text()
    examples = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    assert examples
    for example in examples:
        assert Rendered(example).pod("server")
