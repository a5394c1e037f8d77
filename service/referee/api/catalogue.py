"""The list of games."""

from ..engine.about import About
from ..engine.documents import Document
from ..games import GAMES
from ..words import about_in_words
from .operations import Resource

blueprint = Resource(
    "catalogue",
    __name__,
    path="/v1",
    tag="Catalogue",
    about="The games, and the scoring of a series.",
)


class Catalogue(Document, frozen=True):
    """The games that this server referees."""

    games: list[About]
    """Each game's description."""


@blueprint.operation("listGames", "GET", "/games", answer=Catalogue)
def list_games(lang: str | None) -> Catalogue:
    """List the games

    Each is described as by its own route.
    """
    return Catalogue([about_in_words(game, lang) for game in GAMES.values()])
