"""An app's feed, webhooks and erasure, in every client."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook
from werkzeug.datastructures import Headers

from referee_client import (
    CursorExpired,
    InvalidArgument,
    InvalidWebhook,
    Unauthorized,
    verify_webhook,
)
from tests.client.helpers import APP_KEY, QUICK, answer, no_browser, problem

OLD, NEW = "whsec_" + "b2xk" * 8, "whsec_" + "bmV3" * 10 + "IQ=="
BODY = json.dumps({"id": "event-1", "type": "match.created", "note": "Zoë"}, ensure_ascii=False)


@pytest.fixture
def app(connect, app_server):
    return connect(app_server.url, api_key=APP_KEY)


def latest_cursor(app):
    page = app.events(limit=1000)
    while page["events"]:
        page = app.events(after=page["cursor"], limit=1000)
    return page["cursor"]


def test_the_feed_follows_from_a_cursor_and_resumes_from_a_page_s(app):
    feed = app.feed(after=latest_cursor(app), limit=1)
    match = app.game("cool-runnings").create_match([{}, {}])
    created, turn = next(feed), next(feed)
    match.abort()
    pages = [created, turn, next(feed)]
    assert [[(e["type"], e["data"]["id"]) for e in page["events"]] for page in pages] == [
        [(f"match.{kind}", match.id)] for kind in ("created", "turn", "ended")
    ]
    assert next(app.feed(after=created["cursor"]))["events"] == turn["events"] + pages[2]["events"]


@no_browser
def test_the_feed_outlasts_failures_and_quiet_spells_but_not_an_expired_cursor(connect, script):
    page = {"events": [{"id": "e"}], "cursor": "c+3"}
    script.answers = [
        answer(200, {"events": [], "cursor": "c1"}),
        problem(503, "store_unavailable"),
        answer(200, {"events": [], "cursor": "c2"}),
        answer(200, page),
        problem(410, "cursor_expired"),
    ]
    feed = connect(script.url, stream_retry=QUICK).feed()
    assert next(feed) == page
    with pytest.raises(CursorExpired):
        next(feed)
    queries = [request.path.partition("?")[2] for request in script.requests]
    assert queries == ["", *(f"after={c}&wait=25" for c in ("c1", "c1", "c2", "c%2B3"))]


def test_any_player_id_is_listed_and_erased(app, flavour):
    for player in (f"a/b?c#d%2F+{flavour}", f" é {flavour} "):
        match = app.game("cool-runnings").create_match([{"player_id": player}, {}])
        seat = match.seat(0)
        assert [summary["id"] for summary in app.matches(player_id=player)] == [match.id]
        app.erase_player(player)
        assert list(app.matches(player_id=player)) == []
        with pytest.raises(Unauthorized):
            seat.read()
    for player in ("", "..", None, "\ud800"):
        with pytest.raises(InvalidArgument):
            app.erase_player(player)


def signed(*secrets, body=BODY, age=0):
    """The headers that the standardwebhooks library gives."""
    at = datetime.now(UTC) - timedelta(seconds=age)
    signatures = " ".join(Webhook(secret).sign("event-1", at, body) for secret in secrets)
    timestamp = str(int(at.timestamp()))
    return {
        "Webhook-Id": "event-1",
        "Webhook-Timestamp": timestamp,
        "Webhook-Signature": signatures,
    }


@pytest.fixture
def verify(runtimes, flavour):
    return runtimes(flavour).verify_webhook


def test_a_webhook_verifies_with_either_secret_of_a_rotation(verify):
    for headers, secrets in [
        (signed(OLD, NEW), OLD),
        (signed(OLD, NEW), f"{NEW}\n"),
        (signed(NEW), [OLD, NEW]),
    ]:
        assert verify(BODY.encode(), headers, secrets) == json.loads(BODY)


def test_a_webhook_takes_a_framework_s_headers():
    assert verify_webhook(BODY, Headers(signed(NEW)), NEW)["id"] == "event-1"


def test_a_forged_stale_or_broken_webhook_is_refused(verify):
    for body, headers, cause in [
        (BODY + " ", signed(NEW), "No signature matches"),
        (BODY, signed(OLD), "No signature matches"),
        (BODY, signed(NEW) | {"Webhook-Id": "event-2"}, "No signature matches"),
        (BODY, signed(NEW) | {"Webhook-Signature": "v1, v1,é v1,AAAA x"}, "No signature matches"),
        (BODY, signed(NEW, age=900), "timestamp"),
        (BODY, signed(NEW, age=-900), "timestamp"),
        (BODY, signed(NEW) | {"Webhook-Timestamp": "soon"}, "timestamp"),
        (BODY, {}, "no `webhook-id` header"),
        ("[]", signed(NEW, body="[]"), "not a JSON object"),
    ]:
        with pytest.raises(InvalidWebhook, match=cause):
            verify(body, headers, NEW)


def test_a_parsed_body_or_a_bad_secret_is_the_caller_s_mistake(verify):
    with pytest.raises(InvalidArgument, match="not parsed"):
        verify(json.loads(BODY), signed(NEW), NEW)
    for secret in ("", "whsec_", "whsec_not base64!", None, []):
        with pytest.raises(InvalidArgument, match="whsec_"):
            verify(BODY, signed(NEW), secret)
