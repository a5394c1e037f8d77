"""Snow Tails in words: prompts and refusals. See also `labels` and `sentences`."""

from collections.abc import Sequence
from typing import cast

from msgspec import UNSET

from ...engine.events import Event
from ...engine.words import N_, Words
from .actions import Action, Discard, Play
from .components import HAND_SIZE
from .how_to_play import SECTIONS
from .labels import label_plays
from .legality import cards_of, setting_of
from .picture import picture_of
from .rules import ending_of
from .sentences import Sentences
from .state import SledView, View
from .track import track_of

_TITLES = {
    "course": N_("Course"),
    "flag": N_("Side of the chequered flag"),
    "strict_bonus": N_("Strict bonus"),
    "left": N_("Left"),
    "right": N_("Right"),
    "hobbits-breakfast": "Hobbit’s Breakfast",
    "bruces-nightmare": "Bruce’s Nightmare",
    "mountain-troll": "Mountain Troll",
}


class SnowTailsWords(Sentences, Words[View, Action]):
    lesson = SECTIONS
    titles = _TITLES

    def label(self, view: View, seat: int, action: Action) -> str:
        if isinstance(action, Discard):
            return self.say("Discard {cards}", cards=self.all_of(sorted(action.cards)))
        return label_plays(self, view, seat, [action])[0]

    def labels(self, view: View, seat: int, actions: Sequence[Action]) -> list[str]:
        if view.phase == "discard":
            return super().labels(view, seat, actions)
        return label_plays(self, view, seat, cast(Sequence[Play], actions))

    def text(self, event: Event) -> str:
        return self.sentence(event) or super().text(event)

    def prompt(self, view: View, seat: int) -> str:
        sled = view.sleds[seat]
        if view.phase == "discard":
            return self._ask_for_discard(sled)
        setting = setting_of(sled)._asdict()
        if not sled.hand:
            return self.say(
                "You have no dog card, so your sled moves as it is set: pick its route."
            )
        return self.say(
            "Your turn: play 1 to 3 cards of one value from {hand}. Your sled is at left {left}, "
            "right {right}, brake {brake}.",
            hand=self.all_of(sled.hand),
            **setting,
        )

    def waiting(self, view: View, to_act: Sequence[int]) -> str:
        figures = {"round": view.round, "name": self.names(to_act)}
        if view.phase == "discard":
            return self.say("Round {round}: {name} is discarding.", **figures)
        return self.say("Round {round}: {name} is choosing cards.", **figures)

    def ending(self, view: View) -> str:
        assert view.result is not None
        return self.text(ending_of(track_of(view.course, view.flag), view.sleds, view.result))

    def refusal(self, code: str, view: View, seat: int, action: Action) -> str | None:
        sled = view.sleds[seat]
        match code, action:
            case ("wrong_phase", Play()) | ("wrong_discard_count", _):
                return self._ask_for_discard(sled)
            case "wrong_phase", _:
                return self.say("You have nothing to discard now: play your cards.")
            case "must_play_a_card", _:
                return self.say("You must put at least one card on a dog or on the brake.")
            case "cards_differ", Play(left, right, brake):
                return self.say(
                    "The cards of one turn must have the same value, but you chose {cards}.",
                    cards=self.all_of(card for card in (left, right, brake) if card is not UNSET),
                )
            case "card_not_in_hand", _ if sled.hand:
                hand = self.all_of(sled.hand)
                return self.say("You don’t hold those cards: you hold {hand}.", hand=hand)
            case "card_not_in_hand", _:
                return self.say("You hold no dog card.")
            case "bonus_not_allowed", Play() as play:
                return self._no_bonus(view, sled, play)
            case "wrong_drift", Play() as play:
                return self._wrong_drift(sled, play)
        return None

    def picture(self, view: View) -> str:
        return picture_of(view, [self.name(seat) for seat in range(len(view.sleds))], self)

    def _ask_for_discard(self, sled: SledView) -> str:
        return self.say_count(
            "You must discard {count} card, to get back to five with your dents.",
            "You must discard {count} cards, to get back to five with your dents.",
            sled.hand_size + sled.dents - HAND_SIZE,
        )

    def _no_bonus(self, view: View, sled: SledView, play: Play) -> str:
        left, right, _ = setting_of(sled).with_cards(*cards_of(play))
        if left != right:
            return self.say(
                "The bonus needs two equal dogs, and yours would be {left} and {right}.",
                left=left,
                right=right,
            )
        if view.round == 1:
            return self.say("In this race there is no bonus in the first round.")
        return self.say("In this race there is no bonus for a sled at speed 0.")

    def _wrong_drift(self, sled: SledView, play: Play) -> str:
        setting = setting_of(sled).with_cards(*cards_of(play))
        figures = {"left": setting.left, "right": setting.right, "speed": setting.speed}
        if not setting.drifts:
            return self.say(
                "With dogs {left} and {right} at speed {speed}, your sled can’t drift.", **figures
            )
        return self.say_count(
            "With dogs {left} and {right} at speed {speed}, you must pick {count} step to drift "
            "on, from 1 to {speed}.",
            "With dogs {left} and {right} at speed {speed}, you must pick {count} different steps "
            "to drift on, from 1 to {speed}.",
            setting.drifts,
            **figures,
        )
