"""Slow, large, odd and many clients."""

import resource
import select
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.server.wire import BODY, Wire, chunked, head, post
from tests.support.playing import SECONDS, Table, status_of, versions
from tests.support.processes import Referee, wait_until

MIB = 1024 * 1024
HEALTH = head("GET /healthz")


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with Referee(tmp_path_factory.mktemp("hasty"), request_seconds=1) as server:
        yield server


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    with Referee(tmp_path_factory.mktemp("patient"), request_seconds=SECONDS) as server:
        yield server


@pytest.mark.parametrize(
    ("start", "drip"),
    [(HEALTH[:-2] + b"X-Slow: ", b"a"), (post(10_000), b" "), (post(None), b"1\r\n \r\n")],
    ids=["head", "body", "chunks"],
)
def test_a_request_that_never_stops_trickling_is_timed_out(hasty, start, drip):
    with Wire(hasty, start) as wire:
        for _ in range(10 * SECONDS):
            if select.select([wire.socket], [], [], 0.1)[0]:
                break
            wire.send(drip)
        reply = wire.reply()
        assert (reply.status, reply.code) == (408, "request_timeout")
        assert b"limit of 1 s" in reply.body
        assert reply.headers["Connection"] == "close"
        assert wire.is_closed()


def test_a_connection_that_says_nothing_is_closed_and_one_in_use_is_kept(hasty):
    with Wire(hasty, HEALTH) as used:
        assert used.reply().status == 200
        with Wire(hasty) as mute:
            assert mute.is_closed()
        used.send(HEALTH)
        assert used.reply().status == 200


def test_a_client_that_never_reads_is_dropped(hasty):
    def connected():
        [worker] = hasty.workers()
        return any(c.raddr and c.raddr.port == port for c in worker.net_connections())

    with Wire(hasty, head("GET /openapi.json") * 200) as wire:
        port = wire.socket.getsockname()[1]
        wire.socket.recv(1, socket.MSG_PEEK)
        assert status_of(f"{hasty.url}/healthz") == 200
        wait_until(lambda: not connected(), "the reader to be dropped")


@pytest.mark.parametrize("chunk_size", [None, 70_000])
def test_a_body_at_the_limit_is_read_and_the_connection_kept(patient, chunk_size):
    body = BODY.ljust(MIB)
    request = post(None) + chunked(body, chunk_size) if chunk_size else post(MIB) + body
    with Wire(patient, request + HEALTH) as wire:
        assert [wire.reply().status, wire.reply().status] == [200, 200]


@pytest.mark.parametrize("size", [MIB + 1, 40 * MIB])
@pytest.mark.parametrize("chunk_size", [None, 70_000])
def test_a_client_that_sends_too_much_before_reading_still_gets_its_413(patient, size, chunk_size):
    body = BODY.ljust(size)
    request = post(None) + chunked(body, chunk_size) if chunk_size else post(size) + body
    with Wire(patient, request) as wire:
        reply = wire.reply()
    assert (reply.status, reply.code) == (413, "too_large")


def test_a_length_past_the_limit_is_refused_before_the_body_is_sent(patient):
    with Wire(patient, post(10**15)) as wire:
        reply = wire.reply()
        assert (reply.code, reply.headers["Connection"]) == ("too_large", "close")
        assert wire.is_closed()


def test_a_body_in_tiny_chunks_lets_other_requests_in(patient):
    """All three have arrived when the worker looks, and either order would put a body first."""
    tiny = post(None, "X-Request-Id: tiny") + chunked(BODY.ljust(4000), 1)
    requests = [tiny, head("GET /healthz", "X-Request-Id: other"), tiny]
    with ExitStack() as stack:
        wires = [stack.enter_context(Wire(patient, HEALTH)) for _ in requests]
        assert [wire.reply().status for wire in wires] == [200] * 3
        with patient.suspended():
            for wire, request in zip(wires, requests, strict=True):
                wire.send(request)
        assert [wire.reply().status for wire in wires] == [200] * 3
    order = [line.get("request_id") for line in patient.log_lines()]
    assert order.index("other") < order.index("tiny")


def test_pipelined_requests_are_answered_in_order(patient):
    hidden = head("GET /v1/games")
    pipeline = [
        (post(len(BODY)) + BODY, 200),
        (post(len(hidden), path="/nowhere") + hidden, 404),  # An unread body is not a request.
        (post(None) + chunked(BODY, 3), 200),
        (post(2) + b"{]", 400),
        (HEALTH, 200),
    ] * 20
    with Wire(patient, b"".join(request for request, _ in pipeline)) as wire:
        assert [wire.reply().status for _ in pipeline] == [status for _, status in pipeline]


