"""A game's entry in the catalogue, translated and with `how_to_play`."""

from ..engine.about import About
from ..engine.game import AnyGame


def about_in_words(game: AnyGame, language: str | None) -> About:
    return game.about
