"""Which actions are allowed. Listing and judging rest on the same few facts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import UNSET

from ...engine.errors import IllegalAction
from ...engine.game import not_your_turn
from .actions import Action, Discard, Play
from .components import HAND_SIZE
from .driving import PLACES, Setting, drift_choices, placements, without
from .events import Place
from .state import Sled, SledView, State


def legal_actions(state: State, seat: int) -> Sequence[Action]:
    if seat != state.order[0]:
        return ()
    sled = state.sleds[seat]
    if state.phase == "discard":
        return _discards(sled.hand, excess_cards(sled))
    setting, strict, first_round = setting_of(sled), state.strict_bonus, state.round == 1
    if not sled.hand:
        return _moves(0, (), setting, _bonus_objection(setting, strict, first_round) is None)
    plays: tuple[Play, ...] = ()
    for value in dict.fromkeys(sled.hand):
        count = min(sled.hand.count(value), len(PLACES))
        plays += _plays(setting, value, count, strict, strict and first_round)
    return plays


@lru_cache(maxsize=4096)
def _plays(
    before: Setting, value: int, count: int, strict: bool, first_round: bool
) -> tuple[Play, ...]:
    plays: tuple[Play, ...] = ()
    for places in placements(count):
        after = before.with_cards(value, places)
        plays += _moves(value, places, after, _bonus_objection(after, strict, first_round) is None)
    return plays


@lru_cache(maxsize=1024)
def _moves(
    value: int, places: tuple[Place, ...], setting: Setting, may_take_bonus: bool
) -> tuple[Play, ...]:
    left, right, brake = (value if place in places else UNSET for place in PLACES)
    return tuple(
        Play(left, right, brake, drift_at, bonus)
        for drift_at in drift_choices(setting.speed, setting.drifts)
        for bonus in ((False, True) if may_take_bonus else (False,))
    )


@lru_cache(maxsize=256)
def _discards(hand: tuple[int, ...], excess: int) -> tuple[Discard, ...]:
    choices = sorted(without(hand, kept) for kept in _selections(hand, len(hand) - excess))
    return tuple(map(Discard, choices))


def _selections(hand: tuple[int, ...], size: int) -> Iterator[tuple[int, ...]]:
    choices = combinations_with_replacement(sorted(set(hand)), size)
    return (cards for cards in choices if _holds(hand, cards))


def judge(state: State, seat: int, action: Action) -> None:
    """Raises the first refusal that the action earns."""
    if seat != state.order[0]:
        raise not_your_turn(seat, state.order[:1])
    if action.type != state.phase:
        detail = f"Seat {seat} must {state.phase} now, not {action.type}."
        raise IllegalAction("wrong_phase", detail)
    sled = state.sleds[seat]
    if isinstance(action, Discard):
        _judge_discard(sled, action)
        return
    _judge_cards(sled.hand, action)
    setting = setting_of(sled).with_cards(*cards_of(action))
    if action.bonus and (why := _bonus_objection(setting, state.strict_bonus, state.round == 1)):
        raise IllegalAction("bonus_not_allowed", why)
    # Nobody has to avoid a crash (ruling), so the track has no say in what is legal.
    _judge_drift(setting, action.drift_at)


def _judge_cards(hand: tuple[int, ...], play: Play) -> None:
    cards = [card for card in (play.left, play.right, play.brake) if card is not UNSET]
    # An empty hand is excused from playing a card (ruling).
    if hand and not cards:
        detail = f"You hold {_listed(hand)}, so a card must go on a dog or on the brake."
        raise IllegalAction("must_play_a_card", detail)
    if len(set(cards)) > 1:
        detail = f"The cards of a turn must have one value; you gave {_listed(cards)}."
        raise IllegalAction("cards_differ", detail)
    _judge_held(hand, cards)


def _bonus_objection(setting: Setting, strict: bool, first_round: bool) -> str | None:
    left, right, brake = setting
    if left != right:
        return f"The bonus needs equal dogs; yours would be {left} and {right}."
    if strict and first_round:
        return "With strict_bonus, there is no bonus in round 1."
    if strict and setting.speed == 0:
        return (
            "With strict_bonus, there is no bonus at speed 0, "
            f"which is what dogs {left} and {right} make with brake {brake}."
        )
    return None


def _judge_drift(setting: Setting, drift_at: tuple[int, ...]) -> None:
    speed, drifts = setting.speed, setting.drifts
    if len(drift_at) != drifts:
        raise IllegalAction(
            "wrong_drift",
            f"Speed {speed} with dogs {setting.left} and {setting.right} needs "
            f"{_counted(drifts, 'drift step')}; you gave {len(drift_at)}.",
        )
    for step in drift_at:
        if not 1 <= step <= speed:
            detail = f"At speed {speed} there is no step {step}: steps count from 1 to the speed."
            raise IllegalAction("wrong_drift", detail)
        if drift_at.count(step) > 1:
            detail = f"Step {step} is named more than once; a step drifts by only one lane."
            raise IllegalAction("wrong_drift", detail)


def _judge_discard(sled: Sled, discard: Discard) -> None:
    if len(discard.cards) != excess_cards(sled):
        raise IllegalAction(
            "wrong_discard_count",
            f"With {_counted(len(sled.hand), 'dog card')} and {_counted(sled.dents, 'dent')} "
            f"you must discard {excess_cards(sled)}; you gave {len(discard.cards)}.",
        )
    _judge_held(sled.hand, discard.cards)


def _judge_held(hand: tuple[int, ...], cards: Sequence[int]) -> None:
    if not _holds(hand, cards):
        detail = f"You gave {_listed(cards)}, but you hold {_listed(hand) or 'no dog card'}."
        raise IllegalAction("card_not_in_hand", detail)


def setting_of(sled: Sled | SledView) -> Setting:
    return Setting(sled.left, sled.right, sled.brake)


def cards_of(play: Play) -> tuple[int, tuple[Place, ...]]:
    """The one value that is played (0 if none is), and the places that get it."""
    value = play.left or play.right or play.brake or 0
    return value, tuple([place for place in PLACES if getattr(play, place) is not UNSET])


def excess_cards(sled: Sled) -> int:
    """By how much the hand is over five, dents included. Negative when it is short."""
    return len(sled.hand) + sled.dents - HAND_SIZE


def _holds(hand: tuple[int, ...], cards: Sequence[int]) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)


def _listed(cards: Sequence[int]) -> str:
    return ", ".join(map(str, cards))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
