"""Commands that share a round trip keep their own replies, and their own failures.

A proxy holds Redis's replies, so that the tests decide what is in flight.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import exceptions as faults

from referee.stores.address import parse_address
from referee.stores.redis.batching import Batcher
from referee.stores.redis.options import new_client
from tests.support.processes import RedisServer, wait_until
from tests.support.programs import ROOT
from tests.support.proxy import Proxy


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("batching")) as server:
        yield server


@pytest.fixture
def proxy(redis):
    with Proxy(redis.port) as opened:
        yield opened


@pytest.fixture
def client(proxy):
    address = parse_address(f"redis://127.0.0.1:{proxy.port}")
    with new_client(address, address.hosts[0], socket_timeout=120) as opened:
        yield opened


@pytest.fixture
def threads():
    with ThreadPoolExecutor(64) as pool:
        yield pool


def outcome(batcher, *command):
    [reply] = batcher.call([command])
    return type(reply) if isinstance(reply, Exception) else reply


def await_queue(batcher, length):
    wait_until(lambda: batcher._next and len(batcher._next.commands) == length, "the queue")


def test_each_caller_gets_its_own_reply_or_error_from_one_round_trip(proxy, client, threads):
    batcher = Batcher(client)
    with proxy.holding_replies():
        first = threads.submit(outcome, batcher, "ECHO", "first")
        wait_until(lambda: proxy.held, "the first reply")
        callers = [
            threads.submit(outcome, batcher, "ECHO" if n % 7 else "NONSENSE", n) for n in range(50)
        ]
        await_queue(batcher, 50)
    assert first.result() == b"first"
    assert [caller.result() for caller in callers] == [
        b"%d" % n if n % 7 else faults.ResponseError for n in range(50)
    ]
    assert proxy.requests == 2


def test_a_lost_server_fails_every_caller(proxy, client, threads):
    batcher = Batcher(client)
    with proxy.holding_replies():
        callers = [threads.submit(outcome, batcher, "PING")]
        wait_until(lambda: proxy.held, "the first reply")
        callers += [threads.submit(outcome, batcher, "PING") for _ in range(3)]
        await_queue(batcher, 3)
        proxy.refusing = True
        proxy.cut()
        assert [caller.result() for caller in callers] == [faults.ConnectionError] * 4


def test_a_leader_that_is_interrupted_strands_nobody(proxy, client, threads):
    def interrupt(**options):
        raise KeyboardInterrupt

    batcher, pipeline = Batcher(client), client.pipeline
    with proxy.holding_replies():
        threads.submit(outcome, batcher, "PING")
        wait_until(lambda: proxy.held, "the first reply")
        client.pipeline = interrupt
        leader = threads.submit(outcome, batcher, "ECHO", "one")
        await_queue(batcher, 1)
        follower = threads.submit(outcome, batcher, "ECHO", "two")
        await_queue(batcher, 2)
    assert isinstance(leader.exception(), KeyboardInterrupt)
    assert follower.result() is faults.ConnectionError
    client.pipeline = pipeline
    assert outcome(batcher, "ECHO", "three") == b"three"


BUSY_WORKER = """
from gevent import monkey
block = __import__("time").sleep
monkey.patch_all()
import sys, gevent
from referee.stores.redis.executor import Call
from tests.stores.kit import open_redis

with open_redis(sys.argv[1]) as store:
    store.ping()
    # Redis answers after 0.3 s. By then the worker is busy, until past every time limit.
    caller = gevent.spawn(store._executor.run, Call(b"", ("BLPOP", "nothing", "0.3")))
    gevent.sleep(0.1)
    block(2)
    assert caller.get() is None
    block(2)  # Nor may a timeout count from before the call.
    assert store._executor.run(Call(b"", ("BLPOP", "nothing", "0.1"))) is None
"""


def test_a_busy_worker_does_not_blame_redis(redis):
    command = [sys.executable, "-c", BUSY_WORKER, redis.url]
    subprocess.run(command, cwd=ROOT, check=True, timeout=120)
