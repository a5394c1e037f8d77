"""Ratings, by OpenSkill's Plackett-Luce model with its defaults."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from openskill.models import PlackettLuce

from ..engine.documents import Document
from ..engine.errors import InvalidInput
from ..engine.game import Pause
from .results import CountedMatch, Player

MAX_RATINGS = 10_000


class Rating(Document, frozen=True):
    """A player's skill, as OpenSkill's Plackett-Luce model estimates it."""

    mu: float
    """The estimate. A new player starts at 25."""
    sigma: float
    """Its uncertainty. A new player starts at 25/3."""
    ordinal: float
    """`mu` less three times `sigma`: a cautious figure to sort by."""


class EarlierRating(Document, frozen=True):
    """A player's rating before the first of the matches."""

    player: Player
    """Your id for the player."""
    mu: Annotated[float, Meta(ge=-1_000, le=1_000)]
    """The `mu` of an earlier answer."""
    sigma: Annotated[float, Meta(gt=0, le=100)]
    """The `sigma` of an earlier answer."""
    ordinal: float | UnsetType = UNSET
    """Ignored. It is taken so that an earlier `rating` can be passed on whole."""


EarlierRatings = Annotated[tuple[EarlierRating, ...], Meta(max_length=MAX_RATINGS)]


def rate_players(
    matches: Sequence[CountedMatch], earlier: Sequence[EarlierRating], pause: Pause
) -> dict[str, Rating]:
    """Everyone's rating after the matches, in the order given."""
    model = PlackettLuce()
    ratings = {}
    for index, given in enumerate(earlier):
        if given.player in ratings:
            raise InvalidInput(f"ratings[{index}].player", "This player has a rating already.")
        ratings[given.player] = model.rating(given.mu, given.sigma)
    for match in matches:
        for player in match.players:
            if player not in ratings:
                ratings[player] = model.rating()
        if len(set(match.ranks)) > 1:
            teams = [[ratings[player]] for player in match.players]
            rated = model.rate(teams, ranks=[float(rank) for rank in match.ranks])
            ratings.update(zip(match.players, (rating for (rating,) in rated), strict=True))
        pause()
    return {player: Rating(r.mu, r.sigma, r.ordinal()) for player, r in ratings.items()}
