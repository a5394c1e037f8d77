"""Evaluates a position. Past `evaluate`, nothing here is given the state."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from ..engine.analysis import Chances, Question
from ..engine.game import AnyGame, Pause
from .documents import Evaluation, RatedAction
from .playouts import chances_at_end, estimate_by_playouts

DECIMALS = 4


def evaluate(
    game: AnyGame, state: Any, seat: int | None = None, *, pause: Pause = lambda: None
) -> Evaluation[Any]:
    """Everyone's win chances and the seat's best actions, from what the seat may know.

    Without a seat, from what a spectator may know. The same view always gets the same answer.
    """
    if isinstance(state, dict):
        state = game.read_state(state)
    view = game.view(state, seat)
    if state.result:
        return Evaluation(_rounded(chances_at_end(game, state)), (), "result")
    actions = () if seat is None else choices(game, state, seat)
    question = Question(view, seat, actions, Random(msgspec.json.encode((view, seat))), pause)
    estimate = game.estimate(question) or estimate_by_playouts(
        game, question, game.standings(state)
    )
    if seat is None or not actions:
        return Evaluation(_rounded(estimate.chances[0]), (), estimate.method)
    rows = sorted(zip(actions, estimate.chances, strict=True), key=lambda row: -row[1][seat])
    rated = [RatedAction(action, _rounded(chances)[seat]) for action, chances in rows]
    return Evaluation(_rounded(rows[0][1]), tuple(rated), estimate.method)


def choices(game: AnyGame, state: Any, seat: int) -> Sequence[Any]:
    """The seat's legal actions, without those that only report what happened at a real table."""
    legal = [a for a in game.legal_actions(state, seat) if a.type not in game.never_suggested]
    if game.is_reported(state):
        # A preview stops at the first event of chance, so that of a real die's face is empty.
        return [action for action in legal if game.preview(state, seat, action)]
    return legal


def _rounded(chances: Chances) -> tuple[float, ...]:
    return tuple([round(min(max(0.0, float(chance)), 1.0), DECIMALS) for chance in chances])
