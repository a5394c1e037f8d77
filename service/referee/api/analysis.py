"""Evaluations and reviews: of a state or a Record that the caller holds, and in a stored match."""

from collections.abc import Sequence
from typing import Any

from flask import Response, g

from .. import analysis
from ..analysis import Evaluation, Review
from ..engine.documents import MAX_COUNT, MAX_MOVES
from ..engine.game import AnyGame
from ..fairness import costly_work, pause
from ..games import Record
from ..words import evaluation_in_words, review_in_words
from .fields import Body, DocumentField, Query, RequestSchema, query_whole, text, whole
from .game_schemas import RecordRequest, StateRequest, moves_of, options_of
from .match_support import credentials, matches_of, private, read_match
from .operations import Resource
from .problems import ILLEGAL_ACTION

blueprint = Resource(
    "analysis",
    __name__,
    path="/v1/games/{game}",
    tag="analysis",
    about="Win chances, hints and reviews.",
)

Names = Sequence[str | None]


class EvaluateRequest(StateRequest):
    """A position, and whose knowledge to judge it by."""

    seat = whole(0, 99, "The seat, from 0. Left out, a spectator.")


class ReviewRequest(RecordRequest):
    """A Record. Its game need not have ended."""

    game = text(64, "The game's id.")
    rules = whole(1, MAX_COUNT, "The version of the rules. Left out, it is the newest.")
    player_count = whole(0, 99, "How many played.", required=True)
    options = DocumentField(options_of, "The options, as they were given.")
    seed = text(128, "The seed of every shuffle and roll.", required=True)
    moves = DocumentField(moves_of, "The moves, in order.", required=True)


class ReviewQuery(RequestSchema):
    """Which moves to review."""

    seat = query_whole(0, 99, "Only this seat's moves. Left out, everyone's.")
    after_index = query_whole(
        0, MAX_MOVES, "Only moves after this one. Left out, the first page, which has the chart."
    )


@blueprint.operation(
    "evaluate{Game}State",
    "POST",
    "/evaluate",
    access="api_key",
    body=EvaluateRequest,
    answer=Evaluation,
    costly=True,
)
def evaluate(game: AnyGame, body: Body, lang: str | None) -> Evaluation[Any]:
    """Give the win chances and the best actions

    Only what the seat may know is used, and the same request always gets the same answer.
    """
    return _evaluation(game, body["state"], body.get("seat"), body.get("names", ()), lang)


@blueprint.operation(
    "review{Game}Record",
    "POST",
    "/review",
    access="api_key",
    body=ReviewRequest,
    query=ReviewQuery,
    answer=Review,
    errors=(ILLEGAL_ACTION,),
    costly=True,
)
def review(game: AnyGame, body: Body, query: Query, lang: str | None) -> Review[Any]:
    """Review a Record

    Each move is compared with the best that its player could have known of. While `more` is true,
    ask again with the last move's `index` as `after_index`.
    """
    g.names = names = body.pop("names", ())  # The error handler words an illegal move with them.
    defaults: dict[str, Any] = {"game": game.id, "rules": game.about.rules[-1], "options": None}
    return _review(game, Record(**defaults | body), query, names, lang)


@blueprint.operation(
    "get{Game}Evaluation",
    "GET",
    "/matches/{id}/evaluation",
    access="reader",
    answer=Evaluation,
    errors=("forbidden", "match_not_started"),
    costly=True,
)
def evaluate_match(game: AnyGame, match_id: str, lang: str | None) -> Response:
    """Get a match's win chances, and a hint

    With a seat's token, from what that seat may know; without one, from what a spectator may. The
    match must have been created with `allow_hints`.
    """
    reading = matches_of(game).read_for_hint(match_id, credentials())
    return private(_evaluation(game, reading.match.state, reading.viewer.seat, reading.names, lang))


@blueprint.operation(
    "get{Game}Review",
    "GET",
    "/matches/{id}/review",
    access="reader",
    query=ReviewQuery,
    answer=Review,
    errors=("match_not_ended",),
    costly=True,
)
def review_match(game: AnyGame, match_id: str, query: Query, lang: str | None) -> Response:
    """Review an ended match

    The review of its Record, so moves that were undone are not in it. It needs no `allow_hints`.
    """
    reading = read_match(game, match_id)
    record = matches_of(game).record(reading.match)
    return private(_review(game, record, query, reading.names, lang))


def _evaluation(
    game: AnyGame, state: object, seat: int | None, names: Names, lang: str | None
) -> Evaluation[Any]:
    with costly_work():
        found = analysis.evaluate(game, state, seat, pause=pause)
        if lang is None:
            return found
        return evaluation_in_words(game, game.words(lang, names), found, state, seat)


def _review(
    game: AnyGame, record: Record[Any, Any], query: Query, names: Names, lang: str | None
) -> Review[Any]:
    with costly_work():
        page = analysis.review(game, record, **query, pause=pause)
        return review_in_words(game, game.words(lang, names), page, record, pause) if lang else page
