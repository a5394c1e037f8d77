"""Runs helm on the chart, away from any cluster or settings of the user's."""

import os
import subprocess
import tempfile
from functools import reduce

import yaml

from tests.support.programs import ROOT, TOOLS, find_program

CHART = ROOT / "helm" / "referee"
PEERS = [{"namespaceSelector": {"matchLabels": {"team": "edge"}}}]
PLACEMENT = {
    "imagePullSecrets": [{"name": "registry"}],
    "nodeSelector": {"pool": "games"},
    "tolerations": [{"key": "games", "operator": "Exists"}],
    "affinity": {
        "nodeAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": {
                "nodeSelectorTerms": [{"matchExpressions": [{"key": "ssd", "operator": "Exists"}]}]
            }
        }
    },
    "podAnnotations": {"example.com/note": "true"},
    "priorityClassName": "games",
}

VARIANTS = {
    "defaults": {},
    "everything": {
        **PLACEMENT,
        "image": {"repository": "registry.example.com:5000/games/referee"},
        "podLabels": {"team": "games"},
        "settings": {"host": "::", "matchTtl": 31536000, "corsOrigins": "https://example.com"},
        "apiKeysSecret": {"name": "keys"},
        "appsSecret": {"name": "apps", "caKey": "ca.crt"},
        "worker": {"enabled": True},
        "redis": {
            **PLACEMENT,
            "podSecurityContext": None,
            "image": {"digest": "sha256:" + "ab" * 32},
            "passwordSecret": {"name": "mine"},
            "persistence": {"size": "10Gi", "storageClass": "fast"},
        },
        "service": {"type": "LoadBalancer", "port": 8080, "annotations": {"example.com/a": "1"}},
        "ingress": {
            "enabled": True,
            "className": "public",
            "hosts": ["referee.example.com", "*.games.example.com"],
            "tlsSecretName": "certificate",
        },
        "httpRoute": {
            "enabled": True,
            "parentRefs": [{"name": "public", "namespace": "gateways"}],
            "hostnames": ["referee.example.com"],
        },
        "metrics": {"serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}}},
        "networkPolicy": {"httpFrom": PEERS, "metricsFrom": PEERS, "webhooksTo": PEERS},
        "podDisruptionBudget": {"maxUnavailable": "25%"},
        "loadTest": {"enabled": True, "extraArgs": ["--stop-timeout=5"]},
    },
    "bare": {
        "redis": {"enabled": False},
        "externalRedis": {"url": "redis://redis.example.com:6379/2"},
        "autoscaling": {"enabled": False},
        "replicaCount": 1,
        "podDisruptionBudget": {"enabled": False},
        "networkPolicy": {"enabled": False},
        "metrics": {"enabled": False},
        "spread": {"topologyKeys": []},
        "podSecurityContext": None,
        "resources": None,
        "httpRoute": {"enabled": True, "parentRefs": [{"name": "gke"}], "requestTimeout": ""},
    },
    "sentinel": {
        "redis": {"enabled": False},
        "externalRedis": {
            "url": "rediss+sentinel://games@a.example.com:26379,b.example.com/main",
            "passwordSecret": {"name": "redis"},
            "sentinelPasswordSecret": {"name": "redis", "key": "sentinel"},
            "tlsSecret": {"name": "redis-tls", "certKey": "tls.crt", "privateKeyKey": "tls.key"},
        },
        "settings": {"waitReplicas": 1},
        "networkPolicy": {"externalRedisTo": [{"ipBlock": {"cidr": "192.0.2.0/24"}}]},
    },
    "cluster": {
        "redis": {"enabled": False},
        "externalRedis": {
            "url": "redis+cluster://a.example.com,b.example.com:7000,[2001:db8::1]:7000",
            "passwordSecret": {"name": "redis"},
        },
    },
}


def kubernetes_program(name):
    return find_program(name, folder=TOOLS / "kubernetes" / "bin")


def helm(*arguments, values=None, kubeconfig=os.devnull):
    command = [
        kubernetes_program("helm"),
        *map(str, arguments),
        *(["--values=-"] if values else []),
    ]
    with tempfile.TemporaryDirectory(prefix="referee-helm-") as home:
        return subprocess.run(
            command,
            input=values if isinstance(values, str) else yaml.safe_dump(values),
            env={"HOME": home, "KUBECONFIG": kubeconfig},
            capture_output=True,
            text=True,
            timeout=120,
        )


def output(result):
    """What a command printed, if it succeeded with no warning."""
    assert (result.returncode, result.stderr) == (0, ""), result.stdout + result.stderr
    return result.stdout


def nested(path, value):
    """`nested("a.b", 1)` is `{"a": {"b": 1}}`."""
    return reduce(lambda inner, key: {key: inner}, reversed(path.split(".")), value)


class Rendered:
    def __init__(self, values=None, chart=CHART):
        text = output(helm("template", "referee", chart, values=values))
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        self.objects = list(filter(None, yaml.load_all(text, loader)))

    def all(self, kind):
        return [item for item in self.objects if item["kind"] == kind]

    def one(self, kind, name=None):
        (found,) = (item for item in self.all(kind) if name in (None, item["metadata"]["name"]))
        return found

    def pod(self, component):
        return self.pods()[component]

    def pods(self):
        """By component: server, worker, redis, loadtest or test."""
        kinds = ("Deployment", "StatefulSet", "Job", "Pod")
        pods = [item["spec"].get("template", item) for kind in kinds for item in self.all(kind)]
        return {pod["metadata"]["labels"]["app.kubernetes.io/component"]: pod for pod in pods}

    def selected(self, labels):
        """The components whose pods have these labels."""
        pods = self.pods().items()
        return {name for name, pod in pods if labels.items() <= pod["metadata"]["labels"].items()}

    def settings(self, component="server"):
        variables = self.pod(component)["spec"]["containers"][0]["env"]
        return {item["name"]: item.get("value", item.get("valueFrom")) for item in variables}
