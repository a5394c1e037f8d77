"""Erasing a player from everything that is kept for an app. It is safe to repeat."""

from collections.abc import Mapping
from functools import partial

from ..events.documents import without_player
from ..matches.errors import MatchError
from ..matches.service import MatchService
from ..matches.stored import encode
from ..stores.apps import AppStore
from ..stores.interface import DamagedMatch, StoreUnavailable


def erase_player(
    store: AppStore, services: Mapping[str, MatchService], app: str, player_id: str
) -> None:
    """A match that can't be changed doesn't stop the rest, and its fault is raised at the end."""
    tried: set[str] = set()
    failure = None
    # It looks again, since a rematch that began meanwhile has a copy of the seat.
    while found := set(store.matches_of_player(app, player_id)) - tried:
        tried |= found
        for key in sorted(found):
            try:
                _erase_from_match(services, key, player_id)
            except (DamagedMatch, _GameMissing) as fault:
                failure = fault
    # Last, since removing the player from a match gives events that still hold their id.
    store.rewrite_events(app, encode(player_id), partial(without_player, player_id))
    if failure:
        raise failure


class _GameMissing(StoreUnavailable):
    pass


def _erase_from_match(services: Mapping[str, MatchService], key: str, player_id: str) -> None:
    game, _, match_id = key.rpartition(":")
    if game not in services:
        raise _GameMissing(f"The player has a match of {game}, which is not installed.")
    try:
        services[game].host.erase(match_id, player_id)
    except MatchError as fault:
        if fault.code != "not_found":
            raise
