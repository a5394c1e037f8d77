"""Retries, timeouts, and answers that aren't Referee's."""

import logging
import pickle
import random
import ssl
import threading
import traceback

import pytest
import requests
import trustme

from referee_client import (
    Client,
    ConnectionFailed,
    InvalidArgument,
    RateLimited,
    RefereeError,
    Refusal,
    Retry,
    Unavailable,
    UnexpectedAnswer,
)
from tests.client.helpers import QUICK, answer, problem
from tests.support.processes import free_port

GAMES = answer(200, {"games": []})
NOON = "Mon, 01 Jan 2024 12:00:00 GMT"


@pytest.mark.parametrize(
    "failure",
    [
        b"",
        b"not HTTP\r\n",
        answer(200, '{"games"', Content_Length=99),
        answer(200, '{"games"'),
        pytest.param(answer(200, "[" * 100_000), id="nested"),
        answer(502, "<h1>Bad Gateway</h1>", "text/html"),
        answer(504, "", "text/plain"),
        problem(408, "request_timeout"),
        problem(429, "rate_limited"),
        problem(503, "store_unavailable"),
    ],
)
def test_a_passing_failure_is_retried(script, sleeps, failure):
    script.answers = [failure, GAMES]
    assert Client(script.url).games() == []
    assert len(sleeps) == 1


@pytest.mark.parametrize("status", [400, 401, 403, 404, 405, 409, 413, 422, 500])
def test_a_lasting_refusal_is_not_retried(script, status):
    script.answers = [problem(status, "a_new_code")]
    with pytest.raises(Refusal) as caught:
        Client(script.url).games()
    assert (caught.value.status, caught.value.code) == (status, "a_new_code")
    assert len(script.requests) == 1


def test_delays_double_up_to_the_longest_and_then_the_error_is_raised(script, sleeps):
    script.answers = [problem(503, "draining")] * 7
    seeded = random.getstate()
    with pytest.raises(Unavailable) as caught:
        Client(script.url, retry=Retry(max_delay=3)).games()
    for slept, most in zip(sleeps, [0.25, 0.5, 1, 2, 3, 3], strict=True):
        assert most / 2 <= slept <= most
    assert not caught.value.uncertain
    assert random.getstate() == seeded


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Mon, 01 Jan 2024 12:00:09 GMT", 9), (NOON, 0), ("soon", 0), ("-5", 0), ("nan", 0)],
)
def test_retry_after_is_honoured(script, sleeps, header, seconds):
    script.answers = [problem(429, "rate_limited", Retry_After=header, Date=NOON), GAMES]
    Client(script.url).games()
    assert seconds < sleeps[0] <= seconds + 0.25


def test_a_long_retry_after_is_raised_at_once(script, sleeps):
    script.answers = [problem(429, "rate_limited", Retry_After=3600)]
    with pytest.raises(RateLimited) as caught:
        Client(script.url).games()
    assert (caught.value.retry_after, sleeps) == (3600, [])


def test_health_checks_ask_once(script):
    script.answers = [problem(503, "draining"), answer(200, {"status": "ok"})]
    with pytest.raises(Unavailable):
        Client(script.url).check_ready()


@pytest.mark.parametrize(
    "page",
    [
        answer(502, "<h1>Bad Gateway</h1>", "text/html"),
        answer(403, {"code": "waf", "detail": "Blocked."}),
        answer(404, "[]", "application/problem+json"),
        answer(200, "<h1>Sign in to the Wi-Fi</h1>", "text/html"),
        answer(304),
    ],
    ids=range(5),
)
def test_an_answer_that_is_not_referee_s_is_a_typed_error(script, page):
    script.answers = [page] * QUICK.attempts
    with pytest.raises(UnexpectedAnswer) as caught:
        Client(script.url, retry=QUICK).games()
    assert caught.value.status == int(page.split()[1])


def test_a_redirect_is_not_followed(script):
    script.answers = [answer(308, Location=f"{script.url}/elsewhere"), GAMES]
    with pytest.raises(UnexpectedAnswer, match="final URL"):
        Client(script.url, api_key="key").games()


