"""Retries, timeouts, and answers that aren't Referee's."""

import logging
import pickle
import random
import threading
import traceback

import pytest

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
from tests.client.helpers import QUICK, answer, no_browser, problem, python_only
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
@no_browser
def test_a_temporary_failure_is_retried(connect, script, failure):
    script.answers = [failure, GAMES]
    assert connect(script.url, retry=QUICK).games() == []
    assert len(script.requests) == 2


@pytest.mark.parametrize("status", [400, 401, 403, 404, 405, 409, 413, 422, 500])
@no_browser
def test_a_lasting_refusal_is_not_retried(connect, script, status):
    script.answers = [problem(status, "a_new_code")]
    with pytest.raises(Refusal) as caught:
        connect(script.url).games()
    assert (caught.value.status, caught.value.code) == (status, "a_new_code")
    assert len(script.requests) == 1


@python_only
def test_delays_double_up_to_the_longest_and_then_the_error_is_raised(connect, script, sleeps):
    script.answers = [problem(503, "draining")] * 7
    seeded = random.getstate()
    with pytest.raises(Unavailable) as caught:
        connect(script.url, retry=Retry(max_delay=3)).games()
    for slept, most in zip(sleeps, [0.25, 0.5, 1, 2, 3, 3], strict=True):
        assert most / 2 <= slept <= most
    assert not caught.value.uncertain
    assert random.getstate() == seeded


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Mon, 01 Jan 2024 12:00:09 GMT", 9), (NOON, 0), ("soon", 0), ("-5", 0), ("nan", 0)],
)
@python_only
def test_retry_after_is_honoured(connect, script, sleeps, header, seconds):
    script.answers = [problem(429, "rate_limited", Retry_After=header, Date=NOON), GAMES]
    connect(script.url).games()
    assert seconds < sleeps[0] <= seconds + 0.25


@no_browser
def test_a_long_retry_after_is_raised_at_once(connect, script, sleeps):
    script.answers = [problem(429, "rate_limited", Retry_After=3600)]
    with pytest.raises(RateLimited) as caught:
        connect(script.url).games()
    assert (caught.value.retry_after, sleeps) == (3600, [])


@no_browser
def test_health_checks_ask_once(connect, script):
    script.answers = [problem(503, "draining"), answer(200, {"status": "ok"})]
    with pytest.raises(Unavailable):
        connect(script.url).check_ready()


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
@no_browser
def test_an_answer_that_is_not_referee_s_is_a_typed_error(connect, script, page):
    script.answers = [page] * QUICK.attempts
    with pytest.raises(UnexpectedAnswer) as caught:
        connect(script.url, retry=QUICK).games()
    assert caught.value.status == int(page.split()[1])


@no_browser
def test_a_redirect_is_not_followed(connect, script):
    script.answers = [answer(308, Location=f"{script.url}/elsewhere"), GAMES]
    with pytest.raises(UnexpectedAnswer, match="final URL"):
        connect(script.url, api_key="key").games()


@pytest.mark.parametrize("start", [b"", answer(200, "{", Content_Length=99)])
@no_browser
def test_silence_times_out(connect, script, start):
    over = threading.Event()
    script.answers = [[start, over]]
    with pytest.raises(ConnectionFailed) as caught:
        connect(script.url, timeout=0.2, retry=Retry(attempts=1)).games()
    over.set()
    assert caught.value.code == "timeout"
    assert caught.value.uncertain or not script.requests


@no_browser
def test_a_refused_connection_certainly_changed_nothing(connect):
    with pytest.raises(ConnectionFailed, match=r"(?i)refused") as caught:
        connect(f"http://127.0.0.1:{free_port()}", retry=QUICK).games()
    assert not caught.value.uncertain


@python_only
def test_a_netrc_file_replaces_no_token(connect, server, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    game = connect(server.url).game("snow-tails")
    match = game.create_match([{}, {}])
    assert match.seat(1).read()["you"] == 1
    assert game.match(match.id).read()["you"] is None


@python_only
def test_secrets_show_in_no_repr_error_or_log(connect, script, caplog):
    secret = "-".join(["very", "secret"] * 3)
    created = {"match": {"id": "m"}, "host_token": secret, "seat_tokens": [secret]}
    echo = answer(502, f"Authorization: Bearer {secret}", "text/plain")
    script.answers = [answer(201, created), *[echo] * 4, *[b""] * 4]
    client = connect(script.url, api_key=secret, retry=QUICK)
    game = client.game("snow-tails")
    match = game.create_match([{}])
    shown = [
        repr(thing) + repr(thing._transport) + repr(thing._transport.settings)
        for thing in (client, game, match)
    ]
    shown.append(repr(match.seat(0)))
    caplog.set_level(logging.DEBUG)
    for fail in (
        match.abort,
        match.seat(0).read,
        lambda: game.seat("m", f"{secret}\n{secret}"),
        lambda: match.join(token=f"{secret}é"),
        lambda: connect(script.url, api_key=f"{secret}\r\nX: y"),
        lambda: connect(script.url.replace("//", f"//me:{secret}@")),
        lambda: connect(script.url.replace("//", f"//me:{secret}@") + "x"),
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
@no_browser
def test_a_bad_url_is_refused_at_once(connect, url):
    with pytest.raises(InvalidArgument, match="URL"):
        connect(url)


def test_other_bad_arguments_are_named(script):
    for name, value in [
        ("timeout", 0),
        ("timeout", None),
        ("stream_timeout", -1),
        ("retry", 3),
        ("lang", 1),
        ("session", 1),
    ]:
        with pytest.raises(InvalidArgument, match=name):
            Client(script.url, **{name: value})
    for name, value in [("attempts", 0), ("max_delay", float("nan"))]:
        with pytest.raises(InvalidArgument, match=name):
            Retry(**{name: value})
    with pytest.raises(InvalidArgument, match="`players` must be a list, not str"):
        Client(script.url).pairings("ab", table_size=2)
    with pytest.raises(InvalidArgument, match="Record must be a dict"):
        Client(script.url).game("snow-tails").replay("record.json")
    with pytest.raises(InvalidArgument, match="host's token"):
        Client(script.url).game("snow-tails").host("m")
    with pytest.raises(InvalidArgument, match="JSON"):
        Client(script.url).game("snow-tails").score({"sleds": {1, 2}})
