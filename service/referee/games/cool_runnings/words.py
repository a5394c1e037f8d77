"""Cool Runnings in words: labels, prompts and refusals. Events are in `sentences`."""

from collections.abc import Sequence

from ...engine.events import Event
from ...engine.words import N_, Words
from .actions import Action, Attack, Guess, Melted, MovePawn, Parry, Pass, TakeHit
from .how_to_play import SECTIONS
from .picture import picture
from .sentences import Sentences
from .state import PendingAttack, View
from .track import cell_at

_REFUSALS = {
    "no_such_player": N_("That player is not in this race."),
    "target_is_self": N_("You can’t aim an attack at yourself."),
    "target_out": N_("{name}’s cube has melted, so that pawn is no longer in the race."),
    "target_protected": N_("{name}’s pawn is on ice, where it can’t be attacked."),
    "must_play_a_card": N_("You may pass only when you have no card."),
    "melting_is_simulated": N_("The cubes in this race aren’t real, so you needn’t report yours."),
    "already_out": N_("Your cube has already melted."),
}
_TITLES = {
    "sections": N_("Sections of track"),
    "melting": N_("Ice cubes"),
    "melt": N_("Ice lost"),
    "track": N_("Track"),
    "deck": N_("Deck"),
    "simulated": N_("Simulated cubes"),
    "reported": N_("Real ice"),
}


class CoolRunningsWords(Sentences, Words[View, Action]):
    lesson = SECTIONS
    titles = _TITLES

    def label(self, view: View, seat: int, action: Action) -> str:
        match action:
            case MovePawn(card, pawn) if pawn == seat:
                return self.say("{card}: move your pawn", card=self.card(card))
            case MovePawn(card, pawn):
                name = self.name(pawn)
                return self.say("{card}: move {name}’s pawn", card=self.card(card), name=name)
            case Attack(card, target):
                return self.say(
                    "{card}: attack {name}", card=self.card(card), name=self.name(target)
                )
            case Parry(card, target):
                name = self.name(target)
                return self.say("{card}: parry, and aim at {name}", card=self.card(card), name=name)
            case TakeHit():
                return self.say("Take the hit")
            case Guess(hand):
                return self.say("Left hand") if hand == "left" else self.say("Right hand")
            case Pass():
                return self.say("Pass")
            case Melted():
                return self.say("My cube has melted")

    def text(self, event: Event) -> str:
        return self.sentence(event) or super().text(event)

    def prompt(self, view: View, seat: int) -> str:
        if view.attack:
            return self._ask_for_answer(view, seat, view.attack)
        if not view.players[seat].hand:
            return self.say("You have no card left, so you must pass.")
        return self.say("Your turn: play a card to move any pawn, or to attack a rival.")

    def waiting(self, view: View, to_act: Sequence[int]) -> str:
        name = self.names(to_act)
        if not view.attack:
            return self.say("{name} is choosing a card.", name=name)
        if view.attack.guessing:
            return self.say("{name} must guess which hand hides the cube.", name=name)
        attack = self.attack(view.attack.kind)
        return self.say("{name} must parry {attack} or take the hit.", name=name, attack=attack)

    def refusal(self, code: str, view: View, seat: int, action: Action) -> str | None:
        if code == "wrong_phase":
            return self.say("You can’t do that now. {prompt}", prompt=self.prompt(view, seat))
        if code == "card_not_in_hand":
            if hand := self.all_of(map(self.card, view.players[seat].hand or ())):
                return self.say("You don’t hold that card: you hold {hand}.", hand=hand)
            return self.say("You hold no card.")
        if code == "parry_needs_same_attack" and view.attack:
            attack = self.attack(view.attack.kind)
            return self.say("Only a {attack} card can parry this attack.", attack=attack)
        named = action.pawn if isinstance(action, MovePawn) else getattr(action, "target", seat)
        return self.say(_REFUSALS[code], name=self.name(named)) if code in _REFUSALS else None

    def picture(self, view: View) -> str:
        return picture(view, [self.name(seat) for seat in range(len(view.players))], self)

    def _ask_for_answer(self, view: View, seat: int, pending: PendingAttack) -> str:
        name, attack = self.name(pending.by), self.attack(pending.kind)
        loss: int = getattr(view.melt, pending.kind)
        if pending.guessing:
            return self.say(
                "Which of {name}’s hands hides your cube? Each guess melts {ice}.",
                name=name,
                ice=self.ice(loss),
            )
        threat = f"{attack} ({self.cost(pending.kind, loss)})"
        figures = {"name": name, "attack": threat if view.melting == "simulated" else attack}
        if _can_parry(view, seat, pending):
            return self.say("{name} aims {attack} at you: parry, or take the hit.", **figures)
        return self.say("{name} aims {attack} at you, and you can’t parry it.", **figures)


def _can_parry(view: View, seat: int, pending: PendingAttack) -> bool:
    has_card = any(card.attack == pending.kind for card in view.players[seat].hand or ())
    return has_card and any(
        other != seat and player.out is None and cell_at(view.track, player.position) != "ice"
        for other, player in enumerate(view.players)
    )
