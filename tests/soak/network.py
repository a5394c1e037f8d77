"""A private network of Linux network namespaces, in which links can be cut.

Each host is a namespace, joined by a veth pair to a bridge. The bridge is in one more namespace,
which this process enters. None of them has a route to anywhere else.
"""

import ctypes
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

import click

_CLONE_NEWNET = 0x40000000
_NOBODYS_MAC = "02:00:00:00:00:00"
_NEEDS = (
    "The soak needs Linux, `ip` from iproute2, and the right to make network namespaces: run it"
    " as root, or in a container with CAP_SYS_ADMIN and CAP_NET_ADMIN."
)


class Network(ExitStack):
    """Within `with`, this thread and all that it starts are in the network, at `address`."""

    address = "10.77.0.1"

    def __init__(self):
        super().__init__()
        self._hub = f"referee-soak-{os.getpid()}"
        self._namespaces = {}

    def __enter__(self):
        try:
            self._add_namespace(self._hub)
            _ip(self._hub, "link add hub address 02:00:00:00:00:01 type bridge")
            _ip(self._hub, f"address add {self.address}/24 dev hub", "link set hub up")
            self.callback(_enter, self.enter_context(Path("/proc/self/ns/net").open("rb")))
            with Path("/var/run/netns", self._hub).open("rb") as hub:
                _enter(hub)
        except (OSError, RuntimeError) as fault:
            self.close()
            raise click.ClickException(f"{_NEEDS}\n{fault}") from None
        return self

    def add_host(self):
        """Its address, and the start of a command line that runs a program there."""
        number = len(self._namespaces) + 2
        name, address = f"{self._hub}-{number}", f"10.77.0.{number}"
        self._add_namespace(name)
        self._namespaces[address] = name
        _ip(self._hub, f"link add host{number} type veth peer name eth0 netns {name}")
        _ip(self._hub, f"link set host{number} master hub up")
        _ip(name, f"address add {address}/24 dev eth0", "link set eth0 up")
        return address, [_ip_program(), "netns", "exec", name]

    @contextmanager
    def cut(self, some, others):
        """Between two groups of processes, packets vanish in both directions, with no error.

        Each host is given a hardware address for the other side that no host has.
        """
        pairs = [
            (a.address, b.address) for a, b in [*product(some, others), *product(others, some)]
        ]
        for here, there in pairs:
            entry = f"{there} dev eth0 lladdr {_NOBODYS_MAC} nud permanent"
            _ip(self._namespaces[here], f"neighbour replace {entry}")
        yield
        for here, there in pairs:
            _ip(self._namespaces[here], f"neighbour delete {there} dev eth0")

    def _add_namespace(self, name):
        _run("netns", "add", name)
        self.callback(_run, "netns", "delete", name)
        _ip(name, "link set lo up")


def _enter(namespace):
    """`os.setns` needs Python 3.12."""
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _ip(namespace, *commands):
    for command in commands:
        _run("-netns", namespace, *command.split())


def _run(*arguments):
    done = subprocess.run([_ip_program(), *arguments], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"ip {' '.join(arguments)}: {done.stderr.strip()}")


def _ip_program():
    return shutil.which("ip") or shutil.which("ip", path="/usr/sbin:/sbin") or "ip"
