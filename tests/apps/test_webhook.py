"""One attempt to send one event."""

import base64
import socket

import pytest
import trustme
from standardwebhooks import Webhook, WebhookVerificationError

from referee.apps import App
from referee.events.webhook import WebhookSender
from tests.apps import receiver as behaviours
from tests.apps.receiver import Receiver, endless, status

OLD, NEW, STRANGER = (f"whsec_{base64.b64encode(bytes([n]) * 32).decode()}" for n in range(3))
BODY = '{"metadata": "café"}'.encode()


def sender(url, seconds=60):
    return WebhookSender(App("club", (), url, (OLD, NEW)), seconds=seconds)


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    return authority.issue_cert("127.0.0.1")


def test_either_secret_verifies_and_one_connection_serves_every_event():
    with Receiver(status(202, [("Set-Cookie", "a=b")])) as receiver:
        club = sender(receiver.url)
        assert [club.send(name, BODY).result for name in "ab"] == ["delivered"] * 2
    first, second = receiver.posts
    for secret in (OLD, NEW):
        assert Webhook(secret).verify(first.body, first.headers) == {"metadata": "café"}
    with pytest.raises(WebhookVerificationError):
        Webhook(STRANGER).verify(first.body, first.headers)
    assert (first.headers["webhook-id"], first.headers["Content-Type"]) == ("a", "application/json")
    assert first.peer == second.peer and "Cookie" not in second.headers


def test_neither_a_redirect_nor_the_environments_proxy_takes_an_event_elsewhere(monkeypatch):
    with Receiver() as other, Receiver(status(307, [("Location", other.url)])) as receiver:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, other.url)
        monkeypatch.setenv("no_proxy", "")
        assert sender(receiver.url).send("a", BODY) == ("refused", "Status 307")
    assert (len(receiver.posts), other.posts) == (1, [])


def test_a_user_in_the_url_is_sent_as_basic_authentication():
    with Receiver() as receiver:
        sender(receiver.url.replace("//", "//a:b@")).send("a", BODY)
    assert receiver.posts[0].headers["Authorization"] == "Basic YTpi"


@pytest.mark.parametrize("behaviour", [behaviours.SILENT, behaviours.DRIPPING_HEADERS])
@pytest.mark.parametrize("tls", [False, True])
def test_the_time_limit_covers_the_whole_answer(behaviour, tls, certificate):
    with Receiver(behaviour, certificate if tls else None) as receiver:
        assert sender(receiver.url, seconds=0.2).send("a", BODY).result == "timeout"


def test_the_time_limit_covers_a_connection_that_is_used_again():
    with Receiver() as receiver:
        club = sender(receiver.url)
        assert club.send("a", BODY).result == "delivered"
        receiver.behaviour, club._seconds = behaviours.DRIPPING_HEADERS, 0.2
        assert club.send("b", BODY).result == "timeout"


@pytest.mark.parametrize(
    "head", [b"Transfer-Encoding: chunked", b"Content-Length: 999999999999", b"Connection: close"]
)
def test_a_2xx_counts_without_its_endless_body(head):
    with Receiver(endless(b"HTTP/1.1 200 OK\r\n" + head + b"\r\n\r\n", b"1\r\na\r\n")) as receiver:
        assert sender(receiver.url, seconds=3600).send("a", BODY).result == "delivered"


@pytest.mark.parametrize(
    "behaviour", [behaviours.hang_up, behaviours.ENDLESS_CONTINUES, endless(b"", b"noise\r\n")]
)
def test_what_is_no_answer_fails_without_waiting_for_the_limit(behaviour):
    with Receiver(behaviour) as receiver:
        assert sender(receiver.url, seconds=3600).send("a", BODY).result == "unreachable"


def test_a_failure_names_its_cause_but_not_the_url():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{bound.getsockname()[1]}/hush"
        assert sender(url).send("a", BODY) == ("unreachable", "Connection refused")


def test_certificates_are_checked(certificate, monkeypatch):
    with Receiver(certificate=certificate) as receiver:
        assert sender(receiver.url).send("a", BODY).result == "delivered"
        monkeypatch.delenv("REQUESTS_CA_BUNDLE")
        result, detail = sender(receiver.url).send("b", BODY)
    assert result == "unreachable" and "certificate verify failed" in detail
    assert len(receiver.posts) == 1
