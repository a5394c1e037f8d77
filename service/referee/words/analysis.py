"""Words for evaluations and reviews."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from ..analysis.documents import Evaluation, Review, ReviewedMove, TurningPoint
from ..engine.documents import Record
from ..engine.events import CardsDrawn, Event, GameEnded, Reshuffled, TurnStarted
from ..engine.game import AnyGame, Pause
from ..engine.words import Words

AnyWords = Words[Any, Any]

_MOST_SENTENCES = 4
_MOVES_PER_PAUSE = 64


def evaluation_in_words(
    game: AnyGame, words: AnyWords, evaluation: Evaluation[Any], state: object, seat: int | None
) -> Evaluation[Any]:
    rated = evaluation.actions
    if seat is not None and rated:
        labels = words.labels(game.view(state, seat), seat, [each.action for each in rated])
        rated = tuple(replace(r, label=label) for r, label in zip(rated, labels, strict=True))
    return replace(evaluation, actions=rated, text=_chances(game, words, evaluation.win_chances))


def _chances(game: AnyGame, words: AnyWords, chances: Sequence[float]) -> str:
    if game.about.cooperative:
        return words.say(
            "The team’s chance of winning is {chance}.", chance=words.percent(chances[0])
        )
    each = [
        words.say("{chance} for {name}", chance=words.percent(chance), name=words.name(seat))
        for seat, chance in enumerate(chances)
    ]
    return words.say("The chances of winning are {chances}.", chances=words.all_of(each))


def review_in_words(
    game: AnyGame, words: AnyWords, review: Review[Any], record: Record[Any, Any], pause: Pause
) -> Review[Any]:
    """People count moves from 1, so a sentence's move 1 has the `index` 0."""
    moves = {move.index: move for move in review.moves}
    points = {point.index: point for point in review.turning_points}
    chart = {point.index: point.win_chances for point in review.chart}
    state = game.new(record.player_count, record.options, record.seed, record.rules)
    for index, move in enumerate(record.moves[: max([*moves, *points], default=-1) + 1]):
        if index in moves:
            moves[index] = _move(words, game.view(state, move.seat), moves[index])
        state, events = game.apply(state, move.seat, move.action)
        if point := points.get(index):
            swing = _swing(game, words, point, chart[index], chart[point.to_index])
            story = _story(words, events) if point.to_index == index + 1 else []
            points[index] = replace(point, text=" ".join([swing, *story]))
        if index % _MOVES_PER_PAUSE == 0:
            pause()
    return replace(review, moves=tuple(moves.values()), turning_points=tuple(points.values()))


def _move(words: AnyWords, view: object, move: ReviewedMove[Any]) -> ReviewedMove[Any]:
    label, best = (words.label(view, move.seat, action) for action in (move.action, move.best))
    chance, best_chance = words.percent(move.win_chance), words.percent(move.best_win_chance)
    figures = {"number": move.index + 1, "name": words.name(move.seat), "label": label}
    if chance == best_chance:
        text = words.say(
            "Move {number}: {name} chose “{label}”, as good as any, with a chance of {chance}.",
            chance=chance,
            **figures,
        )
    else:
        text = words.say(
            "Move {number}: {name} chose “{label}” with a chance of {chance}, where “{best}” "
            "gave {best_chance}.",
            chance=chance,
            best=best,
            best_chance=best_chance,
            **figures,
        )
    return replace(move, label=label, best_label=best, text=text)


def _swing(
    game: AnyGame,
    words: AnyWords,
    point: TurningPoint,
    before: Sequence[float],
    after: Sequence[float],
) -> str:
    """Tells of the seat whose chance changed most, and of two alike, the one that gained."""
    changes = point.changes
    seat = max(range(len(changes)), key=lambda s: (round(abs(changes[s]), 2), changes[s]))
    if point.to_index == point.index + 1:
        moves = words.say("On move {number}", number=point.to_index)
    else:
        moves = words.say(
            "Over moves {first} to {last}", first=point.index + 1, last=point.to_index
        )
    figures = {
        "moves": moves,
        "old": words.percent(before[seat]),
        "new": words.percent(after[seat]),
    }
    if game.about.cooperative:
        return words.say("{moves}, the team’s chance went from {old} to {new}.", **figures)
    return words.say(
        "{moves}, {name}’s chance went from {old} to {new}.", name=words.name(seat), **figures
    )


def _story(words: AnyWords, events: Sequence[Event]) -> list[str]:
    """What the move did, as a spectator saw it, without the drawing and passing on that follow."""
    own = takewhile(lambda e: not isinstance(e, CardsDrawn | Reshuffled | TurnStarted), events)
    told = [event for event in own if not isinstance(event, GameEnded)][:_MOST_SENTENCES]
    told += [event for event in events if isinstance(event, GameEnded)]
    return [words.text(event.seen_by(None)) for event in told]
