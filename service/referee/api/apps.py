"""The routes that only an app's key opens: its matches, its events, and erasing a player."""

from typing import get_args

import flask
import msgspec
from marshmallow import ValidationError, validates_schema

from ..apps.erasure import erase_player
from ..engine.documents import Document
from ..events.documents import AppEvent
from ..games import GAMES, InvalidInput
from ..matches.documents import MatchSummary
from ..matches.stored import Status
from ..stores.apps import MatchFilter
from ..stores.errors import BadCursor, CursorExpired
from .auth import calling_app
from .fields import Query, RequestSchema, choice, query_flag, query_whole, text
from .operations import Resource, Webhook
from .problems import ApiError, define_problem
from .responses import empty_response, json_response
from .services import services

_MAX_PLAYER_ID = 64
_MAX_CURSOR = 1000
_NOT_STORED = (("Cache-Control", "no-store"),)

define_problem("cursor_expired", 410, "Events after the cursor have expired.")

blueprint = Resource(
    "apps",
    __name__,
    path="/v1",
    tag="Apps",
    about="For a back end that owns its matches. These routes need an app's key.",
)
blueprint.webhooks.append(
    Webhook(
        "appEvent",
        AppEvent,
        "An event of one of the app's matches\n\n"
        "Sent to the app's `webhook_url`, and signed as the Standard Webhooks specification says."
        " Answer with a 2xx within 10 seconds, or it is sent again. An event may arrive twice, and"
        " out of order: go by `id` and `sequence`.",
        {
            "webhook-id": "The event's `id`.",
            "webhook-timestamp": "When this attempt was signed, in seconds since the epoch.",
            "webhook-signature": "A signature by each of the app's secrets, with spaces between.",
        },
    )
)


class MatchPage(Document, frozen=True):
    """A page of an app's matches."""

    matches: list[MatchSummary]
    """Newest first, by creation."""
    cursor: str | None
    """Send it with the same filters for the next page. Null at the end."""


class EventPage(Document, frozen=True):
    """A page of an app's feed."""

    events: list[AppEvent]
    """Each match's events are in order. Empty if there is nothing new."""
    cursor: str
    """Send it as `after` for what follows. Keep it even when there are no events."""


class ListQuery(RequestSchema):
    game = choice(list(GAMES), "Only matches of this game.")
    status = choice(get_args(Status), "Only matches with this status.")
    player_id = text(_MAX_PLAYER_ID, "Only matches in which this player has a seat.")
    awaiting = query_flag("If true, only matches in which `player_id` is to act.")
    limit = query_whole(1, 200, "The most matches to answer with; 50 if left out.")
    cursor = text(_MAX_CURSOR, "The `cursor` of the page before.")

    @validates_schema
    def _check_awaiting(self, query: Query, **options: object) -> None:
        if query.get("awaiting") and "player_id" not in query:
            raise ValidationError("Say who is awaited, with `player_id`.", "awaiting")


class FeedQuery(RequestSchema):
    after = text(_MAX_CURSOR, "The `cursor` of the page before. Left out, from the oldest kept.")
    limit = query_whole(1, 1000, "The most events to answer with; 100 if left out.")
    wait = query_whole(0, 30, "If there is no event yet, how many seconds to wait for one.")


@blueprint.operation(
    "listMatches", "GET", "/matches", access="app", query=ListQuery, answer=MatchPage
)
def list_matches(query: Query) -> flask.Response:
    """List the app's matches

    A match that is created while you page through comes before your first page, so no match is
    listed twice.
    """
    where = MatchFilter(
        query.get("game"), query.get("status"), query.get("player_id"), query.get("awaiting", False)
    )
    try:
        page = services().store.apps.list_matches(
            _app_name(), where, query.get("limit", 50), query.get("cursor")
        )
    except BadCursor:
        raise InvalidInput("cursor", "This is not a cursor that this route gave you.") from None
    return _page("matches", page.summaries, page.cursor)


@blueprint.operation(
    "listEvents",
    "GET",
    "/events",
    access="app",
    query=FeedQuery,
    answer=EventPage,
    errors=("cursor_expired", "too_many_streams"),
)
def list_events(query: Query) -> flask.Response:
    """Read the app's feed of events

    Every acknowledged change has its events here exactly once. They are kept for three days, unless
    the operator has chosen another time.
    """
    after, limit, wait = query.get("after"), query.get("limit", 100), query.get("wait", 0)
    try:
        page = services().feed.read(_app_name(), after, limit, wait, lambda: services().draining)
    except BadCursor:
        raise InvalidInput("after", "This is not a cursor that this route gave you.") from None
    except CursorExpired:
        raise ApiError(
            "cursor_expired",
            "Events after this cursor have expired. Catch up from GET /v1/matches, and then read"
            " the feed without `after`.",
        ) from None
    return _page("events", page.events, page.cursor)


@blueprint.operation(
    "erasePlayer", "DELETE", "/players/{player_id}", access="app", answer=None, status=204
)
def erase(player_id: str) -> flask.Response:
    """Erase a player

    They are removed from live matches, and their tokens die. Their name and id are removed from
    the app's matches, logs and feed. The matches and their `metadata` stay. It is safe to repeat,
    and an id that no match has gets the same answer.
    """
    if len(player_id) > _MAX_PLAYER_ID:
        raise InvalidInput("player_id", f"Must be 1 to {_MAX_PLAYER_ID} characters long.")
    erase_player(services().store.apps, services().matches, _app_name(), player_id)
    return empty_response(204)


def _app_name() -> str:
    app = calling_app()
    assert app, "The route's access was checked first."
    return app.name


def _page(name: str, documents: list[bytes], cursor: str | None) -> flask.Response:
    """The documents were stored as JSON, and are sent as they are."""
    return json_response({name: list(map(msgspec.Raw, documents)), "cursor": cursor}, _NOT_STORED)
