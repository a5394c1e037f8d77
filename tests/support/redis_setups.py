"""Redis as it runs in production: with TLS and passwords, replicas, Sentinel or Cluster.

Each set-up is a context manager with a `url` for Referee, and its `primaries()`.
"""

from contextlib import ExitStack, suppress
from pathlib import Path

import redis
import trustme
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS
from redis.retry import Retry

from tests.support.processes import RedisServer, free_port, wait_until
from tests.support.programs import TOOLS, find_program

BUILDS = ["system", "8"]
MASTER_NAME = "games"


class Certificates:
    """A private authority, and one certificate that servers and clients both show."""

    def __init__(self, folder, name="127.0.0.1"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.ca, self.cert, self.key = (f"{folder}/{part}.pem" for part in ("ca", "cert", "key"))
        authority = trustme.CA()
        issued = authority.issue_cert(name)
        authority.cert_pem.write_to_path(self.ca)
        issued.cert_chain_pems[0].write_to_path(self.cert)
        issued.private_key_pem.write_to_path(self.key)
        self.files = {"ssl_ca_certs": self.ca, "ssl_certfile": self.cert, "ssl_keyfile": self.key}
        self.query = "?" + "&".join(f"{name}={path}" for name, path in self.files.items())


class Node(RedisServer):
    """A Redis that may use TLS, and is quick to feed a replica."""

    def __init__(self, folder, *arguments, build="system", password=None, tls=None, network=None):
        super().__init__(folder, *arguments, build=build, password=password, network=network)
        if build == "6":
            self.program = find_program("redis-server", folder=TOOLS / "redis-6" / "bin")
        self.password, self.tls = password, tls
        self.client = redis.Redis(
            self.address,
            self.port,
            password=password,
            protocol=2,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=30,
            **({"ssl": True, "ssl_check_hostname": False, **tls.files} if tls else {}),
        )
        self.url = self.url_for("", [self])

    def command(self):
        replication = ["--repl-diskless-sync-delay", "0", "--masterauth", self.password or ""]
        return [*super().command(), *replication, *self.tls_arguments()]

    def tls_arguments(self):
        if not self.tls:
            return []
        return [
            *("--port", "0", "--tls-port", str(self.port), "--tls-ca-cert-file", self.tls.ca),
            *("--tls-cert-file", self.tls.cert, "--tls-key-file", self.tls.key),
            *("--tls-replication", "yes"),
        ]

    def url_for(self, topology, nodes, path=""):
        scheme, query = ("rediss", self.tls.query) if self.tls else ("redis", "")
        credentials = f":{self.password}@" if self.password else ""
        hosts = ",".join(f"{node.address}:{node.port}" for node in nodes)
        return f"{scheme}{topology}://{credentials}{hosts}{path}{query}"

    def primaries(self):
        return [self]

    def is_primary(self):
        def role():
            # A sentinel closes a node's connections when it changes the node's role.
            with suppress(redis.ConnectionError):
                return self.client.role()[0] if self.process.poll() is None else b"dead"

        return wait_until(role, "a node to give its role") == b"master"

    def await_replicas(self, count):
        """Until they confirm a write: a new replica is listed a while before it is fed."""

        def confirmed():
            with self.client.pipeline(transaction=False) as one_connection:
                one_connection.function_flush()  # A write with no key, which any primary takes.
                return one_connection.wait(count, 200).execute()[1] >= count

        wait_until(confirmed, f"{count} replicas to follow")

    def error_count(self, name):
        return self.client.info("errorstats").get(f"errorstat_{name}", {"count": 0})["count"]


class _SentinelNode(Node):
    def __init__(self, folder, master, quorum, **options):
        super().__init__(folder, **options)
        lines = [
            f"sentinel monitor {MASTER_NAME} {master.address} {master.port} {quorum}",
            f"sentinel down-after-milliseconds {MASTER_NAME} 600000",
            f"sentinel failover-timeout {MASTER_NAME} 3000",
            *([f"sentinel auth-pass {MASTER_NAME} {master.password}"] if master.password else []),
        ]
        (self.folder / "sentinel.conf").write_text("\n".join(lines) + "\n")

    def command(self):
        listen = ["--port", str(self.port), "--bind", self.address, *self.tls_arguments()]
        return [self.program, "sentinel.conf", "--sentinel", *listen, *self.arguments]

    def answers(self):
        with suppress(redis.RedisError):
            # Not `ping-period`: a replica whose INFO is older than five of those is never promoted,
            # and during a failover INFO comes only once a second.
            periods = ["info-period", 200, "publish-period", 200]
            # A busy machine mustn't be taken for a clock that jumped, which stops all failovers.
            return self.ask("DEBUG", *periods, "ask-period", 100, "tilt-trigger", 600_000)

    def ask(self, *command):
        return self.client.execute_command("SENTINEL", *command)

    def knows(self, replicas, others):
        found = self.client.sentinel_slaves(MASTER_NAME)
        ready = [r for r in found if r["flags"] == "slave" and r["master-link-status"] == "ok"]
        return len(ready) >= replicas and len(self.client.sentinel_sentinels(MASTER_NAME)) >= others


class _Group(ExitStack):
    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def primaries(self):
        return [node for node in self.nodes if node.is_primary()]


class Sentinels(_Group):
    """A master, its replicas and their sentinels. Nothing fails over until it is told to."""

    def __init__(self, folder, replicas=1, sentinels=1, sentinel_password=None, **options):
        super().__init__()
        master = Node(folder, **options)
        follow = ["--replicaof", master.address, master.port]
        self.nodes = [master, *(Node(folder, *follow, **options) for _ in range(replicas))]
        options |= {"password": sentinel_password}
        self.sentinels = [
            _SentinelNode(folder, master, sentinels // 2 + 1, **options) for _ in range(sentinels)
        ]
        self.url = master.url_for("+sentinel", self.sentinels, f"/{MASTER_NAME}")

    def start(self):
        for node in self.nodes:
            self.enter_context(node)
        self.nodes[0].await_replicas(len(self.nodes) - 1)
        for sentinel in self.sentinels:
            self.enter_context(sentinel)
        known = len(self.nodes) - 1, len(self.sentinels) - 1
        wait_until(lambda: all(s.knows(*known) for s in self.sentinels), "the sentinels to meet")

    def master(self):
        port = int(self.sentinels[0].ask("GET-MASTER-ADDR-BY-NAME", MASTER_NAME)[1])
        return next(node for node in self.nodes if node.port == port)

    def kill_master(self):
        """SIGKILL, and the sentinels' own election. Gives the dead master."""
        old = self.master()
        old.kill()
        for sentinel in self.sentinels:
            sentinel.ask("SET", MASTER_NAME, "down-after-milliseconds", 1000)
        wait_until(lambda: self.master() is not old, "a failover")
        for sentinel in self.sentinels:
            sentinel.ask("SET", MASTER_NAME, "down-after-milliseconds", 600_000)
        return old

    def hand_over(self):
        """A planned failover, which leaves the old master running. Gives that one."""
        old = self.master()

        def replaced():
            if self.master() is not old:
                return True
            with suppress(redis.ResponseError):  # It is under way, or no replica is ready yet.
                self.sentinels[0].ask("FAILOVER", MASTER_NAME)
            return False

        wait_until(replaced, "a failover")
        return old


class Cluster(_Group):
    """Three primaries. With `replicated`, each has a replica."""

    def __init__(self, folder, replicated=False, **options):
        super().__init__()
        self.nodes = [self._node(folder, options) for _ in range(6 if replicated else 3)]
        self.url = self.nodes[0].url_for("+cluster", self.nodes[:2])

    @staticmethod
    def _node(folder, options):
        bus_port = free_port()
        node = Node(
            folder,
            *("--cluster-enabled", "yes", "--cluster-port", bus_port, "--hz", 50),
            *("--cluster-node-timeout", 60_000),
            *(["--tls-cluster", "yes"] if options.get("tls") else []),
            **options,
        )
        node.bus_port = bus_port
        return node

    def start(self):
        self.start_nodes()
        self.form()

    def start_nodes(self):
        for node in self.nodes:
            self.enter_context(node)
            node.id = _cluster(node, "MYID").decode()

    def form(self):
        for number, node in enumerate(self.nodes[:3]):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * n // 3 for n in (number, number + 1))
            _cluster(node, "ADDSLOTSRANGE", first, end - 1)
            _cluster(node, "SET-CONFIG-EPOCH", number + 1)
        for number, node in enumerate(self.nodes):
            for other in self.nodes[:number]:
                _cluster(node, "MEET", other.address, other.port, other.bus_port)
        wait_until(self.is_whole, "the cluster to form")
        pairs = list(zip(self.nodes[:3], self.nodes[3:], strict=False))
        for primary, replica in pairs:
            _cluster(replica, "REPLICATE", primary.id)
        for primary, _ in pairs:
            primary.await_replicas(1)

    def is_whole(self):
        running = [node for node in self.nodes if node.process.poll() is None]
        return all(b"cluster_state:ok" in _cluster(node, "INFO") for node in running)

    def kill_primary(self, number):
        """SIGKILL. Its replica takes over at once, as it would after the node timeout."""
        self.nodes[number].kill()
        _cluster(self.nodes[number + 3], "FAILOVER", "TAKEOVER")

    def add_empty_primary(self, folder, **options):
        new = self.enter_context(self._node(folder, options))
        new.id = _cluster(new, "MYID").decode()
        for node in self.nodes:
            _cluster(new, "MEET", node.address, node.port, node.bus_port)
        self.nodes.append(new)
        wait_until(
            lambda: all(new.id.encode() in _cluster(node, "NODES") for node in self.nodes),
            "the nodes to meet",
        )
        wait_until(self.is_whole, "the new node to learn the slots")
        return new

    def move_slot(self, key, meanwhile=lambda: None, target=None, beforehand=lambda: None):
        """Moves the key's slot to another primary, in the steps of `redis-cli --cluster reshard`.

        `beforehand` is called when the slot is marked as migrating, and no key has moved.
        `meanwhile` is called when the keys have moved, and the slot hasn't.
        """
        primaries = self.primaries()
        slot = _cluster(primaries[0], "KEYSLOT", key)
        source = next(node for node in primaries if _cluster(node, "COUNTKEYSINSLOT", slot))
        target = target or primaries[(primaries.index(source) + 1) % len(primaries)]
        _cluster(target, "SETSLOT", slot, "IMPORTING", source.id)
        _cluster(source, "SETSLOT", slot, "MIGRATING", target.id)
        beforehand()
        while keys := _cluster(source, "GETKEYSINSLOT", slot, 100):
            source.client.migrate(
                target.address, target.port, keys, 0, 30_000, auth=target.password
            )
        meanwhile()
        for node in dict.fromkeys([target, source, *primaries]):
            _cluster(node, "SETSLOT", slot, "NODE", target.id)


def _cluster(node, *command):
    return node.client.execute_command("CLUSTER", *command)
