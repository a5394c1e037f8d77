"""The Python clients' connections: sessions, certificates, proxies and forks."""

import pickle
import ssl
import subprocess
import sys

import httpx
import pytest
import requests
import trustme

from referee_client import Client, ConnectionFailed, InvalidArgument, UnexpectedAnswer
from tests.client.helpers import QUICK, answer, no_browser, python_only
from tests.support.processes import free_port

GAMES = answer(200, {"games": []})


@pytest.fixture(autouse=True)
def no_proxies_in_the_environment(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def secure(script, tmp_path):
    """The script's URL over TLS. `tmp_path` holds its authority's certificate, and another's."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    script.socket = context.wrap_socket(script.socket, server_side=True)
    script.answers = [GAMES]
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    return script.url.replace("http", "https")


def session_with(**settings):
    session = requests.Session()
    vars(session).update(settings)
    return session


@no_browser
def test_an_untrusted_certificate_is_not_tried_again(connect, secure, sleeps):
    with pytest.raises(ConnectionFailed, match="untrusted_certificate"):
        connect(secure).games()
    assert sleeps == []


def test_a_session_s_authority_wins_over_the_environment_s(secure, tmp_path, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "other.pem"))
    assert Client(secure, session=session_with(verify=str(tmp_path / "ca.pem"))).games() == []


@python_only
@pytest.mark.parametrize("content", [None, "not a certificate"])
def test_authorities_that_cannot_be_loaded_are_named_and_not_tried_again(
    connect, secure, tmp_path, monkeypatch, sleeps, content
):
    if content:
        (tmp_path / "wrong.pem").write_text(content)
    for name in ("REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "wrong.pem"))
    with pytest.raises(InvalidArgument, match="certificates can't be loaded"):
        connect(secure).games()
    assert sleeps == []


@pytest.mark.parametrize("key", ["http", "all", "all://127.0.0.1"])
def test_a_session_s_proxy_wins_over_the_environment_s(script, monkeypatch, key):
    nowhere = f"http://127.0.0.1:{free_port()}"
    monkeypatch.setenv("http_proxy", nowhere)
    script.answers = [GAMES]
    assert (
        Client(nowhere, retry=QUICK, session=session_with(proxies={key: script.url})).games() == []
    )
    assert script.requests[0].path == f"{nowhere}/v1/games"


@pytest.mark.parametrize("none", [None, ""])
def test_a_session_can_turn_the_environment_s_proxy_off(script, monkeypatch, none):
    for name in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    script.answers = [GAMES]
    assert (
        Client(script.url, retry=QUICK, session=session_with(proxies={"http": none})).games() == []
    )


@python_only
def test_a_proxy_that_wants_a_password_is_named_and_not_tried_again(connect, script, monkeypatch):
    monkeypatch.setenv("all_proxy", script.url)
    script.answers = [answer(407, "", "text/html")] * 2
    address = f"127.0.0.1:{free_port()}"
    with pytest.raises(ConnectionFailed, match="407 Proxy Authentication Required") as caught:
        connect(f"https://{address}").games()
    assert (caught.value.code, caught.value.uncertain) == ("proxy_refused", False)
    with pytest.raises(UnexpectedAnswer, match="proxy asks for a user and a password"):
        connect(f"http://{address}").games()
    assert len(script.requests) == 2


@python_only
def test_a_proxy_that_cannot_reach_the_server_is_tried_again(connect, script, monkeypatch):
    monkeypatch.setenv("all_proxy", script.url)
    script.answers = [answer(503, "", "text/html")] * QUICK.attempts
    with pytest.raises(ConnectionFailed, match="503"):
        connect(f"https://127.0.0.1:{free_port()}", retry=QUICK).games()
    assert len(script.requests) == QUICK.attempts


@python_only
def test_a_proxy_of_an_unknown_kind_is_named_without_its_password(
    connect, script, monkeypatch, sleeps
):
    monkeypatch.setenv("http_proxy", f"gopher://me:made-up@127.0.0.1:{free_port()}")
    with pytest.raises(InvalidArgument, match="proxy") as caught:
        connect(script.url).games()
    assert "made-up" not in str(caught.value)
    assert sleeps == []


def test_the_caller_s_session_is_used_with_timeouts_and_left_as_it_was(script):
    class Session(requests.Session):
        def request(self, *arguments, **options):
            assert options["timeout"] == (10, 30)
            return super().request(*arguments, **options)

        def close(self):
            pytest.fail("The session is the caller's to close.")

    session, script.answers = Session(), [GAMES]
    session.headers["X-Team"] = "red"
    before = dict(session.headers)
    with Client(f" {script.url}/behind/proxy/ ", api_key="key", session=session) as client:
        client.games()
    (request,) = script.requests
    assert request.path == "/behind/proxy/v1/games"
    assert (request.headers["X-Team"], request.headers["X-API-Key"]) == ("red", "key")
    assert request.headers["User-Agent"] == "referee-client/1.1.0"
    assert session.headers == before


def test_an_httpx_session_is_used_and_left_open_and_a_token_beats_its_password(connect_as, script):
    session = httpx.AsyncClient(headers={"X-Team": "red"}, auth=("me", "made-up"))
    script.answers = [GAMES, answer(200, {"you": 0})]
    client = connect_as("asyncio", script.url, session=session)
    client.games()
    client.game("any").seat("m", "token")
    client.close()
    sent = [(r.headers["X-Team"], r.headers["Authorization"].split()[0]) for r in script.requests]
    assert sent == [("red", "Basic"), ("red", "Bearer")]
    assert not session.is_closed


# It runs in a process of its own, since forking one that has threads is not safe.
FORKS = """
import multiprocessing, sys, requests
from referee_client import Client

def note_port(response, **options):
    ports.append(response.raw.connection.sock.getsockname()[1])

def read(number):
    return match.seat(number).read()["you"] == number, ports[-1]

def read_sent(seat):
    return seat.read()["you"]

for session in (None, requests.Session()):
    client, ports = Client(sys.argv[1], session=session), []
    client._transport.network._session.hooks["response"].append(note_port)
    match = client.game("snow-tails").create_match([{}] * 4)
    parents = ports[-1]
    with multiprocessing.get_context("fork").Pool(4) as pool:
        results = pool.map(read, [0, 1, 2, 3] * 15, chunksize=1)
        assert pool.map(read_sent, [match.seat(3)]) == [3]
    assert all(is_own_view and port != parents for is_own_view, port in results), results
    assert read(0)[0]
"""


def test_forked_processes_have_connections_of_their_own(server):
    subprocess.run([sys.executable, "-c", FORKS, server.url], check=True, timeout=120)


def test_a_client_with_an_open_stream_can_be_pickled(client):
    seat = client.game("snow-tails").create_match([{}, {}]).seat(1)
    updates = seat.stream()
    next(updates)
    assert pickle.loads(pickle.dumps(seat)).read() == seat.read()
