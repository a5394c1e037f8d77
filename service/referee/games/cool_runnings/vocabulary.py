"""The names of the attacks and cards, and amounts of ice."""

from functools import lru_cache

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
        return _card(self.language, card)

    def ice(self, microlitres: int) -> str:
        """In millilitres, and exact, so that the losses in a log add up."""
        return _ice(self.language, microlitres)

    def cost(self, kind: AttackKind, microlitres: int) -> str:
        """What a hit melts."""
        if kind == "guess":
            return self.say("{ice} per guess", ice=self.ice(microlitres))
        return self.ice(microlitres)


@lru_cache(maxsize=1024)
def _card(language: str, card: Card) -> str:
    sign = "−" if card.move < 0 else "+"
    return f"{Vocabulary(language).attack(card.attack)} {sign}{abs(card.move)}"


@lru_cache(maxsize=1024)
def _ice(language: str, microlitres: int) -> str:
    speaker = Speaker(language)
    return speaker.say("{amount} ml", amount=speaker.number(microlitres / 1000))
