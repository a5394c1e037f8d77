"""The listing's index, which both stores keep in the same way.

A match is indexed under one term for each filter that finds it, so a page is one range of the
index whatever the filter. A term is a hash, so the index holds no player's id.
"""

import base64
import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from .apps import Listing, ListingPage, MatchFilter
from .cursors import decode_cursor, encode_cursor
from .errors import BadCursor

TERM_LENGTH = 12

_PLACE = re.compile(rb"(\d{1,15}) ([!-~]+)")


class Place(NamedTuple):
    """Where a match is in the listing's order."""

    created_at: int
    match_id: str


def term_for(app: str, where: MatchFilter) -> str:
    return _hash(app, *where)


def term_for_former(app: str, player_id: str) -> str:
    return _hash(app, "former", player_id)


def terms_of(app: str, listing: Listing) -> list[str]:
    """The terms that a move changes come last, so that the others keep their places."""
    game, status = listing.game, listing.status
    terms = [term_for_former(app, player_id) for player_id in listing.former_ids]
    for player_id in (None, *listing.player_ids):
        terms += _terms(app, game, status, player_id, False)
    for player_id in listing.awaited_ids:
        terms += _terms(app, game, status, player_id, True)
    return list(dict.fromkeys(terms))


def place_in(app: str, cursor: str) -> Place:
    found = _PLACE.fullmatch(decode_cursor(f"listing {app}", cursor))
    if not found:
        raise BadCursor
    return Place(int(found[1]), found[2].decode())


def page_of(app: str, found: Sequence[tuple[Place, bytes]], limit: int) -> ListingPage:
    """`found` has more than `limit` matches if another page follows."""
    cursor = None
    if len(found) > limit:
        last = found[limit - 1][0]
        cursor = encode_cursor(f"listing {app}", f"{last.created_at} {last.match_id}".encode())
    return ListingPage([summary for _, summary in found[:limit]], cursor)


@lru_cache(maxsize=4096)
def _terms(app: str, game: str, status: str, player_id: str | None, awaiting: bool) -> list[str]:
    return [
        term_for(app, MatchFilter(game_or_any, status_or_any, player_id, awaiting))
        for game_or_any in (None, game)
        for status_or_any in (None, status)
    ]


def _hash(*parts: object) -> str:
    digest = blake2s(ascii(parts).encode(), digest_size=TERM_LENGTH * 3 // 4).digest()
    return base64.b64encode(digest).decode()
