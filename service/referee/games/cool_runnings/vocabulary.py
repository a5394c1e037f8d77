"""The names of the attacks and cards, and amounts of ice."""

from ...engine.words import N_, Speaker
from .components import AttackKind, Card

_ATTACKS: dict[AttackKind, str] = {
    "polish": N_("Polish"),
    "squeeze": N_("Squeeze"),
    "breath": N_("Breath"),
    "shower": N_("Shower"),
    "guess": N_("Guess"),
    "salt": N_("Salt"),
    "pool": N_("Pool"),
}


class Vocabulary(Speaker):
    def attack(self, kind: AttackKind) -> str:
        return self.translate(_ATTACKS[kind])

    def card(self, card: Card) -> str:
        """Such as "Salt −2"."""
        return f"{self.attack(card.attack)} {'−' if card.move < 0 else '+'}{abs(card.move)}"

    def ice(self, microlitres: int) -> str:
        """In millilitres, and exact, so that the losses in a log add up."""
        return self.say("{amount} ml", amount=self.number(microlitres / 1000))

    def cost(self, kind: AttackKind, microlitres: int) -> str:
        """What a hit melts."""
        if kind == "guess":
            return self.say("{ice} per guess", ice=self.ice(microlitres))
        return self.ice(microlitres)
