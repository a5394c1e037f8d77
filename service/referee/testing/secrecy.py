"""Checks that nobody is told what is hidden from them."""

from collections.abc import Iterable
from itertools import takewhile
from random import Random
from typing import Any

import msgspec

from ..engine.documents import Level, to_data
from ..engine.errors import IllegalAction
from ..engine.events import Event, Reshuffled, SecretCards
from ..engine.game import AnyGame
from .failures import Fault, first_difference, require
from .samples import Sample, Turn
from .twins import path_as_text, paths_named, thorough_twin, twin, with_another_value

_LEVELS: tuple[Level, ...] = ("easy", "strong", "easy", "random")


def views_hide_secrets(sample: Sample, turn: Turn) -> None:
    game = sample.game
    for viewer in sample.viewers:
        view = game.view(turn.before, viewer)
        for shown in (view, game.view(turn.after, viewer)):
            has_seed = sample.seed.encode() in msgspec.json.encode(shown)
            require(not has_seed, "A view holds the seed. Leave `rng` out in `make_view`.")
        other = game.view(twin(sample, turn.before, [viewer]), viewer)
        if other != view:
            where = first_difference(to_data(view), to_data(other))
            raise Fault(
                f"`view.{where}` tells {_name(viewer)} about the seed, or about a field that the "
                "same view hides. Leave it out in `make_view`."
            )
        require(
            game.has_secrets or view == game.view(turn.before),
            "Seat {} sees more than a spectator does. Remove `has_secrets = False`.",
            viewer,
        )


def named_secrets_have_one_viewer(sample: Sample, turn: Turn) -> None:
    game, state = sample.game, turn.before
    views = {viewer: game.view(state, viewer) for viewer in sample.viewers}
    for path in sample.some(list(paths_named(to_data(state), list(sample.secrets))), 4):
        if (other := with_another_value(sample, state, path)) is not None:
            told = [viewer for viewer, view in views.items() if game.view(other, viewer) != view]
            require(
                len(told) <= 1 and None not in told,
                "`{}` shows in the views of {}. Hide it in `make_view` from all but its owner, or "
                "pass `check_game` other `secrets` if it is public.",
                path_as_text(path),
                ", ".join(map(_name, told)),
            )


def answers_ignore_secrets(sample: Sample, turn: Turn) -> None:
    game, state = sample.game, turn.before
    for viewer in sample.viewers:
        other = thorough_twin(sample, state, [viewer])
        _same(viewer, "`to_act`", game.to_act(state), game.to_act(other))
        _same(viewer, "`standings`", game.standings(state), game.standings(other))
        if viewer is None:
            for seat in sample.seats:
                for name in ("forced_action", "routine_action"):
                    order, what = getattr(game, name), f"Whether there is a `{name}`"
                    _same(viewer, what, order(state, seat) is None, order(other, seat) is None)
            continue
        listed = list(game.legal_actions(state, viewer))
        _same(viewer, "`list_actions`", listed, list(game.legal_actions(other, viewer)))
        for action in sample.some(listed, 20) + sample.other_actions:
            verdicts = [_verdict(game, each, viewer, action) for each in (state, other)]
            require(
                verdicts[0] == verdicts[1],
                "The preview or the refusal of {} depends on what is hidden from seat {}. Give "
                "`is_chance = True` to the event that reveals it, or keep it out of the refusal.",
                action,
                viewer,
            )


def events_hide_secrets(sample: Sample, turn: Turn) -> None:
    game, (seat, action) = sample.game, (turn.move.seat, turn.move.action)
    for viewer in sample.viewers:
        sent = _until_revealed(turn.events, viewer)
        # The second twin changes the mover's own secrets too, which may forbid the move.
        for viewers in ([viewer, seat], [viewer]):
            other = thorough_twin(sample, turn.before, viewers)
            if seat in viewers or action in game.legal_actions(other, seat):
                require(
                    _until_revealed(game.apply(other, seat, action).events, viewer) == sent,
                    "The events of {} depend on what is hidden from {}. Hide it in the event's "
                    "`seen_by`, or set `is_chance = True` on an event that is meant to reveal it.",
                    action,
                    _name(viewer),
                )


def draws_stay_secret(sample: Sample, turn: Turn) -> None:
    """A chance event may reveal a secret, but not one that the viewer's next view still hides."""
    game, (seat, action) = sample.game, (turn.move.seat, turn.move.action)
    if not game.has_secrets or not any(event.is_chance for event in turn.events):
        return
    for viewer in sample.viewers:
        other = thorough_twin(sample, turn.before, [viewer, seat], reseed=False)
        after, events = game.apply(other, seat, action)
        if game.view(after, viewer) == game.view(turn.after, viewer):
            for ours, theirs in zip(turn.events, events, strict=False):
                # A seat's own draw may show an order that its sorted hand doesn't.
                is_own = viewer is not None and viewer == getattr(ours, "seat", seat)
                require(
                    is_own or ours.seen_by(viewer) == theirs.seen_by(viewer),
                    "The event `{}` tells {} what their view hides. Hide it in `seen_by`.",
                    ours.type,
                    _name(viewer),
                )


def secret_cards_go_to_their_owner(sample: Sample, turn: Turn) -> None:
    for event in turn.events:
        if isinstance(event, SecretCards):
            require(len(event.cards or ()) == event.count, "`{}` miscounts its cards.", event.type)
            for viewer in sample.viewers:
                expected = event.cards if viewer == event.seat else None
                message = "`{}` must show its cards to their owner alone."
                require(event.seen_by(viewer).cards == expected, message, event.type)


def bots_ignore_secrets(sample: Sample) -> None:
    game = sample.game
    for level, turn in zip(_LEVELS, sample.probed, strict=False):
        state = turn.before
        seat = sample.random.choice(game.to_act(state))
        action = game.suggest(state, seat, level, random=Random(1))
        message = "The `{}` bot chose {}. Choose from `decision.actions`."
        require(action in game.legal_actions(state, seat), message, level, action)
        require(
            game.suggest(twin(sample, state, [seat]), seat, level, random=Random(1)) == action,
            "The `{}` bot chose differently from the same view. Use only what `decision` holds, "
            "and take all chance from `decision.random`.",
            level,
        )


def _same(viewer: int | None, what: str, ours: object, theirs: object) -> None:
    require(
        ours == theirs,
        "{} depends on something that is hidden from {}, and so gives it away. Decide it from "
        "what that view holds, or add the field to the view if it is public.",
        what,
        _name(viewer),
    )


def _verdict(game: AnyGame, state: Any, seat: int, action: Any) -> object:
    try:
        return game.preview(state, seat, action)
    except IllegalAction as refusal:
        return refusal.code, refusal.detail


def _until_revealed(events: Iterable[Event], viewer: int | None) -> list[Event]:
    """A roll, a turned card or the viewer's own draw rightly shows what was secret until then."""

    def shows_nothing(event: Event) -> bool:
        if isinstance(event, SecretCards):
            return event.seat != viewer or not event.is_chance
        return isinstance(event, Reshuffled) or not event.is_chance

    return [event.seen_by(viewer) for event in takewhile(shows_nothing, events)]


def _name(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"
