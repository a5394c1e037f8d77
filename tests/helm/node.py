"""Runs rendered pods as plain processes, as a kubelet would but for the container.

Only addresses, ports and paths are changed: a Service's name becomes 127.0.0.1 with its pod's port,
and each volume becomes a temporary folder.
"""

import base64
import re
import socket
import subprocess
from contextlib import suppress

import requests

from tests.helm.images import as_user, make_folder
from tests.support.processes import Process, free_port

# Redis binds every address unless told otherwise.
_LOOPBACK_ARGUMENTS = {"redis": ["--bind", "127.0.0.1"]}


class Node:
    """`images` are by repository."""

    def __init__(self, folder, images):
        self.folder, self.images = folder, images
        self.ports, self._worker_ports = new_ports(), new_ports()

    def install(self, chart, secrets=()):
        """`secrets` are the operator's own: {name: {key: text}}. Volumes stay as they are."""
        self.chart, self.secrets = chart, dict(secrets)
        for secret in chart.all("Secret"):
            data = {key: base64.b64decode(text).decode() for key, text in secret["data"].items()}
            self.secrets[secret["metadata"]["name"]] = data

    def pod(self, component, ports=None):
        """`ports` gives each container port its stand-in. By default, those of the Services."""
        usual = self._worker_ports if component == "worker" else self.ports
        return Pod(self, self.chart.pod(component), ports or usual)

    def addresses(self):
        for service in self.chart.all("Service"):
            (component,) = self.chart.selected(service["spec"]["selector"])
            for port in service["spec"]["ports"]:
                target = _named_ports(self.chart.pod(component))[port["targetPort"]]
                name = f"//{service['metadata']['name']}:{port['port']}"
                yield name, f"//127.0.0.1:{self.ports[target]}"


def new_ports():
    return {port: free_port() for port in (8000, 9090, 6379)}


class Pod(Process):
    """`with` starts it and waits until it is ready. `run` is for a pod that ends by itself."""

    def __init__(self, node, manifest, ports):
        self.spec = manifest["spec"]
        (self.container,) = self.spec["containers"]
        super().__init__(node.folder, self.container["name"])
        self.node = node
        self.image = node.images[self.container["image"].partition(":")[0]]
        self.ports = {name: ports[port] for name, port in _named_ports(manifest).items()}
        self.port = next(iter(self.ports.values()), self.port)
        self.url = f"http://127.0.0.1:{self.port}"
        security = self.spec["securityContext"]
        self.user = security["runAsUser"], security["runAsGroup"]
        self._changes = dict(node.addresses()) | {"0.0.0.0": "127.0.0.1"}
        self._changes |= {str(port): str(ours) for port, ours in ports.items()}
        self._changes |= dict(map(self._mount, self.container.get("volumeMounts", [])))
        self.environment = self.image.environment | {"HOME": "/nonexistent"}
        self.environment |= {item["name"]: self._value(item) for item in self.container["env"]}

    def command(self):
        loopback = _LOOPBACK_ARGUMENTS.get(self.container["name"], [])
        return self._inside(
            [*self.container["command"], *self.container.get("args", []), *loopback]
        )

    def run(self):
        return self._run(self.command())

    def answers(self):
        return self.passes("readinessProbe")

    def passes(self, name):
        probe = self.container[name]
        if "exec" in probe:
            return self._run(self._inside(probe["exec"]["command"])).returncode == 0
        port = self.ports[(probe.get("httpGet") or probe["tcpSocket"])["port"]]
        with suppress(OSError):
            if "httpGet" in probe:
                url = f"http://127.0.0.1:{port}{probe['httpGet']['path']}"
                return requests.get(url, timeout=30).ok
            socket.create_connection(("127.0.0.1", port)).close()
            return True
        return False

    def _run(self, command):
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def _inside(self, command):
        enter = ["env", f"--chdir={self.image.workdir}"]
        return [*as_user(*self.user), *enter, *map(self._map, command)]

    def _mount(self, mount):
        """A claim belongs to the node, and so outlives the pod."""
        volume = {v["name"]: v for v in self.spec.get("volumes", [])}.get(mount["name"])
        home = self.folder if volume else self.node.folder
        folder = make_folder(home / mount["name"], self.user[0])
        if secret := (volume or {}).get("secret"):
            for item in secret["items"]:
                text = self.node.secrets[secret["secretName"]][item["key"]]
                (folder / item["path"]).write_text(text)
        return mount["mountPath"], str(folder)

    def _value(self, variable):
        if "value" in variable:
            return self._map(variable["value"])
        reference = variable["valueFrom"]["secretKeyRef"]
        return self.node.secrets[reference["name"]][reference["key"]]

    def _map(self, text):
        pattern = rf"(?<![\w.])(?:{'|'.join(map(re.escape, self._changes))})(?!\w)"
        text = re.sub(pattern, lambda found: self._changes[found[0]], text).replace("$$", "$")
        assert not re.search(r"://(?!127\.0\.0\.1:)", text), f"{text} would leave loopback."
        return text


def _named_ports(manifest):
    ports = manifest["spec"]["containers"][0].get("ports", [])
    return {port["name"]: port["containerPort"] for port in ports}