@pytest.mark.parametrize("length", [None, 500_000])
def test_a_long_body_that_goes_unread_closes_the_connection_and_says_so(patient, length):
    body = b" " * length if length else chunked(b" " * 500_000, 9000)
    with Wire(patient, post(length, path="/nowhere") + body) as wire:
        reply = wire.reply()
        assert (reply.status, reply.headers["Connection"]) == (404, "close")
        assert wire.is_closed()


def test_a_client_that_expects_to_be_told_to_continue_is(patient):
    with Wire(patient, post(len(BODY), "Expect: 100-continue")) as wire:
        assert wire.reply().status == 100
        wire.send(BODY)
        assert wire.reply().status == 200


MALFORMED = {
    "no HTTP": (b"hello there\r\n\r\n", "malformed_request"),
    "TLS": (b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n", "malformed_request"),
    "HTTP/2": (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", "malformed_request"),
    "header without colon": (head("GET /healthz", "oops"), "malformed_request"),
    "unclosed bracket": (head("GET http://[/healthz"), "malformed_request"),
    "negative length": (post(-1), "malformed_request"),
    "length of 5000 digits": (post("9" * 5000), "malformed_request"),
    "two lengths": (post(2, "Content-Length: 3") + b"{}", "malformed_request"),
    "length and chunks": (post(None, "Content-Length: 3") + b"0\r\n\r\n", "malformed_request"),
    "bad chunk": (post(None) + b"zz\r\n{}\r\n0\r\n\r\n", "malformed_request"),
    "endless chunk line": (post(None) + b"1" * 100_000, "malformed_request"),
    "unknown expectation": (post(2, "Expect: wonders") + b"{}", "malformed_request"),
    "long URL": (head(f"GET /{'a' * 5000}"), "too_large"),
    "long header": (head("GET /healthz", f"X-Long: {'a' * 9000}"), "too_large"),
    "many headers": (head("GET /healthz", *(f"X-{n}: a" for n in range(200))), "too_large"),
    "endless header": (HEALTH[:-2] + b"X-Long: " + b"a" * 5 * MIB, "too_large"),
}


@pytest.mark.parametrize("name", MALFORMED)
def test_what_is_not_http_gets_a_problem_and_a_closed_connection(patient, name):
    request, code = MALFORMED[name]
    with Wire(patient, request) as wire:
        reply = wire.reply()
        assert (reply.code, reply.headers["Connection"]) == (code, "close")
        assert reply.headers["X-Request-Id"]
        assert wire.is_closed()


def test_a_body_cut_short_is_not_played(patient):
    with Wire(patient, post(len(BODY) + 5) + BODY) as wire:
        wire.socket.shutdown(socket.SHUT_WR)
        assert wire.reply().code == "malformed_request"


def test_streams_at_their_cap_leave_everything_else_working(tmp_path):
    with Referee(tmp_path, max_streams=30, heartbeat_seconds=1) as server:
        table = Table(server.url)
        with ExitStack() as stack:
            streams = [stack.enter_context(table.stream()) for _ in range(30)]
            refused = table.get("/stream")
            assert (refused.status_code, refused.json()["code"]) == (503, "too_many_streams")
            assert refused.headers["Retry-After"]
            assert status_of(f"{server.url}/healthz") == 200
            table.play()
            for updates in streams:
                next(updates)
                assert versions(next(updates)) == [1]
        wait_until(lambda: table.get("/stream", stream=True).ok, "the streams' places")


def test_idle_connections_give_way_when_files_run_short(tmp_path):
    limit = f"import resource; resource.setrlimit({resource.RLIMIT_NOFILE}, (200, 200))"
    program = [sys.executable, "-c", f"{limit}; from referee.cli import main; main()"]
    with Referee(tmp_path, program, request_seconds=300) as server, ExitStack() as stack:
        assert "leaves room for 50 streams" in server.log.read_text()
        idle = [stack.enter_context(Wire(server)) for _ in range(400)]
        assert Table(server.url).play() == 1
        assert idle[0].is_closed()
        idle[-1].send(HEALTH)
        assert idle[-1].reply().status == 200
