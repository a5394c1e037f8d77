"""Evaluations and reviews: of a state or a Record that the caller holds, and in a stored match."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, pre_load

from .. import analysis
from ..analysis import Evaluation, Review
from ..engine.documents import MAX_COUNT, MAX_MOVES
from ..engine.game import AnyGame
from ..fairness import costly_work, pause
from ..games import Record
from .fields import Body, DocumentField, Query, RequestSchema, query_whole, text, whole
from .game_schemas import NamedRequest, StateRequest, _moves_of, options_of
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


class EvaluateRequest(StateRequest):
    """A position, and whose knowledge to judge it by."""

    seat = whole(0, 99, "The seat, from 0. Left out, a spectator.")


class ReviewRequest(NamedRequest):
    """A Record. Its game need not have ended."""

    game = text(64, "The game's id.")
    rules = whole(1, MAX_COUNT, "The version of the rules. Left out, it is the newest.")
    player_count = whole(0, 99, "How many played.", required=True)
    options = DocumentField(options_of, "The options, as they were given.")
    seed = text(128, "The seed of every shuffle and roll.", required=True)
    moves = DocumentField(_moves_of, "The moves, in order.", required=True)

    @pre_load
    def _check_game_first(self, body: object, **_: object) -> object:
        """Otherwise another game's Record would be blamed on its first move."""
        assert self.for_game
        if isinstance(body, dict) and body.get("game") not in (None, self.for_game.id):
            raise ValidationError(f"This is not a Record of {self.for_game.id}.", "game")
        return body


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
def evaluate(game: AnyGame, body: Body) -> Evaluation[Any]:
    """Give the win chances and the best actions

    Only what the seat may know is used, and the same request always gets the same answer.
    """
    with costly_work():
        return analysis.evaluate(game, body["state"], body.get("seat"), pause=pause)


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
def review(game: AnyGame, body: Body, query: Query) -> Review[Any]:
    """Review a Record

    Each move is compared with the best that its player could have known of. While `more` is true,
    ask again with the last move's `index` as `after_index`.
    """
    body.pop("names", None)
    defaults: dict[str, Any] = {"game": game.id, "rules": game.about.rules[-1], "options": None}
    with costly_work():
        return analysis.review(game, Record(**defaults | body), **query, pause=pause)


@blueprint.operation(
    "get{Game}Evaluation",
    "GET",
    "/matches/{id}/evaluation",
    access="reader",
    answer=Evaluation,
    errors=("forbidden", "match_not_started"),
    costly=True,
)
def evaluate_match(game: AnyGame, match_id: str) -> Response:
    """Get a match's win chances, and a hint

    With a seat's token, from what that seat may know; without one, from what a spectator may. The
    match must have been created with `allow_hints`.
    """
    reading = matches_of(game).read_for_hint(match_id, credentials())
    with costly_work():
        evaluation = analysis.evaluate(game, reading.match.state, reading.viewer.seat, pause=pause)
    return private(evaluation)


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
def review_match(game: AnyGame, match_id: str, query: Query) -> Response:
    """Review an ended match

    The review of its Record, so moves that were undone are not in it. It needs no `allow_hints`.
    """
    record = matches_of(game).record(read_match(game, match_id).match)
    with costly_work():
        page = analysis.review(game, record, **query, pause=pause)
    return private(page)