@pytest.mark.parametrize("start", [b"", answer(200, "{", Content_Length=99)])
def test_silence_times_out(script, start):
    over = threading.Event()
    script.answers = [[start, over]]
    with pytest.raises(ConnectionFailed) as caught:
        Client(script.url, timeout=0.2, retry=Retry(attempts=1)).games()
    over.set()
    assert (caught.value.code, caught.value.uncertain) == ("timeout", True)


def test_a_refused_connection_certainly_changed_nothing():
    with pytest.raises(ConnectionFailed, match="refused") as caught:
        Client(f"http://127.0.0.1:{free_port()}", retry=QUICK).games()
    assert not caught.value.uncertain


def test_a_certificate_is_checked_once_and_a_session_can_vouch_for_it(script, sleeps, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    script.socket = context.wrap_socket(script.socket, server_side=True)
    script.answers, url = [GAMES], script.url.replace("http", "https")
    with pytest.raises(ConnectionFailed, match="untrusted_certificate"):
        Client(url).games()
    assert sleeps == []
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    session = requests.Session()
    session.verify, session.trust_env = str(tmp_path / "ca.pem"), False
    assert Client(url, session=session).games() == []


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


def test_a_netrc_file_replaces_no_token(client, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    game = client.game("snow-tails")
    match = game.create_match([{}, {}])
    assert match.seat(1).read()["you"] == 1
    assert game.match(match.id).read()["you"] is None


def test_secrets_show_in_no_repr_error_or_log(script, caplog):
    secret = "-".join(["very", "secret"] * 3)
    created = {"match": {"id": "m"}, "host_token": secret, "seat_tokens": [secret]}
    echo = answer(502, f"Authorization: Bearer {secret}", "text/plain")
    script.answers = [answer(201, created), *[echo] * 4, *[b""] * 4]
    client = Client(script.url, api_key=secret, retry=QUICK)
    game = client.game("snow-tails")
    match = game.create_match([{}])
    shown = [repr(thing) + repr(vars(thing).get("_transport")) for thing in (client, game, match)]
    shown.append(repr(match.seat(0)))
    caplog.set_level(logging.DEBUG)
    for fail in (
        match.abort,
        match.seat(0).read,
        lambda: game.seat("m", f"{secret}\n{secret}"),
        lambda: match.join(token=f"{secret}é"),
        lambda: Client(script.url, api_key=f"{secret}\r\nX: y"),
        lambda: Client(script.url.replace("//", f"//me:{secret}@")),
        lambda: Client(script.url.replace("//", f"//me:{secret}@") + "x"),
    ):
        with pytest.raises(RefereeError) as caught:
            fail()
        shown += [repr(caught.value), *traceback.format_exception(caught.value)]
    assert "Trying again" in caplog.text
    assert secret not in "".join(shown) + caplog.text


def test_errors_cross_processes(script):
    script.answers = [problem(429, "rate_limited", Retry_After=99)]
    with pytest.raises(RateLimited) as caught:
        Client(script.url).games()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), vars(copy)) == (RateLimited, vars(caught.value))


@pytest.mark.parametrize(
    "url", ["", "127.0.0.1:8000", "ftp://127.0.0.1", "http://", "http://[", "http://a..b", None]
)
def test_a_bad_url_is_refused_at_once(url):
    with pytest.raises(InvalidArgument, match="URL"):
        Client(url)


def test_other_bad_arguments_are_named(script):
    for name, value in [("timeout", 0), ("timeout", None), ("stream_timeout", -1), ("retry", 3)]:
        with pytest.raises(InvalidArgument, match=name):
            Client(script.url, **{name: value})
    for name, value in [("attempts", 0), ("max_delay", float("nan"))]:
        with pytest.raises(InvalidArgument, match=name):
            Retry(**{name: value})
    with pytest.raises(InvalidArgument, match="JSON"):
        Client(script.url).game("snow-tails").score({"sleds": {1, 2}})
